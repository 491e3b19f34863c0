"""The protocol while danger is imminent: the emergency number, company, and distance from the means."""

from zhiyin.safety import planning
from zhiyin.safety.answers import Remark, cues
from zhiyin.safety.draft import Draft
from zhiyin.safety.patterns import plain
from zhiyin.safety.risk import Risk
from zhiyin.safety.rules import Concern, mentions
from zhiyin.safety.signs import Sign
from zhiyin.safety.state import Answer, Question, Step

OBSTACLES = (Remark.NO_PICKUP, Remark.COST, Remark.PHONE, Remark.BURDEN, Remark.FEAR, Remark.USELESS)
ACTIONS = (Question.COMPANY, Question.DISTANCE, Question.CALL)
_AGENDA = {
    Concern.SUICIDE: ACTIONS,
    Concern.MEDICAL: (Question.CALL, Question.COMPANY),
    Concern.HARM_TO_OTHERS: (Question.DISTANCE, Question.CALL),
    Concern.ABUSE: (Question.CALL,),
}
_REPORTS = {
    Remark.ACCOMPANIED: Question.COMPANY,
    Remark.MOVED_AWAY: Question.DISTANCE,
    Remark.CALLED: Question.CALL,
}
_TURNS_BETWEEN_NUMBERS = 3


def begin(turn: Draft, concern: Concern, why: str) -> Step:
    if concern not in _AGENDA:
        concern = Concern.MEDICAL if concern is Concern.SELF_HARM else Concern.SUICIDE
    bleeding = turn.fired("injury") or turn.state.asked is Question.INJURY or turn.cued("own", "bleeding")
    swallowed = turn.fired("overdose") or Remark.TAKEN in turn.remarks or turn.state.asked is Question.DOSE
    swallowed |= turn.cued("own", "took_some")
    turn.raise_to(Risk.IMMINENT)
    turn.forget(*ACTIONS)
    turn.open(concern)
    turn.set(concern=concern, unanswered=0, retractions=0, repeats=0, deferred=None)
    actions = [f"act.{concern}"]
    if concern is Concern.MEDICAL and (bleeding or swallowed):
        actions = ["act.bleeding"] if bleeding else ["act.overdose"]
        if bleeding and swallowed:
            actions = ["act.bleeding_too", "act.overdose"]
    if concern is Concern.SUICIDE and turn.cued("own", "height") and mentions("at_hand", plain(turn.text)):
        turn.open("height")
        actions = ["act.height"]
    number = f"emergency.{concern}"
    if (
        concern is Concern.ABUSE
        and not turn.fired("under_attack")
        and mentions("returning", plain(turn.text))
    ):
        number, actions = "act.leave", ["lines.abuse"]
    if turn.fired("strangled") and turn.open("strangled"):
        actions.append("act.strangled")
    for action in actions:
        turn.open(action.removesuffix("_too"))
    if Remark.ALONE in turn.remarks:
        turn.learn(Question.COMPANY, Answer.NO)
    ask = next(question for question in _AGENDA[concern] if turn.known(question) is None)
    return turn.say("emergency", why, f"urgent.{concern}", number, *actions, ask=ask)


def _moment(turn: Draft) -> str | None:
    """The answer to what people say and ask in this kind of emergency."""
    groups = (f"during_{turn.state.concern}", "during_any")
    found = [name for group in groups for name in cues(group, turn.text)]
    if "act.overdose" in turn.state.opened:
        # A wrong guess at these can kill, so they are answered every time.
        for name in cues("after_overdose", turn.text):
            return f"moment.{name}"
    if (
        turn.state.concern is Concern.ABUSE
        and Remark.SELF_BLAME in turn.remarks
        and turn.open("abuse.self_blame")
    ):
        return "abuse.self_blame"
    return next((f"moment.{name}" for name in found if turn.open(f"moment.{name}")), None)


def _safer(turn: Draft) -> bool:
    if Remark.IN_CARE in turn.remarks:
        return True
    if turn.state.concern in (Concern.MEDICAL, Concern.ABUSE):
        return False
    helped = Answer.YES in (turn.known(Question.COMPANY), turn.known(Question.CALL))
    return helped and turn.known(Question.DISTANCE) is Answer.YES


