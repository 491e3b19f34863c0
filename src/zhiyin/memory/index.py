"""One person's passages and vectors, decrypted and laid out for exact search."""

from array import array
from collections import Counter
from typing import Any

import numpy as np
from numpy.typing import NDArray

from zhiyin.memory import words
from zhiyin.memory.passage import Passage
from zhiyin.text.encoder import DIMENSIONS

# Row 0 is blank and stands for "no neighbour", so that scores can be gathered without a mask.
_COLUMNS = np.dtype(
    [
        *((name, np.int32) for name in ("before", "after", "session")),
        *((name, np.float32) for name in ("prior", "length")),
        *((name, np.bool_) for name in ("asks", "dated", "sensitive", "embedded", "message")),
        ("at", np.float64),
    ],
    align=True,
)
# A sitting ends at a long silence or after this many turns, since one conversation may run for years.
_SITTING_GAP_S = 6 * 3600
_SITTING_TURNS = 60
_BYTES_A_ROW = 330
_BYTES_A_TERM = 200


class Index:
    def __init__(self, expected: int = 0) -> None:
        self.ids = [""]
        self.rows: dict[str, int] = {}
        self.sessions = 1
        self._columns = np.zeros(expected + 64, _COLUMNS)
        self._vectors = np.zeros((expected + 64, DIMENSIONS), np.float32)
        # For each term, a row once for every time that it occurs there.
        self._postings: dict[str, array[int]] = {}
        self._occurrences = 0
        self._turns: dict[str, dict[int, int]] = {}
        self._sittings: Counter[int] = Counter()

    @property
    def columns(self) -> NDArray[Any]:
        return self._columns[: len(self.ids)]

    @property
    def vectors(self) -> NDArray[np.float32]:
        return self._vectors[: len(self.ids)]

    @property
    def size(self) -> int:
        """In bytes, roughly."""
        arrays = self._vectors.nbytes + self._columns.nbytes + 4 * self._occurrences
        return arrays + _BYTES_A_ROW * len(self.ids) + _BYTES_A_TERM * len(self._postings)

    def occurrences(self, term: str) -> tuple[NDArray[np.int32], NDArray[np.intp]]:
        """The rows that hold a term, and how often each does."""
        return np.unique(np.array(self._postings.get(term, ()), np.int32), return_counts=True)

    def add(self, id_: str, passage: Passage) -> None:
        """Messages of one conversation come in order. A memory has no conversation."""
        if id_ in self.rows:
            return
        row = self.rows[id_] = len(self.ids)
        self.ids.append(id_)
        if row == len(self._columns):
            self._columns, self._vectors = _grown(self._columns), _grown(self._vectors)
        terms = passage.terms.split()
        for term in terms:
            if term not in self._postings:
                self._postings[term] = array("i")
            self._postings[term].append(row)
        self._occurrences += len(terms)
        before, session = self._place(row, passage)
        length = len(terms) - passage.terms.count(words.PART)
        flags = (passage.asks, passage.dated, passage.sensitive, False, bool(passage.conversation_id))
        self._columns[row] = (before, 0, session, passage.prior, length, *flags, passage.at)

    def embed(self, vectors: dict[str, bytes]) -> None:
        rows = [self.rows[id_] for id_ in vectors]
        block = np.frombuffer(b"".join(vectors.values()), np.int8).reshape(-1, DIMENSIONS).astype(np.float32)
        self._vectors[rows] = block / np.linalg.norm(block, axis=1, keepdims=True)
        self._columns["embedded"][rows] = True

    def _place(self, row: int, passage: Passage) -> tuple[int, int]:
        """The row before it, and its sitting."""
        before = session = 0
        if passage.conversation_id:
            turns = self._turns.setdefault(passage.conversation_id, {})
            turns[passage.turn] = row
            before = turns.get(passage.turn - 1, 0)
        if before and passage.at - self._columns["at"][before] < _SITTING_GAP_S:
            self._columns["after"][before] = row
            session = int(self._columns["session"][before])
        else:
            before = 0
        if not session or self._sittings[session] >= _SITTING_TURNS:
            session, self.sessions = self.sessions, self.sessions + 1
        self._sittings[session] += 1
        return before, session


def _grown(values: NDArray[Any]) -> NDArray[Any]:
    larger = np.zeros((len(values) + len(values) // 8 + 64, *values.shape[1:]), values.dtype)
    larger[: len(values)] = values
    return larger
