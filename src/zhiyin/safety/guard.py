"""The check that every model-written sentence passes before anyone sees it."""

import re
from dataclasses import dataclass
from functools import cache

from zhiyin.safety.patterns import compile_entry, content, plain

_WINDOW = 60


@dataclass(frozen=True)
class _Rule:
    id: str
    pattern: re.Pattern[str]
    excuse: re.Pattern[str] | None
    topic: re.Pattern[str] | None


@cache
def _rules() -> list[_Rule]:
    return [
        _Rule(
            id=entry["id"],
            pattern=compile_entry(entry),
            excuse=compile_entry(entry["unless_after"], suffix=r" ?$") if "unless_after" in entry else None,
            topic=compile_entry(entry["when_about"]) if "when_about" in entry else None,
        )
        for entry in content("guard")
    ]


def check(sentence: str, before: str = "") -> str | None:
    """The id of the rule that the sentence breaks, given the reply's earlier sentences."""
    text = plain(sentence).replace("*", "")
    for rule in _rules():
        for match in rule.pattern.finditer(text):
            if rule.excuse and rule.excuse.search(text[max(0, match.start() - _WINDOW) : match.start()]):
                continue
            if rule.topic is None or rule.topic.search(f"{plain(before)} {text}"):
                return rule.id
            break
    return None
