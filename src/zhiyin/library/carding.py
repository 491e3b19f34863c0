"""Making a book's cards. Each step is committed with its passages' state, so any run can be resumed."""

import asyncio
import contextlib
from collections.abc import AsyncIterator, Callable
from functools import cache, lru_cache
from hashlib import sha256
from pathlib import Path
from typing import Any

import numpy as np
from filelock import FileLock, Timeout

from zhiyin.library import distiller, hazards, storage, tagging
from zhiyin.library.book import Holding, Passage
from zhiyin.library.card import Card
from zhiyin.library.host import Host
from zhiyin.library.index import Entry, facets, terms
from zhiyin.library.storage import Carded
from zhiyin.llm.failures import Denied, ModelError, TimedOut, Unavailable
from zhiyin.llm.model import Model
from zhiyin.text.encoder import Encoder, Vector
from zhiyin.text.files import read_yaml
from zhiyin.text.language import detect

# A stage, and how many of how many passages it has done.
Progress = Callable[[str, int, int], object]

# Passages tagged in one transaction.
_STEP = 16
# After so many failures in a row, the model is taken to be down (and the rest wait for it), or not up
# to the task (and the rest keep their passage cards).
_SILENCES, _FAILURES = 3, 12
_POLL_S = 0.2
_HEADING_SHARE = 0.35


class Carding:
    def __init__(self, host: Host, held: Holding, report: Progress) -> None:
        self._host, self._store, self._held, self._report = host, host.store, held, report

    async def run(self) -> None:
        """Passage cards first, so that the whole book can be searched while a model works through it."""
        await self._tag()
        if model := self._host.model:
            await self._distil(model)

    async def _tag(self) -> None:
        book_id, total, last = self._held.id, self._held.passages, -1
        while batch := await self._store.read(storage.passages, book_id, Carded.WAITING, _STEP, last):
            before = await self._store.read(storage.passage_text, book_id, min(batch) - 1)
            made = await asyncio.to_thread(self._tagged, batch, before)
            await self._store.write(storage.put_cards, book_id, Carded.WAITING, made)
            last = max(batch)
            self._report("tagging", last + 1, total)

    def _tagged(self, batch: dict[int, Passage], before: str) -> dict[int, tuple[Carded, list[Entry]]]:
        after = Carded.QUEUED if self._host.model else Carded.PASSAGE
        made: dict[int, tuple[Carded, list[Entry]]] = {}
        for position, passage in batch.items():
            if hazards.is_hazardous(
                passage.text, "\n".join((self._held.book.title, *passage.headings, before))
            ):
                made[position] = Carded.WITHHELD, []
            else:
                made[position] = after, [self._passage_entry(position, passage)]
            before = passage.text
        return made

    def _passage_entry(self, position: int, passage: Passage) -> Entry:
        book, encoder = self._held.book, self._host.embedder.encoder
        language = detect(passage.text, book.language)
        title = passage.headings[-1] if passage.headings else book.title
        card = Card(
            id=sha256(f"{self._held.id}/{position}".encode()).hexdigest()[:32],
            language=language,
            title=title,
            made="passage",
            book=book.title,
            chapter=" › ".join(passage.headings),
            page=passage.page,
            passage=passage.text,
            **_wording()[language],
        )
        vectors = embedded(card, encoder) if encoder else None
        tags = tagging.tags(title, passage.text, encoder, None if vectors is None else vectors[0])
        return Entry(card.model_copy(update=tags), terms(card), vectors)

    async def _distil(self, model: Model) -> None:
        book_id, total = self._held.id, self._held.passages
        position, silences, failures = -1, 0, 0
        async with _alone(lock_file(self._host.settings.home, book_id)):
            while queued := await self._store.read(storage.next_queued, book_id, position):
                # The model may also have been changed or switched off since this began.
                if silences == _SILENCES or self._host.model is not model:
                    return
                position, source = queued
                self._report("distilling", position, total)
                try:
                    await self._distil_one(model, position, source)
                    silences = failures = 0
                except (Unavailable, TimedOut, Denied):
                    silences += 1
                except ModelError:
                    silences, failures = 0, failures + 1
                    only = None if failures == _FAILURES else position
                    await self._store.write(storage.move, book_id, Carded.QUEUED, Carded.PASSAGE, only)
        if position >= 0:
            self._report("distilling", total, total)

    async def _distil_one(self, model: Model, position: int, source: Card) -> None:
        """A passage in which the model finds no point keeps its passage card."""
        drafts = await distiller.ask(model, source)
        if entries := await asyncio.to_thread(self._model_entries, drafts, source):
            made = {position: (Carded.MODEL, entries)}
            await self._store.write(storage.put_cards, self._held.id, Carded.QUEUED, made)
        else:
            await self._store.write(storage.move, self._held.id, Carded.QUEUED, Carded.MODEL, position)

    def _model_entries(self, drafts: list[distiller.Draft], source: Card) -> list[Entry]:
        encoder = self._host.embedder.encoder
        cards = distiller.checked(drafts, source)
        return [Entry(card, terms(card), embedded(card, encoder) if encoder else None) for card in cards]


def embedded(card: Card, encoder: Encoder) -> Vector:
    if card.made != "passage":
        return np.stack([encoder.embed(text) for text in facets(card)])
    blend = encoder.embed(card.passage) + _HEADING_SHARE * remembered(encoder, card.title)
    return np.stack([blend / np.linalg.norm(blend)])


@lru_cache(maxsize=16)
def remembered(encoder: Encoder, text: str) -> Vector:
    """For a text that comes many times in a row: a chapter's heading, or a session's background."""
    return encoder.embed(text)


def lock_file(home: Path, book_id: str) -> Path:
    return home / f".book-{book_id}.lock"


@contextlib.asynccontextmanager
async def _alone(file: Path) -> AsyncIterator[None]:
    """So that two processes do not both pay a model for the same passage."""
    lock = FileLock(file, thread_local=False)
    while not lock.is_locked:
        try:
            lock.acquire(blocking=False)
        except Timeout:
            await asyncio.sleep(_POLL_S)
    try:
        yield
    finally:
        lock.release()


@cache
def _wording() -> Any:
    return read_yaml("zhiyin.library", "content/passage_cards.yaml")
