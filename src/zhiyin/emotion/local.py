"""The local reading of one message: feeling words where there are any, else a classifier."""

import re
from dataclasses import dataclass
from functools import cache

from zhiyin.emotion.feeling import Emotion, Feeling
from zhiyin.text.classifier import Classifier
from zhiyin.text.encoder import Vector
from zhiyin.text.files import read_yaml
from zhiyin.text.language import Language, units
from zhiyin.text.normalise import normalise

_SURE = 0.55
_PAIN_SURE = 0.85
_FEWEST_UNITS = 3
_BRIEF_UNITS = 20
_CLAUSE_BREAK = re.compile(r"[,.;!?。、]|\bbut\b|但是|可是")
_QUESTION = re.compile(r"^[^,.;!。]*[?吗呢]$")
_LOOK_BACK = {"en": 24, "zh": 5}


@dataclass(frozen=True)
class _Lexicon:
    words: dict[str, tuple[Emotion, int]]
    word: re.Pattern[str]
    echo: re.Pattern[str]
    stronger: re.Pattern[str]
    weaker: re.Pattern[str]
    negation: re.Pattern[str]
    someone_else: re.Pattern[str]


@cache
def _lexicon(language: Language) -> _Lexicon:
    table = read_yaml("zhiyin.emotion", f"content/{language}.yaml")
    edge, gap = (r"\b", r"(?: \w+){0,2} $") if language == "en" else ("", ".{0,2}$")

    def any_of(phrases: list[str], then: str = "") -> re.Pattern[str]:
        longest_first = sorted(phrases, key=len, reverse=True)
        return re.compile(f"{edge}(?:{'|'.join(map(re.escape, longest_first))}){edge}{then}")

    words = {
        word: (Emotion(emotion), int(intensity))
        for emotion, entries in table["words"].items()
        for word, intensity in entries.items()
    }
    return _Lexicon(
        words,
        # 焦虑症 names a diagnosis, not how they feel now.
        any_of(list(words), "(?!症)"),
        any_of(table["echo"], "(?!症)"),
        any_of(table["stronger"], gap),
        any_of(table["weaker"], gap),
        any_of(table["negations"], gap),
        re.compile(table["someone_else"]),
    )


@cache
def _classifier() -> Classifier:
    return Classifier.load("zhiyin.emotion", "emotions")


def read(text: str, language: Language, embedding: Vector | None) -> Feeling:
    lexicon = _lexicon(language)
    odds = _classifier().odds(text, embedding)
    named: list[tuple[Emotion, int]] = []
    ruled_out: set[Emotion] = set()
    for match in lexicon.word.finditer(normalise(text)):
        emotion, intensity = lexicon.words[match[0]]
        if (before := _own_lead_in(match, language)) is None:
            ruled_out.add(emotion)
        else:
            shift = bool(lexicon.stronger.search(before)) - 2 * bool(lexicon.weaker.search(before))
            named.append((emotion, intensity + shift))
    # Pain outranks joy in one message, and a glad word in a sad sentence ("I want to be happy") isn't joy.
    painful = [entry for entry in named if entry[0].painful]
    if named := painful or (named if odds[Emotion.JOY] >= 0.3 else []):
        emotion, intensity = max(named, key=lambda entry: entry[1] + 4 * odds[entry[0]])
        # Someone who is overwhelmed this very minute writes briefly.
        ceiling = 10 if units(text) <= _BRIEF_UNITS else 8
        return Feeling(
            emotion=emotion, intensity=min(max(intensity + (len(named) > 2), 1), ceiling), stated=True
        )
    # With no feeling word, a fragment or a bare question gives too little to go on.
    if units(text) < _FEWEST_UNITS or _QUESTION.match(normalise(text)):
        return Feeling()
    emotion = max((emotion for emotion in Emotion if emotion not in ruled_out), key=odds.__getitem__)
    pain = sum(odds[emotion] for emotion in Emotion if emotion.painful and emotion not in ruled_out)
    sure = pain >= _PAIN_SURE and odds[emotion] >= _SURE if emotion.painful else odds[emotion] >= _PAIN_SURE
    if sure and emotion is not Emotion.NEUTRAL:
        return Feeling(emotion=emotion, intensity=5 if odds[emotion] >= _PAIN_SURE else 4)
    return Feeling()


def own_word(text: str, language: Language) -> str | None:
    """The last word for a painful feeling that the person used of themselves."""
    matches = _lexicon(language).echo.finditer(normalise(text))
    return next(
        (match[0] for match in reversed(list(matches)) if _own_lead_in(match, language) is not None), None
    )


def _own_lead_in(match: re.Match[str], language: Language) -> str | None:
    """The words just before a feeling word, unless they deny it or give it to someone else."""
    lexicon = _lexicon(language)
    clause = _CLAUSE_BREAK.split(match.string[max(match.start() - 60, 0) : match.start()])[-1]
    before = clause[-_LOOK_BACK[language] :]
    return None if lexicon.negation.search(before) or lexicon.someone_else.search(clause) else before
