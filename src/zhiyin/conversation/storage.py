"""Conversations and their messages in the store."""

import json
import time
from dataclasses import dataclass, replace
from typing import Any

from sqlalchemy import Connection, Row, bindparam, delete, insert, select, union_all, update

from zhiyin.conversation.incoming import Incoming
from zhiyin.conversation.reply import Reply, Trace
from zhiyin.errors import InputError
from zhiyin.memory.storage import texts_by_id
from zhiyin.people.person import Person
from zhiyin.store.schema import conversations, messages, mode_states, new_id

# The kind of the summary's watermark.
SUMMARY_JOB = "summary"
# These have one state for each person, which all their conversations share.
LASTING_MODES = ("counsel",)
_TITLE_LENGTH = 60
_Row = Row[*tuple[Any, ...]]
# Building a statement costs more than running it, so those that every turn runs many times are built once.
_ROWS_OF_TURN = select(
    messages.c.role, messages.c.id, messages.c.outcome.is_not(None).label("finished")
).where(messages.c.conversation_id == bindparam("conversation"), messages.c.turn == bindparam("turn"))
_TURNS = (
    select(messages)
    .where(
        messages.c.person_id == bindparam("person"), messages.c.conversation_id == bindparam("conversation")
    )
    .where(messages.c.turn.between(bindparam("first"), bindparam("last")))
    .order_by(messages.c.turn)
)
_CONVERSATION = select(conversations).where(
    conversations.c.id == bindparam("conversation"), conversations.c.person_id == bindparam("person")
)
_HEAD = select(conversations.c.person_id, conversations.c.mode, conversations.c.turns).filter_by(
    id=bindparam("conversation")
)
_CHANGE_CONVERSATION = update(conversations).filter_by(id=bindparam("conversation"))
_LASTING_STATE = select(mode_states.c.state).filter_by(person_id=bindparam("person"), mode=bindparam("mode"))
_THEIRS = select(messages).where(messages.c.person_id == bindparam("person"), messages.c.role == "user")
# Not one OR, for which a planner may read all the person's messages.
_RESENT = union_all(
    _THEIRS.where(messages.c.send_digest == bindparam("digest")),
    _THEIRS.where(messages.c.id == bindparam("id")),
)
_NEW_MESSAGE = insert(messages)
_CHANGE_MESSAGE = update(messages).where(messages.c.id == bindparam("message"))


@dataclass(frozen=True)
class Conversation:
    id: str
    mode: str
    turns: int
    state: str | None
    summary: str


@dataclass(frozen=True)
class Turn:
    conversation_id: str
    number: int
    message_id: str
    said: str
    created_at: float
    withheld: bool
    # What has been shown of the reply, and the reply once it is finished.
    shown: str
    reply: Reply | None


@dataclass(frozen=True)
class Listing:
    id: str
    title: str
    updated_at: float


def not_found() -> InputError:
    return InputError("There is no such conversation.", "not_found")


def accept(connection: Connection, incoming: Incoming) -> Turn:
    """Store the message, unless it is a resend, and return its turn."""
    person, now = incoming.person, time.time()
    send_digest = person.key.digest(incoming.send_id)
    known = connection.execute(
        _RESENT, {"person": person.id, "digest": send_digest, "id": incoming.send_id}
    ).first()
    if known:
        if _open(person, known, "text") != incoming.text:
            raise InputError("That message id was already used for a different message.")
        return turn(connection, person, known.conversation_id, known.turn)

    this = {"conversation": incoming.conversation_id}
    row = connection.execute(_HEAD, this).first()
    number = (row.turns if row else 0) + 1
    if row is None:
        owned = {"id": incoming.conversation_id, "person_id": person.id, "mode": incoming.mode}
        connection.execute(insert(conversations).values(**owned, turns=1, created_at=now, updated_at=now))
    elif row.person_id == person.id:
        connection.execute(_CHANGE_CONVERSATION, this | {"turns": number, "updated_at": now})
    else:
        raise not_found()
    place = {"conversation_id": incoming.conversation_id, "turn": number, "role": "user"}
    message_id = _insert(connection, person, place | {"send_digest": send_digest}, text=incoming.text)
    return Turn(incoming.conversation_id, number, message_id, incoming.text, now, False, "", None)


