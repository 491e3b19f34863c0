"""Which cards fit a query, and in what order. The weights are measured in docs/library.md."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from zhiyin.library.card import Card, Problem, Query
from zhiyin.library.index import Index, Mask, Scores
from zhiyin.text.encoder import Vector

_BACKGROUND = 0.4
_PROBLEM, _APPROACH, _FUNCTION, _PHASE = 0.1, 0.06, 0.05, 0.04
_NAMED = 0.1
# A book's prose lies further from a message than a card's example of one does.
_PROSE = 0.08
# What words count for beside meaning: in the order, and in whether a card fits at all.
_WORDS, _WORDS_IN_BAR = 0.45, 0.3
# What they are worth on a card with no vector, to put it on about the same scale.
_WORDS_ALONE = 0.8


@dataclass(frozen=True)
class _Bar:
    """What a card must reach to fit: meaning and words together, or words alone."""

    together: float
    words: float


_UNASKED = _Bar(together=0.53, words=0.43)
_ASKED = _Bar(together=0.5, words=0.33)
# Whoever looks a thing up gets a card that has the very words, whatever the encoder makes of them.
_VERY_WORDS = 0.8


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
    first, fits = _match(index, message, asked=asked)
    second, fits_background = _match(index, background, asked=asked)
    problem, approach = index.tagged(*query.problems), index.tagged(*query.approaches)
    scores = first + _BACKGROUND * second + _PROBLEM * problem + _APPROACH * approach
    if query.function:
        scores += _FUNCTION * index.tagged(query.function)
    if query.phase:
        scores += _PHASE * index.tagged(query.phase)
    fits = fits | fits_background if f"{query.message}{query.background}".strip() else problem | approach
    fits &= index.intensity <= query.readiness
    fits[[index.rows[card_id] for card_id in query.seen if card_id in index.rows]] = False
    rows = np.flatnonzero(fits)
    ordered = rows[np.argsort(-scores[rows], kind="stable")]
    if not asked:
        # A long book would fill every place with passages, and a turn can do more with a written card.
        prose = index.prose[ordered]
        ordered = ordered[~prose | (np.cumsum(prose) <= (limit + 1) // 2)]
    # Two editions of a book have most of their passages in common.
    found: dict[str, tuple[float, Card]] = {}
    for row in ordered:
        if len(found) == limit:
            break
        card = index.cards[row]
        found.setdefault(card.point or card.passage, (float(scores[row]), card))
    return list(found.values())


def _match(index: Index, sought: Sought, *, asked: bool) -> tuple[Scores, Mask]:
    """Each card's score, and whether it fits at all."""
    bar = _ASKED if asked else _UNASKED
    wording, named = index.wording(sought.terms, asked=asked), index.tagged(*sought.problems)
    meaning = index.meaning(sought.vector) + _PROSE * index.prose
    embedded = index.embedded & (sought.vector is not None)
    together = meaning + _WORDS_IN_BAR * np.minimum(wording, 1) + _NAMED * named >= bar.together
    fits = np.where(embedded, together | (asked & (wording >= _VERY_WORDS)), named | (wording >= bar.words))
    scores = np.where(embedded, meaning + _WORDS * wording, _WORDS_ALONE * wording)
    return (scores + _NAMED * named).astype(np.float32), fits
