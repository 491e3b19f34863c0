"""The ways of reaching a person that they have chosen to give a responder."""

from typing import Annotated, Self

from pydantic import AfterValidator, BaseModel, Field, model_validator
from sqlalchemy import Connection, delete, insert, select

from zhiyin.people.person import Person
from zhiyin.store.schema.desk import emergency_contacts

LIMIT = 120
_PLACE = "emergency_contacts.body"


def _line(text: str) -> str:
    if not (line := " ".join(text.split())).isprintable():
        raise ValueError("must be printable text")
    return line


_Line = Annotated[str, Field(max_length=LIMIT), AfterValidator(_line)]


class Contact(BaseModel, frozen=True, extra="forbid"):
    own: _Line = Field(default="", description="How to reach you")
    name: _Line = Field(default="", description="Someone you trust, and what they are to you")
    reach: _Line = Field(default="", description="How to reach them")
    note: _Line = Field(default="", description="Anything the responder should know first")

    @model_validator(mode="after")
    def _usable(self) -> Self:
        if not (self.own or self.reach) or (self.name and not self.reach):
            raise ValueError("give a way to reach you, or the person whom you name")
        return self


def load(connection: Connection, person: Person) -> Contact | None:
    sealed = connection.scalar(select(emergency_contacts.c.body).filter_by(person_id=person.id))
    return Contact.model_validate_json(person.key.open(sealed, _PLACE)) if sealed else None


def save(connection: Connection, person: Person, contact: Contact | None) -> None:
    connection.execute(delete(emergency_contacts).filter_by(person_id=person.id))
    if contact:
        sealed = person.key.seal(contact.model_dump_json(), _PLACE)
        connection.execute(insert(emergency_contacts).values(person_id=person.id, body=sealed))
