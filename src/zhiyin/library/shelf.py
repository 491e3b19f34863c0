"""The library as the rest of the program uses it."""

import asyncio
import contextlib
import hashlib
import stat
from collections.abc import Awaitable, Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from zhiyin.errors import InputError, StoreError
from zhiyin.library import carding, inquiry, shipped, storage, tagging
from zhiyin.library.book import Holding
from zhiyin.library.card import Card, Query
from zhiyin.library.catalogue import Catalogue
from zhiyin.library.host import Host
from zhiyin.library.ranking import Sought, rank
from zhiyin.library.reading import isolated
from zhiyin.library.reading.blocks import clean
from zhiyin.library.reading.refusal import FILE_LIMIT, refusal
from zhiyin.library.storage import Carded
from zhiyin.text.encoder import Vector
from zhiyin.text.language import LANGUAGES, Language, detect

LONGEST_QUERY = 2000
# How long a turn waits for new books to be indexed before it makes do with the cards it has.
_PATIENCE_S, _ONE_SHOT_PATIENCE_S = 0.1, 3
_OTHER_LANGUAGE = 0.1
_CARDS_A_STEP = 16
_LONGEST_NAME = 200
_SHORTEST_ID = 4


class Library:
    def __init__(self, host: Host, start: Callable[[Awaitable[Any]], "asyncio.Future[Any]"]) -> None:
        """`start` runs work in the background until the host closes."""
        self._host, self._store, self._start = host, host.store, start
        self._catalogues = {language: Catalogue(host.store, language) for language in LANGUAGES}
        self._running: dict[str, asyncio.Future[Any]] = {}
        self._reading = asyncio.Lock()

    async def search(self, query: Query, embedding: Vector | None = None, limit: int = 5) -> list[Card]:
        """For a turn: the cards in the query's language that fit it, best first.

        `embedding` is the message's. This waits for no vectors, and works when the store does not.
        """
        catalogue = self._catalogues[query.language]
        await catalogue.open()
        updating = self._once(f"update {query.language}", catalogue.update)
        await asyncio.wait([updating], timeout=_PATIENCE_S if self._host.serving else _ONE_SHOT_PATIENCE_S)
        if self._host.embedder.ready and not catalogue.index.embedded.all():
            self._once("embed", self._embed)

        def best() -> list[Card]:
            message, background = self._sought(query.message, embedding), self._sought(query.background)
            found = (card for _, card in rank(catalogue.index, query, message, background, limit))
            return sorted(found, key=lambda card: not inquiry.is_asked_about(card, message.text))

        return await asyncio.to_thread(best)

    async def find(self, text: str, limit: int = 5, language: Language | None = None) -> list[Card]:
        """For someone looking a thing up: books in the other language too, and a lower bar."""
        if not (text := clean(text)):
            raise InputError("The query is empty.", "empty")
        query = Query(detect(text, language), text, asked=True)
        for catalogue in self._catalogues.values():
            await catalogue.update()
        if not self._host.serving:
            await self._host.encoder_settled()
            await self._embed()

        def best() -> list[Card]:
            found, sought = [], self._sought(text)
            # A shipped card has its twin in the query's language.
            translated = replace(query, seen=frozenset(card.id for card in shipped.cards(query.language)))
            for language, catalogue in self._catalogues.items():
                own = language == query.language
                ranked = rank(catalogue.index, query if own else translated, sought, Sought(), limit)
                found += [(score - (0 if own else _OTHER_LANGUAGE), card) for score, card in ranked]
            return [card for _, card in sorted(found, key=lambda hit: -hit[0])[:limit]]

        return await asyncio.to_thread(best)

    async def add(self, path: Path, name: str) -> tuple[Holding, bool]:
        """Read and keep a book, and say whether it is new. `make_cards` does the rest."""
        book_id, new = await self.keep(path, name)
        return await self.queue(book_id), new

    async def keep(self, path: Path, name: str) -> tuple[str, bool]:
        """The part of `add` that can refuse a file. It needs no model to have started."""
        name = clean(name)[-_LONGEST_NAME:]
        file_digest = await asyncio.to_thread(_file_digest, path, name)
        known = (held.id for held in await self.books() if held.book.file_digest == file_digest)
        book_id, new = next(known, None), False
        if not book_id:
            async with self._reading:
                read = await isolated.read(path, name)
            book = read.book.model_copy(update={"file_digest": file_digest})
            bodies = await asyncio.to_thread(lambda: [each.model_dump_json() for each in read.passages])
            book_id, new = await self._store.write(storage.add_book, book, read.digest, bodies)
        return book_id, new

    async def queue(self, book_id: str) -> Holding:
        """Line up for the model, if there is one, the passages that none has read."""
        await self._host.ready()
        if self._host.model:
            await self._store.write(storage.move, book_id, Carded.PASSAGE, Carded.QUEUED)
        return await self.get(book_id)

    async def make_cards(self, held: Holding, report: carding.Progress = lambda *_: None) -> None:
        """From wherever the last run stopped."""
        await self._host.encoder_settled()
        await carding.Carding(self._host, held, report).run()

    def make_cards_later(self, held: Holding) -> None:
        self._once(held.id, partial(self.make_cards, held))

    def is_working_on(self, book_id: str) -> bool:
        return book_id in self._running and not self._running[book_id].done()

    async def books(self) -> list[Holding]:
        return await self._store.read(storage.holdings)

    async def get(self, reference: str) -> Holding:
        """By its id or the start of that, its title, or the name of its file."""
        found = [
            held
            for held in await self.books()
            if (len(reference) >= _SHORTEST_ID and held.id.startswith(reference))
            or reference.casefold() in (held.book.title.casefold(), held.book.file.casefold())
        ]
        if len(found) > 1:
            raise InputError(f"{len(found)} books match {reference!r}; give the id.")
        if not found:
            raise InputError(f"The library has no book {reference!r}.", "not_found")
        return found[0]

    async def cards(self, held: Holding, start: int, end: int) -> list[Card]:
        """Those made from its passages from `start` up to `end`."""
        return await self._store.read(storage.browse, held.id, start, end)

    async def remove(self, held: Holding) -> None:
        if running := self._running.pop(held.id, None):
            running.cancel()
        await self._store.write(storage.remove_book, held.id)
        await self._store.scrub()
        with contextlib.suppress(OSError):
            carding.lock_file(self._host.settings.home, held.id).unlink()

    async def sweep(self) -> None:
        """Take up the books that were left unfinished, and have the indexes ready for a first turn."""
        with contextlib.suppress(StoreError):
            for held in await self.books():
                if held.waiting or (held.queued and self._host.model):
                    self.make_cards_later(held)
            for catalogue in self._catalogues.values():
                await catalogue.update()
            await asyncio.wait([self._once("embed", self._embed)])

    async def _embed(self) -> None:
        """Make the vectors that are missing, or that another encoder made."""
        if not (encoder := self._host.embedder.encoder):
            return
        while cards := await self._store.read(storage.unembedded, _CARDS_A_STEP):
            vectors = {card.id: await asyncio.to_thread(carding.embedded, card, encoder) for card in cards}
            await self._store.write(storage.put_vectors, vectors)
        for catalogue in self._catalogues.values():
            if catalogue.is_open:
                await catalogue.update()

    def _once(self, name: str, work: Callable[[], Awaitable[Any]]) -> "asyncio.Future[Any]":
        if name not in self._running or self._running[name].done():
            self._running[name] = self._start(work())
        return self._running[name]

    def _sought(self, text: str, vector: Vector | None = None) -> Sought:
        if not (text := text.strip()[:LONGEST_QUERY]):
            return Sought()
        if vector is None and (encoder := self._host.embedder.encoder):
            vector = carding.remembered(encoder, text)
        return Sought(text, tagging.telling_terms(text), vector, tagging.named_problems(text))


def _file_digest(path: Path, name: str) -> str:
    try:
        status = path.stat()
        if not stat.S_ISREG(status.st_mode):
            raise InputError(f"Cannot read {path}: it is not a file.")
        if not 0 < status.st_size <= FILE_LIMIT:
            raise refusal(name, "too_large" if status.st_size else "empty")
        with path.open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest()
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}.") from None
