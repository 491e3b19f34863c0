"""The indexes of shipped and added cards, kept in step with the store without holding up a search."""

import asyncio
from dataclasses import replace
from pathlib import Path

from zhiyin.library import shipped, storage
from zhiyin.library.index import Entry, Index, facets, terms
from zhiyin.library.vector_cache import VectorCache
from zhiyin.store.database import Store
from zhiyin.text.encoder import Encoder
from zhiyin.text.language import Language

# Small, so that closing need not wait long and a short run still leaves something for the next.
_TEXTS_A_STEP = 8


class Catalogue:
    """One language's cards."""

    def __init__(self, store: Store, models_dir: Path, language: Language) -> None:
        self._store, self._models_dir, self._language = store, models_dir, language
        self._shipped: list[Entry] = []
        self._added: dict[str, Entry] = {}
        self._revisions: dict[str, int] | None = None
        self._updating, self._embedding = asyncio.Lock(), asyncio.Lock()
        self.index = Index([])

    @property
    def is_open(self) -> bool:
        return bool(self._shipped)

    @property
    def shipped_ids(self) -> frozenset[str]:
        return frozenset(entry.card.id for entry in self._shipped)

    async def open(self) -> None:
        """Index the shipped cards, which need no store."""
        if self.is_open:
            return
        async with self._updating:
            if not self.is_open:
                entries = await asyncio.to_thread(self._load_shipped)
                self._shipped, self.index = entries, Index(entries)

    async def update(self) -> None:
        await self.open()
        async with self._updating:
            revisions = await self._store.read(storage.revisions)
            if revisions != self._revisions:
                self._added = await self._store.read(storage.entries, self._added)
                own = [entry for entry in self._added.values() if entry.card.language == self._language]
                self.index = await asyncio.to_thread(Index, [*self._shipped, *own])
                self._revisions = revisions

    async def embed_shipped(self, encoder: Encoder) -> None:
        async with self._embedding:
            await self.open()
            if all(entry.vectors is not None for entry in self._shipped):
                return
            cache = await asyncio.to_thread(VectorCache, self._models_dir, self._language)
            missing = cache.missing(text for entry in self._shipped for text in facets(entry.card))
            for at in range(0, len(missing), _TEXTS_A_STEP):
                await asyncio.to_thread(cache.add, encoder, missing[at : at + _TEXTS_A_STEP])
            async with self._updating:
                self._shipped, self._revisions = _with_vectors(self._shipped, cache), None

    def _load_shipped(self) -> list[Entry]:
        entries = [Entry(card, terms(card)) for card in shipped.cards(self._language)]
        return _with_vectors(entries, VectorCache(self._models_dir, self._language))


def _with_vectors(entries: list[Entry], cache: VectorCache) -> list[Entry]:
    """All or none, since cards with a vector and cards without are not scored alike."""
    if cache.missing(text for entry in entries for text in facets(entry.card)):
        return entries
    return [replace(entry, vectors=cache.stack(facets(entry.card))) for entry in entries]
