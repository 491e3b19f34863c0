"""What a way of using Zhiyin is to the turn: a state, a reading, a judgement and a decision."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, Protocol, TypeVar, runtime_checkable

from pydantic import BaseModel

from zhiyin.emotion.distortions import Distortion
from zhiyin.emotion.feeling import Feeling
from zhiyin.library.card import Card, Query
from zhiyin.memory.finding import Finding, Kind
from zhiyin.text.encoder import Vector
from zhiyin.text.language import HAN, Language
from zhiyin.text.sentences import asks, split

State = TypeVar("State", bound=BaseModel)
Reading = TypeVar("Reading", bound=BaseModel)
Judgement = TypeVar("Judgement", bound=BaseModel)

# A hand-over's target that is no conversation.
MEDITATE = "meditate"


@dataclass(frozen=True)
class FollowUp:
    kind: Kind
    question: str


@dataclass(frozen=True)
class Remembered:
    """What memory holds that a mode may speak of. Nothing from earlier messages here is sensitive."""

    # This message begins a visit.
    opening: bool = False
    name: str = ""
    # In force, and first told before this visit.
    earlier: Sequence[Finding] = ()
    # What this message tells, if it is short.
    told: Sequence[Finding] = ()
    due: FollowUp | None = None
    # What is happening to a relative whom this message mentions: "your mum's operation".
    news: str = ""


def _nothing(_: str) -> bool:
    return False


@dataclass(frozen=True)
class Learned:
    """What the other ways have found out. None of it touches a boundary."""

    # Whether a text touches a subject that they asked to leave alone.
    bars: Callable[[str], bool] = _nothing
    # From Sessions.
    goal: str = field(default="", repr=False)
    homework: str = field(default="", repr=False)
    # From Rethink, where the thought in hand is one that they have examined.
    balanced: str = field(default="", repr=False)
    # The title of a meditation that lately eased their tension.
    calming: str = ""
    # Their latest mood check-in was low, and is recent.
    low: bool = False
    # Digests of the written lines in their other recent Talk conversations, oldest first.
    lines_said: Sequence[str] = ()


@dataclass(frozen=True)
class HandOver:
    """A move to another mode, which the person has said yes to."""

    target: str
    # In their own words: what to work on there, and what they said around it.
    subject: str = field(default="", repr=False)
    context: str = field(default="", repr=False)
    guesses: tuple[Distortion, ...] = ()
    # The conversation to return to afterwards. The turn fills it in; the return itself has none.
    back_to: str | None = None


@dataclass(frozen=True)
class Result:
    """What came of the work that a hand-over led to."""

    mode: str
    finished: bool = False
    # The thought that was examined, or the title of the practice.
    subject: str = field(default="", repr=False)
    # The balanced thought.
    gained: str = field(default="", repr=False)
    # Belief in the thought (0 to 100), or tension (1 to 10).
    before: int | None = None
    after: int | None = None


@dataclass(frozen=True)
class Heard:
    """A message, and what surrounds it."""

    text: str
    language: Language
    embedding: Vector | None
    # Varies the wording between conversations, and keeps it reproducible within one.
    seed: str
    earlier_replies: Sequence[str]
    # True sentences about who can read the conversation on this installation.
    privacy: str
    # The local screen's reading of this message alone.
    feeling: Feeling
    # The odds of each cognitive distortion, and of "none", likeliest first.
    distortions: Mapping[str, float] = field(default_factory=dict)
    # When it was sent, in seconds since the epoch.
    at: float = 0
    # Their latest messages, oldest first, without the forgotten.
    earlier_messages: Sequence[str] = ()
    remembered: Remembered = field(default_factory=Remembered)
    # Their risk is raised, or could not be reviewed.
    at_risk: bool = False
    # Nothing of it may be stored, which rules out a meditation.
    private: bool = False
    conversation_id: str = ""
    turn: int = 0
    # The library's answer to `Mode.consults`, best first.
    cards: Sequence[Card] = ()
    # This is the first message here since a hand-over.
    result: Result | None = None
    learned: Learned = field(default_factory=Learned)


@dataclass(frozen=True)
class Limits:
    sentences: int = 3
    words: int = 70
    characters: int = 150
    questions: bool = True
    # The reply asks exactly one question. If a model asks none, the decision's ending supplies it.
    one_question: bool = False

    def allow(self, text: str) -> bool:
        chinese = len(HAN.findall(text)) > len(text) / 4
        short = len(text) <= self.characters if chinese else len(text.split()) <= self.words
        said = split(text)
        return short and len(said) <= self.sentences and not (self.one_question and sum(map(asks, said)) > 1)


@dataclass(frozen=True)
class Written(Generic[State]):
    """The offline answer, and the state that follows if it is the one shown."""

    text: str
    choices: tuple[str, ...]
    state: State


@dataclass(frozen=True)
class Decision(Generic[State]):
    move: str
    why: str
    # What a model is to do, or None when only the written answer can be trusted to be true.
    guidance: str | None
    limits: Limits
    # The choices and state that follow a model's reply, and a last sentence for one that breaks off.
    choices: tuple[str, ...]
    state: State
    ending: str
    written: Written[State]
    # The reply asks `Remembered.due`.
    follows_up: bool = False
    # The target answers instead.
    hand_over: HandOver | None = None
    # Case notes, their words and books' words for the model. It is sent as data, and kept out of the trace.
    material: tuple[str, ...] = field(default=(), repr=False)
    # More of the same, which stays as it is for many turns.
    background: tuple[str, ...] = field(default=(), repr=False)
    # The cards that the reply draws on, to be shown beside it.
    cards: tuple[Card, ...] = ()


class Mode(Hashable, Protocol[State, Reading, Judgement]):
    """Everything here is pure and local."""

    @property
    def id(self) -> str: ...

    @property
    def state_type(self) -> type[State]: ...

    @property
    def judgement_type(self) -> type[Judgement]:
        """The mode's own fields in the appraisal."""

    @property
    def judging_tokens(self) -> int:
        """The most that the whole appraisal may write."""

    @property
    def temperature(self) -> float:
        """For speaking."""

    @property
    def drafts_early(self) -> bool:
        """Whether speaking may start before the appraisal has answered."""

    def judging_prompt(self, language: Language) -> str: ...

    def judging_brief(self, state: State, language: Language) -> str:
        """What the judge needs to know this turn that the transcript doesn't show. May be empty."""

    def speaking_prompt(self, state: State, language: Language) -> str:
        """The same bytes from turn to turn, so that prefix caches hit."""

    def read(self, state: State, heard: Heard) -> Reading: ...

    def consults(self, state: State, heard: Heard, reading: Reading) -> Query | None:
        """What to look up in the library, if this turn needs knowledge."""

    def decide(
        self, state: State, heard: Heard, reading: Reading, feeling: Feeling, judgement: Judgement | None
    ) -> Decision[State]:
        """With no judgement, the local reading stands in for it."""

    def fault(self, heard: Heard, sentence: str, before: Sequence[str]) -> str | None:
        """The name of this mode's own rule that a model's sentence breaks, given the reply so far."""

    def overhear(self, state: State, reading: Reading) -> State:
        """The state after a message that the crisis protocol answered."""

    def take_over(self, state: State, hand_over: HandOver, heard: Heard) -> Written[State]:
        """Its first words to someone who arrives from another mode."""

    def finished(self, state: State) -> bool:
        """Whether its work is done or stopped, so that the way back can be offered."""

    def result(self, state: State) -> Result:
        """For the conversation that handed over to this one."""

    def without(self, state: State, forgotten: Callable[[str], bool]) -> State:
        """The state after something in its conversation was forgotten. `forgotten` tests a piece of text."""

    def public_state(self, state: State) -> dict[str, Any]: ...


@runtime_checkable
class Lasting(Protocol[State]):
    """What more is asked of a mode whose state is the person's, and runs across its conversations."""

    def without_conversation(self, state: State, conversation_id: str) -> State: ...


@runtime_checkable
class Steered(Protocol):
    """A mode with a long judgement, of which a few fields usually settle the reply."""

    @property
    def steering(self) -> tuple[str, ...]:
        """Those fields, which are asked for first. The others must have defaults."""

    def is_steered(self, state: Any, heard: Heard, begun: Any) -> bool:
        """Whether the reply can be decided without the other fields."""


AnyMode = Mode[Any, Any, Any]
