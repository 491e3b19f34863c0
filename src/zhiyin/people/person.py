"""People: a name, a key and a small profile."""

import time
import unicodedata
from dataclasses import dataclass, field, replace
from datetime import date
from typing import Any, Literal

from pydantic import BaseModel
from sqlalchemy import ColumnElement, Connection, Row, insert, select, update
from sqlalchemy.exc import IntegrityError

from zhiyin.errors import InputError
from zhiyin.store import keys
from zhiyin.store.keys import Key
from zhiyin.store.schema import new_id, people, person_keys
from zhiyin.text.language import Language

OWNER = "owner"
NAME_LIMIT = 64
_WITH_KEYS = select(people.c.id, people.c.profile, person_keys.c.wrapped).join_from(people, person_keys)

AgeBand = Literal["adult", "14_to_17", "under_14"]


class Profile(BaseModel, frozen=True):
    name: str
    language: Language | None = None
    timezone: str | None = None
    seen_setup: bool = False
    age: AgeBand = "adult"
    region: str | None = None
    # The remote hosts that they let their text go to. None for whoever has the owner's own consent.
    consented_hosts: tuple[str, ...] | None = None
    # The terms (accounts.consent.Offer.terms) that they have said yes or no to.
    answered_terms: tuple[str, ...] = ()
    # They joined by themselves, unlike the owner and those made by `--user`.
    registered: bool = False
    # The last day (UTC) on which they used the web app or the API.
    last_seen: date | None = None

    @property
    def minor(self) -> bool:
        return self.age != "adult"


@dataclass(frozen=True)
class Person:
    id: str
    key: Key = field(repr=False)
    profile: Profile = field(repr=False)
    # For someone in crisis whom a failing database cannot identify. Nothing can be stored for them.
    stand_in: bool = False
    # Someone who exists for one request to /v1, and not in the home's store.
    guest: bool = False

    @property
    def is_owner(self) -> bool:
        return self.profile.name.casefold() == OWNER and not self.profile.registered


def clean_name(name: str) -> str:
    name = unicodedata.normalize("NFKC", name).strip()
    if not (0 < len(name) <= NAME_LIMIT and name.isprintable()):
        raise InputError(f"A user name must be 1 to {NAME_LIMIT} printable characters.", "bad_name")
    return name


def find(connection: Connection, master: Key, name: str) -> Person | None:
    return first(connection, master, people.c.name_digest == _digest(master, name))


def find_or_create(connection: Connection, master: Key, name: str) -> Person:
    person = find(connection, master, name) or create(connection, master, Profile(name=name))
    # Another process may have made them in between.
    person = person or find(connection, master, name)
    assert person
    return person


def create(connection: Connection, master: Key, profile: Profile) -> Person | None:
    """None if the name is taken."""
    keys.check(connection, master)
    person_id = new_id()
    wrapped = master.wrap_new(person_id)
    person = Person(person_id, master.unwrap(wrapped, person_id), profile)
    row = {"id": person_id, "name_digest": _digest(master, profile.name), "profile": _sealed(person)}
    try:
        with connection.begin_nested():
            connection.execute(insert(people).values(**row, created_at=time.time()))
    except IntegrityError:
        return None
    connection.execute(insert(person_keys).values(person_id=person_id, wrapped=wrapped))
    return person


def load(connection: Connection, master: Key, person_id: str) -> Person:
    return _opened(master, connection.execute(_WITH_KEYS.where(people.c.id == person_id)).one())


def first(connection: Connection, master: Key, *conditions: ColumnElement[bool]) -> Person | None:
    row = connection.execute(_WITH_KEYS.where(*conditions)).first()
    return _opened(master, row) if row else None


def every(connection: Connection, master: Key, *conditions: ColumnElement[bool]) -> list[Person]:
    """In the order that they came."""
    rows = connection.execute(_WITH_KEYS.where(*conditions).order_by(people.c.created_at, people.c.id))
    return [_opened(master, row) for row in rows]


def note(connection: Connection, person: Person, /, **facts: object) -> None:
    """Change some of the stored profile, leaving the rest as another process may have set it."""
    this = people.c.id == person.id
    # Locked, or a turn noting the time zone could undo a withdrawal of consent.
    held = select(people.c.profile).where(this).with_for_update(key_share=True)
    stored = _profile(person.key, connection.execute(held).scalar_one())
    if (profile := stored.model_copy(update=facts)) != stored:
        connection.execute(
            update(people).where(this).values(profile=_sealed(replace(person, profile=profile)))
        )


def _opened(master: Key, row: Row[Any, Any, Any]) -> Person:
    key = master.unwrap(row.wrapped, row.id)
    return Person(row.id, key, _profile(key, row.profile))


def _profile(key: Key, sealed: bytes) -> Profile:
    return Profile.model_validate_json(key.open(sealed, "people.profile"))


def _sealed(person: Person) -> bytes:
    return person.key.seal(person.profile.model_dump_json(), "people.profile")


def _digest(master: Key, name: str) -> str:
    return master.digest(name.casefold())
