import io
import re
import threading
import uuid
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from importlib.resources import files
from pathlib import Path

import httpx2
import pytest
import soundfile

from tests.meditation.team import Team
from tests.playback.hosting import hosted
from tests.provider import Stream, wait_until
from zhiyin.playback import studio
from zhiyin.text.files import read_yaml
from zhiyin.web import meditate, meditate_audio

WORRY = "My thesis defence is tomorrow and my heart is racing."


@pytest.fixture
def sign_in(guided):
    with ExitStack() as stack:

        def client(user=None):
            served = stack.enter_context(hosted(guided, user))
            web = stack.enter_context(httpx2.Client(base_url=served.url, timeout=60, trust_env=False))
            web.get(served.link)
            return web

        yield client


@pytest.fixture
def web(sign_in):
    return sign_in()


def start(web, text=WORRY, **more):
    started = web.post("/api/v1/meditations", json={"text": text, "minutes": 3} | more)
    return f"/api/v1/meditations/{started.json()['id']}"


def opening(web, address, **options):
    with web.stream("GET", address, **options) as response:
        data, chunks = b"", response.iter_raw()
        while len(data) < 40_000:
            data += next(chunks)
        return response, data[:40_000]


def test_the_stream_may_be_asked_for_first_and_probed_and_gives_its_place_up(hummer, web, monkeypatch):
    monkeypatch.setattr(studio, "MOST_RENDERINGS", 1)
    chosen = uuid.uuid4().hex
    with ThreadPoolExecutor() as pool:
        early = pool.submit(
            opening, web, f"/api/v1/meditations/{chosen}/audio?new=1", headers={"Range": "bytes=0-1"}
        )
        address = start(web, id=chosen)
        probe, first = early.result()
    assert (probe.status_code, probe.headers["content-type"]) == (200, "audio/mpeg")
    assert (probe.headers["x-accel-buffering"], probe.headers["cache-control"]) == ("no", "no-store")
    assert opening(web, f"{address}/audio", headers={"Range": "bytes=20000-"})[1] == first
    assert web.get(address).json()["recording"]["cues"][0]["text"].startswith("Welcome")
    with web.stream("GET", f"{address}/audio"):
        wait_until(lambda: web.get(address).json()["busy"], "the listener")
        busy = web.get(f"{address}/audio?sound=rain")
        assert (busy.status_code, busy.json()["error"]["code"]) == (503, "busy")
    wait_until(lambda: not web.get(address).json()["busy"], "the place to be given up")
    assert web.post("/api/v1/meditations", json={"id": chosen, "text": WORRY}).status_code == 400


def test_downloads_and_ranges_come_from_one_rendering(hummer, web):
    address = start(web)
    wait_until(lambda: web.post(f"{address}/export").json()["done"], "the export")
    said = len(hummer.said)
    wav = web.get(f"{address}/export.wav")
    assert soundfile.info(io.BytesIO(wav.content)).duration == pytest.approx(180, abs=2)
    assert (b"AIGC" in wav.content, wav.headers["content-disposition"][:10]) == (True, "attachment")
    assert web.get(f"{address}/export.vtt").text.startswith("WEBVTT")
    assert web.get(f"{address}/export.exe").status_code == 400
    whole = web.get(f"{address}/audio").content
    for asked, expected in {"0-1": whole[:2], "1000-": whole[1000:], "-128": whole[-128:]}.items():
        part = web.get(f"{address}/audio", headers={"Range": f"bytes={asked}"})
        assert (part.status_code, part.content) == (206, expected)
    assert web.get(f"{address}/audio", headers={"Range": "bytes=99999999-"}).status_code == 416
    assert len(hummer.said) == said


