"""The reflection and the low day, which are pure."""

import re
from datetime import UTC, date, datetime, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from zhiyin.meditation.machine import Rating
from zhiyin.mood.check_in import CheckIn
from zhiyin.reframe.record import Change
from zhiyin.safety.risk import Risk
from zhiyin.safety.state import CrisisState
from zhiyin.situations.topic import Topic
from zhiyin.text.files import read_yaml
from zhiyin.today import low_day, reflection
from zhiyin.today.week import Week

THURSDAY = date(2026, 3, 12)
NIGHT = datetime(2026, 3, 12, 2, tzinfo=UTC)
DAYS = st.frozensets(st.dates(THURSDAY - timedelta(6), THURSDAY))
TENSION = st.none() | st.integers(1, 10)
WEEKS = st.builds(
    Week,
    **dict.fromkeys(("talked", "sessions", "rethought", "meditated"), DAYS),
    topic=st.sampled_from([None, Topic.WORK, Topic.STUDY, Topic.SLEEP]),
    practised=st.booleans(),
    changes=st.lists(st.sampled_from(Change), max_size=3),
    ratings=st.lists(st.builds(Rating, before=TENSION, after=TENSION, felt_worse=st.booleans()), max_size=3),
    levels=st.lists(st.integers(1, 5), max_size=7),
)


def told(language="en", **week):
    return " ".join(reflection.write(Week(**week), THURSDAY, language))


@given(WEEKS)
def test_any_week_is_told_alike_in_both_languages_with_no_number(week):
    english, chinese = (reflection.write(week, THURSDAY, language) for language in ("en", "zh"))
    assert len(english) == len(chinese)
    assert not re.search(r"[\d{]|streak|in a row|missed", " ".join(english + chinese))


def test_days_are_named_and_not_counted():
    days = frozenset(THURSDAY - timedelta(ago) for ago in (0, 2, 6))
    assert "on Friday, Tuesday and today." in told(talked=days)
    assert told("zh", talked=days).startswith("周五、周二和今天，")
    assert "several days" in told(talked=days | {THURSDAY - timedelta(1)})


@pytest.mark.parametrize(
    ("week", "said", "unsaid"),
    [
        ({"changes": [Change.WORSE]}, "didn’t feel lighter", "weighed less"),
        ({"changes": [Change.EASED, Change.UNMOVED]}, "in part", "weighed less"),
        ({"changes": [Change.UNRATED]}, "hard thought", "afterwards"),
        ({"ratings": [Rating(before=8, after=3), Rating(felt_worse=True)]}, "didn’t sit well", "less tense"),
        ({"ratings": [Rating(before=5, after=5)]}, "didn’t ease", "less tense"),
        ({"levels": [1, 1]}, "?", "Most of"),
        ({"levels": [4, 4, 2, 2, 1, 1]}, "a doctor", "lighter"),
        ({"levels": [5, 1, 5]}, "though not all", "a doctor"),
    ],
)
def test_it_claims_only_what_happened(week, said, unsaid):
    text = told(rethought={THURSDAY}, meditated={THURSDAY}, **week)
    assert said in text and unsaid not in text


@pytest.mark.parametrize(
    ("level", "risk", "hours_ago", "low"),
    [
        (2, None, 3, True),
        (2, None, 20, False),
        (3, None, 1, False),
        (5, Risk.HIGH, 60, True),
        (5, Risk.HIGH, 80, False),
        (5, Risk.WATCH, 3, True),
        (5, Risk.WATCH, 20, False),
    ],
)
def test_a_low_day_outlasts_midnight_and_then_ends(level, risk, hours_ago, low):
    then = NIGHT - timedelta(hours=hours_ago)
    state = CrisisState(level=risk, last_signal=then) if risk else CrisisState()
    assert low_day.is_low([CheckIn(day=then.date(), at=then.timestamp(), level=level)], state, NIGHT) is low


def test_the_step_holds_through_a_night_and_differs_by_day():
    late, early, noon = (low_day.step(NIGHT + timedelta(hours=hours), "en") for hours in (-3, 0, 10))
    assert late == early != noon


@pytest.mark.parametrize(("package", "name"), [("today", "{}"), ("web", "today.{}")])
def test_both_languages_have_the_same_parts(package, name):
    def shape(value):
        if isinstance(value, dict):
            return {key: shape(each) for key, each in value.items()}
        return list(map(shape, value)) if isinstance(value, list) else set(re.findall(r"\{\w+\}", value))

    english, chinese = (
        read_yaml(f"zhiyin.{package}", f"content/{name.format(each)}.yaml") for each in ("en", "zh")
    )
    assert shape(english) == shape(chinese)
