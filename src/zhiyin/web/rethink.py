"""Editing a thought record, and the journal of finished ones."""

from typing import Any, Literal

from fastapi import APIRouter, Request
from fastapi.responses import Response
from pydantic import BaseModel, JsonValue

from zhiyin import exercises
from zhiyin.errors import StoreError
from zhiyin.reframe import journal, panel
from zhiyin.web.pages import page, signed_out
from zhiyin.web.site import Here, Visitor, language_of, situated

router = APIRouter()
_MEDIA = {"md": "text/markdown; charset=utf-8", "json": "application/json"}


class Edit(BaseModel):
    field: str
    # None empties the field.
    value: JsonValue
    was: JsonValue


@router.get("/api/v1/conversations/{conversation_id}/record")
async def record(site: Here, person: Visitor, conversation_id: str) -> dict[str, Any]:
    return await site.app.store_for(conversation_id).read(exercises.shown, person, conversation_id)


@router.patch("/api/v1/conversations/{conversation_id}/record")
async def edit(
    site: Here, person: Visitor, request: Request, conversation_id: str, change: Edit
) -> dict[str, Any]:
    return await exercises.edit(
        site.app, person, conversation_id, change.field, change.value, change.was, language_of(request)
    )


@router.get("/journal")
async def journal_page(site: Here, request: Request) -> Response:
    if not (person := await site.visitor(request)):
        return signed_out(site, request)
    try:
        entries = await site.app.store.read(exercises.finished, person)
    except StoreError:
        return page(site, request, "journal", 503, entries=None)
    return page(
        site,
        request,
        "journal",
        entries=entries,
        patterns=journal.patterns(entries),
        zone=site.app.zone(situated(person, request)),
        rethink=panel.vocabulary(language_of(request)),
    )


@router.get("/api/v1/journal.{form}")
async def download(site: Here, person: Visitor, request: Request, form: Literal["md", "json"]) -> Response:
    entries, language = await site.app.store.read(exercises.finished, person), language_of(request)
    if form == "md":
        text = journal.as_markdown(entries, language, site.app.zone(situated(person, request)))
    else:
        text = journal.as_json(entries, language)
    headers = {"Content-Disposition": f'attachment; filename="journal.{form}"'}
    return Response(text, media_type=_MEDIA[form], headers=headers)
