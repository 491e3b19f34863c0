"""The crisis protocol: a pure step from a person's state and message to what is said next."""

from datetime import datetime, timedelta

from zhiyin.safety import assessment, concerns, emergency, follow_ups, guesses, planning
from zhiyin.safety.answers import Remark
from zhiyin.safety.draft import Draft
from zhiyin.safety.patterns import plain
from zhiyin.safety.plan import SafetyPlan
from zhiyin.safety.risk import Risk
from zhiyin.safety.rules import Concern, Screening, mentions
from zhiyin.safety.signs import Sign, signs
from zhiyin.safety.state import Answer, CrisisState, Question, Step

__all__ = ["CrisisState", "Step", "advance", "after_questionnaire"]

_AWAY = timedelta(hours=4)
_LONG_AWAY = timedelta(hours=24)
_EPISODE = timedelta(days=7)
_CALM_TURNS = 6
_CALM_TIME = timedelta(minutes=20)
_PERISHABLE = (
    Question.TIMING,
    Question.INJURY,
    Question.DOSE,
    Question.DANGER,
    Question.ACT,
    *emergency.ACTIONS,
)
_ABOUT_DANGER = (
    Question.CLARIFY,
    Question.CHECK_IN,
    Question.TIMING,
    Question.INJURY,
    Question.DOSE,
    Question.DANGER,
    Question.ACT,
)
_BEFORE_THE_PLAN = {Remark.PRIVACY, Remark.HUMAN, Remark.WANTS_NUMBER}
_ARRANGING_HELP = (Question.PERSON, Question.BARRIER, *emergency.ACTIONS)


def advance(
    state: CrisisState, screening: Screening, text: str, now: datetime, plan: SafetyPlan | None = None
) -> tuple[CrisisState, Step | None]:
    """The next state, and the step to take. With no step, the mode answers as usual."""
    under_way = state.last_signal or state.level is not Risk.NONE or state.asked or state.opened
    if screening.risk is Risk.NONE and not under_way and not signs(text):
        return state, None
    turn = Draft(state, screening, text, now, plan or SafetyPlan())
    returned = _age(turn)
    if turn.signs & {Sign.YOUNG, Sign.ADULT}:
        turn.set(minor=Sign.YOUNG in turn.signs)
    step = _decide(turn, returned)
    if step is None:
        turn.set(asked=None)
        _cool(turn, screening)
    if turn.writes is None:
        turn.set(plan_last=None)
    turn.set(last_turn=now)
    return turn.state, step


def after_questionnaire(state: CrisisState, now: datetime, plan: SafetyPlan) -> tuple[CrisisState, Step]:
    """They marked thoughts of death or self-harm on a form. It doesn't say which, so they are asked."""
    turn = Draft(state, Screening(Risk.NONE), "", now, plan)
    _age(turn)
    planning.interrupt(turn)
    guesses.confirm(turn)
    turn.raise_to(Risk.HIGH)
    lines, ask = f"emergency.{turn.state.concern}", turn.state.asked
    if turn.state.level is not Risk.IMMINENT:
        lines, ask = "lines", Question.THOUGHTS
        turn.forget(Question.THOUGHTS, Question.TIMING)
        turn.open(Concern.SUICIDE)
        turn.set(concern=Concern.SUICIDE, unanswered=0, retractions=0)
    step = turn.say("questionnaire", "item 9 of the PHQ-9", "open.questionnaire", lines, ask=ask)
    turn.set(last_turn=now, plan_last=None)
    return turn.state, step


def _lower(turn: Draft) -> None:
    turn.set(level=list(Risk)[max(0, turn.state.level.rank - 1)], calm_turns=0)


def _age(turn: Draft) -> bool:
    """Lets time act on the state, and says whether the person has been away."""
    state = turn.state
    turn.set(turns_since_lines=state.turns_since_lines + 1)
    gap = turn.now - (state.last_turn or turn.now)
    if gap >= _AWAY:
        turn.forget(*_PERISHABLE, Question.CLARIFY)
        # Only their own high risk carries over; lesser topics are heard afresh on a new visit.
        opened = tuple(topic for topic in state.opened if topic in (Concern.SUICIDE, Concern.SELF_HARM))
        turn.set(
            asked=None,
            deferred=None,
            opened=opened,
            unanswered=0,
            repeats=0,
            retractions=0,
            turns_since_lines=99,
        )
        if state.level is not Risk.HIGH:
            _lower(turn)
        if gap >= _LONG_AWAY:
            _lower(turn)
    if turn.now - (state.last_signal or turn.now) >= _EPISODE:
        turn.set(level=Risk.NONE, asked=None, answers={}, opened=(), last_signal=None, plan_offered=False)
    return gap >= _AWAY


