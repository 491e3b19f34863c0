"""Putting a step into written words, without saying a line twice while another will do."""

import zlib
from dataclasses import dataclass
from string import Formatter

from zhiyin.mode import Heard
from zhiyin.reframe import catalogue, cues
from zhiyin.reframe.asking import FITTING, Step
from zhiyin.reframe.record import RATINGS
from zhiyin.reframe.wording import wording
from zhiyin.text import sentences
from zhiyin.text.language import Language, units

_QUOTABLE_UNITS = 20
_LINES_REMEMBERED = 200


@dataclass(frozen=True)
class Worded:
    # One for each key that the step says, and its question, which may be empty.
    lines: tuple[str, ...]
    question: str
    used: tuple[str, ...]

    @property
    def text(self) -> str:
        return sentences.join([*self.lines, *filter(None, [self.question])])


def word(step: Step, heard: Heard) -> Worded:
    slots = _slots(step, heard)
    used = list(step.state.used)

    def line(key: str) -> str:
        fits = [each for each in _pool(key, step, heard.language) if _fields(each) <= slots.keys()]
        age = {digest: position for position, digest in enumerate(used, 1)}
        # A line that has room for their words is listed only where those words are worth hearing again.
        chosen = min(
            fits, key=lambda each: (age.get(_digest(each), 0), not _fields(each), _digest(heard.seed + each))
        )
        used.append(_digest(chosen))
        text = chosen.format_map(slots)
        # Their words are quoted once in a reply, at most.
        for name in _fields(chosen) & {"thought", "situation"}:
            del slots[name]
        return text

    lines = tuple(map(line, step.says))
    question = line(step.asks) if step.asks else ""
    return Worded(lines, question, tuple(used[-_LINES_REMEMBERED:]))


def labels(step: Step, language: Language) -> tuple[str, ...]:
    content = wording(language)
    groups = (content.values.get(key) or [content.choices[key]] for key in step.choices)
    return tuple(dict.fromkeys(label for group in groups for label in group))


def _pool(key: str, step: Step, language: Language) -> list[str]:
    if key == FITTING:
        return list(catalogue.entries(language)[step.state.record.distortions[0]].questions)
    return wording(language).pools[key]


def _slots(step: Step, heard: Heard) -> dict[str, str]:
    state = step.state
    record = state.record
    theirs = {
        "situation": record.situation,
        "thought": record.thought,
        "feeling": record.feeling,
        "balanced": record.balanced,
        "parked": next(iter(state.parked), ""),
        "fact_for": next(iter(record.evidence_for), ""),
        "fact_against": next(iter((*record.evidence_against, *record.exceptions)), ""),
    }
    slots = {name: cues.neat(cues.trim(text)) for name, text in theirs.items() if _quotable(text)}
    slots |= {part.value: str(record.get(part)) for part in RATINGS if record.has(part)}
    slots |= {"held": state.held, "whole": record.balanced, "privacy": heard.privacy}
    slots["earlier"] = heard.learned.balanced
    if rating := next((part for part in reversed(state.trail) if part in RATINGS and record.has(part)), None):
        slots["rating"] = slots[rating]
    if about := step.about or next(iter(record.guesses), None):
        entry = catalogue.entries(heard.language)[about]
        slots |= {"name": entry.name, "definition": entry.definition, "example": entry.examples[0]}
    return slots


def _quotable(text: str) -> bool:
    plain = not (sentences.asks(text) or any(mark in text for mark in '“”"\n'))
    return (
        plain and 0 < units(text) <= _QUOTABLE_UNITS and len(text) <= 140 and len(sentences.split(text)) == 1
    )


def _fields(line: str) -> set[str]:
    return {name for _, name, _, _ in Formatter().parse(line) if name}


def _digest(text: str) -> str:
    return f"{zlib.crc32(text.encode()):08x}"
