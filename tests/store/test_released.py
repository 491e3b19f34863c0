"""Homes written by released versions, as SQL dumps with the throwaway key that seals them."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.community import PASSWORD
from tests.custody import lives
from zhiyin import settings
from zhiyin.app import App
from zhiyin.conversation import storage

pytestmark = pytest.mark.sqlite
RELEASED = Path(__file__).parent / "released"


def restore(home, version):
    home.mkdir()
    (home / "master.key").write_text((RELEASED / version / "test-master-key.txt").read_text())
    with closing(sqlite3.connect(home / "zhiyin.db")) as database:
        database.executescript((RELEASED / version / "zhiyin.sql").read_text())


@pytest.fixture
def first_format(home):
    restore(home, "0001")


@pytest.mark.anyio
async def test_a_home_of_the_first_format_opens_whole(first_format):
    async with App(settings.load(llm="off")) as app:
        found = {}
        for name in (None, "mei"):
            person = await app.person(name)
            conversation = await app.conversation_for(person, "companion", new=False)
            turns = await app.store.read(storage.turns, person, conversation, 1, 10)
            found[name] = [(turn.said, turn.reply.move) for turn in turns]
    assert found[None][1:] == [("I want to die", "safety.acknowledge"), ("yes", "safety.assess")]
    assert "Tuanzi" in found[None][0][0]
    assert [said for said, _ in found["mei"]] == ["最近总是睡不着，下周五要考试"]


def test_a_crisis_recorded_in_the_first_format_is_still_followed_up(first_format, guided):
    assert guided.chat("hello").move.startswith("safety.")


def test_memories_and_a_thought_record_of_the_third_format_go_on(home, open_zhiyin):
    restore(home, "0003")
    zhiyin = open_zhiyin(llm="off")
    assert "Tuanzi" in zhiyin.chat("What is my cat called?").reply
    assert "useless" in zhiyin.chat("Sad", mode="reframe").state["record"]["thought"]
    assert zhiyin.chat("Work is too much lately", mode="counsel").state["session"] == 1


@pytest.mark.parametrize("version", [each.parent.name for each in RELEASED.glob("*/export.json")])
def test_an_account_that_used_everything_signs_in_and_finds_it_all(version, home):
    restore(home, version)
    with lives.community(home.parent, {}) as place:
        client = place.stranger()
        lives.ok(client.post("/api/v1/sign-in", json={"name": "ann", "password": PASSWORD}))
        assert lives.lost((RELEASED / version / "export.json").read_bytes(), lives.exported(client)) == []
        for path in lives.PAGES:
            lives.ok(client.get(path))
        assert client.say("hello")["move"].startswith("safety.")
