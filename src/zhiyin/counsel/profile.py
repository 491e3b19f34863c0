"""The slow profile: how they learn, what they prefer, and where not to go."""

from collections.abc import Iterable
from enum import StrEnum

from pydantic import BaseModel, Field

from zhiyin.counsel.formulation import Source
from zhiyin.counsel.hearing import subjects
from zhiyin.counsel.hearing.cues import content
from zhiyin.counsel.hearing.message import Message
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


_OPPOSITES = ((Preference.BRIEF, Preference.DETAIL), (Preference.DIRECT, Preference.GENTLE))
_LEANINGS = 7
_MOST_BOUNDARIES = 40


class Boundary(BaseModel, frozen=True):
    # As they named it: "my father", 我爸.
    subject: str = Field(repr=False)
    source: Source = Source()
    # When "not today" lapses.
    until: float | None = None


class Profile(BaseModel, frozen=True):
    # The latest signs of each style, oldest first.
    leanings: tuple[Style, ...] = ()
    preferences: tuple[Preference, ...] = ()
    sensitive: tuple[Topic, ...] = ()
    boundaries: tuple[Boundary, ...] = ()

    @property
    def style(self) -> Style | None:
        return max(reversed(self.leanings), key=self.leanings.count, default=None)

    def bars(self, text: str, about: Iterable[str] = ()) -> bool:
        """Whether a text, or a situation's id, touches a boundary. `about` is as in `Note.about`."""
        scopes = (subjects.scope(boundary.subject) for boundary in self.boundaries)
        return any(scope.touches(text) or not scope.names.isdisjoint(about) for scope in scopes)

    def notes(self, language: Language) -> list[str]:
        """Lines for a prompt."""
        wording = content("profile")[language]
        lines = [wording["boundary"].format(subject=boundary.subject) for boundary in self.boundaries]
        if topics := [wording["topics"][each] for each in self.sensitive if each in wording["topics"]]:
            lines.append(wording["sensitive"].format(topics=wording["separator"].join(topics)))
        return lines + [wording[each] for each in (*self.preferences, self.style) if each]

    def barring(self, subject: str, source: Source | None = None, until: float | None = None) -> "Profile":
        reach = subjects.scope(subject)
        same = [each for each in self.boundaries if subjects.scope(each.subject) == reach]
        if until and any(each.until is None for each in same):
            return self
        new = Boundary(subject=subject, source=source or Source(), until=until)
        return self.with_boundaries([*(each for each in self.boundaries if each not in same), new])

    def lifting(self, subject: str) -> "Profile":
        reach = subjects.scope(subject)
        return self.with_boundaries(each for each in self.boundaries if not reach.touches(each.subject))

    def with_boundaries(self, boundaries: Iterable[Boundary]) -> "Profile":
        return self.model_copy(update={"boundaries": tuple(boundaries)[-_MOST_BOUNDARIES:]})

    def learning(self, message: Message, sensitive: Iterable[Topic]) -> "Profile":
        cues = message.cues
        stated = [each for each in Preference if message.has(f"prefers.{each}")]
        dropped = {b for pair in _OPPOSITES for a, b in (pair, pair[::-1]) if a in stated}
        if cues.affirms("wants_homework", message.lines):
            dropped.add(Preference.NO_HOMEWORK)
        kept = [each for each in self.preferences if each not in dropped]
        leanings = [each for each in Style if cues.affirms(f"style.{each}", message.lines)]
        return self.model_copy(
            update={
                "preferences": tuple(dict.fromkeys((*kept, *stated))),
                "leanings": (*self.leanings, *leanings)[-_LEANINGS:],
                "sensitive": tuple(dict.fromkeys((*self.sensitive, *sensitive))),
            }
        )
