"""Invitations. Nothing records who used which."""

import secrets
import time
from datetime import UTC, datetime

from pydantic import BaseModel
from sqlalchemy import ColumnElement, Connection, delete, insert, select, update

from zhiyin.errors import InputError
from zhiyin.people.sign_in import digest
from zhiyin.store.schema.accounts import invitations

MOST_USES = 100_000
MOST_DAYS = 365


class Invitation(BaseModel):
    id: str
    uses_left: int
    expires_at: datetime


def issue(connection: Connection, *, uses: int = 1, days: int = 14) -> tuple[Invitation, str]:
    """The invitation and its code, which cannot be had again."""
    if not (1 <= uses <= MOST_USES and 1 <= days <= MOST_DAYS):
        raise InputError(f"An invitation is for 1 to {MOST_USES:,} people and 1 to {MOST_DAYS} days.")
    code, now = secrets.token_hex(12), time.time()
    made = Invitation(
        id=secrets.token_hex(6), uses_left=uses, expires_at=datetime.fromtimestamp(now + days * 86400, UTC)
    )
    connection.execute(delete(invitations).where(~_usable()))
    connection.execute(
        insert(invitations).values(
            id=made.id,
            token_digest=digest(code),
            uses_left=uses,
            created_at=now,
            expires_at=made.expires_at.timestamp(),
        )
    )
    return made, code


def link(url: str, code: str) -> str:
    return f"{url.rstrip('/')}/register#{code}"


def listing(connection: Connection) -> list[Invitation]:
    usable = select(invitations).where(_usable()).order_by(invitations.c.created_at, invitations.c.id)
    return [
        Invitation(id=row.id, uses_left=row.uses_left, expires_at=datetime.fromtimestamp(row.expires_at, UTC))
        for row in connection.execute(usable)
    ]


def revoke(connection: Connection, invitation_id: str) -> None:
    if invitation_id not in {each.id for each in listing(connection)}:
        raise InputError("There is no such invitation.", "not_found")
    connection.execute(delete(invitations).filter_by(id=invitation_id))


def use(connection: Connection, written: str) -> None:
    """`written` is the code, or the whole link."""
    code = "".join(written.rpartition("#")[2].lower().split())
    this = update(invitations).where(invitations.c.token_digest == digest(code), _usable())
    if not connection.execute(this.values(uses_left=invitations.c.uses_left - 1)).rowcount:
        raise InputError("That invitation is wrong, used up or out of date.", "bad_invitation")


def _usable() -> ColumnElement[bool]:
    return (invitations.c.uses_left > 0) & (invitations.c.expires_at > time.time())
