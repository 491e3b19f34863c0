"""What someone may do beyond their own data."""

from typing import Literal

from sqlalchemy import Connection

from zhiyin.people.person import OWNER, Person

Role = Literal["operator", "responder", "reviewer"]


def held_by(connection: Connection, person: Person) -> frozenset[Role]:
    return frozenset({"operator"}) if person.profile.name == OWNER else frozenset()
