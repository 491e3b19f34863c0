"""A step that the person thinks of themselves, which makes better homework than any of Zhiyin's."""

from zhiyin.counsel import wording
from zhiyin.counsel.turn import Turn
from zhiyin.text import sentences
from zhiyin.text.language import units

_UNITS = range(4, 26)


def note(turn: Turn) -> None:
    """Guided mode can't judge a plan, so one that touches anything weighty is left as talk."""
    said = sentences.split(turn.heard.text)
    step = turn.reading.own_step or next((each for each in said if wording.shows("own_step", each)), "")
    fits = round(units(step)) in _UNITS and not sentences.asks(step)
    if fits and not (turn.heard.at_risk or wording.shows("weighty_step", turn.heard.text)):
        turn.note(own_step=step.strip(" .!。！"))
