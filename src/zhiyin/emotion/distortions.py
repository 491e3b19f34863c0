"""Cognitive distortions: the local guess at which ones a message shows."""

from collections.abc import Mapping, Sequence
from enum import StrEnum
from functools import cache

from zhiyin.text.classifier import Classifier
from zhiyin.text.language import units
from zhiyin.text.passages import Passage

NONE = "none"
_UNDISTORTED = 0.8
_SHARE_OF_FIRST = 0.3
_MOST = 3
_FEWEST_UNITS = 1.5


class Distortion(StrEnum):
    ALL_OR_NOTHING = "all_or_nothing"
    OVERGENERALIZING = "overgeneralizing"
    MENTAL_FILTER = "mental_filter"
    DISCOUNTING_POSITIVE = "discounting_positive"
    MIND_READING = "mind_reading"
    FORTUNE_TELLING = "fortune_telling"
    CATASTROPHIZING = "catastrophizing"
    EMOTIONAL_REASONING = "emotional_reasoning"
    SHOULD_STATEMENTS = "should_statements"
    LABELING = "labeling"
    PERSONALIZING = "personalizing"
    BLAMING = "blaming"
    COMPARING = "comparing"


@cache
def classifier() -> Classifier:
    return Classifier.load("zhiyin.emotion", "distortions")


def read(passages: Sequence[Passage]) -> dict[str, float]:
    """The odds of each distortion and of `NONE`, likeliest first, in the most distorted passage."""
    if sum(units(each.text) for each in passages) < _FEWEST_UNITS:
        return {NONE: 1.0}
    odds = min((classifier().odds(each.text, each.features) for each in passages), key=lambda o: o[NONE])
    return dict(sorted(odds.items(), key=lambda item: -item[1]))


def likely(odds: Mapping[str, float]) -> list[Distortion]:
    """Up to three guesses, likeliest first, or none."""
    if odds.get(NONE, 1) >= _UNDISTORTED:
        return []
    ranked = sorted((name for name in odds if name != NONE), key=lambda name: -odds[name])
    return [Distortion(name) for name in ranked[:_MOST] if odds[name] >= _SHARE_OF_FIRST * odds[ranked[0]]]
