"""Despair that builds up: several warning signs together, none of which would be asked about alone."""

import re
from collections.abc import Sequence
from functools import cache

from zhiyin.safety.patterns import compile_entry, content, plain
from zhiyin.safety.rules import affirms

_ENOUGH = 2


@cache
def _signs() -> dict[str, re.Pattern[str]]:
    return {name: compile_entry(entry) for name, entry in content("despair").items()}


def _shown(text: str) -> set[str]:
    text = plain(text)
    return {name for name, pattern in _signs().items() if affirms(pattern, text)}


def mounts(text: str, recent: Sequence[str]) -> bool:
    """Whether this message shows a sign, and with those just before it, enough different ones."""
    shown = _shown(text)
    return bool(shown) and len(shown.union(*map(_shown, recent))) >= _ENOUGH
