"""Recall: the few memories and past messages that bear on a query, from a cache that follows the store."""

import threading
from collections import OrderedDict
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import reduce
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from sqlalchemy import Connection

from zhiyin.memory import lifecycle, ranking, storage, words
from zhiyin.memory.finding import Kind, key
from zhiyin.memory.index import Index
from zhiyin.memory.lifecycle import Memory, Telling
from zhiyin.memory.passage import Passage, passage
from zhiyin.memory.ranking import Query
from zhiyin.people.person import Person

MOST_HITS = 5
CACHE_BYTES = 256 * 2**20
_CANDIDATES = 40
_FETCHED_TOGETHER = 8
_VECTORS_A_BLOCK = 4096
_RESTATE_S = 600
_PER_IMPORTANCE = 0.25
_PINNED = 1.5


@dataclass(frozen=True)
class Hit:
    """A memory, or else one of the person's messages."""

    text: str
    at: float
    memory: Memory | None
    message_id: str | None
    conversation_id: str | None
    # The id that the message had in an imported file.
    source: str | None
    # Never true of what is recalled unasked.
    sensitive: bool


class _Candidate(NamedTuple):
    # Empty for a correction.
    message_id: str
    memory: Memory | None
    sensitive: bool


class _Shelf:
    """All that is held in memory for one person."""

    def __init__(self) -> None:
        self.lock = threading.Lock()
        self._empty(0)

    def _empty(self, expected: int) -> None:
        self.stamp: storage.Revision | None = None
        self.index = Index(expected)
        self._tellings: dict[str, Telling] = {}
        self._stated_at: float | None = None
        self.memories: list[Memory] = []
        # The row that stands for each memory in force, and the terms of each fact's value.
        self._leads: dict[int, Memory] = {}
        self._named: dict[frozenset[str], list[int]] = {}
        self._bonus = np.zeros(0, np.float32)
        self._outdated: list[int] = []
        self._quiet: list[int] = []

    def refresh(self, connection: Connection, person: Person, now: float) -> None:
        stamp = storage.revision(connection, person.id)
        if self.stamp is None or stamp.erasures != self.stamp.erasures or stamp < self.stamp:
            self._empty(storage.count(connection, person))
        if stamp != self.stamp:
            self._load(connection, person, self.stamp.revision if self.stamp else -1)
            self.stamp = stamp
        if self._stated_at is None or abs(now - self._stated_at) > _RESTATE_S:
            self._restate(now)

    def _load(self, connection: Connection, person: Person, since: int) -> None:
        vectors: list[tuple[str, bytes]] = []
        for id_, said, vector in sorted(
            storage.passages_since(connection, person, since), key=lambda row: row[1].turn
        ):
            self.index.add(id_, said)
            vectors += [(id_, vector)] if vector else []
        for telling, vector in storage.tellings_since(connection, person, since):
            if telling.id not in self._tellings:
                self.index.add(telling.id, _as_passage(telling))
            self._tellings[telling.id], self._stated_at = telling, None
            vectors += [(telling.id, vector)] if vector else []
        for start in range(0, len(vectors), _VECTORS_A_BLOCK):
            self.index.embed(dict(vectors[start : start + _VECTORS_A_BLOCK]))

    def _restate(self, now: float) -> None:
        rows = self.index.rows
        self._stated_at, self.memories = now, lifecycle.memories(self._tellings.values(), now)
        self._leads = {rows[each.latest.id]: each for each in self.memories if each.status == "current"}
        self._bonus = np.array(
            [
                _PER_IMPORTANCE * (each.importance - 3) + _PINNED * each.pinned
                for each in self._leads.values()
            ],
            np.float32,
        )
        self._named, self._outdated, self._quiet = {}, [], []
        in_force = {key(each.finding.value) for each in self._leads.values() if not each.finding.ended}
        for memory in self.memories:
            finding = memory.finding
            told_in = [rows[each.message_id] for each in memory.tellings if each.message_id in rows]
            if memory.status == "lapsed":
                self._quiet += told_in
            elif memory.status == "retired" and not finding.ended:
                self._outdated += told_in
                if key(finding.value) not in in_force:
                    self._outdated += self._mentions(memory)
            elif memory.status == "current" and (name := _name(memory)):
                self._named.setdefault(name, []).append(rows[memory.latest.id])

    def _mentions(self, retired: Memory) -> list[int]:
        """The messages that named a fact's value while it still held."""
        if not (name := _name(retired)):
            return []
        rows = reduce(np.intersect1d, (self.index.occurrences(term)[0] for term in name))
        columns = self.index.columns[rows]
        return list(rows[columns["message"] & (columns["at"] < retired.latest.retired_at)])

    def candidates(self, query: Query, exclude: Collection[str]) -> Iterator[_Candidate]:
        """Best first."""
        index, terms = self.index, words.terms(query.text)
        if not (terms or query.asked):
            return
        score, relevant = ranking.rank(index, query, terms)
        said = set(terms)
        relevant[[row for name, rows in self._named.items() if name <= said for row in rows]] = True
        score[list(self._leads)] += self._bonus
        rows = np.flatnonzero(relevant & self._offered(query, exclude))
        for row in rows[np.argsort(-score[rows], kind="stable")[:_CANDIDATES]]:
            memory = self._leads.get(row)
            message_id = memory.latest.message_id if memory else index.ids[row]
            yield _Candidate(message_id or "", memory, bool(index.columns["sensitive"][row]))

    def _offered(self, query: Query, exclude: Collection[str]) -> NDArray[np.bool_]:
        index = self.index
        # "ok" and 嗯嗯 have no terms, and to the encoder they are a little like everything.
        offered: NDArray[np.bool_] = index.columns["message"] & (index.columns["length"] > 0)
        offered[list(self._leads)] = True
        offered[self._outdated] = False
        offered[[index.rows[id_] for id_ in exclude if id_ in index.rows]] = False
        if not query.asked:
            offered[self._quiet] = False
            offered &= ~index.columns["sensitive"]
        return offered

    @property
    def size(self) -> int:
        return self.index.size + 2000 * len(self._tellings)


