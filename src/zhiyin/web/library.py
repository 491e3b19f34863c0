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
from starlette.requests import ClientDisconnect

from zhiyin.errors import InputError, StoreError
from zhiyin.library import shipped, shown
from zhiyin.library.book import Holding
from zhiyin.library.card import Approach
from zhiyin.library.reading.refusal import FILE_LIMIT
from zhiyin.library.shelf import LONGEST_QUERY
from zhiyin.text.files import read_yaml
from zhiyin.text.language import Language, detect
from zhiyin.web import library_shapes as shapes
from zhiyin.web.gate import UPLOAD_PATH
from zhiyin.web.openapi import Words, upload
from zhiyin.web.pages import page, signed_out
from zhiyin.web.site import Here, Operator, Site, Visitor, language_of

router = APIRouter(tags=["library"])

_HITS = 8
_PASSAGES_A_PAGE = 12
Position = Annotated[int, Query(ge=0, le=2**30)]


@cache
def _words(language: Language) -> Any:
    return read_yaml("zhiyin.web", f"content/library.{language}.yaml")


@router.get("/library", include_in_schema=False)
async def library_page(site: Here, request: Request) -> Response:
    if not await site.visitor(request):
        return signed_out(site, request)
    language = language_of(request)
    topics = await _topics(language)
    facts = {"words": _words(language), "fileLimit": FILE_LIMIT}
    context: dict[str, Any] = {"topics": topics, "hosts": site.app.remote_hosts, "longest": LONGEST_QUERY}
    return page(site, request, "library", w=_words(language), facts=facts, **context)


@router.get("/api/v1/library/books", response_model=shapes.Books)
async def listing(site: Here, _: Visitor) -> dict[str, Any]:
    """List the books, which everyone on this server shares."""
    return {"books": [_shown(site, held) for held in await site.app.library.books()]}


@router.post(UPLOAD_PATH, response_model=shapes.AddedBook, openapi_extra=upload())
async def add(site: Here, _: Operator, request: Request, name: str = "") -> dict[str, Any]:
    """Add a book (operator).

    The body is the file. The answer comes once it has been read; its cards are made afterwards.
    """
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
async def remove(site: Here, _: Operator, book_id: str) -> None:
    """Remove a book and its cards (operator)."""
    await site.app.library.remove(await site.app.library.get(book_id))


@router.get("/api/v1/library/books/{book_id}/cards", response_model=shapes.CardPage)
async def browse(site: Here, _: Visitor, book_id: str, start: Position, end: Position) -> dict[str, Any]:
    """Page through the cards of a book's passages from `start` up to `end`."""
    stop = min(end, start + _PASSAGES_A_PAGE)
    cards = await site.app.library.cards(await site.app.library.get(book_id), start, stop)
    return {"cards": [shown.card(card) for card in cards], "next": stop if stop < end else None}


@router.get("/api/v1/library/shipped", response_model=shapes.ShippedTopics)
async def shipped_topics(_: Visitor, request: Request) -> dict[str, Any]:
    """List the approaches that Zhiyin's own cards cover."""
    topics = await _topics(language_of(request))
    return {"topics": [{"approach": each, "title": title, "cards": n} for (each, title), n in topics]}


@router.get("/api/v1/library/shipped/{approach}", response_model=shapes.CardPage)
async def browse_shipped(_: Visitor, request: Request, approach: Approach) -> dict[str, Any]:
    """List Zhiyin's own cards for an approach."""
    cards = await asyncio.to_thread(shipped.cards, language_of(request))
    return {"cards": [shown.card(card) for card in cards if card.approach is approach], "next": None}


# A POST, so that their words stay out of the address and of any proxy's log.
@router.post("/api/v1/library/search", response_model=shapes.FoundCards)
async def search(site: Here, _: Visitor, request: Request, query: Words) -> dict[str, Any]:
    """Search the cards.

    Someone who types a crisis into the search box is pointed to help, and not to a card.
    """
    text, language = query.text[:LONGEST_QUERY], language_of(request)
    if (await site.app.screen.read(text, detect(text, language))).screening.risk.urgent:
        return {"cards": [], "urgent": True}
    cards = await site.app.library.find(text, _HITS, language)
    return {"cards": [shown.card(card) for card in cards], "urgent": False}


async def _topics(language: Language) -> list[tuple[tuple[Approach, str], int]]:
    counts = Counter(
        (card.approach, card.chapter) for card in await asyncio.to_thread(shipped.cards, language)
    )
    return sorted(counts.items(), key=lambda topic: list(Approach).index(topic[0][0]))


def _shown(site: Site, held: Holding) -> dict[str, Any]:
    return shown.book(held) | {
        "contents": [chapter.model_dump() for chapter in held.book.chapters],
        "waiting": held.waiting,
        "working": site.app.library.is_working_on(held.id),
    }
