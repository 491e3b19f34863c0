"""An account's row: the password's hash, a guardian's consent, and whether it is suspended."""

from dataclasses import dataclass, field

from pydantic import BaseModel, Field
from sqlalchemy import Connection, insert, select, update

from zhiyin.people.person import Person
from zhiyin.store.schema.accounts import accounts


class Guardian(BaseModel, str_strip_whitespace=True):
    """A parent or guardian who agreed to a child's account. It is their word; nothing verifies it."""

    name: str = Field(min_length=1, max_length=100)
    contact: str = Field(min_length=3, max_length=200)
    agrees: bool


@dataclass(frozen=True)
class Account:
    password_hash: str | None = field(default=None, repr=False)
    guardian: Guardian | None = field(default=None, repr=False)
    suspended: bool = False


def load(connection: Connection, person: Person, *, lock: bool = False) -> Account:
    theirs = select(accounts).filter_by(person_id=person.id)
    if not (row := connection.execute(theirs.with_for_update() if lock else theirs).first()):
        return Account()
    password_hash = row.password and person.key.open(row.password, "accounts.password")
    guardian = row.guardian and Guardian.model_validate_json(
        person.key.open(row.guardian, "accounts.guardian")
    )
    return Account(password_hash, guardian, row.suspended)


def any_password(connection: Connection) -> bool:
    someone = select(accounts.c.person_id).where(accounts.c.password.is_not(None)).limit(1)
    return connection.scalar(someone) is not None


def save_password(connection: Connection, person: Person, password_hash: str) -> None:
    _save(connection, person, password=person.key.seal(password_hash, "accounts.password"))


def save_guardian(connection: Connection, person: Person, guardian: Guardian) -> None:
    _save(connection, person, guardian=person.key.seal(guardian.model_dump_json(), "accounts.guardian"))


def save_suspended(connection: Connection, person: Person, suspended: bool) -> None:
    _save(connection, person, suspended=suspended)


def _save(connection: Connection, person: Person, **values: object) -> None:
    if not connection.execute(update(accounts).filter_by(person_id=person.id).values(values)).rowcount:
        connection.execute(insert(accounts).values({"person_id": person.id, "suspended": False} | values))
