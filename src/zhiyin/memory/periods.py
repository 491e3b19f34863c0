"""The stretch of time that a query names: "in July 2022", "3 May", "上个月"."""

import re
from datetime import date, datetime, time, timedelta
from functools import cache

from zhiyin.memory.words import content
from zhiyin.text.normalise import normalise


@cache
def _patterns() -> list[re.Pattern[str]]:
    month = "(?P<month>" + "|".join(content()["months"].split()) + ")"
    day, year = r"(?P<day>\d\d?)(?:st|nd|rd|th)?", r"(?P<year>(?:19|20)\d\d)"
    forms = (
        rf"{year}-(?P<month>\d\d)-(?P<day>\d\d)",
        rf"\b{day} (?:of )?{month}\b(?:,? ?{year})?",
        rf"\b{month} {day}\b(?:,? ?{year})?",
        rf"\b{month},? (?:of )?{year}",
        rf"\b(?:in|during|of|last|early|late) {month}\b",
        rf"(?:{year} ?年 ?)?(?P<month>\d\d?) ?月(?: ?(?P<day>\d\d?) ?[日号])?",
        rf"(?<!\d){year}(?!\d)",
    )
    return [re.compile(form) for form in forms]


def named(query: str, now: datetime) -> tuple[float, float] | None:
    """Its start and end in seconds, by the clock of `now`. With no year, it is the latest such time."""
    text = normalise(query)
    try:
        days = _absolute(text, now.date()) or _relative(text, now.date())
    except ValueError:  # 31 February
        return None
    if days is None:
        return None
    start, end = (datetime.combine(day, time(), now.tzinfo).timestamp() for day in days)
    return start, end


def _absolute(text: str, today: date) -> tuple[date, date] | None:
    match = next(filter(None, (pattern.search(text) for pattern in _patterns())), None)
    if match is None:
        return None
    year, month, day = (match.groupdict().get(part) for part in ("year", "month", "day"))
    if month is None:
        return _span(date(int(match["year"]), 1, 1), "year", 0)
    number = int(month) if month.isdigit() else content()["months"].split().index(month) + 1
    first = date(int(year or today.year), number, int(day or 1))
    if not year and first > today:
        first = first.replace(year=first.year - 1)
    return _span(first, "day" if day else "month", 0)


def _relative(text: str, today: date) -> tuple[date, date] | None:
    for pattern, span in content()["spans"].items():
        if re.search(pattern, text):
            unit, ago = span.split()
            return _span(today, unit, int(ago))
    return None


def _span(day: date, unit: str, ago: int) -> tuple[date, date]:
    if unit == "year":
        return date(day.year - ago, 1, 1), date(day.year - ago + 1, 1, 1)
    if unit == "month":
        count = day.year * 12 + day.month - 1 - ago
        return date(count // 12, count % 12 + 1, 1), date((count + 1) // 12, (count + 1) % 12 + 1, 1)
    length = timedelta(7 if unit == "week" else 1)
    start = day - timedelta(day.weekday() if unit == "week" else 0) - ago * length
    return start, start + length
