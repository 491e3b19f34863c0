"""Each situation's written lines."""

import zlib
from dataclasses import dataclass, field
from functools import cache
from typing import Any, Literal

from zhiyin.situations.topic import Topic
from zhiyin.text.files import read_yaml
from zhiyin.text.language import Language

Kind = Literal["recap", "reflect", "insight", "ask", "step"]


@dataclass(frozen=True)
class Line:
    text: str
    # For a question: what the person can tap, and the line that answers each.
    choices: dict[str, str] = field(default_factory=dict)

    @property
    def id(self) -> str:
        return digest(self.text)


def digest(text: str) -> str:
    return f"{zlib.crc32(text.encode()):08x}"


def pool(entries: Any) -> list[Line]:
    """The lines under one key of a content file."""
    entries = [entries] if isinstance(entries, str) else entries
    return [Line(entry) if isinstance(entry, str) else Line(**entry) for entry in entries]


@cache
def of_topic(topic: Topic, language: Language) -> dict[str, list[Line]]:
    """By situation and kind: "work.overload/reflect"."""
    if topic is Topic.NONE:
        return {}
    table = read_yaml("zhiyin.situations", f"content/{language}/{topic}.yaml")
    return {f"{name}/{kind}": pool(each) for name, kinds in table.items() for kind, each in kinds.items()}


def lines(situation: str, kind: Kind, language: Language) -> list[Line]:
    return of_topic(Topic.of(situation), language).get(f"{situation}/{kind}", [])


def recap(situation: str, language: Language) -> str:
    """A noun phrase that can be said to them: "how much work keeps piling up"."""
    return lines(situation, "recap", language)[0].text
