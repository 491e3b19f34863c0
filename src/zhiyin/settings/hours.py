"""Staffed hours, as an operator writes them: "Mon-Fri 09:00-17:00; Sat 22:00-06:00; closed 2027-01-01"."""

import re
import unicodedata
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta, tzinfo
from functools import cache

DAY_MINUTES = 24 * 60
_DAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
_SPAN = re.compile(r"([a-z, -]+?) (\d\d?):([0-5]\d)-(\d\d?):([0-5]\d)")
_CLOSED = re.compile(r"closed (\d{4}-\d\d-\d\d)(?: to (\d{4}-\d\d-\d\d))?")
_FORM = 'write it like "Mon-Fri 09:00-17:00", "always" or "closed 2027-02-05 to 2027-02-20"'
_HORIZON_DAYS = 400


@dataclass(frozen=True)
class Span:
    """Minutes from the midnight that begins each of `days` (Monday is 0). An overnight end is past 1440."""

    days: tuple[int, ...]
    start: int
    end: int


ALWAYS = Span(tuple(range(7)), 0, DAY_MINUTES)


@dataclass(frozen=True)
class Hours:
    """Read from the clock on the wall, so a shift keeps its hours when the clocks change."""

    spans: tuple[Span, ...]
    # First and last days on which no span begins.
    closed: tuple[tuple[date, date], ...] = ()

    def staffed(self, at: float, zone: tzinfo) -> bool:
        local = datetime.fromtimestamp(at, zone)
        minute = local.hour * 60 + local.minute
        return any(
            span.start <= minute + back * DAY_MINUTES < span.end
            for back in (0, 1)
            for span in self._beginning(local.date() - timedelta(back))
        )

    def next_start(self, after: float, zone: tzinfo) -> float | None:
        today = datetime.fromtimestamp(after, zone).date()
        for day in (today + timedelta(ahead) for ahead in range(_HORIZON_DAYS)):
            midnight = datetime.combine(day, time(), zone)
            starts = ((midnight + timedelta(minutes=span.start)).timestamp() for span in self._beginning(day))
            if later := [start for start in starts if start > after]:
                return min(later)
        return None

    def _beginning(self, day: date) -> list[Span]:
        if any(first <= day <= last for first, last in self.closed):
            return []
        return [span for span in self.spans if day.weekday() in span.days]


@cache
def parse(text: str) -> Hours:
    plain = re.sub(r"\s*[-–—~]\s*", "-", unicodedata.normalize("NFKC", text).lower())
    spans, closed = [], []
    for part in filter(None, (" ".join(each.split()) for each in re.split(r"[;\n]", plain))):
        if part == "always":
            spans.append(ALWAYS)
        elif found := _CLOSED.fullmatch(part):
            closed.append(_dates(found[1], found[2] or found[1]))
        elif found := _SPAN.fullmatch(part):
            spans.append(_span(found))
        else:
            raise ValueError(f"cannot read {part!r}; {_FORM}")
    if not spans:
        raise ValueError(f"names no staffed time; {_FORM}")
    return Hours(tuple(spans), tuple(closed))


def _span(found: re.Match[str]) -> Span:
    start, end = (int(found[hour]) * 60 + int(found[hour + 1]) for hour in (2, 4))
    if start >= DAY_MINUTES or end > DAY_MINUTES:
        raise ValueError(f"{found[0]!r} has a time that is not on the clock")
    if start == end:
        raise ValueError(f"{found[0]!r} ends as it begins; a whole day is 00:00-24:00")
    days: list[int] = []
    for each in found[1].replace("daily", "mon-sun").split(","):
        first, dash, last = each.strip().partition("-")
        begins = _day(first)
        length = (_day(last) - begins) % 7 if dash else 0
        days += [(begins + step) % 7 for step in range(length + 1)]
    return Span(tuple(dict.fromkeys(days)), start, end if end > start else end + DAY_MINUTES)


def _day(name: str) -> int:
    for number, day in enumerate(_DAYS):
        if len(name) >= 3 and day.startswith(name):
            return number
    raise ValueError(f"{name!r} is not a day of the week; {_FORM}")


def _dates(first: str, last: str) -> tuple[date, date]:
    try:
        dates = date.fromisoformat(first), date.fromisoformat(last)
    except ValueError:
        raise ValueError(f"there is no such date as in 'closed {first} to {last}'") from None
    if dates[0] > dates[1]:
        raise ValueError(f"'closed {first} to {last}' ends before it begins")
    return dates
