"""Editing a thought record, and the journal of finished ones."""

from typing import Any, Literal

from fastapi import APIRouter, Request
from fastapi.responses import Response

from zhiyin import exercises
from zhiyin.errors import StoreError
from zhiyin.reframe import journal, panel
from zhiyin.web import journey_words
from zhiyin.web import rethink_shapes as shapes
from zhiyin.web.openapi import media
from zhiyin.web.pages import page, signed_out
from zhiyin.web.site import Here, Visitor, language_of, situated

router = APIRouter(tags=["rethink"])
_MEDIA = {"md": "text/markdown; charset=utf-8", "json": "application/json"}


@router.get("/api/v1/conversations/{conversation_id}/record", response_model=shapes.ExerciseState)
async def record(site: Here, person: Visitor, conversation_id: str) -> dict[str, Any]:
    """Get an exercise and its thought record."""
    return await site.app.store_for(conversation_id).read(exercises.shown, person, conversation_id)


@router.patch("/api/v1/conversations/{conversation_id}/record", response_model=shapes.ExerciseState)
async def edit(
    site: Here, person: Visitor, request: Request, conversation_id: str, change: shapes.RecordEdit
) -> dict[str, Any]:
    """Change one part of a thought record."""
    return await exercises.edit(
        site.app, person, conversation_id, change.field, change.value, change.was, language_of(request)
    )


@router.get("/journal", include_in_schema=False)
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
        date_form=journey_words.context(language_of(request))["w"]["date"],
        zone=site.app.zone(situated(person, request)),
        rethink=panel.vocabulary(language_of(request)),
    )


@router.get("/api/v1/record-vocabulary", response_model=shapes.RecordVocabulary)
async def vocabulary(_: Visitor, request: Request) -> dict[str, Any]:
    """Get the names of a thought record's parts, and the distortions in plain words."""
    return panel.vocabulary(language_of(request))


@router.get("/api/v1/journal")
async def finished(site: Here, person: Visitor) -> shapes.Journal:
    """List your finished thought records, newest first, and what recurs in them."""
    entries = await site.app.store.read(exercises.finished, person)
    return shapes.Journal(entries=entries, patterns=journal.patterns(entries))


@router.get(
    "/api/v1/journal.{form}", response_class=Response, responses=media("text/markdown", "application/json")
)
async def download(site: Here, person: Visitor, request: Request, form: Literal["md", "json"]) -> Response:
    """Download the journal as a file."""
    entries, language = await site.app.store.read(exercises.finished, person), language_of(request)
    if form == "md":
        text = journal.as_markdown(entries, language, site.app.zone(situated(person, request)))
    else:
        text = journal.as_json(entries, language)
    headers = {"Content-Disposition": f'attachment; filename="journal.{form}"'}
    return Response(text, media_type=_MEDIA[form], headers=headers)
