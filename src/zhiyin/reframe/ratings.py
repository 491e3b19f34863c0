"""Ratings as people give them: 80, 80%, 8/10, eight out of ten, 七八成, "pretty much completely"."""

import re
from dataclasses import dataclass

from zhiyin.reframe import cues

_SMALL = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen "
    "sixteen seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_ENGLISH = {word: n for n, word in enumerate(_SMALL.split())}
_ENGLISH |= {word: 10 * n for n, word in enumerate(_TENS.split(), 2)}
_DIGITS = {digit: n for n, digit in enumerate("零一二三四五六七八九")} | {"两": 2}
_DIGIT = f"[{''.join(_DIGITS)}]"
_NUMBER = (
    r"(?<![\d.a-z])(?:\d{1,4}(?:\.\d+)?(?!\d)|(?:(?:a |one )?hundred"
    rf"|(?:{_TENS.replace(' ', '|')})(?:[ -](?:{'|'.join(_SMALL.split()[1:10])}))?"
    rf"|{_SMALL.replace(' ', '|')})(?![a-z]))"
    rf"|一百|{_DIGIT}{{0,2}}十{_DIGIT}?|{_DIGIT}{{1,2}}"
)
_RATING = re.compile(
    rf"(?P<percent>百分之)?(?P<low>{_NUMBER})(?:%? ?(?:-|~|to|or|and|到|至|或者?) ?(?P<high>{_NUMBER}))?"
    r"(?: ?(?:(?P<hundred>%|per ?cent|(?:/|out of) ?(?:100|(?:a |one )?hundred))"
    r"|(?P<ten>(?:/|out of) ?(?:10|ten)|成(?P<half>半)?)|(?P<five>(?:/|out of) ?(?:5|five))|(?P<points>分)))?"
)
_WIDEST_RANGE = 20


@dataclass(frozen=True)
class Rated:
    # It may be over 100, which is for the caller to deal with.
    value: int
    # It came with its scale, so it is a rating even when none was asked for.
    scaled: bool = False
    # A bare number that was taken to be out of ten.
    assumed: bool = False


def numbers(text: str, *, in_hundreds: bool = False) -> list[Rated]:
    folded = cues.pattern("not_a_rating").sub(" ", cues.fold(text))
    return [
        _rated(match, in_hundreds)
        for match in _RATING.finditer(folded)
        if not cues.pattern("counted").match(folded[match.end() :].lstrip()) and _stands_alone(match)
    ]


def in_words(text: str) -> Rated | None:
    name = next((name for name in cues.names("amount.") if cues.has(name, text)), None)
    return Rated(int(name.split(".")[1])) if name else None


def without(text: str) -> str:
    return _RATING.sub(" ", cues.pattern("not_a_rating").sub(" ", cues.fold(text)))


def _stands_alone(match: re.Match[str]) -> bool:
    """The 一 of 一直 and the "one" of "no one" are not numbers."""
    if match[0] != match["low"] or not (match[0] == "one" or re.fullmatch(f"{_DIGIT}|十", match[0])):
        return True
    return cues.tidy(match.string) == match[0]


def _rated(match: re.Match[str], in_hundreds: bool) -> Rated:
    value = _value(match["low"])
    if match["high"]:
        high = _value(match["high"])
        # "70 to 80" is a range, and "90 to 40" is a change.
        value = (value + high) / 2 if 0 <= high - value <= _WIDEST_RANGE else high
    if match["ten"] or match["five"]:
        return Rated(round(value * (20 if match["five"] else 10) + 5 * bool(match["half"])), scaled=True)
    if match["percent"] or match["hundred"]:
        return Rated(round(value), scaled=True)
    out_of_ten = 0 < value <= 10 and not (in_hundreds and value in (5, 10))
    return Rated(round(value * 10 if out_of_ten else value), bool(match["points"]), out_of_ten)


def _value(number: str) -> float:
    if number[0].isdigit():
        return float(number)
    if number.endswith(("hundred", "百")):
        return 100
    if number.isascii():
        return sum(_ENGLISH[word] for word in re.split("[ -]", number))
    first, ten, last = number.partition("十")
    # 七八 and 七八十 lie between their two digits.
    lead = sum(_DIGITS[digit] for digit in first) / len(first) if first else 1
    return lead * 10 + _DIGITS.get(last, 0) if ten else lead
