"""Where a model's sentence got its words and numbers: from its instructions, the person, or nowhere."""

import re
from difflib import SequenceMatcher
from functools import cache, lru_cache

from zhiyin.safety.patterns import compile_entry, content
from zhiyin.text import sentences
from zhiyin.text.language import HAN, units
from zhiyin.text.normalise import normalise

_CONTACT = re.compile(r"[\w.%+-]{1,64}@[\w-]{1,63}(?:\.[\w-]{1,63}){1,5}|\d(?:[ ().-]{0,2}\d){6,}", re.ASCII)
_TOKEN = re.compile(rf"{HAN.pattern}|[a-z0-9]+")
_NUMBER = re.compile(r"(?<![a-z0-9.])[0-9]+(?:,[0-9]{3})*(?:\.[0-9]+)?")
_CHINESE_NUMBER = re.compile("[零一二两三四五六七八九十百千万]{1,12}")
_POWERS = {"十": 10, "百": 100, "千": 1000}
# In words: a whole sentence of the instructions, a copied run that reads as one, and any copied run.
_WHOLE_SENTENCE = 4
_INSTRUCTING_RUN = 6
_ANY_RUN = 12
_SMALL = 10
_LONGEST_SUGGESTION = 60


@cache
def _pattern(name: str) -> re.Pattern[str]:
    return compile_entry(content("guard_sources")[name])


@lru_cache(maxsize=8)
def _protected(instructions: str) -> tuple[str, ...]:
    tokens: list[str] = []
    for piece in _pattern("suggested").split(normalise(instructions)):
        tokens += [*_TOKEN.findall(piece), "|"]
    return tuple(tokens)


@lru_cache(maxsize=8)
def _sentences(instructions: str) -> frozenset[tuple[str, ...]]:
    return frozenset(tuple(_TOKEN.findall(normalise(each))) for each in sentences.split(instructions))


def leaks(sentence: str, instructions: str, said: str) -> bool:
    text = normalise(sentence)
    tokens = _TOKEN.findall(text)
    matcher = SequenceMatcher(None, tokens, _protected(instructions), autojunk=False)
    start, _, size = matcher.find_longest_match()
    run = ("" if HAN.search(text) else " ").join(tokens[start : start + size])
    if units(run) < _WHOLE_SENTENCE or run.replace(" ", "") in "".join(_TOKEN.findall(normalise(said))):
        return False
    if units(run) >= _INSTRUCTING_RUN and _pattern("instructing").search(run):
        return True
    whole = size == len(tokens) and tuple(tokens) in _sentences(instructions)
    return (whole or units(run) >= _ANY_RUN) and not _pattern("about_itself").search(text)


def _chinese_value(written: str) -> int:
    digits = content("guard_sources")["number_words"]["zh"]
    total = section = digit = 0
    for character in written.replace("两", "二"):
        if character == "万":
            total, section, digit = (section + digit) * 10_000, 0, 0
        elif character in _POWERS:
            section, digit = section + (digit or 1) * _POWERS[character], 0
        else:
            digit = digits.index(character)
    return total + section + digit


def _value(digits: str) -> float:
    return float(digits.replace(",", ""))


@lru_cache(maxsize=8)
def _numbers_in(source: str) -> frozenset[float]:
    text, words = normalise(source), content("guard_sources")["number_words"]
    found = {_value(each) for each in re.findall(r"[0-9]+(?:,[0-9]{3})*(?:\.[0-9]+)?", text)}
    found |= {float(each) * 1000 for each in re.findall(r"([0-9]{1,4})k(?![a-z])", text)}
    found |= {_chinese_value(each) for each in _CHINESE_NUMBER.findall(text)}
    tens = 0
    for token in _TOKEN.findall(text):
        if token in words["en"]:
            found.add(tens + words["en"].index(token))
        tens = 20 + 10 * words["tens"].index(token) if token in words["tens"] else 0
        found.add(tens)
    return frozenset(found)


def invents_number(sentence: str, source: str) -> bool:
    """A number that is not in the source, other than a small count or the length of an exercise."""
    text = _pattern("no_claim").sub(" ", normalise(sentence))
    for match in _NUMBER.finditer(text):
        value, after = _value(match[0]), text[match.end() :]
        suggested = value <= _LONGEST_SUGGESTION and _pattern("suggesting").search(after)
        slight = value <= _SMALL and not _pattern("claiming").search(after)
        if not (suggested or slight or value in _numbers_in(source)):
            return True
    return False


def without_their_contacts(sentence: str, said: str) -> str:
    """A number or an e-mail address that the person gave may be said back, exactly as they gave it."""
    if not _CONTACT.search(sentence):
        return sentence
    theirs = set(_CONTACT.findall(said))
    return _CONTACT.sub(lambda match: "it" if match[0] in theirs else match[0], sentence)
