"""What has been kept for as long as the settings allow."""

from datetime import UTC, datetime

from sqlalchemy import ColumnElement, Connection, delete, exists, select

from zhiyin.people import person as people
from zhiyin.people.person import Person
from zhiyin.settings import Settings
from zhiyin.store import schema
from zhiyin.store.keys import Key
from zhiyin.store.schema import conversations, meditations, sign_ins
from zhiyin.store.schema.accounts import roles
from zhiyin.store.schema.desk import accesses, alerts
from zhiyin.store.schema.mood import moods
from zhiyin.store.schema.privacy import model_calls

DAY_S = 86400


def idle(connection: Connection, master: Key, before: float, only: str | None = None) -> list[Person]:
    """Those of whom there has been no sign since then. Staff and the owner are never among them."""

    def has(table_condition: ColumnElement[bool], person_id: ColumnElement[str]) -> ColumnElement[bool]:
        return exists().where(person_id == schema.people.c.id, table_condition)

    found = people.every(
        connection,
        master,
        *([schema.people.c.id == only] if only else []),
        schema.people.c.created_at < before,
        ~has(conversations.c.updated_at >= before, conversations.c.person_id),
        ~has(meditations.c.updated_at >= before, meditations.c.person_id),
        ~has(moods.c.created_at >= before, moods.c.person_id),
        ~has(model_calls.c.created_at >= before, model_calls.c.person_id),
        ~has(sign_ins.c.expires_at >= datetime.now(UTC).timestamp(), sign_ins.c.person_id),
        ~has(alerts.c.state != "closed", alerts.c.person_id),
        ~has(roles.c.role.is_not(None), roles.c.person_id),
    )
    day = datetime.fromtimestamp(before, UTC).date()
    return [
        each
        for each in found
        if not each.is_owner and not (each.profile.last_seen and each.profile.last_seen >= day)
    ]


def with_old_things(connection: Connection, master: Key, before: float) -> list[Person]:
    talked = select(conversations.c.person_id).where(conversations.c.updated_at < before)
    sat = select(meditations.c.person_id).where(meditations.c.created_at < before)
    checked_in = select(moods.c.person_id).where(moods.c.created_at < before)
    return people.every(connection, master, schema.people.c.id.in_(talked.union(sat, checked_in)))


def old_conversations(connection: Connection, person: Person, before: float) -> list[str]:
    old = (conversations.c.person_id == person.id) & (conversations.c.updated_at < before)
    return list(
        connection.scalars(select(conversations.c.id).where(old).order_by(conversations.c.updated_at))
    )


def old_meditations(connection: Connection, person: Person, before: float) -> list[str]:
    old = (meditations.c.person_id == person.id) & (meditations.c.created_at < before)
    return list(connection.scalars(select(meditations.c.id).where(old).order_by(meditations.c.created_at)))


def delete_records(connection: Connection, settings: Settings, now: float) -> int:
    due = [delete(model_calls).where(model_calls.c.created_at < now - settings.keep_model_calls_days * DAY_S)]
    if days := settings.keep_alerts_days:
        before = now - days * DAY_S
        due.append(delete(alerts).where(alerts.c.state == "closed", alerts.c.updated_at < before))
        due.append(delete(accesses).where(accesses.c.created_at < before))
    return sum(connection.execute(each).rowcount for each in due)
