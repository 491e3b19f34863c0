"""A meditation's stored state, and the pure moves between its statuses.

A move that no longer applies, because playback or a cancellation overtook it, changes nothing.
"""

from enum import StrEnum
from typing import Any, Literal, Self

from pydantic import BaseModel, Field

from zhiyin.meditation import conceptualiser, script, timing
from zhiyin.meditation.conceptualiser import Leanings
from zhiyin.meditation.contracts import (
    NEEDS_HELP,
    Assessment,
    Caution,
    Concept,
    Part,
    Plan,
    Request,
    Segment,
    Target,
)
from zhiyin.meditation.gate import Referral
from zhiyin.meditation.script import Stretch
from zhiyin.safety.risk import Risk
from zhiyin.safety.rules import Screening

MOST_REVISIONS = 2
TRIES = 2


class Status(StrEnum):
    PENDING = "pending"
    ASSESSING = "assessing"
    CONCEPTUALISING = "conceptualising"
    PLANNING = "planning"
    CHECKING = "checking"
    GENERATING = "generating"
    COMPLETED = "completed"
    FAILED = "failed"
    REFERRED = "referred"
    CANCELLED = "cancelled"

    @property
    def finished(self) -> bool:
        return self in (Status.COMPLETED, Status.FAILED, Status.REFERRED, Status.CANCELLED)


class Rating(BaseModel, frozen=True):
    # Tension.
    before: int | None = Field(default=None, ge=1, le=10)
    after: int | None = Field(default=None, ge=1, le=10)
    relevance: int | None = Field(default=None, ge=1, le=5)
    professionalism: int | None = Field(default=None, ge=1, le=5)
    felt_worse: bool = False

    @property
    def relief(self) -> int | None:
        return self.before - self.after if self.before and self.after else None

    @property
    def worse(self) -> bool:
        return self.felt_worse or (self.relief or 0) <= -2


class Meditation(BaseModel, frozen=True):
    id: str
    created_at: float
    request: Request
    status: Status = Status.PENDING
    # The conversation that offered it.
    came_from: str | None = None
    screening: Screening = Screening(Risk.NONE)
    risk: Risk = Risk.NONE
    referral: Referral | None = None
    # To be shown beside it, such as a suggestion of professional help.
    notes: tuple[str, ...] = ()
    # The cautions that this request showed, as against those known from before, and which of them last.
    found: tuple[Caution, ...] = ()
    lasting: tuple[Caution, ...] = ()
    leanings: Leanings = Leanings()
    # The local ones at first. A referral has neither.
    assessment: Assessment | None = Field(default=None, repr=False)
    concept: Concept | None = Field(default=None, repr=False)
    # The planner's, while it waits for review, and the reasons for each rejection.
    draft: Plan | None = Field(default=None, repr=False)
    rejections: tuple[tuple[str, ...], ...] = Field(default=(), repr=False)
    script: tuple[Stretch, ...] = Field(default=(), repr=False)
    # How many stretches playback has taken.
    claimed: int = 0
    # The endpoint that is writing it: none in guided mode, or once it has stopped answering.
    host: str | None = None
    # Of the present step.
    failures: int = 0
    rating: Rating | None = None

    @property
    def segments(self) -> list[Segment]:
        return [segment for stretch in self.script for segment in stretch.segments]

    @property
    def seconds(self) -> float:
        return round(timing.length(self.segments, self.request.language), 1)

    @property
    def engine(self) -> Literal["model", "guided"]:
        return "model" if any(stretch.personal for stretch in self.script) else "guided"

    @property
    def techniques(self) -> list[str]:
        return [stretch.block.technique for stretch in self.script if stretch.block.technique]

    @property
    def unwritten(self) -> int | None:
        """The first stretch that the guide may still write."""
        return next((index for index, stretch in enumerate(self.script) if not stretch.final), None)

    @property
    def step(self) -> tuple[object, ...]:
        """Names the work in hand. When it changes, that work is no longer wanted."""
        writing = self.unwritten if self.status is Status.GENERATING else None
        return self.status, len(self.rejections), self.failures, writing

    def but(self, **changes: object) -> Self:
        return self.model_copy(update=changes)

    def summary(self) -> dict[str, Any]:
        """What `zhiyin meditate --json` prints."""
        shared = {"id": self.id, "risk": self.risk.value, "engine": self.engine}
        if self.referral:
            return shared | {"referral": self.referral.text, "reason": self.referral.reason}
        return shared | {
            **self.model_dump(mode="json", include={"assessment", "concept", "notes"}),
            "seconds": self.seconds,
            "segments": [segment.model_dump(mode="json") for segment in self.segments],
        }


