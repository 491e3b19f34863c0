"""The case formulation: what is known of the person, with the words that it rests on."""

from collections.abc import Callable
from enum import StrEnum

from pydantic import BaseModel, Field

from zhiyin.counsel.terms import Area
from zhiyin.situations.lines import digest
from zhiyin.text.normalise import normalise

# The order to explore in, and each area's share of a complete picture.
_WEIGHTS = {
    Area.PROBLEMS: 4,
    Area.HISTORY: 2,
    Area.TRIGGERS: 2,
    Area.THOUGHTS: 2,
    Area.FUNCTIONING: 2,
    Area.COPING: 2,
    Area.CARE: 2,
    Area.RELATIONSHIPS: 2,
    Area.STRENGTHS: 1,
    Area.BACKGROUND: 1,
}
MOST_ENTRIES = 8
MOST_QUOTES = 3
LONGEST = 240


class Source(BaseModel, frozen=True):
    conversation_id: str = ""
    turn: int = 0
    at: float = 0


class Quote(BaseModel, frozen=True):
    words: str = Field(repr=False)
    source: Source = Source()


class Status(StrEnum):
    TOLD = "told"
    UNCHECKED = "unchecked"
    CONFIRMED = "confirmed"
    REJECTED = "rejected"
    CORRECTED = "corrected"


class Entry(BaseModel, frozen=True):
    id: str
    area: Area
    # Their own words, or a hypothesis as a plain statement.
    text: str = Field(repr=False)
    # A situation, or the name of a written hypothesis.
    subject: str = ""
    # As in `Note.about`.
    about: tuple[str, ...] = ()
    evidence: tuple[Quote, ...] = ()
    status: Status = Status.TOLD
    # For a hypothesis: a tentative wording, ending in a question, to put to them.
    check: str = Field(default="", repr=False)


class Formulation(BaseModel, frozen=True):
    entries: tuple[Entry, ...] = ()
    # About a barred subject. They return to `entries` if the boundary is lifted.
    withheld: tuple[Entry, ...] = ()
    # Asked about, and answered or skipped.
    covered: tuple[Area, ...] = ()
    # Ids of hypotheses that they rejected or removed, which are never raised again.
    dismissed: tuple[str, ...] = ()

    def under(self, area: Area) -> tuple[Entry, ...]:
        """Oldest first, without the rejected."""
        return tuple(e for e in self.entries if e.area is area and e.status is not Status.REJECTED)

    def known(self, area: Area) -> bool:
        return area in self.covered or bool(self.under(area)) or any(e.area is area for e in self.withheld)

    def gaps(self) -> tuple[Area, ...]:
        """The most needed first."""
        return tuple(area for area in _WEIGHTS if not self.known(area))

    @property
    def completeness(self) -> float:
        return sum(weight for area, weight in _WEIGHTS.items() if self.known(area)) / sum(_WEIGHTS.values())

    def unchecked(self) -> Entry | None:
        """The next hypothesis to put to them: the one with most behind it."""
        waiting = (entry for entry in self.entries if entry.status is Status.UNCHECKED)
        return max(waiting, key=lambda entry: len(entry.evidence), default=None)

    def situations(self) -> tuple[str, ...]:
        """Those told of, oldest first."""
        return tuple(entry.subject for entry in self.under(Area.PROBLEMS) if entry.subject)

    def covering(self, area: Area) -> "Formulation":
        return self if area in self.covered else self.model_copy(update={"covered": (*self.covered, area)})

    def adding(self, new: Entry) -> "Formulation":
        """A repeat only gains evidence. A full area keeps its first entries and its latest."""
        if new.id in self.dismissed:
            return self
        if old := next((entry for entry in self.entries if _same(entry, new)), None):
            return self.changing(lambda entry: _supported(entry, new) if entry is old else entry)
        peers = [entry for entry in self.entries if entry.area is new.area]
        dropped = None
        if len(peers) >= MOST_ENTRIES:
            spare = [e for e in peers[2:] if e.status not in (Status.CONFIRMED, Status.CORRECTED)]
            if not spare:
                return self
            dropped = min(spare, key=lambda e: (e.status is not Status.REJECTED, len(e.evidence)))
        kept = (entry for entry in self.entries if entry is not dropped)
        return self.model_copy(update={"entries": (*kept, new)})

    def changing(self, change: Callable[[Entry], Entry | None]) -> "Formulation":
        """Every entry changed, or dropped where the change gives None."""
        entries, withheld = (tuple(filter(None, map(change, each))) for each in (self.entries, self.withheld))
        return self.model_copy(update={"entries": entries, "withheld": withheld})

    def withholding(self, barred: Callable[[Entry], bool]) -> "Formulation":
        everything = (*self.entries, *self.withheld)
        hidden = {entry.id: entry for entry in everything if barred(entry)}
        shown = self.model_copy(update={"entries": (), "withheld": tuple(hidden.values())})
        for entry in everything:
            if entry.id not in hidden and entry.status is Status.REJECTED:
                shown = shown.model_copy(update={"entries": (*shown.entries, entry)})
            elif entry.id not in hidden:
                shown = shown.adding(entry)
        return shown


def entry_id(area: Area, key: str) -> str:
    return digest(f"{area} {_bare(key)}")


def _bare(text: str) -> str:
    return "".join(filter(str.isalnum, normalise(text)))


def _same(old: Entry, new: Entry) -> bool:
    if old.id == new.id:
        return True
    if old.area is not new.area or old.area is Area.HYPOTHESES:
        return False
    if old.subject and new.subject:
        return old.subject == new.subject or old.text == new.text
    shorter, longer = sorted((_bare(old.text), _bare(new.text)), key=len)
    return shorter in longer and 2 * len(shorter) >= len(longer)


def _supported(old: Entry, new: Entry) -> Entry:
    had = {_bare(quote.words) for quote in old.evidence}
    quotes = (*old.evidence, *(quote for quote in new.evidence if _bare(quote.words) not in had))
    evidence = (*quotes[:1], *quotes[1:][1 - MOST_QUOTES :])
    about = tuple(dict.fromkeys((*old.about, *new.about)))
    return old.model_copy(
        update={"evidence": evidence, "subject": old.subject or new.subject, "about": about}
    )
