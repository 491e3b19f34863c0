"""Turns the pattern lists in content/ into regular expressions, and text into the form they read."""

import re
from collections.abc import Mapping
from functools import cache, lru_cache
from typing import Any

from zhiyin.text.files import read_yaml
from zhiyin.text.normalise import normalise
from zhiyin.text.terms import expand

_MARKS = dict.fromkeys("'’‘ʼ`´′", "'") | {"\n": "\n", "\r": "\n", "…": "…", "妳": "你", "牠": "它"}


@cache
def content(name: str) -> Any:
    return read_yaml("zhiyin.memory", f"content/{name}.yaml")


@lru_cache(maxsize=8192)
def _fold(character: str) -> str:
    if character in _MARKS:
        return _MARKS[character]
    plain = normalise(character) or " "
    if len(plain) > 1:
        return character
    return plain.upper()[0] if character.isupper() else plain


def fold(text: str) -> str:
    """Half-width and simplified, a character for a character, so that a match's span fits the original."""
    return "".join(map(_fold, text))


@cache
def _terms() -> dict[str, str]:
    terms = dict(content("terms"))
    for name, entry in content("words").items():
        # Longest first, so that 男朋友 is not read as 男.
        terms[name] = "|".join(sorted(_listed(entry), key=len, reverse=True))
    return terms


def _listed(entry: str | Mapping[str, str]) -> list[str]:
    text = entry if isinstance(entry, str) else " ".join(entry.values())
    return [word.replace("_", " ") for word in text.split()]


@cache
def pattern(source: str) -> re.Pattern[str]:
    return re.compile(expand(source, _terms().__getitem__), re.I)


@cache
def cue(name: str) -> re.Pattern[str]:
    return either(content("cues")[name])


def either(entry: Mapping[str, str]) -> re.Pattern[str]:
    """One expression for an entry's `en` and `zh`. The English matches whole words only."""
    english = [f"(?<![a-z])(?:{entry['en']})(?!(?<=[a-z])[a-z])"] if "en" in entry else []
    return pattern("|".join(english + ([entry["zh"]] if "zh" in entry else [])))


@cache
def _groups(table: str) -> list[tuple[str, re.Pattern[str]]]:
    return [(name, pattern("|".join(_listed(words)))) for name, words in content("words")[table].items()]


def group_of(word: str, *tables: str) -> str:
    """The heading that a word is listed under in words.yaml: "pet.cat" for 猫咪."""
    groups = (group for table in tables for group in _groups(table))
    return next((name for name, words in groups if words.fullmatch(word)), "")


def slot_of(word: str) -> str:
    return group_of(word, "kin", "亲友", "pet", "宠物", "event", "事件", "feeling", "心情")


def relatives(text: str) -> set[str]:
    """The slots of their own people that it mentions: not "her mum"."""
    return {slot_of(match[1] or match[2]) for match in pattern("<own_kin>").finditer(fold(text))}
