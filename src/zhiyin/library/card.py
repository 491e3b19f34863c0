"""A card: one piece of know-how, what it is for, and where it came from."""

from dataclasses import dataclass, field
from enum import IntEnum, StrEnum
from typing import Literal

from pydantic import BaseModel

from zhiyin.text.language import Language


class Approach(StrEnum):
    GENERAL = "general"
    CBT = "cbt"
    REBT = "rebt"
    ACT = "act"
    BEHAVIOURAL_ACTIVATION = "behavioural_activation"
    PROBLEM_SOLVING = "problem_solving"
    MOTIVATIONAL_INTERVIEWING = "motivational_interviewing"
    COMMUNICATION = "communication"
    SLEEP = "sleep"
    SELF_COMPASSION = "self_compassion"


class Phase(StrEnum):
    ASSESSMENT = "assessment"
    WORKING = "working"
    CLOSING = "closing"


class Function(StrEnum):
    EXPLAIN = "explain"
    EXPLORE = "explore"
    SUPPORT = "support"
    REFRAME = "reframe"
    PRACTISE = "practise"
    PLAN = "plan"


class Problem(StrEnum):
    GENERAL = "general"
    STRESS = "stress"
    WORRY = "worry"
    PANIC = "panic"
    SOCIAL_ANXIETY = "social_anxiety"
    LOW_MOOD = "low_mood"
    SELF_CRITICISM = "self_criticism"
    PERFECTIONISM = "perfectionism"
    PROCRASTINATION = "procrastination"
    ANGER = "anger"
    CONFLICT = "conflict"
    EXPECTATIONS = "expectations"
    LONELINESS = "loneliness"
    LOSS = "loss"
    INSOMNIA = "insomnia"
    INDECISION = "indecision"
    HABITS = "habits"


class Intensity(IntEnum):
    """How much a card asks of the person, and so how ready they must be."""

    GENTLE = 1
    MODERATE = 2
    DEMANDING = 3


class Circumstance(StrEnum):
    """What someone lives with, that makes some cards wrong for them."""

    MISTREATMENT = "mistreatment"
    BEREAVEMENT = "bereavement"
    BREAKUP = "breakup"


class Card(BaseModel, frozen=True):
    id: str
    language: Language
    title: str
    # The idea in plain words, fit to be said to the person. Empty on a passage card.
    point: str = ""
    # For whoever is counselling.
    instruction: str
    # An example exchange.
    person_says: str = ""
    reply: str = ""
    approach: Approach = Approach.GENERAL
    phases: tuple[Phase, ...] = tuple(Phase)
    function: Function = Function.EXPLAIN
    problems: tuple[Problem, ...] = (Problem.GENERAL,)
    intensity: Intensity = Intensity.GENTLE
    cautions: str = ""
    made: Literal["shipped", "model", "passage"]
    book: str = ""
    chapter: str = ""
    passage: str = ""
    # Of a PDF, counted from its first.
    page: int | None = None


@dataclass(frozen=True)
class Query:
    """What a turn wants from the library."""

    language: Language
    message: str = field(default="", repr=False)
    # From the formulation and the agenda. It counts for less than the message.
    background: str = field(default="", repr=False)
    problems: tuple[Problem, ...] = ()
    approaches: tuple[Approach, ...] = ()
    phase: Phase | None = None
    function: Function | None = None
    readiness: Intensity = Intensity.DEMANDING
    # Ids of cards that they have had.
    seen: frozenset[str] = frozenset()
    circumstances: frozenset[Circumstance] = frozenset()
    # They are looking a thing up, so the bar is lower and the books that were added come first.
    asked: bool = False