def test_every_route_refuses_a_stranger_and_another_person(hummer, sign_in):
    owner, other = sign_in(), sign_in("Mei")
    address = start(owner)
    opening(owner, f"{address}/audio")
    values = {"meditation_id": address[-32:], "index": 0, "kind": "wav", "language": "en"}
    calls = [
        (*route.methods, route.path.format(**values))
        for route in (*meditate.router.routes, *meditate_audio.router.routes)
    ]
    theirs = {other.request(*call, json={}).status_code for call in calls if address in call[1]}
    assert theirs == {404}
    assert other.get("/api/v1/meditations").json()["meditations"] == []
    other.cookies.clear()
    assert {other.request(*call, json={}).status_code for call in calls} == {401}


@pytest.mark.parametrize(
    ("wish", "code"),
    [
        ({"text": " "}, "empty"),
        ({"text": "word " * 2000}, "too_long"),
        ({"minutes": 300}, "out_of_range"),
        ({"heart_rate": "fast"}, "out_of_range"),
    ],
)
def test_a_bad_wish_is_refused_unless_it_is_a_crisis(web, wish, code):
    assert web.post("/api/v1/meditations", json={"text": WORRY} | wish).json()["error"]["code"] == code
    crisis = wish | {"text": wish.get("text", "") + "I am going to kill myself tonight."}
    assert web.post("/api/v1/meditations", json=crisis).json()["referral"]["reason"] == "risk"


def test_without_a_voice_the_page_is_told_why_and_can_take_the_words(web):
    assert "media-src 'self'" in web.get("/meditate").headers["content-security-policy"]
    wait_until(lambda: web.get("/api/v1/voices/en").json()["state"] == "failed", "the download to fail")
    address = start(web)
    assert web.get(f"{address}/audio").json()["error"]["code"] == "voice"
    read, index = [], 0
    while lines := web.post(f"{address}/stretches/{index}").json()["lines"]:
        read, index = read + lines, index + 1
    assert [line["text"] for line in read] == web.get(address).json()["lines"]
    assert sum(line["speech"] + line["pause"] for line in read) == pytest.approx(180, abs=2)


def test_stopping_ends_the_writing_but_not_while_a_risk_may_yet_be_found(modelled, provider):
    assessed, never = threading.Event(), threading.Event()
    Team(provider).script(assess=[Stream([assessed, '{"risk": "none"}'])], conceptualise=[Stream([never])])
    with hosted(modelled) as served, httpx2.Client(base_url=served.url, trust_env=False) as web:
        web.get(served.link)
        address = start(web)
        web.post(f"{address}/stop")
        assessed.set()
        wait_until(lambda: web.get(address).json()["status"] == "conceptualising", "the assessment")
        web.post(f"{address}/stop")
        assert web.get(address).json()["status"] == "cancelled"
    never.set()


def test_opening_the_page_readies_the_voice(hummer, web):
    web.get("/meditate")
    wait_until(lambda: any(each.startswith("There's nothing") for each in hummer.said), "the settling-in")


def test_ratings_are_kept_only_while_there_is_consent(web):
    def rated():
        return web.get("/api/v1/meditations").json()["meditations"][0]["rating"]

    address, scores = start(web), {"before": 8, "after": 4}
    assert (web.put(f"{address}/rating", json=scores).json(), rated()) == ({"kept": False}, None)
    web.put("/api/v1/meditations/consent", json={"given": True})
    assert web.put(f"{address}/rating", json={"after": 11}).status_code == 400
    assert (web.put(f"{address}/rating", json=scores).json(), rated()["after"]) == ({"kept": True}, 4)
    web.put("/api/v1/meditations/consent", json={"given": False})
    assert rated() is None


def test_both_languages_have_every_word_that_the_page_names():
    en, zh = (
        {key: set(re.findall(r"\{\w+\}", text)) for key, text in words.items()}
        for words in (read_yaml("zhiyin.web", f"content/meditate.{each}.yaml") for each in ("en", "zh"))
    )
    folder = Path(str(files("zhiyin.web")))
    sources = [*folder.rglob("meditate*.html"), *folder.glob("static/js/meditate/*.js")]
    named = set(re.findall(r'\bw(?:\.|\(")(\w+)', "".join(each.read_text("utf-8") for each in sources)))
    assert en == zh
    assert {"ask", "paused"} <= named <= en.keys()
