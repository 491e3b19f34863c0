"""Conversations that a person has chosen to show reviewers.

A share is only a pointer. The text is read and redacted afresh, so whatever is deleted leaves it too.
"""

import json
import time
from dataclasses import dataclass, replace
from typing import Any, Literal

from pydantic import BaseModel
from sqlalchemy import ColumnElement, Connection, Row, delete, insert, select

from zhiyin.desk import accesses
from zhiyin.errors import InputError
from zhiyin.people import person as people
from zhiyin.people import roles
from zhiyin.people.person import OWNER, Person
from zhiyin.privacy import names
from zhiyin.privacy.masking import Mask
from zhiyin.store.keys import Key
from zhiyin.store.schema import conversations, messages, new_id
from zhiyin.store.schema.desk import shares

# Of a longer conversation, the last so many turns up to the one shared.
MOST_TURNS = 200


@dataclass(frozen=True)
class Share:
    id: str
    person_id: str
    conversation_id: str
    mode: str
    turn: int
    created_at: float


class Line(BaseModel):
    turn: int
    role: Literal["user", "assistant"]
    text: str
    engine: str | None = None
    risk: str | None = None


@dataclass(frozen=True)
class Transcript:
    """Still in the person's own words."""

    mode: str
    turn: int
    lines: list[Line]
    names: frozenset[str]

    def redacted(self) -> list[Line]:
        """Slow for a long conversation, so it is done outside any transaction."""
        told = (names.told_in(line.text) for line in self.lines if line.role == "user")
        mask = Mask(self.names.union(*told))
        return [line.model_copy(update={"text": mask.cover(line.text)}) for line in self.lines]


def reviewers(connection: Connection) -> bool:
    return roles.filled(connection, "reviewer")


def transcript(connection: Connection, person: Person, conversation_id: str, turn: int | None) -> Transcript:
    """Up to that turn, or the last. Turns that were forgotten or withheld are left out."""
    conversation = _own(connection, person, conversation_id)
    last = min(turn or conversation.turns, conversation.turns)
    rows = connection.execute(
        select(messages)
        .filter_by(conversation_id=conversation_id, withheld=False)
        .where(messages.c.turn.between(last - MOST_TURNS + 1, last))
        .order_by(messages.c.turn, messages.c.role.desc())
    ).all()
    said = {row.turn for row in rows if row.role == "user"}
    lines = [_line(person, row) for row in rows if row.turn in said]
    account = person.profile.name
    own = frozenset() if account == OWNER else names.given(account) | {account}
    return Transcript(conversation.mode, last, lines, names.known(connection, person) | own)


def give(connection: Connection, person: Person, conversation_id: str, turn: int) -> Share:
    """Takes the place of an earlier share of the same conversation."""
    shown = transcript(connection, person, conversation_id, turn)
    if turn > shown.turn:
        raise InputError("That turn has not happened, so it cannot be shared.")
    if not reviewers(connection):
        raise InputError("This server has no reviewers to share a conversation with.", "no_reviewers")
    connection.execute(delete(shares).filter_by(conversation_id=conversation_id))
    row = {"id": new_id(), "person_id": person.id, "conversation_id": conversation_id, "turn": turn}
    text = "\n".join(line.text for line in shown.lines).casefold()
    covered = json.dumps(sorted(name for name in shown.names if name.casefold() in text))
    sealed = person.key.seal(covered, f"shares.names:{row['id']}")
    connection.execute(insert(shares).values(**row, names=sealed, created_at=time.time()))
    return listing(connection, shares.c.id == row["id"])[0]


def revoke(connection: Connection, person: Person, conversation_id: str) -> None:
    theirs = delete(shares).filter_by(person_id=person.id, conversation_id=conversation_id)
    if not connection.execute(theirs).rowcount:
        raise _not_found()


def of_person(connection: Connection, person: Person) -> list[Share]:
    return listing(connection, shares.c.person_id == person.id)


def listing(
    connection: Connection, *conditions: ColumnElement[bool], limit: int | None = None, offset: int = 0
) -> list[Share]:
    rows = connection.execute(
        select(*(each for each in shares.c if each is not shares.c.names), conversations.c.mode)
        .join_from(shares, conversations)
        .where(*conditions)
        .order_by(shares.c.created_at.desc(), shares.c.id)
        .limit(limit)
        .offset(offset)
    )
    return [Share(**row) for row in rows.mappings()]


def review(connection: Connection, master: Key, reviewer: Person, share_id: str) -> Transcript:
    if not (found := listing(connection, shares.c.id == share_id)):
        raise _not_found()
    person = people.load(connection, master, found[0].person_id)
    accesses.record(connection, person, reviewer, "conversation", found[0].conversation_id)
    shown = transcript(connection, person, found[0].conversation_id, found[0].turn)
    sealed = connection.execute(select(shares.c.names).filter_by(id=share_id)).scalar_one()
    covered = json.loads(person.key.open(sealed, f"shares.names:{share_id}"))
    return replace(shown, names=shown.names.union(covered))


def _own(connection: Connection, person: Person, conversation_id: str) -> Row[Any, Any]:
    own = select(conversations.c.mode, conversations.c.turns).filter_by(
        id=conversation_id, person_id=person.id
    )
    if (row := connection.execute(own).first()) is None:
        raise InputError("There is no such conversation.", "not_found")
    return row


def _line(person: Person, row: Row[Any]) -> Line:
    outcome = json.loads(person.key.open(row.outcome, f"messages.outcome:{row.id}")) if row.outcome else {}
    text = person.key.open(row.text, f"messages.text:{row.id}")
    return Line(
        turn=row.turn, role=row.role, text=text, engine=outcome.get("engine"), risk=outcome.get("risk")
    )


def _not_found() -> InputError:
    return InputError("There is no such share; it may have been taken back.", "not_found")
