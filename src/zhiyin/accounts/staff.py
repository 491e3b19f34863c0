"""What an operator can do to an account. Each act is written in that account's own record."""

import secrets
import time
from collections.abc import Collection

from pydantic import BaseModel
from sqlalchemy import Connection, delete, func, insert, select

from zhiyin.accounts import events, joining, storage, tokens
from zhiyin.accounts.storage import Guardian
from zhiyin.errors import InputError
from zhiyin.people import person as people
from zhiyin.people import roles, sign_in
from zhiyin.people.person import AgeBand, Person
from zhiyin.people.roles import ROLES, Role
from zhiyin.store import schema
from zhiyin.store.keys import Key
from zhiyin.store.schema import accounts as tables

RESET_LIFETIME_S = 24 * 3600
_A_PAGE = 50


class Member(BaseModel):
    """All that an operator is shown of someone."""

    id: str
    name: str
    registered: bool
    age: AgeBand
    roles: list[Role]
    suspended: bool
    guardian: Guardian | None


class Roll(BaseModel):
    people: list[Member]
    total: int


def member(connection: Connection, person: Person) -> Member:
    account, profile = storage.load(connection, person), person.profile
    return Member(
        id=person.id,
        name=profile.name,
        registered=profile.registered,
        age=profile.age,
        roles=sorted(roles.held_by(connection, person)),
        suspended=account.suspended,
        guardian=account.guardian,
    )


def everyone(connection: Connection, master: Key) -> list[Member]:
    return [member(connection, each) for each in people.every(connection, master)]


def roll(connection: Connection, master: Key, offset: int) -> Roll:
    """A page of people, newest first."""
    table = schema.people
    newest = select(table.c.id).order_by(table.c.created_at.desc(), table.c.id.desc())
    found = people.every(connection, master, table.c.id.in_(newest.offset(offset).limit(_A_PAGE)))
    total = connection.execute(select(func.count()).select_from(table)).scalar_one()
    return Roll(people=[member(connection, each) for each in reversed(found)], total=total)


def with_id(connection: Connection, master: Key, person_id: str) -> Person:
    if person_id.isalnum() and (person := people.first(connection, master, schema.people.c.id == person_id)):
        return person
    raise InputError("There is no such person.", "not_found")


def with_roles(connection: Connection, master: Key) -> list[Member]:
    granted = schema.people.c.id.in_(select(tables.roles.c.person_id))
    return [member(connection, each) for each in people.every(connection, master, granted)]


def named(connection: Connection, master: Key, name: str) -> Person:
    if not (person := people.find(connection, master, people.clean_name(name))):
        raise InputError("Nobody here has that name.", "not_found")
    return person


def set_roles(connection: Connection, person: Person, wanted: Collection[Role], by: str) -> None:
    if wanted and person.profile.minor:
        raise InputError("Only an adult can be given a role.", "conflict")
    if person.is_owner and "operator" not in wanted:
        raise InputError("The owner is always an operator.", "conflict")
    held = roles.held_by(connection, person)
    for role in ROLES:
        if role in wanted and role not in held:
            connection.execute(insert(tables.roles).values(person_id=person.id, role=role))
            events.record(connection, person, "role_granted", role, by)
        elif role in held and role not in wanted:
            connection.execute(delete(tables.roles).filter_by(person_id=person.id, role=role))
            events.record(connection, person, "role_removed", role, by)


def set_suspended(connection: Connection, person: Person, suspended: bool, by: str) -> None:
    if suspended and person.is_owner:
        raise InputError("The owner cannot be suspended.", "conflict")
    if storage.load(connection, person, lock=True).suspended == suspended:
        return
    storage.save_suspended(connection, person, suspended)
    sign_in.end_all(connection, person)
    events.record(connection, person, "suspended" if suspended else "restored", by=by)


def set_age(connection: Connection, person: Person, age: AgeBand, by: str) -> None:
    """For someone who has grown, or who gave the wrong age."""
    if age == person.profile.age:
        return
    if age != "adult":
        if roles.held_by(connection, person):
            raise InputError("Someone with a role must be an adult; remove it first.", "conflict")
        tokens.revoke_all(connection, person)
        people.note(connection, person, consented_hosts=(), answered_terms=())
    people.note(connection, person, age=age)
    joining.tell_the_protocol(connection, person, minor=age != "adult")
    events.record(connection, person, "age_changed", age, by)


def reset_link(url: str, code: str) -> str:
    return f"{url.rstrip('/')}/reset#{code}"


def begin_reset(connection: Connection, person: Person, by: str) -> str:
    """A code with which to choose a new password, once. It replaces any earlier one."""
    code = secrets.token_urlsafe(32)
    connection.execute(delete(tables.resets).filter_by(person_id=person.id))
    connection.execute(
        insert(tables.resets).values(
            person_id=person.id, token_digest=sign_in.digest(code), expires_at=time.time() + RESET_LIFETIME_S
        )
    )
    events.record(connection, person, "reset_made", by=by)
    return code
