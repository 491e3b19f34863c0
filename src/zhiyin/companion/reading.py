"""The local reading of a message: what it is for, and what situation it tells of."""

import re
from functools import cache

from pydantic import BaseModel

from zhiyin.companion.intent import Intent
from zhiyin.companion.state import Talk
from zhiyin.companion.wording import cue, wording
from zhiyin.memory.finding import Kind
from zhiyin.mode import Heard
from zhiyin.situations import reader
from zhiyin.situations.reader import UNSAFE, plain_form, vague
from zhiyin.situations.signs import matching, signs
from zhiyin.situations.topic import Topic
from zhiyin.text.classifier import Classifier
from zhiyin.text.language import in_other_script, units

_SURE = 0.55
_SURE_IN_FORM = 0.45
_SURE_OVER_A_STORY = 0.8
_SURE_OUT_OF_FORM = 0.88
_CLAUSE_UNITS = 4
_CLAUSE = re.compile(r"[^,.;!?。]+\??")
# Only a short message can be merely one of these.
_BRIEF_UNITS = 8
_BRIEF = {
    *(Intent.AGREE, Intent.DISAGREE, Intent.GREETING, Intent.UNCLEAR, Intent.DONT_KNOW),
    *(Intent.FINE, Intent.APOLOGY, Intent.ASK_MORE, Intent.NOT_NOW),
}
# "I've made up my mind" must never be met with encouragement on a guess.
_ONLY_IN_FORM = {*_BRIEF, Intent.WILL_TRY}
_CAN_TELL = {
    *(Intent.SHARE, Intent.ASK_ADVICE, Intent.ASK_OPINION),
    *(Intent.ASK_CALM, Intent.WONT_WORK, Intent.JUST_LISTEN),
}
# Nobody who names their pain means only one of these.
_UNTROUBLED = {
    *(Intent.FINE, Intent.GREETING, Intent.AGREE, Intent.DISAGREE),
    *(Intent.UNCLEAR, Intent.OFF_TOPIC, Intent.WANTS_TO_TALK),
}
_LABELLED = {
    "meditate": Intent.AGREE,
    "another": Intent.ASK_ADVICE,
    "same": Intent.ASK_CALM,
    "rethink": Intent.AGREE,
    "stay": Intent.WANTS_TO_TALK,
}


class Reading(BaseModel, frozen=True):
    intent: Intent
    # A rule or a tapped choice gave the intent, not the classifier's guess.
    certain: bool = False
    shades: tuple[str, ...] = ()
    situation: str | None = None
    # A second trouble in the same message, on another topic.
    also: str | None = None
    # They say that it is not about these.
    disowned: tuple[Topic, ...] = ()
    tapped: bool = False
    # There is a clause of some substance that is not a request.
    story: bool = False


@cache
def _classifier() -> Classifier:
    return Classifier.load("zhiyin.companion", "intents")


def read(talk: Talk, heard: Heard) -> Reading:
    plain = plain_form(heard.text)
    patterns = signs(heard.language)
    if answer_to_choice(talk, heard.text):
        danger = next((name for name in patterns.cued(plain) if name in UNSAFE), None)
        return Reading(intent=Intent.SHARE, certain=True, situation=danger, tapped=True)
    for name, label in wording(heard.language).labels.items():
        if plain == plain_form(label):
            return Reading(intent=_LABELLED.get(name) or Intent(name), certain=True)
    if cue("back").fullmatch(plain):
        return Reading(intent=Intent.GREETING, certain=True)
    if in_other_script(heard.text):
        return Reading(intent=Intent.UNCLEAR, shades=("other_language",))
    feeling = heard.feeling
    hurting = feeling.stated and feeling.emotion.painful
    told = reader.read(heard, talk.situations)
    ruled = next(map(Intent, matching(patterns.intents, plain)), None)
    intent = ruled or _guess(talk, heard, plain, told, hurting)
    if (
        intent in (Intent.OFF_TOPIC, Intent.WILL_TRY)
        and not ruled
        and any(each.kind is not Kind.promise for each in heard.remembered.told)
    ):
        intent = Intent.SHARE
    # A question that nothing else accounts for is still owed an answer, if only "I don't know".
    if intent is Intent.SHARE and not (told or hurting) and plain.endswith("?") and units(plain) >= 3:
        intent = Intent.ASK_OPINION
    endangered = intent not in _CAN_TELL and any(name in UNSAFE for name in told)
    if endangered or (intent is Intent.WILL_TRY and patterns.resolve.search(plain)):
        intent, ruled = Intent.SHARE, None
    kept = iter(told if intent in _CAN_TELL else [])
    return Reading(
        intent=intent,
        certain=bool(ruled),
        shades=tuple(matching(patterns.shades, plain)),
        situation=next(kept, None),
        also=next(kept, None),
        disowned=tuple(sorted(reader.disowned(heard))),
        story=any(
            units(clause) >= _CLAUSE_UNITS and not patterns.intent_forms[Intent.ASK_ADVICE].search(clause)
            for clause in _CLAUSE.findall(plain)
        ),
    )


def tells(intent: Intent, reading: Reading, text: str, topic: Topic) -> bool:
    """Whether the message says something about the person's life."""
    if intent in (Intent.SHARE, Intent.WONT_WORK):
        substantial = units(text) >= 3
    else:
        # A model may name the running topic for a bare "what should I do about it?".
        enough = 12 if topic is Topic.NONE else 8
        substantial = units(text) >= enough or (intent is Intent.ASK_ADVICE and reading.story)
    return intent in _CAN_TELL and bool(reading.situation or reading.tapped or substantial)


def answer_to_choice(talk: Talk, text: str) -> str | None:
    return next(
        (line for choice, line in talk.answers.items() if plain_form(choice) == plain_form(text)), None
    )


def _guess(talk: Talk, heard: Heard, plain: str, told: list[str], hurting: bool) -> Intent:
    odds = _classifier().odds(heard.text, heard.embedding)
    intent = Intent(max(odds, key=odds.__getitem__))
    form = signs(heard.language).intent_forms.get(intent)
    if intent is Intent.ASK_ADVICE and signs(heard.language).closing.search(plain):
        return Intent.SHARE if hurting else Intent.THANKS
    if (intent in _BRIEF and units(plain) > _BRIEF_UNITS) or (
        intent in _UNTROUBLED and (hurting or not all(map(vague, told)))
    ):
        return Intent.SHARE
    # A fragment such as "over yoghurt" goes on with their story, and an apology would derail it.
    if intent is Intent.COMPLAINT and units(plain) < _CLAUSE_UNITS and not (form and form.search(plain)):
        return Intent.SHARE
    turns_away = intent is Intent.OFF_TOPIC and talk.troubled
    if form and not form.search(plain):
        needed = 1.0 if turns_away or intent in _ONLY_IN_FORM else _SURE_OUT_OF_FORM
    elif turns_away or ((told or hurting) and intent not in _CAN_TELL):
        # Passing over something the person told is worse than listening to something that wasn't a story.
        needed = _SURE_OVER_A_STORY
    else:
        needed = _SURE_IN_FORM if form and heard.embedding is not None else _SURE
    return intent if odds[intent] > needed else Intent.SHARE
