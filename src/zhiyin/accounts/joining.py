"""Making an account."""

from collections.abc import Collection, Sequence

from sqlalchemy import Connection

from zhiyin.accounts import consent, events, invitations, storage
from zhiyin.accounts.consent import Offer
from zhiyin.accounts.storage import Guardian
from zhiyin.errors import InputError
from zhiyin.people import person as people
from zhiyin.people.person import OWNER, AgeBand, Person, Profile
from zhiyin.safety import storage as risk_storage
from zhiyin.settings import Settings
from zhiyin.store.keys import Key
from zhiyin.text.language import Language

YOUNGEST: dict[AgeBand, int] = {"adult": 18, "14_to_17": 14, "under_14": 0}


def check_welcome(settings: Settings, age: AgeBand) -> None:
    if settings.registration == "closed":
        raise InputError("This server is not taking new accounts.", "registration_closed")
    check_age(settings, age)


def check_age(settings: Settings, age: AgeBand) -> None:
    if YOUNGEST[age] < settings.minimum_age:
        raise InputError(f"This server is for people aged {settings.minimum_age} and over.", "too_young")


def tell_the_protocol(connection: Connection, person: Person, *, minor: bool) -> None:
    """So that a child in crisis need not mention their age to be answered as a child."""
    record = risk_storage.load(connection, person.id, person.key)
    state = record.state.model_copy(update={"minor": minor})
    risk_storage.save(connection, person.id, person.key, record.after(state))


def register(
    connection: Connection,
    master: Key,
    name: str,
    *,
    password_hash: str | None,
    age: AgeBand = "adult",
    region: str | None = None,
    language: Language | None = None,
    guardian: Guardian | None = None,
    invitation: str | None = None,
    offered: Sequence[Offer] = (),
    yes: Collection[str] = (),
) -> Person:
    """`invitation` is None when none is needed. A refusal undoes everything, and the invitation is kept."""
    # First, so that only the invited can learn that a name is taken.
    if invitation is not None:
        invitations.use(connection, invitation)
    if age == "under_14" and not (guardian and guardian.agrees):
        raise InputError("Someone under 14 needs a parent's or guardian's consent.", "guardian_needed")
    profile = Profile(
        name=people.clean_name(name),
        language=language,
        age=age,
        region=region,
        seen_setup=True,
        consented_hosts=(),
        registered=True,
    )
    if profile.name.casefold() == OWNER or not (person := people.create(connection, master, profile)):
        raise InputError("That name is taken.", "name_taken")
    if password_hash:
        storage.save_password(connection, person, password_hash)
    if guardian and age == "under_14":
        storage.save_guardian(connection, person, guardian)
    if profile.minor:
        tell_the_protocol(connection, person, minor=True)
    events.record(connection, person, "registered")
    consent.answer(connection, person, offered, yes)
    return people.load(connection, master, person.id)
