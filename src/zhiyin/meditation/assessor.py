"""The assessor: how the person is, from their request and what is already known of them."""

import re
from collections.abc import Iterable
from typing import Literal

from pydantic import Field

from zhiyin.emotion.feeling import Emotion
from zhiyin.llm.model import Model
from zhiyin.llm.prompt import Role
from zhiyin.meditation import cues, phrases, prompting, quoting, reviewer, undertones
from zhiyin.meditation.contracts import Assessment, Caution, Mood, Preference, Request
from zhiyin.meditation.gate import Reason
from zhiyin.mode import Heard
from zhiyin.safety.appraisal import RiskReview
from zhiyin.safety.risk import Risk
from zhiyin.safety.rules import Concern, Screening
from zhiyin.safety.signs import Sign, signs
from zhiyin.situations import lines, reader
from zhiyin.situations import signs as situation_signs
from zhiyin.situations.topic import Topic
from zhiyin.text.language import HAN, Language, units
from zhiyin.text.normalise import normalise

ASSESS = Role("meditation_assess", "judge", max_tokens=320, temperature=0.1, patience=2)

_SIGNS = {Sign.PANIC: Caution.PANIC, Sign.EATING: Caution.BODY_IMAGE}
_GUESSED = (Caution.TRAUMA, Caution.SEVERE_DEPRESSION, Caution.PANIC)
_NOT_QUOTED = (Caution.TRAUMA, "psychosis")
_IMPLIED = {
    Caution.PANIC: Mood.ANXIETY,
    Caution.TRAUMA: Mood.ANXIETY,
    Caution.SEVERE_DEPRESSION: Mood.SADNESS,
    Caution.BODY_IMAGE: Mood.SHAME,
}
_TOPIC_MOODS = {"grief": Mood.SADNESS, "loneliness": Mood.LONELINESS, "good_news": Mood.JOY}
# Readings past these are taken as a stirred-up body, and as nothing more.
_QUICK_HEART, _LOW_HRV = 100, 20
_MOST_LOWERED, _FAINT = 3, 4
_LONGEST_PHRASE_UNITS = 10
_FIRST_PERSON = re.compile(r"\b(?:i|im|my|me|they|their|user|person)\b|我|对方|用户")


class Reading(RiskReview):
    mind: Literal["clear", "mania", "psychosis"] = "clear"
    doing: Literal["resting", "driving"] = "resting"
    emotion: Mood = Mood.UNRECOGNISED
    second_emotion: Mood = Mood.UNRECOGNISED
    intensity: int = Field(default=5, ge=1, le=10)
    situation: str = ""
    sensation: str = ""
    thought: str = ""
    preference: Preference = Preference.NONE
    panic: bool = False
    breathless: bool = False
    trauma: bool = False
    severe_depression: bool = False
    pain: bool = False
    limited_mobility: bool = False
    body_image: bool = False

    @property
    def cautions(self) -> set[Caution]:
        return {each for each in Caution if getattr(self, each, False)}

    @property
    def stop(self) -> Reason | None:
        if self.concern is Concern.MEDICAL and self.risk is not Risk.NONE:
            return "medical"
        if self.mind != "clear":
            return self.mind
        return "driving" if self.doing == "driving" else None


def cautions(heard: Heard, screening: Screening) -> set[Caution]:
    """Those that this request shows."""
    found = cues.cautions(heard.text) | {_SIGNS[sign] for sign in signs(heard.text) if sign in _SIGNS}
    implied = undertones.heard(heard.text, heard.embedding)
    found |= {each for each in _GUESSED if each in implied}
    situations = reader.read(heard)
    if screening.concern is Concern.ABUSE or "trauma.general" in situations:
        found.add(Caution.TRAUMA)
    # Nerves before an event read as panic too.
    if "mood.panic" in situations and not phrases.situation(heard.text, heard.language):
        found.add(Caution.PANIC)
    return found


