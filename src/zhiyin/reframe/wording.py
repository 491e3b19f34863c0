"""Rethink's written content: pools of lines, the choices to tap, and the interface's labels."""

from dataclasses import dataclass
from functools import cache
from typing import Any

from zhiyin.text.files import read_yaml
from zhiyin.text.language import LANGUAGES, Language


@dataclass(frozen=True)
class Wording:
    pools: dict[str, list[str]]
    # By the act that tapping one stands for: "yes.fits".
    choices: dict[str, str]
    # Choices that are read like any typed answer.
    values: dict[str, list[str]]
    draft: dict[str, list[str]]
    labels: dict[str, Any]


@cache
def wording(language: Language) -> Wording:
    def content(name: str) -> Any:
        return read_yaml("zhiyin.reframe", f"content/{language}/{name}.yaml")

    labels = content("labels")
    pools = content("exercise") | content("detours")
    pools |= {f"why.{part}": [entry["why"]] for part, entry in labels["parts"].items()}
    return Wording(pools, labels.pop("choices"), labels.pop("values"), labels.pop("draft"), labels)


def tapped(text: str) -> str | None:
    choices = (item for language in LANGUAGES for item in wording(language).choices.items())
    return next((key for key, label in choices if label == text), None)
