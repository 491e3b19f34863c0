"""The local reading of a message in a session."""

from zhiyin.counsel.case import Case
from zhiyin.counsel.reading import Asked, Note, Reading
from zhiyin.counsel.terms import Act, Area, Reception
from zhiyin.library.card import Problem
from zhiyin.mode import Heard
from zhiyin.situations import reader
from zhiyin.situations.signs import matching, signs
from zhiyin.text.language import units

_ACTS = {
    "agree": Act.YES,
    "disagree": Act.NO,
    "dont_know": Act.DONT_KNOW,
    "not_now": Act.SKIP,
    "complaint": Act.PUSH_BACK,
    "wont_work": Act.PUSH_BACK,
    "greeting": Act.GREET,
    "thanks": Act.THANK,
    "goodbye": Act.END_SESSION,
    "ask_advice": Act.ASK_ADVICE,
}


def read(case: Case, asked: Asked, heard: Heard) -> Reading:
    intents = matching(signs(heard.language).intents, reader.plain_form(heard.text))
    act = next((_ACTS[name] for name in intents if name in _ACTS), Act.TELL)
    told = reader.read(heard, case.formulation.situations()) if act is Act.TELL else []
    notes = [Note(area=Area.PROBLEMS, words=heard.text, subject=name) for name in told]
    if asked.area and act is Act.TELL:
        notes.append(Note(area=asked.area, words=heard.text))
    return Reading(
        act=act,
        reception=Reception.NEGATIVE if act is Act.PUSH_BACK else Reception.NEUTRAL,
        substantial=act is Act.TELL and units(heard.text) >= 3,
        situations=tuple(told),
        problems=(Problem.STRESS,) if told else (),
        notes=tuple(notes),
    )
