"""The one form of a message that rules are written against."""

import re
import unicodedata
from functools import cache, lru_cache
from typing import Any

_APOSTROPHES = dict.fromkeys(map(ord, "'’‘ʼ`´′"))
_INVISIBLE = re.compile(r"[\u00ad\u200b-\u200f\u202a-\u202e\u2060-\u2064\ufe0f\ufeff]")
# The converter keeps 著 (as in 著名), but in a chat it is nearly always the particle: 活著, 睡不著.
_PARTICLE = re.compile(r"(?<![显名原巨])著(?![名作称])")


@cache
def _simplifier() -> Any:
    import opencc

    return opencc.OpenCC("t2s")


@lru_cache(maxsize=32)
def normalise(text: str) -> str:
    """Half-width, lower case, simplified characters, no apostrophes ("cant", "im"), single spaces."""
    text = unicodedata.normalize("NFKC", text.translate(_APOSTROPHES)).translate(_APOSTROPHES)
    text = " ".join(_INVISIBLE.sub("", text).casefold().split())
    return text if text.isascii() else _PARTICLE.sub("着", _simplifier().convert(text))
