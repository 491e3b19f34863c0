"""Whether a message answers the question that was asked, and which choice it names."""

import re
from enum import Enum
from functools import cache
from typing import Any

from zhiyin.counsel.plan import Ask, Question
from zhiyin.counsel.reading import Asked, Reading
from zhiyin.counsel.terms import Act, Area, Skill, Strain
from zhiyin.memory.words import PART, terms, whole
from zhiyin.text import sentences
from zhiyin.text.files import read_yaml
from zhiyin.text.language import units
from zhiyin.text.normalise import normalise

_LONGEST_CHOICE = 8
_READ = 1000
_COULD_CHOOSE = (Act.TELL, Act.YES, Act.NO, Act.DONT_KNOW, Act.SKIP, Act.ASK_ADVICE)
_OPENERS = (Act.YES, Act.NO, Act.THANK)
_FORMS = {Ask.REVIEW: "lesson", Ask.TAKEAWAY: "lesson", Ask.OWN_GOAL: "wish"}


class Fit(Enum):
    # Only this is quoted back as an answer, or gets the sentence written to receive one.
    ANSWER = "answer"
    # It may be one, so the question is not put again.
    UNSURE = "unsure"
    # It is about something else, or says nothing.
    ASIDE = "aside"


@cache
def _table() -> Any:
    return read_yaml("zhiyin.counsel", "content/session/answers.yaml")


@cache
def _pattern(group: str, name: str) -> re.Pattern[str]:
    return re.compile("|".join(_table()[group][name]))


def _found(group: str, name: str, text: str) -> re.Match[str] | None:
    return _pattern(group, name).search(normalise(text[:_READ]))


def has(cue: str, text: str) -> bool:
    return _found("cues", cue, text) is not None


@cache
def everyday_words() -> set[str]:
    """To share one of these with a task is not to speak of it."""
    return whole(_table()["everyday_words"])


def agrees(reading: Reading, text: str) -> bool:
    """Warmth or good news about something else is no yes."""
    return reading.act is Act.YES or (
        reading.act in (Act.TELL, Act.THANK) and has("agreement", text) and not has("denial", text)
    )


def asked_by(question: str) -> Asked:
    """For a question that comes with no label."""
    area = next((each for each in Area if each in _table()["asks"] and _found("asks", each, question)), None)
    return Asked(area=area, closed=_found("asks", "closed", question) is not None)


def form(question: Question) -> str:
    table = _table()
    if question.ask is Ask.ACTION:
        own = next((name for name, actions in table["actions"].items() if question.about in actions), None)
        own = own or table["areas"].get(question.asked.area)
        return str(own or table["skills"].get(question.skill, "open"))
    return str(_FORMS.get(question.ask) or table["areas"].get(question.asked.area, "open"))


def takes_form(name: str, text: str) -> bool:
    return _found("forms", name, text) is not None


def is_obstacle(question: Question, text: str) -> bool:
    """Asked for a step, they say only what stands in its way."""
    planning = question.skill is Skill.PLAN_STEP and question.about not in _table()["about_obstacles"]
    if not (planning and has("obstacle", text)) or has("way_round", text):
        return False
    # "After lunch, I'm too tired in the evening" does name a time.
    rest = (each for each in _clauses(text) if not has("obstacle", each))
    return not (form(question) == "time" and any(takes_form("time", each) for each in rest))


def fit(question: Question, reading: Reading, text: str) -> Fit:
    if question.asked.scale:
        return Fit.ASIDE if reading.number is None else Fit.ANSWER
    wanted = form(question)
    told = reading.act is Act.TELL or (reading.substantial and reading.act in _OPENERS)
    wordless = wanted != "time" and not any(map(str.isalpha, text))
    empty = not told or wordless or (has("remark", text) and wanted != "feeling")
    empty = empty or (has("to_us", text) and not question.asked.rehearsal)
    wishful = (reading.wish or has("wishing", text)) and wanted not in _table()["wishful"]
    if empty or wishful or reading.shift or reading.strain is Strain.AVOIDANCE or has("digression", text):
        return Fit.ASIDE
    if sentences.asks(text) and wanted != "thought" and has("sentence", text):
        return Fit.UNSURE
    if takes_form(wanted, text):
        return Fit.ANSWER
    if not has("sentence", text):
        return Fit.ANSWER if wanted in _table()["free"] else Fit.UNSURE
    return Fit.ASIDE if wanted in _table()["strict"] or has("another", text) else Fit.UNSURE


def chosen(question: Question, reading: Reading, text: str) -> str:
    """The label of the choice that they tapped or typed."""
    labels = [*question.replies, *question.meanings]
    if label := tapped(question, text):
        return label
    # Asked what they would prefer, "just give me something practical" is no second complaint.
    blunt = reading.act is Act.PUSH_BACK and question.ask is Ask.DIRECTION and has("requesting", text)
    if not (blunt or reading.act in _COULD_CHOOSE) or (reading.wish and question.ask is not Ask.DIRECTION):
        return ""
    for at, label in enumerate(labels[: len(_table()["places"])]):
        if _found("places", str(at), text):
            return label
    for label, meaning in question.meanings.items():
        if f"{question.ask}.{meaning}" in _table()["choices"] and means(f"{question.ask}.{meaning}", text):
            return label
    alike = [label for label in question.replies if _alike(label, text)]
    return alike[0] if len(alike) == 1 else ""


def tapped(question: Question, text: str) -> str:
    """The label that is their whole message, whatever its case and punctuation."""
    said = _bare(text)
    return next((each for each in (*question.replies, *question.meanings) if _bare(each) == said), "")


def means(choice: str, text: str) -> bool:
    """Without "I don't want advice"."""
    matches = ((each, _pattern("choices", choice).search(each)) for each in _clauses(text))
    return any(match and not has("denial", each[: match.start()]) for each, match in matches)


def _clauses(text: str) -> list[str]:
    return re.split(r"[,.;!?。]", normalise(text[:_READ]))


def _bare(text: str) -> str:
    return "".join(filter(str.isalnum, normalise(text[:_READ])))


def _alike(label: str, text: str) -> bool:
    if units(text) > _LONGEST_CHOICE or has("denial", label) != has("denial", text):
        return False
    ours, theirs = ({word for word in terms(each) if not word.startswith(PART)} for each in (label, text))
    return bool(ours and theirs) and (ours <= theirs or theirs <= ours)
