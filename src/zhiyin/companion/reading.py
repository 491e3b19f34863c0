"""The local reading of a message: what it is for, and what situation it tells of."""

import re
from dataclasses import dataclass
from functools import cache

from pydantic import BaseModel

from zhiyin.companion.intent import Intent
from zhiyin.companion.state import Talk, Topic
from zhiyin.companion.wording import wording
from zhiyin.mode import Heard
from zhiyin.text.classifier import Classifier
from zhiyin.text.files import read_yaml
from zhiyin.text.language import Language, in_other_script, units
from zhiyin.text.normalise import normalise

_INTENT_SURE = 0.55
_SITUATION_SURE = 0.45
_TOPIC_SURE = 0.55
_CUE_WEIGHT = 6.0
_THREAD_WEIGHT = 2.0
# To be wrong about these hurts: condoling with someone whose mother is alive.
_GRAVE_SURE = 0.8
_GRAVE = (
    *("grief.", "trauma.", "identity.", "good_news.", "work.job_loss", "partner.breakup", "partner.betrayal"),
    *("partner.mistreated", "friendship.bullied", "health.diagnosis", "health.loved_one", "money.debt"),
)
# Only a short message can be merely one of these.
_BRIEF_UNITS = 8
_BRIEF = {
    *(Intent.AGREE, Intent.DISAGREE, Intent.GREETING, Intent.UNCLEAR, Intent.DONT_KNOW),
    *(Intent.FINE, Intent.APOLOGY, Intent.ASK_MORE, Intent.NOT_NOW),
}
_CAN_TELL = {Intent.SHARE, Intent.ASK_ADVICE, Intent.ASK_OPINION, Intent.ASK_CALM, Intent.WONT_WORK}
_LABELLED = {"another": Intent.ASK_ADVICE, "same": Intent.WONT_WORK}


class Reading(BaseModel, frozen=True):
    intent: Intent
    # A rule or a tapped choice gave the intent, not the classifier's guess.
    certain: bool = False
    shades: tuple[str, ...] = ()
    situation: str | None = None
    tapped: bool = False


@dataclass(frozen=True)
class _Rules:
    intents: dict[str, re.Pattern[str]]
    shades: dict[str, re.Pattern[str]]
    cues: dict[str, re.Pattern[str]]


@cache
def _rules(language: Language) -> _Rules:
    table = read_yaml("zhiyin.companion", f"content/{language}/rules.yaml")
    return _Rules(
        **{
            kind: {name: re.compile("|".join(patterns)) for name, patterns in entries.items() if patterns}
            for kind, entries in table.items()
        }
    )


@cache
def _classifier(name: str) -> Classifier:
    return Classifier.load("zhiyin.companion", name)


def read(talk: Talk, heard: Heard) -> Reading:
    plain = _plain(heard.text)
    if any(plain == _plain(choice) for choice in talk.answers):
        return Reading(intent=Intent.SHARE, certain=True, tapped=True)
    for name, label in wording(heard.language).labels.items():
        if plain == _plain(label):
            return Reading(intent=_LABELLED.get(name) or Intent(name), certain=True)
    if in_other_script(heard.text):
        return Reading(intent=Intent.UNCLEAR, shades=("other_language",))
    rules = _rules(heard.language)
    shades = tuple(name for name, pattern in rules.shades.items() if pattern.search(plain))
    situation = _situation(talk, heard, plain)
    ruled = next((Intent(name) for name, pattern in rules.intents.items() if pattern.search(plain)), None)
    intent = ruled or _guess(heard, situation)
    return Reading(
        intent=intent,
        certain=bool(ruled),
        shades=shades,
        situation=situation if intent in _CAN_TELL else None,
    )


def tells(intent: Intent, reading: Reading, text: str) -> bool:
    """Whether the message says something about the person's life."""
    enough = 3 if intent is Intent.SHARE else 12
    return intent in _CAN_TELL and bool(reading.situation or reading.tapped or units(text) >= enough)


def answer_to_choice(talk: Talk, text: str) -> str | None:
    return next((line for choice, line in talk.answers.items() if _plain(choice) == _plain(text)), None)


def _plain(text: str) -> str:
    return normalise(text).rstrip(" .,!~。、…")


def _guess(heard: Heard, situation: str | None) -> Intent:
    odds = _classifier("intents").odds(heard.text, heard.embedding)
    intent = Intent(max(odds, key=odds.__getitem__))
    if intent in _BRIEF and units(heard.text) > _BRIEF_UNITS:
        return Intent.SHARE
    # Passing over something the person told is worse than listening to something that wasn't a story.
    needed = _GRAVE_SURE if situation and intent not in _CAN_TELL else _INTENT_SURE
    return intent if odds[intent] >= needed else Intent.SHARE


def _situation(talk: Talk, heard: Heard, plain: str) -> str | None:
    cued = {name for name, pattern in _rules(heard.language).cues.items() if pattern.search(plain)}
    thread = {Topic.of(situation) for situation in talk.situations[-4:]} - {Topic.MOOD}
    odds = _classifier("situations").odds(heard.text, heard.embedding)
    unplaced = odds.pop("none")
    for name in odds:
        odds[name] *= (_CUE_WEIGHT if name in cued else 1) * (
            _THREAD_WEIGHT if Topic.of(name) in thread else 1
        )
    total = unplaced + sum(odds.values())

    def sure(name: str, share: float, usual: float) -> bool:
        supported = any(
            known == name or known.startswith(name.removesuffix("general")) for known in known_so_far
        )
        return share / total >= (_GRAVE_SURE if name.startswith(_GRAVE) and not supported else usual)

    known_so_far = cued | set(talk.situations)
    best = max(odds, key=odds.__getitem__)
    if sure(best, odds[best], _SITUATION_SURE):
        return best
    topic = Topic.of(best)
    share = sum(value for name, value in odds.items() if Topic.of(name) is topic)
    return f"{topic}.general" if sure(f"{topic}.general", share, _TOPIC_SURE) else None
