"""The library as the rest of the program uses it."""

import asyncio
import contextlib
from collections.abc import Awaitable, Callable
from functools import lru_cache
from typing import Any

from zhiyin.errors import StoreError
from zhiyin.library.card import Card, Query
from zhiyin.library.catalogue import Catalogue
from zhiyin.library.host import Host
from zhiyin.library.index import Index
from zhiyin.library.ranking import Sought, rank
from zhiyin.memory import words
from zhiyin.text.encoder import Encoder, Vector
from zhiyin.text.language import LANGUAGES, Language

# How long a turn waits for new books to be indexed before it makes do with the cards it has.
_PATIENCE_S = 0.25
_LONGEST_QUERY = 2000


class Library:
    def __init__(self, host: Host, start: Callable[[Awaitable[Any]], "asyncio.Future[Any]"]) -> None:
        """`start` runs work in the background until the host closes."""
        self._host, self._start = host, start
        self._catalogues = {
            language: Catalogue(host.store, host.settings.models_dir, language) for language in LANGUAGES
        }

    async def search(self, query: Query, embedding: Vector | None = None, limit: int = 5) -> list[Card]:
        """The cards in the query's language that fit it, best first. `embedding` is the message's."""
        index = await self._index(query.language)
        encoder = self._host.embedder.encoder

        def find() -> list[Card]:
            message, background = (
                _sought(query.message, encoder, embedding),
                _sought(query.background, encoder),
            )
            return [card for _, card in rank(index, query, message, background, limit)]

        return await asyncio.to_thread(find)

    async def _index(self, language: Language) -> Index:
        catalogue = self._catalogues[language]
        updating = self._start(catalogue.update())
        await asyncio.wait(
            [updating], timeout=_PATIENCE_S if catalogue.index and self._host.serving else None
        )
        if updating.done():
            # The shipped cards need no store.
            with contextlib.suppress(StoreError):
                updating.result()
        if not catalogue.embedded and (encoder := self._host.embedder.encoder):
            self._start(catalogue.embed_shipped(encoder))
        return catalogue.index or Index([])


def _sought(text: str, encoder: Encoder | None, vector: Vector | None = None) -> Sought:
    text = text.strip()[:_LONGEST_QUERY]
    if vector is None and text and encoder:
        vector = _embedding(encoder, text)
    return Sought(words.terms(text), vector)


@lru_cache(maxsize=16)
def _embedding(encoder: Encoder, text: str) -> Vector:
    """The background is the same for turns on end."""
    return encoder.embed(text)
