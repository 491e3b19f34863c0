"""Telling when a message asks about a book that was added."""

import re
from functools import cache

from zhiyin.library import tagging
from zhiyin.library.card import Card
from zhiyin.library.reading.blocks import letters
from zhiyin.memory import words
from zhiyin.safety.patterns import compile_entry
from zhiyin.text import sentences
from zhiyin.text.files import read_yaml
from zhiyin.text.language import detect, units
from zhiyin.text.normalise import normalise

_COVERED, _COVERED_IF_PLAIN = 0.6, 0.5


def inquires(message: str) -> bool:
    return sentences.asks(message) or _has("request", message)


def looks_up(message: str) -> bool:
    """Whether it asks about a thing, and not about themselves."""
    return _has("request", message) and not _has("personal", message)


def mentions_a_book(message: str) -> bool:
    return _has("book", message)


def points_to(title: str, message: str) -> bool:
    """By its title, or as "the book". A title of one word is likelier to be meant as that word."""
    return mentions_a_book(message) or (units(title) > 1 and letters(title) in letters(message))


def is_asked_about(card: Card, message: str) -> bool:
    """Whether the message asks about the card's book, or asks in its very words."""
    if card.made == "shipped" or not inquires(message):
        return False
    sought = subject(message) - tagging.mundane_terms(detect(message))
    shared = sought & words.whole(f"{card.chapter}\n{card.passage}")
    plain = looks_up(message)
    needed = max(1, _COVERED_IF_PLAIN * len(sought)) if plain else max(2, _COVERED * len(sought))
    return points_to(card.book, message) or len(shared) >= needed


def subject(message: str) -> set[str]:
    return words.whole(message).intersection(tagging.telling_terms(message))


def _has(cue: str, message: str) -> bool:
    return _cues()[cue].search(normalise(message)) is not None


@cache
def _cues() -> dict[str, re.Pattern[str]]:
    entries = read_yaml("zhiyin.library", "content/inquiry.yaml")
    return {name: compile_entry(entry) for name, entry in entries.items()}