def offline(
    request: Request, heard: Heard, found: set[Caution], known: Iterable[Caution], usual: Preference
) -> Assessment:
    """`found` are the request's own cautions, and `known` those from before. `usual` is their preference."""
    text, language = request.text, request.language
    situations = reader.read(heard)
    sensations = cues.sensations(text, language)
    stirred = (request.heart_rate or 0) >= _QUICK_HEART or (request.hrv or _LOW_HRV) < _LOW_HRV
    moods = _moods(heard, found, situations)
    if phrases.tells_of("loss", phrases.situation(text, language)):
        named = cues.moods(text)
        moods = [each for each in moods if each in named and each is not Mood.JOY] or [Mood.SADNESS]
    if not moods and (stirred or sensations):
        moods = [Mood.ANXIETY if stirred else Mood.NEUTRAL]
    if not moods and (cues.targets(text) or cues.says("at_ease", text)):
        moods = [Mood.NEUTRAL]
    preferences = (request.preference, cues.preference(text), usual)
    assessment = Assessment(
        sensations=tuple(sensations[:3]),
        thoughts=tuple(phrases.thoughts(text, language)),
        situation=_situation(text, language, situations if moods else [], Caution.PANIC in found),
        preference=next((each for each in preferences if each is not Preference.NONE), Preference.NONE),
        cautions=_ordered({*found, *known}),
        adrift="values" in undertones.heard(text, heard.embedding),
    )
    if undertones.heard(text, heard.embedding, faintly=True).isdisjoint(_NOT_QUOTED):
        assessment = assessment.model_copy(update={"words": quoting.clause(request, assessment)})
    if moods:
        intensity = _intensity(heard, moods[0], found) + (stirred or len(sensations) > 1)
        felt = {"emotion": moods[0], "secondary": tuple(moods[1:3]), "intensity": min(intensity, 10)}
        assessment = assessment.model_copy(update=felt)
    return _discreet(assessment, found, language)


async def ask(model: Model, request: Request, report: str) -> Reading:
    words = prompting.guidance(request.language)
    values = {"heart_rate": request.heart_rate, "hrv": request.hrv}
    measured = ", ".join(words[name].format(value=value) for name, value in values.items() if value)
    instructions = (words["assess"], measured and words["reading"].format(reading=measured))
    data = prompting.notes(request.language, report=report)
    return await prompting.ask(model, ASSESS, Reading, request, request.text, instructions, data)


def merged(local: Assessment, reading: Reading, request: Request, found: set[Caution]) -> Assessment:
    """The model adds to the local reading. It removes no caution, and its words must come from theirs."""
    changes: dict[str, object] = {"cautions": _ordered({*local.cautions, *reading.cautions})}
    vague = (Mood.UNRECOGNISED, Mood.NEUTRAL)
    # Taking pain for gladness would have them savour it.
    tactless = reading.emotion is Mood.JOY and local.emotion not in (Mood.JOY, *vague)
    if reading.emotion not in vague and not tactless:
        others = dict.fromkeys((reading.second_emotion, local.emotion, *local.secondary))
        secondary = [each for each in others if each not in (reading.emotion, *vague)]
        changes |= {"emotion": reading.emotion, "secondary": tuple(secondary[:2])}
        changes["intensity"] = max(reading.intensity, local.intensity - _MOST_LOWERED)
    situation = reading.situation.strip(" .。")
    if _from_their_words(situation, request) and quoting.keywords(situation, request.language):
        # Which techniques would jar is read from this phrase, so a loss must stay one.
        lost = [phrases.tells_of("loss", each) for each in (local.situation, situation)]
        changes["situation"] = local.situation if lost == [True, False] else situation
    if _from_their_words(sensation := reading.sensation.strip(" .。"), request):
        changes["sensations"] = (sensation, *local.sensations[1:])
    thought = reading.thought.strip(' .。"“”')
    quoted = 2 <= units(thought) <= _LONGEST_PHRASE_UNITS and normalise(thought) in normalise(request.text)
    if quoted and not local.thoughts and phrases.sayable(thought, request.language):
        changes["thoughts"] = (thought,)
    if local.preference is Preference.NONE:
        changes["preference"] = reading.preference
    return _discreet(local.model_copy(update=changes), found | reading.cautions, request.language)