class Recall:
    """Its methods may be called from any thread. Those least lately used leave the cache first."""

    def __init__(self, limit: int = CACHE_BYTES) -> None:
        self._limit = limit
        self._shelves: OrderedDict[str, _Shelf] = OrderedDict()
        self._lock = threading.Lock()

    def find(
        self, connection: Connection, person: Person, query: Query, exclude: Collection[str]
    ) -> list[Hit]:
        """`exclude` holds ids of messages. A memory that was told only in those is left out with them."""
        shelf = self._shelf(person.id)
        with shelf.lock:
            shelf.refresh(connection, person, query.now.timestamp())
            found = list(shelf.candidates(query, exclude))
        self._trim()
        hits: list[Hit] = []
        while found and len(hits) < MOST_HITS:
            some, found = found[:_FETCHED_TOGETHER], found[_FETCHED_TOGETHER:]
            for hit in _hits(connection, person, some, query, exclude):
                if not any(_overlap(hit, other) for other in hits):
                    hits.append(hit)
        return hits[:MOST_HITS]

    def memories(self, connection: Connection, person: Person, now: float) -> list[Memory]:
        shelf = self._shelf(person.id)
        with shelf.lock:
            shelf.refresh(connection, person, now)
            found = list(shelf.memories)
        self._trim()
        return found

    def drop(self, person_id: str) -> None:
        with self._lock:
            self._shelves.pop(person_id, None)

    def _shelf(self, person_id: str) -> _Shelf:
        with self._lock:
            if person_id not in self._shelves:
                self._shelves[person_id] = _Shelf()
            self._shelves.move_to_end(person_id)
            return self._shelves[person_id]

    def _trim(self) -> None:
        with self._lock:
            while len(self._shelves) > 1 and sum(each.size for each in self._shelves.values()) > self._limit:
                self._shelves.popitem(last=False)


def _hits(
    connection: Connection,
    person: Person,
    found: list[_Candidate],
    query: Query,
    exclude: Collection[str],
) -> Iterator[Hit]:
    """Texts are read from the store, so a deleted message is never offered, whatever the cache holds."""
    stored = storage.messages_by_id(connection, person, [each.message_id for each in found])
    sources = storage.sources(connection, person, stored)
    for message_id, memory, sensitive in found:
        message, source = stored.get(message_id), sources.get(message_id)
        if memory and (message or not message_id):
            told = memory.latest
            hit = Hit(
                told.finding.text, told.at, memory, told.message_id, told.conversation_id, source, sensitive
            )
            offered = any(each.message_id not in exclude for each in memory.tellings)
        elif message:
            hit = Hit(message.text, message.at, None, message_id, message.conversation_id, source, sensitive)
            offered = query.asked or not message.withheld
        else:
            continue
        if offered:
            yield hit


def _overlap(a: Hit, b: Hit) -> bool:
    """A message and the memory taken from it count once, as do messages in the same words."""
    return a.text == b.text or (a.message_id == b.message_id and not (a.memory and b.memory))


def _as_passage(telling: Telling) -> Passage:
    finding = telling.finding
    # The slot is in English whatever the language, so "cat" finds 团子 even without an encoder.
    text = f"{finding.text} {finding.slot.replace('.', ' ')}"
    terms = [*words.terms(text), *words.terms(finding.evidence)]
    made = passage(finding.evidence or text, "", 0, telling.at, sensitive=finding.sensitive)
    return made._replace(terms=" ".join(dict.fromkeys(terms)), asks=False)


def _name(memory: Memory) -> frozenset[str]:
    """The terms by which a fact is named, if its value is more than a number."""
    terms = words.terms(memory.finding.value) if memory.finding.kind is Kind.fact else []
    named = frozenset(term for term in terms if not term.startswith(words.PART))
    return frozenset() if all(term.isdigit() for term in named) else named
