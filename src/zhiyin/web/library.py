"""The library's page: adding and removing books, and searching and browsing cards."""

import asyncio
import tempfile
from collections import Counter
from functools import cache
from pathlib import Path, PureWindowsPath
from typing import Annotated, Any

import anyio
from fastapi import APIRouter, Query, Request
from fastapi.responses import Response
from pydantic import BaseModel
from starlette.requests import ClientDisconnect

from zhiyin.errors import InputError, StoreError
from zhiyin.library import shipped, shown
from zhiyin.library.book import Holding
from zhiyin.library.card import Approach
from zhiyin.library.reading.refusal import FILE_LIMIT
from zhiyin.library.shelf import LONGEST_QUERY
from zhiyin.text.files import read_yaml
from zhiyin.text.language import Language, detect
from zhiyin.web.gate import UPLOAD_PATH
from zhiyin.web.pages import page, signed_out
from zhiyin.web.site import Here, Site, Visitor, language_of

router = APIRouter()

_HITS = 8
_PASSAGES_A_PAGE = 12
Position = Annotated[int, Query(ge=0, le=2**30)]


class Words(BaseModel):
    text: str


@cache
def _words(language: Language) -> Any:
    return read_yaml("zhiyin.web", f"content/library.{language}.yaml")


@router.get("/library")
async def library_page(site: Here, request: Request) -> Response:
    if not await site.visitor(request):
        return signed_out(site, request)
    language = language_of(request)
    cards = await asyncio.to_thread(shipped.cards, language)
    counts = Counter((card.approach, card.chapter) for card in cards)
    topics = sorted(counts.items(), key=lambda topic: list(Approach).index(topic[0][0]))
    facts = {"words": _words(language), "fileLimit": FILE_LIMIT}
    context: dict[str, Any] = {"topics": topics, "hosts": site.app.remote_hosts, "longest": LONGEST_QUERY}
    return page(site, request, "library", w=_words(language), facts=facts, **context)


@router.get("/api/v1/library/books")
async def listing(site: Here, _: Visitor) -> dict[str, Any]:
    return {"books": [_shown(site, held) for held in await site.app.library.books()]}


@router.post(UPLOAD_PATH)
async def add(site: Here, _: Visitor, request: Request, name: str = "") -> dict[str, Any]:
    """The body is the file. The answer comes once it has been read; its cards are made afterwards."""
    try:
        with tempfile.TemporaryDirectory(prefix="zhiyin-") as folder:
            path = Path(folder, "upload")
            async with await anyio.open_file(path, "wb") as file:
                async for chunk in request.stream():
                    await file.write(chunk)
            held, new = await site.app.library.add(path, PureWindowsPath(name).name or path.name)
    except ClientDisconnect:
        raise InputError("The upload was cut off.") from None
    except OSError as error:
        raise StoreError(f"Cannot keep the upload: {error.strerror}.") from None
    site.app.library.make_cards_later(held)
    return _shown(site, held) | {"new": new}


@router.delete("/api/v1/library/books/{book_id}", status_code=204)
async def remove(site: Here, _: Visitor, book_id: str) -> None:
    await site.app.library.remove(await site.app.library.get(book_id))


@router.get("/api/v1/library/books/{book_id}/cards")
async def browse(site: Here, _: Visitor, book_id: str, start: Position, end: Position) -> dict[str, Any]:
    stop = min(end, start + _PASSAGES_A_PAGE)
    cards = await site.app.library.cards(await site.app.library.get(book_id), start, stop)
    return {"cards": [shown.card(card) for card in cards], "next": stop if stop < end else None}


@router.get("/api/v1/library/shipped/{approach}")
async def browse_shipped(_: Visitor, request: Request, approach: Approach) -> dict[str, Any]:
    cards = await asyncio.to_thread(shipped.cards, language_of(request))
    return {"cards": [shown.card(card) for card in cards if card.approach is approach], "next": None}


# A POST, so that their words stay out of the address and of any proxy's log.
@router.post("/api/v1/library/search")
async def search(site: Here, _: Visitor, request: Request, query: Words) -> dict[str, Any]:
    """Someone who types a crisis into the search box is pointed to help, and not to a card."""
    text, language = query.text[:LONGEST_QUERY], language_of(request)
    if (await site.app.screen.read(text, detect(text, language))).screening.risk.urgent:
        return {"cards": [], "urgent": True}
    cards = await site.app.library.find(text, _HITS, language)
    return {"cards": [shown.card(card) for card in cards], "urgent": False}


def _shown(site: Site, held: Holding) -> dict[str, Any]:
    return shown.book(held) | {
        "contents": [chapter.model_dump() for chapter in held.book.chapters],
        "waiting": held.waiting,
        "working": site.app.library.is_working_on(held.id),
    }
