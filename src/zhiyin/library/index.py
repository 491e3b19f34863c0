"""The cards of one language, laid out for searching by meaning, by words and by tags."""

import math
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from zhiyin.library.card import Card
from zhiyin.library.reading.blocks import letters
from zhiyin.memory import words
from zhiyin.text.encoder import DIMENSIONS, Vector

Scores = NDArray[np.float32]
Mask = NDArray[np.bool_]

_K1, _B = 1.2, 0.5
_PART_WEIGHT, _MUNDANE_WEIGHT = 0.2, 0.3
# A long message is covered by this many rare words.
_COVERING_TERMS = 3
# Among few cards no word is common yet, so rarity is judged as if there were more.
_FEWEST_CARDS = 80


@dataclass(frozen=True)
class Entry:
    card: Card
    # Joined by spaces. They are stored, since segmenting a shelf of books at each start would take seconds.
    terms: str
    # A row for each of `facets(card)`, or one for a passage or a shipped card.
    vectors: Vector | None = None
    # In place of `vectors` where the database searches them: the nearness of the cards nearest to a vector.
    nearest: Callable[[Vector], Mapping[str, float]] | None = None

    @property
    def embedded(self) -> bool:
        return self.vectors is not None or self.nearest is not None

    @cached_property
    def postings(self) -> tuple[NDArray[np.int64], NDArray[np.intp]]:
        return np.unique(np.fromiter(map(hash, self.terms.split()), np.int64), return_counts=True)

    @cached_property
    def letters(self) -> str:
        return letters(self.card.passage)


def terms(card: Card, askings: Sequence[str] = ()) -> str:
    # What a card is about, and how someone would put it, count double.
    twice = (card.title, card.person_says, *askings)
    return " ".join(words.terms("\n".join((*twice, *twice, card.point, card.passage or card.reply))))


def facets(card: Card) -> list[str]:
    """The texts whose meaning stands for a written card. A query is as near as the nearest."""
    return [text for text in (card.person_says, f"{card.title}. {card.point}") if text]


class Index:
    def __init__(self, entries: Sequence[Entry]) -> None:
        self.entries = entries
        self.cards = [entry.card for entry in entries]
        self.rows = {card.id: row for row, card in enumerate(self.cards)}
        self.intensity = np.array([card.intensity for card in self.cards], np.int8)
        self.prose = np.array([card.made == "passage" for card in self.cards], np.bool_)
        self.added = np.array([card.made != "shipped" for card in self.cards], np.bool_)
        self.books: dict[str, list[int]] = {}
        for row in map(int, np.flatnonzero(self.added)):
            self.books.setdefault(self.cards[row].book, []).append(row)
        self._tagged: dict[tuple[type, str], Mask] = {}
        for row, card in enumerate(self.cards):
            for tag in (card.approach, card.function, *card.phases, *card.problems):
                if (type(tag), tag) not in self._tagged:
                    self._tagged[type(tag), tag] = np.zeros(len(entries), np.bool_)
                self._tagged[type(tag), tag][row] = True
        self._lay_out_vectors(entries)
        self._lay_out_terms(entries)

    def _lay_out_vectors(self, entries: Sequence[Entry]) -> None:
        self.embedded = np.array([entry.embedded for entry in entries], np.bool_)
        self._in_memory = np.array([entry.vectors is not None for entry in entries], np.bool_)
        self._nearest = next((entry.nearest for entry in entries if entry.nearest), None)
        blocks = [entry.vectors for entry in entries if entry.vectors is not None]
        self._vectors = np.concatenate([np.zeros((0, DIMENSIONS), np.float32), *blocks])
        self._starts = np.cumsum([0, *map(len, blocks)])[:-1]

    def _lay_out_terms(self, entries: Sequence[Entry]) -> None:
        nothing = np.zeros(0, np.int64)
        hashes = np.concatenate([nothing, *(entry.postings[0] for entry in entries)])
        counts = np.concatenate([nothing, *(entry.postings[1] for entry in entries)])
        rows = np.repeat(np.arange(len(entries)), [len(entry.postings[0]) for entry in entries])
        lengths = np.bincount(rows, counts, len(entries))
        norm = _K1 * (1 - _B + _B * lengths[rows] * len(entries) / max(lengths.sum(), 1))
        order = np.argsort(hashes)
        self._hashes, self._holders = hashes[order], rows[order].astype(np.int32)
        self._strengths = (counts * (_K1 + 1) / (counts + norm))[order].astype(np.float32)

    def tagged(self, *tags: StrEnum) -> Mask:
        """The cards that have any of these."""
        found = np.zeros(len(self.cards), np.bool_)
        for tag in tags:
            found |= self._tagged.get((type(tag), tag), False)
        return found

    def meaning(self, vector: Vector | None) -> Scores:
        found = np.zeros(len(self.cards), np.float32)
        if vector is not None and len(self._vectors):
            found[self._in_memory] = np.maximum.reduceat(self._vectors @ vector, self._starts)
        if vector is not None and self._nearest:
            for card_id, nearness in self._nearest(vector).items():
                if card_id in self.rows:
                    found[self.rows[card_id]] = nearness
        return found

    def wording(self, sought: Sequence[str], mundane: Collection[str], looked_up: Mask) -> Scores:
        """BM25 as a share of the query: about 1 for a card that has all its words, or a few rare ones."""
        found, whole = np.zeros(len(self.cards), np.float32), 0.0
        for term in dict.fromkeys(sought):
            start, end = np.searchsorted(self._hashes, (hash(term), hash(term) + 1))
            weight = self._rarity(end - start) * (_PART_WEIGHT if term.startswith(words.PART) else 1)
            weight *= _MUNDANE_WEIGHT if term in mundane else 1
            found[self._holders[start:end]] += weight * self._strengths[start:end]
            whole += weight
        covering = _COVERING_TERMS * self._rarity(1)
        # The longer the message, the more of its words a card holds by chance.
        scale = math.sqrt(whole * covering)
        # One word is a whole query when it is looked up, but in "Thanks, that helps" it is a slight sign.
        return (found / np.where(looked_up, min(whole, scale) or 1, max(covering, scale))).astype(np.float32)

    def _rarity(self, holders: int) -> float:
        total = max(len(self.cards), _FEWEST_CARDS)
        return math.log(1 + (total - holders + 0.5) / (max(holders, 1) + 0.5))
