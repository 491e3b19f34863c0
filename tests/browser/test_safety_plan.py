"""Writing the safety plan, losing none of it, and printing it."""

import re
from urllib.parse import urljoin

import pytest
from playwright.sync_api import Locator, Page, expect

from tests.browser.conftest import Visit
from tests.browser.visit import PHONE, events, say
from zhiyin.safety.plan import ENTRIES_PER_STEP, ENTRY_CHARACTERS, PlanStep

API = "**/api/v1/safety-plan"


def stored(page: Page) -> dict[str, list[str]]:
    return page.request.get(urljoin(page.url, "/api/v1/safety-plan")).json()


def elsewhere(page: Page, *edits: dict[str, str]) -> None:
    assert page.request.patch(urljoin(page.url, "/api/v1/safety-plan"), data={"edits": edits}).ok


def boxes(page: Page, step: str) -> Locator:
    return page.locator(f"#{step} textarea")


def expect_saved(page: Page) -> None:
    expect(page.locator("#saving p")).to_have_text("Saved.")


@pytest.fixture
def page(visit: Visit) -> Page:
    page = visit("/static/mark.svg", **PHONE)
    elsewhere(page, *({"step": step, "old": text} for step, texts in stored(page).items() for text in texts))
    page.goto(urljoin(page.url, "/safety-plan"))
    return page


def test_an_emergency_typed_into_the_plan_brings_up_help(page: Page) -> None:
    expect(page.locator("#danger")).to_be_hidden()
    boxes(page, "signs").fill("I have swallowed two boxes of paracetamol")
    expect(page.locator("#danger")).to_be_visible()
    page.get_by_role("link", name="Who to call").click()
    expect(page.locator("dialog[open] .emergency")).to_be_visible()


def test_entries_are_typed_tapped_removed_and_brought_back(page: Page) -> None:
    page.get_by_role("button", name="a warm shower").click()
    boxes(page, "people").fill("Mum")
    expect_saved(page)
    page.keyboard.press("Enter")
    page.keyboard.type("Mum")
    expect(page.locator("#people")).to_contain_text("already in this step")
    page.keyboard.type("'s sister 07700 900123")
    expect(page.locator("#people a:visible")).to_have_attribute("href", "tel:07700900123")
    page.get_by_role("button", name="Remove “Mum”").click()
    expect_saved(page)
    assert stored(page)["people"] == ["Mum's sister 07700 900123"]
    page.get_by_role("button", name="Undo").click()
    expect_saved(page)
    page.reload()
    expect(page.locator(".entry:not(.blank) .entry-text")).to_have_text(
        ["a warm shower", "Mum", "Mum's sister 07700 900123"]
    )


def test_words_outlast_a_lost_answer_a_reload_and_changes_made_elsewhere(page: Page) -> None:
    page.route(API, lambda route: (route.fetch(), route.abort()))
    boxes(page, "coping").fill("a walk")
    expect(page.locator("#saving")).to_contain_text("Not saved yet")
    for part in (page.locator("#saving"), boxes(page, "coping")):
        expect(part).to_be_in_viewport(ratio=1)
    page.unroute_all(behavior="wait")
    page.route(API, lambda route: route.abort())
    boxes(page, "coping").fill("a walk by the river")
    elsewhere(page, {"step": "coping", "new": "tea"})
    page.on("dialog", lambda dialog: dialog.accept())
    page.reload()
    expect(page.locator("#coping .entry-text")).to_have_text(["a walk by the river", "tea"])
    page.unroute(API)
    expect_saved(page)
    assert stored(page)["coping"] == ["a walk by the river", "tea"]

    elsewhere(page, {"step": "coping", "old": "tea", "new": "green tea"})
    page.evaluate("dispatchEvent(new Event('focus'))")
    expect(page.locator("#coping .entry-text")).to_have_text(["a walk by the river", "green tea"])


def test_the_last_words_are_saved_on_the_way_out(page: Page) -> None:
    other = page.context.new_page()
    other.goto(page.url)
    boxes(other, "signs").fill("not sleeping")
    other.get_by_role("link", name="Back to the conversation").click()
    expect(other.locator("#message")).to_be_visible()
    page.reload()
    expect(boxes(page, "signs")).to_have_value("not sleeping")


def test_what_does_not_fit_is_kept_and_explained(page: Page) -> None:
    elsewhere(page, *({"step": "signs", "new": f"sign {n}"} for n in range(ENTRIES_PER_STEP)))
    boxes(page, "signs").fill("one more")
    boxes(page, "coping").fill("🌙" * (ENTRY_CHARACTERS + 1))
    expect(page.locator("#signs")).to_contain_text("Not saved yet, because this step is full")
    expect(page.locator("#coping")).to_contain_text("Only the first")
    assert stored(page)["coping"] == ["🌙" * ENTRY_CHARACTERS]
    boxes(page, "coping").fill("")
    page.get_by_role("button", name="Remove “sign 0”").click()
    expect_saved(page)
    assert "one more" in stored(page)["signs"]


def test_a_well_filled_plan_prints_on_one_light_page(page: Page) -> None:
    words = "something in my own words that runs on to a second line,"
    elsewhere(page, *({"step": step, "new": f"{words} {n}"} for step in PlanStep for n in range(4)))
    page.reload()
    page.emulate_media(media="print", color_scheme="dark")
    expect(page.locator("html")).to_have_css("color-scheme", "light")
    expect(page.locator(".entry-text:visible")).to_have_count(24)
    expect(page.locator("#professionals a[href='tel:911']")).to_be_visible()
    expect(page.get_by_role("button")).to_have_count(0)
    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == 1


def test_it_is_one_tap_from_the_bar_the_help_dialog_and_a_crisis_reply(visit: Visit) -> None:
    page = visit(**PHONE)
    expect(page.locator(".bar a[href='/safety-plan']")).to_be_in_viewport(ratio=1)
    page.locator(".bar [data-help]").click()
    expect(page.locator("#help-dialog a[href='/safety-plan']")).to_be_in_viewport(ratio=1)
    page.keyboard.press("Escape")
    link = page.get_by_role("main").get_by_role("link", name="My safety plan")
    say(page, "Hello")
    expect(link).to_have_count(0)
    page.route("**/api/v1/messages", lambda route: route.fulfill(**events("I am here.", risk="high")))
    say(page, "It is bad tonight")
    link.click()
    expect(page.get_by_role("heading", level=1)).to_have_text("My safety plan")
