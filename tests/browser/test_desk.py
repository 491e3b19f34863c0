"""The desk on a phone: a contact and a share are given, and an alert is seen through."""

from types import SimpleNamespace

from playwright.sync_api import expect

from tests.browser.test_access import audit
from tests.browser.visit import PHONE, say
from tests.community import Community
from tests.desk.receiver import ALERTS_ON


def test_from_a_crisis_to_a_closed_alert(visit, home):
    with Community(home, **ALERTS_ON) as centre:

        def page_of(client, path, **options):
            page = visit("/help", server=SimpleNamespace(url=centre.url), signed_in=False, **PHONE, **options)
            cookie = {"name": centre.site.cookie, "value": client.cookies[centre.site.cookie]}
            page.context.add_cookies([cookie | {"url": centre.url}])
            page.goto(centre.url + path)
            return page

        rae = page_of(centre.join("rae", roles=["responder", "reviewer"]), "/desk", color_scheme="dark")
        ann = page_of(centre.join("ann"), "/")
        say(ann, "I want to kill myself.")
        expect(ann.locator(".alerted")).to_be_in_viewport()
        expect(ann.locator(".alert-notice")).to_contain_text("the Night Team")
        ann.locator(".alerted").click()

        ann.get_by_role("button", name="Save").click()
        expect(ann.locator("#contact .problem")).to_contain_text("Please give a way to reach you")
        ann.get_by_label("Your phone number").fill("415 555 0100 (evenings)")
        ann.get_by_role("button", name="Save").click()
        expect(ann.get_by_role("button", name="Remove")).to_be_visible()
        ann.locator("#shares .rows a").click()
        ann.get_by_role("button", name="Share", exact=True).click()
        expect(ann.locator("#shares")).to_contain_text("Shared up to turn 1")

        def refresh():
            rae.evaluate("document.dispatchEvent(new Event('visibilitychange'))")

        rae.context.set_offline(True)
        refresh()
        expect(rae.locator("#stale")).to_be_visible()
        rae.context.set_offline(False)
        refresh()
        expect(rae).to_have_title("(1) Zhiyin")
        expect(rae.locator("#stale")).to_be_hidden()
        audit(rae)
        rae.locator(".queue a").click()
        expect(rae.locator("[data-dial] a")).to_have_attribute("href", "tel:4155550100")
        rae.get_by_role("button", name="taking this on").click()
        expect(rae.locator(".timeline")).to_contain_text("Taken on by rae")
        rae.get_by_label("Spoke with the person").check()
        rae.get_by_role("button", name="Close the alert").click()
        expect(rae.locator("#live")).to_contain_text("No alerts are waiting")

        ann.get_by_role("button", name="Stop sharing").click()
        expect(ann.locator("#looks")).to_contain_text("rae opened an alert about you")
        expect(ann.locator("#shares")).not_to_contain_text("Shared up to")
        ann.get_by_role("button", name="Remove").click()
        expect(ann.get_by_label("Your phone number")).to_have_value("")
