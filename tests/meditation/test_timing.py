from collections import Counter

import pytest

from zhiyin.errors import InputError
from zhiyin.meditation import graph, timing
from zhiyin.meditation.contracts import Approach, Caution, Concept, Part, Segment, Target


def concept(*techniques, target=Target.GROUNDING, cautions=()):
    return Concept(
        core_issue="",
        target=target,
        approach=Approach.MBSR,
        techniques=techniques,
        contraindications=cautions,
    )


def seconds_by_part(minutes):
    seconds = Counter()
    for block in timing.plan(concept("sounds"), minutes).blocks:
        seconds[block.part] += block.seconds
    return seconds


def practised(plan):
    return [block.technique for block in plan.blocks if block.part is Part.CORE]


def segments(*pauses):
    return [Segment(part=Part.CORE, text="Notice the room.", pause_s=pause) for pause in pauses]


@pytest.mark.parametrize("minutes", [9, 10, 12.5, 15])
def test_the_usual_lengths_have_the_usual_parts(minutes):
    seconds = seconds_by_part(minutes)
    assert 30 <= seconds[Part.OPENING] <= 60
    assert 300 <= round(seconds[Part.CORE]) <= 600
    assert 120 <= seconds[Part.INTEGRATION] <= 180
    assert seconds[Part.CLOSING] == 60


def test_every_length_adds_up_and_is_at_least_half_core():
    for minutes in range(3, 31):
        seconds = seconds_by_part(minutes)
        assert list(seconds) == list(Part)
        assert seconds.total() == pytest.approx(minutes * 60, abs=0.5)
        assert seconds[Part.CORE] >= minutes * 30


@pytest.mark.parametrize("minutes", [2.9, 31, -5, float("nan")])
def test_an_impossible_length_is_refused(minutes):
    with pytest.raises(InputError, match="from 3 to 30 minutes"):
        timing.plan(concept("sounds"), minutes)


def test_there_is_no_plan_while_driving():
    with pytest.raises(InputError, match="driving"):
        timing.plan(concept("sounds", cautions=[Caution.DRIVING]), 10)


def test_the_plan_has_as_many_techniques_as_there_is_time_for():
    assert practised(timing.plan(concept("sounds", "mountain"), 3)) == ["sounds"]
    long = practised(timing.plan(concept("sounds"), 30, avoid=["solid_ground"]))
    assert long[0] == "sounds"
    assert len(set(long) - {"solid_ground"}) == 5


def test_a_contraindicated_technique_never_reaches_the_plan():
    plan = timing.plan(concept("breath_anchor", "body_scan", cautions=[Caution.PANIC]), 30)
    assert set(practised(plan)) <= set(graph.allowed([Caution.PANIC]))


def test_a_plan_for_sleep_is_drowsy_throughout():
    assert {block.tone for block in timing.plan(concept(target=Target.SLEEP), 20).blocks} == {"drowsy"}


def test_fitting_keeps_the_pauses_in_proportion():
    spoken = timing.length(segments(0, 0, 0), "en")
    assert [each.pause_s for each in timing.fit(segments(2, 4, 6), spoken + 24, "en")] == [4, 8, 12]


def test_what_one_pause_cannot_take_goes_to_the_others():
    spoken = timing.length(segments(0, 0), "en")
    assert [each.pause_s for each in timing.fit(segments(1, 20), spoken + 40, "en")] == [15, 25]


def test_pauses_stay_in_bounds_when_the_length_cannot_be_met():
    assert [each.pause_s for each in timing.fit(segments(0, 9), 600, "en", longest=15)] == [15, 15]
    assert [each.pause_s for each in timing.fit(segments(0, 9), 1, "en")] == [1, 1]
    assert timing.fit([], 60, "en") == []
