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
_GOES_WITH = {"employer": ("job", "person.boss"), "partner": ("relationship",), "school": ("major",)}
_ALONE = ("single", "divorced")
_NAMED = ("pet.", "person.", "partner")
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

    @property
    def in_their_words(self) -> bool:
        """Whether the statement is their whole sentence, with at most a date after it."""
        return bool(self.evidence) and self.text.startswith(self.evidence)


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
        return not older.ended and _bears_on(newer, older)
    new, old = key(newer.value), key(older.value)
    if newer.ended:
        # "The exam is off" ends "maths exam".
        loosely = newer.kind is Kind.event and (new in old or old in new)
        return not older.ended and (not new or not old or new == old or loosely)
    if older.ended:
        # A death stays true whoever is mentioned later.
        return newer.kind is Kind.emotion or (newer.slot in SINGLE and not newer.slot.startswith("person."))
    return bool(new) and (newer.slot in SINGLE or (not old and newer.slot.startswith(_NAMED)))


def one_of_several(finding: Finding) -> bool:
    """Whether it ends one of what a person may have several of, without saying which: "my cat died"."""
    several = finding.slot.startswith(_NAMED) and finding.slot not in SINGLE
    return finding.ended and several and not finding.value


def _bears_on(newer: Finding, older: Finding) -> bool:
    if {newer.slot, older.slot} in _OPPOSITES:
        return not newer.ended and key(newer.value) == key(older.value)
    if newer.slot == "loss":
        return older.slot.startswith(_NAMED) and key(newer.value) == key(older.value)
    if older.slot == "relationship" and older.value in _ALONE:
        return newer.slot == "partner" and not newer.ended and older.value == "single"
    if newer.slot == "relationship":
        return older.slot == "partner" and newer.value in _ALONE
    return newer.ended and older.slot in _GOES_WITH.get(newer.slot, ())


def key(value: str) -> str:
    """The form in which two values are compared."""
    return _FILLER.sub("", normalise(value))
