"""What a request can reach: the app, the signed-in person, and their language."""

import asyncio
import ipaddress
import secrets
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import UTC, date, datetime
from typing import Annotated
from urllib.parse import unquote

from fastapi import Depends, Request
from sqlalchemy import Connection
from sqlalchemy.exc import NoResultFound

from zhiyin.accounts import storage as account_storage
from zhiyin.accounts import tokens
from zhiyin.accounts.entrance import Entrance
from zhiyin.accounts.pace import TooFastError
from zhiyin.app import App
from zhiyin.conversation.incoming import checked
from zhiyin.errors import InputError, StoreError
from zhiyin.people import person as people
from zhiyin.people import roles, sign_in
from zhiyin.people.person import Person
from zhiyin.people.roles import Role
from zhiyin.safety import storage as risk_storage
from zhiyin.safety.lines import Helplines
from zhiyin.safety.risk import Risk
from zhiyin.settings import is_timezone
from zhiyin.settings.accounts import networks
from zhiyin.text.language import Language, detect
from zhiyin.web.gate import bearer_token
from zhiyin.web.outage import Outage

LANGUAGE_COOKIE = "zhiyin_language"
# It lets a server that cannot reach the database give the right crisis lines.
REGION_COOKIE = "zhiyin_region"
# Where a stand-in is let in. Each of these routes calls `Site.admit` before anything else.
_CRISIS_PATHS = ("/api/v1/messages", "/api/v1/meditations", "/v1/chat/completions")
_NOTING_S = 0.25


@dataclass(frozen=True)
class Bearer:
    """Whoever sent an API token. One that doesn't remember reaches none of its person's data."""

    person: Person
    remembers: bool


class Site:
    def __init__(self, app: App, owner: Person) -> None:
        self.app = app
        self.owner = owner
        # Good until this server stops.
        self.link_token = secrets.token_urlsafe(24)
        # Cookies ignore the port, so two homes on one computer need different names.
        self.cookie = f"zhiyin_{owner.id[:8]}"
        if url := (app.settings.public_url or "").lower():
            # A browser lets no sibling domain set a cookie that has this prefix.
            self.cookie = f"{'__Host-' * url.startswith('https:')}zhiyin_{sign_in.digest(url)[:8]}"
        self.past_setup: set[str] = set()
        # The bytes of the imports that are arriving or being read.
        self.importing = 0
        self.entrance = Entrance(app)
        self.outage = Outage()
        app.keeper.on_erase(self.outage.forget, self.past_setup.discard)
        # Whether anyone signs in by password. If not, strangers are sent to the printed link.
        self.shared = app.settings.registration != "closed"

    async def visitor(self, request: Request) -> Person | None:
        """Whose cookie it is. A request with an API token has had no CSRF check, so its cookies are void."""
        if bearer_token(request.headers) is not None:
            return None
        person = None
        held = frozenset[Role]()
        if token := request.cookies.get(self.cookie):
            try:
                person, held = await self.app.store.read(self._signed_in, token)
                self.outage.saw(token, person)
                if person:
                    await self._note_visit(person)
            except StoreError:
                if not (person := self.outage.recall(token) or self._stand_in(request, token)):
                    raise
                held = self._own_roles(person)
        if not (person or self.shared):
            with suppress(StoreError):
                self.shared = await self.app.store.read(account_storage.any_password)
        request.state.person, request.state.roles = person, held
        return person

    def _signed_in(self, connection: Connection, token: str) -> tuple[Person | None, frozenset[Role]]:
        if not (person := sign_in.holder(connection, self.app.store.master, token)):
            return None, frozenset()
        return person, roles.held_by(connection, person) | self._own_roles(person)

    def _own_roles(self, person: Person) -> frozenset[Role]:
        return frozenset(["operator"] if self.is_owner(person) else [])

    def is_owner(self, person: Person) -> bool:
        """Whether the printed link is theirs, even by `--user`. By name, which outlasts erasing."""
        return person.profile.name == self.owner.profile.name and not person.profile.registered

    async def _note_visit(self, person: Person) -> None:
        today = datetime.now(UTC).date()
        if person.profile.last_seen != today and not person.stand_in:
            # A locked store must not keep a crisis waiting, and the next request will try again.
            with suppress(StoreError, TimeoutError):
                async with asyncio.timeout(_NOTING_S):
                    await self.app.store.write(_seen_on, person, today)

    async def bearer(self, request: Request) -> Bearer | None:
        if not (token := bearer_token(request.headers)):
            return None
        try:
            found = await self.app.store.read(tokens.holder, self.app.store.master, token)
        except StoreError:
            if not (nobody := self._stand_in(request, token)):
                raise
            found = nobody, not request.url.path.startswith("/v1/")
        if found:
            await self._note_visit(found[0])
        request.state.person = found and found[0]
        return Bearer(*found) if found else None

    def _stand_in(self, request: Request, token: str) -> Person | None:
        if request.method == "POST" and request.scope["path"] in _CRISIS_PATHS:
            return self.outage.stand_in(token, _region_of(request))
        return None

    async def admit(self, person: Person, text: str) -> None:
        """Raise if they are sending too fast, or are a stand-in. Neither holds back a crisis."""
        limits, most = self.app.limits, self.app.settings.messages_a_minute
        if not person.stand_in and await limits.allow("message", person.id, most, 60):
            return
        risk = await self._risk(person, text)
        if person.stand_in:
            if not self.outage.in_crisis(person, now=risk is not Risk.NONE):
                raise StoreError("The database cannot be reached just now; try again in a moment.")
        # Whatever may be part of a crisis can cost a model call, so it has an allowance too, of its own.
        elif not risk.urgent and not (
            (risk is not Risk.NONE or await self._at_risk(person))
            and await limits.allow("message_at_risk", person.id, max(most, 60), 60)
        ):
            raise TooFastError(f"Too many messages (the limit is {most} a minute).", 60)

    async def _risk(self, person: Person, text: str) -> Risk:
        try:
            text = checked(text)
        except InputError:
            return Risk.NONE
        return (await self.app.screen.read(text, detect(text, person.profile.language))).screening.risk

    async def _at_risk(self, person: Person) -> bool:
        """A plain "yes" may be the answer to "are you in danger?"."""
        try:
            state = (await self.app.store.read(risk_storage.load, person.id, person.key)).state
        except StoreError:
            return True
        return state.level is not Risk.NONE or state.asked is not None

    def helplines(self, request: Request) -> Helplines:
        person = person_of(request)
        region = person.profile.region if person else _region_of(request)
        return self.app.helplines(language_of(request), timezone_of(request), region)

    def address(self, request: Request) -> str:
        """For rate limits: the nearest hop that is not a trusted proxy. An IPv6 /64 counts as one address."""
        trusted = networks(self.app.settings.trusted_proxies)
        hops = ",".join(request.headers.getlist("x-forwarded-for")).split(",")
        nearest = ""
        for hop in (request.client.host if request.client else "", *reversed(hops)):
            try:
                address = ipaddress.ip_address(hop.strip())
            except ValueError:
                break
            address = getattr(address, "ipv4_mapped", None) or address
            nearest = str(address) if address.version == 4 else f"{int(address) >> 64:x}"
            if not any(address in network for network in trusted):
                break
        return self.app.store.master.digest(f"address:{nearest}")[:32]


