"""The pages, the printed link, and what needs no sign-in."""

import asyncio
import secrets
from contextlib import suppress
from functools import cache
from typing import Any, Literal

from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse, RedirectResponse, Response
from jinja2 import Environment, PackageLoader, StrictUndefined
from pydantic import BaseModel

from zhiyin.accounts import consent
from zhiyin.companion.wording import wording
from zhiyin.conversation.incoming import MESSAGE_LIMIT
from zhiyin.errors import StoreError
from zhiyin.people import sign_in
from zhiyin.people.person import Person
from zhiyin.reframe import panel
from zhiyin.safety import plan, plan_storage
from zhiyin.safety.lines import Helplines
from zhiyin.text.files import read_yaml
from zhiyin.text.language import Language
from zhiyin.today.overview import is_returning
from zhiyin.web import cookies, journey_words, today_words
from zhiyin.web.site import REGION_COOKIE, Here, Site, language_of, person_of, roles_of


class _Templates(Environment):
    def getattr(self, obj: Any, attribute: str) -> Any:
        """A word called `copy` or `clear` comes before the dictionary's method of that name."""
        if isinstance(obj, dict) and attribute in obj:
            return obj[attribute]
        return super().getattr(obj, attribute)


router = APIRouter()
_templates = _Templates(loader=PackageLoader("zhiyin.web"), autoescape=True, undefined=StrictUndefined)
_WITHOUT_A_PERSON = ("signed_out", "sign_in", "register", "reset", "offline")
# How long crisis lines wait for the database to say whose they should be.
_PATIENCE_S = 2


class Health(BaseModel):
    status: Literal["ok"]


@cache
def _words(language: Language, shared: bool) -> Any:
    usual = read_yaml("zhiyin.web", f"content/{language}.yaml")
    return usual | _account_words(language)["on_a_shared_server"] if shared else usual


@cache
def _account_words(language: Language) -> Any:
    return read_yaml("zhiyin.web", f"content/accounts.{language}.yaml")


def page(site: Site, request: Request, name: str, status: int = 200, **context: Any) -> Response:
    language, person = language_of(request), person_of(request)
    shell = {
        "language": language,
        "t": _words(language, not site.is_owner(person) if person else site.shared),
        "help": site.helplines(request).model_dump(),
        "path": request.url.path,
        "signed_out": name in _WITHOUT_A_PERSON,
        "roles": roles_of(request),
        "whose": person.key.digest("tab")[:12] if person else "",
    }
    response = HTMLResponse(_templates.get_template(f"{name}.html").render(shell | context), status)
    if person and person.profile.region != request.cookies.get(REGION_COOKIE):
        cookies.prefer(site, response, region=person.profile.region)
    return response


def account_page(site: Site, request: Request, name: str, status: int = 200, **context: Any) -> Response:
    words = _account_words(language_of(request))
    return page(site, request, name, status, a=words, settings=site.app.settings, **context)


def signed_out(site: Site, request: Request, *, bad_link: bool = False, status: int = 401) -> Response:
    """On a shared server it is the sign-in form, which then reloads the address that was asked for."""
    if site.shared:
        return account_page(site, request, "sign_in", status, bad_link=bad_link)
    return page(site, request, "signed_out", 401, bad_link=bad_link)


def refused(site: Site, request: Request, code: str) -> Response | None:
    """A page in place of an error's JSON, for someone who was opening one."""
    opening = request.method == "GET" and "text/html" in request.headers.get("accept", "")
    # No sign-in would help under /v1, which takes only tokens.
    if not opening or request.url.path.startswith("/v1/"):
        return None
    if code == "signed_out":
        return signed_out(site, request)
    status = {"forbidden": 403, "store": 503}.get(code)
    return account_page(site, request, "refused", status, code=code) if status else None


async def identified(site: Site, request: Request) -> Person | None:
    """For what must be shown whether or not the database answers."""
    with suppress(StoreError, TimeoutError):
        async with asyncio.timeout(_PATIENCE_S):
            if not await site.visitor(request):
                await site.bearer(request)
    return person_of(request)


@router.get("/health", tags=["server"])
async def health() -> Health:
    """Whether the process is answering. It asks nothing of the database."""
    return Health(status="ok")


@router.get("/signin", include_in_schema=False)
async def sign_in_page(site: Here, request: Request, token: str = "") -> Response:
    response = RedirectResponse("/", 303)
    if secrets.compare_digest(token.encode(), site.link_token.encode()):
        # Looked up again, since erasing gives the name to a new person.
        site.owner = await site.app.person(site.owner.profile.name)
        cookies.sign_in(site, response, await site.app.store.write(sign_in.begin, site.owner), stay=True)
    elif not await site.visitor(request):
        return signed_out(site, request, bad_link=bool(token), status=401 if token else 200)
    return response


@router.get("/", include_in_schema=False)
async def chat(site: Here, request: Request) -> Response:
    undecided = returning = False
    # The page holds nothing personal, and without it nobody could say that they are in crisis.
    with suppress(StoreError):
        if not (person := await site.visitor(request)):
            return signed_out(site, request)
        if site.is_owner(person) and not (person.profile.seen_setup or person.id in site.past_setup):
            return RedirectResponse("/setup", 303)
        offered = consent.open_to(
            site.app.settings, person.profile.age, consent.offers(site.app.engine.endpoints)
        )
        undecided = bool(consent.unanswered(person, offered))
        returning = await site.app.store.read(is_returning, person)
    language = language_of(request)
    context = {
        "starters": wording(language).starters,
        "limit": MESSAGE_LIMIT,
        "rethink": panel.vocabulary(language),
        "undecided": undecided and _account_words(language)["undecided"],
        "returning": returning,
        **today_words.context(language),
    }
    return page(site, request, "chat", 200, **context, **journey_words.context(language))


@router.get("/setup", include_in_schema=False)
async def setup(site: Here, request: Request) -> Response:
    if not (person := await site.visitor(request)):
        return signed_out(site, request)
    if "operator" not in roles_of(request):
        return RedirectResponse("/account", 303)
    return page(site, request, "setup", first_run=not person.profile.seen_setup)


@router.get("/safety-plan", include_in_schema=False)
async def safety_plan(site: Here, request: Request) -> Response:
    if not (person := await site.visitor(request)):
        return signed_out(site, request)
    stored = None
    # The steps and the lines are worth showing even when the plan can't be read.
    with suppress(StoreError):
        stored = (await site.app.store.read(plan_storage.load, person.id, person.key)).model_dump()
    facts = {
        "plan": stored,
        "person": person.id,
        "characters": plan.ENTRY_CHARACTERS,
        "entries": plan.ENTRIES_PER_STEP,
    }
    return page(site, request, "safety_plan", steps=plan.steps(language_of(request)), facts=facts)


@router.get("/help", include_in_schema=False)
async def help_now(site: Here, request: Request) -> Response:
    await identified(site, request)
    return page(site, request, "help")


@router.get("/api/v1/help", tags=["safety"])
async def helplines(site: Here, request: Request) -> Helplines:
    """Crisis lines and emergency numbers, for your region if you are signed in. It needs no account."""
    await identified(site, request)
    return site.helplines(request)
