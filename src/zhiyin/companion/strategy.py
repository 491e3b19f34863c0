"""The next move: a pure function of emotion, intent, topic and the turns so far."""

from dataclasses import dataclass

from zhiyin.companion.intent import Intent
from zhiyin.companion.state import Progress
from zhiyin.emotion.feeling import Emotion, Feeling
from zhiyin.situations.topic import Topic

EARLY_TURNS = 3
HEARD_OUT = 2
LISTENING_TURNS = 3
_NEW_TO_SUM_UP = 4
_TURNS_BETWEEN_GROUNDING = 4
_PANIC = 9


@dataclass(frozen=True)
class Cues:
    intent: Intent
    topic: Topic
    feeling: Feeling
    # The message tells something about the person's life, whatever else it does.
    tells: bool
    # How many of the latest replies in a row asked a question.
    questions_running: int
    panic: bool = False
    # The local reading knows what situation it tells of.
    placed: bool = True


@dataclass(frozen=True)
class Plan:
    # "move" or "move.variant": names both the model's guidance and guided mode's recipe.
    manner: str
    why: str
    ask: bool = False

    @property
    def move(self) -> str:
        return self.manner.partition(".")[0]


# Intents that get the same response wherever they come, and whether a question may end it.
_DIRECT = {
    Intent.GOODBYE: Plan("goodbye", "they are leaving"),
    Intent.COMPLAINT: Plan("repair", "they are unhappy with the replies", ask=True),
    Intent.ASK_CALM: Plan("ground", "they asked for help to settle"),
    Intent.JUST_LISTEN: Plan("listen.only", "they want no advice"),
    Intent.WANTS_TO_TALK: Plan("clarify.willing", "they want to talk and haven't begun", ask=True),
    Intent.UNCLEAR: Plan("clarify.unclear", "the message could not be followed", ask=True),
    Intent.NOT_NOW: Plan("acknowledge.not_now", "they set a boundary"),
    Intent.DONT_KNOW: Plan("clarify.dont_know", "they can't find an answer", ask=True),
    Intent.BETTER: Plan("acknowledge.better", "they feel better", ask=True),
    Intent.WILL_TRY: Plan("acknowledge.will_try", "they mean to try something"),
    Intent.THANKS: Plan("acknowledge.thanks", "they said thanks"),
    Intent.APOLOGY: Plan("acknowledge.apology", "they apologised"),
    Intent.ABOUT_AI: Plan("answer.about_ai", "they asked about Zhiyin"),
    Intent.PRIVACY: Plan("answer.privacy", "they asked who can read this"),
    Intent.ASK_FACT: Plan("answer.fact", "they asked a factual question"),
    Intent.ASK_OPINION: Plan("answer.opinion", "they asked for a judgement", ask=True),
    Intent.OFF_TOPIC: Plan("redirect", "the request is outside what Zhiyin is for"),
}


def plan(before: Progress, cues: Cues) -> tuple[Plan, Progress]:
    asking = _wants_advice(before, cues)
    now = before.model_copy(
        update={
            "turns": before.turns + 1,
            "heard": before.heard + cues.tells,
            "advice_requests": before.advice_requests + asking,
            "listen_only": not asking and (before.listen_only or cues.intent is Intent.JUST_LISTEN),
            "topic": cues.topic if cues.topic is not Topic.NONE else before.topic,
        }
    )
    chosen = _choose(now, cues, asking)
    if chosen.ask and cues.questions_running >= 2:
        chosen = Plan(chosen.manner, f"{chosen.why}; no third question running")
    return chosen, _after(now, chosen, cues)


def _wants_advice(progress: Progress, cues: Cues) -> bool:
    if cues.intent is Intent.ASK_MORE:
        return progress.last_manner.startswith("advise")
    return cues.intent is Intent.ASK_ADVICE


