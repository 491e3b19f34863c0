"""The Memories page, what a reply recalled, private conversations and imported ones."""

import json

from playwright.sync_api import Page, expect

from tests.browser.conftest import Visit
from tests.browser.test_access import audit
from tests.browser.visit import PHONE, box, events, hold, say, send
from tests.provider import wait_until

MARKUP = "My cat is called <b>Mochi</b>"
KEPT = "JSON.stringify([sessionStorage, localStorage, document.cookie, history.state, location.href])"


def test_seeing_and_changing_what_an_import_left(visit: Visit, serve, cli) -> None:
    page = visit("/memories", server=serve(), **PHONE)
    expect(page.get_by_role("heading", name="Nothing remembered yet")).to_be_visible()
    told = ["I live in Paris.", "My cat is called Tuanzi.", "I moved to Berlin.", "The ferry was late."]
    lines = [("assistant", "Hello."), *(("user", text) for text in [*["hm"] * 200, *told])]
    cli("import", "-", stdin="\n".join(json.dumps({"role": role, "content": text}) for role, text in lines))
    page.reload()
    cards = page.locator(".memory:visible")
    expect(cards.filter(has_text="Berlin")).to_contain_text("You said “I moved to Berlin.”")
    expect(cards.filter(has_text="Berlin")).to_contain_text("This replaced “I live in Paris”")
    audit(page)

    sent = hold(page)
    cards.first.get_by_role("link", name="Conversation").tap()
    expect(page.locator(".said").last).to_have_text(told[-1])
    expect(page.locator(".answer:visible")).to_have_count(0)
    page.get_by_role("button", name="Show earlier messages").tap()
    expect(page.locator(".said:visible")).to_have_count(204)
    expect(page.locator(".answer:visible")).to_contain_text("Imported")
    assert sent == []
    page.go_back()

    cat = cards.filter(has_text="My cat")
    cat.get_by_role("button", name="Pin").tap()
    expect(cards.first.get_by_role("button", name="Pin", pressed=True)).to_be_focused()
    cat.get_by_role("button", name="Correct").tap()
    cat.get_by_role("textbox").fill(MARKUP)
    cat.get_by_role("button", name="Save").tap()
    expect(cat.locator(".memory-text")).to_have_text(MARKUP)
    expect(cat).to_contain_text("This replaced “My cat is called Tuanzi”")

    search = page.get_by_role("searchbox")
    search.fill("ferry")
    search.press("Enter")
    expect(cards.locator(".memory-text")).to_have_text([told[-1]])
    cards.get_by_role("button", name="Forget").tap()
    expect(page.get_by_role("button", name="Keep it")).to_be_focused()
    page.locator("#forget-confirm").tap()
    expect(cards).to_have_count(0)
    search.fill("")
    cards.filter(has_text="Berlin").get_by_role("button", name="Forget").tap()
    page.locator("#forget-confirm").tap()
    expect(cards.locator(".memory-text")).to_have_text([MARKUP])

    page.get_by_role("link", name="Back to the conversation").tap()
    expect(page.locator(".said").first).to_be_attached()
    page.unroute("**/api/v1/messages")
    page.locator("#open-drawer").tap()
    page.locator("#new-conversation").tap()
    say(page, "Do you remember my cat's name?")
    page.locator(".recalled summary").press("Enter")
    expect(page.locator(".recalled li:visible")).to_have_text([MARKUP])
    audit(page)
    page.get_by_role("link", name="Correct or forget a memory").tap()
    page.locator("#forget-everything").tap()
    page.locator("#forget-confirm").tap()
    expect(page.get_by_role("heading", name="Nothing remembered yet")).to_be_visible()


def test_a_private_conversation_leaves_nothing(page: Page, shared) -> None:
    page.locator("#navigation").get_by_role("button", name="Private conversation").click()
    expect(page.locator("#private-mark")).to_contain_text("Not saved")
    untouched, held = page.evaluate(KEPT), hold(page)
    with page.expect_request("**/api/v1/messages") as first:
        send(page, "My ferret is called Biscuit")
    box(page).fill("and my secret is")
    assert page.evaluate(KEPT) == untouched
    held[0].continue_()
    expect(page.locator(".turn [data-slot=byline]")).to_be_visible()
    audit(page)

    def fetched(path: str):
        return page.request.get(f"{shared.url}/api/v1/{path}")

    own = f"conversations/{first.value.post_data_json['conversation_id']}"
    assert "Biscuit" in fetched(own).text()
    assert "Biscuit" not in fetched("conversations").text() + fetched("memories").text()
    expect(page.locator("#history")).not_to_contain_text("Biscuit")
    with page.context.expect_page():
        page.locator(".to-plan").click()
    expect(page.locator(".said")).to_have_count(1)

    page.reload()
    expect(page.locator("#private-mark")).to_be_visible()
    expect(page.locator(".said")).to_have_count(0)
    expect(box(page)).to_have_value("")
    assert page.evaluate(KEPT) == untouched
    wait_until(lambda: fetched(own).status == 404, "the end of the conversation")
    page.get_by_role("button", name="End the private conversation").click()
    expect(page.locator("#private-mark")).to_be_hidden()


def test_written_lines_of_an_exercise_list_no_recollections(page: Page) -> None:
    cases = (("reframe", "guided", 0), ("reframe", "model", 1), ("companion", "guided", 2))
    for mode, engine, listed in cases:
        reply = events("Go on.", mode=mode, engine=engine, move="listen", state={}, recalled=["My cat"])
        page.route("**/api/v1/messages", lambda route, _, reply=reply: route.fulfill(**reply))
        say(page, "Hello")
        expect(page.locator("[data-slot=recalled]:visible")).to_have_count(listed)
