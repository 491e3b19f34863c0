"""Asking someone who has been mistreated whether they are safe now, before anything else is asked."""

from zhiyin.counsel import wording
from zhiyin.counsel.plan import Ask, Question
from zhiyin.counsel.reading import Asked
from zhiyin.counsel.terms import Act
from zhiyin.counsel.turn import Turn

_ASKED = "safety"


def asked(turn: Turn) -> bool:
    return _ASKED in turn.session.counts


def ask(turn: Turn) -> bool:
    """Once a session, and not if the crisis protocol has just asked or they have just said."""
    if not turn.course.mistreated or "crisis" in turn.session.counts or not turn.once(_ASKED):
        return False
    if says_safe(turn):
        return False
    turn.exact = True
    return turn.ask(Ask.SAFETY, "safety.ask", asked=Asked(closed=True), choices="safety")


def says_safe(turn: Turn) -> bool:
    return wording.shows("safe_now", turn.heard.text) and not wording.shows("unsafe", turn.heard.text)


def answer(turn: Turn, question: Question) -> bool:
    """In the guidance track, so that no model rewords it."""
    text, act = turn.heard.text, turn.reading.act
    doubtful = wording.shows("unsafe", text)
    safe = says_safe(turn) or (act is Act.YES and wording.shows("plain_yes", text) and not doubtful)
    unsafe = act is Act.NO or doubtful
    turn.insist("safety.safe" if safe else "safety.unsafe" if unsafe else "safety.unsaid")
    turn.exact = True
    if unsafe and not safe:
        turn.ask(Ask.FREE, "safety.stay")
    return True
