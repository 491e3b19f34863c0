from playwright.sync_api import expect

from tests.browser.conftest import ORDINARY
from tests.provider import wait_until
from tests.web.furnished import SECRET, furnished
from tests.web.walking import steps

# Where their words must be seen, or this would show nothing.
SHOWING = {"/", "/memories", "/journal", "/journey", "/safety-plan", "/meditate", "/alerts", "/account"}
_ALL_TEXT = """() => {
    const main = document.querySelector("main") ?? document.body;
    return main.textContent + [...main.querySelectorAll("input, textarea")].map((each) => each.value);
}"""


def test_markup_and_templates_are_shown_as_typed_on_every_page(browser, tmp_path):
    with (
        furnished(tmp_path, {}) as world,
        browser.new_context(**ORDINARY, base_url=world.place.url) as context,
    ):
        place, shown = world.place, set()
        found = steps(place.web, world.ann.get("/api/v1/openapi.json").json(), world.ids)
        pages = [(each.url, each.query) for each in found if not each.route.include_in_schema]
        addresses = [f"{url}?person={query['person']}" if query else url for url, query in pages]
        addresses += [f"/#{each}" for each in world.ids["conversation_id"]]
        addresses += [f"/meditate?id={world.ids['meditation_id'][0]}", "/desk/people"]
        page = context.new_page()
        for address in addresses:
            client = world.staff if address.startswith("/desk") else world.ann
            cookie = {"name": place.site.cookie, "value": client.cookies[place.site.cookie], "url": place.url}
            context.add_cookies([cookie])
            page.goto("about:blank")
            page.goto(address)
            path = address.partition("#")[0]
            if path in SHOWING and address != "/":
                wait_until(lambda: SECRET in page.evaluate(_ALL_TEXT), f"their words on {address}")
                shown.add(path)
            elif path == "/library":
                expect(page.locator("main").first).to_contain_text("<img src=x id=pwned>")
            assert page.locator("#pwned").count() == 0, address
            assert " 1337 " not in page.evaluate(_ALL_TEXT), address
        assert shown == SHOWING
