"""What someone may do beyond their own data."""

from typing import Literal, get_args

from sqlalchemy import Connection, select

from zhiyin.people.person import Person
from zhiyin.store.schema.accounts import roles

Role = Literal["operator", "responder", "reviewer"]
ROLES: tuple[Role, ...] = get_args(Role)


def held_by(connection: Connection, person: Person) -> frozenset[Role]:
    granted: frozenset[Role] = frozenset(
        connection.scalars(select(roles.c.role).where(roles.c.person_id == person.id))
    )
    return granted | {"operator"} if person.is_owner else granted