def begin(now: Meditation) -> Meditation:
    return _to(now, Status.ASSESSING) if now.status is Status.PENDING else now


def assessed(now: Meditation, assessment: Assessment) -> Meditation:
    if now.status is not Status.ASSESSING:
        return now
    concept = conceptualiser.offline(now.request, assessment, now.leanings, now.id)
    return _to(_rewritten(now.but(assessment=assessment, concept=concept)), Status.CONCEPTUALISING)


def conceptualised(now: Meditation, concept: Concept | None) -> Meditation:
    """With no concept, the offline one stands."""
    if now.status is not Status.CONCEPTUALISING:
        return now
    return _to(_rewritten(now.but(concept=concept)) if concept else now, Status.PLANNING)


def planned(now: Meditation, plan: Plan | None) -> Meditation:
    if now.status is not Status.PLANNING:
        return now
    return _to(now.but(draft=plan or written_plan(now)), Status.CHECKING)


def checked(now: Meditation, reasons: list[str]) -> Meditation:
    if now.status is not Status.CHECKING:
        return now
    if reasons:
        now = now.but(draft=None, rejections=(*now.rejections, tuple(reasons)))
        return _to(now, Status.COMPLETED if len(now.rejections) > MOST_REVISIONS else Status.PLANNING)
    now = now if now.draft == written_plan(now) else _rewritten(now, now.draft)
    kept = tuple(
        each.model_copy(update={"final": True}) if _stays(now, each) else each for each in now.script
    )
    return _to(now.but(draft=None, script=kept), Status.GENERATING if now.host else Status.COMPLETED)


def worded(now: Meditation, index: int, segments: tuple[Segment, ...]) -> Meditation:
    """With no segments, the written ones stand."""
    if now.status is not Status.GENERATING or now.unwritten != index:
        return now
    stretch = now.script[index].model_copy(update={"personal": segments, "final": True})
    now = now.but(script=(*now.script[:index], stretch, *now.script[index + 1 :]))
    return _to(now, Status.GENERATING if now.host else Status.COMPLETED)


def claim(now: Meditation, index: int) -> Meditation:
    """Playback has reached this stretch, so it and those before it stay as they are."""
    count = min(index + 1, len(now.script))
    if count <= now.claimed:
        return now
    now = now.but(script=_frozen(now.script, count), claimed=count)
    return _to(now, Status.COMPLETED) if now.unwritten is None and not now.status.finished else now


def end(now: Meditation, status: Literal[Status.CANCELLED, Status.FAILED]) -> Meditation:
    """The script stays playable, as far as it had got."""
    return now if now.status.finished else _to(now, status)


def refer(now: Meditation, risk: Risk, referral: Referral) -> Meditation:
    """Overrules any status. Nothing they wrote is kept, since no page would show it or let them delete it."""
    return Meditation(
        id=now.id,
        created_at=now.created_at,
        request=Request(text="", language=now.request.language),
        status=Status.REFERRED,
        came_from=now.came_from,
        risk=risk,
        referral=referral,
    )


def written_plan(now: Meditation) -> Plan:
    assert now.concept
    return timing.plan(now.concept, now.request.minutes, avoid=now.leanings.avoid)


def _to(now: Meditation, status: Status) -> Meditation:
    if status is Status.GENERATING and now.unwritten is None:
        status = Status.COMPLETED
    if status.finished:
        now = now.but(script=_frozen(now.script, len(now.script)), draft=None)
    return now.but(status=status, failures=0)


def _frozen(stretches: tuple[Stretch, ...], count: int) -> tuple[Stretch, ...]:
    return (*(each.model_copy(update={"final": True}) for each in stretches[:count]), *stretches[count:])


def _rewritten(now: Meditation, plan: Plan | None = None) -> Meditation:
    assert now.assessment
    assert now.concept
    heard, plan = now.script[: now.claimed], plan or written_plan(now)
    return now.but(script=script.written(heard, plan, now.request, now.assessment, now.concept, now.id))


def _stays(now: Meditation, stretch: Stretch) -> bool:
    """The part that suggests professional help is not left to a model."""
    assert now.concept
    part = Part.INTEGRATION if now.concept.target is Target.SLEEP else Part.CLOSING
    return stretch.block.part is part and any(each in now.concept.contraindications for each in NEEDS_HELP)