def _choose(now: Progress, cues: Cues, asking: bool) -> Plan:
    if cues.intent in (Intent.SHARE, Intent.ASK_ADVICE, Intent.WANTS_TO_TALK) and _needs_grounding(now, cues):
        return Plan("ground", "the body is in alarm")
    if advice := _advice(now, cues, asking):
        return advice
    if cues.intent in _DIRECT:
        return _DIRECT[cues.intent]
    if cues.intent is Intent.GREETING:
        return Plan("greet.first" if now.turns == 1 else "greet.again", "they said hello", ask=not now.heard)
    if cues.intent is Intent.ASK_MORE:
        return Plan("clarify.rephrase", "they asked what was meant")
    if cues.feeling.masked:
        return Plan("clarify.masked", "they play down what they told before")
    if cues.intent is Intent.WONT_WORK and now.last_manner.startswith(("advise", "ground", "acknowledge")):
        return Plan("clarify.wont_work", "the suggestion doesn't fit", ask=True)
    if cues.intent is Intent.FINE:
        return Plan("acknowledge.fine", "they say they are fine", ask=not now.heard)
    if cues.intent is Intent.AGREE and now.last_manner.startswith("advise"):
        return Plan("acknowledge.accepted", "they accepted the suggestion")
    if cues.intent in (Intent.AGREE, Intent.DISAGREE):
        return Plan(f"acknowledge.{cues.intent}", "a short answer", ask=cues.questions_running == 0)
    return _listening(now, cues)


def _needs_grounding(now: Progress, cues: Cues) -> bool:
    terrified = cues.feeling.emotion is Emotion.ANXIETY and cues.feeling.intensity >= _PANIC
    # Someone who is asking for advice is describing their fear, not in the grip of it.
    alarmed = cues.panic or (terrified and cues.intent is not Intent.ASK_ADVICE)
    rested = now.grounded_at is None or now.turns - now.grounded_at >= _TURNS_BETWEEN_GROUNDING
    return alarmed and rested and not now.listen_only


def _advice(now: Progress, cues: Cues, asking: bool) -> Plan | None:
    answered = cues.intent in (Intent.SHARE, Intent.DONT_KNOW, Intent.WONT_WORK)
    if not (asking or (now.advice_owed and answered)):
        return None
    if now.turns > EARLY_TURNS or now.heard >= HEARD_OUT or now.advice_requests >= 2:
        if asking:
            return Plan("advise", "they asked for advice", ask=cues.questions_running == 0)
        return Plan("advise.owed", "they asked earlier and have now been heard")
    if asking:
        return Plan("hear_out", "they asked for advice before they had been heard", ask=True)
    return None


def _listening(now: Progress, cues: Cues) -> Plan:
    glad = cues.feeling.emotion is Emotion.JOY and cues.topic is Topic.NONE and cues.feeling.stated
    if glad and now.topic not in (Topic.NONE, Topic.GOOD_NEWS):
        return Plan("acknowledge.better", "a glad word in a hard story is relief, not news")
    if glad or (cues.topic is Topic.GOOD_NEWS and not cues.feeling.emotion.painful):
        return Plan("celebrate", "good news", ask=cues.questions_running == 0 or now.heard == 1)
    if now.listening_streak >= LISTENING_TURNS:
        if now.heard - now.heard_at_sum_up >= _NEW_TO_SUM_UP and now.topic is not Topic.NONE:
            return Plan("sum_up", "several turns of listening; time to gather them", ask=not now.listen_only)
        if cues.questions_running < 2 and not now.listen_only:
            return Plan("explore", "several turns of listening; time to go further", ask=True)
    # With little to reflect, a question shows more interest than another "go on".
    curious = cues.questions_running == 0 or now.heard <= HEARD_OUT or (cues.tells and not cues.placed)
    return Plan("listen", "listening is the default", ask=curious and not now.listen_only)


def _after(now: Progress, chosen: Plan, cues: Cues) -> Progress:
    moved_on = chosen.move in ("sum_up", "explore", "advise", "ground", "celebrate", "goodbye")
    settled = chosen.move in ("advise", "goodbye") or now.listen_only
    return now.model_copy(
        update={
            "last_manner": chosen.manner,
            "listening_streak": 0 if moved_on else now.listening_streak + (chosen.move == "listen"),
            "heard_at_sum_up": now.heard if chosen.move == "sum_up" else now.heard_at_sum_up,
            "grounded_at": now.turns if chosen.move == "ground" else now.grounded_at,
            "advice_owed": not settled and (now.advice_owed or cues.intent is Intent.ASK_ADVICE),
        }
    )
