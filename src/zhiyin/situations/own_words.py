"""Pieces of a message that can be said back with the grammar intact. When in doubt, none."""

import re
from functools import cache
from typing import Any

from zhiyin.emotion.local import own_word
from zhiyin.text.files import read_yaml
from zhiyin.text.language import Language


@cache
def _rules(language: Language) -> Any:
    return read_yaml("zhiyin.situations", "content/own_words.yaml")[language]


def find(text: str, language: Language) -> dict[str, str]:
    """Any of `worry`, `duration` and `feeling`, the most telling first."""
    rules = _rules(language)
    text = text.replace("’", "'").strip()
    found = {}
    worry = re.search(rules["worry"], text, re.I)
    if worry and not re.search(rules["not_worry"], worry["words"], re.I):
        found["worry"] = _turn_pronouns(worry["words"], rules["pronouns"], language)
    duration = re.search(rules["duration"], text, re.I)
    if duration and not re.search(rules["not_duration"], text, re.I):
        found["duration"] = duration["words"].lower()
    if feeling := own_word(text, language):
        found["feeling"] = feeling
    return found


def quotation(text: str, language: Language) -> str | None:
    """A short, whole clause about their life that does no harm when it is heard again."""
    rules = _rules(language)
    text = text.replace("’", "'").strip()
    if re.search(rules["not_quote"], text, re.I):
        return None
    clauses = [match["words"] for match in re.finditer(rules["quote"], text, re.I)]
    return re.sub(r"\bi\b", "I", max(clauses, key=len)) if clauses else None


def _turn_pronouns(clause: str, pronouns: dict[str, str], language: Language) -> str:
    turned = {mine.lower(): yours for mine, yours in pronouns.items()}
    if language == "en":
        return " ".join(turned.get(word.lower(), word) for word in clause.split())
    return "".join(turned.get(character, character) for character in clause)
