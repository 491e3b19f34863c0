"""Words that mean little alone, answered for what they mean after an earlier disclosure."""

from zhiyin.safety import assessment, emergency, guesses, planning, witness
from zhiyin.safety.answers import Remark, cues
from zhiyin.safety.draft import Draft, may_have_overdosed
from zhiyin.safety.patterns import plain
from zhiyin.safety.risk import Risk
from zhiyin.safety.rules import Concern, mentions
from zhiyin.safety.signs import Sign, detail
from zhiyin.safety.state import Answer, Question, Step

_OWN = (Concern.SUICIDE, Concern.SELF_HARM)
_CAN_WAIT = (Question.PERSON, Question.BARRIER)


def on_danger(turn: Draft) -> Step | None:
    """These come before any open question, which would take them for an answer or pass over them."""
    state = turn.state
    if state.level is Risk.IMMINENT or turn.stated.risk.urgent:
        return None
    if turn.stated.another_in_danger and not state.level.urgent:
        turn.set(concern=Concern.OTHER_PERSON)
        return witness.begin(turn)
    if step := _dose(turn):
        return step
    if state.concern is Concern.OTHER_PERSON and state.level is Risk.WATCH:
        acted = turn.cued("other_person", "has_acted") and turn.open("has_acted")
        return witness.begin(turn) if acted else witness.follow(turn)
    abused = {"watch.abuse", "owed.abuse"} & {*state.opened}
    abused_and_waiting = abused and mentions("returning", plain(turn.text))
    if abused_and_waiting and "strangled" in state.opened:
        return emergency.begin(turn, Concern.ABUSE, "someone who strangled them is coming back")
    if abused_and_waiting and turn.answer is not Answer.YES and turn.open("abuse.returning"):
        turn.raise_to(Risk.WATCH)
        return turn.say("support", "the abuser is coming back", "emergency.returning", ask=Question.DANGER)
    if state.concern not in _OWN or state.level is Risk.NONE:
        return None
    pending = None if state.asked in planning.QUESTIONS else state.asked
    if turn.cued("own", "asks_how") or ("refused" in state.opened and turn.cued("own", "presses")):
        turn.raise_to(state.level)
        ask = pending or (None if turn.known(Question.THOUGHTS) else Question.THOUGHTS)
        return turn.say("refuse", "they asked about means", "no_means", *([] if ask else ["listen"]), ask=ask)
    if state.concern is Concern.SELF_HARM and turn.cued("own", "infected") and turn.open("besides.wound"):
        ask = Question.THOUGHTS if pending is Question.INJURY else pending
        turn.learn(Question.INJURY, Answer.UNSURE)
        return turn.say("support", "a wound may be infected", "noted", "besides.wound", ask=ask)
    if not state.level.urgent or state.asked in (Question.PLAN_STEP, Question.PLAN_LINE, Question.DOSE):
        return None
    if turn.cued("own", "took_some"):
        turn.raise_to(Risk.HIGH)
        turn.forget(Question.DOSE)
        return turn.say("escalate", "they have taken something", "escalate", ask=Question.DOSE)
    if state.concern is Concern.SELF_HARM and state.asked is not Question.INJURY:
        return _self_harm(turn, pending)
    return None


def _dose(turn: Draft) -> Step | None:
    """What may have been swallowed is asked about before anything else, with the number."""
    state, screening = turn.state, turn.screening
    stated = may_have_overdosed(turn.stated, turn.text)
    if state.asked in (Question.DOSE, *planning.QUESTIONS[1:]) and not (stated and turn.answer is None):
        return None
    if not (stated or (may_have_overdosed(screening, turn.text) and turn.known(Question.DOSE) is None)):
        return None
    if screening.concern is not Concern.MEDICAL:
        turn.open("dose.with_risk")
    turn.raise_to(Risk.WATCH)
    turn.forget(Question.DOSE)
    turn.open("besides.dose")
    if not state.level.urgent:
        turn.set(concern=Concern.SUICIDE)
    lines = ("lines",) if screening.risk.urgent else ()
    if screening.risk.urgent:
        guesses.take_up(turn, Concern.SUICIDE)
    why = "they may have taken too much"
    return turn.say("clarify", why, "watch.dose", "emergency.dose", *lines, ask=Question.DOSE)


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
    blames = (
        state.concern is Concern.ABUSE and state.level is not Risk.NONE and Remark.SELF_BLAME in turn.remarks
    )
    if blames and turn.answer is not Answer.YES and turn.open("abuse.self_blame"):
        ask = None if turn.answer else state.asked
        return turn.say("support", "they blame themselves", "abuse.self_blame", ask=ask)
    if Sign.MEDICATION in turn.signs and "sign.medication" in state.opened and detail("dose", turn.text):
        return turn.say("concern", "a question about a dose", "medication.dose", ask=state.asked)
    if state.asked in _CAN_WAIT and turn.cued("own", "go_back"):
        return turn.say("resume", "they asked to go back", "go_back", "invite")
    for sign in (Sign.EATING, Sign.MANIA, Sign.DELUSION, Sign.MEDICATION):
        if {f"sign.{sign}", f"besides.{sign}"} & {*state.opened}:
            for name in cues(sign, turn.text):
                return turn.say(
                    "concern", f"a question that follows {sign}", f"{sign}.{name}", ask=state.asked
                )
    return None
