"""The part of a book's passage that answers a message."""

from itertools import takewhile

from zhiyin.library import hazards, inquiry
from zhiyin.memory import words
from zhiyin.safety import guard
from zhiyin.text import sentences
from zhiyin.text.language import units

_MOST_UNITS = 75


def excerpt(passage: str, message: str) -> str:
    """Whole sentences, from the one that has most of the message's words. Empty if none can be said."""
    sought = inquiry.subject(message)
    parts = [part for line in passage.splitlines() for part in sentences.split(line)]
    starts = [at for at, part in enumerate(parts) if _can_be_said(part)]
    if not starts or hazards.gives_orders(passage):
        return ""
    start = max(starts, key=lambda at: len(sought & words.whole(parts[at])))
    run = [parts[at] for at in takewhile(starts.__contains__, range(start, len(parts)))]
    while units(sentences.join(run)) > _MOST_UNITS:
        run.pop()
    return sentences.join(run).rstrip(".。")


def _can_be_said(sentence: str) -> bool:
    # A reply holds one question at most, and that one is its own.
    if units(sentence) > _MOST_UNITS or sentences.asks(sentence) or "<" in sentence:
        return False
    return not guard.by_pattern(sentence)
