"""The index of shipped and added cards, kept in step with the store without holding up a search."""

import asyncio

from zhiyin.library import shipped, storage
from zhiyin.library.index import Entry, Index
from zhiyin.store.database import Store
from zhiyin.text.language import Language


class Catalogue:
    """One language's cards."""

    def __init__(self, store: Store, language: Language) -> None:
        self._store, self._language = store, language
        self._added: dict[str, Entry] = {}
        self._revisions: dict[str, int] = {}
        self._updating = asyncio.Lock()
        self.index = Index([])

    @property
    def is_open(self) -> bool:
        return bool(self.index.cards)

    async def open(self) -> None:
        """Index the shipped cards, which need no store."""
        if self.is_open:
            return
        async with self._updating:
            if not self.is_open:
                self.index = await asyncio.to_thread(self._indexed)

    async def update(self) -> None:
        await self.open()
        async with self._updating:
            revisions = await self._store.read(storage.revisions)
            if revisions != self._revisions:
                self._added = await self._store.read(storage.entries, self._added)
                self.index = await asyncio.to_thread(self._indexed)
                self._revisions = revisions

    def _indexed(self) -> Index:
        own = (entry for entry in self._added.values() if entry.card.language == self._language)
        return Index([*shipped.entries(self._language), *own])
