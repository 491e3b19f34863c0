"""Turns whose message is stored and whose reply is not finished."""

import time

from sqlalchemy import Connection, bindparam, delete, select, text, update

from zhiyin.conversation import storage, wording
from zhiyin.conversation.incoming import Incoming
from zhiyin.conversation.reply import INTERRUPTED_MOVE, Reply, Trace
from zhiyin.conversation.storage import Turn
from zhiyin.emotion.feeling import Emotion
from zhiyin.people.person import Person
from zhiyin.safety.rules import screen
from zhiyin.store import leases
from zhiyin.store.schema import messages, open_turns
from zhiyin.text import sentences
from zhiyin.text.language import Language, detect

# A message sent within this time of one that is unanswered goes with it, and waits its turn.
_TOGETHER_S = 120

_OPEN = text(
    "INSERT INTO open_turns (message_id, person_id, due_at, attempts) VALUES (:id, :person_id, :due_at, 0) "
    "ON CONFLICT (message_id) DO NOTHING"
)
_CLOSE = delete(open_turns).where(open_turns.c.message_id == bindparam("id"))
_LAST_BEFORE = (
    select(messages.c.turn, messages.c.role)
    .where(messages.c.conversation_id == bindparam("conversation"), messages.c.turn == bindparam("turn"))
    .order_by(messages.c.role)
    .limit(1)
)
EXTEND = (
    update(messages)
    .where(messages.c.id == bindparam("reply"), messages.c.outcome.is_(None), leases.HELD.exists())
    .values(text=bindparam("sealed"))
)


def accept(connection: Connection, incoming: Incoming) -> Turn:
    turn = storage.accept(connection, incoming)
    if turn.reply is None:
        due_at = time.time() + leases.TERM_S
        connection.execute(_OPEN, {"id": turn.message_id, "person_id": incoming.person.id, "due_at": due_at})
    return turn


def close(connection: Connection, turn: Turn) -> None:
    connection.execute(_CLOSE, {"id": turn.message_id})


def waiting_before(connection: Connection, person: Person, turn: Turn) -> Turn | None:
    """The turn just before, if it was sent lately and nobody has begun its reply."""
    row = connection.execute(
        _LAST_BEFORE, {"conversation": turn.conversation_id, "turn": turn.number - 1}
    ).first()
    if row is None or row.role == "assistant":
        return None
    before = storage.turn(connection, person, turn.conversation_id, row.turn)
    is_open = connection.scalar(select(open_turns.c.message_id).filter_by(message_id=before.message_id))
    return before if is_open and turn.created_at - before.created_at < _TOGETHER_S else None


def cut_short(
    connection: Connection, person: Person, turn: Turn, mode: str, language: Language | None
) -> None:
    """Give it the written ending, after whatever was shown. No state moves."""
    spoken = detect(turn.shown or turn.said, language)
    reply = Reply(
        reply=sentences.join([turn.shown, wording.interrupted(spoken)]),
        engine="model" if turn.shown else "guided",
        risk=screen(turn.said).risk,
        emotion=Emotion.NEUTRAL,
        intensity=1,
        move=INTERRUPTED_MOVE,
        language=spoken,
        conversation_id=turn.conversation_id,
        mode=mode,
        trace=Trace(move=INTERRUPTED_MOVE, why="the process stopped in the middle of the reply"),
    )
    storage.save_reply(connection, person, turn, reply)
    close(connection, turn)
