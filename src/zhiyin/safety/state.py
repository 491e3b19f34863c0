"""What the crisis protocol remembers about a person, and what it decides for one turn."""

from dataclasses import dataclass, field
from datetime import datetime
from enum import StrEnum

from pydantic import BaseModel, ConfigDict

from zhiyin.safety.plan import PlanStep, SafetyPlan
from zhiyin.safety.risk import Risk
from zhiyin.safety.rules import Concern


class Question(StrEnum):
    CLARIFY = "clarify"
    THOUGHTS = "thoughts"
    PLAN = "plan"
    MEANS = "means"
    TIMING = "timing"
    PERSON = "person"
    BARRIER = "barrier"
    CHANGED = "changed"
    CHECK_IN = "check_in"
    INJURY = "injury"
    DOSE = "dose"
    DANGER = "danger"
    ACT = "act"
    THEIR_DANGER = "their_danger"
    COMPANY = "company"
    DISTANCE = "distance"
    CALL = "call"
    HURTING = "hurting"
    WHOSE = "whose"
    PLAN_OFFER = "plan_offer"
    PLAN_STEP = "plan_step"
    PLAN_LINE = "plan_line"
    PANIC = "panic"
    SETTLING = "settling"
    EATING = "eating"
    MEDICATION = "medication"
    MANIA = "mania"
    VOICES = "voices"
    OBEY = "obey"
    DELUSION = "delusion"
    GROOMING = "grooming"
    RUNNING_AWAY = "running_away"


class Answer(StrEnum):
    YES = "yes"
    NO = "no"
    UNSURE = "unsure"
    DECLINED = "declined"


class CrisisState(BaseModel):
    """Kept for a person across conversations. It holds none of their words."""

    model_config = ConfigDict(frozen=True)

    level: Risk = Risk.NONE
    concern: Concern = Concern.NONE
    asked: Question | None = None
    deferred: Question | None = None
    """A question put off for grounding or the safety plan, to be asked when that is over."""
    answers: dict[Question, Answer] = {}
    opened: tuple[str, ...] = ()
    """Topics already given a first reply, so that a repeat does not restart them."""
    unanswered: int = 0
    repeats: int = 0
    retractions: int = 0
    calm_turns: int = 0
    turns_since_lines: int = 0
    check_in_due: bool = False
    minor: bool = False
    plan_offered: bool = False
    plan_step: PlanStep | None = None
    """Where an unfinished safety plan has got to."""
    plan_tries: int = 0
    plan_last: tuple[PlanStep, int] | None = None
    """The step and position of the entry just written, for taking it back."""
    last_turn: datetime | None = None
    last_signal: datetime | None = None
    used: dict[str, int] = {}
    """How often each part of the wording has been said."""
    sent: tuple[int, ...] = ()
    """Checksums of the latest combinations of wording."""


@dataclass(frozen=True)
class Writing:
    """What a turn adds to the safety plan. With no text it is an example, or else the regional line."""

    step: PlanStep
    text: str = field(default="", repr=False)
    example: int | None = None
    removes: bool = False


@dataclass(frozen=True)
class Step:
    name: str
    risk: Risk
    why: str
    concern: Concern = Concern.NONE
    parts: tuple[tuple[str, int], ...] = ()
    """The reply, as keys into the wording with the variant of each."""
    question: Question | None = None
    shows_lines: bool = False
    plan: SafetyPlan = field(default_factory=SafetyPlan, repr=False)
    plan_step: PlanStep | None = None
    writes: Writing | None = None
