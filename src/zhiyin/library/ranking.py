"""Which cards fit a query, and in what order. The weights are measured in docs/library.md."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from zhiyin.library import inquiry, shipped, tagging
from zhiyin.library.card import Card, Problem, Query
from zhiyin.library.index import Index, Mask, Scores
from zhiyin.library.reading.blocks import letters
from zhiyin.library.withholding import is_withheld
from zhiyin.memory import words
from zhiyin.text.encoder import Vector
from zhiyin.text.language import detect, units

_BACKGROUND = 0.4
_PROBLEM, _APPROACH, _FUNCTION, _PHASE = 0.1, 0.06, 0.05, 0.04
_NAMED, _NAMED_ALONE = 0.06, 0.15
# A book's prose lies further from a message than a card's examples of one do.
_PROSE = 0.08
# What words count for beside meaning, and on a card with no vector, to put it on about the same scale.
_WORDS, _WORDS_ALONE = 0.17, 0.8
# In a look-up: how much more an added card's words count, and what it gains by being theirs, with a
# vector and without.
_OWN_WORDS, _OWN, _OWN_ALONE = 0.3, 0.15, 0.3
_WANTED = 0.5
# Whoever looks a thing up gets a card that has the very words, whatever the encoder makes of them.
_VERY_WORDS = 0.8
# By how much a card must beat everyday talk.
_MARGIN = 0.05
_SHORTEST_PHRASE, _PHRASE = 3, 1.0


@dataclass(frozen=True)
class _Bar:
    """What a card must reach to fit: meaning and words together, or words alone."""

    together: float
    words: float


_BAR = _Bar(together=0.44, words=0.42)
# For an added card in a look-up.
_OWN_BAR = _Bar(together=0.5, words=0.25)
# For a card of the book that they ask about.
_WANTED_BAR = _Bar(together=0.35, words=0.15)


@dataclass(frozen=True)
class Sought:
    """A text as it is matched."""

    text: str = ""
    terms: Sequence[str] = ()
    vector: Vector | None = None
    # Those that its wording names.
    problems: tuple[Problem, ...] = ()


def rank(
    index: Index, query: Query, message: Sought, background: Sought, limit: int
) -> list[tuple[float, Card]]:
    first, fits = _match(index, message, asked=query.asked or inquiry.looks_up(message.text))
    second, fits_background = _match(index, background, asked=False)
    problem, approach = index.tagged(*query.problems), index.tagged(*query.approaches)
    scores = first + _BACKGROUND * second + _PROBLEM * problem + _APPROACH * approach
    if query.function:
        scores += _FUNCTION * index.tagged(query.function)
    if query.phase:
        scores += _PHASE * index.tagged(query.phase)
    fits = fits | fits_background if f"{query.message}{query.background}".strip() else problem | approach
    fits &= index.intensity <= query.readiness
    for row in (index.rows[card_id] for card_id in query.seen if card_id in index.rows):
        # They may ask about their own book as often as they like.
        fits[row] &= inquiry.is_asked_about(index.cards[row], message.text)
    rows = np.flatnonzero(fits)
    ordered = rows[np.argsort(-scores[rows], kind="stable")]
    if not query.asked:
        # A long book would fill every place with passages, and a turn can do more with a written card.
        prose = index.prose[ordered]
        ordered = ordered[~prose | (np.cumsum(prose) <= (limit + 1) // 2)]
    # Two editions of a book have most of their passages in common.
    found: dict[str, tuple[float, Card]] = {}
    for row in ordered:
        if len(found) == limit:
            break
        card = index.cards[row]
        if not is_withheld(card, query.circumstances):
            found.setdefault(card.point or card.passage, (float(scores[row]), card))
    return list(found.values())


def _match(index: Index, sought: Sought, *, asked: bool) -> tuple[Scores, Mask]:
    """Each card's score, and whether it fits at all."""
    wanted, named = _wanted(index, sought.text), index.tagged(*sought.problems)
    own = wanted | (index.added & asked)
    looked_up = own | (asked and len(words.whole(sought.text)) == 1)
    wording = index.wording(sought.terms, tagging.mundane_terms(detect(sought.text)), looked_up)
    meaning = index.meaning(sought.vector) + _PROSE * index.prose
    together = meaning + (_WORDS + _OWN_WORDS * own) * wording + _NAMED * named

    ordinary = 0 if sought.vector is None else (shipped.everyday() @ sought.vector).max()
    bar = np.select(
        [wanted, own], [_WANTED_BAR.together, _OWN_BAR.together], max(_BAR.together, ordinary + _MARGIN)
    )
    by_both = (together >= bar) | (looked_up & (wording >= _VERY_WORDS)) | (wanted & named)
    by_words = named | (wording >= np.select([wanted, own], [_WANTED_BAR.words, _OWN_BAR.words], _BAR.words))
    quoted = _quoted(index, sought, own & (wording > 0 if sought.terms else True))

    embedded = index.embedded & (sought.vector is not None)
    alone = _WORDS_ALONE * wording + _NAMED_ALONE * named + _OWN_ALONE * own
    scores = np.where(embedded, together + _OWN * own, alone) + _WANTED * wanted + _PHRASE * quoted
    return scores.astype(np.float32), np.where(embedded, by_both, by_words) | quoted


def _wanted(index: Index, text: str) -> Mask:
    """The cards of the books that the text asks about."""
    found = np.zeros(len(index.cards), np.bool_)
    if index.books and inquiry.inquires(text):
        for title, rows in index.books.items():
            found[rows] = inquiry.points_to(title, text)
    return found


def _quoted(index: Index, sought: Sought, among: Mask) -> Mask:
    """The cards whose passage has the text as it stands."""
    found = np.zeros(len(index.cards), np.bool_)
    if units(sought.text) >= _SHORTEST_PHRASE and (phrase := letters(sought.text)):
        for row in map(int, np.flatnonzero(among)):
            found[row] = phrase in index.entries[row].letters
    return found
