"""The areas of life. A situation is named "topic.detail"."""

from enum import StrEnum


class Topic(StrEnum):
    NONE = "none"
    WORK = "work"
    STUDY = "study"
    AUTHORITY = "authority"
    SLEEP = "sleep"
    FAMILY = "family"
    PARTNER = "partner"
    FRIENDSHIP = "friendship"
    LONELINESS = "loneliness"
    GRIEF = "grief"
    HEALTH = "health"
    MONEY = "money"
    SELF_WORTH = "self_worth"
    MOOD = "mood"
    FUTURE = "future"
    IDENTITY = "identity"
    TRAUMA = "trauma"
    GOOD_NEWS = "good_news"

    @classmethod
    def of(cls, situation: str | None) -> "Topic":
        return cls(situation.partition(".")[0]) if situation else cls.NONE
