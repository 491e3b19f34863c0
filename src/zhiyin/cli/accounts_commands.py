"""The work of `zhiyin people`, `invite` and `token`. Whoever can run them has the master key already."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from typing import Any, Concatenate, ParamSpec, TypeVar

from sqlalchemy import Connection

from zhiyin import settings as configuration
from zhiyin.accounts import invitations, joining, staff, tokens
from zhiyin.accounts.events import COMMAND_LINE
from zhiyin.accounts.staff import Member
from zhiyin.cli import DEFAULT_PORT
from zhiyin.cli.output import emit, note
from zhiyin.people import person as people
from zhiyin.people import roles
from zhiyin.people.person import OWNER, AgeBand, Person
from zhiyin.people.roles import Role
from zhiyin.settings import Settings
from zhiyin.store.database import Store

P = ParamSpec("P")
T = TypeVar("T")


@contextmanager
def opened(user: str | None, *, as_json: bool) -> Iterator["Commands"]:
    settings = configuration.load()
    with closing(Store(settings)) as store:
        yield Commands(settings, store, user, as_json)


class Commands:
    def __init__(self, settings: Settings, store: Store, user: str | None, as_json: bool) -> None:
        self._settings = settings
        self._store = store
        self._user = OWNER if user is None else people.clean_name(user)
        self._as_json = as_json
        self._url = settings.public_url or f"http://127.0.0.1:{DEFAULT_PORT}"

    def list_people(self) -> None:
        for member in asyncio.run(self._store.read(staff.everyone, self._store.master)):
            self._show(member)

    def add(self, name: str, age: AgeBand) -> None:
        joining.check_age(self._settings, age)

        def make(connection: Connection) -> str:
            person = joining.register(connection, self._store.master, name, password_hash=None, age=age)
            return staff.begin_reset(connection, person, COMMAND_LINE)

        self._reset_link(self._write(make))

    def reset(self, name: str) -> None:
        self._reset_link(self._write(staff.begin_reset, self._named(name), COMMAND_LINE))

    def suspend(self, name: str, suspended: bool) -> None:
        self._write(staff.set_suspended, self._named(name), suspended, COMMAND_LINE)
        self._show_named(name)

    def role(self, name: str, role: Role, *, held: bool) -> None:
        person = self._named(name)

        def change(connection: Connection) -> None:
            now = roles.held_by(connection, person)
            staff.set_roles(connection, person, now | {role} if held else now - {role}, COMMAND_LINE)

        self._write(change)
        self._show_named(name)

    def age(self, name: str, band: AgeBand) -> None:
        self._write(staff.set_age, self._named(name), band, COMMAND_LINE)
        self._show_named(name)

    def invite(self, uses: int, days: int) -> None:
        made, code = self._write(invitations.issue, uses=uses, days=days)
        link = invitations.link(self._url, code)
        self._print(made.model_dump(mode="json") | {"code": code, "link": link}, link)
        if (registration := self._settings.registration) != "invitation":
            note(f"Registration is {registration}; invitations count only when it is set to invitation.")

    def list_invitations(self) -> None:
        for each in self._write(invitations.listing):
            line = f"{each.id}  {each.uses_left} left, until {each.expires_at:%Y-%m-%d %H:%M} UTC"
            self._print(each.model_dump(mode="json"), line)

    def revoke_invitation(self, invitation_id: str) -> None:
        self._write(invitations.revoke, invitation_id)
        self._print({"revoked": invitation_id}, "Revoked.")

    def create_token(self, label: str, *, remembers: bool) -> None:
        person = self._write(people.find_or_create, self._store.master, self._user)
        token = self._write(tokens.issue, person, label=label, remembers=remembers, by=COMMAND_LINE)
        self._print({"id": tokens.id_of(token), "token": token, "remembers": remembers}, token)

    def list_tokens(self) -> None:
        for each in self._write(tokens.listing, self._named(self._user)):
            kind = "remembers    " if each.remembers else "keeps nothing"
            self._print(
                each.model_dump(mode="json"), f"{each.id}  {each.created_at:%Y-%m-%d}  {kind}  {each.label}"
            )

    def revoke_token(self, written: str) -> None:
        token_id = tokens.id_of(written) if written.startswith(tokens.PREFIX) else written
        self._write(tokens.revoke_anyones, self._store.master, token_id, COMMAND_LINE)
        self._print({"revoked": token_id}, "Revoked.")

    def _write(self, work: Callable[Concatenate[Connection, P], T], *args: P.args, **named: P.kwargs) -> T:
        return asyncio.run(self._store.write(work, *args, **named))

    def _named(self, name: str) -> Person:
        find = people.find_or_create if name == OWNER else staff.named
        return self._write(find, self._store.master, name)

    def _reset_link(self, code: str) -> None:
        link = staff.reset_link(self._url, code)
        self._print({"code": code, "link": link}, link)

    def _show_named(self, name: str) -> None:
        self._show(self._write(staff.member, self._named(name)))

    def _show(self, member: Member) -> None:
        facts = [member.age, *member.roles, *(["suspended"] if member.suspended else [])]
        self._print(member.model_dump(mode="json"), f"{member.name}  ({', '.join(facts)})")

    def _print(self, result: dict[str, Any], line: str) -> None:
        if self._as_json:
            emit(result)
        else:
            print(line)
