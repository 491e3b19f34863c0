"""The pages, signing in, and what needs no sign-in."""

import secrets
from contextlib import suppress
from functools import cache
from typing import Any

from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse, RedirectResponse, Response
from jinja2 import Environment, PackageLoader, StrictUndefined

from zhiyin.companion.wording import wording
from zhiyin.conversation.incoming import MESSAGE_LIMIT
from zhiyin.errors import StoreError
from zhiyin.people import sign_in
from zhiyin.reframe import panel
from zhiyin.safety import plan, plan_storage
from zhiyin.safety.lines import Helplines
from zhiyin.text.files import read_yaml
from zhiyin.text.language import Language
from zhiyin.web import journey_words
from zhiyin.web.site import Here, Site, language_of

router = APIRouter()
_templates = Environment(loader=PackageLoader("zhiyin.web"), autoescape=True, undefined=StrictUndefined)


@cache
def _words(language: Language) -> Any:
    return read_yaml("zhiyin.web", f"content/{language}.yaml")


def page(site: Site, request: Request, name: str, status: int = 200, **context: Any) -> Response:
    language = language_of(request)
    shell = {
        "language": language,
        "t": _words(language),
        "help": site.helplines(request).model_dump(),
        "path": request.url.path,
        "signed_out": name == "signed_out",
    }
    return HTMLResponse(_templates.get_template(f"{name}.html").render(shell | context), status)


def signed_out(site: Site, request: Request, *, bad_link: bool = False) -> Response:
    return page(site, request, "signed_out", 401, bad_link=bad_link)


@router.get("/health")
async def health() -> dict[str, str]:
    return {"status": "ok"}


@router.get("/signin")
async def follow_link(site: Here, request: Request, token: str = "") -> Response:
    response = RedirectResponse("/", 303)
    if secrets.compare_digest(token.encode(), site.link_token.encode()):
        response.set_cookie(
            site.cookie,
            await site.app.store.write(sign_in.begin, site.owner),
            max_age=sign_in.LIFETIME_S,
            httponly=True,
            secure=(site.app.settings.public_url or "").startswith("https:"),
        )
    elif not await site.visitor(request):
        return signed_out(site, request, bad_link=True)
    return response


@router.get("/")
async def chat(site: Here, request: Request) -> Response:
    if not (person := await site.visitor(request)):
        return signed_out(site, request)
    if not (person.profile.seen_setup or person.id in site.past_setup):
        return RedirectResponse("/setup", 303)
    language = language_of(request)
    starters, rethink = wording(language).starters, panel.vocabulary(language)
    sessions = journey_words.context(language)
    return page(site, request, "chat", starters=starters, limit=MESSAGE_LIMIT, rethink=rethink, **sessions)


@router.get("/setup")
async def setup(site: Here, request: Request) -> Response:
    if not (person := await site.visitor(request)):
        return signed_out(site, request)
    return page(site, request, "setup", first_run=not person.profile.seen_setup)


@router.get("/safety-plan")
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


@router.get("/help")
async def help_now(site: Here, request: Request) -> Response:
    return page(site, request, "help")


@router.get("/api/v1/help")
async def helplines(site: Here, request: Request) -> Helplines:
    return site.helplines(request)
