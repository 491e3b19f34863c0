"""The record of model calls: when, where to and what for, but none of the text."""

from collections.abc import Iterable
from datetime import UTC, datetime
from typing import Literal

from pydantic import BaseModel, Field
from sqlalchemy import Connection, insert, select

from zhiyin.people.person import Person
from zhiyin.privacy.masking import Kind
from zhiyin.store import counts
from zhiyin.store.schema import new_id, people
from zhiyin.store.schema.privacy import model_calls


class ModelCall(BaseModel, frozen=True):
    # To the microsecond, so that it can be given back as the place to read on from.
    time: float = Field(default_factory=lambda: datetime.now(UTC).timestamp())
    role: str
    host: str
    model: str
    remote: bool
    outcome: Literal["answered", "failed", "dropped"]
    prompt_tokens: int = 0
    completion_tokens: int = 0
    masked: dict[Kind, int] = {}


def save(connection: Connection, made: Iterable[tuple[Person | None, ModelCall]]) -> None:
    """Every call is counted. One with no person, or whose person has gone, leaves nothing else."""
    made = list(made)
    ids = {person.id for person, _ in made if person}
    present = set(connection.scalars(select(people.c.id).where(people.c.id.in_(ids))))
    if rows := [_row(person, call) for person, call in made if person and person.id in present]:
        connection.execute(insert(model_calls), rows)
    totals = {
        "calls": len(made),
        "failures": sum(call.outcome == "failed" for _, call in made),
        "prompt_tokens": sum(call.prompt_tokens for _, call in made),
        "completion_tokens": sum(call.completion_tokens for _, call in made),
    }
    for name, times in totals.items():
        if times:
            counts.add(connection, f"model.{name}", times)


def latest(
    connection: Connection, person: Person, limit: int, before: float | None = None
) -> list[ModelCall]:
    theirs = select(model_calls).where(model_calls.c.person_id == person.id)
    if before is not None:
        theirs = theirs.where(model_calls.c.created_at < before)
    rows = connection.execute(theirs.order_by(model_calls.c.created_at.desc(), model_calls.c.id).limit(limit))
    return [
        ModelCall.model_validate_json(person.key.open(row.body, f"model_calls.body:{row.id}")) for row in rows
    ]


def _row(person: Person, call: ModelCall) -> dict[str, object]:
    row_id = new_id()
    body = person.key.seal(call.model_dump_json(), f"model_calls.body:{row_id}")
    return {"id": row_id, "person_id": person.id, "body": body, "created_at": call.time}
