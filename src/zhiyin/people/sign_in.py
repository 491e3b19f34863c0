"""Browser sign-ins. Only a digest of each token is stored."""

import hashlib
import secrets
import time

from sqlalchemy import Connection, delete, insert, select

from zhiyin.people.person import Person, load
from zhiyin.store.keys import Key
from zhiyin.store.schema import sign_ins

LIFETIME_S = 30 * 24 * 3600


def begin(connection: Connection, person: Person) -> str:
    token, now = secrets.token_urlsafe(32), time.time()
    connection.execute(delete(sign_ins).where(sign_ins.c.expires_at < now))
    connection.execute(
        insert(sign_ins).values(token_digest=_digest(token), person_id=person.id, expires_at=now + LIFETIME_S)
    )
    return token


def holder(connection: Connection, master: Key, token: str) -> Person | None:
    current = (sign_ins.c.token_digest == _digest(token)) & (sign_ins.c.expires_at > time.time())
    person_id = connection.scalar(select(sign_ins.c.person_id).where(current))
    return load(connection, master, person_id) if person_id else None


def _digest(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()
