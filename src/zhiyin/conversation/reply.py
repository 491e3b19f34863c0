"""What a turn gives back."""

from typing import Any, Literal

from pydantic import BaseModel, Field

from zhiyin.emotion.feeling import Emotion, Feeling
from zhiyin.llm.call import Call
from zhiyin.safety.risk import Risk
from zhiyin.safety.rules import Concern
from zhiyin.text.language import Language

# How the move of a reply by the crisis protocol begins.
CRISIS_MOVE = "safety."
# And of one that answers a question about memory, or an order to forget.
MEMORY_MOVE = "memory."
ASIDE_MOVE = "aside."
# Replies in which the mode had no part.
OUTSIDE_THE_MODE = (CRISIS_MOVE, MEMORY_MOVE, ASIDE_MOVE)
INTERRUPTED_MOVE = "interrupted"
DROPPED_DRAFT = "draft"


class Source(BaseModel, frozen=True):
    kind: Literal["memory", "message"]
    id: str


class Citation(BaseModel, frozen=True):
    """A library card that a reply drew on."""

    id: str
    title: str
    book: str
    chapter: str


class Trace(BaseModel):
    """How a reply came about. For people to read: its fields may change between versions."""

    screen: dict[str, Any] = {}
    reading: dict[str, Any] = {}
    appraisal: dict[str, Any] | None = None
    local_feeling: Feeling = Feeling()
    feeling: Feeling = Feeling()
    move: str = ""
    why: str = ""
    # Set when the turn showed high or imminent danger afresh, and didn't only carry a level over.
    danger: Concern | None = None
    draft: Literal["none", "kept", "dropped"] = "none"
    # What `Reply.recalled` is read from, so that whatever is deleted leaves old replies too.
    recalled: list[Source] = []
    calls: list[Call] = []
    # Each role that used its offline answer, and why.
    fallbacks: dict[str, str] = {}
    # Why sentences of the model's were left out.
    guard: list[str] = []
    timings_ms: dict[str, int] = {}

    @property
    def refused(self) -> bool:
        return any(call.refused for call in self.calls if call.role != DROPPED_DRAFT)


class Reply(BaseModel, frozen=True):
    reply: str
    engine: Literal["model", "guided"]
    risk: Risk
    emotion: Emotion
    intensity: int
    move: str
    state: dict[str, Any] = {}
    # The memories and past messages that it drew on.
    recalled: list[str] = []
    sources: list[Citation] = []
    # The id of a meditation that it has just begun.
    meditation: str | None = None
    first_text_ms: int = 0
    choices: list[str] = []
    shows_lines: bool = False
    # The AI notice, the break reminder or word of an alert, to be shown beside the reply.
    notice: str | None = None
    # The notice tells of an operator's alert.
    alerted: bool = False
    language: Language
    # Where the next message goes, and that conversation's mode. A hand-over changes both.
    conversation_id: str
    mode: str = "companion"
    private: bool = False
    # Of the reply that hands over: the conversation that it leaves, and that a choice will lead back to.
    came_from: str | None = None
    # False when the store failed, and the reply was given all the same.
    stored: bool = True
    trace: Trace = Field(default_factory=Trace, exclude=True, repr=False)
