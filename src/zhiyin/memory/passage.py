"""What is kept of a message or a memory in order to search it."""

import math
from typing import NamedTuple

from zhiyin.memory import words
from zhiyin.text import sentences


class Passage(NamedTuple):
    """Stored as a JSON array, so a new field goes last and has a default."""

    conversation_id: str
    turn: int
    at: float
    terms: str
    # How likely it is to tell something, whatever the query.
    prior: float
    asks: bool
    dated: bool
    sensitive: bool


def passage(text: str, conversation_id: str, turn: int, at: float, *, sensitive: bool) -> Passage:
    terms = words.terms(text)
    length = sum(not term.startswith(words.PART) for term in terms)
    asking = sum(len(each) for each in sentences.split(text) if sentences.asks(each)) / max(len(text), 1)
    dated = words.has("dated", text)
    prior = 0.7 * math.log1p(min(length, 30)) + 0.8 * words.has("own", text) + 0.6 * dated - 1.3 * asking
    return Passage(conversation_id, turn, at, " ".join(terms), round(prior, 2), asking > 0, dated, sensitive)
