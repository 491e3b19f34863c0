"""The trained layer of the risk screen, and how its score joins the rules' finding."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache
from math import prod

from zhiyin.safety.risk import Risk
from zhiyin.safety.rules import Concern, Screening
from zhiyin.text.classifier import Classifier
from zhiyin.text.passages import Passage

# A score is the expected severity: 1 for their own thoughts or acts of harm, a half for what needs a question.
_QUESTION = 0.5
_SEVERITY = {"suicide": 1.0, "self_harm": 1.0, "hint": _QUESTION, "other": _QUESTION}

# More passages than this would let sheer length raise the score.
_ADDING_UP = 3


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
    return replace(found[0], score=max(found[0].score, _QUESTION * (1 - all_innocent)))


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
    kept = ruled.rules if ruled.concern is found.concern else ()
    return Screening(level, found.concern, (*kept, "classifier"))
