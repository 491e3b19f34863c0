"""What the companion keeps between turns."""

from pydantic import BaseModel

from zhiyin.emotion.distortions import Distortion
from zhiyin.memory.finding import Kind
from zhiyin.situations.topic import Topic


class Progress(BaseModel, frozen=True):
    """All that the strategy remembers."""

    turns: int = 0
    # Messages in which the person told something.
    heard: int = 0
    heard_at_sum_up: int = 0
    listening_streak: int = 0
    advice_requests: int = 0
    advice_owed: bool = False
    listen_only: bool = False
    grounded_at: int | None = None
    topic: Topic = Topic.NONE
    last_manner: str = ""


class Thought(BaseModel, frozen=True):
    # A digest, so that the state holds none of their words.
    message: str
    kinds: tuple[Distortion, ...]


class Talk(BaseModel, frozen=True):
    version: int = 1
    progress: Progress = Progress()
    # One entry for each time that one was told of, oldest first.
    situations: tuple[str, ...] = ()
    # They have told of a trouble or a painful feeling, so a question may take that for granted.
    troubled: bool = False
    # Digests of written lines and whole replies, oldest first, so that none comes round again.
    lines_said: tuple[str, ...] = ()
    replies_said: tuple[str, ...] = ()
    # The tap-to-answer choices on offer, each with the line that answers it.
    answers: dict[str, str] = {}
    # The last reply followed up an event or a promise.
    asked_about: Kind | None = None
    # Digests of the remembered names that a reply has recognised.
    recognised: tuple[str, ...] = ()
    # Messages that seemed to hold a distorted thought, and whether Rethink has been offered.
    thoughts: tuple[Thought, ...] = ()
    offered: bool = False
    offered_meditation: bool = False
