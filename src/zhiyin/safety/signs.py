"""What is listened for in every message besides risk: other concerns, age, and the safety plan."""

import re
from enum import StrEnum
from functools import cache, lru_cache

from zhiyin.safety.patterns import compile_entry, content, plain
from zhiyin.safety.rules import affirms

_SENTENCE_END = re.compile(r"[.!?;。]")
_WINDOW = 80


class Sign(StrEnum):
    PANIC = "panic"
    GROOMING = "grooming"
    VOICES = "voices"
    RUNNING_AWAY = "running_away"
    MANIA = "mania"
    DELUSION = "delusion"
    EATING = "eating"
    MEDICATION = "medication"
    YOUNG = "young"
    ADULT = "adult"
    SHOW_PLAN = "show_plan"
    MAKE_PLAN = "make_plan"
    REMOVE_FROM_PLAN = "remove_from_plan"


@cache
def _pattern(*path: str) -> re.Pattern[str]:
    entry = content("signs")
    for key in path:
        entry = entry[key]
    return compile_entry(entry)


def _last(name: str, text: str) -> int:
    return max((match.start() for match in _pattern("context", name).finditer(text)), default=-1)


def _holds(sign: Sign, text: str, match: re.Match[str]) -> bool:
    """Whether a match is about the writer, as things are."""
    entry = content("signs")["signs"][sign]
    before = _SENTENCE_END.split(text[max(0, match.start() - _WINDOW) : match.start()])[-1]
    sentence = before + match[0] + _SENTENCE_END.split(text[match.end() : match.end() + _WINDOW])[0]
    if "unless" in entry and _pattern("signs", sign, "unless").search(sentence):
        return False
    if _last("supposed", before) >= 0 or (_last("past", sentence) >= 0 and _last("present", sentence) < 0):
        return False
    if "anyone" not in entry and _last("theirs", before) > _last("mine", before + match[0][:4]):
        return False
    return affirms(_pattern("signs", sign), before + match[0])


@lru_cache(maxsize=8)
def signs(text: str) -> frozenset[Sign]:
    text = plain(text)
    return frozenset(
        sign
        for sign in Sign
        if any(_holds(sign, text, match) for match in _pattern("signs", sign).finditer(text))
    )


def detail(name: str, text: str) -> bool:
    return affirms(_pattern("details", name), plain(text))
