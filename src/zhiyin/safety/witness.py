"""Someone else is in danger now: the number, what to do meanwhile, and reminders until help is called."""

from zhiyin.safety.answers import Remark, cues
from zhiyin.safety.draft import Draft
from zhiyin.safety.risk import Risk
from zhiyin.safety.rules import Concern
from zhiyin.safety.state import Step

_UNDER_WAY = "witness"
_REMINDERS = 2


def advice(rules: tuple[str, ...]) -> tuple[str, ...]:
    """The wording for what these rules found."""
    if "attacked" in rules:
        return ("emergency.other_attacked",)
    aid = [f"aid.{rule}" for rule in ("overdose", "injury", "body") if rule in rules]
    return ("emergency.other_body", *aid) if aid else ("emergency.other_person", "their_danger.yes")


def to_the_writer(turn: Draft) -> tuple[str, ...]:
    return ("witness.you_too",) if turn.fired("writer_too") else ()


def begin(turn: Draft) -> Step:
    turn.raise_to(Risk.WATCH)
    turn.open(Concern.OTHER_PERSON)
    turn.open(_UNDER_WAY)
    parts = advice(turn.screening.rules)
    if (
        "their_danger.yes" in parts
        and turn.cued("other_person", "out_of_reach")
        and turn.open("out_of_reach")
    ):
        parts = ("emergency.other_person", "witness.out_of_reach")
    return turn.say("help_helper", "someone may be dying", *parts, *to_the_writer(turn))


def follow(turn: Draft) -> Step | None:
    """Until they have called, or have been reminded twice."""
    if _UNDER_WAY not in turn.state.opened or turn.stated.another_in_danger:
        return None
    if turn.stated.concern not in (Concern.NONE, Concern.OTHER_PERSON):
        return None
    # Fear for someone reads like despair, but only a grave guess is worth leaving the call for.
    if turn.screening.risk.urgent and not cues("witness", turn.text):
        return None
    safe = Remark.IN_CARE in turn.remarks or turn.cued("other_person", "safe")
    if safe or Remark.CALLED in turn.remarks:
        turn.set(opened=tuple(topic for topic in turn.state.opened if topic != _UNDER_WAY))
        return turn.say("help_helper", "help has been found", "witness.safe" if safe else "witness.called")
    for doubt in cues("witness", turn.text):
        if turn.open(f"witness.{doubt}"):
            return turn.say("help_helper", "they hesitate to call", f"witness.{doubt}", "emergency.witness")
    if turn.cued("other_person", "out_of_reach") and turn.open("out_of_reach"):
        return turn.say("help_helper", "they cannot reach the person", "emergency.out_of_reach")
    if any(turn.open(f"witness.{number}") for number in range(_REMINDERS)):
        return turn.say("help_helper", "nobody has been called yet", "witness.stay", "emergency.witness")
    return None