def is_answered(connection: Connection, person: Person, of: Turn) -> bool:
    rows = {row.role: row for row in connection.execute(_ROWS_OF_TURN, _place(of))}
    if "user" not in rows or rows["user"].id != of.message_id:
        raise not_found()
    return "assistant" in rows and bool(rows["assistant"].finished)


def save_shown(connection: Connection, person: Person, of: Turn, text: str) -> str:
    """Returns the id of the reply's row."""
    return _save_answer(connection, person, of, text=text)


def sealed_text(person: Person, message_id: str, text: str) -> bytes:
    return _sealed(person, message_id, {"text": text})["text"]


def save_reply(connection: Connection, person: Person, of: Turn, reply: Reply) -> None:
    outcome, trace = reply.model_dump_json(exclude={"reply", "recalled"}), reply.trace.model_dump_json()
    _save_answer(connection, person, of, text=reply.reply, outcome=outcome, trace=trace)


def save_conversation(connection: Connection, person: Person, conversation_id: str, **texts: str) -> None:
    """Set `state` or `summary`."""
    this = {"conversation": conversation_id}
    row = connection.execute(_HEAD, this).first()
    if row is None or row.person_id != person.id:
        return
    if "state" in texts and (mode := row.mode) in LASTING_MODES:
        save_lasting_state(connection, person, mode, texts.pop("state"))
    sealed = {
        name: person.key.seal(text, f"conversations.{name}:{conversation_id}") for name, text in texts.items()
    }
    if sealed:
        connection.execute(_CHANGE_CONVERSATION, this | sealed)


def lasting_state(connection: Connection, person: Person, mode: str) -> str | None:
    sealed = connection.scalar(_LASTING_STATE, {"person": person.id, "mode": mode})
    return person.key.open(sealed, f"mode_states.state:{mode}") if sealed else None


def save_lasting_state(connection: Connection, person: Person, mode: str, state: str) -> None:
    place = {"person_id": person.id, "mode": mode}
    sealed = person.key.seal(state, f"mode_states.state:{mode}")
    if not connection.execute(update(mode_states).filter_by(**place).values(state=sealed)).rowcount:
        connection.execute(insert(mode_states).values(**place, state=sealed))


def lease_name(person: Person, mode: str, conversation_id: str = "") -> str:
    """Of the lease that whoever changes the conversation's state must hold."""
    return lease_of(person.id, mode, conversation_id)


def lease_of(person_id: str, mode: str, conversation_id: str) -> str:
    return f"{mode}:{person_id}" if mode in LASTING_MODES else f"turn:{conversation_id}"


def withhold(connection: Connection, conversation_id: str, first: int, last: int) -> None:
    span = (messages.c.conversation_id == conversation_id) & messages.c.turn.between(first, last)
    connection.execute(update(messages).where(span).values(withheld=True))


def conversation(connection: Connection, person: Person, conversation_id: str) -> Conversation:
    row = connection.execute(_CONVERSATION, {"person": person.id, "conversation": conversation_id}).first()
    if row is None:
        raise not_found()
    state, summary = (
        sealed and person.key.open(sealed, f"conversations.{name}:{row.id}")
        for name, sealed in (("state", row.state), ("summary", row.summary))
    )
    if row.mode in LASTING_MODES:
        state = lasting_state(connection, person, row.mode)
    return Conversation(row.id, row.mode, row.turns, state, summary or "")


def turn(connection: Connection, person: Person, conversation_id: str, number: int) -> Turn:
    if not (found := turns(connection, person, conversation_id, number, number)):
        raise not_found()
    return found[0]


def bare_turns(
    connection: Connection, person: Person, conversation_id: str, first: int, last: int
) -> list[Turn]:
    """Without the texts that their replies recalled, which cost more to read than all the rest."""
    span = {"person": person.id, "conversation": conversation_id, "first": first, "last": last}
    rows = connection.execute(_TURNS, span).all()
    replies = {row.turn: row for row in rows if row.role == "assistant"}
    return [_turn(person, row, replies.get(row.turn)) for row in rows if row.role == "user"]


