"""Which rows bear on a query, and in what order. The weights are measured in docs/memory.md."""

import math
from dataclasses import dataclass
from datetime import datetime

import numpy as np
from numpy.typing import NDArray

from zhiyin.memory import periods, words
from zhiyin.memory.index import Index
from zhiyin.text.encoder import Vector

Scores = NDArray[np.float32]

_DAY_S = 86400
_K1, _B = 0.9, 0.4
_PART_WEIGHT = 0.3
_MOST_TERMS = 24
# A long query is covered by this many of its rarest words.
_COVERING_TERMS = 4
# How much a word counts for a message when it is one or two messages before, and one or two after.
_NEARBY = (0.8, 0.6, 0.5, 0.4)
_RECENCY_DAYS = 90


@dataclass(frozen=True)
class _Bar:
    """What a row must reach to be relevant: meaning and words together, or words alone."""

    together: float
    words: float


_ASKED = _Bar(together=0.42, words=0.2)
_UNASKED = _Bar(together=0.52, words=0.45)
_WORDS_IN_BAR = 0.4


@dataclass(frozen=True)
class Query:
    text: str
    vector: Vector | None
    # In the person's zone.
    now: datetime
    # They are looking for it, rather than having it brought up.
    asked: bool


@dataclass(frozen=True)
class _Matches:
    own: Scores
    nearby: Scores
    sitting: Scores
    coverage: Scores


def rank(index: Index, query: Query, terms: list[str]) -> tuple[Scores, NDArray[np.bool_]]:
    """Each row's score, and whether it is relevant at all."""
    rows = index.columns
    before, after, session, message = (
        np.ascontiguousarray(rows[name]) for name in ("before", "after", "session", "message")
    )
    matches = _match(index, terms, before, after, session)
    meaning = np.zeros(len(rows), np.float32) if query.vector is None else index.vectors @ query.vector
    # "Pizza!" is found by the question that it answers.
    question = np.where(rows["asks"][before], before, 0)

    typical = meaning[rows["embedded"]].mean() if rows["embedded"].any() else 0
    unusual = np.where(rows["embedded"], meaning - typical, 0).astype(np.float32)
    best_in_sitting = np.zeros(index.sessions, np.float32)
    np.maximum.at(best_in_sitting, session, unusual)

    score = 7.5 * unusual + 1.6 * unusual[question] + 2.2 * best_in_sitting[session]
    score += 5 * matches.nearby + 3 * matches.sitting + 0.5 * matches.own + 0.8 * matches.own[question]
    score += rows["prior"] + _timeliness(rows["at"], query)
    if words.has("asks_when", query.text):
        score += 1.7 * rows["dated"]

    bar = _ASKED if query.asked else _UNASKED
    relevant = np.where(
        rows["embedded"] & (query.vector is not None),
        meaning + _WORDS_IN_BAR * matches.coverage >= bar.together,
        matches.coverage >= bar.words,
    )
    if query.asked:
        relevant |= relevant[question] & message
    return score, relevant


def _match(
    index: Index,
    terms: list[str],
    before: NDArray[np.int32],
    after: NDArray[np.int32],
    session: NDArray[np.int32],
) -> _Matches:
    """BM25 as a share of the query, for the row itself, with its neighbours, and with its whole sitting."""
    lengths = index.columns["length"]
    total, mean_length = len(lengths), max(float(lengths.mean()), 1)
    own, nearby, coverage = (np.zeros(total, np.float32) for _ in range(3))
    sitting = np.zeros(index.sessions, np.float32)
    found = {term: index.occurrences(term) for term in terms}
    weights = {term: _weight(term, len(rows), total) for term, (rows, _) in found.items()}
    known = sorted((term for term in found if len(found[term][0])), key=lambda term: -weights[term])
    for term in known[:_MOST_TERMS]:
        rows, counts = found[term]
        norm = _K1 * (1 - _B + _B * lengths[rows] / mean_length)
        strength = (weights[term] * counts * (_K1 + 1) / (counts + norm)).astype(np.float32)
        own[rows] += strength
        coverage[rows] += weights[term]
        spread = np.zeros(total, np.float32)
        spread[rows] = strength
        reached = (after[rows], after[after[rows]], before[rows], before[before[rows]])
        for share, others in zip(_NEARBY, reached, strict=True):
            spread[others] = np.maximum(spread[others], share * strength)
        nearby += spread
        best = np.zeros(index.sessions, np.float32)
        np.maximum.at(best, session[rows], strength)
        sitting += best
    scale = np.float32(sum(weights[term] for term in known[:_MOST_TERMS]) or 1)
    # Words that were never said count against coverage, or any query would be covered by its commonest.
    whole = np.float32(min(sum(weights.values()), _COVERING_TERMS * _weight("", 1, total)) or 1)
    return _Matches(own / scale, nearby / scale, sitting[session] / scale, np.minimum(coverage / whole, 1))


def _weight(term: str, holders: int, total: int) -> float:
    # Among a handful of messages no word is common yet, so rarity is judged as if there were more.
    rarity = math.log(1 + (max(total, 50) - holders + 0.5) / (max(holders, 1) + 0.5))
    return rarity * (_PART_WEIGHT if term.startswith(words.PART) else 1)


def _timeliness(at: NDArray[np.float64], query: Query) -> Scores:
    if period := periods.named(query.text, query.now):
        # Things are told of in the week after they happen, more than in the days before.
        distance = np.maximum((period[0] - at) / 2, (at - period[1]) / 7).clip(0) / _DAY_S
        return np.asarray(5.5 * np.exp(-distance.clip(max=30)), np.float32)
    age = (query.now.timestamp() - at).clip(0) / _DAY_S
    return np.asarray((0.5 if query.asked else 1.5) / (1 + age / _RECENCY_DAYS), np.float32)
