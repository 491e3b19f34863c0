"""One thing that a person told, and how two such things bear on each other."""

import re
from datetime import date
from enum import StrEnum

from pydantic import BaseModel, ConfigDict, Field

from zhiyin.text.normalise import normalise

# A person has one of these at a time, so a new value replaces the old.
SINGLE = frozenset(
    {"name", "age", "birthday", "city", "hometown", "employer", "job", "school", "major", "relationship"}
    | {"partner", "person.boss", "person.mother", "person.father"}
)
# Ending the first ends the rest: whoever has left a job no longer has that boss.
_GOES_WITH = {"employer": ("person.boss",), "partner": ("relationship",), "school": ("major",)}
_OPPOSITES = ({"like", "dislike"}, {"style.advice", "style.listen"})
_FILLER = re.compile(r"\b(?:the|an?|my)\b|\W|(?<=..)市$")


class Kind(StrEnum):
    fact = "fact"
    emotion = "emotion"
    promise = "promise"
    event = "event"
    preference = "preference"


class Finding(BaseModel):
    model_config = ConfigDict(frozen=True)

    kind: Kind
    # A short statement in their language, with absolute dates.
    text: str
    # Their own sentence, verbatim.
    evidence: str
    importance: int = Field(ge=1, le=5)
    # The same in both languages: "city", "pet.cat", "person.sister", "event.exam".
    slot: str = ""
    value: str = ""
    # It says that the slot, or this value of it, no longer holds.
    ended: bool = False
    due: date | None = None
    # Never brought up unasked.
    sensitive: bool = False


def same(a: Finding, b: Finding) -> bool:
    """Whether they say one thing, so that only one need be kept."""
    if (a.kind, a.ended, a.due) != (b.kind, b.ended, b.due):
        return False
    if a.slot and a.slot == b.slot and (a.value or b.value):
        return key(a.value) == key(b.value)
    return key(a.text) == key(b.text)


def retires(newer: Finding, older: Finding) -> bool:
    """Whether the older one stops being current once the newer is told."""
    if not newer.slot or not older.slot or same(newer, older):
        return False
    if newer.slot != older.slot:
        if {newer.slot, older.slot} in _OPPOSITES:
            return not newer.ended and key(newer.value) == key(older.value)
        return newer.ended and not older.ended and older.slot in _GOES_WITH.get(newer.slot, ())
    if newer.ended:
        return not older.ended and (not newer.value or key(older.value) in ("", key(newer.value)))
    return newer.slot in SINGLE and bool(newer.value)


def key(value: str) -> str:
    """The form in which two values are compared."""
    return _FILLER.sub("", normalise(value))
