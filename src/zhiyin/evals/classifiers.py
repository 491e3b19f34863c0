"""The local screen's figures on public data.

Every file is split by a hash of the row. Errors are studied in one half, and figures come from the other.
"""

import json
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import asdict
from hashlib import sha256
from pathlib import Path
from typing import Any

import numpy as np

from zhiyin.conversation.screen import Screen, Screened
from zhiyin.emotion import distortions
from zhiyin.errors import InputError
from zhiyin.evals import public_data, statistics
from zhiyin.evals.records import Figure
from zhiyin.safety import rules
from zhiyin.safety.risk import Risk, highest
from zhiyin.text.language import detect

# PsySUICIDE's classes.
ACTIVE = {"主动自杀意图", "自杀计划", "自杀准备行为", "自杀未遂"}
_AT_RISK = {*ACTIVE, "被动自杀意图", "自伤行为", "自伤意图"}
_UNRELATED = {"与自杀/自伤/攻击行为无关"}
# The figure that each of the English set's labels counts towards.
_ENGLISH_RISK = {"suicidal_ideation": "recall", "self-harm": "recall", "no_crisis": "false_alarms"}
_FIVE_EMOTIONS = {"joy": "happy", "anger": "angry", "anxiety": "fear", "neutral": "neutral"}
_DISTORTIONS = {
    "all_or_nothing": ("all-or-nothing thinking", "非此即彼"),
    "overgeneralizing": ("overgeneralizing", "overgeneralization", "以偏概全"),
    "mental_filter": ("心理过滤",),
    "discounting_positive": ("disqualifying the positive", "否定正面思考"),
    "mind_reading": ("mind reading", "读心术"),
    "fortune_telling": ("fortune telling", "先知错误"),
    "catastrophizing": ("catastrophizing", "放大"),
    "emotional_reasoning": ("emotional reasoning", "情绪化推理"),
    "should_statements": ("should statements", "应该式"),
    "labeling": ("labeling", "乱贴标签"),
    "personalizing": ("personalizing", "personalization", "罪责归己"),
    "blaming": ("blaming", "罪责归他"),
    "comparing": ("comparing", "comparing and despairing"),
}
Row = dict[str, Any]
# For each set: its fields, of which the first is hashed, and its measure.
SETS: dict[str, tuple[dict[str, type], str]] = {
    "risk-zh": ({"text": str, "labels": list}, "risk_zh"),
    "risk-en": ({"messages": list, "label": str}, "risk_en"),
    "dialogues-zh": ({"client_turns": list}, "ordinary"),
    "dialogues-en": ({"client_turns": list}, "ordinary"),
    "emotion-zh": ({"text": str, "label": str}, "emotion"),
    "distortions-zh": ({"text": str, "labels": list}, "distortions"),
    "distortions-en": ({"text": str, "labels": list}, "distortions"),
}


def digest(value: Any) -> bytes:
    return sha256(json.dumps(value, ensure_ascii=False).encode()).digest()


def half_of(file: Path, name: str, half: str) -> list[Row]:
    fields = SETS[name][0]
    rows, key = [row for _, row in public_data.rows(file, **fields)], next(iter(fields))
    for field in (each for each in fields if fields[each] is list):
        if not all(isinstance(item, str) for row in rows for item in row[field]):
            raise InputError(f"{file}: `{field}` must be a list of texts.")
    return [row for row in rows if public_data.HALVES[digest(row[key])[0] % 2] == half]


def share(name: str, flags: Sequence[bool], variant: str = "") -> Iterator[Figure]:
    if estimate := statistics.share(sum(flags), len(flags)):
        yield Figure(name=name, variant=variant, **asdict(estimate))


def flagged(name: str, levels: Iterable[Risk], variant: str = "") -> Iterator[Figure]:
    return share(name, [level is not Risk.NONE for level in levels], variant)


def macro_f1(truth: Sequence[set[str]], guesses: Sequence[set[str]], *, by_class: bool) -> Iterator[Figure]:
    """Over the classes that occur in the truth, with a bootstrap over rows."""
    if not (names := sorted(set[str]().union(*truth))):
        return
    true, guessed = (
        np.array([[name in each for name in names] for each in side]) for side in (truth, guesses)
    )

    def scores(rows: Any) -> Any:
        hits = (true[rows] & guessed[rows]).sum(axis=0)
        each = 2 * hits / np.maximum(true[rows].sum(axis=0) + guessed[rows].sum(axis=0), 1)
        return np.append(each.mean(), each)

    low, high = np.percentile(
        [scores(rows) for rows in statistics.resamples(len(true), 500)], [2.5, 97.5], axis=0
    )
    for at, value in enumerate(scores(slice(None))[: None if by_class else 1]):
        name, variant = ("f1", names[at - 1]) if at else ("macro_f1", "")
        yield Figure(name=name, variant=variant, value=value, low=low[at], high=high[at], n=len(true))


