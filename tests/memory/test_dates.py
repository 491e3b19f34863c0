from datetime import date, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given
from hypothesis import strategies as st

from zhiyin.memory.dates import resolve

SHANGHAI = ZoneInfo("Asia/Shanghai")
WEDNESDAY = datetime(2025, 3, 5, 15, tzinfo=SHANGHAI)
WEEKDAYS = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"]

moments = st.builds(
    datetime.combine,
    st.dates(date(2000, 1, 1), date(2090, 1, 1)),
    st.times(),
    st.sampled_from([SHANGHAI, ZoneInfo("America/Los_Angeles")]),
)


@pytest.mark.parametrize(
    ("phrases", "day"),
    [
        (["tomorrow", "明天", "明早"], "2025-03-06"),
        (["the day after tomorrow", "后天", "後天", "on Friday", "这周五"], "2025-03-07"),
        (["大后天", "in 3 days", "还有三天"], "2025-03-08"),
        (["next Friday", "Friday next week", "下周五", "下个礼拜五"], "2025-03-14"),
        (["in two weeks", "两周后", "the 19th of March", "三月十九号"], "2025-03-19"),
        (["半个月后"], "2025-03-20"),
        (["下下周一"], "2025-03-17"),
        (["月底", "at the end of the month"], "2025-03-31"),
        (["3号", "on the 3rd", "下个月3号"], "2025-04-03"),
        (["March 3rd", "3月3日"], "2026-03-03"),
        (["last Friday", "上周五", "five days ago"], "2025-02-28"),
        (["last week", "上周"], "2025-03-02"),
    ],
)
def test_days_as_people_name_them(phrases, day):
    assert {phrase: str(resolve(phrase, WEDNESDAY).last) for phrase in phrases} == dict.fromkeys(phrases, day)


@pytest.mark.parametrize(
    "text", ["February 30th", "13月2号", "三四天后", "3号线", "every Friday", "I may go", "每周五"]
)
def test_what_is_no_day_is_not_resolved(text):
    assert resolve(text, WEDNESDAY) is None


def test_a_bare_day_in_the_past_tense_is_the_last_one():
    assert resolve("on Friday", WEDNESDAY, past=True).last == date(2025, 2, 28)
    assert resolve("3号", WEDNESDAY, past=True).last == date(2025, 3, 3)


@given(moments)
def test_tomorrow_is_the_day_after_they_next_sleep(now):
    expected = now.date() + timedelta(days=now.hour >= 4)
    assert resolve("tomorrow", now).last == resolve("明天", now).last == expected


@given(moments, st.integers(0, 6))
def test_next_weeks_day_is_that_weekday_and_is_never_past(now, weekday):
    day = resolve(f"next {WEEKDAYS[weekday]}", now).last
    assert day == resolve(f"下周{'一二三四五六日'[weekday]}", now).last
    assert day.weekday() == weekday
    assert 0 <= (day - now.date()).days <= 13
    week = resolve("next week", now)
    assert week.first <= day <= week.last


@given(moments, st.integers(1, 31))
def test_a_day_of_the_month_is_the_next_with_that_number(now, number):
    following = (now.date() + timedelta(days=days) for days in range(70))
    assert resolve(f"{number}号", now).last == next(day for day in following if day.day == number)


@given(moments)
def test_the_end_of_the_month_is_its_last_day(now):
    day = resolve("月底", now).last
    assert (day.month, (day + timedelta(days=1)).day) == (now.month, 1)
