"""Homework as a calendar file. Calendars are shared and shown on lock screens, so it tells nothing."""

from collections.abc import Iterable, Mapping
from datetime import UTC, datetime, time, timedelta, tzinfo
from typing import Any

from icalendar import Alarm, Calendar, Event

_EVENING = time(19)
_LENGTH = timedelta(minutes=15)


def calendar(homework: Iterable[Mapping[str, Any]], title: str, zone: tzinfo, now: datetime) -> bytes:
    """Each piece is on the evening of the day it is due, or on the next evening if that has gone."""
    made = Calendar()
    made.add("prodid", "-//Reminders//EN")
    made.add("version", "2.0")
    for task in homework:
        day = max(datetime.fromtimestamp(task["due"], zone), now.astimezone(zone)).date()
        start = datetime.combine(day, _EVENING, zone)
        start += timedelta(days=start <= now)
        event, alarm = Event(), Alarm()
        fields = {"uid": task["id"], "dtstamp": now.astimezone(UTC), "summary": title, "class": "PRIVATE"}
        for name, value in (fields | {"dtstart": start, "dtend": start + _LENGTH}).items():
            event.add(name, value)
        for name, value in {"action": "DISPLAY", "description": title, "trigger": timedelta()}.items():
            alarm.add(name, value)
        event.add_component(alarm)
        made.add_component(event)
    made.add_missing_timezones(now.date() - timedelta(days=366), now.date() + timedelta(days=366))
    return bytes(made.to_ical())
