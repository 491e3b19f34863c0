"""Reloads, dropped connections and refusals."""

from playwright.sync_api import Page, Route, expect

from tests.browser.visit import box, events, finished, hold, refusal, say, send


def test_each_conversation_keeps_its_draft_in_this_tab_only(page: Page) -> None:
    say(page, "My zebra is unwell")
    box(page).fill("and the zebra vet is shut")
    page.reload()
    expect(box(page)).to_have_value("and the zebra vet is shut")
    page.get_by_role("button", name="New conversation").click()
    expect(box(page)).to_have_value("")
    page.go_back()
    expect(box(page)).to_have_value("and the zebra vet is shut")
    assert "zebra" not in page.evaluate("JSON.stringify(localStorage) + document.cookie + location.href")


def test_a_message_that_never_arrived_is_kept_listed_and_sent_once(page: Page) -> None:
    page.route("**/api/v1/messages", lambda route: route.abort())
    send(page, "Is anyone there")
    expect(page.locator(".turn .note")).to_contain_text("Your words are still here")
    page.get_by_role("button", name="New conversation").click()
    page.reload()
    page.unroute("**/api/v1/messages")
    page.get_by_role("link", name="Is anyone there Talk · Not sent yet").click()
    expect(finished(page)).to_have_count(1)
    page.reload()
    expect(page.locator(".said")).to_have_text(["Is anyone there"])


def test_saying_the_same_again_is_neither_lost_nor_doubled_by_a_reload(page: Page) -> None:
    say(page, "Yes")
    page.route("**/api/v1/messages", lambda route: route.abort())
    send(page, "Yes")
    page.reload()
    expect(page.locator(".said")).to_have_text(["Yes", "Yes"])
    page.unroute("**/api/v1/messages")
    page.reload()
    expect(finished(page)).to_have_count(2)
    expect(page.locator(".turn")).to_have_count(2)


def test_a_broken_stream_is_rejoined_without_repeating_itself(page: Page) -> None:
    sent = []

    def answer(route: Route) -> None:
        sent.append(route.request.post_data_json)
        route.fulfill(**(events("One. ", done=False) if len(sent) == 1 else events("One. ", "Two.")))

    page.route("**/api/v1/messages", answer)
    say(page, "Hello")
    expect(page.locator(".reply")).to_have_text("One. Two.")
    expect(page.locator("#announcer p")).to_have_text(["One. Two."])
    assert sent == [sent[0]] * 2


def test_a_refused_message_can_be_retried_or_edited(page: Page) -> None:
    page.route("**/api/v1/messages", lambda route: route.fulfill(**refusal("too_fast", 429)), times=1)
    send(page, "Hello")
    expect(page.locator(".turn .note")).to_contain_text("Give it a moment")
    page.get_by_role("button", name="Try again").click()
    expect(finished(page)).to_have_count(1)

    page.route("**/api/v1/messages", lambda route: route.fulfill(**refusal("invalid_text")))
    send(page, "Odd characters")
    box(page).fill("Something newer")
    page.get_by_role("button", name="Edit").click()
    expect(box(page)).to_have_value("Odd characters\n\nSomething newer")
    expect(page.locator(".said")).to_have_text(["Hello"])


def test_talking_works_when_the_browser_forbids_storage(page: Page) -> None:
    page.add_init_script("""for (const area of ["localStorage", "sessionStorage"]) {
        Object.defineProperty(window, area, { get() { throw new DOMException("", "SecurityError"); } });
    }""")
    page.reload()
    say(page, "Hello")
    page.get_by_role("button", name="Dark").click()
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")


def test_words_written_before_the_scripts_arrive_are_kept(page: Page) -> None:
    held = hold(page, "**/chat/main.js")
    page.reload(wait_until="commit")
    send(page, "Too quick for it")
    held[0].continue_()
    expect(page.locator("#welcome")).to_be_visible()
    expect(box(page)).to_have_value("Too quick for it")
