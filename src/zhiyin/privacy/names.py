"""The names that a person is known to use: their own, and those of the people in their life."""

from sqlalchemy import Connection

from zhiyin.people.person import Person


def known(connection: Connection, person: Person) -> frozenset[str]:
    raise NotImplementedError
