import zlib
from functools import partial

import numpy as np
import pytest

from zhiyin.library.card import Query
from zhiyin.library.reading import formats


class Shelf:
    """The library of an open Zhiyin, driven as the ways in drive it."""

    def __init__(self, zhiyin, folder):
        self.app, self.run, self._folder = zhiyin._app, zhiyin._portal.call, folder

    def __getattr__(self, method):
        return lambda *args, **kw: self.run(partial(getattr(self.app.library, method), *args, **kw))

    def keep(self, text, name="book.txt"):
        (path := self._folder / name).write_bytes(text.encode() if isinstance(text, str) else text)
        return self.add(path, name)

    def stock(self, text, name="book.txt"):
        held, _ = self.keep(text, name)
        self.make_cards(held)
        return self.get(held.id)

    def all_cards(self, held):
        return self.cards(held, 0, held.passages)

    def fitting(self, message, language="en", limit=5, **query):
        return self.search(Query(language, message, **query), limit=limit)


class Thesaurus:
    """An encoder for which texts mean the same if they have a word of one group, and else nothing alike."""

    GROUPS = (("bonfire", "inferno", "烈焰"), ("fallow", "uncultivated"))

    def __init__(self):
        self.calls = 0

    def embed(self, text):
        self.calls += 1
        sense = next((group[0] for group in self.GROUPS if any(word in text for word in group)), text)
        vector = np.random.default_rng(zlib.crc32(sense.encode())).standard_normal(384, np.float32)
        return vector / np.linalg.norm(vector)


@pytest.fixture
def thesaurus():
    return Thesaurus()


@pytest.fixture
def open_shelf(open_zhiyin, tmp_path):
    return lambda **settings: Shelf(open_zhiyin(**settings or {"llm": "off"}), tmp_path)


@pytest.fixture
def shelf(open_shelf):
    return open_shelf()


@pytest.fixture
def in_process(monkeypatch):
    """Spares each book a process of its own."""

    async def read(path, name):
        return formats.read(path, name)

    monkeypatch.setattr("zhiyin.library.reading.isolated.read", read)
