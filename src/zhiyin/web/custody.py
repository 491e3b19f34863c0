"""Exporting, importing and erasing one's own data, and the page that says who can read it."""

import asyncio
from dataclasses import asdict
from datetime import datetime
from functools import cache
from typing import Any, Literal

from fastapi import APIRouter, Request
from fastapi.responses import Response
from pydantic import BaseModel, Field, StrictBool
from starlette.requests import ClientDisconnect

from zhiyin.accounts import storage as account_storage
from zhiyin.accounts.pace import keep_to
from zhiyin.custody import archive
from zhiyin.desk import disclosure
from zhiyin.errors import InputError
from zhiyin.text.files import read_yaml
from zhiyin.text.language import Language
from zhiyin.web.openapi import Shape, media, upload
from zhiyin.web.pages import page, signed_out
from zhiyin.web.site import Here, InPerson, Site, Visitor, language_of, situated

router = APIRouter()
TIMES_AN_HOUR = 20
# Two of the largest files, and room for ordinary ones beside them.
BYTES_AT_ONCE = archive.LIMIT * 5 // 2
_UPLOAD_S = 15 * 60


class Imported(Shape):
    messages: int
    conversations: int
    duplicates: int = Field(description="Messages that were here already")
    skipped: int = Field(
        description="Blank or system lines, or entries that a full safety plan had no room for"
    )
    memories: int
    meditations: int


class Erasure(BaseModel):
    confirm: Literal["erase"]
    password: str = Field(default="", max_length=1024, description="Needed if the account has one")
    keep_account: StrictBool = False


@cache
def _words(language: Language) -> Any:
    return read_yaml("zhiyin.web", f"content/custody.{language}.yaml")


def _periods(site: Site, words: Any) -> list[str]:
    periods = {name: getattr(site.app.settings, f"keep_{name}_days") for name in words["periods"]}
    return [
        words["periods"][name]["set" if days else "unset"].format(days=days) for name, days in periods.items()
    ]


@router.get("/your-data", include_in_schema=False)
async def your_data(site: Here, request: Request) -> Response:
    if not (person := await site.visitor(request)):
        return signed_out(site, request)
    words = _words(language_of(request))
    return page(
        site,
        request,
        "your_data",
        w=words["data"],
        periods=_periods(site, words),
        limit=archive.LIMIT,
        has_password=bool((await site.app.store.read(account_storage.load, person)).password_hash),
        has_account=person.profile.registered,
        alerts=bool(site.app.settings.alert_responder),
    )


@router.get("/security", include_in_schema=False)
async def security(site: Here, request: Request, erased: bool = False) -> Response:
    """Open to all, since people read it before they join."""
    person = await site.visitor(request)
    settings, language = site.app.settings, language_of(request)
    words = _words(language)
    return page(
        site,
        request,
        "security",
        w=words["security"],
        signed_out=person is None,
        erased=erased and person is None,
        settings=settings,
        shared=site.shared or bool(settings.public_url),
        periods=_periods(site, words),
        alerts=disclosure.told_beforehand(settings, language),
        remote=[each for each in site.app.engine.endpoints if each.remote],
        consented=site.app.hosts_for(person) if person else None,
    )


@router.get("/api/v1/export", tags=["privacy"], responses=media("application/json", "text/plain"))
async def export(site: Here, person: Visitor, request: Request, readable: bool = False) -> Response:
    """Download everything of yours, unencrypted.

    With `readable` it is plain text, which cannot be imported. For an API token, `on_this_server` (the
    account's records, alerts and emergency contact) is left empty.
    """
    await keep_to(site.app.limits, "export", person.id, TIMES_AN_HOUR, 3600)
    zone, keeper = site.app.zone(situated(person, request)), site.app.keeper
    if readable:
        data = await keeper.readable(person, language_of(request), zone)
    else:
        data = await keeper.export(person, with_account=await site.visitor(request) is not None)
    name = f"zhiyin-{datetime.now(zone):%Y-%m-%d}.{'txt' if readable else 'json'}"
    return Response(
        data,
        media_type="text/plain" if readable else "application/json",
        headers={"Content-Disposition": f'attachment; filename="{name}"'},
    )


@router.post("/api/v1/import", tags=["privacy"], openapi_extra=upload())
async def bring_in(site: Here, person: Visitor, request: Request) -> Imported:
    """Add an export, or a chat history in JSON Lines, to what you have here.

    The body is the file. All of it is imported or none, and nothing twice.
    """
    await keep_to(site.app.limits, "import", person.id, TIMES_AN_HOUR, 3600)
    size = int(request.headers.get("content-length", 0))
    if site.importing + size > BYTES_AT_ONCE:
        raise InputError("Other large files are being imported; try again in a few minutes.", "busy")
    site.importing += size
    try:
        counts = await site.app.keeper.bring_in(situated(person, request), await _body(request), "The file")
    finally:
        site.importing -= size
    return Imported(**asdict(counts))


async def _body(request: Request) -> bytes:
    """Held in memory, since a spooled upload would put their words on disk in clear."""
    try:
        return await asyncio.wait_for(request.body(), _UPLOAD_S)
    except (ClientDisconnect, TimeoutError):
        raise InputError("The upload was cut off.", "truncated") from None


@router.post("/api/v1/erase", tags=["privacy"], status_code=204)
async def erase(site: Here, person: InPerson, erasure: Erasure) -> None:
    """Destroy your key and everything that was stored under it. It cannot be undone."""
    await site.entrance.confirm(person, erasure.password)
    await site.app.keeper.erase(person, keep_account=erasure.keep_account)
