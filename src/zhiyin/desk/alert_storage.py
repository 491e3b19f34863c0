"""Alerts in the store. Each new event is queued for the webhooks in the same transaction."""

from dataclasses import dataclass
from typing import Any

from sqlalchemy import ColumnElement, Connection, Row, func, insert, select, update

from zhiyin.desk import deliveries
from zhiyin.desk.alert import Alert
from zhiyin.errors import InputError
from zhiyin.people import person as people
from zhiyin.people.person import Person
from zhiyin.settings import Settings
from zhiyin.store import counts
from zhiyin.store.keys import Key
from zhiyin.store.schema import new_id
from zhiyin.store.schema.desk import alerts

_NEWEST_FIRST = (alerts.c.created_at.desc(), alerts.c.id)


@dataclass(frozen=True)
class Stored:
    id: str
    person: Person
    alert: Alert


def load(connection: Connection, master: Key, alert_id: str) -> Stored:
    if not (found := _where(connection, master, alerts.c.id == alert_id, 1)):
        raise InputError("There is no such alert.", "not_found")
    return found[0]


def of_person(connection: Connection, person: Person, limit: int) -> list[Stored]:
    theirs = select(alerts).where(alerts.c.person_id == person.id).order_by(*_NEWEST_FIRST).limit(limit)
    return [_opened(person, row) for row in connection.execute(theirs)]


def active(connection: Connection, master: Key) -> list[Stored]:
    """The unacknowledged first, then the gravest, then whichever has waited longest."""
    return sorted(
        _where(connection, master, alerts.c.state.in_(("open", "acknowledged")), None),
        key=lambda each: (each.alert.state != "open", -each.alert.level.rank, each.alert.called_at),
    )


def lately_closed(connection: Connection, master: Key, limit: int) -> list[Stored]:
    return _where(connection, master, alerts.c.state == "closed", limit)


def due(connection: Connection, now: float) -> list[str]:
    late = select(alerts.c.id).where(alerts.c.due_at <= now)
    return list(connection.scalars(late.order_by(alerts.c.due_at)))


def tally(connection: Connection) -> dict[str, tuple[int, float]]:
    """For each state, how many alerts there are and the earliest that any last called for attention."""
    by_state = select(alerts.c.state, func.count(), func.min(alerts.c.updated_at)).group_by(alerts.c.state)
    return {state: (number, oldest) for state, number, oldest in connection.execute(by_state)}


def save(
    connection: Connection, settings: Settings, person: Person, before: Stored | None, alert: Alert
) -> Stored:
    """`before` is None for a new alert."""
    if before and before.alert == alert:
        return before
    alert_id = before.id if before else new_id()
    values = {
        "body": person.key.seal(alert.model_dump_json(), f"alerts.body:{alert_id}"),
        "state": alert.state,
        "due_at": alert.due_at,
        # An escalation leaves it alone, so that it says how long an open alert has waited.
        "updated_at": alert.called_at if alert.state == "open" else alert.events[-1].at,
    }
    if before:
        connection.execute(update(alerts).filter_by(id=alert_id).values(**values))
    else:
        born = {"id": alert_id, "person_id": person.id, "created_at": alert.events[0].at}
        connection.execute(insert(alerts).values(**born, **values))
    for number in range(len(before.alert.events) if before else 0, len(alert.events)):
        counts.add(connection, f"alerts.{alert.events[number].kind}")
        deliveries.queue(connection, settings, person.id, alert_id, alert.events[: number + 1])
    return Stored(alert_id, person, alert)


def _where(
    connection: Connection, master: Key, condition: ColumnElement[bool], limit: int | None
) -> list[Stored]:
    rows = connection.execute(select(alerts).where(condition).order_by(*_NEWEST_FIRST).limit(limit)).all()
    return [_opened(people.load(connection, master, row.person_id), row) for row in rows]


def _opened(person: Person, row: Row[Any]) -> Stored:
    body = person.key.open(row.body, f"alerts.body:{row.id}")
    return Stored(row.id, person, Alert.model_validate_json(body))
