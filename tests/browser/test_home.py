"""The home page on a phone, and what is left of Zhiyin when the server is gone."""

import socket
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.axe import findings
from tests.browser.test_access import audit
from tests.browser.visit import PHONE, arrive, box, hold, say
from tests.community import Community
from tests.custody import lives
from tests.today import living
from zhiyin.web.installing import OFFLINE_FILES

KEPT = """async () => {
    const kept = {};
    for (const name of await caches.keys()) {
        const cache = await caches.open(name);
        for (const each of await cache.keys()) {
            kept[new URL(each.url).pathname] = await (await cache.match(each)).text();
        }
    }
    return kept;
}"""


class BadGateway(BaseHTTPRequestHandler):
    def do_GET(self):
        self.send_error(502)


@pytest.fixture(scope="module")
def place(tmp_path_factory, backend):
    with lives.community(tmp_path_factory.mktemp("home"), backend()) as made:
        yield made


def test_an_ordinary_day_that_turns_low(visit, place):
    client = place.join()
    living.live_a_week(place, client, "en")
    page = arrive(visit, place, client, **PHONE)
    expect(page.locator("#due li")).to_have_count(3)
    expect(box(page)).to_be_in_viewport()
    assert not any(word in page.locator("#welcome").inner_text() for word in ("maths", "ruin", "jot", "Work"))
    assert findings(page) == []
    audit(page)
    page.get_by_role("button", name="I tried it").tap()
    expect(page.locator("#due li")).to_have_count(2)
    page.get_by_role("button", name="How did the exam go?").tap()
    expect(page.locator(".reply")).to_contain_text("maths exam")
    say(page, "It went well")

    page.goto(place.url)
    page.get_by_role("button", name="Very low").tap()
    expect(page.locator("#step")).to_be_in_viewport()
    expect(page.get_by_role("link", name="Talk to a person")).to_be_in_viewport()
    expect(page.locator("#due")).to_be_hidden()
    page.get_by_role("button", name="Add a note").tap()
    page.get_by_label("A note on today").fill("<b>Slept badly</b>")
    page.get_by_role("button", name="Keep note").tap()
    expect(page.locator("#mood-status")).to_have_text("Your note is kept.")
    expect(page.locator("#add-note")).to_have_text("Change it")

    page.locator("#open-drawer").tap()
    page.get_by_role("link", name="Your week").tap()
    expect(page.locator("#trend circle")).to_have_count(6)
    expect(page.get_by_text("<b>Slept badly</b>")).to_be_hidden()
    page.get_by_text("Check-ins and notes").tap()
    expect(page.get_by_text("<b>Slept badly</b>")).to_be_visible()
    page.locator("#entries button").first.tap()
    expect(page.locator("#trend circle")).to_have_count(5)
    page.get_by_role("button", name="Menu").tap()
    page.get_by_role("link", name="Home", exact=True).tap()
    page.get_by_role("link", name="A Rethink is waiting").tap()
    expect(page.locator("#stage-bar")).to_be_visible()


def test_a_note_of_danger_opens_its_answer_and_typing_waits_for_nothing(visit, place):
    client = place.join(region="CN")
    living.check_in(client, 3)
    page = arrive(visit, place, client, locale="zh-CN", timezone_id="UTC", **PHONE)
    page.get_by_role("button", name="写一句").tap()
    page.get_by_label("今天的一句话").fill("我不想活了")
    page.get_by_role("button", name="记下").tap()
    expect(page.locator(".help-card")).to_contain_text("12356")
    held = hold(page, "**/api/v1/today")
    page.goto(place.url)
    say(page, "还在吗")
    assert held


def test_installed_it_keeps_their_lines_and_nothing_of_theirs(visit, home):
    with Community(home, region="US") as server:
        client = server.join("wombat", region="CN")
        client.say("My cat is called Tuanzi")
        page = arrive(visit, server, client, "/install", service_workers="allow", **PHONE)
        expect(page.locator("#kept")).to_be_visible()
        browser = page.context.new_cdp_session(page)
        assert browser.send("Page.getAppManifest")["errors"] == []
        objections = browser.send("Page.getInstallabilityErrors")["installabilityErrors"]
        assert {each["errorId"] for each in objections} <= {"in-incognito"}
        with page.expect_navigation():
            page.get_by_label("Make it look like a calendar").tap()
        page.locator("footer [data-language=zh]").tap()
        expect(page.locator("#app h1")).to_have_text("安装知音")
        manifest = page.request.get(page.evaluate("document.querySelector('[rel=manifest]').href"))
        assert manifest.json()["name"] == "日历" and "zhiyin" not in manifest.text().lower()
        for path in ("/memories", "/safety-plan", f"/#{client.conversation}"):
            page.goto(server.url + path)
        expect(page.locator(".said")).to_contain_text("Tuanzi")
        assert "现在连不上知音" in (kept := page.evaluate(KEPT))["/offline"]
        assert set(kept) == {"/offline", *(f"/static/{each}" for each in OFFLINE_FILES)}
        theirs = ("Tuanzi", "wombat", client.person.id, client.person.key.digest("tab")[:12])
        assert not any(each in str(kept) for each in theirs)

    page.goto(server.url + manifest.json()["start_url"])
    expect(page).to_have_title("日历")
    expect(page.locator("#app")).to_be_hidden()
    page.locator("#cover-back").tap()
    expect(page.locator("main a[href='tel:12356']")).to_be_in_viewport()
    address = "127.0.0.1", urlsplit(server.url).port
    with ThreadingHTTPServer(address, BadGateway) as proxy:
        Thread(target=proxy.serve_forever, daemon=True).start()
        page.goto(f"{server.url}/week")
        expect(page.locator("main a[href='tel:12356']")).to_be_in_viewport()
        proxy.shutdown()
    with socket.create_server(address):  # it takes the request, and never answers
        page.goto(server.url)
        expect(page.locator("main a[href='tel:12356']")).to_be_in_viewport()
    page.context.set_offline(True)
    page.goto(f"{server.url}/journey")
    page.get_by_role("link", name="先稳一稳").tap()
    expect(page.get_by_text("双脚踩实地面")).to_be_in_viewport()
    page.locator(".bar [data-hide]").tap()
    expect(page.locator("#cover")).to_be_visible()
