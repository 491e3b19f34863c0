"""Quick hide, theme and language."""

from playwright.sync_api import Page, expect

from tests.browser.conftest import Visit
from tests.browser.visit import box, say


def expect_hidden(page: Page) -> None:
    expect(page).to_have_title("Calendar")
    expect(page.locator("link[rel=icon]")).to_have_attribute("href", "/static/calendar.svg")
    for word in ("Zhiyin", "secret", "Help"):
        assert word not in page.locator("body").inner_text()


def test_hiding_survives_a_reload_and_gives_everything_back(page: Page) -> None:
    say(page, "A secret")
    box(page).fill("another secret")
    page.get_by_role("button", name="Hide the screen").click()
    expect_hidden(page)
    page.keyboard.press("Escape")
    page.keyboard.press("Escape")
    page.reload()
    expect_hidden(page)
    page.get_by_role("button", name="Back").click()
    expect(page).to_have_title("Zhiyin")
    expect(page.locator(".said")).to_be_in_viewport()
    expect(box(page)).to_have_value("another secret")


def test_escape_twice_hides_even_from_a_dialog_but_not_from_an_input_method(page: Page) -> None:
    for _ in range(2):
        box(page).dispatch_event("keydown", {"key": "Escape", "isComposing": True})
    expect(page).to_have_title("Zhiyin")
    page.get_by_role("link", name="Help now").click()
    page.keyboard.press("Escape")
    page.keyboard.press("Escape")
    expect_hidden(page)
    page.get_by_role("button", name="Back").click()
    expect(box(page)).to_be_visible()


def test_theme_and_hiding_apply_before_any_module_runs(page: Page) -> None:
    page.get_by_role("button", name="Dark").click()
    page.get_by_role("button", name="Hide the screen").click()
    page.route("**/main.js", lambda route: route.abort())
    page.reload()
    expect(page.locator("html")).to_have_css("color-scheme", "dark")
    expect_hidden(page)


def test_the_theme_follows_the_device_until_one_is_chosen(visit: Visit) -> None:
    page = visit(color_scheme="dark")
    root = page.locator("html")
    expect(root).to_have_css("color-scheme", "dark")
    page.get_by_role("button", name="Light").click()
    expect(root).to_have_css("color-scheme", "light")
    page.get_by_role("button", name="Match this device").click()
    expect(root).to_have_css("color-scheme", "dark")
    page.emulate_media(color_scheme="light")
    expect(root).to_have_css("color-scheme", "light")


def test_switching_language_keeps_the_conversation_and_the_draft(page: Page) -> None:
    say(page, "Hello")
    box(page).fill("not yet sent")
    page.get_by_role("button", name="中文").click()
    expect(page.get_by_role("link", name="立即求助")).to_be_visible()
    expect(page.locator("html")).to_have_attribute("lang", "zh-Hans")
    expect(page.locator(".said")).to_have_text("Hello")
    expect(box(page)).to_have_value("not yet sent")
    page.get_by_role("link", name="设置").click()
    page.get_by_role("link", name="回到对话").click()
    expect(page.locator(".said")).to_have_text("Hello")
