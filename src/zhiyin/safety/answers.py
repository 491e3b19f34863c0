"""Reads a message as a reply to the crisis protocol."""

import re
from enum import StrEnum
from functools import cache

from zhiyin.safety.patterns import compile_entry, content, plain
from zhiyin.safety.rules import affirms
from zhiyin.safety.state import Answer, Question
from zhiyin.safety.wording import wording
from zhiyin.text.language import LANGUAGES


class Remark(StrEnum):
    """What a message may say besides, or instead of, an answer."""

    GOODBYE = "goodbye"
    THANKS = "thanks"
    RETRACTION = "retraction"
    NOT_ME = "not_me"
    PRIVACY = "privacy"
    HUMAN = "human"
    WANTS_NUMBER = "wants_number"
    WANTS_ADVICE = "wants_advice"
    RESOLVE = "resolve"
    HAS_PLAN = "has_plan"
    ACCOMPANIED = "accompanied"
    MOVED_AWAY = "moved_away"
    ALONE = "alone"
    CALLED = "called"
    IN_CARE = "in_care"
    NO_PICKUP = "no_pickup"
    PHONE = "phone"
    BURDEN = "burden"
    FEAR = "fear"
    COST = "cost"
    USELESS = "useless"
    ELSEWHERE = "elsewhere"
    NOT_SUICIDAL = "not_suicidal"
    REACHED_OUT = "reached_out"
    PUSHES_AWAY = "pushes_away"
    SELF_BLAME = "self_blame"
    NO_POLICE = "no_police"
    MISREAD = "misread"
    BEREAVED = "bereaved"
    WANTS_CALM = "wants_calm"
    TAKEN = "taken"
    SKIP = "skip"
    PAUSE = "pause"


@cache
def _pattern(*path: str) -> re.Pattern[str] | None:
    entry = content("answers")
    for key in path:
        entry = entry.get(key, {})
    return compile_entry(entry) if entry else None


def _says(text: str, *path: str) -> bool:
    pattern = _pattern(*path)
    return pattern is not None and affirms(pattern, text)


def remarks(text: str) -> frozenset[Remark]:
    text = plain(text)
    return frozenset(remark for remark in Remark if _says(text, "remarks", remark))


def topics(text: str) -> list[str]:
    text = plain(text)
    return [topic for topic in content("answers")["about"] if _says(text, "about", topic)]


def cues(group: str, text: str) -> list[str]:
    """The names in one group of follow_ups.yaml that the message affirms, in the file's order."""
    text = plain(text)
    return [name for name, pattern in _cues(group).items() if affirms(pattern, text)]


@cache
def _cues(group: str) -> dict[str, re.Pattern[str]]:
    return {name: compile_entry(entry) for name, entry in content("follow_ups").get(group, {}).items()}


def choice(question: Question, text: str) -> str | None:
    """The key of the offered choice that the message is, word for word."""
    offered = (wording(language)["choices"][question] for language in LANGUAGES)
    return next((key for each in offered for key, label in each.items() if plain(label) == plain(text)), None)


def answer_to(question: Question, text: str) -> Answer | None:
    """None when the message is about something else."""
    if (key := choice(question, text)) and key in list(Answer):
        return Answer(key)
    text = plain(text)
    for answer, path in (
        (Answer.DECLINED, ("any", "declined")),
        (Answer.NO, ("to", question, "no")),
        (Answer.YES, ("to", question, "yes")),
        (Answer.UNSURE, ("any", "unsure")),
        (Answer.NO, ("any", "no")),
        (Answer.YES, ("any", "yes")),
    ):
        if _says(text, *path):
            return answer
    return None
