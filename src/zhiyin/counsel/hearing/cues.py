"""One language's patterns, each compiled when it is first needed."""

import re
from collections.abc import Iterator
from functools import cache
from typing import Any

from zhiyin.text.files import read_yaml
from zhiyin.text.language import HAN, Language
from zhiyin.text.normalise import normalise
from zhiyin.text.terms import expand

_FILES = ("form", "acts", "pushback", "telling", "echo")
_LOOK_BACK = 30


@cache
def content(name: str) -> Any:
    return read_yaml("zhiyin.counsel", f"content/hearing/{name}.yaml")


def whole_words(source: str) -> str:
    return rf"(?!(?<=[a-z])[a-z])(?:{source})(?!(?<=[a-z])[a-z])"


class Cues:
    def __init__(self, language: Language) -> None:
        self.language = language
        self.table = {name: entry for file in _FILES for name, entry in content(f"{language}/{file}").items()}
        self._compiled: dict[str, re.Pattern[str]] = {}
        slang = sorted(self.table["spelling"], key=len, reverse=True)
        self._slang = re.compile(rf"(?<![a-z0-9])(?:{'|'.join(slang)})(?![a-z0-9])")

    def plain(self, text: str) -> str:
        """The form that the patterns are written against."""
        return self._slang.sub(lambda word: self.table["spelling"][word[0]], normalise(text))

    def source(self, name: str) -> str:
        return expand(self._joined(name), self._joined)

    def pattern(self, name: str) -> re.Pattern[str]:
        if name not in self._compiled:
            self._compiled[name] = self._compile(self.source(name))
        return self._compiled[name]

    def has(self, name: str, text: str) -> bool:
        return bool(self.pattern(name).search(text))

    def affirms(self, name: str, text: str) -> bool:
        """The cue is there, and is neither denied nor only wished for."""
        denial = self.pattern("denial")
        starts = (match.start() for match in self.pattern(name).finditer(text))
        return any(not denial.search(text[max(start - _LOOK_BACK, 0) : start]) for start in starts)

    def captures(self, name: str, text: str) -> Iterator[re.Match[str]]:
        """For a list whose patterns have named groups."""
        for at, source in enumerate(self.table[name]):
            key = f"{name} {at}"
            if key not in self._compiled:
                self._compiled[key] = self._compile(expand(source, self._joined))
            yield from self._compiled[key].finditer(text)

    def kinds(self, family: str) -> list[str]:
        """The endings of the names that begin "family.", in the files' order."""
        return [name.partition(".")[2] for name in self.table if name.startswith(f"{family}.")]

    def _joined(self, name: str) -> str:
        entry = self.table[name]
        # A long pattern is written over several lines.
        return (entry if isinstance(entry, str) else "|".join(entry)).replace("\n", "")

    def _compile(self, source: str) -> re.Pattern[str]:
        return re.compile(whole_words(source) if self.language == "en" else source, re.M)


@cache
def cues(language: Language) -> Cues:
    return Cues(language)


def cues_for(text: str, language: Language = "zh") -> Cues:
    """An "ok" in a Chinese conversation is read as English."""
    return cues(language if HAN.search(text) else "en")
