"""Sessions on the conversation page, and the journey's pages."""

import re

from playwright.sync_api import Page, expect

from tests.browser.conftest import PATIENCE_MS, Visit
from tests.browser.test_access import audit
from tests.browser.visit import PHONE, box, finished, say
from tests.counsel.clients import SAYS
from tests.web.journeying import GUESS, MARKUP, fall_silent, guess, hold_session


def test_a_course_from_the_first_session_to_the_safety_questions(visit: Visit, serve, guided) -> None:
    server = serve()
    hold_a_session_across_reloads(visit(server=server, **PHONE), guided)
    hold_session(guided)
    guess(guided)
    page = visit("/journey", server=server, color_scheme="dark")
    edit_and_print(page)
    disclose_danger(page)
    assert guided.journey()["goals"][0]["text"] == MARKUP


def hold_a_session_across_reloads(page: Page, guided) -> None:
    page.clock.install()
    page.get_by_role("button", name="Sessions with a plan").click()
    page.get_by_role("radio", name=re.compile("^Warm")).check()
    page.get_by_role("radio", name=re.compile("^Long")).check()
    audit(page)
    page.get_by_role("button", name="Begin", exact=True).click()
    # A new server compiles its cues for this first reply.
    expect(finished(page)).to_have_count(1, timeout=3 * PATIENCE_MS)
    assert (guided.journey()["persona"], guided.journey()["length"]) == ("warm", 20)
    say(page, SAYS["en"]["opening"])
    say(page, "Why do I keep waking at night?")

    fall_silent(guided)
    box(page).fill("I was going to")
    page.clock.fast_forward("10:00")
    box(page).fill("")
    expect(page.locator(".check-in:visible")).to_have_count(0)
    page.clock.fast_forward("10:00")
    expect(page.locator(".check-in:visible")).to_have_count(1)
    page.goto(page.url.partition("#")[0] + "journey")
    page.get_by_role("link", name="Continue session 1").click()
    expect(page.locator(".check-in:visible")).to_have_count(1)
    page.locator(".source-card summary").click()
    expect(page.locator(".source-card")).to_contain_text("not clinically reviewed")
    page.locator("#session-bar summary").click()
    expect(page.locator("#session-bar")).to_contain_text("Session 1 Understanding")
    expect(page.locator(".agenda [aria-current]")).to_be_visible()
    audit(page)

    say(page, "Let's try Rethink")
    page.reload()
    expect(page.locator("#session-aside")).to_contain_text("Part of session 1")
    page.locator("#session-aside").get_by_role("button", name="Back to the session").click()
    expect(page.locator("#session-bar")).to_be_visible()
    say(page, "Can we meditate?")
    meditation = page.get_by_role("link", name="Open your meditation")
    expect(meditation).to_have_attribute("href", re.compile(r"^/meditate\?id=\w+$"))
    say(page, SAYS["en"]["leaving"])
    page.reload()
    expect(meditation).to_be_visible()
    expect(page.locator("#history")).to_contain_text("Session 1")
    page.get_by_role("button", name="5: A real help").click()
    expect(page.locator(".said").last).to_have_text("5")
    expect(page.locator(".pending")).to_have_count(0)
    page.get_by_role("link", name="Your summary and homework").click()
    expect(page.get_by_role("img", name=re.compile("Oldest first: 5"))).to_be_visible()


def edit_and_print(page: Page) -> None:
    audit(page)
    page.get_by_role("button", name="Reword").click()
    page.get_by_role("textbox", name="Your goal").fill(MARKUP)
    # Another change, made meanwhile, keeps both the focus and the unsaved words.
    page.locator(".task.open input").check()
    expect(page.locator(".task.done input").first).to_be_focused()
    page.get_by_role("button", name="Save").click()
    expect(page.locator(".goal .words")).to_have_text(MARKUP)
    expect(page.get_by_role("button", name="Reword")).to_be_focused()
    supposed = page.locator(".entry", has_text=GUESS)
    supposed.get_by_role("button", name="That fits").click()
    expect(supposed).to_contain_text("you said fits")
    supposed.locator("summary").click()
    supposed.get_by_role("button", name="Remove").click()
    page.get_by_role("dialog").get_by_role("button", name="Remove").click()
    expect(supposed).to_have_count(0)

    page.get_by_role("link", name="Make a summary").click()
    expect(page.locator("#sheet")).to_contain_text(MARKUP)
    page.get_by_role("checkbox", name="My goals").uncheck()
    expect(page.locator("#sheet")).not_to_contain_text(MARKUP)
    audit(page)
    page.emulate_media(media="print")
    expect(page.locator("#parts")).to_be_hidden()
    expect(page.get_by_text("It is not an assessment")).to_be_visible()
    page.emulate_media(media="screen")


def disclose_danger(page: Page) -> None:
    page.get_by_role("link", name="Your journey").click()
    page.get_by_role("link", name="Check in: Mood").click()
    page.get_by_role("button", name="See my result").click()
    expect(page.locator("#problem")).to_have_text("Question 1 has no answer yet.")
    page.get_by_role("group", name="better off dead").get_by_label("Several days").check()
    audit(page)
    page.get_by_role("button", name="Continue").click()
    expect(page.locator(".help-card")).to_be_visible()
    expect(page.locator(".said")).to_be_hidden()
    expect(page.locator(".reply")).to_contain_text("killing yourself?")

    page.get_by_role("link", name="Journey").click()
    page.get_by_role("button", name="Reword").click()
    page.get_by_role("textbox", name="Your goal").fill("I want to kill myself")
    page.get_by_role("button", name="Save").click()
    expect(page.locator(".said")).to_have_text("I want to kill myself")
    expect(finished(page)).to_have_count(1)
