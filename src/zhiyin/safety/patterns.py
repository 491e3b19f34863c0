"""Turns the pattern lists in content/ into regular expressions, and text into the form they read."""

import re
from collections.abc import Mapping
from functools import cache, lru_cache
from typing import Any

from zhiyin.text.files import read_yaml
from zhiyin.text.normalise import normalise
from zhiyin.text.terms import expand

# Unlike a plain lookbehind, this lets a pattern begin or end with punctuation next to a word.
_NOT_IN_A_WORD = r"(?!(?<=[a-z])[a-z])"
_HAN = r"\u3400-\u9fff"
# A space between phrases is a comma; one inside a phrase is a disguise or a slip.
_PAUSE_IN_CHINESE = re.compile(rf"(?<=[{_HAN}]{{3}})(?<![想要去]) (?=[{_HAN}]{{2}})")
_GAP_IN_CHINESE = re.compile(rf"(?<=[{_HAN}])(?:[^\w,.!?;:。、\"“”「」《》]|_){{1,8}}(?=[{_HAN}])")


@cache
def content(name: str) -> Any:
    return read_yaml("zhiyin.safety", f"content/{name}.yaml")


def _expand(pattern: str) -> str:
    return expand(pattern, content("terms").__getitem__)


def compile_entry(entry: Mapping[str, Any], *, suffix: str = "") -> re.Pattern[str]:
    """One expression for an entry's `en` and `zh` lists. English ones match whole words only."""
    branches = [_expand(pattern) for pattern in entry.get("zh", ())]
    if english := "|".join(_expand(pattern) for pattern in entry.get("en", ())):
        branches.append(f"{_NOT_IN_A_WORD}(?:{english}){_NOT_IN_A_WORD}")
    return re.compile(f"(?:{'|'.join(branches)}){suffix}")


@cache
def _respellings() -> list[tuple[re.Pattern[str], str]]:
    spelling = content("context")["spelling"]
    table = []
    for word in spelling["spaced_out"]:
        letters = r"[\W_]{0,3}".join(word.replace(" ", ""))
        table.append((re.compile(rf"(?<![a-z]){letters}(?![a-z])" if word.isascii() else letters), word))
    return table + [(compile_entry(entry), word) for word, entry in spelling["slang"].items()]


@lru_cache(maxsize=8)
def plain(text: str) -> str:
    """Normalised text with disguised and slang words spelled out, and a line break as a full stop."""
    lines = (line.strip() for line in text.splitlines())
    text = normalise(". ".join(line for line in lines if line))
    for pattern, word in _respellings():
        text = pattern.sub(word, text)
    return _GAP_IN_CHINESE.sub("", _PAUSE_IN_CHINESE.sub(",", text))
