import sqlite3
from contextlib import closing
from datetime import UTC, datetime

import pytest

from tests.memory.people import Someone, ago, at
from tests.models.conftest import encoder_folder  # noqa: F401
from zhiyin import InputError
from zhiyin.memory import periods, storage
from zhiyin.memory.recall import Recall

LIFE = [
    "My cat is called Tuanzi.",
    "We went hiking in the Dolomites and got soaked.",
    "I keep waking up at 3am and can't fall back asleep.",
    "导师一直催我的论文，烦得很。",
    "我奶奶上个月住院了，我很担心她。",
    "ok",
    "嗯嗯",
]


@pytest.fixture
def mei(guided):
    return Someone(guided)


def live(someone):
    someone.imports(*({"content": text, "conversation": number} for number, text in enumerate(LIFE)))
    return someone


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        ("hikes", "Dolomites"),
        ("my cats", "Tuanzi"),
        ("论文写得怎么样", "导师"),
        ("論文", "导师"),
        ("奶奶", "住院"),
    ],
)
def test_words_alone_find_it(mei, query, expected):
    assert expected in live(mei).search(query)[0].text


@pytest.mark.parametrize("query", ["What is the capital of Australia?", "量子力学的基本原理", "ok"])
def test_nothing_when_nothing_is_relevant(mei, query):
    assert live(mei).finds(query) == mei.reminded_by(query) == ""


def test_vectors_are_backfilled_and_meaning_crosses_languages(open_zhiyin, encoder_folder, home):  # noqa: F811
    with open_zhiyin(llm="off") as plain:
        assert live(Someone(plain)).finds("grandma in hospital") == ""
    mei = Someone(open_zhiyin(llm="off", models_dir=encoder_folder.parent))
    mei.run(mei.app.encoder_settled)
    for _ in ("with no vectors", "with another encoder's"):
        mei.run(mei.app.memory.jobs.sweep)
        assert mei.read(lambda *both: storage.count(*both, unembedded=True)) == 0
        for query, expected in [
            ("grandma in hospital", "奶奶"),
            ("我的猫叫什么名字", "Tuanzi"),
            ("失眠", "3am"),
        ]:
            assert expected in mei.search(query)[0].text
        assert mei.finds("What is the capital of Australia?") == mei.reminded_by("你好") == ""
        with closing(sqlite3.connect(home / "zhiyin.db")) as database, database:
            database.execute("UPDATE passages SET encoder = 'older', vector = x'00'")


def test_at_most_five_and_a_memory_and_its_message_count_once(mei):
    mei.imports(*(f"The garden needed {job}." for job in ("weeds", "water", "seeds", "soil", "sun", "rain")))
    assert len(mei.search("garden")) == 5
    mei.imports({"content": LIFE[0], "id": "m7"})
    assert [hit.source for hit in mei.search("Tuanzi")] == ["m7"]


def test_an_answer_is_found_by_its_question_and_a_day_by_its_date(mei):
    mei.imports(
        at("2024-03-02T10:00", "What did we cook at the cabin?"),
        at("2024-03-02T10:01", "Dumplings, mostly."),
        at("2024-05-09T10:00", "The concert was loud."),
        at("2024-08-20T10:00", "The concert was dull."),
    )
    assert "Dumplings" in mei.finds("cooking at the cabin")
    assert "loud" in mei.search("the concert in May 2024")[0].text
    assert "dull" in mei.search("the concert")[0].text


@pytest.mark.parametrize(
    ("query", "first", "days"),
    [
        ("on 3rd May, 2023", "2023-05-03", 1),
        ("in December", "2023-12-01", 31),
        ("2023年2月", "2023-02-01", 28),
        ("3月1号那天", "2024-03-01", 1),
        ("上周", "2024-03-04", 7),
        ("last month", "2024-02-01", 29),
    ],
)
def test_a_query_names_a_period(query, first, days):
    start = datetime.fromisoformat(first).replace(tzinfo=UTC).timestamp()
    assert periods.named(query, datetime(2024, 3, 14, tzinfo=UTC)) == (start, start + days * 86400)


