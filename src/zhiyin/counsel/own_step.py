"""A step that the person thinks of themselves, which makes better homework than any of Zhiyin's."""

from zhiyin.counsel import wording
from zhiyin.counsel.terms import Skill
from zhiyin.counsel.turn import Turn
from zhiyin.text import sentences
from zhiyin.text.language import units

_UNITS = range(4, 26)


def note(turn: Turn) -> None:
    """Guided mode can't judge a plan, so one that touches anything weighty is left as talk."""
    said = sentences.split(turn.heard.text)
    # What an exercise asked them to plan, its own homework takes up.
    planning = turn.answering and turn.answering.skill is Skill.PLAN_STEP
    cues = ("own_step",) if planning else ("own_step", "own_deed")
    offered = (each for each in said if any(wording.shows(cue, each) for cue in cues))
    step = turn.reading.own_step or next(offered, "")
    fits = round(units(step)) in _UNITS and not sentences.asks(step)
    if fits and not (turn.heard.at_risk or wording.shows("weighty_step", turn.heard.text)):
        turn.note(own_step=step.strip(" .!。！"))
