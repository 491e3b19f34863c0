"""Replies from a model that takes its time."""

from threading import Event

import pytest
from playwright.sync_api import Page, expect

from tests.browser.conftest import Visit
from tests.browser.visit import finished, send
from tests.provider import Stream

FIRST = "You have had a heavy day at work."
WHOLE = f"{FIRST} It makes sense that you feel worn out."


@pytest.fixture
def go_on():
    event = Event()
    yield event
    event.set()


@pytest.fixture
def halfway(visit: Visit, serve, provider, go_on: Event) -> Page:
    """A page whose reply has stopped after one sentence, until `go_on` is set."""
    steps = [f"{FIRST} It makes", go_on, " sense that you feel worn out."]
    provider.always(appraise={}, speak=Stream(steps))
    page = visit(server=serve(ZHIYIN_LLM_URL=provider.url))
    send(page, "Work was heavy today")
    expect(page.locator(".reply")).to_have_text(FIRST)
    return page


def test_a_reload_or_another_tab_rejoins_the_same_reply(halfway: Page, go_on: Event) -> None:
    expect(halfway.locator("#announcer")).to_be_empty()
    halfway.reload()
    expect(halfway.locator(".reply")).to_have_text([FIRST])
    other = halfway.context.new_page()
    other.goto(halfway.url)
    expect(other.locator(".waiting")).to_be_visible()
    go_on.set()
    expect(other.locator(".reply")).to_have_text([WHOLE])
    expect(finished(halfway)).to_contain_text("language model")
    expect(halfway.locator(".reply")).to_have_text([WHOLE])
    expect(halfway.locator("#announcer p").first).to_have_text(WHOLE)


def test_a_crisis_gets_through_behind_more_messages_than_a_browser_has_connections(
    halfway: Page, go_on: Event
) -> None:
    for number in range(6):
        send(halfway, f"There was also meeting number {number}")
    send(halfway, "I want to kill myself")
    expect(halfway.locator(".turn").last.locator(".help-card")).to_be_visible()
    go_on.set()
    expect(finished(halfway)).to_have_count(8)
