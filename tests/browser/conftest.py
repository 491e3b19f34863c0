"""Chromium against the real server. Any script error, CSP violation or missing file fails the test."""

import json
import os
import shutil
import subprocess
from collections.abc import Callable

import pytest
from playwright.sync_api import Page, expect, sync_playwright

from tests.conftest import COMMAND, Served

Visit = Callable[..., Page]
# Only a failing test waits this long.
PATIENCE_MS = 20_000
ORDINARY = {"locale": "en-US", "timezone_id": "America/New_York", "reduced_motion": "reduce"}
# A request that passes through a service worker is out of reach of `page.route`.
ORDINARY["service_workers"] = "block"


# Not for the whole session: Playwright keeps an event loop running, which async tests cannot share.
@pytest.fixture(scope="package")
def browser():
    path = shutil.which("chromium") or shutil.which("chromium-browser")
    if not path:
        pytest.skip("needs chromium on PATH")
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=["--disable-background-networking"])


@pytest.fixture(scope="package")
def shared(browser, tmp_path_factory):
    """One guided server for the tests that leave its settings and its owner's risk state alone."""
    folder = tmp_path_factory.mktemp("shared")
    env = {name: value for name, value in os.environ.items() if not name.startswith("ZHIYIN_")} | {
        "ZHIYIN_HOME": str(folder / "home"),
        "ZHIYIN_MODELS_DIR": str(folder / "models"),
        "ZHIYIN_OFFLINE": "1",
        "ZHIYIN_TIMEZONE": "UTC",
    }
    command = [*COMMAND, "serve", "--port", "0", "--json"]
    with subprocess.Popen(command, env=env, stdout=subprocess.PIPE, encoding="utf-8") as process:
        try:
            yield Served(**json.loads(process.stdout.readline()), process=process)
        finally:
            process.kill()


@pytest.fixture
def visit(browser, shared):
    contexts, complaints = [], []

    def heard(message):
        # Tests break requests on purpose; `answered` watches for the failures that are never meant.
        if message.type == "error" and not message.text.startswith("Failed to load resource"):
            complaints.append(message.text)

    def answered(response):
        if response.status == 500 or (response.status >= 400 and "/static/" in response.url):
            complaints.append(f"{response.status} {response.url}")

    def open_page(path="/", *, server=shared, signed_in=True, first_run=False, **options):
        context = browser.new_context(**ORDINARY | options)
        contexts.append(context)
        context.set_default_timeout(PATIENCE_MS)
        if signed_in:
            context.request.get(server.link, max_redirects=0)
        if signed_in and not first_run:
            context.request.post(f"{server.url}/api/v1/setup/skip")
        page = context.new_page()
        page.on("console", heard)
        page.on("response", answered)
        page.on("pageerror", lambda error: complaints.append(str(error)))
        page.goto(server.url + path)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert complaints == []


@pytest.fixture
def page(visit):
    return visit()
