"""API tokens. One that remembers acts as its person; one that doesn't reaches none of their data."""

import secrets
import time
from datetime import UTC, datetime

from pydantic import BaseModel
from sqlalchemy import Connection, delete, insert, select

from zhiyin.accounts import events
from zhiyin.errors import InputError
from zhiyin.people.person import Person, first
from zhiyin.people.sign_in import NOT_SUSPENDED, digest
from zhiyin.store.keys import Key
from zhiyin.store.schema import people
from zhiyin.store.schema.accounts import api_tokens

PREFIX = "zy_"
LABEL_LIMIT = 60
MOST = 20


class Token(BaseModel):
    id: str
    label: str
    remembers: bool
    created_at: datetime


def issue(
    connection: Connection, person: Person, *, label: str, remembers: bool, by: str | None = None
) -> str:
    """The secret, which cannot be had again."""
    label = label.strip()
    if not (0 < len(label) <= LABEL_LIMIT and label.isprintable()):
        raise InputError(f"A token's label must be 1 to {LABEL_LIMIT} printable characters.", "bad_label")
    if person.profile.minor:
        raise InputError("API tokens are only for adults.", "forbidden")
    if len(listing(connection, person)) >= MOST:
        raise InputError(f"There are {MOST} tokens already; revoke one first.", "too_many_tokens")
    token = PREFIX + secrets.token_urlsafe(32)
    token_id = id_of(token)
    connection.execute(
        insert(api_tokens).values(
            id=token_id,
            person_id=person.id,
            token_digest=digest(token),
            label=person.key.seal(label, f"api_tokens.label:{token_id}"),
            remembers=remembers,
            created_at=time.time(),
        )
    )
    events.record(connection, person, "token_made", label, by)
    return token


def id_of(token: str) -> str:
    """Whoever finds a token lying about can work out which one to revoke."""
    return digest(token)[:16]


def holder(connection: Connection, master: Key, token: str) -> tuple[Person, bool] | None:
    """Whose it is, and whether it remembers."""
    row = connection.execute(select(api_tokens).filter_by(token_digest=digest(token))).first()
    if row and (person := first(connection, master, people.c.id == row.person_id, NOT_SUSPENDED)):
        return person, row.remembers
    return None


def listing(connection: Connection, person: Person) -> list[Token]:
    theirs = select(api_tokens).filter_by(person_id=person.id)
    return [
        Token(
            id=row.id,
            label=person.key.open(row.label, f"api_tokens.label:{row.id}"),
            remembers=row.remembers,
            created_at=datetime.fromtimestamp(row.created_at, UTC),
        )
        for row in connection.execute(theirs.order_by(api_tokens.c.created_at, api_tokens.c.id))
    ]


def revoke(connection: Connection, person: Person, token_id: str, by: str | None = None) -> None:
    if not (token := next((each for each in listing(connection, person) if each.id == token_id), None)):
        raise InputError("There is no such token.", "not_found")
    connection.execute(delete(api_tokens).filter_by(id=token.id))
    events.record(connection, person, "token_revoked", token.label, by)


def revoke_anyones(connection: Connection, master: Key, token_id: str, by: str) -> None:
    whose = select(api_tokens.c.person_id).where(api_tokens.c.id == token_id).scalar_subquery()
    if not (token_id.isalnum() and (person := first(connection, master, people.c.id == whose))):
        raise InputError("There is no such token.", "not_found")
    revoke(connection, person, token_id, by)


def revoke_all(connection: Connection, person: Person) -> None:
    connection.execute(delete(api_tokens).filter_by(person_id=person.id))
