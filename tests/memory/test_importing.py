import json

import pytest

from tests.memory.people import Someone, ago, at, jsonl
from zhiyin import InputError
from zhiyin.conversation import history_file

CAT = "My cat is called Tuanzi."


@pytest.fixture
def mei(guided):
    return Someone(guided)


def assistant(content):
    return {"role": "assistant", "content": content}


def test_any_order_of_roles_becomes_finished_turns(mei):
    counts = mei.imports(
        {"role": "system", "content": "Be kind."},
        assistant("My dog is called Rex."),
        "one",
        "two",
        assistant("three"),
        assistant("four"),
        " ",
    )
    assert (counts.messages, counts.skipped, counts.memories) == (5, 2, 0)
    (conversation,) = mei.conversations()
    assert [(turn.said, turn.reply.reply) for turn in mei.turns(conversation)] == [
        ("…", "My dog is called Rex."),
        ("one", ""),
        ("two", "three\n\nfour"),
    ]
    assert mei.finds("Rex") == ""


def test_importing_again_adds_only_what_is_new(mei):
    history = ["ok", "ok", CAT, assistant("Lovely.")]
    assert [mei.imports(*history).messages for _ in range(2)] == [4, 0]
    counts = mei.imports(*history, "ok", {"content": "The boiler broke.", "id": 1})
    assert (counts.messages, counts.duplicates) == (2, 4)
    assert mei.imports({"content": "Another file has the same ids.", "id": 1}).messages == 1


def test_with_no_times_the_later_line_is_the_newer(mei):
    mei.imports("I live in Leeds.", "I moved to Bristol.")
    assert "Bristol" in mei.remembered() and "Leeds" not in mei.remembered()


def test_unnamed_lines_are_parted_at_long_silences(mei):
    assert mei.imports(at(ago(2), "c"), at(ago(9), "a"), "b").conversations == 2
    assert [[turn.said for turn in mei.turns(each)] for each in mei.conversations()] == [["c"], ["a", "b"]]


@pytest.mark.parametrize(
    ("line", "fault"),
    [
        ("{not json", "not valid JSON"),
        ('["user", "hi"]', "must be an object"),
        ('{"role": "user"}', "no `content`"),
        ('{"role": "narrator", "content": "hi"}', "`role` must be"),
        ('{"role": "user", "content": null}', "`content` must be a string"),
        ('{"role": "user", "content": "hi", "time": "01/02/2024"}', "ISO 8601"),
        ('{"role": "user", "content": "hi", "time": 1710101010}', "ISO 8601"),
        ('{"role": "user", "content": "hi", "time": "2999-01-01"}', "in the future"),
        ('{"role": "user", "content": "hi", "id": {}}', "`id` must be"),
        (json.dumps({"role": "user", "content": "x" * 32_001}), "too long"),
    ],
    ids=lambda value: value[:40],
)
def test_a_bad_line_is_named_and_nothing_is_imported(mei, line, fault):
    with pytest.raises(InputError, match=f"old.jsonl, line 3: .*{fault}"):
        mei.import_history(jsonl(CAT) + f"\n\n{line}\n".encode(), "old.jsonl")
    assert mei.conversations() == []


def test_a_file_that_is_empty_or_too_large_is_refused(mei, monkeypatch):
    monkeypatch.setattr(history_file, "FILE_LIMIT", 10)
    for data, fault in ((b"\n", "no messages"), (jsonl(CAT), "larger than the limit")):
        with pytest.raises(InputError, match=fault):
            mei.import_history(data, "old.jsonl")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "gb18030"])
def test_the_same_history_in_another_encoding_is_the_same(mei, encoding):
    text = jsonl("我的猫叫团子。", "我住在杭州。").decode()
    assert mei.import_history(text.replace("\n", "\r\n").encode(encoding), "old.jsonl").memories == 2
    assert mei.import_history(text.encode(), "old.jsonl").messages == 0


def test_chat_never_continues_an_import_by_itself(mei):
    mei.imports("I want to kill myself.")
    first = mei.says("hello")
    assert first.risk == "none" and len(mei.conversations()) == 2
    mei.says("I want to kill myself.")
    mei.imports("Something newer.")
    assert mei.conversations()[0] == mei.says("yes").conversation_id == first.conversation_id


def test_a_long_import_is_not_sent_off_even_when_it_is_continued(modelled, provider):
    mei = Someone(modelled)
    mei.imports(*(f"This is what happened to me on day {day}." for day in range(100)))
    mei.run(mei.app.turns.summaries.sweep)
    mei.run(mei.app.memory.jobs.sweep)
    assert provider.requests == []
    provider.always(appraise={}, speak="I see.")
    assert mei.says("It rained all day here.", conversation_id=mei.conversations()[0]).engine == "model"
    modelled.close()
    assert provider.sent("summarise") == [] and "on day" not in str(provider.sent("remember"))


def test_nothing_imported_is_on_disk_in_clear(mei, home):
    mei.imports(
        {"content": "My cat is called Quokka. 我住在杭州。", "id": "wombat", "conversation": "numbat"}
    )
    files = b"".join(path.read_bytes() for path in home.iterdir()).lower()
    assert "Quokka" in mei.remembered()
    assert [
        word for word in ("quokka", "杭州", "wombat", "numbat", "pet.cat") if word.encode() in files
    ] == []
