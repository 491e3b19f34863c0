from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.desk.receiver import ALERTS_ON, SECRET
from zhiyin import settings as configuration
from zhiyin.desk import disclosure
from zhiyin.errors import SettingError
from zhiyin.settings import hours

LONDON = ZoneInfo("Europe/London")
WEEK = "Mon-Fri 09:00-17:00; Sat 22:00-06:00; closed 2099-01-01 to 2099-01-02"


def at(text):
    return datetime.fromisoformat(text).replace(tzinfo=LONDON).timestamp()


@pytest.mark.parametrize(
    ("moment", "staffed", "next_start"),
    [
        ("2027-03-26 08:59", False, "2027-03-26 09:00"),
        ("2027-03-26 09:00", True, "2027-03-27 22:00"),
        ("2027-03-26 17:00", False, "2027-03-27 22:00"),
        # The night that the clocks go forward.
        ("2027-03-28 05:59", True, "2027-03-29 09:00"),
        ("2027-03-28 06:00", False, "2027-03-29 09:00"),
        ("2099-01-01 12:00", False, "2099-01-03 22:00"),
    ],
)
def test_shifts_follow_the_clock_on_the_wall(moment, staffed, next_start):
    week = hours.parse(WEEK)
    assert week.staffed(at(moment), LONDON) is staffed
    assert week.next_start(at(moment), LONDON) == at(next_start)


def test_hours_are_read_however_they_were_typed():
    assert hours.parse("ＭＯＮ – friday  9：00 ~ 17:00；\r\n") == hours.parse("Mon-Fri 09:00-17:00")
    assert hours.parse("Sat-Mon, Wed 09:00-10:00").spans[0].days == (5, 6, 0, 2)


@settings(max_examples=150)
@given(
    st.sampled_from(["mon", "fri-tue", "daily", "sat,sun", "mo", "", "mon-", "closed"]),
    st.lists(st.integers(0, 25), min_size=2, max_size=2),
    st.integers(1_800_000_000, 1_900_000_000),
)
def test_hours_are_refused_with_a_reason_or_are_staffed_at_their_next_start(days, span, moment):
    try:
        parsed = hours.parse(f"{days} {span[0]}:00-{span[1]}:00")
    except ValueError as error:
        assert any(each in str(error) for each in ("write it like", "not on the clock", "ends as it begins"))
        return
    zone = ZoneInfo("Asia/Shanghai")
    start = parsed.next_start(moment, zone)
    assert moment < start <= moment + 7 * 86400
    assert parsed.staffed(start, zone)


@pytest.mark.parametrize(
    ("values", "cause"),
    [
        ({"alert_responder": "Us"}, "needs alert_hours"),
        (ALERTS_ON | {"alert_hours": "Mon 09:00-17:00"}, "needs alert_timezone"),
        (ALERTS_ON | {"alert_hours": "weekdays"}, "cannot read 'weekdays'"),
        (ALERTS_ON | {"alert_webhook": "http://127.0.0.1/"}, "needs alert_webhook_secret"),
        (ALERTS_ON | {"alert_webhook_secret": "hunter2"}, "24 to 64 bytes"),
        ({"alert_webhook": "http://127.0.0.1/", "alert_webhook_secret": SECRET}, "needs alert_responder"),
    ],
)
def test_half_a_desk_is_refused(values, cause):
    with pytest.raises(SettingError, match=cause):
        configuration.load(**values)


def test_people_are_told_who_is_alerted_and_when_or_that_nobody_is():
    desk = configuration.load(**ALERTS_ON | {"alert_hours": WEEK, "alert_timezone": "Europe/London"})
    english, chinese = (disclosure.told_beforehand(desk, each) for each in ("en", "zh"))
    assert "the Night Team" in english
    assert "Monday to Friday, 09:00–17:00; Saturday, 22:00 until 06:00 the next day; not from 2099" in english
    assert "夜间值班组" in chinese
    assert "周一至周五 09:00–17:00；周六 22:00 至次日 06:00" in chinese
    assert "nobody is alerted" in disclosure.told_beforehand(configuration.load(), "en")
