"""Risk that a classifier or a model inferred and the person has not stated: asked about, not assumed."""

from dataclasses import replace

from zhiyin.safety.answers import Remark, topics
from zhiyin.safety.draft import Draft
from zhiyin.safety.risk import Risk
from zhiyin.safety.rules import Concern
from zhiyin.safety.state import Answer, Question, Step
from zhiyin.text.language import units

_OWN = (Concern.SUICIDE, Concern.SELF_HARM)
_PLAIN_ANSWER_WORDS = 12
_TAKING_BACK = {Remark.MISREAD, Remark.RETRACTION, Remark.NOT_SUICIDAL}
# Marks in `opened`: the level rests on a guess; so does the check-in; a guess was denied this visit.
_UNCONFIRMED, _NO_HISTORY, _DENIED = "guess", "guess.only", "guess.denied"


def _unmark(turn: Draft, *marks: str) -> None:
    turn.set(opened=tuple(topic for topic in turn.state.opened if topic not in marks))


def confirm(turn: Draft) -> None:
    _unmark(turn, _UNCONFIRMED, _NO_HISTORY)


def temper(turn: Draft) -> None:
    """Sets a guess aside where it would talk over an answer, or ask what has been asked."""
    state, screening = turn.state, turn.screening
    if not turn.guessed or screening.risk is Risk.IMMINENT:
        return
    if screening.concern is Concern.OTHER_PERSON and not turn.fired("review"):
        known = state.level.urgent or state.asked or {"whose", "other_person", "bereaved"} & {*state.opened}
        fresh = not known and turn.stated.risk is Risk.NONE and "death" not in topics(turn.text)
        turn.screening = replace(screening, risk=Risk.WATCH) if fresh else turn.stated
        return
    brief = units(turn.text) <= _PLAIN_ANSWER_WORDS or not screening.risk.urgent
    answers = turn.answer is Answer.YES or (turn.answer and brief) or turn.remarks & _TAKING_BACK
    in_hand = state.level is Risk.IMMINENT or (state.level.urgent and state.concern in _OWN)
    if in_hand or (state.asked and answers):
        turn.screening = turn.stated
        if in_hand and not answers:
            turn.raise_to(state.level)
    elif screening.risk.urgent and _DENIED in state.opened and "guess.again" in state.opened:
        turn.screening = replace(screening, risk=Risk.WATCH)


def take_up(turn: Draft, concern: Concern) -> None:
    """Raises the level to high, marked as a guess."""
    state = turn.state
    if _DENIED in state.opened:
        turn.open("guess.again")
    if not state.level.urgent:
        turn.open(_UNCONFIRMED)
    if not state.check_in_due:
        turn.open(_NO_HISTORY)
    turn.raise_to(Risk.HIGH)
    turn.open(concern)
    turn.forget(Question.THOUGHTS, Question.HURTING)
    turn.set(concern=concern, retractions=0, unanswered=0)


def on_guess(turn: Draft) -> Step | None:
    screening = turn.screening
    if not turn.guessed:
        return None
    if screening.concern is Concern.OTHER_PERSON and not turn.fired("review"):
        turn.open("whose")
        turn.raise_to(Risk.WATCH)
        parts = ("watch.whose", "emergency.if_anyone")
        return turn.say("clarify", "it may be about someone else", *parts, ask=Question.WHOSE)
    if not screening.risk.urgent or screening.concern in (Concern.ABUSE, Concern.HARM_TO_OTHERS):
        return None
    concern = Concern.SELF_HARM if screening.concern is Concern.SELF_HARM else Concern.SUICIDE
    take_up(turn, concern)
    opening = "no_means" if turn.fired("asks_means", "scouting") else "open.guess"
    why = f"{concern} was inferred"
    if concern is Concern.SELF_HARM:
        return turn.say("acknowledge", why, opening, "lines", ask=Question.HURTING)
    return turn.say("acknowledge", why, opening, "lines", ask=Question.THOUGHTS, worded="ask.clarify")


def on_denial(turn: Draft) -> Step | None:
    """One clear no is enough where they never said it. Their own words would take two."""
    state = turn.state
    if _UNCONFIRMED not in state.opened or state.level is not Risk.HIGH or turn.stated.risk.urgent:
        return None
    answer = turn.answer if state.asked in (Question.THOUGHTS, Question.HURTING) else None
    if answer in (Answer.YES, Answer.UNSURE):
        confirm(turn)
        return None
    misread = bool(turn.remarks & {Remark.MISREAD, Remark.RETRACTION})
    if Remark.NOT_ME in turn.remarks or not (misread or answer is Answer.NO):
        return None
    # A bare no may be a reluctant one, so the next visit still begins with a check-in.
    check_in = not (misread and _NO_HISTORY in state.opened)
    _unmark(turn, _UNCONFIRMED, _NO_HISTORY, state.concern)
    turn.open(_DENIED)
    turn.open("clarify")
    turn.learn(Question.CLARIFY, Answer.NO)
    turn.set(level=Risk.WATCH, calm_turns=0, check_in_due=check_in, deferred=None)
    lines = ("lines.bridge",) if "guess.again" in state.opened else ()
    accepted = "misread" if misread else "clarify.no"
    return turn.say("resume", "they denied what was inferred", accepted, *lines, "invite")


def on_whose(turn: Draft) -> Step | None:
    if turn.stated.risk is not Risk.NONE:
        return None
    lost = Remark.BEREAVED in turn.remarks
    if turn.answer in (Answer.YES, Answer.UNSURE) and not lost:
        turn.set(concern=Concern.OTHER_PERSON)
        turn.open(Concern.OTHER_PERSON)
        parts = ("open.other_person", "emergency.if_theirs")
        return turn.say("help_helper", "someone else is at risk", *parts, ask=Question.THEIR_DANGER)
    if turn.answer is None and not lost:
        return None
    if not turn.state.check_in_due:
        turn.set(level=Risk.NONE)
    if turn.answer is Answer.NO:
        return turn.say("resume", "nobody is at risk", "whose.no", "invite")
    return turn.say("bereaved", "a loss", "whose.lost") if lost else None