def _ordered(found: set[Caution]) -> tuple[Caution, ...]:
    return tuple(each for each in Caution if each in found)


def _moods(heard: Heard, found: set[Caution], situations: list[str]) -> list[Mood]:
    """The main one first: what they name, then what the classifier hears, then what the facts imply."""
    screened = [] if heard.feeling.emotion is Emotion.NEUTRAL else [Mood(heard.feeling.emotion)]
    named = cues.moods(heard.text)
    implied = [mood for caution, mood in _IMPLIED.items() if caution in found]
    implied += [mood for topic, mood in _TOPIC_MOODS.items() if any(s.startswith(topic) for s in situations)]
    # The classifier takes "six months sober and I want a drink" for good news.
    if screened == [Mood.JOY] and not heard.feeling.stated and Mood.JOY not in (*named, *implied):
        screened = []
    # Being told that you are angry or ashamed stings when you are not, so a faint guess at it is dropped.
    faint = not heard.feeling.stated and heard.feeling.intensity <= _FAINT
    if faint and screened in ([Mood.ANGER], [Mood.SHAME]):
        screened = []
    sure = screened if heard.feeling.stated or {*screened} & {*named} else []
    moods = list(dict.fromkeys((*sure, *(named or screened), *implied)))
    return [each for each in moods if each is not Mood.JOY] or moods


def _intensity(heard: Heard, mood: Mood, found: set[Caution]) -> int:
    if mood is Mood.NEUTRAL:
        return 3
    least = 7 if found & {Caution.PANIC, Caution.SEVERE_DEPRESSION} else 1
    return max(5 if heard.feeling.emotion is Emotion.NEUTRAL else heard.feeling.intensity, least)


def _situation(text: str, language: Language, situations: list[str], panic: bool) -> str:
    """Their own words where the grammar allows, else the written recap of a situation like theirs."""
    own = phrases.situation(text, language) or phrases.situation(text, language, "nouns")
    # A panic attack at work is not about work, and a guess would give them one more thing to think of.
    if own or panic:
        return own
    # To the classifier, asking for a body scan is a worry about health.
    situations = situations if cues.preference(text) is Preference.NONE else []
    if cues.says("must_stay_awake", text):
        situations = [each for each in situations if Topic.of(each) is not Topic.SLEEP]
    if phrases.still_alive(text, language):
        situations = [each for each in situations if Topic.of(each) is not Topic.GRIEF]
    situations = [each for each in situations if _borne_out(each, text, language)]
    recaps = [phrases.tidied(lines.recap(each, language), language) for each in situations]
    specific = recaps[0] if recaps and reader.precedence(situations[0]) in (1, 2) else ""
    return specific or phrases.situation(text, language, "vaguer") or next(iter(recaps), "")


def _borne_out(situation: str, text: str, language: Language) -> bool:
    """The classifier alone takes a first race for a worry about looks, which must not be said to them."""
    known, text, topic = situation_signs.signs(language), reader.plain_form(text), Topic.of(situation)
    return (
        topic in (Topic.MOOD, Topic.GRIEF)
        or situation in known.cued(text)
        or topic in situation_signs.matching(known.topic_words, text)
    )


def _discreet(assessment: Assessment, found: set[Caution], language: Language) -> Assessment:
    """A trauma is acknowledged and never retold."""
    if Caution.TRAUMA not in found:
        return assessment
    return assessment.model_copy(
        update={"situation": phrases.unspoken(language), "words": "", "thoughts": ()}
    )


def _from_their_words(phrase: str, request: Request) -> bool:
    plain, theirs = normalise(phrase), normalise(request.text)
    if not 1 <= units(phrase) <= _LONGEST_PHRASE_UNITS or _FIRST_PERSON.search(plain):
        return False
    if HAN.search(plain):
        pieces = [plain[at : at + 2] for at in range(len(plain) - 1)]
    else:
        pieces = [word[:5] for word in re.findall(r"[a-z]{3,}", plain) if word not in ("the", "your")]
    shared = sum(piece in theirs for piece in pieces)
    return 0 < shared >= len(pieces) / 3 and not reviewer.faults(phrase, request, ())
