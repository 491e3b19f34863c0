import time
from datetime import UTC, date, datetime, timedelta
from itertools import permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.memory.people import Someone, ago, at
from zhiyin import InputError
from zhiyin.memory.finding import Finding, Kind
from zhiyin.memory.lifecycle import Ledger, memories

MOVES = [
    ("I live in Leeds.", "The rain in Leeds never stops.", "I moved to Bristol.", "Leeds", "Bristol"),
    ("我住在杭州。", "杭州老是下雨。", "我搬到成都了。", "杭州", "成都"),
]
CATS = [
    ("My cat is called Tuanzi.", "I have another cat called Mochi.", "Tuanzi", "Mochi"),
    ("我的猫叫团子。", "我还有一只猫叫汤圆。", "团子", "汤圆"),
]
FEELINGS = ["I've been so stressed about work lately.", "最近工作压力好大。"]
EXAMS = ["I have an exam tomorrow.", "我明天有考试。"]


@pytest.fixture
def mei(guided):
    return Someone(guided)


def fact(slot, value, ended=False):
    text = f"{slot} {value} {ended}"
    return Finding(
        kind=Kind.fact, text=text, evidence=text, importance=3, slot=slot, value=value, ended=ended
    )


def outcome(told):
    ledger = Ledger()
    for when, finding in told:
        ledger.tell(finding, when, message_id=str(when))
    return memories(ledger.tellings.values(), 1000)


FACTS = st.builds(fact, st.sampled_from(["city", "pet.cat"]), st.sampled_from("XYZ"), st.booleans())


@given(st.lists(FACTS, max_size=12), st.data())
def test_the_outcome_follows_the_time_of_telling_whatever_the_order_of_arrival(findings, data):
    told = list(enumerate(findings))
    arrived = outcome(data.draw(st.permutations(told + told[::2])))

    def shape(found):
        return [([(each.at, each.retired_at) for each in memory.tellings], memory.status) for memory in found]

    assert shape(arrived) == shape(outcome(told))
    assert sum(len(memory.tellings) for memory in arrived) == len(told)
    holds = {"city": set(), "pet.cat": set()}
    for each in findings:
        if each.ended:
            holds[each.slot].discard(each.value)
        else:
            holds[each.slot] = {each.value} | (holds[each.slot] if each.slot == "pet.cat" else set())
    in_force = [m.finding for m in arrived if m.status == "current" and not m.finding.ended]
    assert sorted((f.slot, f.value) for f in in_force) == sorted((s, v) for s in holds for v in holds[s])


@pytest.mark.parametrize("order", [1, -1], ids=["in order", "newest first"])
@pytest.mark.parametrize(("first", "aside", "second", "old", "new"), MOVES)
def test_a_move_retires_the_old_city_and_the_messages_that_name_it(
    mei, order, first, aside, second, old, new
):
    for line in [at(ago(90), first), at(ago(60), aside), at(ago(5), second)][::order]:
        mei.imports(line)
    assert new in mei.remembered() and old not in mei.remembered()
    assert old in mei.remembered(history=True)
    assert new in mei.finds(new)
    assert old not in mei.finds(first) + mei.finds(aside) + mei.reminded_by(aside)


@pytest.mark.parametrize(("first", "aside", "second", "old", "new"), MOVES)
def test_forgetting_the_new_city_does_not_bring_back_the_old(mei, first, aside, second, old, new):
    mei.says(first)
    mei.says(second)
    mei.forget(mei.memory_of(new).id)
    assert mei.remembered() == ""


@pytest.mark.parametrize(("first", "second", "one", "other"), CATS)
def test_a_repeat_merges_and_a_second_cat_retires_nothing(mei, first, second, one, other):
    for text in (first, second, first):
        mei.says(text)
    assert [len(mei.memory_of(name).tellings) for name in (one, other)] == [2, 1]


@pytest.mark.parametrize("feeling", FEELINGS)
def test_a_feeling_lapses_after_thirty_days_unless_pinned(guided, feeling):
    lately, long_ago = Someone(guided, "lately"), Someone(guided, "long ago")
    lately.imports(at(ago(29), feeling))
    long_ago.imports(at(ago(31), feeling))
    assert lately.remembered() and lately.reminded_by(feeling)
    assert long_ago.remembered() == long_ago.reminded_by(feeling) == ""
    (lapsed,) = long_ago.listing(history=True)
    assert long_ago.pin(lapsed.id).status == "current"
    assert long_ago.pin(lapsed.id, pinned=False).status == "lapsed"


@pytest.mark.parametrize("exam", EXAMS)
def test_tomorrow_is_counted_from_the_message_in_the_persons_zone(open_zhiyin, exam):
    mei = Someone(open_zhiyin(llm="off", timezone="Asia/Shanghai"))
    mei.imports(at("2024-03-10T23:00:00Z", exam))
    assert [memory.finding.due for memory in mei.listing()] == [date(2024, 3, 12)]


@pytest.mark.parametrize("exam", EXAMS)
def test_an_event_comes_due_once_it_is_over_and_is_followed_up_once(mei, exam):
    mei.imports(*(at(f"{ago(days)[:10]}T12:00", exam) for days in (0, 3, 40)))
    (due,) = mei.due()
    assert due.finding.due == (datetime.now(UTC) - timedelta(days=2)).date()
    assert [mei.claim_follow_up(due.id), mei.claim_follow_up(due.id)] == [True, False]
    assert mei.due() == []


@pytest.mark.parametrize("promise", ["I'll try to go to bed earlier.", "我打算以后早点睡。"])
def test_a_promise_with_no_date_comes_due_after_a_few_days(mei, promise, monkeypatch):
    mei.says(promise)
    assert mei.due() == []
    later = time.time() + 4 * 86400
    monkeypatch.setattr(time, "time", lambda: later)
    assert [memory.finding.kind for memory in mei.due()] == [Kind.promise]


@pytest.mark.parametrize(("first", "second", "one", "other"), CATS)
def test_a_correction_replaces_the_memory_and_outranks_older_messages(mei, first, second, one, other):
    mei.says(first)
    old = mei.pin(mei.memory_of(one).id)
    new = mei.correct(old.id[:8], old.finding.text.replace(one, other))
    assert (new.finding.value, new.finding.slot, new.pinned) == (other, "pet.cat", True)
    mei.imports(at(ago(3), first))
    assert one not in mei.remembered() + mei.finds(first)
    assert other in mei.finds(other)
    with pytest.raises(InputError, match="no longer in force"):
        mei.correct(old.id, first)


@pytest.mark.parametrize(
    ("before", "living"),
    [
        ([fact("pet.cat", "X")], []),
        ([fact("pet.cat", "X"), fact("pet.cat", "X")], []),
        ([fact("pet.cat", "X"), fact("pet.cat", "Y")], ["X", "Y"]),
        ([fact("pet.cat", "X"), fact("pet.cat", "Y"), fact("pet.cat", "Y", ended=True)], []),
    ],
)
def test_an_unnamed_death_retires_only_an_only_cat(before, living):
    for told in permutations(enumerate([*before, fact("pet.cat", "", ended=True)])):
        current = [each.finding for each in outcome(told) if each.status == "current"]
        assert sorted(each.value for each in current if not each.ended) == living
