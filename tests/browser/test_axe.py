"""No page has a serious or critical axe finding. New pages are found by themselves."""

import pytest
from playwright.sync_api import expect

from tests.browser.axe import findings
from tests.browser.test_access import OVERFLOWING
from tests.browser.visit import PHONE, arrive
from tests.web.furnished import furnished
from tests.web.walking import steps

_SIGNED_OUT = ("/signin", "/register", "/reset", "/offline")


@pytest.fixture(scope="module")
def world(tmp_path_factory, backend):
    with furnished(tmp_path_factory.mktemp("axe"), backend()) as made:
        yield made


def settled(page, url):
    """Once every request that the page makes has been answered."""
    waiting = set()

    def begun(request):
        waiting.add(request)

    def ended(request):
        waiting.discard(request)

    events = {"request": begun, "requestfinished": ended, "requestfailed": ended}
    page.goto("about:blank")
    for name, listener in events.items():
        page.on(name, listener)
    page.goto(url)
    page.wait_for_timeout(50)
    while any(not each.url.endswith("/events") for each in waiting):
        page.wait_for_timeout(50)
    for name, listener in events.items():
        page.remove_listener(name, listener)
    return page


def test_every_page(visit, world):
    place, found, seen = world.place, [], set()
    ann, staff = (arrive(visit, place, each, "/health", **PHONE) for each in (world.ann, world.staff))
    stranger = visit("/health", server=place, signed_in=False, **PHONE)
    document = place.stranger().get("/api/v1/openapi.json").json()
    for step in steps(place.web, document, world.ids):
        path = step.route.path_format
        if step.method != "GET" or step.route.include_in_schema or path in seen:
            continue
        page = stranger if path in _SIGNED_OUT else staff if path.startswith(("/desk", "/setup")) else ann
        if "html" in page.request.get(place.url + step.url).headers["content-type"]:
            seen.add(path)
            found += findings(settled(page, place.url + step.url))
            found += [f"{path} overflows at {each}" for each in page.evaluate(OVERFLOWING)]
            opener = page.locator(".bar > :first-child[aria-haspopup]")
            found += [f"{path} has no menu"] if page is not stranger and not opener.count() else []
    assert {"/", "/week", "/account", "/your-data", "/desk/alerts/{alert_id}", *_SIGNED_OUT} <= seen
    found += findings(settled(ann, f"{place.url}/desk"))  # refused
    assert found == []


def test_conversations_dialogs_and_the_cover(visit, world):
    url, found = world.place.url, []
    page = arrive(visit, world.place, world.ann, "/health", locale="zh-CN")
    for each in (*world.ids["conversation_id"][:3], "session"):
        found += findings(settled(page, f"{url}/#{each}"))
    found += findings(settled(page, f"{url}/meditate#{world.ids['meditation_id'][0]}"))
    for opener in ("#open-menu", "#menu [data-help]", "#help-dialog [data-hide]"):
        page.locator(opener).click()
        found += findings(page)
    assert found == []


def test_axe_can_fail(page):
    expect(page.locator("#greeting")).to_be_visible()
    page.evaluate("""() => {
        document.getElementById("greeting").style.color = "var(--rule)";
        document.getElementById("send").removeAttribute("aria-label");
    }""")
    found = " ".join(findings(page))
    assert all(each in found for each in ("(dark) color-contrast", "(light) color-contrast", "button-name"))
