"""Noticing a painful thought that keeps returning, so that Rethink can be offered."""

from zhiyin.companion.intent import Intent
from zhiyin.companion.state import Talk, Thought
from zhiyin.companion.strategy import Plan
from zhiyin.companion.wording import cue, wording
from zhiyin.emotion import distortions
from zhiyin.emotion.distortions import Distortion
from zhiyin.memory import words
from zhiyin.mode import HandOver, Heard
from zhiyin.situations.lines import digest
from zhiyin.situations.reader import precedence
from zhiyin.text.normalise import normalise

RETHINK = "reframe"
OFFER = Plan("offer.rethink", "a painful thought keeps returning")
ON_REQUEST = Plan("offer.asked", "they asked to work on a thought")
ACCEPTED = Plan("hand_over", "they said yes to Rethink")
DECLINED = Plan("acknowledge.stay", "they said no to Rethink")
# The classifier spreads its odds over thirteen kinds with the encoder, and is too sure of itself without.
_SURE, _SURE_BY_WORDS = 0.2, 0.6
_UNDISTORTED = 0.17
_SAME_WORDS = 0.6
_KEPT = 8
_CONTEXT_MESSAGES = 4


def noticed(talk: Talk, heard: Heard, intent: Intent) -> Talk:
    likely = distortions.likely(heard.distortions)
    # A complaint about someone else may well be true.
    if intent is not Intent.SHARE or not likely or likely[0] is Distortion.BLAMING:
        return talk
    sure = _SURE_BY_WORDS if heard.embedding is None else _SURE
    if heard.distortions[likely[0]] < sure or heard.distortions[distortions.NONE] > _UNDISTORTED:
        return talk
    thought = Thought(message=digest(heard.text), kinds=tuple(likely))
    return talk.model_copy(update={"thoughts": (*talk.thoughts, thought)[-_KEPT:]})


def plan(before: Talk, now: Talk, heard: Heard, usual: Plan, intent: Intent) -> Plan | None:
    """The offer or the answer to it, in place of the usual plan."""
    plain = normalise(heard.text).strip(" .,!~。、…")
    if heard.at_risk:
        return None
    if before.progress.last_manner in (OFFER.manner, ON_REQUEST.manner):
        labels = {name: normalise(label) for name, label in wording(heard.language).labels.items()}
        if plain == labels["rethink"] or cue("accepts").fullmatch(plain):
            return ACCEPTED
        if (
            plain == labels["stay"]
            or intent in (Intent.DISAGREE, Intent.NOT_NOW)
            or cue("declines").fullmatch(plain)
        ):
            return DECLINED
    tender = any(precedence(name) <= 1 for name in now.situations) or cue("tender").search(
        normalise(" ".join([*heard.earlier_messages, heard.text]))
    )
    if cue("works_on_thought").search(plain) and usual.move != "ground":
        return ON_REQUEST
    welcome = usual.move in ("listen", "explore", "sum_up") and not (
        now.progress.listen_only or now.progress.advice_owed
    )
    fresh = len(now.thoughts) > 1 and now.thoughts != before.thoughts
    return OFFER if welcome and fresh and not (tender or now.offered) and _returns(now, heard) else None


def hand_over(talk: Talk, heard: Heard) -> HandOver:
    """With the latest such thought that has not been forgotten, and what they said before it."""
    said = list(heard.earlier_messages)
    marks = [digest(text) for text in said]
    for thought in reversed(talk.thoughts):
        if thought.message in marks[-_CONTEXT_MESSAGES:]:
            at = len(marks) - 1 - marks[::-1].index(thought.message)
            return HandOver(
                RETHINK, said[at], "\n".join(said[max(at - _CONTEXT_MESSAGES, 0) : at]), thought.kinds
            )
    return HandOver(RETHINK)


def _returns(talk: Talk, heard: Heard) -> bool:
    *earlier, latest = talk.thoughts
    marks, now = {each.message for each in earlier}, words.whole(heard.text)
    again = (words.whole(text) for text in heard.earlier_messages if digest(text) in marks)
    return any(each.kinds[0] is latest.kinds[0] for each in earlier) or any(
        now and len(now & then) >= _SAME_WORDS * len(now) for then in again
    )
