"""Matching the patterns in content/ against a message, so that what is found is still the person's text."""

import re
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Any

from zhiyin.text.files import read_yaml
from zhiyin.text.language import HAN, LANGUAGES, Language
from zhiyin.text.normalise import normalise
from zhiyin.text.terms import expand

_PAUSE = re.compile(r"(?<=[\u3400-\u9fff]) (?=[\u3400-\u9fff])")
_NOT_IN_A_WORD = r"(?!(?<=[a-z])[a-z])(?!(?<=[a-z])'[a-z])"
_EDGES = " \t\r\n,.;:!?~-—…，。；：！？、～"
_QUOTES = {'"': '"', "“": "”", "「": "」", "'": "'", "‘": "’"}
_BREAK = r"(?:[,;!?。\n…—]|\.(?!\d)|(?<=[\u3400-\u9fff]) +(?=[\u3400-\u9fff])| - )+"
_WORD = re.compile(r"[a-z']+")


@dataclass(frozen=True)
class Clause:
    start: int
    end: int
    text: str
    # The punctuation after it.
    closing: str

    @property
    def ends_sentence(self) -> bool:
        return any(mark in self.closing for mark in ".!?。\n")


@cache
def table(language: Language) -> Any:
    names = ("acts", "telling", "weighing")
    files = [read_yaml("zhiyin.reframe", f"content/{language}/cues_{name}.yaml") for name in names]
    return {name: patterns for file in files for name, patterns in file.items()}


def _source(name: str, language: Language) -> str:
    def joined(term: str) -> str:
        return "|".join(table(language).get(term, ()))

    return expand(joined(name), joined)


@cache
def pattern(name: str) -> re.Pattern[str]:
    """Both languages at once, since people mix them. An English apostrophe is optional."""
    english, chinese = _source(name, "en").replace("'", "'?"), _source(name, "zh")
    if not (english or chinese):
        raise KeyError(name)
    whole_words = english and f"{_NOT_IN_A_WORD}(?:{english}){_NOT_IN_A_WORD}"
    return re.compile("|".join(f"(?:{each})" for each in (whole_words, chinese) if each))


def names(prefix: str) -> list[str]:
    found = (name for language in LANGUAGES for name in table(language) if name.startswith(prefix))
    return list(dict.fromkeys(found))


@lru_cache(maxsize=8192)
def _folded(character: str) -> str:
    if character in "’‘ʼ`´":
        return "'"
    plain = normalise(character)
    return plain if len(plain) == 1 else character


def fold(text: str) -> str:
    """Lower case, half-width and simplified, with every character still in its place."""
    return "".join(map(_folded, text))


def has(name: str, text: str) -> bool:
    return bool(pattern(name).search(fold(text)))


def opens(name: str, text: str) -> bool:
    return bool(pattern(name).match(fold(text)))


def is_only(name: str, text: str) -> bool:
    """Whether the text is nothing but the pattern, give or take "well" and "I guess"."""
    text = trim(text)
    bare = after("filler", text)
    forms = {text, bare, _before_tail(bare), _before_tail(text)}
    return any(pattern(name).fullmatch(fold(form)) for form in forms)


def after(name: str, text: str) -> str:
    """The text without the pattern at its start, however often it comes there."""
    text = trim(text)
    while (match := pattern(name).match(fold(text))) and match.end():
        text = trim(text[match.end() :])
    return text


def _before_tail(text: str) -> str:
    while (match := pattern("tail").search(fold(text))) and match.start():
        text = trim(text[: match.start()])
    return text


def tidy(text: str) -> str:
    """Their words without the throat-clearing around them."""
    return _before_tail(after("filler", text))


def neat(text: str) -> str:
    """For saying back: a capital I, and a comma where Chinese was typed with a space."""
    return re.sub(r"\bi\b", "I", _PAUSE.sub("，", " ".join(text.split())))


def trim(text: str) -> str:
    text = text.strip(_EDGES)
    if text and (closer := _QUOTES.get(text[0])) and closer not in text[1:-1].replace("'", ""):
        return text[1:].removesuffix(closer).strip(_EDGES)
    return text


@cache
def _clause_break() -> re.Pattern[str]:
    return re.compile(f"{_BREAK}|(?={pattern('new_clause').pattern})")


def clauses(text: str) -> list[Clause]:
    found, start = [], 0
    folded = fold(text) + "\n"
    for match in _clause_break().finditer(folded):
        piece = text[start : match.start()]
        if any(character.isalnum() for character in piece):
            found.append(Clause(start, match.start(), piece.strip(), match[0]))
        start = match.end()
    return found


def span(text: str, run: list[Clause]) -> str:
    return text[run[0].start : run[-1].end].strip() if run else ""


def substance(text: str) -> set[str]:
    """Rough stems of the words that carry meaning, and pairs of characters in Chinese."""
    plain = pattern("empty_word").sub(" ", fold(text))
    pairs = {
        plain[i : i + 2] for i in range(len(plain) - 1) if HAN.match(plain[i]) and HAN.match(plain[i + 1])
    }
    return pairs | {word[:4] for word in _WORD.findall(plain) if len(word) > 2}


def likeness(one: str, other: str) -> float:
    """From 0 to 1: how much of their substance two texts share."""
    ours, theirs = substance(one), substance(other)
    if not (ours and theirs):
        return float(fold(trim(one)) == fold(trim(other)))
    return len(ours & theirs) / len(ours | theirs)
