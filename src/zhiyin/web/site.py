"""What a request can reach: the app, the signed-in person, and their language."""

import secrets
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from typing import Annotated
from urllib.parse import unquote

from fastapi import Depends, Request

from zhiyin.app import App
from zhiyin.errors import InputError, StoreError
from zhiyin.people import roles, sign_in
from zhiyin.people.person import Person
from zhiyin.safety.lines import Helplines
from zhiyin.settings import is_timezone
from zhiyin.text.language import Language

MESSAGES_A_MINUTE = 60


class Site:
    def __init__(self, app: App, owner: Person) -> None:
        self.app = app
        self.owner = owner
        # Good until this server stops.
        self.link_token = secrets.token_urlsafe(24)
        # Cookies ignore the port, so two homes on one computer need different names.
        self.cookie = f"zhiyin_{owner.id[:8]}"
        self.past_setup: set[str] = set()
        self._seen: dict[str, Person] = {}

    async def visitor(self, request: Request) -> Person | None:
        if not (token := request.cookies.get(self.cookie)):
            return None
        try:
            person = await self.app.store.read(sign_in.holder, self.app.store.master, token)
        except StoreError:
            # Someone already signed in must still get the crisis reply when the store fails.
            if token in self._seen:
                return self._seen[token]
            raise
        if person:
            self._seen[token] = person
        else:
            self._seen.pop(token, None)
        return person

    async def admit(self, person: Person, text: str) -> None:
        """Raise if they are sending too fast."""
        if not await self.app.limits.allow("message", person.id, MESSAGES_A_MINUTE, 60):
            raise InputError(f"Too many messages (the limit is {MESSAGES_A_MINUTE} a minute).", "too_fast")

    def helplines(self, request: Request) -> Helplines:
        return self.app.helplines(language_of(request), timezone_of(request))


def language_of(request: Request) -> Language:
    wanted = request.cookies.get("zhiyin_language") or request.headers.get("accept-language", "")
    return "zh" if wanted.lower().startswith("zh") else "en"


def timezone_of(request: Request) -> str | None:
    zone = unquote(request.cookies.get("zhiyin_timezone", ""))
    return zone if is_timezone(zone) else None


def situated(person: Person, request: Request) -> Person:
    """With their browser's language and time zone."""
    surroundings = {"language": language_of(request), "timezone": timezone_of(request)}
    return replace(person, profile=person.profile.model_copy(update=surroundings))


def iso(seconds: float) -> str:
    return datetime.fromtimestamp(seconds, UTC).isoformat()


async def _site(request: Request) -> Site:
    site: Site = request.app.state.site
    return site


Here = Annotated[Site, Depends(_site)]


async def _signed_in(site: Here, request: Request) -> Person:
    if person := await site.visitor(request):
        return person
    raise InputError("Sign in with the link that Zhiyin printed when it started.", "signed_out")


Visitor = Annotated[Person, Depends(_signed_in)]


def _holding(role: roles.Role) -> Callable[..., Awaitable[Person]]:
    async def holder(site: Here, person: Visitor) -> Person:
        if role not in await site.app.store.read(roles.held_by, person):
            raise InputError(f"Only someone with the {role} role may do this.", "forbidden")
        return person

    return holder


Operator = Annotated[Person, Depends(_holding("operator"))]
Responder = Annotated[Person, Depends(_holding("responder"))]
Reviewer = Annotated[Person, Depends(_holding("reviewer"))]


@dataclass(frozen=True)
class Bearer:
    """Whoever sent an API token. One that doesn't remember reaches none of its person's data."""

    person: Person
    remembers: bool


async def _bearer(site: Here, request: Request) -> Bearer:
    raise InputError("Send an API token as `Authorization: Bearer TOKEN`.", "signed_out")


Caller = Annotated[Bearer, Depends(_bearer)]
