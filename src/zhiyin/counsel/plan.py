"""The three levels of a plan: goals, an agenda, and the actions of its current item."""

from enum import StrEnum
from typing import Any, Self

from pydantic import BaseModel, Field

from zhiyin.counsel.reading import Asked
from zhiyin.counsel.terms import Skill
from zhiyin.library.card import Problem


class Value(BaseModel, frozen=True):
    def but(self, **changes: Any) -> Self:
        return self.model_copy(update=changes)


class Standing(StrEnum):
    # Put to them, and neither taken up nor turned down. It steers the plan meanwhile.
    PROPOSED = "proposed"
    AGREED = "agreed"
    MET = "met"
    SET_ASIDE = "set_aside"


class Goal(Value, frozen=True):
    id: str = ""
    text: str = Field(default="", repr=False)
    problem: Problem = Problem.GENERAL
    situation: str = ""
    standing: Standing = Standing.PROPOSED
    own_words: bool = False
    session: int = 0
    conversation_id: str = ""

    @property
    def live(self) -> bool:
        return self.standing in (Standing.PROPOSED, Standing.AGREED)


class Part(StrEnum):
    CHECK_IN = "check_in"
    EXPLORE = "explore"
    GOAL = "goal"
    WORK = "work"
    LISTEN = "listen"
    HAND_OVER = "hand_over"
    HOMEWORK = "homework"
    SUMMARY = "summary"
    RATING = "rating"

    @property
    def main(self) -> bool:
        return self not in (Part.CHECK_IN, Part.HOMEWORK, Part.SUMMARY, Part.RATING)


class Item(Value, frozen=True):
    part: Part = Part.LISTEN
    # A technique's id, or the mode to hand over to.
    technique: str = ""
    # Replies allowed for it, and spent on it.
    turns: int = 1
    spent: int = 0
    done: bool = False

    @property
    def name(self) -> str:
        return self.technique or self.part.value


class Work(Value, frozen=True):
    """A technique under way."""

    technique: str = ""
    # Ids of the actions to come, the current one first.
    queue: tuple[str, ...] = ()
    # By action, in their words.
    answers: dict[str, str] = Field(default={}, repr=False)
    answered: int = 0
    extended: int = 0
    # Actions in a row that got no answer.
    misses: int = 0
    # Messages in a row that were about something else.
    asides: int = 0
    objections: int = 0
    introduced: bool = False
    finished: bool = False


class Ask(StrEnum):
    """What a reply's question is for."""

    FREE = "free"
    MOOD = "mood"
    HOMEWORK = "homework"
    REVIEW = "review"
    OBSTACLE = "obstacle"
    AREA = "area"
    FOCUS = "focus"
    HYPOTHESIS = "hypothesis"
    CORRECTION = "correction"
    GOAL = "goal"
    OWN_GOAL = "own_goal"
    KEEP_GOAL = "keep_goal"
    ACTION = "action"
    TAKEAWAY = "takeaway"
    DIRECTION = "direction"
    HAND_OVER = "hand_over"
    CARE = "care"
    SAFETY = "safety"
    RESUME = "resume"
    TASK = "task"
    RATING = "rating"


class Question(Value, frozen=True):
    ask: Ask = Ask.FREE
    # Which one: an area, an action, an entry.
    about: str = ""
    skill: Skill = Skill.CLARIFY
    asked: Asked = Asked()
    # For each label that can be tapped: what it stands for, or the sentence that receives it.
    meanings: dict[str, str] = {}
    replies: dict[str, str] = {}

    @property
    def key(self) -> str:
        return f"{self.ask}:{self.about}"


class Level(StrEnum):
    ACTION = "action"
    AGENDA = "agenda"
    GOALS = "goals"


class Reason(StrEnum):
    NEGATIVE = "negative"
    STRAIN = "strain"
    NO_ANSWER = "no_answer"
    ACCUMULATED = "accumulated"
    LASTING = "lasting"
    SHIFT = "shift"
    NEW_PROBLEM = "new_problem"
    BOUNDARY = "boundary"
    RISK = "risk"
    ASKED = "asked"
    EDITED = "edited"


class Revision(Value, frozen=True):
    level: Level = Level.ACTION
    # Ids of actions or agenda items, or the wording of goals.
    before: str = Field(default="", repr=False)
    after: str = Field(default="", repr=False)
    reason: Reason = Reason.NEGATIVE
    at: float = 0
    session: int = 0
    turn: int = 0
    conversation_id: str = ""


class Proposal(Value, frozen=True):
    """A goal that waits for their answer. It has a reason when it would revise the goals."""

    goal: Goal = Goal()
    reason: Reason | None = None


class Outcome(StrEnum):
    OPEN = "open"
    DONE = "done"
    PARTLY = "partly"
    LAPSED = "lapsed"


class Assignment(Value, frozen=True):
    """A piece of homework that was set."""

    id: str = ""
    # Where its wording is: a technique's id and the place in its list, or one of the general pieces.
    technique: str = ""
    index: int = 0
    title: str = ""
    text: str = Field(default="", repr=False)
    # Their words, if it was their own idea.
    step: str = Field(default="", repr=False)
    smaller: bool = False
    # Otherwise it was only suggested, and is spoken of so.
    agreed: bool = False
    status: Outcome = Outcome.OPEN
    due: float = 0
    reviewed: bool = False
    session: int = 0
    conversation_id: str = ""
