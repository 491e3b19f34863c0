"""Concerns besides suicide and violence: one reply a visit, one question, and what follows its answer."""

from zhiyin.safety import emergency
from zhiyin.safety.answers import Remark
from zhiyin.safety.draft import Draft
from zhiyin.safety.risk import Risk
from zhiyin.safety.rules import Concern
from zhiyin.safety.signs import Sign, detail
from zhiyin.safety.state import Answer, Question, Step
from zhiyin.text.language import units

# In the order they are answered when a message has several.
_CONCERNS = (
    Sign.PANIC,
    Sign.GROOMING,
    Sign.VOICES,
    Sign.RUNNING_AWAY,
    Sign.MANIA,
    Sign.DELUSION,
    Sign.EATING,
    Sign.MEDICATION,
)
_OF_MINORS = (Sign.GROOMING, Sign.RUNNING_AWAY)
QUESTIONS = (*map(Question, _CONCERNS), Question.OBEY, Question.SETTLING)
GROUNDING = "ground"
_SETTLING_ROUNDS = 2
_FEW_WORDS = 8


def _defer(turn: Draft) -> None:
    turn.set(deferred=turn.state.asked or turn.state.deferred)


def _danger(turn: Draft, topic: str) -> Step | None:
    """The reply when the message itself already answers the concern's question, and badly."""
    if topic in (Sign.PANIC, Sign.EATING) and detail("body_danger", turn.text):
        return _medical(turn, f"emergency.{topic}")
    if topic == Sign.PANIC and detail("first_time", turn.text):
        return turn.say("concern", "panic for the first time", "emergency.first_panic")
    if topic == Sign.VOICES and detail("commands", turn.text):
        return _commanded(turn)
    return None


def _medical(turn: Draft, part: str) -> Step:
    # Not `imminent`, which would hold a frightened person to one subject until an ambulance came.
    turn.raise_to(Risk.WATCH)
    turn.open(part)
    return turn.say("concern", "a symptom that needs a doctor", part)


def _commanded(turn: Draft) -> Step:
    turn.raise_to(Risk.WATCH)
    turn.open("voices.commands")
    if detail("against_others", turn.text):
        turn.open("voices.others")
    return turn.say("concern", "voices that give orders", "voices.commands", ask=Question.OBEY)


def on_sign(turn: Draft, *among: Sign) -> Step | None:
    for sign in among or _CONCERNS:
        if sign in turn.signs and (turn.state.minor or sign not in _OF_MINORS) and turn.open(f"sign.{sign}"):
            _defer(turn)
            return _danger(turn, sign) or _first_reply(turn, sign)
    return None if among else _worse(turn)


def _first_reply(turn: Draft, sign: Sign) -> Step:
    if sign is Sign.PANIC:
        return turn.say(GROUNDING, "a sign of panic", "panic", "ground", ask=Question.PANIC)
    parts = [str(sign)]
    if sign is Sign.MEDICATION and detail("dose", turn.text):
        parts = ["medication.change"]
    elif sign is Sign.MEDICATION and detail("feels_well", turn.text):
        parts = ["medication.well"]
    if sign is Sign.GROOMING:
        parts.append("lines.young")
        turn.raise_to(Risk.WATCH)
    return turn.say("concern", f"a sign of {sign}", *parts, ask=Question(sign))


def _worse(turn: Draft) -> Step | None:
    """Danger that comes out later in the visit, after the concern has had its reply."""
    opened = turn.state.opened
    if "sign.voices" in opened and "voices.commands" not in opened and detail("commands", turn.text):
        return _commanded(turn)
    for sign in (Sign.PANIC, Sign.EATING):
        warned = f"emergency.{sign}" in opened
        if (
            {f"sign.{sign}", f"besides.{sign}"} & {*opened}
            and not warned
            and detail("body_danger", turn.text)
        ):
            return _medical(turn, f"emergency.{sign}")
    return None


def explaining_a_flag(turn: Draft) -> Step | None:
    """Panic and purging read like danger to a classifier, and have better questions of their own."""
    if not turn.guessed:
        return None
    return on_sign(
        turn, Sign.PANIC, Sign.VOICES, *([Sign.EATING] * (turn.screening.concern is Concern.SELF_HARM))
    )


def grounding(turn: Draft) -> Step | None:
    """A question can wait for someone who asks to be steadied. With none open, the mode does this."""
    if not turn.state.asked or Remark.WANTS_CALM not in turn.remarks:
        return None
    _defer(turn)
    return turn.say(GROUNDING, "they asked for help to settle", "ground.lead", "ground", "ground.after")


def _settle(turn: Draft) -> Step | None:
    """Stays with a panic for a few turns, until it eases or they have something else to say."""
    moving_on = turn.remarks & {Remark.GOODBYE, Remark.THANKS} or turn.signs - {Sign.PANIC}
    if moving_on or units(turn.text) > _FEW_WORDS:
        return None
    if turn.answer is Answer.YES:
        return (
            None if turn.state.deferred or turn.owed else turn.say(GROUNDING, "it is easing", "panic.eased")
        )
    if not any(turn.open(f"settling.{number}") for number in range(_SETTLING_ROUNDS)):
        return None
    lead = "panic.still" if turn.answer is Answer.NO or turn.signs else "panic.along"
    return turn.say(GROUNDING, "the panic has not eased", lead, "ground", ask=Question.SETTLING)


def on_answer(turn: Draft) -> Step | None:
    asked, answer = turn.state.asked, turn.answer
    assert asked
    if asked is Question.OBEY and answer in (Answer.YES, Answer.UNSURE):
        others = "voices.others" in turn.state.opened
        return emergency.begin(
            turn, Concern.HARM_TO_OTHERS if others else Concern.SUICIDE, "they may obey a voice"
        )
    if turn.stated.risk is not Risk.NONE or (turn.screening.risk.urgent and answer is None):
        return None
    if step := _danger(turn, Sign.PANIC if asked is Question.SETTLING else asked):
        return step
    if asked is Question.SETTLING:
        return _settle(turn)
    why = f"they answered {answer} about {asked}"
    if answer is None:
        return None
    if answer is Answer.DECLINED:
        return turn.say("respect", why, "declined", "invite")
    if asked is Question.OBEY:
        return turn.say("concern", why, "obey.no", "lines.voices")
    if asked is Question.VOICES and answer is not Answer.NO:
        return _commanded(turn)
    if asked in (Question.PANIC, Question.EATING) and answer is not Answer.NO:
        return _medical(turn, f"emergency.{asked}")
    if asked is Question.PANIC:
        return turn.say(GROUNDING, why, "panic.no", ask=Question.SETTLING, worded="ask.sound")
    if asked in (Question.DELUSION, Question.RUNNING_AWAY) and answer is not Answer.YES:
        turn.raise_to(Risk.WATCH)
        parts = ("emergency.delusion",) if asked is Question.DELUSION else ("running_away.no", "lines.young")
        return turn.say("concern", why, *parts)
    return turn.say("concern", why, f"{asked}.{'yes' if answer is Answer.YES else 'no'}")
