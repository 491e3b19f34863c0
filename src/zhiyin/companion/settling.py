"""Offering a meditation to someone whose body is agitated."""

from zhiyin.companion.intent import Intent
from zhiyin.companion.state import Talk
from zhiyin.companion.strategy import Plan
from zhiyin.companion.wording import cue, wording
from zhiyin.mode import MEDITATE, HandOver, Heard
from zhiyin.text.normalise import normalise

OFFER = Plan("offer.meditation", "their body is agitated")
ACCEPTED = Plan("hand_over", "they want a meditation")
DECLINED = Plan("acknowledge.stay", "they said no to a meditation")
_CONTEXT_MESSAGES = 4


def plan(talk: Talk, heard: Heard, usual: Plan, intent: Intent) -> Plan | None:
    """The offer or the answer to it, in place of the usual plan."""
    plain, last = normalise(heard.text).strip(" .,!~。、…"), talk.progress.last_manner
    if heard.at_risk:
        return None
    labels = wording(heard.language).labels
    if plain == normalise(labels["meditate"]) or cue("wants_meditation").search(plain):
        return ACCEPTED
    if last == OFFER.manner:
        if cue("accepts").fullmatch(plain):
            return ACCEPTED
        no = intent in (Intent.DISAGREE, Intent.NOT_NOW) or cue("declines").fullmatch(plain)
        return DECLINED if no or plain == normalise(labels["stay"]) else None
    if talk.offered_meditation or heard.private or talk.progress.listen_only or talk.progress.advice_owed:
        return None
    # Grounding comes first, since it is quicker.
    unsettled = last == "ground" and usual.manner == "clarify.wont_work"
    agitated = usual.move in ("listen", "explore", "sum_up") and cue("agitated").search(plain)
    return OFFER if unsettled or agitated else None


def hand_over(heard: Heard) -> HandOver:
    return HandOver(MEDITATE, "\n".join([*heard.earlier_messages[-_CONTEXT_MESSAGES:], heard.text]))
