"""What someone may do beyond their own data."""

from typing import Literal, get_args

from sqlalchemy import Connection, select

from zhiyin.people.person import Person
from zhiyin.people.sign_in import NOT_SUSPENDED
from zhiyin.store.schema import people
from zhiyin.store.schema.accounts import roles

Role = Literal["operator", "responder", "reviewer"]
ROLES: tuple[Role, ...] = get_args(Role)


def held_by(connection: Connection, person: Person) -> frozenset[Role]:
    granted: frozenset[Role] = frozenset(
        connection.scalars(select(roles.c.role).where(roles.c.person_id == person.id))
    )
    return granted | {"operator"} if person.is_owner else granted


def filled(connection: Connection, role: Role) -> bool:
    """Whether anyone has been given it and is not suspended."""
    holders = select(people.c.id).join(roles).where(roles.c.role == role, NOT_SUSPENDED)
    return connection.scalar(holders.limit(1)) is not None
