"""The thought record, which holds the person's own words."""

from enum import StrEnum
from typing import Annotated, Any, Self

from pydantic import BaseModel, Field

from zhiyin.emotion.distortions import Distortion

LONGEST = 600
MOST_ITEMS = 12

Rating = Annotated[int, Field(ge=0, le=100)]


class Part(StrEnum):
    """Something that can be asked for. Its value is the record's field."""

    SITUATION = "situation"
    THOUGHT = "thought"
    FEELING = "feeling"
    INTENSITY = "intensity"
    BELIEF = "belief"
    DISTORTIONS = "distortions"
    FOR = "evidence_for"
    AGAINST = "evidence_against"
    EXCEPTIONS = "exceptions"
    ALTERNATIVES = "alternatives"
    FRIEND = "friend"
    BALANCED = "balanced"
    ACCEPTED = "accepted"
    BELIEF_AFTER = "belief_after"
    INTENSITY_AFTER = "intensity_after"
    EXPERIMENT = "experiment"


TOLD = (Part.SITUATION, Part.THOUGHT, Part.FEELING)
OTHER_SIDE = (Part.AGAINST, Part.EXCEPTIONS, Part.ALTERNATIVES, Part.FRIEND)
EVIDENCE = (Part.FOR, *OTHER_SIDE)
BEFORE = {Part.BELIEF_AFTER: Part.BELIEF, Part.INTENSITY_AFTER: Part.INTENSITY}
RATINGS = (Part.INTENSITY, Part.BELIEF, *BEFORE)
REQUIRED = (Part.SITUATION, Part.THOUGHT, Part.FOR, Part.AGAINST, Part.BALANCED, Part.ACCEPTED)


class Change(StrEnum):
    UNRATED = "unrated"
    EASED = "eased"
    MIXED = "mixed"
    SLIGHT = "slight"
    UNMOVED = "unmoved"
    WORSE = "worse"


class Record(BaseModel, frozen=True):
    situation: str = ""
    thought: str = ""
    feeling: str = ""
    intensity: Rating | None = None
    belief: Rating | None = None
    # Guesses still to be put to them, likeliest first. Only one that they accept becomes a distortion.
    guesses: tuple[Distortion, ...] = ()
    distortions: tuple[Distortion, ...] = ()
    rejected: tuple[Distortion, ...] = ()
    evidence_for: tuple[str, ...] = ()
    evidence_against: tuple[str, ...] = ()
    exceptions: tuple[str, ...] = ()
    alternatives: tuple[str, ...] = ()
    friend: tuple[str, ...] = ()
    balanced: str = ""
    accepted: bool = False
    belief_after: Rating | None = None
    intensity_after: Rating | None = None
    experiment: str = ""
    skipped: tuple[Part, ...] = ()

    def get(self, part: Part) -> Any:
        return getattr(self, part)

    def has(self, part: Part) -> bool:
        return self.get(part) is not None if part in RATINGS else bool(self.get(part))

    def but(self, **changes: Any) -> Self:
        return self.model_copy(update=changes)

    def put(self, part: Part, value: Any) -> Self:
        """With the part replaced. A new balanced thought has yet to be accepted, and rated against."""
        record = self.but(**{part.value: value}, skipped=tuple(each for each in self.skipped if each != part))
        if part is Part.BALANCED and value != self.balanced:
            return record.but(accepted=False, belief_after=None, intensity_after=None)
        return record

    def add(self, part: Part, value: Any) -> Self:
        """With one more item of evidence, or else with the part replaced."""
        value = value[:LONGEST] if isinstance(value, str) else value
        if part in EVIDENCE:
            value = tuple(dict.fromkeys((*self.get(part), value)))[-MOST_ITEMS:]
        return self.put(part, value)

    def undo(self, part: Part) -> Self:
        """Without the latest answer to the part."""
        if part in self.skipped:
            return self.put(part, self.get(part))
        if part is Part.DISTORTIONS:
            guesses = (*self.distortions, *self.rejected, *self.guesses)
            return self.but(guesses=guesses, distortions=(), rejected=())
        return self.put(part, self.get(part)[:-1] if part in EVIDENCE else Record().get(part))

    def skip(self, *parts: Part) -> Self:
        empty = [part for part in parts if part not in REQUIRED and not self.has(part)]
        return self.but(skipped=tuple(dict.fromkeys((*self.skipped, *empty))))

    def rethought(self, thought: str) -> Self:
        """With a different thought. What judged the old one goes; the evidence stays, to be looked over."""
        record = self.but(thought=thought[:LONGEST], guesses=(), distortions=(), rejected=(), accepted=False)
        for part in (Part.BELIEF, *BEFORE):
            record = record.put(part, None)
        return record.put(Part.DISTORTIONS, ())

    @property
    def other_side(self) -> tuple[str, ...]:
        return tuple(item for part in OTHER_SIDE for item in self.get(part))

    @property
    def several_feelings(self) -> bool:
        return any(mark in self.feeling for mark in (",", "，", "、", " and ", "又", "和"))

    @property
    def both_sides(self) -> bool:
        return bool(self.evidence_for and self.other_side)

    @property
    def words(self) -> tuple[str, ...]:
        """Everything in it that they wrote."""
        told = (self.situation, self.thought, self.feeling, self.balanced, self.experiment)
        return tuple(filter(None, (*told, *self.evidence_for, *self.other_side)))

    @property
    def change(self) -> Change:
        pairs = [(self.get(before), self.get(after)) for after, before in BEFORE.items()]
        drops = [before - after for before, after in pairs if before is not None and after is not None]
        if not drops:
            return Change.UNRATED
        if max(drops) >= 10:
            return Change.EASED if min(drops) > 0 else Change.MIXED
        if min(drops) < 0:
            return Change.WORSE
        return Change.SLIGHT if max(drops) else Change.UNMOVED
