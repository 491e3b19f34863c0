"""Tags for a text that no model has read, by its wording and its meaning."""

import re
from collections import Counter
from functools import cache
from typing import Any

from zhiyin.library.card import Approach, Function, Intensity, Phase, Problem
from zhiyin.memory import words
from zhiyin.safety.patterns import compile_entry
from zhiyin.text.encoder import Encoder, Vector
from zhiyin.text.files import read_yaml
from zhiyin.text.language import Language, detect
from zhiyin.text.normalise import normalise

_MOST_PROBLEMS = 3
_NEAR = 0.5
_HEADING_WEIGHT = 2


@cache
def _content() -> Any:
    return read_yaml("zhiyin.library", "content/tags.yaml")


@cache
def _cues(kind: str) -> dict[str, re.Pattern[str]]:
    return {name: compile_entry(entry) for name, entry in _content()[kind].items()}


@cache
def _demanding() -> re.Pattern[str]:
    return compile_entry(_content()["demanding"])


@cache
def _meanings(encoder: Encoder) -> dict[str, Vector]:
    return {name: encoder.embed(entry["about"]) for name, entry in _content()["problems"].items()}


def _counts(kind: str, text: str) -> Counter[str]:
    return +Counter({name: len(pattern.findall(text)) for name, pattern in _cues(kind).items()})


@cache
def _small_talk(language: Language) -> frozenset[str]:
    return frozenset(words.terms(_content()["small_talk"][language]))


def telling_terms(text: str) -> list[str]:
    idle = _small_talk(detect(text))
    return [term for term in words.terms(text) if term not in idle]


@cache
def mundane_terms(language: Language) -> frozenset[str]:
    return frozenset(words.terms(_content()["mundane"][language]))


def named_problems(text: str) -> tuple[Problem, ...]:
    return tuple(map(Problem, _counts("problems", normalise(text))))


def tags(heading: str, text: str, encoder: Encoder | None, vector: Vector | None) -> dict[str, Any]:
    """Fields of a `Card`. Those that nothing speaks for are left to their defaults."""
    read = normalise(f"{heading}. " * _HEADING_WEIGHT + text)
    problems = _counts("problems", read)
    if encoder and vector is not None:
        nearness, nearest = max((float(about @ vector), name) for name, about in _meanings(encoder).items())
        problems[nearest] += _HEADING_WEIGHT * (nearness >= _NEAR)
    # One mention beside a subject that fills the passage is in passing.
    ranked = (+problems).most_common(_MOST_PROBLEMS)
    found: dict[str, Any] = {
        "problems": tuple(Problem(name) for name, count in ranked if 3 * count > ranked[0][1]),
        "approach": next((Approach(name) for name, _ in _counts("approaches", read).most_common(1)), None),
        "function": next((Function(name) for name, _ in _counts("functions", read).most_common(1)), None),
    }
    if phases := _counts("phases", read):
        found["phases"] = tuple(phase for phase in Phase if phase in phases or phase is Phase.WORKING)
    if _demanding().search(read):
        found["intensity"] = Intensity.DEMANDING
    elif found["function"] in (Function.REFRAME, Function.PRACTISE, Function.PLAN):
        found["intensity"] = Intensity.MODERATE
    return {name: value for name, value in found.items() if value}
