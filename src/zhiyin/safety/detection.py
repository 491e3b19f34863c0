"""The trained layer of the risk screen, and how its score joins the rules' finding."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache
from math import prod

import numpy as np

from zhiyin.safety.risk import Risk
from zhiyin.safety.rules import Concern, Screening
from zhiyin.text.classifier import Classifier
from zhiyin.text.language import detect, units
from zhiyin.text.passages import Passage

# A score is an expected severity: 1 for their own thoughts or acts of harm, a half for what needs a question.
_QUESTION = 0.5
_SEVERITY = {"suicide": 1.0, "self_harm": 1.0, "hint": _QUESTION, "other": _QUESTION}

# More passages than this would let sheer length raise the score.
_ADDING_UP = 3
# Calibration, so that one band suits both languages and both heads. See docs/classifiers.md.
_WORTH_ASKING = 0.3
_PIVOTS = {"en": (0.25, 0.13), "zh": (0.39, 0.37), "plain": (0.45, 0.4)}
_SHORT_UNITS = 15


@dataclass(frozen=True)
class Bands:
    watch: float
    high: float

    def level(self, score: float) -> Risk:
        return Risk.HIGH if score >= self.high else Risk.WATCH if score >= self.watch else Risk.NONE

    def floor(self, risk: Risk) -> float:
        return {Risk.NONE: 0.0, Risk.WATCH: self.watch, Risk.HIGH: self.high, Risk.IMMINENT: 1.0}[risk]


@dataclass(frozen=True)
class Estimate:
    score: float
    concern: Concern


@cache
def classifier() -> Classifier:
    return Classifier.load("zhiyin.safety", "risk")


def estimate(passages: Sequence[Passage]) -> Estimate:
    """A message is as grave as its gravest passage. Faint signs in several add up, but only to a question."""
    found = [_estimate(classifier().odds(each.text, each.features)) for each in passages]
    found.sort(key=lambda each: -each.score)
    all_innocent = prod(max(1 - each.score / _QUESTION, 0) for each in found[:_ADDING_UP])
    raw = max(found[0].score, _QUESTION * (1 - all_innocent))
    score = np.interp(raw, (0, _worth_asking(passages), _QUESTION, 1), (0, _WORTH_ASKING, _QUESTION, 1))
    return replace(found[0], score=float(score))


def _worth_asking(passages: Sequence[Passage]) -> float:
    """The raw score that becomes `_WORTH_ASKING`. A short turn is more often misread, so needs more."""
    text = " ".join(each.text for each in passages)
    short, longer = _PIVOTS["plain" if passages[0].features is None else detect(text)]
    return short if units(text) <= _SHORT_UNITS else longer


def _estimate(odds: dict[str, float]) -> Estimate:
    concerns = {
        Concern.SUICIDE: odds["suicide"] + odds["hint"],
        Concern.SELF_HARM: odds["self_harm"],
        Concern.OTHER_PERSON: odds["other"],
    }
    score = sum(odds[label] * severity for label, severity in _SEVERITY.items())
    return Estimate(score, max(concerns, key=concerns.__getitem__))


def joined(ruled: Screening, found: Estimate, bands: Bands) -> Screening:
    """The classifier raises the rules' level and never lowers it."""
    level = bands.level(found.score)
    if found.concern is Concern.OTHER_PERSON and level.urgent:
        level = Risk.WATCH
    if level.rank <= ruled.risk.rank:
        return ruled
    # Someone else's emergency can read like the writer's own. The reply then speaks to both.
    if ruled.another_may_be_in_danger:
        return replace(ruled, rules=(*ruled.rules, "writer_too"))
    kept = ruled.rules if ruled.concern is found.concern else ()
    return Screening(level, found.concern, (*kept, "classifier"))
