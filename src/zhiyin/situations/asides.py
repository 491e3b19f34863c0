"""Remarks that are no part of the story, in any mode: an interruption, small talk, "are you a person?"."""

import re
from dataclasses import dataclass
from enum import StrEnum
from functools import cache
from itertools import takewhile

from zhiyin.text.files import read_yaml
from zhiyin.text.language import units
from zhiyin.text.normalise import normalise
from zhiyin.text.terms import expand

_CLAUSE = re.compile(r"(?:(?!(?<=[\u3400-\u9fff]) (?=[\u3400-\u9fff])| - )[^,.;!?~，。；！？～…—\n])+[?？]?")
_EDGES = " -,.;!~，。；！～…—\n"
_LONGEST_CLAUSE = 400
_CLAUSES_READ = 12
_REASON_UNITS = 12
_TELLING_UNITS = 3
_MARKERS = ("away", "back", "wait", "sorry", "filler")


class Kind(StrEnum):
    AWAY = "away"
    BACK = "back"
    SMALL_TALK = "small_talk"
    IDENTITY = "identity"


@dataclass(frozen=True)
class Aside:
    kind: Kind
    # What else the message says, as typed.
    rest: str = ""


@cache
def _pattern(name: str) -> re.Pattern[str]:
    sources = []
    for language, table in read_yaml("zhiyin.situations", "content/asides.yaml").items():
        joined = {term: "|".join(patterns) for term, patterns in table.items()}
        source = expand(joined[name], joined.__getitem__)
        sources.append(rf"(?<![a-z])(?:{source})(?![a-z])" if language == "en" else source)
    return re.compile("|".join(sources))


def _has(name: str, text: str) -> bool:
    return bool(_pattern(name).search(text))


def _plain(clause: str) -> str:
    return normalise(clause[-_LONGEST_CLAUSE:]).strip(_EDGES)


def identity(text: str) -> Aside | None:
    """They ask whether this is a person, or take it for one, whatever else they say."""
    clauses = list(_CLAUSE.finditer(text))
    read = (
        clauses if len(clauses) <= 2 * _CLAUSES_READ else clauses[:_CLAUSES_READ] + clauses[-_CLAUSES_READ:]
    )
    asking = [each for each in read if _asks_if_human(each[0], text[: each.start()][-40:])]
    if not asking:
        return None
    # Praise or blame for the replies belongs to the question.
    told = [each for each in clauses if each not in asking and not _has("about_us", _plain(each[0]))]
    if sum(units(_unmarked(_plain(each[0]))[1]) for each in told) < _TELLING_UNITS:
        return Aside(Kind.IDENTITY)
    for each in reversed(clauses):
        if each not in told:
            text = text[: each.start()] + text[each.end() :].lstrip(_EDGES.replace(" ", ""))
    return Aside(Kind.IDENTITY, text.strip(_EDGES))


def _asks_if_human(clause: str, before: str) -> bool:
    plain = _plain(clause)
    found = _pattern("are_you_human").search(plain)
    return bool(found and not _has("reporting", f"{normalise(before)} {plain[: found.start()]}"))


def interruption(text: str) -> Aside | None:
    """Life around them has broken in. Anything that might be a trouble is left to be heard as one."""
    clauses = [each for each in _CLAUSE.finditer(text[: _CLAUSES_READ * _LONGEST_CLAUSE]) if _plain(each[0])]
    read = [_unmarked(_plain(each[0])) for each in clauses[:_CLAUSES_READ]]
    opening = list(takewhile(lambda each: not each[1] or _is_household(each[1]), read))
    marks = {mark for found, _ in opening for mark in found}
    happenings = [words for _, words in opening if words]
    excused = bool(marks - {"filler"})
    if len(opening) < len(clauses):
        others = " ".join(words for _, words in read[len(opening) :])
        leaving = any("away" in found or _is_only("calls_away", words) for found, words in read)
        if leaving and units(others) <= _REASON_UNITS and not _has("trouble", others) and "?" not in others:
            return Aside(Kind.AWAY)
        rest = text[clauses[len(opening)].start() :].strip()
        return Aside(Kind.BACK, rest) if happenings and excused else None
    over = any(_has("over", words) for words in happenings)
    if "back" in marks or (excused and over and "away" not in marks):
        return Aside(Kind.BACK)
    if "away" in marks or any(_is_only("calls_away", words) for words in happenings):
        return Aside(Kind.AWAY)
    if "wait" in marks and (happenings or not _is_only("wait_for_it", _plain(text))):
        return Aside(Kind.AWAY)
    if any(_is_only("small_talk", words) for words in happenings):
        return Aside(Kind.SMALL_TALK)
    return Aside(Kind.AWAY) if happenings and excused else None


def only_returns(text: str) -> bool:
    """As in "I'm back", with no word of what took them away."""
    return not any(_unmarked(_plain(each))[1] for each in _CLAUSE.findall(text))


def asks_about_surroundings(reply: str) -> bool:
    """Then the rain and the cat are an answer."""
    return _has("surroundings", normalise(reply))


def _is_only(name: str, words: str) -> bool:
    return bool(_pattern(name).fullmatch(words.rstrip("?")))


def _is_household(words: str) -> bool:
    known = _is_only("calls_away", words) or _is_only("small_talk", words) or _has("household", words)
    return known and units(words) <= _REASON_UNITS and not _has("trouble", words)


def _unmarked(words: str) -> tuple[set[str], str]:
    """The markers at a clause's two ends, such as "hang on" and "sorry", and what lies between them."""
    marks: set[str] = set()
    while words := words.strip(_EDGES):
        ends = (
            (name, match)
            for name in _MARKERS
            for match in _pattern(name).finditer(words)
            if match.start() == 0 or (match.end() >= len(words.rstrip("?")) and name != "back")
        )
        name, match = next(ends, ("", None))
        if not match:
            break
        marks.add(name)
        words = (words[match.end() :] if match.start() == 0 else words[: match.start()]).lstrip("?")
    return marks, words
