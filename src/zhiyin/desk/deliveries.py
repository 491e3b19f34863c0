"""The webhooks' outbox. A process claims a delivery by moving its due time, so only one posts it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from sqlalchemy import ColumnElement, Connection, delete, func, insert, select, update

from zhiyin.desk.alert import Event
from zhiyin.settings import Settings
from zhiyin.store import counts
from zhiyin.store.schema import new_id
from zhiyin.store.schema.desk import alert_deliveries as outbox

Target = Literal["main", "escalation"]

# The wait after each failure: quick at first, since someone may be in danger, and about a day in all.
BACK_OFF_S: Sequence[float] = (5, 15, 30, 60, 120, 300, 600, *(1800,) * 47)
# Longer than a post can take. If its process dies, another tries after this.
CLAIM_S = 30.0
_AT_ONCE = 20


@dataclass(frozen=True)
class Delivery:
    id: str
    alert_id: str
    event: int
    target: Target
    attempts: int


@dataclass(frozen=True)
class Backlog:
    waiting: int
    failing: int
    given_up: int


def addresses(settings: Settings) -> dict[Target, str]:
    both: dict[Target, str | None] = {
        "main": settings.alert_webhook,
        "escalation": settings.alert_escalation_webhook,
    }
    return {target: address for target, address in both.items() if address}


def queue(
    connection: Connection, settings: Settings, person_id: str, alert_id: str, events: Sequence[Event]
) -> None:
    """For the last of `events`. Once an alert has escalated, the second address hears the rest of it too."""
    for target in addresses(settings):
        if target == "main" or any(each.kind == "escalated" for each in events):
            about = {"person_id": person_id, "alert_id": alert_id, "event": len(events) - 1, "target": target}
            connection.execute(
                insert(outbox).values(id=new_id(), **about, attempts=0, failing=False, due_at=events[-1].at)
            )


def any_due(connection: Connection, now: float) -> bool:
    return connection.scalar(select(outbox.c.id).where(outbox.c.due_at <= now).limit(1)) is not None


def claim(connection: Connection, now: float) -> list[Delivery]:
    # First tries come before retries, so that old failures never keep a new alert waiting.
    due = select(outbox).where(outbox.c.due_at <= now).order_by(outbox.c.attempts, outbox.c.due_at)
    claimed = []
    for row in connection.execute(due.limit(_AT_ONCE)).all():
        untaken = update(outbox).filter_by(id=row.id, attempts=row.attempts)
        if connection.execute(untaken.values(attempts=row.attempts + 1, due_at=now + CLAIM_S)).rowcount:
            claimed.append(Delivery(row.id, row.alert_id, row.event, row.target, row.attempts + 1))
    return claimed


def delivered(connection: Connection, delivery: Delivery) -> None:
    drop(connection, delivery)
    counts.add(connection, "webhooks.delivered")
    mended(connection, delivery.target)


def mended(connection: Connection, target: Target) -> None:
    """The address answers again, so what was given up no longer says that it doesn't."""
    connection.execute(delete(outbox).where(outbox.c.target == target, outbox.c.due_at.is_(None)))


def drop(connection: Connection, delivery: Delivery) -> None:
    connection.execute(delete(outbox).filter_by(id=delivery.id))


def failed(connection: Connection, delivery: Delivery, now: float) -> None:
    again = now + BACK_OFF_S[delivery.attempts - 1] if delivery.attempts <= len(BACK_OFF_S) else None
    mine = update(outbox).filter_by(id=delivery.id, attempts=delivery.attempts)
    connection.execute(mine.values(failing=True, due_at=again))
    counts.add(connection, "webhooks.failed")


def backlog(connection: Connection, target: Target) -> Backlog:
    def number(*conditions: ColumnElement[bool]) -> int:
        return connection.scalar(rows.where(*conditions)) or 0

    rows, live = select(func.count()).where(outbox.c.target == target), outbox.c.due_at.is_not(None)
    return Backlog(number(live), number(live, outbox.c.failing), number(~live))