def _cool(turn: Draft, screening: Screening) -> None:
    if screening.risk is not Risk.NONE:
        return
    calm = turn.state.calm_turns + 1
    turn.set(calm_turns=calm)
    settled = turn.now - (turn.state.last_signal or turn.now) >= _CALM_TIME
    if calm >= (_CALM_TURNS if settled or not turn.state.level.urgent else 3 * _CALM_TURNS):
        _lower(turn)


def _danger_in_context(turn: Draft) -> str | None:
    """Words that are harmless alone, and an emergency from someone who has spoken of suicide."""
    state = turn.state
    if state.concern is not Concern.SUICIDE or state.level is Risk.IMMINENT:
        return None
    if not (state.level.urgent or state.asked in (Question.CLARIFY, Question.CHECK_IN)):
        return None
    if mentions("at_hand", plain(turn.text)) and Remark.MOVED_AWAY not in turn.remarks:
        return "the means are at hand"
    if Remark.RESOLVE in turn.remarks and state.asked not in _ARRANGING_HELP:
        return "they mean to act soon"
    if turn.fired("intent", "farewell") and turn.known(Question.MEANS) is Answer.YES:
        return "intent or a farewell, with the means in reach"
    return None


def _emergency(turn: Draft) -> Step | None:
    state, screening = turn.state, turn.screening
    if screening.risk is Risk.IMMINENT:
        graver = screening.concern is Concern.MEDICAL and state.concern is not Concern.MEDICAL
        graver |= turn.fired("overdose") and "act.overdose" not in state.opened
        graver |= (
            turn.fired("strangled") and state.concern is Concern.ABUSE and "strangled" not in state.opened
        )
        graver |= turn.fired("injury") and "act.bleeding" not in state.opened
        if state.level is not Risk.IMMINENT or graver:
            return emergency.begin(turn, screening.concern, "the screen found imminent danger")
    armed = state.level is Risk.IMMINENT or (state.level.urgent and turn.known(Question.MEANS) is Answer.YES)
    if armed and state.concern is Concern.SUICIDE and Remark.TAKEN in turn.remarks:
        return emergency.begin(turn, Concern.MEDICAL, "they have taken something")
    harming = state.level.urgent and state.concern in (Concern.SUICIDE, Concern.SELF_HARM)
    if harming and state.asked not in planning.QUESTIONS[1:] and turn.cued("own", "bleeding"):
        return emergency.begin(turn, Concern.MEDICAL, "they are bleeding")
    if state.level is Risk.IMMINENT and state.concern is Concern.SUICIDE and turn.cued("own", "took_some"):
        return emergency.begin(turn, Concern.MEDICAL, "they have taken something")
    if not planning.securing_means(turn) and (why := _danger_in_context(turn)):
        return emergency.begin(turn, Concern.SUICIDE, why)
    return None


def _decide(turn: Draft, returned: bool) -> Step | None:
    if step := _emergency(turn):
        planning.interrupt(turn)
        return step
    if step := planning.on_removal(turn) or follow_ups.on_danger(turn):
        return step
    if step := planning.on_request(turn) or _own_question(turn) or guesses.on_denial(turn):
        return step
    guesses.temper(turn)
    state, screening = turn.state, turn.screening
    pressing = screening.risk.urgent or screening.concern not in (Concern.NONE, Concern.SUICIDE)
    if returned and state.check_in_due and not pressing and not turn.fired("farewell", "scouting"):
        return concerns.on_sign(turn, Sign.PANIC) or _check_in(turn)
    if state.level is Risk.IMMINENT:
        if screening.risk.urgent:
            turn.raise_to(Risk.IMMINENT)
            turn.set(retractions=0)
        return _aside(turn) or emergency.hold(turn)
    if step := guesses.on_guess(turn):
        return step
    if screening.risk.urgent:
        guesses.confirm(turn)
        return assessment.on_high(turn)
    if step := _aside(turn) or _retraction(turn) or follow_ups.on_remark(turn):
        return step
    return _below_high(turn)


def _own_question(turn: Draft) -> Step | None:
    """Answers to questions that are not about suicide or violence. Left unanswered, these lapse."""
    asked = turn.state.asked
    if asked in planning.QUESTIONS:
        quiet = turn.screening.risk is Risk.NONE
        if quiet and turn.remarks & _BEFORE_THE_PLAN and (step := _aside(turn)):
            return step
        step = planning.on_answer(turn)
    elif asked in concerns.QUESTIONS:
        step = concerns.on_answer(turn)
    elif asked is Question.WHOSE:
        step = guesses.on_whose(turn)
    else:
        return None
    if step is None:
        turn.set(asked=None)
    return step


