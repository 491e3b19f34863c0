"""Guided mode's written content, loaded into pools of one-sentence lines."""

import re
from dataclasses import dataclass
from functools import cache

from zhiyin.situations.lines import Line, of_topic, pool
from zhiyin.situations.topic import Topic
from zhiyin.text.files import read_yaml
from zhiyin.text.language import Language
from zhiyin.text.terms import expand


@dataclass(frozen=True)
class Wording:
    # By key ("listen.more"), or by situation and kind ("work.overload/reflect").
    pools: dict[str, list[Line]]
    labels: dict[str, str]
    starters: list[str]


@cache
def wording(language: Language) -> Wording:
    general = read_yaml("zhiyin.companion", f"content/{language}/general.yaml")
    labels, starters = general.pop("labels"), general.pop("starters")
    remembering = read_yaml("zhiyin.companion", f"content/{language}/remembering.yaml")
    labels |= remembering.pop("labels")
    pools = {key: pool(entries) for key, entries in (general | remembering).items()}
    for topic in Topic:
        pools |= of_topic(topic, language)
    return Wording(pools, labels, starters)


@cache
def cue(name: str) -> re.Pattern[str]:
    """A pattern for both languages."""
    table = read_yaml("zhiyin.companion", "content/cues.yaml")
    return re.compile(expand(table[name], table.__getitem__))
