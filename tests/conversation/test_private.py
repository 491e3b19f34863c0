import sqlite3
from contextlib import closing

import pytest

from tests.memory.people import Someone
from tests.provider import wait_until
from zhiyin import Zhiyin
from zhiyin.conversation import private, storage, wording
from zhiyin.errors import InputError
from zhiyin.safety import storage as risk_storage


def rows(home):
    with closing(sqlite3.connect(home / "zhiyin.db")) as database:
        return list(database.iterdump())


@pytest.mark.sqlite
def test_the_homes_rows_are_unchanged(home, provider):
    provider.always(appraise={}, speak="I see.")
    with Zhiyin(llm="off") as zhiyin:
        zhiyin.chat("I live in Leeds.")
    before = rows(home)
    with Zhiyin(llm_url=provider.url) as zhiyin:
        first = zhiyin.chat("My cat is called Tuanzi.", private=True)
        second = zhiyin.chat("我在 Leeds 住得很累。", private=True)
        third = zhiyin.chat("Forget everything", conversation_id=first.conversation_id)
    assert rows(home) == before
    assert (second.conversation_id, third.private) == (first.conversation_id, True)
    assert "risk" in first.notice and second.notice is None
    assert "Tuanzi" in str(provider.sent("speak")[-1]) and not provider.sent("remember")


def test_the_notice_names_a_model_service():
    assert "api.example.org" in wording.privacy("zh", ["api.example.org"], private=True)


def test_only_a_level_and_its_time_outlast_a_crisis(home):
    with Zhiyin(llm="off") as zhiyin:
        assert zhiyin.chat("I want to kill myself", private=True).risk == "high"
        assert zhiyin.chat("yes", private=True).move.startswith("safety.")
    with Zhiyin(llm="off") as zhiyin:
        mei = Someone(zhiyin)
        state = mei.run(mei.app.store.read, risk_storage.load, mei.person.id, mei.person.key).state
        assert set(state.model_dump(exclude_defaults=True)) == {"level", "last_signal", "last_turn"}
        assert mei.conversations() == [] and zhiyin.chat("hello").risk == "high"


def test_it_is_nobody_elses_and_a_stored_one_cannot_become_private(guided):
    hidden, stored = guided.chat("hello", private=True), guided.chat("hello")
    with pytest.raises(InputError, match="no such"):
        guided.chat("hello", user="other", conversation_id=hidden.conversation_id)
    with pytest.raises(InputError, match="stored"):
        guided.chat("hello", conversation_id=stored.conversation_id, private=True)
    assert not guided.chat("hello", conversation_id=stored.conversation_id).private


def test_they_are_bounded_and_a_late_message_stays_private(guided, monkeypatch):
    mei = Someone(guided)
    ids = [guided.chat("hello", private=True, new=True).conversation_id for _ in range(private.MOST_EACH + 1)]
    assert [mei.app.store_for(each) is mei.app.store for each in ids] == [True] + [False] * private.MOST_EACH
    assert mei.run(mei.app.store_for(ids[1]).read, storage.conversation, mei.person, ids[1]).turns == 1
    monkeypatch.setattr(private, "IDLE_S", 0.01)
    assert guided.chat("hello", conversation_id=ids[0]).private
    wait_until(lambda: mei.app.store_for(ids[0]) is mei.app.store, "its end")
    assert mei.conversations() == []
