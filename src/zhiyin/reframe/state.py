"""What a Rethink conversation keeps between turns."""

from enum import StrEnum
from typing import Any, Literal, Self

from pydantic import BaseModel

from zhiyin.reframe.record import Part, Record
from zhiyin.reframe.stages import Stage, transition

_MOST_PARKED = 8
_TRAIL = 30


class Status(StrEnum):
    WORKING = "working"
    GROUNDING = "grounding"
    SUPPORTING = "supporting"
    PAUSED = "paused"
    STOPPED = "stopped"
    # The crisis protocol has spoken since this mode last did.
    INTERRUPTED = "interrupted"


class Tender(StrEnum):
    """Why a thought is not to be disputed."""

    NONE = "none"
    TRUE = "true"
    GRIEF = "grief"
    ABUSE = "abuse"


class Aside(StrEnum):
    """An open question that is not for a part of the record."""

    REVIEW = "review"
    RESTATED = "restated"
    GROUNDS = "grounds"
    WAY_OUT = "way_out"
    TRUTH = "truth"
    WHICH = "which"
    GO_ON = "go_on"
    BELONGS = "belongs"
    DRAFT = "draft"
    SUGGESTION = "suggestion"
    RETURN = "return"
    SUPPORT = "support"
    STEP = "step"


class Finished(BaseModel, frozen=True):
    number: int
    at: float
    record: Record


class Exercise(BaseModel, frozen=True):
    version: Literal[1] = 1
    number: int = 1
    stage: Stage = Stage.IDENTIFY
    record: Record = Record()
    status: Status = Status.WORKING
    tender: Tender = Tender.NONE
    # They were offered support instead, and chose to examine the thought.
    chose_to_examine: bool = False
    asked: Part | None = None
    aside: Aside | None = None
    # Words waiting for a yes or no, or for a second attempt. They are not in the record.
    held: str = ""
    # Answers that didn't give what was asked for. They change the angle, never the stage.
    misses: dict[Part, int] = {}
    # The parts answered, in order, for going back.
    trail: tuple[Part, ...] = ()
    deepened: bool = False
    done_at: float = 0

    # The rest outlasts an exercise.
    parked: tuple[str, ...] = ()
    finished: tuple[Finished, ...] = ()
    # Whether they rate out of 100, which decides what a bare "10" means.
    rates_in_hundreds: bool = False
    last_at: float = 0
    last_intensity: int = 0
    # Digests of the written lines already said, oldest first.
    used: tuple[str, ...] = ()

    def but(self, **changes: Any) -> Self:
        return self.model_copy(update=changes)

    def moved(self, wanted: Stage = Stage.DONE) -> Self:
        stage = transition(self.stage, wanted, self.record)
        return self.but(stage=stage, done_at=(self.done_at or self.last_at) if stage is Stage.DONE else 0)

    def noting(self, part: Part, record: Record) -> Self:
        return self.but(record=record, trail=(*self.trail, part)[-_TRAIL:])

    def missing(self, part: Part) -> Self:
        return self.but(misses=self.misses | {part: self.missed(part) + 1})

    def missed(self, part: Part) -> int:
        return self.misses.get(part, 0)

    def parking(self, problem: str) -> Self:
        return self.but(parked=tuple(dict.fromkeys((*self.parked, problem)))[-_MOST_PARKED:])

    @property
    def closed(self) -> bool:
        """Done, and no longer waiting to hear about an experiment."""
        return self.stage is Stage.DONE and self.asked is not Part.EXPERIMENT

    @property
    def all_finished(self) -> tuple[Finished, ...]:
        if self.stage is not Stage.DONE:
            return self.finished
        return (*self.finished, Finished(number=self.number, at=self.done_at, record=self.record))

    def afresh(self) -> "Exercise":
        return Exercise(
            number=self.number + (self.record != Record()),
            parked=self.parked,
            finished=self.all_finished,
            rates_in_hundreds=self.rates_in_hundreds,
            last_at=self.last_at,
            last_intensity=self.last_intensity,
            used=self.used,
        )
