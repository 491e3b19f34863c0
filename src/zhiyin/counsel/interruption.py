"""Someone who is called away for a moment loses neither the question nor a turn."""

from zhiyin.counsel import wording
from zhiyin.counsel.course import Session
from zhiyin.counsel.terms import Act
from zhiyin.counsel.turn import Turn
from zhiyin.mode import Heard

_HELD_AT = "held_at"


def hold(turn: Turn) -> bool:
    question, heard, reading = turn.answering, turn.heard, turn.reading
    if not question or turn.session.recorded or reading.sensitive or reading.act is Act.END_SESSION:
        return False
    if not wording.shows("hold_on", heard.text):
        return False
    turn.note(
        last_turn=heard.turn, last_at=heard.at, counts=turn.session.counts | {_HELD_AT: turn.session.turns}
    )
    turn.insist("hold_on")
    turn.choices = tuple(each for each in (*question.replies, *question.meanings) if not turn.bars(each))
    turn.exact, turn.move = True, "wait"
    return True


def is_back(session: Session | None, heard: Heard) -> bool:
    """All that they say is that the interruption is over."""
    held = session is not None and session.counts.get(_HELD_AT) == session.turns
    return held and wording.shows("back_now", heard.text)
