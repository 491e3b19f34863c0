"""Guided mode's written content, loaded into pools of one-sentence lines."""

import re
import zlib
from dataclasses import dataclass, field
from functools import cache
from typing import Any

from zhiyin.companion.state import Topic
from zhiyin.text.files import read_yaml
from zhiyin.text.language import Language


@dataclass(frozen=True)
class Line:
    text: str
    # For a question: what the person can tap, and the line that answers each.
    choices: dict[str, str] = field(default_factory=dict)

    @property
    def id(self) -> str:
        return digest(self.text)


@dataclass(frozen=True)
class Wording:
    # By key ("listen.more"), or by situation and kind ("work.overload/reflect").
    pools: dict[str, list[Line]]
    labels: dict[str, str]
    starters: list[str]


def digest(text: str) -> str:
    return f"{zlib.crc32(text.encode()):08x}"


@cache
def wording(language: Language) -> Wording:
    general = read_yaml("zhiyin.companion", f"content/{language}/general.yaml")
    labels, starters = general.pop("labels"), general.pop("starters")
    remembering = read_yaml("zhiyin.companion", f"content/{language}/remembering.yaml")
    labels |= remembering.pop("labels")
    pools = {key: _pool(entries) for key, entries in (general | remembering).items()}
    for topic in Topic:
        if topic is not Topic.NONE:
            for situation, kinds in read_yaml("zhiyin.companion", f"content/{language}/{topic}.yaml").items():
                pools |= {f"{situation}/{kind}": _pool(entries) for kind, entries in kinds.items()}
    return Wording(pools, labels, starters)


@cache
def cue(name: str) -> re.Pattern[str]:
    """A pattern for both languages."""
    table = read_yaml("zhiyin.companion", "content/cues.yaml")
    return re.compile(re.sub(r"<([a-z]+)>", lambda term: table[term[1]], table[name]))


def _pool(entries: Any) -> list[Line]:
    entries = [entries] if isinstance(entries, str) else entries
    return [Line(entry) if isinstance(entry, str) else Line(**entry) for entry in entries]
