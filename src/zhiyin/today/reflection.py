"""The week in a few written sentences: what happened, with no score, and nothing about what was not done."""

from collections.abc import Iterator, Sequence
from datetime import date
from statistics import fmean
from typing import Any

from zhiyin.meditation.machine import Rating
from zhiyin.mood.check_in import GOOD, LOW
from zhiyin.reframe.record import Change
from zhiyin.text import sentences
from zhiyin.text.language import Language
from zhiyin.today.week import Week
from zhiyin.today.wording import wording

_DAYS_NAMED = 3
_FEWEST_FOR_A_PATTERN = 3
_FEWEST_FOR_A_TURN = 4
_LOW_DAYS_FOR_CARE = 4


def write(week: Week, today: date, language: Language) -> list[str]:
    """A paragraph each. None for a week in which nothing happened here."""
    words = wording(language)["week"]
    done = [sentences.join(each) for each in _doings(week, today, words)]
    felt = [words[name] for name in _moods(week.levels)]
    if not (done or felt):
        return []
    hard = sum(level <= LOW for level in week.levels) * 2 > len(week.levels)
    questions = words["questions_hard" if hard else "questions"]
    question = questions[today.isocalendar().week % len(questions)]
    return [*filter(None, [sentences.join(felt)]), *done, question]


def _doings(week: Week, today: date, words: Any) -> Iterator[list[str]]:
    def on(name: str, days: frozenset[date], *more: str | None) -> list[str]:
        return [words[name].format(when=_when(days, today, words)), *(words[each] for each in more if each)]

    if week.talked:
        yield on("talked", week.talked, week.topic and f"topic.{week.topic}")
    if week.sessions:
        yield on("session", week.sessions, "practised" if week.practised else None)
    if week.rethought:
        yield on("rethought", week.rethought, _rethinking(week.changes))
    if week.meditated:
        yield on("meditated", week.meditated, _meditating(week.ratings))


def _when(days: frozenset[date], today: date, words: Any) -> str:
    if len(days) > _DAYS_NAMED:
        return str(words["often"])
    if days == {today}:
        return str(words["today"])
    *earlier, last = (
        words["today"] if each == today else words["days"][each.weekday()] for each in sorted(days)
    )
    listed = words["and"].join([words["comma"].join(earlier), last]) if earlier else last
    return str(words["on_days"].format(days=listed))


def _rethinking(changes: Sequence[Change]) -> str | None:
    if not (rated := set(changes) - {Change.UNRATED}):
        return None
    if rated == {Change.EASED}:
        return "rethought.eased"
    return "rethought.stuck" if rated <= {Change.UNMOVED, Change.WORSE} else "rethought.some"


def _meditating(ratings: Sequence[Rating]) -> str | None:
    if any(each.worse for each in ratings):
        return "meditated.worse"
    if not (reliefs := [each.relief for each in ratings if each.relief is not None]):
        return None
    return (
        "meditated.eased" if min(reliefs) > 0 else "meditated.some" if max(reliefs) > 0 else "meditated.same"
    )


def _moods(levels: Sequence[int]) -> Iterator[str]:
    if len(levels) < _FEWEST_FOR_A_PATTERN:
        return
    low, good = sum(each <= LOW for each in levels), sum(each >= GOOD for each in levels)
    if max(low, good) * 2 > len(levels):
        yield "mood.low" if low > good else "mood.good_but" if low else "mood.good"
    else:
        yield "mood.mixed" if low and good else "mood.middling"
    half = len(levels) // 2
    if len(levels) >= _FEWEST_FOR_A_TURN and abs(turn := fmean(levels[-half:]) - fmean(levels[:half])) >= 1:
        yield "mood.lighter" if turn > 0 else "mood.heavier"
    if low >= _LOW_DAYS_FOR_CARE:
        yield "mood.care"
