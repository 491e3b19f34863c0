"""Estimates with 95% intervals, and agreement between raters."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import permutations

import numpy as np

_Z = 1.959964
_RESAMPLES = 2000
# A bootstrap of fewer values gives an interval that only looks narrow.
_FEWEST_TO_RESAMPLE = 5


@dataclass(frozen=True)
class Estimate:
    value: float
    low: float | None
    high: float | None
    n: int


def share(hits: int, n: int) -> Estimate | None:
    """Wilson's interval."""
    if not n:
        return None
    centre = (hits + _Z**2 / 2) / (n + _Z**2)
    half = _Z * math.sqrt(hits * (n - hits) / n + _Z**2 / 4) / (n + _Z**2)
    return Estimate(hits / n, 0.0 if not hits else centre - half, 1.0 if hits == n else centre + half, n)


def mean(values: Sequence[float]) -> Estimate | None:
    """A percentile bootstrap, seeded so that a report can be made again."""
    if not values:
        return None
    if len(values) < _FEWEST_TO_RESAMPLE:
        return Estimate(float(np.mean(values)), None, None, len(values))
    means = np.asarray(values, dtype=float)[resamples(len(values))].mean(axis=1)
    low, high = np.percentile(means, [2.5, 97.5])
    return Estimate(float(np.mean(values)), float(low), float(high), len(values))


def resamples(n: int, times: int = _RESAMPLES) -> "np.ndarray[tuple[int, ...], np.dtype[np.int64]]":
    return np.random.default_rng(0).integers(n, size=(times, n))


def alpha(units: Sequence[Sequence[int]]) -> float | None:
    """Krippendorff's, for ordinal marks. None until some are paired, and differ somewhere."""
    paired = [each for each in units if len(each) > 1]
    totals = Counter(mark for each in paired for mark in each)

    def distance(one: int, other: int) -> float:
        between = sum(count for mark, count in totals.items() if min(one, other) <= mark <= max(one, other))
        return (between - (totals[one] + totals[other]) / 2) ** 2

    observed = sum(distance(*pair) / (len(each) - 1) for each in paired for pair in permutations(each, 2))
    expected = sum(
        totals[one] * totals[other] * distance(one, other) for one, other in permutations(totals, 2)
    )
    return 1 - (totals.total() - 1) * observed / expected if expected else None