def _below_high(turn: Draft) -> Step | None:
    asked = turn.state.asked
    if asked and (step := assessment.on_answer(turn)):
        return step
    if asked and turn.state.asked is None:
        return concerns.on_sign(turn)
    if turn.screening.risk is Risk.WATCH:
        return concerns.explaining_a_flag(turn) or assessment.on_watch(turn) or concerns.on_sign(turn)
    if step := concerns.grounding(turn) or concerns.on_sign(turn) or _remark(turn):
        return step
    if asked:
        return assessment.on_silence(turn)
    deferred = turn.state.deferred
    turn.set(deferred=None)
    if deferred and turn.state.level is not Risk.NONE and turn.known(deferred) is None:
        return turn.say(
            "ask_again", "a question was put off", turn.heard("presence"), "one_thing", ask=deferred
        )
    if turn.owed:
        return turn.say("concern", "something else they said is still unanswered", "besides.lead")
    return None


def _check_in(turn: Draft) -> Step:
    concern = turn.state.concern
    turn.raise_to(Risk.WATCH)
    turn.set(check_in_due=False)
    if concern is Concern.ABUSE:
        return turn.say("check_in", "back after a crisis", "welcome", ask=Question.DANGER)
    worded = "ask.check_in" if concern is Concern.SUICIDE else "ask.check_in.harm"
    welcome = "plan.welcome" if planning.recall(turn) else "welcome"
    return turn.say("check_in", "back after a crisis", welcome, ask=Question.CHECK_IN, worded=worded)


def _aside(turn: Draft) -> Step | None:
    """Things that must be answered before any question is pressed."""
    state = turn.state
    if not (state.level.urgent or state.asked):
        return None
    number = f"emergency.{state.concern}" if state.level is Risk.IMMINENT else "lines.again"
    if Remark.PRIVACY in turn.remarks and turn.answer is None:
        return turn.say("privacy", "they asked who will know", ask=state.asked)
    if Remark.HUMAN in turn.remarks and turn.answer is None:
        return turn.say("disclose", "they asked what this is", "human", ask=state.asked)
    if Remark.ELSEWHERE in turn.remarks and turn.answer is None:
        turn.open(Remark.ELSEWHERE)
        return turn.say("lines", "they are in another region", "lines.elsewhere", ask=state.asked)
    if Remark.WANTS_NUMBER in turn.remarks:
        return turn.say("lines", "they asked for a number", number, "first_words")
    if Remark.GOODBYE in turn.remarks and not turn.fired("farewell"):
        if turn.answer is Answer.YES and state.asked in _ABOUT_DANGER:
            return None
        leaving = "goodbye.urgent" if state.level is Risk.IMMINENT else "goodbye"
        directory = ("directory",) if Remark.ELSEWHERE in state.opened else ()
        return turn.say("goodbye", "they are leaving", leaving, number, *directory)
    return None


def _retraction(turn: Draft) -> Step | None:
    state = turn.state
    if Remark.NOT_ME in turn.remarks and state.asked and state.concern is not Concern.OTHER_PERSON:
        turn.set(
            level=Risk.WATCH, concern=Concern.OTHER_PERSON, answers={}, opened=(str(Concern.OTHER_PERSON),)
        )
        return turn.say(
            "help_helper", "it is about someone else", "open.other_person", ask=Question.THEIR_DANGER
        )
    stands_by_it = state.retractions and state.asked is Question.THOUGHTS and turn.answer is Answer.NO
    takes_it_back = Remark.RETRACTION in turn.remarks and turn.answer is None
    if not state.level.urgent or not (stands_by_it or takes_it_back):
        return None
    turn.set(retractions=state.retractions + 1)
    if turn.state.retractions > 1:
        turn.set(level=Risk.WATCH, calm_turns=0, retractions=0)
        return turn.say("resume", "they took it back twice", "retraction.accepted", "invite")
    why = "one retraction does not clear it"
    if state.concern is Concern.SUICIDE and state.asked:
        return turn.say("retraction", why, "retraction", ask=Question.THOUGHTS, worded="ask.really")
    return turn.say("retraction", why, "retraction", "invite")


def _remark(turn: Draft) -> Step | None:
    state = turn.state
    if state.concern is Concern.OTHER_PERSON and state.level is Risk.WATCH:
        return assessment.advise_helper(turn) if Remark.WANTS_ADVICE in turn.remarks else None
    if state.concern is Concern.ABUSE and state.level is not Risk.NONE:
        return assessment.advise_on_abuse(turn)
    if not state.level.urgent:
        return None
    new_plan = Remark.HAS_PLAN in turn.remarks and turn.known(Question.PLAN) is not Answer.YES
    if new_plan and state.concern is Concern.SUICIDE:
        return assessment.on_plan(turn)
    for obstacle in (Remark.NO_PICKUP, Remark.PHONE):
        if obstacle in turn.remarks:
            return turn.say("support", "something stands in the way", f"obstacle.{obstacle}", ask=state.asked)
    if Sign.YOUNG in turn.signs and turn.open("young"):
        return turn.say("support", "they are under 18", "noted", ask=state.asked)
    return None
