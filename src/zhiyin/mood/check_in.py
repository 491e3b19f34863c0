"""How a person said that a day was."""

from collections.abc import Sequence
from datetime import date

from pydantic import BaseModel, Field

LOWEST, LOW, GOOD, HIGHEST = 1, 2, 4, 5
NOTE_LIMIT = 500
# Not "until midnight": a low evening still counts at 2 a.m.
HOLDS_S = 18 * 3600


class CheckIn(BaseModel, frozen=True):
    # By their own clock. A day has one check-in, the latest.
    day: date
    at: float = Field(ge=0, le=10**11)
    level: int = Field(ge=LOWEST, le=HIGHEST)
    note: str = Field(default="", max_length=NOTE_LIMIT, repr=False)

    @property
    def low(self) -> bool:
        return self.level <= LOW


def feeling_low(check_ins: Sequence[CheckIn], now: float) -> bool:
    latest = max(check_ins, key=lambda each: each.at, default=None)
    return bool(latest and latest.low and now - latest.at < HOLDS_S)
