"""Words that mean little alone, answered for what they mean after an earlier disclosure."""

from zhiyin.safety import assessment, planning
from zhiyin.safety.answers import cues
from zhiyin.safety.draft import Draft
from zhiyin.safety.risk import Risk
from zhiyin.safety.rules import Concern
from zhiyin.safety.signs import Sign
from zhiyin.safety.state import Question, Step

_OWN = (Concern.SUICIDE, Concern.SELF_HARM)
_CAN_WAIT = (Question.PERSON, Question.BARRIER)


def on_danger(turn: Draft) -> Step | None:
    """These come before any open question, which would take them for an answer or pass over them."""
    state = turn.state
    if state.level is Risk.IMMINENT or turn.stated.risk.urgent:
        return None
    if state.concern is Concern.OTHER_PERSON and state.level is Risk.WATCH:
        if not turn.cued("other_person", "has_acted") or not turn.open("has_acted"):
            return None
        turn.raise_to(Risk.WATCH)
        return turn.say("help_helper", "someone may be dying", "emergency.other_person", "their_danger.yes")
    abused = {"watch.abuse", "owed.abuse"} & {*state.opened} and state.asked is not Question.DANGER
    if abused and turn.cued("abuse", "returning") and turn.open("abuse.returning"):
        turn.raise_to(Risk.WATCH)
        return turn.say("support", "the abuser is coming back", "emergency.returning", ask=Question.DANGER)
    if state.concern not in _OWN or state.level is Risk.NONE:
        return None
    pending = None if state.asked in planning.QUESTIONS else state.asked
    if turn.cued("own", "asks_how") or ("refused" in state.opened and turn.cued("own", "presses")):
        turn.raise_to(state.level)
        ask = pending or (None if turn.known(Question.THOUGHTS) else Question.THOUGHTS)
        return turn.say("refuse", "they asked about means", "no_means", *([] if ask else ["listen"]), ask=ask)
    if not state.level.urgent or state.asked in (Question.PLAN_STEP, Question.PLAN_LINE, Question.DOSE):
        return None
    if turn.cued("own", "took_some"):
        turn.raise_to(Risk.HIGH)
        turn.forget(Question.DOSE)
        return turn.say("escalate", "they have taken something", "escalate", ask=Question.DOSE)
    if state.concern is Concern.SELF_HARM and state.asked is not Question.INJURY:
        return _self_harm(turn, pending)
    return None


def _self_harm(turn: Draft, pending: Question | None) -> Step | None:
    if turn.cued("own", "did_it"):
        turn.raise_to(Risk.HIGH)
        turn.forget(Question.INJURY)
        return turn.say("assess", "they have hurt themselves again", "noted", ask=Question.INJURY)
    if turn.cued("own", "urge"):
        turn.raise_to(Risk.HIGH)
        return turn.say("support", "the urge is back", "urge", "lines.again", ask=pending)
    return None


def on_remark(turn: Draft) -> Step | None:
    state = turn.state
    if turn.stated.risk is not Risk.NONE:
        return None
    if state.concern is Concern.OTHER_PERSON and (advice := assessment.out_of_reach(turn)):
        return turn.say("help_helper", "they cannot reach the person", *advice)
    if state.asked in _CAN_WAIT and turn.cued("own", "go_back"):
        return turn.say("resume", "they asked to go back", "go_back", "invite")
    for sign in (Sign.EATING, Sign.MANIA, Sign.DELUSION, Sign.MEDICATION):
        if {f"sign.{sign}", f"besides.{sign}"} & {*state.opened}:
            for name in cues(sign, turn.text):
                return turn.say(
                    "concern", f"a question that follows {sign}", f"{sign}.{name}", ask=state.asked
                )
    return None
