"""Tellings, passages, their vectors and tombstones in the store."""

import hashlib
import json
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from itertools import islice
from typing import Any, NamedTuple

import numpy as np
from sqlalchemy import Connection, Row, Table, bindparam, delete, func, insert, select, update

from zhiyin.memory.lifecycle import Ledger, Telling
from zhiyin.memory.passage import Passage
from zhiyin.people.person import Person
from zhiyin.store.schema import imported_lines, memory_revisions, messages, passages, tellings, tombstones
from zhiyin.text.encoder import MODEL, Vector
from zhiyin.text.normalise import normalise

ENCODER = hashlib.sha256(f"{MODEL.repo}@{MODEL.revision}".encode()).hexdigest()[:16]
# The kinds of watermark.
LOCAL_JOB, MODEL_JOB = "memory.local", "memory.model"
_Row = Row[*tuple[Any, ...]]
_IDS_A_QUERY = 500
_REVISION = select(memory_revisions).filter_by(person_id=bindparam("person"))
_SINCE = {
    table: select(table.c.id, table.c.body, table.c.encoder, table.c.vector).where(
        table.c.person_id == bindparam("person"), table.c.revision > bindparam("since")
    )
    for table in (tellings, passages)
}
_ADVANCE = update(memory_revisions).filter_by(person_id=bindparam("person"))


class Revision(NamedTuple):
    revision: int = 0
    erasures: int = 0


class Message(NamedTuple):
    text: str
    at: float
    conversation_id: str
    withheld: bool


class Unembedded(NamedTuple):
    table: Table
    id: str
    text: str


def revision(connection: Connection, person_id: str) -> Revision:
    row = connection.execute(_REVISION, {"person": person_id}).first()
    return Revision(row.revision, row.erasures) if row else Revision()


def advance(connection: Connection, person: Person, *, erased: bool = False) -> int:
    last = revision(connection, person.id)
    new = Revision(last.revision + 1, last.erasures + erased)
    if not connection.execute(_ADVANCE, {"person": person.id, **new._asdict()}).rowcount:
        connection.execute(insert(memory_revisions).values(person_id=person.id, **new._asdict()))
    return new.revision


def ledger(connection: Connection, person: Person) -> Ledger:
    rows = connection.execute(select(tellings.c.id, tellings.c.body).filter_by(person_id=person.id))
    return Ledger(_telling(person, row) for row in rows)


def save(connection: Connection, person: Person, ledger: Ledger) -> None:
    stamp = advance(connection, person) if ledger.changed else 0
    for telling in map(ledger.tellings.__getitem__, ledger.changed):
        body = person.key.seal(telling.model_dump_json(), f"tellings.body:{telling.id}")
        place, values = {"id": telling.id, "person_id": person.id}, {"body": body, "revision": stamp}
        if not connection.execute(update(tellings).filter_by(**place).values(values)).rowcount:
            connection.execute(
                insert(tellings), place | values | {"message_id": telling.message_id, "encoder": ""}
            )
    ledger.changed.clear()


def add_passages(
    connection: Connection,
    person: Person,
    by_message: Mapping[str, Passage],
    vectors: Mapping[str, Vector] | None = None,
) -> None:
    if by_message:
        shared = {"person_id": person.id, "revision": advance(connection, person)}
        sealed = {id_: _sealed(person, passages, id_, vector) for id_, vector in (vectors or {}).items()}
        rows = [
            {"id": id_, "message_id": id_, "body": person.key.seal(json.dumps(each), f"passages.body:{id_}")}
            | {"encoder": ENCODER if id_ in sealed else "", "vector": sealed.get(id_), **shared}
            for id_, each in by_message.items()
        ]
        connection.execute(insert(passages), rows)


def tellings_since(
    connection: Connection, person: Person, since: int
) -> Iterator[tuple[Telling, bytes | None]]:
    for row in _since(connection, tellings, person, since):
        yield _telling(person, row), _vector(person, tellings, row)


def passages_since(
    connection: Connection, person: Person, since: int
) -> Iterator[tuple[str, Passage, bytes | None]]:
    for row in _since(connection, passages, person, since):
        body = person.key.open(row.body, f"passages.body:{row.id}")
        yield row.id, Passage(*json.loads(body)), _vector(person, passages, row)


def count(connection: Connection, person: Person, *, unembedded: bool = False) -> int:
    """Tellings and passages together."""
    total = 0
    for table in (tellings, passages):
        mine = select(func.count()).select_from(table).where(table.c.person_id == person.id)
        total += connection.scalar(mine.where(table.c.encoder != ENCODER) if unembedded else mine) or 0
    return total


