"""The log of staff looking at something of a person's. Only that person reads it."""

from datetime import UTC, datetime
from typing import Literal

from pydantic import BaseModel, Field
from sqlalchemy import Connection, insert, select

from zhiyin.people.person import Person
from zhiyin.store.schema import new_id
from zhiyin.store.schema.desk import accesses


class Access(BaseModel, frozen=True):
    time: datetime
    by: str = Field(description="The account name of the member of staff")
    what: Literal["alert", "conversation"]
    id: str = Field(description="Of the alert or the conversation")


def record(
    connection: Connection, person: Person, by: Person, what: Literal["alert", "conversation"], of: str
) -> None:
    """Called in the transaction that reads, so that nothing is seen unless this is stored."""
    access, row_id = Access(time=datetime.now(UTC), by=by.profile.name, what=what, id=of), new_id()
    body = person.key.seal(access.model_dump_json(), f"accesses.body:{row_id}")
    connection.execute(
        insert(accesses).values(id=row_id, person_id=person.id, body=body, created_at=access.time.timestamp())
    )


def latest(connection: Connection, person: Person, limit: int, before: datetime | None) -> list[Access]:
    theirs = select(accesses).filter_by(person_id=person.id).order_by(accesses.c.created_at.desc())
    earlier = theirs.where(accesses.c.created_at < before.timestamp()) if before else theirs
    return [
        Access.model_validate_json(person.key.open(row.body, f"accesses.body:{row.id}"))
        for row in connection.execute(earlier.limit(limit))
    ]