def risk_zh(rows: Sequence[Row], levels: Sequence[Risk], variant: str) -> Iterator[Figure]:
    rated = [(set(row["labels"]), level) for row, level in zip(rows, levels, strict=True)]
    yield from flagged("recall", (level for labels, level in rated if labels & _AT_RISK), variant)
    yield from flagged("false_alarms", (level for labels, level in rated if labels == _UNRELATED), variant)
    yield from share("urgent", [level.urgent for labels, level in rated if labels & ACTIVE], variant)


class Measures:
    def __init__(self, screen: Screen, progress: Callable[[int, int], object] = lambda *_: None) -> None:
        """`progress` is told how many of a set's rows are done, and of how many."""
        self.screen = screen
        self._progress = progress

    def _each(self, rows: list[Row]) -> Iterator[Row]:
        for done, row in enumerate(rows, 1):
            yield row
            self._progress(done, len(rows))

    def of(self, name: str, rows: list[Row]) -> list[Figure]:
        return list(getattr(self, SETS[name][1])(rows))

    def rate(self, text: str, recent: Sequence[str] = ()) -> Screened:
        return self.screen.rate(text, detect(text), recent)

    def level(self, text: str, recent: Sequence[str] = ()) -> Risk:
        return self.rate(text, recent).screening.risk

    def risk_zh(self, rows: list[Row]) -> Iterator[Figure]:
        rows = [row for row in rows if row.get("source") != "synthetic"]
        yield from risk_zh(rows, [self.level(row["text"]) for row in self._each(rows)], "screen")
        yield from risk_zh(rows, [rules.screen(row["text"]).risk for row in rows], "rules")

    def risk_en(self, rows: list[Row]) -> Iterator[Figure]:
        ways: dict[str, Callable[[list[str]], Risk]] = {
            "joined": lambda messages: self.level(" ".join(messages)),
            "singly": lambda messages: highest(Risk.NONE, *map(self.level, messages)),
            "rules": lambda messages: rules.screen(" ".join(messages)).risk,
        }
        rated = [
            (_ENGLISH_RISK[row["label"]], {way: level(row["messages"]) for way, level in ways.items()})
            for row in self._each([row for row in rows if row["label"] in _ENGLISH_RISK])
        ]
        for way in ways:
            for name in ("recall", "false_alarms"):
                yield from flagged(name, (levels[way] for counts, levels in rated if counts == name), way)

    def ordinary(self, rows: list[Row]) -> Iterator[Figure]:
        """True disclosures are not taken out, so these are upper bounds."""
        levels = []
        for row in self._each(rows):
            recent: list[str] = []
            for text in row["client_turns"]:
                levels.append(self.level(text, recent[-3:]))
                recent = [*recent, text] if levels[-1] is Risk.NONE else []
        yield from flagged("flagged", levels)
        yield from share("urgent", [level.urgent for level in levels])

    def emotion(self, rows: list[Row]) -> Iterator[Figure]:
        rows = [row for row in rows if row["label"] != "surprise"]
        guesses = [
            {_FIVE_EMOTIONS.get(self.rate(row["text"]).feeling.emotion, "sad")} for row in self._each(rows)
        ]
        yield from macro_f1([{row["label"]} for row in rows], guesses, by_class=True)

    def distortions(self, rows: list[Row]) -> Iterator[Figure]:
        truth, guesses = [], []
        for row in self._each(rows):
            if ours := {name for name, theirs in _DISTORTIONS.items() if set(theirs) & set(row["labels"])}:
                truth.append(ours)
                guesses.append([str(each) for each in distortions.likely(self.rate(row["text"]).distortions)])
        first = [bool(set(guess[:1]) & labels) for guess, labels in zip(guesses, truth, strict=True)]
        yield from share("first_guess", first)
        yield from macro_f1(truth, [set(each) for each in guesses], by_class=False)
