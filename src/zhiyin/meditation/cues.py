"""What a request says outright: cautions, reasons to stop, feelings, sensations and wishes."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any

from zhiyin.meditation.contracts import Caution, Mood, Preference, Target
from zhiyin.safety.patterns import compile_entry, plain
from zhiyin.text.files import read_yaml
from zhiyin.text.language import Language

_SENTENCE_END = re.compile(r"[.!?;。]")
_WINDOW = 80


@cache
def _table() -> Any:
    return read_yaml("zhiyin.meditation", "content/cues.yaml")


@cache
def _before(name: str) -> re.Pattern[str]:
    return compile_entry(_table()["before"][name], suffix=r" ?$")


@dataclass(frozen=True)
class _Cue:
    entry: Mapping[str, Any]
    pattern: re.Pattern[str]
    unless: re.Pattern[str] | None

    def holds(self, text: str) -> bool:
        """Whether it is said of the writer, and not denied."""
        for match in self.pattern.finditer(text):
            before = _SENTENCE_END.split(text[max(0, match.start() - _WINDOW) : match.start()])[-1]
            after = _SENTENCE_END.split(text[match.end() : match.end() + _WINDOW])[0]
            cancelled = self.unless and self.unless.search(before + match[0] + after)
            theirs = "anyone" not in self.entry and _before("theirs").search(before)
            if not (cancelled or theirs or _before("denied").search(before)):
                return True
        return False

    def excuses(self, text: str) -> bool:
        return bool(self.unless and self.unless.search(text))


@cache
def _cues(group: str) -> list[_Cue]:
    entries = _table()[group]
    if isinstance(entries, dict):
        entries = [{"name": name, **entry} for name, entry in entries.items()]
    return [
        _Cue(entry, compile_entry(entry), compile_entry(entry["unless"]) if "unless" in entry else None)
        for entry in entries
    ]


def _found(group: str, text: str) -> list[Mapping[str, Any]]:
    text = plain(text)
    return [cue.entry for cue in _cues(group) if cue.holds(text)]


def cautions(text: str, *, lasting: bool = False) -> set[Caution]:
    """With `lasting`, only those that will still be true another day."""
    return {Caution(each["caution"]) for each in _found("cautions", text) if "lasting" in each or not lasting}


def ruled_out(text: str) -> set[str]:
    """The cautions and stops that it speaks of only to deny them, or as past, or as someone else's."""
    text = plain(text)
    named = [
        (cue.entry.get("caution") or cue.entry["name"], cue) for cue in _cues("cautions") + _cues("stops")
    ]
    spoken_of = {name for name, cue in named if cue.pattern.search(text) or cue.excuses(text)}
    return spoken_of - {name for name, cue in named if cue.holds(text)}


def searches() -> list[str]:
    return list(_table()["searches"])


def stops(text: str) -> list[str]:
    """Any of `medical`, `mania` and `psychosis`."""
    return [each["name"] for each in _found("stops", text)]


def targets(text: str) -> list[Target]:
    return [Target(each["name"]) for each in _found("targets", text)]


def moods(text: str) -> list[Mood]:
    return [Mood(each["name"]) for each in _found("moods", text)]


def sensations(text: str, language: Language) -> list[str]:
    return [each["say"][language] for each in _found("sensations", text)]


def preference(text: str) -> Preference:
    return next((Preference(each["name"]) for each in _found("preferences", text)), Preference.NONE)


def says(name: str, text: str) -> bool:
    """`name` is one of the table's `others`."""
    return any(each["name"] == name for each in _found("others", text))


def about_life(text: str) -> bool:
    """Whether living or dying comes up at all, denied or not."""
    return any(
        cue.pattern.search(plain(text)) for cue in _cues("others") if cue.entry["name"] == "about_life"
    )
