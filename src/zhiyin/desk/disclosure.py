"""What people are told about alerts. None of it says that anyone is watching, or will call."""

from datetime import datetime
from functools import cache
from typing import Any, Literal

from zhiyin.desk.duty import Duty
from zhiyin.settings import Settings
from zhiyin.settings.hours import ALWAYS, DAY_MINUTES, Span
from zhiyin.text import sentences
from zhiyin.text.files import read_yaml
from zhiyin.text.language import Language

# `unheard`: the webhook is failing, or no account can open an alert. `held`: the database hasn't taken it.
Outlook = Literal["on_duty", "off_duty", "unheard", "held"]


@cache
def _words(language: Language) -> Any:
    return read_yaml("zhiyin.desk", f"content/{language}.yaml")


def told_beforehand(settings: Settings, language: Language) -> str:
    """For the sign-up page and /alerts. It is true of a server without alerts too."""
    return sentences.join(paragraphs(settings, language))


def paragraphs(settings: Settings, language: Language) -> list[str]:
    words = _words(language)["beforehand"]
    if not (duty := Duty.of(settings)):
        return [words["off"]]
    around_the_clock = ALWAYS in duty.hours.spans and not duty.hours.closed
    when = words["always"] if around_the_clock else words["hours"].format(hours=hours(duty, language))
    return [
        words["on"].format(responder=duty.names[language]),
        words["seen"],
        sentences.join([when, words["backup"]]) if settings.alert_escalation_webhook else when,
        words["no_promise"],
    ]


def in_brief(settings: Settings, language: Language) -> str:
    """One sentence, for the answer to "who can see this?". Empty when alerts are off."""
    duty = Duty.of(settings)
    return _words(language)["in_brief"].format(responder=duty.names[language]) if duty else ""


def when_raised(duty: Duty, outlook: Outlook, language: Language) -> str:
    return str(_words(language)["raised"][outlook].format(responder=duty.names[language]))


def hours(duty: Duty, language: Language) -> str:
    words, today = _words(language)["hours"], datetime.now(duty.zone).date()
    parts = [_span(span, words) for span in duty.hours.spans]
    parts += [
        words["closed_day" if first == last else "closed"].format(first=first, last=last)
        for first, last in duty.hours.closed
        if last >= today
    ]
    return str(words["whole"].format(spans=words["between_spans"].join(parts), zone=duty.zone.key))


def _span(span: Span, words: Any) -> str:
    names = [words["days"][day] for day in span.days]
    in_a_row = all((day - span.days[0]) % 7 == place for place, day in enumerate(span.days))
    if len(names) == len(words["days"]):
        days = words["daily"]
    elif in_a_row and len(names) > 2:
        days = words["range"].format(first=names[0], last=names[-1])
    else:
        days = words["between_days"].join(names)
    overnight = span.end > DAY_MINUTES
    form = "all_day" if span.end - span.start == DAY_MINUTES else "overnight" if overnight else "span"
    end = span.end - DAY_MINUTES if overnight else span.end
    return str(words[form].format(days=days, start=_clock(span.start), end=_clock(end)))


def _clock(minutes: int) -> str:
    return f"{minutes // 60:02}:{minutes % 60:02}"
