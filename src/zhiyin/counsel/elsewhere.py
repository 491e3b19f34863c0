"""Boundaries that are set or lifted outside a session. The course keeps them, for every way."""

from dataclasses import dataclass, field

from zhiyin.counsel.formulation import Formulation, Source
from zhiyin.counsel.hearing import boundaries, subjects
from zhiyin.counsel.hearing.message import parse
from zhiyin.counsel.profile import Profile
from zhiyin.counsel.reading import Asked
from zhiyin.mode import Heard
from zhiyin.text.language import units

_TODAY_S = 12 * 3600
# "I don't want to talk about work" is more often tiredness than a rule.
_EVERYDAY = {"work", "study", "money"}
# Beyond the subject itself, a message this short only makes the request.
_REQUEST_UNITS = 12


@dataclass(frozen=True)
class Request:
    subject: str = field(repr=False)
    lifts: bool = False
    for_today: bool = False
    # The message says nothing else.
    alone: bool = False

    def applied(self, profile: Profile, source: Source) -> Profile:
        if self.lifts:
            return profile.lifting(self.subject)
        return profile.barring(self.subject, source, source.at + _TODAY_S if self.for_today else None)


def request(heard: Heard, profile: Profile) -> Request | None:
    """Only for a subject that the message names. With no question in hand, "that" could be anything."""
    if not ((named := set(subjects.named(heard.text))) or profile.boundaries):
        return None
    message = parse(heard.text, heard.language)
    subject = boundaries.requested(message, Formulation(), Asked(), heard) or ""
    if meant := named.intersection(subjects.named(subject)):
        alone = len(message.clauses) <= 2 and units(heard.text) - units(subject) <= _REQUEST_UNITS
        return Request(subject, for_today=message.has("today_only") or meant <= _EVERYDAY, alone=alone)
    lifted = boundaries.lifted(message, profile)
    return Request(lifted, lifts=True) if lifted else None
