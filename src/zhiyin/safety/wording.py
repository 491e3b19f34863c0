"""Everything the protocol can say in one language, gathered from its files."""

from functools import cache
from typing import Any

from zhiyin.safety.patterns import content
from zhiyin.text.language import Language


@cache
def wording(language: Language) -> dict[str, dict[str, Any]]:
    merged: dict[str, dict[str, Any]] = {}
    for name in ("replies", "plan", "concerns", "follow_ups"):
        for section, entries in content(f"{name}_{language}").items():
            merged.setdefault(section, {}).update(entries)
    return merged
