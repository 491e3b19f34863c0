"""How Chinese is read: words, their syllables, and the characters that have several readings."""

import re
from functools import cache
from typing import Any

import rjieba
from pypinyin import Style, lazy_pinyin

from zhiyin.text.files import read_yaml
from zhiyin.text.normalise import normalise

_SYLLABLE = re.compile(r"([zcs]h|[b-df-hj-np-tw-z]?)([aeiouv][a-z]*)[1-5]")


@cache
def _tables() -> Any:
    return read_yaml("zhiyin.voice", "pinyin.yaml")


@cache
def _readings() -> list[tuple[re.Pattern[str], str]]:
    return [(re.compile(pattern), reading) for reading, pattern in _tables()["readings"].items()]


def words(han: str) -> list[list[str]]:
    """The syllables of each word in a run of Chinese characters, with tones as digits: [["ni3", "hao3"]]."""
    han = normalise(han)
    corrected = {
        found.start(): reading for pattern, reading in _readings() for found in pattern.finditer(han)
    }
    read, at = [], 0
    for word in rjieba.cut(han):
        usual = lazy_pinyin(word, Style.TONE3, neutral_tone_with_five=True)
        syllables = (corrected.get(at + offset, each) for offset, each in enumerate(usual))
        read.append([each for each in syllables if _SYLLABLE.fullmatch(each)])
        at += len(word)
    return list(filter(None, read))


def anglicised(han: str) -> str:
    """The nearest English phonemes, as an English speaker would say a Chinese name."""
    initials, finals = _tables()["initials"], _tables()["finals"]
    said = []
    for syllable in (each for word in words(han) for each in word):
        initial, final = _SYLLABLE.findall(syllable)[0]
        if final == "i" and initial in ("z", "c", "s", "zh", "ch", "sh", "r"):
            final = "-i"
        elif initial == "y" and final in ("e", "an"):
            initial, final = "", f"i{final}"
        said.append(initials.get(initial, initial) + finals.get(final, "ˈʌ"))
    return " ".join(said)
