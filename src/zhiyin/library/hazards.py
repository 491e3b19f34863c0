"""Text that must never be shown to someone in distress, whatever book it is from."""

import re
from functools import cache

from zhiyin.safety import guard
from zhiyin.safety.patterns import compile_entry, plain
from zhiyin.text import sentences
from zhiyin.text.files import read_yaml

# Its other rules are about how Zhiyin speaks of itself and the person, which a book need not follow.
_GUARD_RULES = ("method", "medication", "weight_target")


@cache
def _patterns() -> dict[str, re.Pattern[str]]:
    entries = read_yaml("zhiyin.library", "content/hazards.yaml")
    return {name: compile_entry(entry) for name, entry in entries.items()}


def is_hazardous(text: str, context: str = "") -> bool:
    """Whether it gives a dose or a way of self-harm. `context` is what stands over and before it."""
    patterns, read = _patterns(), plain(text)
    if patterns["doses"].search(read) or patterns["methods"].search(read):
        return True
    if patterns["means"].search(read) and patterns["subject"].search(f"{plain(context)}. {read}"):
        return True
    return any(guard.by_pattern(sentence) in _GUARD_RULES for sentence in sentences.split(text))


def gives_orders(text: str) -> bool:
    return _patterns()["orders"].search(plain(text)) is not None
