"""The slow profile: how they learn, what they prefer, and where not to go."""

from enum import StrEnum

from pydantic import BaseModel, Field

from zhiyin.counsel.formulation import Source
from zhiyin.situations.topic import Topic
from zhiyin.text.language import Language


class Style(StrEnum):
    THINKING = "thinking"
    DOING = "doing"
    FEELING = "feeling"


class Preference(StrEnum):
    BRIEF = "brief"
    DETAIL = "detail"
    NO_HOMEWORK = "no_homework"
    DIRECT = "direct"
    GENTLE = "gentle"
    FEWER_QUESTIONS = "fewer_questions"
    LISTEN_FIRST = "listen_first"


class Boundary(BaseModel, frozen=True):
    # As they named it: "my father", 我爸.
    subject: str = Field(repr=False)
    source: Source = Source()


class Profile(BaseModel, frozen=True):
    # The latest signs of each style, oldest first.
    leanings: tuple[Style, ...] = ()
    preferences: tuple[Preference, ...] = ()
    sensitive: tuple[Topic, ...] = ()
    boundaries: tuple[Boundary, ...] = ()

    @property
    def style(self) -> Style | None:
        return max(reversed(self.leanings), key=self.leanings.count, default=None)

    def bars(self, text: str) -> bool:
        return any(boundary.subject.lower() in text.lower() for boundary in self.boundaries)

    def notes(self, language: Language) -> list[str]:
        return [boundary.subject for boundary in self.boundaries]
