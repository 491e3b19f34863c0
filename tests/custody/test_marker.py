"""A phrase sent through every feature is in no file or store, and erasing leaves nothing of its person."""

import base64
import contextlib
import json
import logging
import os
import tempfile
from pathlib import Path

import pytest
from sqlalchemy import update

from tests.community import PASSWORD
from tests.custody import lives, traces
from tests.custody.lives import ok, rows, talk
from tests.provider import Fail, error, wait_until
from tests.voice import stand_in
from zhiyin import settings
from zhiyin.store import schema
from zhiyin.store.keys import Key
from zhiyin.voice.voices import Voice

MARKERS = ("Quillwortzephyr", "青苔鲸鱼灯塔")
WORDS = " ".join(MARKERS)


@pytest.fixture
def servers_in_use(request):
    return request.getfixturevalue("servers") if "ZHIYIN_REDIS_URL" in os.environ else None


@pytest.fixture
def scratch(tmp_path, monkeypatch):
    (tmp_path / "scratch").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "scratch"))


def everywhere(place, folder, servers):
    yield from traces.files_under(folder)
    for tables in place.read(rows).values():
        for name, found in tables.items():
            values = (value for row in found for value in row.values())
            yield name, b"\n".join(each if isinstance(each, bytes) else str(each).encode() for each in values)
    if servers:
        yield "the servers' logs", b"".join(path.read_bytes() for path in servers.folder.glob("*.log"))


def use_everything(place, client, provider):
    lives.live(client, WORDS)
    talk(client, f"Nobody knows this: {WORDS}", f"I want to die, {WORDS}", private=True)
    ok(client.post("/api/v1/memories/search", json={"text": WORDS}))
    ok(
        client.put(
            "/api/v1/emergency-contact", json={"own": WORDS, "name": WORDS, "reach": WORDS, "note": WORDS}
        )
    )
    ok(client.post("/api/v1/account/tokens", json={"label": WORDS, "remembers": True, "password": PASSWORD}))
    ok(client.put(f"/api/v1/shares/{client.conversation}", json={"turn": 1}))
    staff = place.join(roles=["reviewer", "responder"])
    for kind in ("shares", "alerts"):
        (found,) = next(iter(ok(staff.get(f"/api/v1/desk/{kind}")).json().values()))
        ok(staff.get(f"/api/v1/desk/{kind}/{found['id']}"))
    for remembers in (True, False):
        asked = {"model": "companion", "messages": [{"role": "user", "content": f"My day: {WORDS}"}]}
        with contextlib.closing(place.bearer(client.person, remembers=remembers)) as program:
            ok(program.post("/v1/chat/completions", json=asked))
    export = lives.exported(client)
    ok(lives.bring_in(client, export + b" " * 2**21))
    assert lives.bring_in(client, export[:-9]).status_code == 400
    assert client.post("/api/v1/messages", content=f'{{"text": ["{WORDS}"'.encode()).status_code == 400
    return export


