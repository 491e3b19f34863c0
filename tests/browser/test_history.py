"""Opening and deleting earlier conversations."""

from playwright.sync_api import Page, expect

from tests.browser.conftest import Visit
from tests.browser.visit import PHONE, box, say


def test_deleting_asks_first(page: Page) -> None:
    say(page, "Forget the tulips")
    address = page.url
    delete = page.get_by_role("button", name="Delete “Forget the tulips”")
    delete.click()
    expect(page.get_by_role("button", name="Keep it")).to_be_focused()
    page.keyboard.press("Enter")
    expect(delete).to_be_focused()
    expect(page.locator(".said")).to_have_count(1)

    box(page).fill("more about tulips")
    delete.click()
    page.get_by_role("button", name="Delete", exact=True).click()
    expect(page.locator("#welcome")).to_be_visible()
    expect(delete).to_have_count(0)
    assert "tulips" not in page.evaluate("JSON.stringify(sessionStorage)")

    page.goto(address)
    expect(page.locator("#load-problem")).to_contain_text("no longer here")
    say(page, "Starting again")
    assert page.url != address
    expect(page.locator("#load-problem")).to_be_hidden()


def test_on_a_phone_history_is_a_drawer(visit: Visit) -> None:
    page = visit(**PHONE)
    say(page, "About the orchard")
    menu = page.get_by_role("button", name="Conversations")
    drawer = page.get_by_role("dialog", name="Conversations")
    expect(page.get_by_role("navigation")).to_be_hidden()

    menu.tap()
    expect(drawer.get_by_role("link", name="Help now")).to_be_visible()
    drawer.get_by_role("button", name="New conversation").tap()
    expect(drawer).to_be_hidden()
    expect(page.locator(".turn")).to_have_count(0)

    menu.tap()
    drawer.get_by_role("link", name="About the orchard").tap()
    expect(drawer).to_be_hidden()
    expect(page.locator(".said")).to_have_text(["About the orchard"])
