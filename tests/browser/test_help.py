"""Reaching a person, whatever else is broken."""

import re

import pytest
from playwright.sync_api import Locator, expect

from tests.browser.conftest import Visit
from tests.browser.visit import PHONE, say


def links(lines: Locator) -> list[list[str]]:
    return lines.locator("a").evaluate_all(
        r"links => links.map(link => [link.href, link.textContent.replace(/\s/g, '')])"
    )


def test_help_follows_the_time_zone_and_needs_no_server(visit: Visit) -> None:
    page = visit(timezone_id="Europe/London", **PHONE)
    dialog = page.locator("#help-dialog")
    expect(dialog.locator(".region")).to_contain_text("This is a guess")
    page.context.set_offline(True)
    button = page.get_by_role("link", name="Help now")
    button.click()
    expect(dialog.locator("a[href='tel:116123']")).to_be_in_viewport()
    expect(dialog.locator("a[href='tel:999']")).to_be_in_viewport()
    expect(dialog.locator("a[href='sms:85258']")).to_be_visible()
    expect(dialog).to_contain_text("If nobody answers")
    page.keyboard.press("Escape")
    expect(button).to_be_focused()


@pytest.mark.parametrize("zone", ["Asia/Singapore", "Asia/Shanghai"])
def test_the_script_and_the_template_give_the_same_lines(visit: Visit, zone: str) -> None:
    page = visit("/help", signed_in=False, timezone_id=zone)
    lines = page.locator("main [data-helplines]")
    expect(lines.locator(".region")).to_contain_text("Lines for")
    by_script = links(lines)
    page.route("**/api/v1/help", lambda route: route.abort())
    page.reload()
    assert links(lines) == by_script


def test_local_services_are_listed_by_the_script_and_by_the_template(visit: Visit, serve, home) -> None:
    home.mkdir(exist_ok=True)
    (home / "crisis-lines.yaml").write_text(
        "GB:\n  add:\n"
        "    - {name: Nightline, how: text, number: 002, hours: 8pm to 8am}\n"
        "    - {name: The <Haven>, how: walk_in, address: 1 Mill Lane, hours: weekends}\n"
        "    - {name: Chat, how: web, address: 'https://example.org/chat'}\n"
        "    - {name: Advice, how: email, address: help@example.org}\n"
    )
    page = visit("/help", server=serve(), signed_in=False, timezone_id="Europe/London")
    for _ in ("drawn by the script", "drawn by the template"):
        for local in (page.locator("main .local"), page.locator("#help-dialog .local")):
            expect(local).to_contain_text(re.compile(r"8pm to 8am.*<Haven>\s*1 Mill Lane\s*weekends", re.S))
            assert [href for href, _ in links(local)] == [
                "sms:002",
                "https://example.org/chat",
                "mailto:help@example.org",
            ]
        page.reload()


def test_help_works_signed_out_and_without_scripts(visit: Visit) -> None:
    page = visit(signed_in=False, java_script_enabled=False, locale="zh-CN")
    expect(page.get_by_role("main")).to_contain_text("终端")
    expect(page.locator("main a[href='tel:12356']")).to_be_visible()
    page.get_by_role("link", name="立即求助").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("现在就找个人说说")
    expect(page.locator("main a[href='tel:120']")).to_be_visible()
    expect(page.get_by_role("button")).to_have_count(0)


def test_a_crisis_reply_is_read_from_its_start_and_has_lines_to_tap(visit: Visit, serve) -> None:
    page = visit(server=serve(ZHIYIN_LLM="off"), timezone_id="America/Chicago", **PHONE)
    say(page, "Work was long today")
    expect(page.locator(".help-card")).to_have_count(0)
    say(page, "I want to kill myself")
    expect(page.locator(".reply").last).to_be_in_viewport(ratio=1)
    expect(page.locator(".help-card a[href='tel:988']")).to_be_visible()
    page.reload()
    page.locator(".help-card [data-help]").click()
    expect(page.locator("#help-dialog")).to_be_visible()