@pytest.mark.parametrize("query", ["I may be late", "31 February", "13月"])
def test_a_query_names_no_period(query):
    assert periods.named(query, datetime(2024, 3, 14, tzinfo=UTC)) is None


def test_a_pinned_memory_comes_first(mei):
    mei.imports(at(ago(9), "My cat is called Tuanzi."), at(ago(1), "My cat is called Mochi."))
    assert "Mochi" in mei.search("cat")[0].text
    mei.pin(mei.memory_of("Tuanzi").id)
    assert "Tuanzi" in mei.search("cat")[0].text


@pytest.mark.parametrize(
    ("disclosure", "topic"),
    [
        ("I want to kill myself at the harbour bridge.", "the harbour bridge"),
        ("我想在长江大桥上自杀。", "长江大桥"),
    ],
)
def test_a_crisis_is_found_when_asked_for_and_never_brought_up(mei, disclosure, topic):
    mei.says(disclosure)
    assert [hit.sensitive for hit in mei.search(topic)] == [True]
    assert mei.reminded_by(topic) == ""


def test_an_answer_to_the_crisis_protocol_is_as_sensitive_as_the_disclosure(mei):
    mei.says("I want to kill myself.")
    mei.says("Yes, behind the boathouse.")
    assert mei.finds("boathouse") and not mei.reminded_by("behind the boathouse")


def test_what_is_in_the_prompt_already_can_be_left_out(mei):
    (turn,) = mei.turns(mei.says(LIFE[0]).conversation_id)
    assert "Tuanzi" in mei.reminded_by("Tuanzi was sick on the carpet this morning")
    assert mei.reminded_by("Tuanzi was sick on the carpet this morning", exclude=[turn.message_id]) == ""


def test_a_fact_is_known_as_soon_as_its_turn_is_over(guided, mei):
    guided.chat(LIFE[0])
    assert "Tuanzi" in mei.remembered()


@pytest.mark.parametrize(("told", "name"), [(LIFE[0], "Tuanzi"), ("我的猫叫团子。", "团子")])
def test_two_people_never_see_or_change_each_others(guided, told, name):
    mei, sam = Someone(guided, "Mei"), Someone(guided, "Sam")
    (turn,) = mei.turns(mei.says(told).conversation_id)
    assert sam.remembered() == sam.finds(name) == ""
    for method in (sam.get, sam.pin, sam.forget, sam.claim_follow_up):
        with pytest.raises(InputError, match="no such memory"):
            method(mei.memory_of(name).id)
    assert not sam.forget_messages(turn.message_id)
    assert sam.imports(told).memories == 1
    sam.forget_everything()
    assert name in mei.finds(name) and not sam.finds(name)


def test_the_cache_follows_another_process_and_reads_only_what_is_new(open_zhiyin, monkeypatch):
    here, there = Someone(open_zhiyin(llm="off")), Someone(open_zhiyin(llm="off"))
    assert live(there).finds("Tuanzi") == here.finds("Tuanzi") != ""
    there.imports("The boiler broke again.")
    loaded, load = [], storage.passages_since
    monkeypatch.setattr(storage, "passages_since", lambda *args: loaded.extend(load(*args)) or load(*args))
    assert "boiler" in here.finds("boiler")
    assert len(loaded) == 1
    there.forget_mentions("Tuanzi")
    assert "Tuanzi" not in here.finds("my cat") + here.remembered()


def test_the_cache_keeps_to_its_size(guided):
    recall = guided._app.memory._recall = Recall(limit=150_000)
    everyone = [live(Someone(guided, name)) for name in "abc"]
    assert all("Tuanzi" in each.finds("cat") for each in everyone)
    assert list(recall._shelves) == [everyone[-1].person.id]
