"""Which cards fit a query, and in what order. The weights are measured in docs/library.md."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from zhiyin.library.card import Card, Problem, Query
from zhiyin.library.index import Index, Mask, Scores
from zhiyin.text.encoder import Vector

_WORDS = 0.35
_BAR = 0.5
_WORDS_ALONE = 1.5
_BACKGROUND = 0.4
_PROBLEM, _APPROACH, _FUNCTION, _PHASE = 0.1, 0.06, 0.05, 0.04


@dataclass(frozen=True)
class Sought:
    """A text as it is matched."""

    terms: Sequence[str] = ()
    vector: Vector | None = None
    # Those that its wording names.
    problems: tuple[Problem, ...] = ()


def rank(
    index: Index, query: Query, message: Sought, background: Sought, limit: int, *, asked: bool = False
) -> list[tuple[float, Card]]:
    first, second = _fit(index, message), _fit(index, background)
    problem, approach = index.tagged(*query.problems), index.tagged(*query.approaches)
    boost = _PROBLEM * problem + _APPROACH * approach
    if query.function:
        boost += _FUNCTION * index.tagged(query.function)
    if query.phase:
        boost += _PHASE * index.tagged(query.phase)
    fits: Mask = np.maximum(first, second) + _PROBLEM * problem >= _BAR
    if not (query.message.strip() or query.background.strip()):
        fits = problem | approach
    fits &= index.intensity <= query.readiness
    fits[[index.rows[card_id] for card_id in query.seen if card_id in index.rows]] = False
    rows = np.flatnonzero(fits)
    scores = (first + _BACKGROUND * second + boost)[rows]
    return [(float(scores[at]), index.cards[rows[at]]) for at in np.argsort(-scores, kind="stable")[:limit]]


def _fit(index: Index, sought: Sought) -> Scores:
    wording = index.wording(sought.terms)
    together = index.meaning(sought.vector) + _WORDS * wording
    return np.where(index.embedded & (sought.vector is not None), together, _WORDS_ALONE * wording)
