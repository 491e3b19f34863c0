"""Browser sign-ins. Only a digest of each token is stored."""

import hashlib
import secrets
import time

from sqlalchemy import Connection, delete, exists, func, insert, select

from zhiyin.people.person import Person, first
from zhiyin.store.keys import Key
from zhiyin.store.schema import people, sign_ins
from zhiyin.store.schema.accounts import accounts

LIFETIME_S = 30 * 24 * 3600
# On a computer that others use.
SHORT_LIFETIME_S = 12 * 3600
NOT_SUSPENDED = ~exists().where(accounts.c.person_id == people.c.id, accounts.c.suspended)


def begin(connection: Connection, person: Person, lifetime_s: float = LIFETIME_S) -> str:
    token, now = secrets.token_urlsafe(32), time.time()
    connection.execute(delete(sign_ins).where(sign_ins.c.person_id == person.id, sign_ins.c.expires_at < now))
    connection.execute(
        insert(sign_ins).values(token_digest=digest(token), person_id=person.id, expires_at=now + lifetime_s)
    )
    return token


def holder(connection: Connection, master: Key, token: str) -> Person | None:
    current = (sign_ins.c.token_digest == digest(token)) & (sign_ins.c.expires_at > time.time())
    whose = select(sign_ins.c.person_id).where(current).scalar_subquery()
    return first(connection, master, people.c.id == whose, NOT_SUSPENDED)


def end(connection: Connection, token: str) -> None:
    connection.execute(delete(sign_ins).where(sign_ins.c.token_digest == digest(token)))


def end_all(connection: Connection, person: Person, *, but: str = "") -> None:
    others = (sign_ins.c.person_id == person.id) & (sign_ins.c.token_digest != digest(but))
    connection.execute(delete(sign_ins).where(others))


def count(connection: Connection, person: Person) -> int:
    current = (sign_ins.c.person_id == person.id) & (sign_ins.c.expires_at > time.time())
    return connection.execute(select(func.count()).where(current)).scalar_one()


def digest(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()
