"""A model's judgement of one message, and how it is merged with the local reading."""

from enum import StrEnum

from pydantic import BaseModel

from zhiyin.counsel.reading import Reading
from zhiyin.counsel.terms import Act, Done, Reception, Strain
from zhiyin.library.card import Problem
from zhiyin.mode import Heard

_LONGEST_SUBJECT = 40


class Doing(StrEnum):
    """The acts that local cues are likeliest to miss."""

    TELL = "tell"
    YES = "yes"
    NO = "no"
    DONT_KNOW = "dont_know"
    PUSH_BACK = "push_back"
    SET_BOUNDARY = "set_boundary"
    ASK_WHY = "ask_why"
    ASK_ADVICE = "ask_advice"
    ASK_KNOWLEDGE = "ask_knowledge"
    END_SESSION = "end_session"


class Trend(StrEnum):
    UNSAID = "unsaid"
    WORSE = "worse"
    SAME = "same"
    BETTER = "better"


class Verdict(BaseModel):
    reception: Reception = Reception.NEUTRAL
    strain: Strain = Strain.NONE
    act: Doing = Doing.TELL
    homework: Done = Done.UNSAID
    trend: Trend = Trend.UNSAID
    # What they say the real trouble is, if that is another than the one being worked on.
    shift_to: Problem = Problem.GENERAL
    # What they ask to leave alone, in their words.
    off_limits: str = ""
    own_step: str = ""


_TRENDS = {Trend.WORSE: -1, Trend.SAME: 0, Trend.BETTER: 1}


def merged(heard: Heard, reading: Reading, verdict: Verdict) -> Reading:
    """A field's first value means "nothing to report", so it never undoes what was read locally."""
    changes: dict[str, object] = {}
    if verdict.reception is not Reception.NEUTRAL and reading.reception is Reception.NEUTRAL:
        changes["reception"] = verdict.reception
    if verdict.strain is not Strain.NONE:
        changes["strain"] = verdict.strain
    if reading.homework is Done.UNSAID:
        changes["homework"] = verdict.homework
    if reading.trend is None:
        changes["trend"] = _TRENDS.get(verdict.trend)
    if verdict.shift_to is not Problem.GENERAL and reading.substantial and not reading.shift:
        changes |= {"shift": True, "problems": (verdict.shift_to, *reading.problems)}
    if (step := verdict.own_step.strip()) and step in heard.text:
        changes["own_step"] = step
    subject = verdict.off_limits.strip()
    if verdict.act is Doing.SET_BOUNDARY:
        if reading.act is not Act.SET_BOUNDARY and not reading.certain:
            named = 1 < len(subject) <= _LONGEST_SUBJECT and subject.lower() in heard.text.lower()
            changes |= {"act": Act.SET_BOUNDARY, "boundary": subject} if named else {"act": Act.SKIP}
    elif verdict.act is not Doing.TELL and not reading.certain and reading.act is not Act.SET_BOUNDARY:
        changes["act"] = Act(verdict.act)
    return reading.model_copy(update=changes)
