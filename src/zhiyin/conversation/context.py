"""What a turn knows before it starts: the conversation so far and the person's risk record."""

import time
from dataclasses import dataclass, field
from itertools import takewhile

from sqlalchemy import Connection

from zhiyin.conversation import storage
from zhiyin.conversation.incoming import Incoming
from zhiyin.conversation.reply import CRISIS_MOVE, OUTSIDE_THE_MODE, Reply, Trace
from zhiyin.conversation.storage import Conversation, Turn
from zhiyin.emotion.feeling import Feeling
from zhiyin.errors import InputError
from zhiyin.llm.prompt import Exchange
from zhiyin.people.person import Person
from zhiyin.safety import concerns, planning
from zhiyin.safety import storage as risk_storage
from zhiyin.safety.storage import RiskRecord
from zhiyin.text.language import Language, detect

HISTORY_TURNS = 20
_RECENT_TURNS = 3
_RECENT_S = 3600
# "My sister", given for the safety plan, is no trouble with family; and a panic has had its questions.
_NOT_OVERHEARD = (CRISIS_MOVE + planning.MOVE, CRISIS_MOVE + concerns.GROUNDING)


@dataclass(frozen=True)
class Standing:
    """The little that the screen and the crisis protocol need, read without a lease."""

    risk: RiskRecord = field(default_factory=RiskRecord)
    state: str | None = None
    language: Language | None = None
    # What they have just said that the crisis protocol did not answer, oldest first.
    recent: tuple[str, ...] = ()
    mode: str | None = None


@dataclass(frozen=True)
class Context:
    conversation: Conversation
    turn: Turn
    earlier: list[Turn]
    risk: RiskRecord

    @property
    def exchanges(self) -> list[Exchange]:
        return exchanges(self.earlier)

    @property
    def overheard(self) -> list[Turn]:
        """The turns that the crisis protocol has answered since the mode last spoke."""
        latest = takewhile(
            lambda turn: turn.reply and turn.reply.move.startswith(OUTSIDE_THE_MODE),
            reversed(self.earlier),
        )
        moves = ((turn, turn.reply.move) for turn in latest if turn.reply)
        return [turn for turn, move in moves if move.startswith(CRISIS_MOVE) and move not in _NOT_OVERHEARD][
            ::-1
        ]

    @property
    def last_by_mode(self) -> Reply | None:
        """The latest reply that the mode itself gave."""
        replies = (turn.reply for turn in reversed(self.earlier) if turn.reply)
        return next((each for each in replies if not each.move.startswith(OUTSIDE_THE_MODE)), None)

    @property
    def feelings(self) -> list[Feeling]:
        return [turn.reply.trace.feeling for turn in self.earlier if turn.reply]


def standing(connection: Connection, incoming: Incoming) -> Standing:
    person = incoming.person
    record = _risk(connection, person)
    try:
        conversation = storage.conversation(connection, person, incoming.conversation_id)
    except InputError:  # this message starts it
        return Standing(record, storage.lasting_state(connection, person, incoming.mode))
    spoken, last = None, conversation.turns
    recent: list[str] = []
    for turn in storage.bare_turns(connection, person, conversation.id, last - _RECENT_TURNS, last):
        spoken = turn.reply.language if turn.reply else detect(turn.said, spoken or person.profile.language)
        if turn.reply and turn.reply.move.startswith(CRISIS_MOVE):
            recent = []
        elif turn.reply and turn.created_at > time.time() - _RECENT_S:
            recent.append(turn.said)
    return Standing(record, conversation.state, spoken, tuple(recent[-_RECENT_TURNS:]), conversation.mode)


def load(connection: Connection, person: Person, of: Turn) -> Context:
    conversation = storage.conversation(connection, person, of.conversation_id)
    # One turn more than is sent, so that the window can tell that it has overflowed.
    *earlier, turn = storage.bare_turns(
        connection, person, of.conversation_id, of.number - HISTORY_TURNS - 1, of.number
    )
    if turn.reply:  # a resend gets it whole
        turn = storage.turn(connection, person, of.conversation_id, of.number)
    return Context(conversation, turn, earlier, _risk(connection, person))


def _risk(connection: Connection, person: Person) -> RiskRecord:
    """The age on an account outranks whatever was said in a conversation."""
    record = risk_storage.load(connection, person.id, person.key)
    return record.after(record.state.model_copy(update={"minor": True})) if person.profile.minor else record


def exchanges(turns: list[Turn]) -> list[Exchange]:
    """The turns that may go into a prompt. Some providers refuse an empty message, hence the ellipsis."""
    return [
        Exchange(turn.number, turn.message_id, turn.said, turn.shown or "…")
        for turn in turns
        if not turn.withheld
    ]


def withhold_refused(connection: Connection, person: Person, context: Context, *, answered: bool) -> None:
    """Keep whatever a content filter objected to out of later prompts, without knowing which part it was.

    The suspects are this turn and those before it that the provider has not yet let through. If the
    last turn was refused too and no fallback has answered, the cause is older, and all before it goes.
    """
    first = context.turn.number
    for turn in reversed(context.earlier):
        trace = turn.reply.trace if turn.reply else Trace()
        if trace.refused and not answered:
            first = 1
            storage.save_conversation(connection, person, context.conversation.id, summary="")
        if first == 1 or any(call.output for call in trace.calls):
            break
        first = turn.number
    storage.withhold(connection, context.conversation.id, first, context.turn.number)
