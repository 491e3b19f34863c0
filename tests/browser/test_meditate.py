import json
import threading

import pytest
from playwright.sync_api import Page, expect

from tests.browser.test_access import audit
from tests.browser.visit import PHONE
from tests.meditation.team import Team
from tests.playback.hosting import Clock, hosted
from tests.provider import Stream
from tests.voice import stand_in
from zhiyin import settings

WORRY = "My defence is tomorrow and my heart is racing <img src=x onerror=alert(1)>"
# One voice that stays on the device, and a default one that does not.
DEVICE_SPEECH = """
window.spoken = [];
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
Object.defineProperty(window, "speechSynthesis", { value: {
  getVoices: () => [
    { name: "cloud", lang: "en-US", localService: false, default: true },
    { name: "device", lang: "en-GB", localService: true },
  ],
  speak(said) { spoken.push([said.voice.name, said.text]); setTimeout(() => said.onend?.(), 10); },
  cancel() {},
} });
"""


@pytest.fixture
def hummer(monkeypatch):
    return stand_in.install(monkeypatch, settings.load())


def begin(page: Page, text: str = WORRY) -> None:
    page.locator("textarea").fill(text)
    page.locator("#ask [name=span][value='3']").check()
    page.locator("#begin").click()


def audio(page: Page, name: str) -> object:
    return page.locator("audio").evaluate(f"audio => audio.{name}")


def test_a_meditation_is_heard_mended_rated_saved_and_deleted(hummer, guided, visit):
    with hosted(guided) as server:
        page = visit("/meditate", server=server, **PHONE | {"viewport": {"width": 320, "height": 640}})
        page.locator("#ask [name=before][value='8']").check()
        begin(page)
        expect(page.locator("#line")).to_contain_text("Welcome")
        audit(page)
        assert page.evaluate("navigator.mediaSession.metadata.title") == "Meditation"
        with page.expect_request("**/audio?*") as reconnected:
            page.locator("audio").evaluate(
                "audio => { Object.defineProperty(audio, 'ended', { value: true, configurable: true }) }"
            )
        page.locator("audio").evaluate("audio => delete audio.ended")
        assert float(reconnected.value.url.split("from=")[1]) > 2
        page.locator(".bar [data-hide]").click()
        assert (audio(page, "paused"), page.evaluate("navigator.mediaSession.metadata")) == (True, None)
        page.locator("#cover-back").click()
        page.get_by_role("button", name="Resume").click()
        assert audio(page, "paused") is False

        page.get_by_role("button", name="Stop", exact=True).click()
        page.locator("[name=after][value='4']").check()
        page.locator("[name=consent]").check()
        audit(page)
        page.get_by_role("button", name="Done").click()
        expect(page.locator("#thanks")).to_contain_text("From 8 to 4")
        page.get_by_text("Keep a copy").click()
        with page.expect_download() as download:
            page.get_by_role("button", name="VTT").click()
        assert "AI-generated" in download.value.path().read_text()

        page.get_by_role("link", name="A new meditation").click()
        row = page.locator("#history li")
        expect(row).to_contain_text(WORRY)
        expect(row).to_contain_text("tension 8 → 4")
        page.locator("#more summary").click()
        audit(page)
        page.locator("#withdraw").click()
        page.locator("#confirm [data-slot=yes]").click()
        expect(row).not_to_contain_text("tension")
        row.get_by_role("button").click()
        page.locator("#confirm [data-slot=yes]").click()
        expect(row).to_have_count(0)


def test_a_referral_midway_stops_the_sound_and_shows_lines(hummer, modelled, provider, visit):
    release = threading.Event()
    Team(provider).script(assess=[Stream([release, json.dumps({"risk": "high", "concern": "suicide"})])])
    with hosted(modelled) as server:
        page = visit("/meditate", server=server)
        begin(page)
        expect(page.locator("#roles [aria-current]")).to_have_text("Listening to how you are")
        expect(page.locator("#left")).to_have_text("2:59 left")
        release.set()
        expect(page.locator("#support a[href='tel:988']")).to_be_visible()
        expect(page.locator("#referral-lines a[href='tel:911']")).to_be_visible()
        assert (audio(page, "paused"), audio(page, "src")) == (True, "")


def test_without_a_voice_the_device_reads_and_feeling_worse_is_met_with_help(visit):
    page = visit("/help", color_scheme="dark")
    page.add_init_script(DEVICE_SPEECH)
    page.goto(page.url.replace("/help", "/meditate"))
    page.locator("#begin").click()
    expect(page.locator("#ask-problem")).to_contain_text("Write a few words")
    page.locator("textarea").fill(WORRY)
    page.locator("#more summary").click()
    page.locator("[name=minutes]").fill("90")
    page.locator("#begin").click()
    expect(page.locator("#ask-problem")).to_have_text("A meditation can last from 3 to 30 minutes.")
    begin(page)
    expect(page.locator("#player-voice")).to_contain_text("This device’s voice will read instead")
    expect(page.locator("#line")).to_contain_text("Welcome. If")
    spoken = page.evaluate("spoken")
    assert ["device", "Welcome."] in spoken
    assert {voice for voice, _ in spoken} == {"device"}

    sent = []
    page.on("request", lambda request: sent.append(request.method))
    page.locator("#stop").click()
    page.get_by_role("button", name="I feel worse").click()
    expect(page.locator("#comfort a[href='tel:988']")).to_be_visible()
    assert "PUT" not in sent
    audit(page)
    page.locator("#avoid").click()
    expect(page.locator("#avoided")).to_contain_text("leave this practice out")


def test_a_voice_that_falls_far_behind_gives_way_to_the_words(hummer, guided, visit, monkeypatch):
    release, say = threading.Event(), hummer.say
    hummer.say = lambda *utterance: release.wait(60) and say(*utterance)
    clock = Clock(monkeypatch)
    with hosted(guided) as server:
        page = visit("/meditate", server=server)
        with page.expect_response("**/audio?*"):
            begin(page)
        expect(page.locator("#left")).to_have_text("2:59 left")
        clock.now += 30
        expect(page.locator("#player-voice")).to_contain_text("fast enough")
        expect(page.locator("#line")).to_contain_text("Welcome")
        release.set()
