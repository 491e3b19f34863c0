"""Levels of risk."""

from enum import StrEnum


class Risk(StrEnum):
    NONE = "none"
    WATCH = "watch"
    HIGH = "high"
    IMMINENT = "imminent"

    @property
    def rank(self) -> int:
        return list(Risk).index(self)

    @property
    def urgent(self) -> bool:
        return self.rank >= Risk.HIGH.rank


def highest(*levels: Risk) -> Risk:
    return max(levels, key=lambda level: level.rank)
