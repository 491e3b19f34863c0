"""Keyboard, screen reader, contrast, target size and motion."""

import re

import pytest
from playwright.sync_api import Page, expect

from tests.browser.conftest import Visit
from tests.browser.visit import PHONE, box, events, say

SMALL_TARGETS = """() => [...document.querySelectorAll("a, button, select, textarea, input, summary")]
    .map(control => control.closest("label") ?? control)
    .filter(control => control.checkVisibility())
    .filter(control => Math.min(control.offsetWidth, control.offsetHeight) < 44)
    .map(control => control.outerHTML)"""

OVERFLOWING = """() => [...document.querySelectorAll("html, .bar, .brand, #scroller, dialog, .sheet-body")]
    .filter(part => part.scrollWidth > part.clientWidth).map(part => part.id || part.className)"""

LOW_CONTRAST = r"""() => {
    const channels = colour => colour.match(/[\d.]+/g).map(Number);
    const luminance = colour => channels(colour).slice(0, 3)
        .map(value => value / 255)
        .map(value => value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4)
        .reduce((sum, value, index) => sum + value * [0.2126, 0.7152, 0.0722][index], 0);
    const behind = node => {
        const colour = getComputedStyle(node).backgroundColor;
        return channels(colour)[3] === 0 ? behind(node.parentElement) : colour;
    };
    return [...document.querySelectorAll("body *")]
        .filter(node => node.checkVisibility())
        .filter(node => [...node.childNodes].some(child => child.nodeType === 3 && child.data.trim()))
        .filter(node => {
            const pair = [getComputedStyle(node).color, behind(node)].map(luminance);
            return (Math.max(...pair) + 0.05) / (Math.min(...pair) + 0.05) < 4.5;
        })
        .map(node => node.textContent);
}"""


def audit(page: Page) -> None:
    assert page.evaluate(SMALL_TARGETS) == []
    assert page.evaluate(OVERFLOWING) == []
    assert page.evaluate(LOW_CONTRAST) == []
    tree = page.locator("body").aria_snapshot()
    assert re.findall(r"- (?:button|link|textbox|combobox|radio|dialog)(?: \[|:|$)", tree, re.MULTILINE) == []


@pytest.mark.parametrize(("theme", "locale"), [("light", "en-US"), ("dark", "zh-CN")])
def test_every_screen_is_readable_and_tappable_on_a_small_phone(
    visit: Visit, theme: str, locale: str
) -> None:
    small = PHONE | {"viewport": {"width": 320, "height": 640}}
    page = visit(color_scheme=theme, locale=locale, timezone_id="Asia/Shanghai", **small)
    audit(page)
    reply = events("I am here.", choices=["Yes"], shows_lines=True)
    page.route("**/api/v1/messages", lambda route: route.fulfill(**reply))
    say(page, "a" * 200)
    audit(page)
    for opener in ("#open-drawer", "#navigation [data-engine]"):
        page.locator(opener).click()
        audit(page)
    page.locator("#engine-dialog a").click()
    page.locator("[value=endpoint]").check()
    audit(page)
    page.locator(".to-plan").click()
    page.locator(".ideas .chip:visible").first.click()
    audit(page)
    for opener in (".bar [data-help]", "#help-dialog [data-hide]"):
        page.locator(opener).click()
        audit(page)


def test_the_page_has_landmarks_and_a_way_straight_to_the_box(page: Page) -> None:
    for role in ("banner", "navigation", "main"):
        expect(page.get_by_role(role)).to_have_count(1)
    expect(box(page)).to_be_focused()
    say(page, "Hello")
    address = page.url
    page.locator(".to-plan").focus()
    page.keyboard.press("Shift+Tab")
    expect(page.locator("#skip")).to_be_in_viewport()
    page.keyboard.press("Enter")
    expect(box(page)).to_be_focused()
    assert page.url == address


def test_nothing_moves_when_motion_is_reduced(visit: Visit) -> None:
    page = visit(reduced_motion="no-preference")
    assert page.evaluate("document.getAnimations().length") > 0
    page.emulate_media(reduced_motion="reduce")
    assert page.evaluate("document.getAnimations().length") == 0
