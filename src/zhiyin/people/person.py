"""People: a name, a key and a small profile."""

import time
import unicodedata
from dataclasses import dataclass, field, replace
from typing import Literal

from pydantic import BaseModel
from sqlalchemy import Connection, insert, select, update

from zhiyin.errors import InputError
from zhiyin.store.keys import Key
from zhiyin.store.schema import new_id, people, person_keys
from zhiyin.text.language import Language

OWNER = "owner"
_NAME_LIMIT = 64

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

    @property
    def minor(self) -> bool:
        return self.age != "adult"


@dataclass(frozen=True)
class Person:
    id: str
    key: Key = field(repr=False)
    profile: Profile = field(repr=False)


def clean_name(name: str) -> str:
    name = unicodedata.normalize("NFKC", name).strip()
    if not (0 < len(name) <= _NAME_LIMIT and name.isprintable()):
        raise InputError(f"A user name must be 1 to {_NAME_LIMIT} printable characters.")
    return name


def find(connection: Connection, master: Key, name: str) -> Person | None:
    person_id = connection.scalar(select(people.c.id).where(people.c.name_digest == _digest(master, name)))
    return load(connection, master, person_id) if person_id else None


def find_or_create(connection: Connection, master: Key, name: str) -> Person:
    if person := find(connection, master, name):
        return person
    person_id = new_id()
    wrapped = master.wrap_new(person_id)
    person = Person(person_id, master.unwrap(wrapped, person_id), Profile(name=name))
    connection.execute(
        insert(people).values(
            id=person_id, name_digest=_digest(master, name), profile=_sealed(person), created_at=time.time()
        )
    )
    connection.execute(insert(person_keys).values(person_id=person_id, wrapped=wrapped))
    return person


def load(connection: Connection, master: Key, person_id: str) -> Person:
    both = select(people.c.profile, person_keys.c.wrapped).join_from(people, person_keys)
    row = connection.execute(both.where(people.c.id == person_id)).one()
    key = master.unwrap(row.wrapped, person_id)
    return Person(person_id, key, _profile(key, row.profile))


def note(connection: Connection, person: Person, /, **facts: object) -> None:
    """Change some of the stored profile, leaving the rest as another process may have set it."""
    this = people.c.id == person.id
    stored = _profile(person.key, connection.execute(select(people.c.profile).where(this)).scalar_one())
    if (profile := stored.model_copy(update=facts)) != stored:
        connection.execute(
            update(people).where(this).values(profile=_sealed(replace(person, profile=profile)))
        )


def _profile(key: Key, sealed: bytes) -> Profile:
    return Profile.model_validate_json(key.open(sealed, "people.profile"))


def _sealed(person: Person) -> bytes:
    return person.key.seal(person.profile.model_dump_json(), "people.profile")


def _digest(master: Key, name: str) -> str:
    return master.digest(name.casefold())
