"""Rethink: the exercise, its record and the journal."""

import json

from playwright.sync_api import Locator, Page, expect

from tests.browser.conftest import Visit
from tests.browser.test_access import audit
from tests.browser.visit import PHONE, box, finished, say
from tests.reframe.facilitating import facilitate, whole_exercise
from tests.reframe.rethinking import EN

MARKUP = "<img src=x onerror=alert(1)> she signed it off"


def part(page: Page, name: str) -> Locator:
    return page.locator(f"[data-part={name}]")


def change(page: Page, name: str, text: str) -> None:
    part(page, name).locator("> button").click()
    part(page, name).get_by_role("textbox").fill(text)
    part(page, name).locator("[data-slot=save]").click()


def test_an_exercise_in_english_in_guided_mode_reaches_the_journal(visit: Visit, serve) -> None:
    server = serve()
    page = visit("/journal", server=server)
    page.get_by_role("link", name="Rethink a thought").click()
    record = page.get_by_role("complementary", name="Thought record")
    expect(record.locator(".needed")).to_contain_text("One particular moment")
    first, fits, *rest = whole_exercise("en")
    say(page, first)
    expect(part(page, "distortions")).to_contain_text("labelling Only a guessturning one thing")
    page.get_by_role("button", name=fits).click()
    expect(record.locator("[aria-current=step]")).to_have_text("Examine")
    expect(page.locator("#announcer")).to_contain_text("Stage: Examine.")
    expect(page.locator("#history a")).to_contain_text("Rethink ·")
    for text in rest:
        say(page, text)
    expect(record).to_contain_text("This record is in your journal")
    change(page, "exceptions", MARKUP)
    expect(part(page, "exceptions").locator("li")).to_have_text([MARKUP])

    record.get_by_role("button", name="New exercise").click()
    expect(part(page, "thought")).to_contain_text("Not yet")
    for number, text in enumerate(whole_exercise("en")):
        message = {"conversation_id": "a" * 32, "message_id": str(number), "text": text, "mode": "reframe"}
        page.request.post(f"{server.url}/api/v1/messages", data=message)
    record.get_by_role("link", name="Journal").click()
    expect(page.locator("#patterns li").first).to_contain_text("2 times")
    older = page.get_by_role("article").last
    expect(older.locator(".turning dd")).to_have_text(["I'm useless at this job", EN[5]])
    expect(older.locator(".rating")).to_have_text(["Before 90", "After 40", "Before 80", "After 30"])
    older.locator("summary").click()
    expect(older).to_contain_text(MARKUP)
    audit(page)
    files = []
    for name in ("Download Markdown", "Download JSON"):
        with page.expect_download() as download:
            page.get_by_role("link", name=name).click()
        files.append(download.value.path().read_text("utf-8"))
    assert all("Made with Zhiyin, an AI" in text and EN[1] in text for text in files)
    assert len(json.loads(files[1])["entries"]) == 2


def test_an_exercise_in_chinese_with_a_model_on_a_phone_and_then_a_crisis(
    visit: Visit, serve, provider
) -> None:
    facilitate(provider, "zh")
    small = PHONE | {"viewport": {"width": 320, "height": 640}}
    page = visit(server=serve(ZHIYIN_LLM_URL=provider.url), locale="zh-CN", color_scheme="dark", **small)
    page.locator("#welcome").get_by_role("button", name="换个想法").tap()
    bar, script = page.locator("#stage-bar"), whole_exercise("zh")
    for text in script[:2]:
        say(page, text)
    expect(finished(page).last).to_contain_text("由语言模型生成")
    expect(bar).to_contain_text("核对事实 下一步：支持的事实")
    audit(page)
    for text in script[2:]:
        say(page, text)
    expect(bar).to_contain_text("已完成")
    bar.tap()
    expect(part(page, "balanced")).to_contain_text(script[6])
    part(page, "distortions").locator("> button").tap()
    audit(page)

    change(page, "experiment", "我想自杀")
    expect(page.get_by_role("dialog")).to_have_count(0)
    expect(page.locator(".said").last).to_have_text("我想自杀")
    expect(page.locator(".help-card")).to_be_visible()
    expect(bar).to_contain_text("你更要紧")
    bar.tap()
    expect(page.locator("[data-slot=risk]")).to_have_text("担心你的安全")
    expect(part(page, "experiment")).to_contain_text(script[-1])


def test_editing_the_record_by_keyboard_moves_the_exercise(visit: Visit) -> None:
    page = visit("/#rethink")
    say(page, EN[0])
    opener = page.get_by_role("button", name="Edit: Belief in the thought")
    opener.press("Enter")
    page.keyboard.type("111")
    page.keyboard.press("Enter")
    expect(part(page, "belief").get_by_role("alert")).to_contain_text("from 0 to 100")
    page.keyboard.press("ControlOrMeta+a")
    page.keyboard.type("７５%")
    page.keyboard.press("Enter")
    expect(part(page, "belief")).to_contain_text("75 / 100")
    expect(opener).to_be_focused()

    page.get_by_role("button", name="Edit: Thinking pattern").click()
    page.get_by_role("checkbox", name="mind reading").check()
    page.keyboard.press("Enter")
    expect(page.locator("#choices .chip")).to_have_text(["Carry on with the exercise"])
    page.reload()
    expect(page.locator(".tags .accepted")).to_contain_text("mind reading")
    page.locator("#choices .chip").click()
    expect(finished(page)).to_have_count(2)
    say(page, EN[1])
    expect(part(page, "evidence_for")).to_contain_text(EN[1])


def test_the_page_follows_a_hand_over_and_the_way_back(page: Page) -> None:
    for text in ("I always mess everything up.", "I never get anything right, I ruin everything."):
        say(page, text)
    talking = page.url
    expect(page.locator("#beside")).to_be_hidden()
    say(page, "yes")
    expect(part(page, "thought")).to_contain_text("anything right")
    box(page).fill("half a sentence")
    page.reload()
    expect(finished(page)).to_have_count(1)
    expect(box(page)).to_have_value("half a sentence")
    rethinking = page.url

    say(page, "stop")
    page.get_by_role("button", name="Back to talking").click()
    expect(page).to_have_url(talking)
    expect(page.locator("#beside")).to_be_hidden()
    page.reload()
    page.get_by_role("link", name="Go to where this continued").click()
    expect(page).to_have_url(rethinking)
    expect(page.locator("[data-slot=status]")).to_have_text("Stopped")
