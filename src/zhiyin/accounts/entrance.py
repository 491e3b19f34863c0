"""Signing in by password, changing it, and using a reset link."""

import secrets
import time
import unicodedata
from dataclasses import dataclass, field
from typing import Protocol

from sqlalchemy import Connection, delete, select

from zhiyin.accounts import events, passwords, storage, tokens
from zhiyin.accounts.pace import keep_to
from zhiyin.accounts.storage import Account
from zhiyin.errors import InputError
from zhiyin.people import person as people
from zhiyin.people import sign_in
from zhiyin.people.person import Person
from zhiyin.settings import Settings
from zhiyin.store import schema
from zhiyin.store.database import Store
from zhiyin.store.keys import Key
from zhiyin.store.limits import Limits
from zhiyin.store.schema.accounts import resets

WINDOW_S = 15 * 60
# Attempts at one name in that time, from one place and from all that it has not signed in from.
TRIES = 10
TRIES_FROM_ANYWHERE = 30


class Host(Protocol):
    @property
    def settings(self) -> Settings: ...

    @property
    def store(self) -> Store: ...

    @property
    def limits(self) -> Limits: ...


@dataclass(frozen=True)
class Admitted:
    person: Person
    token: str = field(repr=False)
    # Shows later that this browser has known the password. It names nobody, and opens nothing.
    device: str = field(repr=False)


class Entrance:
    def __init__(self, host: Host) -> None:
        self._host = host
        self.hasher = passwords.Hasher()

    async def sign_in(
        self, name: str, password: str, *, address: str, device: str, lifetime_s: int
    ) -> Admitted:
        """The answer and the limits are the same for a name that exists and one that doesn't."""
        store, limits = self._host.store, self._host.limits
        name = unicodedata.normalize("NFKC", name).strip()
        person, account = await store.read(_account_of, store.master, name)
        if person and _is_known(device, person, account):
            # A browser that they have used has a limit of its own, which no stranger can use up.
            await keep_to(limits, "sign_in_device", sign_in.digest(device), TRIES, WINDOW_S)
        else:
            await self.pace(address)
            whom = store.master.digest(f"sign in:{name.casefold()}")
            await keep_to(limits, "sign_in_pair", f"{whom}:{address}", TRIES, WINDOW_S)
            await keep_to(limits, "sign_in_name", whom, TRIES_FROM_ANYWHERE, WINDOW_S)
        if not (await self.hasher.matches(password, account.password_hash) and person):
            raise _wrong()
        return await store.write(admit, person, account.password_hash, lifetime_s)

    async def pace(self, address: str) -> None:
        await keep_to(self._host.limits, "sign_in", address, self._host.settings.sign_ins_a_minute, 60)

    async def confirm(self, person: Person, password: str) -> None:
        """Raise unless it is their password, or they have none. For what cannot be undone."""
        if not (stored := (await self._host.store.read(storage.load, person)).password_hash):
            return
        await keep_to(self._host.limits, "confirm", person.id, TRIES, WINDOW_S)
        if not await self.hasher.matches(password, stored):
            raise InputError("That is not your current password.", "wrong_password")

    async def change_password(self, person: Person, current: str, new: str, *, keeping: str) -> str:
        """End every sign-in but `keeping`, and give that browser's new device mark."""
        passwords.check(new, person.profile.name)
        await self.confirm(person, current)
        password_hash = await self.hasher.hash(new)

        def change(connection: Connection) -> None:
            _replace_password(connection, person, password_hash, keeping)
            events.record(connection, person, "password_changed")

        await self._host.store.write(change)
        return _device(person, password_hash)

    async def reset(self, code: str, password: str, *, address: str) -> Admitted:
        store = self._host.store
        await self.pace(address)
        person = await store.read(_awaiting_reset, store.master, code)
        passwords.check(password, person.profile.name)
        password_hash = await self.hasher.hash(password)

        def finish(connection: Connection) -> Admitted:
            if not connection.execute(delete(resets).filter_by(token_digest=sign_in.digest(code))).rowcount:
                raise _bad_reset()
            _replace_password(connection, person, password_hash)
            tokens.revoke_all(connection, person)
            events.record(connection, person, "reset_used")
            return admit(connection, person, password_hash, sign_in.SHORT_LIFETIME_S)

        return await store.write(finish)


def admit(connection: Connection, person: Person, password_hash: str | None, lifetime_s: int) -> Admitted:
    # The password may have been changed while the old one was being checked.
    account = storage.load(connection, person, lock=True)
    if not password_hash or account.password_hash != password_hash:
        raise _wrong()
    if account.suspended:
        raise InputError("This account is suspended; ask whoever runs the server.", "suspended")
    return Admitted(person, sign_in.begin(connection, person, lifetime_s), _device(person, password_hash))


def sign_out_everywhere(connection: Connection, person: Person) -> None:
    sign_in.end_all(connection, person)
    tokens.revoke_all(connection, person)
    events.record(connection, person, "signed_out_everywhere")


def _account_of(connection: Connection, master: Key, name: str) -> tuple[Person | None, Account]:
    person = people.find(connection, master, name)
    return person, storage.load(connection, person) if person else Account()


def _awaiting_reset(connection: Connection, master: Key, code: str) -> Person:
    current = (resets.c.token_digest == sign_in.digest(code)) & (resets.c.expires_at > time.time())
    whose = select(resets.c.person_id).where(current).scalar_subquery()
    if not (person := people.first(connection, master, schema.people.c.id == whose)):
        raise _bad_reset()
    return person


def _replace_password(connection: Connection, person: Person, password_hash: str, keeping: str = "") -> None:
    storage.save_password(connection, person, password_hash)
    sign_in.end_all(connection, person, but=keeping)
    connection.execute(delete(resets).filter_by(person_id=person.id))


def _device(person: Person, password_hash: str | None, nonce: str | None = None) -> str:
    nonce = nonce or secrets.token_hex(8)
    return f"{nonce}.{person.key.digest(f'device:{nonce}:{password_hash}')}"


def _is_known(device: str, person: Person, account: Account) -> bool:
    return device.isascii() and secrets.compare_digest(
        device, _device(person, account.password_hash, device.partition(".")[0])
    )


def _wrong() -> InputError:
    return InputError("The name or the password is wrong.", "wrong_sign_in")


def _bad_reset() -> InputError:
    return InputError("That reset link is wrong, used or out of date.", "bad_reset")
