"""The first run, settings and the engine's status."""

import sqlite3
from contextlib import closing

from playwright.sync_api import Page, expect

from tests.browser.conftest import Visit
from tests.browser.visit import PHONE, box, finished, say
from zhiyin.store.database import DATABASE_FILE

DOWNLOAD = {"name": "chat", "done": 0, "total": 0, "repo": "a/b", "files": [], "folder": "", "error": None}


def test_the_first_run_leads_straight_to_talking_and_says_what_is_missing(visit: Visit, serve) -> None:
    page = visit(server=serve(), first_run=True, **PHONE)
    expect(page.get_by_role("link", name="Help now")).to_be_in_viewport()
    start = page.get_by_role("button", name="Just start talking")
    expect(start).to_be_in_viewport()
    start.tap()

    page.get_by_role("button", name="Guided mode · see why").tap()
    dialog = page.get_by_role("dialog")
    expect(dialog).to_contain_text("could not be downloaded")
    expect(dialog.get_by_text(".gguf").last).to_be_visible()
    dialog.get_by_role("button", name="Close").tap()
    say(page, "Hello")


def test_a_store_that_cannot_be_written_keeps_nobody_from_talking(visit: Visit, serve, home) -> None:
    page = visit(server=serve(ZHIYIN_LLM="off"), first_run=True)
    with closing(sqlite3.connect(home / DATABASE_FILE)) as database:
        database.execute("create trigger full before update on people begin select raise(abort, 'full'); end")
    page.get_by_role("button", name="Just start talking").click()
    expect(box(page)).to_be_visible()


def test_an_endpoint_is_tested_agreed_to_and_used(visit: Visit, serve, provider) -> None:
    provider.always(appraise={}, speak="That sounds like a hard month.")
    server = serve(ZHIYIN_FALLBACK_URL=provider.url, HF_ENDPOINT=provider.url)
    page = visit(server=server, first_run=True)
    expect(page.get_by_label("Download mirror")).to_be_disabled()
    page.get_by_role("radio", name="A model service").check()
    page.get_by_label("Address").fill(provider.url)
    page.get_by_label("API key").fill("sesame")
    page.get_by_role("button", name="Test it").click()
    result = page.locator("#test-result")
    expect(result).to_contain_text("It did not pass")
    expect(result.get_by_role("listitem").first).to_contain_text("Not passed")

    page.get_by_label("Where you are").select_option("AU")
    expect(page.locator("#consent")).to_be_visible()
    page.get_by_role("button", name="Agree and save").click()
    page.wait_for_url(f"{server.url}/")
    say(page, "It has been a hard month")
    expect(finished(page)).to_contain_text("language model")
    expect(page.locator("#help-dialog .region")).to_have_text("Lines for Australia.")

    page.get_by_role("link", name="Settings").click()
    expect(page.locator("#key-hint")).to_contain_text("A key is saved")
    expect(page.get_by_label("API key")).to_have_value("")
    expect(page.locator("#engine")).to_contain_text("fallback service at 127.0.0.1")
    page.get_by_role("radio", name="Guided mode only").check()
    page.get_by_role("button", name="Save", exact=True).click()
    expect(page.locator("#save-result")).to_have_text("Saved.")
    expect(page.locator(".engine-name")).to_have_text("Guided mode")


def test_a_key_does_not_follow_a_change_of_provider(visit: Visit) -> None:
    page = visit("/setup")
    page.get_by_role("radio", name="A model service").check()
    page.get_by_label("API key").fill("sesame")
    page.get_by_label("Provider", exact=True).select_option("deepseek")
    expect(page.get_by_label("Address")).to_have_value("https://api.deepseek.com")
    expect(page.get_by_label("API key")).to_have_value("")


def test_a_download_shows_progress_and_can_be_cancelled_and_started_again(page: Page) -> None:
    download = DOWNLOAD | {"state": "running", "done": 500e6, "total": 2500e6}

    def status(route):
        action = route.request.url.rsplit("/", 1)[1]
        download["state"] = {"cancel": "cancelled", "start": "running"}.get(action, download["state"])
        reason = "downloading" if download["state"] == "running" else "cancelled"
        engine = {"engine": "guided", "source": "embedded", "model": None, "reason": reason, "detail": ""}
        route.fulfill(json=engine | {"downloads": [download]})

    page.route("**/api/v1/engine", status)
    page.route("**/api/v1/downloads/chat/*", status)
    page.reload()
    page.get_by_role("button", name="downloading 20%").click()
    dialog = page.get_by_role("dialog")
    cancel = dialog.get_by_role("button", name="Cancel")
    cancel.focus()
    download["done"] = 1000e6
    expect(dialog).to_contain_text("1,000 of 2,500 MB")
    expect(cancel).to_be_focused()
    cancel.click()
    expect(dialog).to_contain_text("The download was cancelled")
    dialog.get_by_role("button", name="Download").click()
    expect(dialog.get_by_role("progressbar")).to_be_visible()