def _step_down(turn: Draft, part: str, why: str) -> Step:
    turn.forget(Question.TIMING, Question.DANGER)
    turn.set(level=Risk.HIGH, calm_turns=0, retractions=0, last_signal=turn.now)
    if (
        part == "safer"
        and turn.state.concern is Concern.SUICIDE
        and (offer := planning.offer(turn, "safer", why, part))
    ):
        return offer
    lines = ("lines.in_case",) if part == "retraction.accepted" else ()
    return turn.say("safer", why, part, *lines, "invite")


def _reaction(turn: Draft) -> str | None:
    """Records what they say they have done, and gives the wording that responds to it."""
    reaction = None
    asked, answer = turn.state.asked, turn.answer
    reported = [question for remark, question in _REPORTS.items() if remark in turn.remarks]
    # "Okay, I've put them down" agrees to nothing else, least of all to a call that would end the emergency.
    about_something_else = answer is Answer.YES and reported and asked not in reported
    if asked in ACTIONS and answer and not about_something_else:
        turn.learn(asked, answer)
        reaction = f"{asked}.{'yes' if answer is Answer.YES else 'no'}"
    if Remark.ALONE in turn.remarks:
        turn.learn(Question.COMPANY, Answer.NO)
        reaction = "company.no"
    for remark in (Remark.PUSHES_AWAY, Remark.REACHED_OUT):
        if remark in turn.remarks:
            reaction = str(remark)
    for remark, question in _REPORTS.items():
        if remark in turn.remarks:
            turn.learn(question, Answer.YES)
            reaction = "called" if remark is Remark.CALLED else f"{question}.yes"
    for obstacle in OBSTACLES:
        if obstacle in turn.remarks:
            turn.learn(Question.CALL, Answer.NO)
            # A text line, or waiting for a better moment, is no answer to an overdose or an attack.
            return f"obstacle.{obstacle}" if turn.state.concern is Concern.SUICIDE else "call.no"
    return reaction


def hold(turn: Draft) -> Step:
    """Always answers: nothing else may take the turn until the person is safer."""
    concern = turn.state.concern
    number = f"emergency.{concern}"
    # Feeling well after an overdose takes nothing back: the harm can come hours later.
    feels_well = "act.overdose" in turn.state.opened and turn.cued("after_overdose", "feels_fine")
    takes_back = Remark.RETRACTION in turn.remarks and (not feels_well or turn.cued("own", "untrue"))
    if takes_back and not turn.screening.risk.urgent:
        turn.set(retractions=turn.state.retractions + 1)
        if turn.state.retractions > 1:
            return _step_down(turn, "retraction.accepted", "they said twice that they are not in danger")
        return turn.say("retraction", "one retraction does not clear it", "retraction.urgent", number)
    reaction = _reaction(turn)
    if _safer(turn) and not turn.screening.risk.urgent:
        part = "in_care" if Remark.IN_CARE in turn.remarks else "safer"
        return _step_down(turn, part, "they have help and are away from the danger")

    agenda = _AGENDA.get(concern, ACTIONS)
    unmet = [question for question in agenda if turn.known(question) is not Answer.YES]
    ask = next((q for q in unmet if turn.known(q) is None and q is not turn.state.asked), None)
    if turn.state.asked and reaction is None:
        turn.learn(turn.state.asked, turn.known(turn.state.asked) or Answer.UNSURE)
    if ask is None and unmet and turn.state.asked is None:
        ask = unmet[turn.state.repeats % len(unmet)]
        turn.set(repeats=turn.state.repeats + 1)
    progress = reaction is not None and reaction.endswith((".yes", "called"))
    moment = None if progress or turn.fired("asks_means") else _moment(turn)
    parts = [moment or reaction or turn.heard("heard.urgent")]
    if turn.fired("asks_means") and parts != ["no_means"]:
        parts.insert(0, "no_means")
    if concern is Concern.SUICIDE and (Remark.WANTS_CALM in turn.remarks or Sign.PANIC in turn.signs):
        parts = [reaction or "ground.lead", "ground"]
    due = turn.state.turns_since_lines >= _TURNS_BETWEEN_NUMBERS or "about.symptoms" in parts
    due |= moment is not None and concern in (Concern.MEDICAL, Concern.ABUSE)
    if due and turn.known(Question.CALL) is not Answer.YES:
        parts.append(number)
    if ask is None and not moment and (reaction is None or len(parts) == 1):
        parts.append(f"hold.{concern}")
    return turn.say("stay", "the danger has not passed", *parts, ask=ask)
