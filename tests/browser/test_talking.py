"""Holding a conversation."""

import re

from playwright.sync_api import Page, expect

from tests.browser.conftest import Visit
from tests.browser.visit import PHONE, box, events, finished, hold, say, send
from tests.provider import wait_until

MARKUP = '<img src="/x" onerror="document.title=1"><b>hello</b> &amp; {limit}'


def test_a_starter_begins_a_conversation_that_survives_a_reload(page: Page) -> None:
    # What other tests have left due would take the starters' place.
    page.route("**/api/v1/today", lambda route: route.abort())
    page.reload()
    starter = page.locator("#starters button").first
    words = starter.inner_text()
    starter.click()
    expect(finished(page)).to_contain_text("guided mode")
    expect(page.locator("#starters")).to_be_hidden()
    assert re.search(r"/#[0-9a-f]{32}$", page.url)
    reply = page.locator(".reply").inner_text()
    notice = page.get_by_role("note").inner_text()
    assert "is an AI" in notice
    expect(page.locator("#announcer p")).to_have_text([reply, notice])

    page.reload()
    expect(page.locator(".said")).to_have_text([words])
    expect(page.locator(".reply")).to_have_text([reply])
    expect(page.get_by_role("note")).to_have_text(notice)
    expect(page.locator("#announcer")).to_be_empty()
    expect(page.locator("#notice")).to_contain_text("not therapy")
    expect(page.locator(".ai-label")).to_be_in_viewport()


def test_a_choice_is_sent_and_leaves_the_draft_alone(page: Page) -> None:
    page.route(
        "**/api/v1/messages", lambda r: r.fulfill(**events("Which?", choices=["Work", "Home"])), times=1
    )
    say(page, "Everything is a bit much")
    box(page).fill("half a thought")
    hold(page)
    with page.expect_request("**/api/v1/messages") as sent:
        page.get_by_role("button", name="Home", exact=True).click()
    expect(page.locator(".said").last).to_have_text("Home")
    expect(page.locator("#choices")).to_be_hidden()
    expect(box(page)).to_have_value("half a thought")
    expect(box(page)).to_be_focused()
    assert sent.value.post_data_json["text"] == "Home"


def test_markup_stays_text(page: Page) -> None:
    say(page, MARKUP)
    page.reload()
    expect(page.locator(".said")).to_have_text(MARKUP)
    expect(page.locator("#history [aria-current]")).to_contain_text("<img")
    page.route("**/api/v1/messages", lambda route: route.fulfill(**events(MARKUP, choices=[MARKUP])))
    say(page, "And you?")
    expect(page.locator(".reply").last).to_have_text(MARKUP)
    expect(page.locator("#choices button")).to_have_text(MARKUP)
    expect(page.locator("img, :is(#turns, #choices, #history) b")).to_have_count(0)


def test_enter_sends_except_with_shift_or_an_input_method(page: Page) -> None:
    box(page).fill("睡不着")
    box(page).dispatch_event("keydown", {"key": "Enter", "isComposing": True})
    box(page).dispatch_event("compositionend")
    box(page).dispatch_event("keydown", {"key": "Enter", "keyCode": 229})
    box(page).press("Shift+Enter")
    page.keyboard.insert_text("很累")
    expect(page.locator(".turn")).to_have_count(0)
    box(page).press("Enter")
    expect(finished(page)).to_have_count(1)
    assert page.locator(".said").text_content() == "睡不着\n很累"
    expect(page.locator(".reply")).to_have_attribute("lang", "zh-Hans")
    expect(box(page)).to_have_value("")


def test_on_a_phone_enter_is_a_new_line_and_the_box_stays_above_the_keyboard(visit: Visit) -> None:
    page = visit(**PHONE)
    box(page).fill("one")
    box(page).press("Enter")
    expect(box(page)).to_have_value("one\n")
    expect(box(page)).to_have_css("font-size", "16px")

    # As on iOS: the visual viewport shrinks while the layout keeps its height.
    page.evaluate("""() => {
        Object.defineProperty(visualViewport, "height", { value: 420 });
        visualViewport.dispatchEvent(new Event("resize"));
    }""")
    assert page.locator("#composer").evaluate("form => form.getBoundingClientRect().bottom") <= 420
    expect(page.get_by_role("link", name="Help now")).to_be_in_viewport()


def test_the_counter_appears_near_the_limit_and_counts_as_the_server_does(page: Page) -> None:
    counter = page.locator("#counter")
    box(page).fill("a" * 100)
    expect(counter).to_be_hidden()
    box(page).fill("a" * 7990 + "🌙" * 10)
    expect(counter).to_have_text("8,000 / 8,000")
    box(page).fill("a" * 8001)
    expect(counter).to_contain_text("two parts")
    box(page).press("Enter")
    expect(page.locator(".turn .note")).to_be_in_viewport()
    page.get_by_role("button", name="Edit").click()
    expect(page.locator(".turn")).to_have_count(0)
    expect(box(page)).to_have_value("a" * 8001)


def test_a_slow_reply_gets_a_note_and_never_blocks_the_next_message(page: Page) -> None:
    page.clock.install()
    held = hold(page)
    send(page, "First")
    expect(page.locator(".waiting")).to_be_visible()
    expect(page.locator(".slow")).to_be_hidden()
    page.clock.fast_forward(11_000)
    expect(page.locator(".slow")).to_be_visible()

    send(page, "Second")
    expect(page.locator(".said")).to_have_text(["First", "Second"])
    wait_until(lambda: page.title() and len(held) == 2, "both messages were sent")
    held[1].fulfill(**events("To the second.", choices=["Later"]))
    expect(finished(page)).to_have_count(1)
    held[0].fulfill(**events("To the first.", choices=["Earlier"], stored=False))
    expect(page.locator(".reply")).to_have_text(["To the first.", "To the second."])
    expect(page.locator("#choices button")).to_have_text(["Later"])
    expect(page.locator(".slow:visible")).to_have_count(0)
    expect(page.locator("[data-slot=unsaved]:visible")).to_have_count(1)
