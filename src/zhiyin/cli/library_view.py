"""Books and cards, as JSON or for a person to read."""

import os

from rich.console import Console
from rich.padding import Padding
from rich.text import Text

from zhiyin.cli.output import emit
from zhiyin.library import shown
from zhiyin.library.book import Holding
from zhiyin.library.card import Card
from zhiyin.text.files import read_yaml
from zhiyin.text.language import Language

_SHORT_ID = 8


class JsonView:
    def added(self, held: Holding, *, new: bool, cards: int, changed: bool) -> None:
        emit(shown.book(held) | {"new": new, "added": cards})

    def hits(self, query: str, cards: list[Card]) -> None:
        emit({"query": query, "hits": [shown.card(card) for card in cards]})

    def listing(self, books: list[Holding], *, chapters: bool) -> None:
        for held in books:
            contents = {"contents": [chapter.title for chapter in held.book.chapters]} if chapters else {}
            emit(shown.book(held) | contents)

    def removed(self, held: Holding) -> None:
        emit({"id": held.id, "title": held.book.title, "removed": held.cards})


class PlainView:
    def __init__(self, language: Language | None) -> None:
        spoken = language or ("zh" if os.environ.get("LANG", "").startswith("zh") else "en")
        self._words = read_yaml("zhiyin.cli", "library.yaml")[spoken]
        self._console = Console(markup=False, highlight=False, emoji=False)

    def added(self, held: Holding, *, new: bool, cards: int, changed: bool) -> None:
        outcome = self._words["added" if new else "continued" if changed else "known"]
        self._console.print(outcome.format(title=held.book.title), soft_wrap=True)
        self._counts(held)

    def hits(self, query: str, cards: list[Card]) -> None:
        if not cards:
            self._console.print(self._words["no_hits"])
        for card in cards:
            fields = shown.card(card)
            page = self._words["page"].format(page=card.page) if card.page else ""
            self._console.print(Text(card.title, "bold"))
            self._indented(fields["text"])
            self._indented(f"{fields['source']}{page}{self._words[card.made]}", "dim")
            self._console.print()

    def listing(self, books: list[Holding], *, chapters: bool) -> None:
        if not books:
            self._console.print(self._words["no_books"], soft_wrap=True)
        for held in books:
            self._console.print(Text.assemble((held.id[:_SHORT_ID], "dim"), "  ", (held.book.title, "bold")))
            self._counts(held)
            for chapter in held.book.chapters if chapters else ():
                self._indented(f"- {chapter.title or held.book.title}")

    def removed(self, held: Holding) -> None:
        self._console.print(self._words["removed"].format(title=held.book.title), soft_wrap=True)

    def _counts(self, held: Holding) -> None:
        counts = shown.book(held)
        notes = (self._words[name] for name in ("distilled", "withheld", "unfinished") if counts[name])
        for line in (self._words["counts"], *notes):
            self._indented(line.format(**counts))

    def _indented(self, text: str, style: str = "") -> None:
        self._console.print(Padding(Text(text, style), (0, 0, 0, 2), expand=False))
