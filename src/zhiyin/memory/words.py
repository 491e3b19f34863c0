"""The words of a text as they are searched: Chinese segmented, English stemmed."""

import re
import threading
from functools import cache, lru_cache
from typing import Any

import Stemmer

from zhiyin.text.files import read_yaml
from zhiyin.text.language import HAN
from zhiyin.text.normalise import normalise

_RUN = re.compile(rf"({HAN.pattern}+)|((?:(?!{HAN.pattern})[^\W_])+)")
_STEMMER = Stemmer.Stemmer("english")
_STEMMER_LOCK = threading.Lock()
# Marks one character of a longer Chinese word. The segmenter reads 我的猫叫团子 as 猫叫, "a miaow", so
# characters are indexed too, and count for less.
PART = "~"


@cache
def content() -> Any:
    return read_yaml("zhiyin.memory", "content/search.yaml")


@cache
def _stop() -> frozenset[str]:
    return frozenset(content()["stop"].split())


@cache
def _irregular() -> dict[str, str]:
    return dict(pair.split(":") for pair in content()["irregular"].split())


@cache
def _cue(name: str) -> re.Pattern[str]:
    return re.compile(content()[name])


def has(cue: str, text: str) -> bool:
    return _cue(cue).search(normalise(text)) is not None


def terms(text: str) -> list[str]:
    found: list[str] = []
    for chinese, other in _RUN.findall(normalise(text)):
        found += _segmented(chinese) if chinese else _stemmed(other)
    return found


@lru_cache(maxsize=20_000)
def _stemmed(word: str) -> tuple[str, ...]:
    if word in _stop():
        return ()
    with _STEMMER_LOCK:
        return (_STEMMER.stemWord(_irregular().get(word, word)),)


def _segmented(run: str) -> list[str]:
    import rjieba  # loads its dictionary, which English alone never needs

    stop = _stop()
    words = [_irregular().get(word, word) for word in rjieba.cut_for_search(run) if word not in stop]
    characters = dict.fromkeys(character for word in words for character in word if character not in stop)
    return words + [PART + character for character in characters]


def is_proper(name: str) -> bool:
    """Whether Chinese words begin with the name of a person, firm or brand: 屈臣氏, but not 努力."""
    import rjieba

    return rjieba.tag(name)[0][1] in ("nr", "nrt", "nt", "nz")


def whole(text: str) -> set[str]:
    """Its terms, without numbers and the single characters of longer words."""
    return {term for term in terms(text) if not (term.startswith(PART) or term.isdigit())}
