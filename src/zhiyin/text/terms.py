"""Named parts of the regular expressions in content files."""

import re
from collections.abc import Callable

_TERM = re.compile(r"(?<!\?P)<([\w.]+)>")


def expand(pattern: str, define: Callable[[str], str]) -> str:
    """The pattern with each <name> replaced by its definition, which may hold further names."""
    return _TERM.sub(lambda term: f"(?:{expand(define(term[1]), define)})", pattern)
