"""Everything of a person's, opened and laid out as `archive` describes. It reads one snapshot."""

import json
import time
from collections import defaultdict
from collections.abc import Iterator
from importlib.metadata import version
from typing import Any

from sqlalchemy import Connection, Row, Table, select

from zhiyin.conversation import storage
from zhiyin.counsel.mode import Counsel
from zhiyin.custody import inventory
from zhiyin.custody.archive import moment
from zhiyin.errors import InputError
from zhiyin.meditation import storage as meditation_storage
from zhiyin.memory import storage as memory_storage
from zhiyin.mood import storage as mood_storage
from zhiyin.people import person as people
from zhiyin.people.person import Person
from zhiyin.safety import storage as risk_storage
from zhiyin.store import schema
from zhiyin.store.keys import Key

_Row = Row[*tuple[Any, ...]]
_Json = dict[str, Any]


def gather(connection: Connection, master: Key, person: Person) -> _Json:
    if not (stored := people.first(connection, master, schema.people.c.id == person.id)):
        raise InputError("That person has been erased.", "not_found")
    person = stored
    risk = risk_storage.load(connection, person.id, person.key)
    tellings = memory_storage.ledger(connection, person).tellings.values()
    return {
        "made_by": f"Zhiyin {version('zhiyin')}",
        "made": _iso(time.time()),
        "profile": person.profile.model_dump(mode="json"),
        "safety_plan": risk.plan.model_dump(mode="json"),
        "memories": [
            each.model_dump(mode="json") for each in sorted(tellings, key=lambda each: (each.at, each.place))
        ],
        "conversations": list(_conversations(connection, person)),
        "course": json.loads(storage.lasting_state(connection, person, Counsel.id) or "null"),
        "meditations": [
            json.loads(person.key.open(row.body, f"meditations.body:{row.id}"))
            for row in _theirs(connection, person, schema.meditations, "created_at")
        ],
        "meditation_patterns": meditation_storage.patterns(connection, person).model_dump(mode="json"),
        "moods": [each.model_dump(mode="json") for each in mood_storage.since(connection, person)],
        "risk": risk.state.model_dump(mode="json"),
        "on_this_server": {name: list(_recorded(connection, person, name)) for name in inventory.RECORDED},
    }


def _theirs(connection: Connection, person: Person, table: Table, *order: str) -> list[_Row]:
    columns = (*(table.c[name] for name in order), *table.primary_key)
    return list(connection.execute(select(table).filter_by(person_id=person.id).order_by(*columns)))


def _conversations(connection: Connection, person: Person) -> Iterator[_Json]:
    turns: dict[str, dict[int, dict[str, _Row]]] = defaultdict(lambda: defaultdict(dict))
    for row in _theirs(connection, person, schema.messages, "turn"):
        turns[row.conversation_id][row.turn][row.role] = row
    marks: dict[str, _Json] = defaultdict(dict)
    for row in _theirs(connection, person, schema.watermarks):
        marks[row.conversation_id][row.kind] = {"turn": row.turn, "failures": row.failures, "redo": row.redo}
    notes = _Notes(connection, person)
    for row in _theirs(connection, person, schema.conversations, "created_at"):
        state, summary = (
            sealed and person.key.open(sealed, f"conversations.{name}:{row.id}")
            for name, sealed in (("state", row.state), ("summary", row.summary))
        )
        yield {
            "id": row.id,
            "mode": row.mode,
            "began": _iso(row.created_at),
            "updated": _iso(row.updated_at),
            "turns": [notes.turn(each["user"], each.get("assistant")) for each in turns[row.id].values()],
            "summary": summary or "",
            "state": json.loads(state or "null"),
            "watermarks": marks[row.id],
        }


class _Notes:
    """What memory has noted of a person's messages."""

    def __init__(self, connection: Connection, person: Person) -> None:
        self._person = person
        self._buried = {row.digest for row in _theirs(connection, person, schema.tombstones)}
        self._recall = {
            message_id: "on_request" if passage.sensitive else "yes"
            for message_id, passage, _ in memory_storage.passages_since(connection, person, -1)
        }
        imported = [row.message_id for row in _theirs(connection, person, schema.imported_lines)]
        self._sources = memory_storage.sources(connection, person, imported)

    def turn(self, said: _Row, answer: _Row | None) -> _Json:
        text, reply = self._open(said, "text"), self._open(answer, "text") if answer else None
        turn = {
            "id": said.id,
            "time": _iso(said.created_at),
            "said": text,
            "reply": reply,
            "withheld": said.withheld,
            "tombstones": self._tombstones(said.id, text, reply) if self._buried else [],
            "recall": self._recall.get(said.id, "no"),
            "source": self._sources.get(said.id),
        }
        if answer and answer.outcome:
            turn |= {name: json.loads(self._open(answer, name)) for name in ("outcome", "trace")}
        return turn

    def _tombstones(self, message_id: str, said: str, reply: str | None) -> list[str]:
        marks = {
            "message": memory_storage.message_mark(self._person, message_id),
            "said": memory_storage.text_mark(self._person, said),
            "reply": reply and memory_storage.text_mark(self._person, reply),
        }
        return [name for name, mark in marks.items() if mark in self._buried]

    def _open(self, row: _Row, column: str) -> str:
        return self._person.key.open(getattr(row, column), f"messages.{column}:{row.id}")


def _recorded(connection: Connection, person: Person, name: str) -> Iterator[_Json]:
    table, columns = inventory.table(name), inventory.RECORDED[name]
    order = [each for each in columns[:1] if each.endswith("_at")]
    for row in _theirs(connection, person, table, *order):
        yield {column: _value(person, table, column, row) for column in columns}


def _value(person: Person, table: Table, column: str, row: _Row) -> Any:
    if (value := getattr(row, column)) is None:
        return None
    if not inventory.is_sealed(table, column):
        return _iso(value) if column.endswith("_at") else value
    text, _ = inventory.opened(person.key, table, column, row._asdict())
    return text if column == "label" else json.loads(text)


def _iso(seconds: float) -> str:
    return moment(seconds).isoformat()