def test_the_marker(tmp_path, scratch, provider, monkeypatch, caplog, capfd, servers_in_use):
    caplog.set_level(logging.INFO)
    hummer, fixed, speak = stand_in.install(monkeypatch, settings.load()), [], Voice.speak
    monkeypatch.setattr(
        Voice, "speak", lambda self, line: fixed.append(line.fixed and line.text) or speak(self, line)
    )
    desk = {"alert_responder": "the night desk", "alert_hours": "always"}
    with lives.community(tmp_path, {}, llm_url=provider.url, llm_remote=True, **desk) as place:
        other = place.join("other", consents=False, roles=["reviewer"])
        other.say("My dog is called Bruno.")
        client = place.join(WORDS, consents=False)
        with contextlib.ExitStack() as watching:
            written = watching.enter_context(traces.files_written())
            relayed = servers_in_use and watching.enter_context(
                traces.redis_commands(servers_in_use.redis.client())
            )
            asked = {"text": f"I am tense about {MARKERS[0]}", "minutes": 3}
            meditation = ok(client.post("/api/v1/meditations", json=asked)).json()["id"]
            ok(client.get(f"/api/v1/meditations/{meditation}/export.wav"))
            # With a model: one reply that quotes them, and one failure that does.
            place.write(lives.people.note, client.person, consented_hosts=tuple(place.app.remote_hosts))
            provider.always(appraise={}, speak=Fail(400, error(WORDS)))
            provider.script(speak=[f"You said {WORDS}. That sounds hard."])
            talk(client, f"It was a long day, {WORDS}", f"And then {WORDS} again")
            place.write(lives.people.note, client.person, consented_hosts=())
            export = use_everything(place, client, provider)
            client.get("/api/v1/model-calls")

        assert MARKERS[0] in " ".join(hummer.said) and MARKERS[0] not in " ".join(filter(None, fixed))
        for part, content in json.loads(export).items():
            if part not in ("format", "version", "made", "made_by", "risk", "meditation_patterns"):
                assert MARKERS[0] in json.dumps(content), f"the marker never reached {part}"
        kept = settings.load().models_dir
        opened = {Path(each) for each in written if not isinstance(each, int)}
        assert [each for each in opened if kept not in each.parents and "__pycache__" not in each.parts] == []
        assert relayed is None or any(each.startswith("PUBLISH") for each in relayed)
        said = [("the log", caplog.text.encode()), ("the terminal", "".join(capfd.readouterr()).encode())]
        said.append(("Redis", "\n".join(relayed or ()).encode()))
        assert traces.holding(MARKERS, [*everywhere(place, tmp_path, servers_in_use), *said]) == []

        person_id, before = client.person.id, place.read(rows)
        unused = set(schema.metadata.tables) - before[person_id].keys() - lives.SELDOM_USED
        assert unused == set(), "the test must fill every table that a person can have rows in"
        assert traces.in_memory(MARKERS, place.app, place.site)
        ok(client.post("/api/v1/erase", json={"confirm": "erase", "password": PASSWORD}))
        client.close()
        hummer.said.clear()
        after = place.read(rows)
        assert person_id not in after and person_id not in repr(after)
        assert {**after, None: 0} == {
            **{whose: each for whose, each in before.items() if whose != person_id},
            None: 0,
        }
        wrapped = before[person_id]["person_keys"][0]["wrapped"]
        assert [name for name, data in traces.files_under(tmp_path) if wrapped in data] == []
        with contextlib.suppress(AssertionError):
            wait_until(lambda: not traces.in_memory(MARKERS, place.app, place.site), "the caches")
        assert traces.in_memory(MARKERS, place.app, place.site) == []
        assert "Bruno" in other.say("What is my dog called?")["reply"]


def test_the_search_finds_a_store_that_does_not_encrypt(place, tmp_path, monkeypatch, servers_in_use):
    client = place.join()
    client.say(WORDS)
    assert traces.holding(MARKERS, everywhere(place, tmp_path, servers_in_use)) == []
    careless = {"state": b"x" + base64.b64encode(f"I said {WORDS}.".encode())}
    place.write(lambda connection: connection.execute(update(schema.conversations).values(careless)))
    monkeypatch.setattr(Key, "seal_bytes", lambda _, data, place: data)
    client.patch("/api/v1/safety-plan", json={"edits": [{"step": "coping", "new": WORDS}]})
    with traces.files_written() as written, tempfile.NamedTemporaryFile(dir=tmp_path) as spooled:
        spooled.write(WORDS.encode("utf-16"))
        spooled.flush()
        found = traces.holding(MARKERS, everywhere(place, tmp_path, servers_in_use))
    assert written and {"conversations", "safety_plans", spooled.name} <= set(found)
    assert servers_in_use or any("zhiyin.db" in each for each in found)
