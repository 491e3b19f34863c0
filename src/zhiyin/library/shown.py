"""Cards and books as the command line and the page give them out."""

from typing import Any

from zhiyin.library.book import Holding
from zhiyin.library.card import Card


def card(found: Card) -> dict[str, Any]:
    fields = found.model_dump(mode="json")
    tags = {name: fields.pop(name) for name in ("approach", "phases", "function", "problems", "intensity")}
    text = fields.pop("point") or found.passage
    return {
        "text": text,
        "source": " › ".join(filter(None, (found.book, found.chapter))),
        "tags": tags,
    } | fields


def book(held: Holding) -> dict[str, Any]:
    return {
        "id": held.id,
        **held.book.model_dump(include={"title", "file", "format", "language"}),
        "chapters": len(held.book.chapters),
        "passages": held.passages,
        "cards": held.cards,
        "distilled": held.distilled,
        "withheld": held.withheld,
        "unfinished": held.waiting + held.queued,
    }
