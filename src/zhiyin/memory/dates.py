"""Days as people name them, resolved against the moment they said it."""

import re
from calendar import monthrange
from collections.abc import Callable
from dataclasses import dataclass
from datetime import date, datetime, timedelta

from zhiyin.memory.lexicon import content, fold, group_of, pattern
from zhiyin.text.language import Language

# Until this hour people have not slept yet, so "tomorrow" is the day that is about to dawn.
_DAWN = 4
_DIGITS = {digit: value for value, digit in enumerate("零一二三四五六七八九")} | {"两": 2}
_Span = tuple[date, date]


@dataclass(frozen=True)
class When:
    """One day, or the first and last of "next week"; and where the text says it."""

    first: date
    last: date
    start: int
    end: int


@dataclass(frozen=True)
class _Now:
    today: date
    # The day on which they last woke.
    waking: date
    past: bool


def resolve(text: str, said_at: datetime, *, past: bool = False) -> When | None:
    """The first date in the text. With `past`, a bare "Friday" or "3号" is the last one, not the next."""
    found = mention(fold(text))
    if not found:
        return None
    form, match = found
    now = _Now(said_at.date(), (said_at - timedelta(hours=_DAWN)).date(), past)
    parts = {name: value for name, value in match.groupdict().items() if value}
    try:
        return When(*_FORMS[form](parts, now), *match.span())
    except (ValueError, OverflowError):
        return None


def mention(plain: str) -> tuple[str, re.Match[str]] | None:
    matches = [
        (form, match)
        for form, sources in content("dates")["forms"].items()
        for source in sources
        if (match := pattern(source).search(plain))
    ]
    return min(matches, key=lambda found: (found[1].start(), -found[1].end()), default=None)


def spell(when: When, language: Language) -> str:
    """The date as it ends an English sentence or begins a Chinese one."""
    days = (when.last - when.first).days
    form = "day" if not days else "weekend" if days == 1 else "week" if days < 7 else "month"
    return written(when.first, form, language)


def written(day: date, form: str, language: Language) -> str:
    words = content("dates")[language]
    month, weekday = words["months"].split()[day.month - 1], words["weekdays"].split()[day.weekday()]
    return str(words[form].format(year=day.year, month=month, day=day.day, weekday=weekday))


def ago(day: date, today: date, language: Language) -> str:
    """An earlier day as one would say it: "yesterday", "on Friday", "on 3 March"."""
    days = (today - day).days
    near = {0: "today", 1: "yesterday"} | dict.fromkeys(range(2, 7), "lately")
    return written(day, near.get(days, "this_year" if day.year == today.year else "other_year"), language)


def number(word: str) -> int:
    if word.isdecimal():
        return int(word)
    if all(character in _DIGITS or character == "十" for character in word):
        tens, ten, ones = word.rpartition("十")
        if len(tens) > 1 or len(ones) > 1:
            raise ValueError("a range, not a number")
        return (_DIGITS.get(tens, 1) * 10 if ten else 0) + _DIGITS.get(ones, 0)
    return int(group_of(word, "count"))


def _day(day: date) -> _Span:
    return day, day


def _shift(parts: dict[str, str]) -> int:
    return int(group_of(parts.get("shift", ""), "shift", "偏移") or 0)


def _week(now: _Now, shift: int) -> date:
    base = now.waking if shift else now.today
    return base + timedelta(days=7 * shift - base.weekday())


def _month(day: date, shift: int) -> _Span:
    year, month = divmod(day.year * 12 + day.month - 1 + shift, 12)
    return date(year, month + 1, 1), date(year, month + 1, monthrange(year, month + 1)[1])


def _named(parts: dict[str, str], now: _Now) -> _Span:
    days = int(group_of(parts["name"], "named_day", "某天"))
    return _day((now.waking if days > 0 else now.today) + timedelta(days=days))


def _weekday(parts: dict[str, str], now: _Now) -> _Span:
    weekday, shift = int(group_of(parts["weekday"], "weekday", "周几")), _shift(parts)
    english_last = shift < 0 and parts["shift"].isascii() and "week" not in parts
    if shift and not english_last:
        return _day(_week(now, shift) + timedelta(days=weekday))
    if weekday == now.today.weekday() and "shift" in parts and not shift:
        return _day(now.today)
    if now.past or english_last:
        return _day(now.today - timedelta(days=(now.today.weekday() - weekday) % 7 or 7))
    return _day(now.waking + timedelta(days=(weekday - now.waking.weekday()) % 7 or 7))


def _offset(parts: dict[str, str], now: _Now) -> _Span:
    count = number(parts["count"]) * (-1 if "ago" in parts else 1)
    unit = group_of(parts["unit"], "unit")
    if unit != "month":
        return _day(now.today + timedelta(days=count * int(unit)))
    last = _month(now.today, count)[1]
    return _day(last.replace(day=min(now.today.day, last.day)))


def _calendar(parts: dict[str, str], now: _Now) -> _Span:
    day = number(parts["day"])
    month = int(group_of(parts["month"], "month") or number(parts["month"]))
    if "year" in parts or "shift" in parts:
        return _day(date(int(parts.get("year", now.today.year + _shift(parts))), month, day))
    this_year = date(now.today.year, month, day)
    if now.past:
        return _day(this_year if this_year <= now.today else this_year.replace(year=this_year.year - 1))
    return _day(this_year if this_year >= now.waking else this_year.replace(year=this_year.year + 1))


def _day_of_month(parts: dict[str, str], now: _Now) -> _Span:
    day = number(parts["day"])
    if "shift" in parts:
        return _day(_month(now.today, _shift(parts))[0].replace(day=day))
    for months in range(3):
        last = _month(now.today, -months if now.past else months)[1]
        if day <= last.day:
            found = last.replace(day=day)
            if found <= now.today if now.past else found >= now.today:
                return _day(found)
    raise ValueError("no month has that day")


def _month_end(parts: dict[str, str], now: _Now) -> _Span:
    if "month" not in parts:
        return _day(_month(now.today, _shift(parts))[1])
    return _day(_named_month(parts, now)[1])


def _named_month(parts: dict[str, str], now: _Now) -> _Span:
    month = int(group_of(parts["month"], "month") or number(parts["month"]))
    if not 1 <= month <= 12:
        raise ValueError("no such month")
    ahead = month - now.today.month
    if "shift" in parts:
        return _month(now.today, ahead + 12 * _shift(parts))
    return _month(now.today, -(-ahead % 12) if now.past else ahead % 12)


def _whole_week(parts: dict[str, str], now: _Now) -> _Span:
    monday = _week(now, _shift(parts))
    return monday, monday + timedelta(days=6)


def _weekend(parts: dict[str, str], now: _Now) -> _Span:
    shift = _shift(parts) or (-1 if now.past and now.today.weekday() < 5 else 0)
    monday = _week(now, shift)
    return monday + timedelta(days=5), monday + timedelta(days=6)


_FORMS: dict[str, Callable[[dict[str, str], _Now], _Span]] = {
    "named": _named,
    "weekday": _weekday,
    "offset": _offset,
    "calendar": _calendar,
    "day_of_month": _day_of_month,
    "month_end": _month_end,
    "named_month": _named_month,
    "week": _whole_week,
    "weekend": _weekend,
    "month": lambda parts, now: _month(now.today, _shift(parts)),
}
