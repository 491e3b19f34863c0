"""What was done to an account, for its person to read."""

import time
from datetime import UTC, datetime
from typing import Literal

from pydantic import BaseModel
from sqlalchemy import Connection, delete, insert, select

from zhiyin.people.person import Person
from zhiyin.store.schema import new_id
from zhiyin.store.schema.accounts import account_events

# Of the person's own. An operator's are all kept, so that whoever uses a reset link cannot bury it.
KEPT = 50
# The name given when the server's command line was used.
COMMAND_LINE = ""
_ONE_VISIT_S = 3600

Kind = Literal[
    "registered",
    "password_changed",
    "signed_out_everywhere",
    "consent_given",
    "consent_withdrawn",
    "token_made",
    "token_revoked",
    "reset_made",
    "reset_used",
    "suspended",
    "restored",
    "role_granted",
    "role_removed",
    "age_changed",
    "acted_for",
]


class Event(BaseModel):
    kind: Kind
    at: datetime
    # A host, a role, an age band or a token's label.
    detail: str = ""
    # The operator's name, or null if the person did it.
    by: str | None = None


def record(
    connection: Connection, person: Person, kind: Kind, detail: str = "", by: str | None = None
) -> None:
    event_id, now = new_id(), time.time()
    event = Event(kind=kind, at=datetime.fromtimestamp(now, UTC), detail=detail, by=by)
    body = person.key.seal(event.model_dump_json(), f"account_events.body:{event_id}")
    lasting = by is not None or kind == "reset_used"
    connection.execute(
        insert(account_events).values(
            id=event_id, person_id=person.id, body=body, by_operator=lasting, created_at=now
        )
    )
    own = select(account_events.c.id).filter_by(person_id=person.id, by_operator=False)
    if old := connection.scalars(own.order_by(account_events.c.created_at.desc()).offset(KEPT)).all():
        connection.execute(delete(account_events).where(account_events.c.id.in_(old)))


def listing(connection: Connection, person: Person, since: float = 0) -> list[Event]:
    """The newest first."""
    theirs = select(account_events).where(
        account_events.c.person_id == person.id, account_events.c.created_at >= since
    )
    return [
        Event.model_validate_json(person.key.open(row.body, f"account_events.body:{row.id}"))
        for row in connection.execute(
            theirs.order_by(account_events.c.created_at.desc(), account_events.c.id)
        )
    ]


def acted_for(connection: Connection, person: Person) -> None:
    """Someone on the server used `--user` on this account."""
    if all(each.kind != "acted_for" for each in listing(connection, person, time.time() - _ONE_VISIT_S)):
        record(connection, person, "acted_for", by=COMMAND_LINE)
