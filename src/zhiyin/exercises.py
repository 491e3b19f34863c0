"""Rethink exercises in the store: reading one, editing its record, and the journal of finished ones."""

from typing import Any

from sqlalchemy import Connection, select

from zhiyin.app import App
from zhiyin.conversation import storage
from zhiyin.errors import InputError
from zhiyin.people.person import Person
from zhiyin.reframe import journal, panel
from zhiyin.reframe.mode import Rethink
from zhiyin.reframe.state import Exercise
from zhiyin.store import leases
from zhiyin.store.schema import conversations
from zhiyin.text.language import Language, detect

MODE = Rethink.id


def shown(connection: Connection, person: Person, conversation_id: str) -> dict[str, Any]:
    """The exercise as it stands, which after an edit or a forgetting is not what the last reply says."""
    return panel.public_state(_load(connection, person, conversation_id))


async def edit(
    app: App, person: Person, conversation_id: str, field: str, value: object, was: object, language: Language
) -> dict[str, Any]:
    """`was` is the value that the editor began from, so that what a turn has added since is not lost."""
    store = app.store_for(conversation_id)
    await store.read(_load, person, conversation_id)
    if words := panel.new_words(value, was):
        screened = await app.screen.read(words, detect(words, language))
        if screened.screening.risk.urgent:
            raise panel.refusal("crisis", language)

    def apply(connection: Connection) -> dict[str, Any]:
        before = _load(connection, person, conversation_id)
        after = panel.edit(before, field, value, language)
        if after != before:
            if before.record.model_dump(mode="json")[field] != was:
                raise panel.refusal("stale", language)
            storage.save_conversation(connection, person, conversation_id, state=after.model_dump_json())
        return panel.public_state(after)

    async with leases.hold(store, storage.lease_name(person, MODE, conversation_id), person.id):
        return await store.write(apply)


def modes(connection: Connection, person: Person) -> dict[str, str]:
    """Each conversation's mode, which tells the exercises from the rest."""
    rows = connection.execute(select(conversations.c.id, conversations.c.mode).filter_by(person_id=person.id))
    return {row.id: row.mode for row in rows}


def finished(connection: Connection, person: Person) -> list[journal.Entry]:
    ids = [each for each, mode in modes(connection, person).items() if mode == MODE]
    return journal.entries((each, _load(connection, person, each)) for each in ids)


def _load(connection: Connection, person: Person, conversation_id: str) -> Exercise:
    conversation = storage.conversation(connection, person, conversation_id)
    if conversation.mode != MODE:
        raise InputError("That conversation is not a Rethink exercise.")
    return Exercise.model_validate_json(conversation.state or "{}")