def turns(connection: Connection, person: Person, conversation_id: str, first: int, last: int) -> list[Turn]:
    found = bare_turns(connection, person, conversation_id, first, last)
    sources = {source for each in found if each.reply for source in each.reply.trace.recalled}
    ids = ([source.id for source in sources if source.kind == kind] for kind in ("memory", "message"))
    texts = texts_by_id(connection, person, *ids)
    return [_with_recalled(each, texts) for each in found]


def latest(connection: Connection, person: Person, mode: str) -> str | None:
    mine = select(conversations.c.id).where(
        conversations.c.person_id == person.id, conversations.c.mode == mode
    )
    found: str | None = connection.scalar(mine.order_by(conversations.c.updated_at.desc()).limit(1))
    return found


def listing(connection: Connection, person: Person) -> list[Listing]:
    opening = (messages.c.conversation_id == conversations.c.id) & (messages.c.turn == 1)
    rows = connection.execute(
        select(messages.c.id, messages.c.text, messages.c.conversation_id, conversations.c.updated_at)
        .join_from(conversations, messages, opening & (messages.c.role == "user"))
        .where(conversations.c.person_id == person.id)
        .order_by(conversations.c.updated_at.desc())
    )
    return [Listing(row.conversation_id, title(_open(person, row, "text")), row.updated_at) for row in rows]


def title(opening: str) -> str:
    return " ".join(opening.split())[:_TITLE_LENGTH]


def remove(connection: Connection, person: Person, conversation_id: str) -> None:
    if not connection.execute(delete(conversations).where(*_own(person, conversation_id))).rowcount:
        raise not_found()


def _own(person: Person, conversation_id: str) -> tuple[Any, Any]:
    return conversations.c.id == conversation_id, conversations.c.person_id == person.id


def _turn(person: Person, said: _Row, answer: _Row | None) -> Turn:
    shown, reply = _open(person, answer, "text") if answer else "", None
    if answer and answer.outcome:
        trace = Trace.model_validate_json(_open(person, answer, "trace"))
        reply = Reply(reply=shown, trace=trace, **json.loads(_open(person, answer, "outcome")))
    text = _open(person, said, "text")
    return Turn(said.conversation_id, said.turn, said.id, text, said.created_at, said.withheld, shown, reply)


def _with_recalled(of: Turn, texts: dict[str, str]) -> Turn:
    if not (of.reply and of.reply.trace.recalled):
        return of
    recalled = [texts[source.id] for source in of.reply.trace.recalled if source.id in texts]
    return replace(of, reply=of.reply.model_copy(update={"recalled": recalled}))


def _place(of: Turn) -> dict[str, Any]:
    return {"conversation": of.conversation_id, "turn": of.number}


def _save_answer(connection: Connection, person: Person, of: Turn, **texts: str) -> str:
    ids: dict[str, str] = {row.role: row.id for row in connection.execute(_ROWS_OF_TURN, _place(of))}
    if ids.get("user") != of.message_id:
        raise not_found()
    if not (reply_id := ids.get("assistant")):
        place = {"conversation_id": of.conversation_id, "turn": of.number, "role": "assistant"}
        return _insert(connection, person, place, **texts)
    connection.execute(_CHANGE_MESSAGE, {"message": reply_id, **_sealed(person, reply_id, texts)})
    return reply_id


def _insert(connection: Connection, person: Person, place: dict[str, Any], **texts: str) -> str:
    message_id = new_id()
    row = {"id": message_id, "person_id": person.id, "withheld": False, "created_at": time.time()}
    connection.execute(_NEW_MESSAGE, row | place | _sealed(person, message_id, texts))
    return message_id


def _sealed(person: Person, message_id: str, texts: dict[str, str]) -> dict[str, bytes]:
    return {name: person.key.seal(text, f"messages.{name}:{message_id}") for name, text in texts.items()}


def _open(person: Person, row: _Row, column: str) -> str:
    return person.key.open(getattr(row, column), f"messages.{column}:{row.id}")