def _seen_on(connection: Connection, person: Person, day: date) -> None:
    with suppress(NoResultFound):  # erased meanwhile
        people.note(connection, person, last_seen=day)


def person_of(request: Request) -> Person | None:
    """Whoever the request has been found to be from."""
    return getattr(request.state, "person", None)


def roles_of(request: Request) -> frozenset[Role]:
    return getattr(request.state, "roles", frozenset())


def language_of(request: Request) -> Language:
    wanted = request.cookies.get(LANGUAGE_COOKIE) or request.headers.get("accept-language", "").strip("*")
    if not wanted and (person := person_of(request)):
        return person.profile.language or "en"
    return "zh" if wanted.lower().startswith("zh") else "en"


def timezone_of(request: Request) -> str | None:
    zone = unquote(request.cookies.get("zhiyin_timezone", ""))
    return zone if is_timezone(zone) else None


def _region_of(request: Request) -> str | None:
    return request.cookies.get(REGION_COOKIE, "")[:16] or None


def situated(person: Person, request: Request) -> Person:
    """With their browser's language and time zone."""
    timezone = timezone_of(request) or person.profile.timezone
    surroundings = {"language": language_of(request), "timezone": timezone}
    return replace(person, profile=person.profile.model_copy(update=surroundings))


def iso(seconds: float) -> str:
    return datetime.fromtimestamp(seconds, UTC).isoformat()


async def _site(request: Request) -> Site:
    site: Site = request.app.state.site
    return site


Here = Annotated[Site, Depends(_site)]


async def _in_person(site: Here, request: Request) -> Person:
    if person := await site.visitor(request):
        return person
    if await site.bearer(request):
        raise InputError("An API token cannot do this; sign in.", "forbidden")
    way = "first" if site.shared else "with the link that Zhiyin printed when it started"
    raise InputError(f"Sign in {way}.", "signed_out")


# By cookie alone: for what a token handed to another program must not do.
InPerson = Annotated[Person, Depends(_in_person)]


async def _bearer(site: Here, request: Request) -> Bearer:
    if found := await site.bearer(request):
        return found
    if bearer_token(request.headers):
        raise InputError("That API token is wrong or has been revoked.", "signed_out")
    raise InputError("Send an API token as `Authorization: Bearer TOKEN`.", "signed_out")


Caller = Annotated[Bearer, Depends(_bearer)]


async def _visitor(site: Here, request: Request) -> Person:
    if bearer_token(request.headers) is None:
        return await _in_person(site, request)
    if not (caller := await _bearer(site, request)).remembers:
        raise InputError("This token keeps nothing, so it reaches only /v1.", "forbidden")
    return caller.person


Visitor = Annotated[Person, Depends(_visitor)]


def _holding(role: Role) -> Callable[..., Awaitable[Person]]:
    async def holder(person: InPerson, request: Request) -> Person:
        if role not in roles_of(request):
            raise InputError(f"Only someone with the {role} role may do this.", "forbidden")
        return person

    return holder


Operator = Annotated[Person, Depends(_holding("operator"))]
Responder = Annotated[Person, Depends(_holding("responder"))]
Reviewer = Annotated[Person, Depends(_holding("reviewer"))]
