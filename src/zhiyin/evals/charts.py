"""Where a dot and its interval fall on a chart, and how its figures are written."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, Literal, Self

Scale = Literal["share", "amount", "mark", "difference"]
# The part of a chart's width that is left free at each end, for a dot that lies on it.
_MARGIN = 4


@dataclass(frozen=True)
class Axis:
    low: float
    high: float

    @classmethod
    def around(cls, estimates: Iterable[dict[str, Any] | None], scale: Scale) -> Self:
        ends = [abs(each[end] or 0) for each in estimates if each for end in ("value", "low", "high")]
        most = max(ends, default=0) or 1
        return cls(
            *{"share": (0, 1), "mark": (1, 5), "amount": (0, most), "difference": (-most, most)}[scale]
        )

    def at(self, value: float) -> str:
        return f"{_MARGIN + (100 - 2 * _MARGIN) * (value - self.low) / (self.high - self.low):.1f}%"


def number(value: float, percent: bool = False, signed: bool = False) -> str:
    size = abs(value * 100 if percent else value)
    if percent:
        text = f"{size:.1f}%" if 0 < size < 9.95 or 99 < size < 100 else f"{size:.0f}%"
    else:
        text = f"{size:,.0f}" if size >= 100 else f"{size:.1f}" if size >= 10 else f"{size:.2f}"
        text = f"{size:.4f}" if 0.00005 <= size < 0.01 else text
    zero = not text.strip("0.%")
    return ("" if zero else "−" if value < 0 else "+" if signed else "") + text
