"""The local reading of one message: a classifier, swayed by the feeling words in it."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from zhiyin.emotion.feeling import Emotion, Feeling
from zhiyin.text.classifier import Classifier
from zhiyin.text.files import read_yaml
from zhiyin.text.language import Language, units
from zhiyin.text.normalise import normalise
from zhiyin.text.passages import Passage, passages

# How a named or denied feeling weighs against the classifier's odds.
_NAMED, _NAMED_FLOOR, _RULED_OUT = 6, 0.03, 0.2
_GLAD = 0.3
_SURE, _SURE_BY_WORDING, _SURE_OF_LITTLE = 0.3, 0.5, 0.9
_MOST_UNSTATED = 8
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
def _classifier(name: str) -> Classifier:
    return Classifier.load("zhiyin.emotion", name)


def _odds(name: str, read: Sequence[Passage]) -> dict[str, float]:
    """Over the whole message, each passage counting by its length."""
    total = sum(len(each.text) + 1 for each in read)
    odds: dict[str, float] = defaultdict(float)
    for each in read:
        for label, share in _classifier(name).odds(each.text, each.features).items():
            odds[label] += share * (len(each.text) + 1) / total
    return odds


def _named(text: str, language: Language) -> tuple[dict[Emotion, int], set[Emotion]]:
    """The feelings they name as their own, with the strongest word's intensity, and those they rule out."""
    lexicon = _lexicon(language)
    named: dict[Emotion, int] = {}
    ruled_out: set[Emotion] = set()
    for match in lexicon.word.finditer(normalise(text)):
        emotion, intensity = lexicon.words[match[0]]
        if (before := _own_lead_in(match, language)) is None:
            ruled_out.add(emotion)
        else:
            shift = bool(lexicon.stronger.search(before)) - 2 * bool(lexicon.weaker.search(before))
            named[emotion] = max(named.get(emotion, 1), intensity + shift)
    return named, ruled_out - set(named)


def read(text: str, language: Language, encoded: Sequence[Passage] | None = None) -> Feeling:
    encoded = encoded or [Passage(piece) for piece in passages(text)]
    odds, (named, ruled_out) = _odds("emotions", encoded), _named(text, language)
    # Pain outranks joy in one message, and a glad word in a sad sentence ("I want to be happy") isn't joy.
    if any(emotion.painful for emotion in named) or odds[Emotion.JOY] < _GLAD:
        named.pop(Emotion.JOY, None)

    def weight(emotion: Emotion) -> float:
        if emotion in named:
            return (odds[emotion] + _NAMED_FLOOR) * _NAMED
        return odds[emotion] * (_RULED_OUT if emotion in ruled_out else 1)

    emotion = max(Emotion, key=weight)
    # Someone who is overwhelmed this very minute writes briefly.
    ceiling = 10 if units(text) <= _BRIEF_UNITS else 8
    if emotion in named:
        return Feeling(
            emotion=emotion, intensity=min(named[emotion] + (len(named) > 2), ceiling), stated=True
        )
    # With no feeling word, a fragment or a bare question gives little to go on.
    slight = units(text) < _FEWEST_UNITS or _QUESTION.match(normalise(text))
    needed = _SURE_OF_LITTLE if slight else _SURE if encoded[0].features is not None else _SURE_BY_WORDING
    if emotion is Emotion.NEUTRAL or odds[emotion] < needed:
        return Feeling()
    expected = sum(int(level) * share for level, share in _odds("intensities", encoded).items())
    return Feeling(emotion=emotion, intensity=min(round(expected), _MOST_UNSTATED))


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
