"""Passing a person from one mode's conversation to another's, and back."""

import contextlib
import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from sqlalchemy import Connection

from zhiyin.conversation import storage, wording
from zhiyin.conversation.context import Context
from zhiyin.conversation.incoming import Incoming
from zhiyin.conversation.reply import Reply, Trace
from zhiyin.conversation.storage import Conversation
from zhiyin.errors import InputError, ZhiyinError
from zhiyin.memory.storage import LOCAL_JOB, MODEL_JOB
from zhiyin.mode import AnyMode, HandOver, Heard, Written
from zhiyin.people.person import Person
from zhiyin.store import watermarks
from zhiyin.store.schema import new_id
from zhiyin.store.watermarks import Watermark
from zhiyin.text.language import Language

MOVE = "hand_over"
# After this long, opening the first mode again means that mode.
_FOLLOWED_FOR_S = 4 * 3600


@dataclass(frozen=True)
class Ties:
    # The conversation that handed over to this one.
    way_back: Conversation | None = None
    # The one that this conversation's last turn led to.
    visited: Conversation | None = None


@dataclass(frozen=True)
class Arrival:
    """The turn as the other conversation gets it."""

    conversation_id: str
    mode: str
    # Their words, which head it there.
    said: str
    written: Written[Any]
    came_from: str | None


def arrive(mode: AnyMode, hand_over: HandOver, heard: Heard, into: Conversation | None = None) -> Arrival:
    """In a new conversation, unless they are going back `into` one."""
    heard = replace(heard, conversation_id=into.id if into else new_id(), turn=into.turns + 1 if into else 1)
    written = mode.take_over(state_of(mode, into), hand_over, heard)
    return Arrival(
        heard.conversation_id, mode.id, hand_over.subject or heard.text, written, hand_over.back_to
    )


def way_back(connection: Connection, person: Person, conversation_id: str) -> Conversation | None:
    """The conversation that handed over to this one, if it is still there."""
    reply = next((each.reply for each in storage.bare_turns(connection, person, conversation_id, 1, 1)), None)
    try:
        return (
            storage.conversation(connection, person, reply.came_from) if reply and reply.came_from else None
        )
    except InputError:
        return None


def ties(connection: Connection, person: Person, context: Context) -> Ties:
    here, last, visited = context.conversation.id, context.last_by_mode, None
    if last and last.came_from == here:
        with contextlib.suppress(InputError):  # deleted since
            visited = storage.conversation(connection, person, last.conversation_id)
    return Ties(way_back(connection, person, here), visited)


def leases(connection: Connection, person: Person, conversation_id: str) -> list[str]:
    """Those that a turn holds, in order. Going back writes to a course, which jobs and pages change too."""
    here = storage.conversation(connection, person, conversation_id)
    back = way_back(connection, person, conversation_id)
    touched = [here, back] if back and back.mode in storage.LASTING_MODES else [here]
    return list(dict.fromkeys(storage.lease_name(person, each.mode, each.id) for each in touched))


def wants_back(heard: Heard, to: Conversation, offered: Sequence[str], *, finished: bool) -> bool:
    """A session is waiting, so once the work is done, anything but a choice on offer returns to it."""
    if wording.says("go_back", heard.text):
        return True
    waiting = to.mode in storage.LASTING_MODES and heard.text not in offered
    return finished and (waiting or wording.says("just_talk", heard.text))


def choice(to: Conversation, language: Language) -> str:
    return wording.choices("back_to_session" if to.mode in storage.LASTING_MODES else "go_back", language)[0]


def whereabouts(modes: Mapping[str, AnyMode], of: Conversation | None) -> dict[str, Any]:
    """An exercise inside a session is still part of it, and its replies say so."""
    state = modes[of.mode].public_state(state_of(modes[of.mode], of)) if of else {}
    return {name: state[name] for name in ("phase", "session") if name in state}


def state_of(mode: AnyMode, conversation: Conversation | None) -> Any:
    return mode.state_type.model_validate_json((conversation and conversation.state) or "{}")


def commit(connection: Connection, person: Person, arrival: Arrival, reply: Reply) -> None:
    """The turn is in both conversations, so that each reads whole."""
    incoming = Incoming(person, arrival.conversation_id, arrival.mode, new_id(), arrival.said)
    turn = storage.accept(connection, incoming)
    trace = Trace(
        move=reply.move,
        why=reply.trace.why,
        local_feeling=reply.trace.local_feeling,
        feeling=reply.trace.feeling,
    )
    storage.save_reply(connection, person, turn, reply.model_copy(update={"trace": trace}))
    storage.save_conversation(
        connection, person, turn.conversation_id, state=arrival.written.state.model_dump_json()
    )
    # Memory has read these words where they were first said.
    for job in (LOCAL_JOB, MODEL_JOB) if turn.number == 1 else ():
        watermarks.save(connection, person.id, turn.conversation_id, job, Watermark(1))


def followed(connection: Connection, person: Person, conversation_id: str) -> str:
    """Where the person is now, if this conversation's last turn took them to a new one."""
    try:
        last = storage.conversation(connection, person, conversation_id).turns
        reply = storage.turn(connection, person, conversation_id, last).reply
        if not (reply and reply.came_from == conversation_id):
            return conversation_id
        there = storage.conversation(connection, person, reply.conversation_id)
    except ZhiyinError:  # deleted; or damaged, which the turn reports
        return conversation_id
    lately = (
        storage.turn(connection, person, there.id, there.turns).created_at > time.time() - _FOLLOWED_FOR_S
    )
    return there.id if lately else conversation_id
