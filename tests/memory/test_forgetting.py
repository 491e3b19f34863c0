import sqlite3
from contextlib import closing

import pytest

from tests.memory.people import Someone, ago, at
from zhiyin.conversation import storage

CATS = [
    ("My cat is called Tuanzi.", "Tuanzi was sick on the carpet.", "Tuanzi", "The boiler broke."),
    ("我的猫叫团子。", "团子吐在地毯上了。", "团子", "热水器坏了。"),
]
both_languages = pytest.mark.parametrize(("told", "mention", "name", "other"), CATS)


@pytest.fixture
def mei(guided):
    return Someone(guided)


def rows(home, table):
    with closing(sqlite3.connect(home / "zhiyin.db")) as database:
        return database.execute(f"SELECT * FROM {table}").fetchall()


@both_languages
@pytest.mark.sqlite
def test_it_goes_from_the_index_and_the_disk_and_the_rest_stays(mei, home, told, mention, name, other):
    for text in (told, mention, other):
        mei.says(text, new=True)
    ((*_, sealed, _, _, _),) = rows(home, "tellings")
    assert name in mei.finds(name)
    forgotten = mei.forget(mei.memory_of(name).id)
    assert (len(forgotten.memories), forgotten.messages) == (1, 2)
    assert mei.remembered(history=True) == mei.finds(name) == ""
    assert (len(rows(home, "passages")), mei.finds(other)) == (1, other)
    assert sealed not in b"".join(path.read_bytes() for path in home.iterdir())


@both_languages
def test_it_goes_from_summaries_traces_and_later_prompts(modelled, provider, told, mention, name, other):
    mei = Someone(modelled)
    provider.always(appraise={}, speak="I see.", summarise=f'{{"summary": "About {name}."}}')
    conversation = mei.says(told).conversation_id
    for day in range(20):
        mei.says(f"This is what happened to me on day {day}.")
    provider.script(speak=[f"{name} must be good company."])
    mei.says("I was at home all evening.")
    mei.run(mei.app.turns.summaries.close, None)
    assert name in mei.read(storage.conversation, conversation).summary
    assert name in mei.turns(conversation)[-1].reply.trace.model_dump_json()

    mei.forget(mei.memory_of(name).id)
    assert mei.read(storage.conversation, conversation).summary == ""
    assert not any(name in turn.reply.trace.model_dump_json() for turn in mei.turns(conversation))
    provider.always(summarise='{"summary": "About their days."}')
    provider.requests.clear()
    mei.says(other)
    modelled.close()
    assert provider.sent("summarise") and provider.sent("remember")
    assert name not in str(provider.requests)


@both_languages
def test_it_is_not_taken_again_from_an_import_but_may_be_told_afresh(mei, told, mention, name, other):
    history = [at(ago(9), told), at(ago(9), other), at(ago(9), mention, role="assistant")]
    mei.imports(*history)
    mei.forget(mei.memory_of(name).id)
    assert mei.imports(*history).messages == 0
    mei.remove_conversation(mei.conversations()[0])
    assert mei.imports(*history).messages == 3
    assert mei.remembered() == mei.finds(name) == ""
    assert all(turn.withheld for turn in mei.turns(mei.conversations()[0]))
    mei.says(told)
    assert name in mei.remembered()


@pytest.mark.parametrize(
    ("told", "name", "kept"),
    [
        ("My name is Sam and my cat is called Tuanzi.", "Tuanzi", "Sam"),
        ("我叫小雨，我的猫叫团子。", "团子", "小雨"),
    ],
)
def test_another_memory_from_the_same_sentence_stays_without_the_sentence(mei, told, name, kept):
    mei.says(told)
    mei.forget(mei.memory_of(name).id)
    assert name not in repr(mei.memory_of(kept)) + mei.finds(name)


def test_forgetting_one_event_leaves_another_on_the_same_day(mei):
    mei.imports("I have an exam tomorrow.", "I have an interview tomorrow.")
    mei.forget(next(each.id for each in mei.listing() if "exam" in each.finding.evidence))
    assert [each.finding.evidence for each in mei.listing()] == ["I have an interview tomorrow."]


@both_languages
def test_a_message_can_be_forgotten_and_so_can_everything(mei, told, mention, name, other):
    first, _ = (mei.turns(mei.says(text).conversation_id)[-1] for text in (other, told))
    assert mei.forget_messages(first.message_id).messages == 1
    assert mei.finds(other) == "" and name in mei.remembered()
    assert len(mei.forget_everything().memories) == 1
    assert mei.finds(name) == "" and all(turn.withheld for turn in mei.turns(first.conversation_id))


@both_languages
@pytest.mark.sqlite
def test_deleting_a_conversation_removes_what_came_only_from_it(mei, home, told, mention, name, other):
    first, second = (mei.says(told, new=True).conversation_id for _ in range(2))
    mei.says(other)
    assert mei.finds(other)
    mei.remove_conversation(second)
    assert len(mei.memory_of(name).tellings) == 1 and not mei.finds(other)
    mei.remove_conversation(first)
    assert mei.remembered() == "" and rows(home, "tellings") == rows(home, "passages") == []