def unembedded(connection: Connection, person: Person, limit: int) -> list[Unembedded]:
    """What has no vector from the present encoder."""

    def lacking(table: Table) -> Iterable[_Row]:
        # Two ranges, since `!=` would read the whole index on every turn.
        for stale in (table.c.encoder < ENCODER, table.c.encoder > ENCODER):
            rows = select(table.c.id, table.c.body).where(table.c.person_id == person.id, stale)
            yield from connection.execute(rows.limit(limit)).all()

    found = [Unembedded(tellings, row.id, _telling(person, row).finding.text) for row in lacking(tellings)]
    said = messages_by_id(connection, person, [row.id for row in lacking(passages)])
    return found + [Unembedded(passages, id_, message.text) for id_, message in said.items()]


def save_vectors(connection: Connection, person: Person, made: Iterable[tuple[Unembedded, Vector]]) -> None:
    """Only updates, so what was forgotten meanwhile gets no vector."""
    stamp = advance(connection, person)
    rows: dict[Table, list[dict[str, object]]] = defaultdict(list)
    for (table, id_, _), vector in made:
        rows[table].append({"row": id_, "vector": _sealed(person, table, id_, vector)})
    for table, values in rows.items():
        this = update(table).filter_by(id=bindparam("row"), person_id=person.id)
        connection.execute(this.values(encoder=ENCODER, revision=stamp), values)


def messages_by_id(connection: Connection, person: Person, ids: Iterable[str]) -> dict[str, Message]:
    return {
        row.id: Message(
            person.key.open(row.text, f"messages.text:{row.id}"),
            row.created_at,
            row.conversation_id,
            row.withheld,
        )
        for some in _batches(ids)
        for row in connection.execute(select(messages).where(messages.c.id.in_(some)))
        if row.person_id == person.id
    }


def texts_by_id(
    connection: Connection, person: Person, telling_ids: Iterable[str], message_ids: Iterable[str]
) -> dict[str, str]:
    """Of those that have not been forgotten or deleted."""

    def rows(table: Table, ids: Iterable[str]) -> Iterator[_Row]:
        for some in _batches(ids):
            found = select(table.c.id, table.c.body, table.c.person_id).where(table.c.id.in_(some))
            yield from (row for row in connection.execute(found).all() if row.person_id == person.id)

    said = messages_by_id(connection, person, [row.id for row in rows(passages, message_ids)])
    told = {row.id: _telling(person, row).finding.text for row in rows(tellings, telling_ids)}
    return told | {id_: message.text for id_, message in said.items()}


def sources(connection: Connection, person: Person, message_ids: Iterable[str]) -> dict[str, str]:
    """The ids that imported messages had in their file."""
    return {
        row.message_id: person.key.open(row.source, f"imported_lines.source:{row.digest}")
        for some in _batches(message_ids)
        for row in connection.execute(select(imported_lines).where(imported_lines.c.message_id.in_(some)))
        if row.source and row.person_id == person.id
    }


def erase(
    connection: Connection, person: Person, telling_ids: Iterable[str], message_ids: Iterable[str]
) -> None:
    for table, ids in ((tellings, telling_ids), (passages, message_ids)):
        for some in _batches(ids):
            connection.execute(delete(table).where(table.c.id.in_(some), table.c.person_id == person.id))
    advance(connection, person, erased=True)


def message_mark(person: Person, message_id: str) -> str:
    """The tombstone that keeps a message from being read again."""
    return person.key.digest(f"message:{message_id}")


def text_mark(person: Person, text: str) -> str:
    """The tombstone by which a forgotten message is known if it is imported again."""
    return person.key.digest(f"text:{normalise(text)}")


def buried(connection: Connection, person: Person, marks: Iterable[str]) -> set[str]:
    mine = select(tombstones.c.digest).where(tombstones.c.person_id == person.id)
    return {
        mark
        for some in _batches(marks)
        for mark in connection.scalars(mine.where(tombstones.c.digest.in_(some)))
    }


def bury(connection: Connection, person: Person, marks: set[str]) -> None:
    if new := marks - buried(connection, person, marks):
        connection.execute(insert(tombstones), [{"person_id": person.id, "digest": mark} for mark in new])


def _since(connection: Connection, table: Table, person: Person, since: int) -> Iterable[_Row]:
    return connection.execute(_SINCE[table], {"person": person.id, "since": since})


def _telling(person: Person, row: _Row) -> Telling:
    return Telling.model_validate_json(person.key.open(row.body, f"tellings.body:{row.id}"))


def _sealed(person: Person, table: Table, id_: str, vector: Vector) -> bytes:
    quantised = np.round(vector * (127 / np.abs(vector).max())).astype(np.int8).tobytes()
    return person.key.seal_bytes(quantised, f"{table.name}.vector:{id_}")


def _vector(person: Person, table: Table, row: _Row) -> bytes | None:
    if row.encoder != ENCODER:
        return None
    return person.key.open_bytes(row.vector, f"{table.name}.vector:{row.id}")


def _batches(values: Iterable[str]) -> Iterator[list[str]]:
    remaining = iter(values)
    while batch := list(islice(remaining, _IDS_A_QUERY)):
        yield batch
