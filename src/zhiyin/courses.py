"""A person's course in the store: reading it, changing it between turns, and the two kinds of check-in."""

import time
from collections.abc import Callable, Sequence
from datetime import UTC, datetime
from typing import Any

from sqlalchemy import Connection

from zhiyin.app import App
from zhiyin.conversation import commit, crisis, storage
from zhiyin.conversation.importing import UNSPOKEN
from zhiyin.conversation.incoming import Incoming, checked
from zhiyin.conversation.reply import CRISIS_MOVE, Trace
from zhiyin.counsel import edits, journey, silence, view
from zhiyin.counsel.course import Course
from zhiyin.counsel.mode import Counsel
from zhiyin.counsel.questionnaires import Instrument
from zhiyin.errors import InputError
from zhiyin.people.person import Person
from zhiyin.safety import protocol
from zhiyin.safety import storage as risk_storage
from zhiyin.store import leases
from zhiyin.store.schema import new_id
from zhiyin.text.language import Language, detect

MODE = Counsel.id
_SELF_HARM_ITEM = 9


def load(connection: Connection, person: Person) -> Course:
    stored = Course.model_validate_json(storage.lasting_state(connection, person, MODE) or "{}")
    return journey.as_of(stored, time.time())


def whole(connection: Connection, person: Person, language: Language) -> dict[str, Any]:
    return journey.whole(load(connection, person), time.time(), language)


def session_in(connection: Connection, person: Person, conversation_id: str) -> dict[str, Any] | None:
    """The latest session as it stands, if it is this conversation's."""
    course = load(connection, person)
    here = course.session and course.session.conversation_id == conversation_id
    return view.public_state(course) if here else None


def numbers(connection: Connection, person: Person) -> dict[str, list[int]]:
    """The sessions held in each conversation."""
    course, held = load(connection, person), dict[str, set[int]]()
    for each in (*course.records, *filter(None, [course.session])):
        held.setdefault(each.conversation_id, set()).add(each.number)
    return {conversation_id: sorted(found) for conversation_id, found in held.items()}


async def change(app: App, person: Person, edit: Callable[[Course], Course]) -> None:
    def apply(connection: Connection) -> None:
        _save(connection, person, journey.summed_up(edit(load(connection, person))))

    async with leases.hold(app.store, storage.lease_name(person, MODE), person.id):
        await app.store.write(apply)


async def prefer(app: App, person: Person, persona: str | None, turns: int | None) -> None:
    def edit(course: Course) -> Course:
        course = course if persona is None else edits.set_persona(course, persona)
        return course if turns is None else edits.set_length(course, turns)

    await change(app, person, edit)


async def screened(app: App, text: str, language: Language) -> str:
    """Text typed outside a conversation. Words of danger are refused, so that they can be answered in one."""
    text = checked(text)
    if (await app.screen.read(text, detect(text, language))).screening.risk.urgent:
        raise InputError("That belongs in a conversation, where it can be answered.", "edit_crisis")
    return text


async def after_silence(app: App, person: Person, conversation_id: str) -> str | None:
    """The session's one check-in, if it is due. It is kept in the state of the reply that it follows."""
    store = app.store_for(conversation_id)
    async with leases.hold(store, storage.lease_name(person, MODE), person.id):
        return await store.write(_check_in, person, conversation_id)


def discloses(instrument: str, answers: Sequence[int | None]) -> bool:
    """Whether the PHQ-9's item 9 is above zero, however the rest was filled in."""
    item = answers[_SELF_HARM_ITEM - 1 : _SELF_HARM_ITEM]
    return instrument == Instrument.PHQ9 and any(each and each > 0 for each in item)


async def ask_about_safety(app: App, person: Person, language: Language) -> str:
    """Start the safety questions, and return the id of the conversation in which the first is waiting.

    It is a conversation in Talk, which leaves an open session as it is, and it waits for no lease.
    """
    incoming = Incoming(person, new_id(), "companion", new_id(), UNSPOKEN)

    def ask(connection: Connection) -> None:
        turn = storage.accept(connection, incoming)
        record = risk_storage.load(connection, person.id, person.key)
        state, step = protocol.after_questionnaire(record.state, datetime.now(UTC), record.plan)
        mode = app.modes[incoming.mode]
        public = mode.public_state(mode.state_type())
        reply, entry = crisis.reply(app, incoming, step, language, Trace(), public, paused=False)
        commit.crisis(connection, person, turn, reply, record.after(state, entry), app)

    await app.store.write(ask)
    return incoming.conversation_id


def _save(connection: Connection, person: Person, course: Course) -> None:
    storage.save_lasting_state(connection, person, MODE, course.model_dump_json())


def _check_in(connection: Connection, person: Person, conversation_id: str) -> str | None:
    found = storage.conversation(connection, person, conversation_id)
    course, turn = load(connection, person), storage.turn(connection, person, found.id, found.turns)
    if not (reply := turn.reply) or journey.open_conversation(course) != conversation_id:
        return None
    risk = risk_storage.load(connection, person.id, person.key).state
    # They are not silent but busy: with an exercise, a meditation or the crisis protocol.
    away = reply.conversation_id != conversation_id or reply.meditation
    if away or reply.move.startswith(CRISIS_MOVE) or risk.asked:
        return None
    if not (due := silence.check_in(course, time.time(), reply.language)):
        return None
    course, text = due
    _save(connection, person, course)
    kept = reply.model_copy(update={"state": reply.state | {"check_in": text}})
    storage.save_reply(connection, person, turn, kept)
    return text
