"""The alert's state machine."""

from datetime import UTC, datetime
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from zhiyin.desk import alert as life
from zhiyin.desk.duty import Duty
from zhiyin.errors import InputError
from zhiyin.safety.alarm import Signal
from zhiyin.safety.risk import Risk
from zhiyin.safety.rules import Concern
from zhiyin.settings import hours

MINUTE, HOUR = 60, 3600
MONDAY = datetime(2027, 1, 4, tzinfo=UTC).timestamp()
OFFICE = Duty({}, hours.parse("Mon-Fri 09:00-17:00"), ZoneInfo("UTC"), 15 * MINUTE)


def raised(level, hour):
    now = MONDAY + hour * HOUR
    return life.signalled(None, Signal(level, Concern.SUICIDE, now), OFFICE, now)


@pytest.mark.parametrize(
    ("level", "hour", "escalations"),
    [
        (Risk.HIGH, 10, [10.25, 10.5, 10.75]),
        (Risk.HIGH, 2, [9.25, 9.5, 9.75]),
        (Risk.HIGH, 16.75, [17, 33.25, 33.5]),
        (Risk.IMMINENT, 2, [2.25, 2.5, 2.75, 9]),
    ],
)
def test_when_an_unacknowledged_alert_escalates(level, hour, escalations):
    alert = raised(level, hour)
    while alert.due_at:
        assert life.escalated(alert, OFFICE, alert.due_at - 1) == alert
        alert = life.escalated(alert, OFFICE, alert.due_at)
    assert [(each.at - MONDAY) / HOUR for each in alert.events[1:]] == escalations


@pytest.mark.parametrize(
    ("first", "then", "minutes", "again"),
    [
        (Risk.HIGH, Risk.HIGH, 59, False),
        (Risk.HIGH, Risk.HIGH, 60, True),
        (Risk.HIGH, Risk.IMMINENT, 1, True),
        (Risk.IMMINENT, Risk.IMMINENT, 1, True),
        # One that was held up, and was shown before the closing.
        (Risk.IMMINENT, Risk.IMMINENT, -1, False),
    ],
)
def test_what_raises_a_new_alert_after_a_closing(first, then, minutes, again):
    closing = MONDAY + 11 * HOUR
    ended = life.closed(raised(first, 10), "rae", "reached", 1, closing)
    signal = Signal(then, Concern.SUICIDE, closing + minutes * MINUTE)
    assert (life.signalled(ended, signal, OFFICE, closing + 2 * HOUR) is not None) is again


STEPS = st.tuples(
    st.sampled_from([1, 10 * MINUTE, 2 * HOUR, 13 * HOUR]),
    st.sampled_from(["signal", "signal", "tick", "tick", "look", "acknowledge", "close"]),
    st.sampled_from(Risk),
    st.sampled_from([Concern.NONE, Concern.SUICIDE, Concern.MEDICAL]),
)


def after_signal(before, signal, now):
    after = life.signalled(before, signal, OFFICE, now)
    if not signal.level.urgent:
        assert after is None
        return before
    if before is None or signal.level.rank > before.level.rank:
        assert (after.state, after.level, after.called_at) == ("open", signal.level, now)
    elif before.state == "closed":
        assert after or (signal.level is Risk.HIGH and now - before.events[-1].at < HOUR)
    elif now - before.signal_at >= 12 * HOUR:
        assert (after.state, after.called_at) == ("open", now)
    elif signal.level is Risk.HIGH:
        assert (after.state, after.events, after.due_at) == (before.state, before.events, before.due_at)
    # The same signal again, as after a retry, is no news.
    assert life.signalled(after or before, signal, OFFICE, now) == after
    return after or before


@settings(max_examples=200)
@given(st.lists(STEPS, min_size=10, max_size=40))
def test_no_danger_goes_unraised_and_no_alert_goes_quiet_by_itself(steps):
    alert, now, seen = None, MONDAY, 1
    for wait, step, level, concern in steps:
        before, now = alert, now + wait
        if step == "signal":
            alert = after_signal(before, Signal(level, concern, now), now)
        elif alert is None:
            continue
        elif step == "look":
            seen = len(alert.events)
        elif step == "tick":
            alert = life.escalated(alert, OFFICE, now)
            assert alert.state == before.state
            assert alert == before or before.state == "open"
            assert alert.due_at is None or alert.due_at > now
        else:
            unread = len(alert.events) > seen and alert.called_at > alert.events[seen - 1].at
            try:
                if step == "close":
                    alert = life.closed(alert, "rae", "reached", seen, now)
                else:
                    alert = life.acknowledged(alert, "rae", seen, now)
            except InputError:
                assert unread
            else:
                assert not unread
                assert alert.state != "open"
        if alert is None:
            continue
        if before and before.state != "closed":
            assert alert.events[: len(before.events)] == before.events
            assert alert.level.rank >= before.level.rank
        elif alert != before:
            assert [each.kind for each in alert.events] == ["raised"]
            seen = 1
        assert (alert.outcome is not None) == (alert.state == "closed")
        if alert.state != "open":
            assert alert.due_at is None
        elif alert.escalations < life.MOST_ESCALATIONS:
            assert alert.due_at is not None
