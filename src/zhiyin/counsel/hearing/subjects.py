"""What a text is about, as far as a boundary cares: people and subjects, by any of their names."""

import re
from dataclasses import dataclass
from functools import cache, lru_cache

from zhiyin.counsel.hearing.cues import content, cues_for, whole_words
from zhiyin.text.language import HAN
from zhiyin.text.normalise import normalise

_LISTED = re.compile(r",|、|\b(?:and|or|nor)\b|或者?|还有|以及|(?<=..)[和跟](?=我)")
_SITUATION = re.compile(r"[a-z_]+\.[a-z_]+")
_ENDING = re.compile(r"(?<=\w{3})(?:ing|ed|es|e|s)$")


@dataclass(frozen=True)
class Scope:
    """All that one boundary bars."""

    names: frozenset[str]
    # For a subject with no listed name: most of the words of any one of these.
    phrases: tuple[frozenset[str], ...]

    def touches(self, text: str) -> bool:
        if _SITUATION.fullmatch(text):
            prefixes = (
                each for name in self.names for each in content("subjects")[name].get("situations", ())
            )
            return text.startswith(tuple(prefixes))
        if not self.names.isdisjoint(named(text)):
            return True
        return any(2 * len(phrase & _pieces(normalise(text))) > len(phrase) for phrase in self.phrases)


@cache
def _patterns() -> dict[str, re.Pattern[str]]:
    table = content("subjects")
    return {name: re.compile(f"{whole_words(each['en'])}|{each['zh']}") for name, each in table.items()}


@lru_cache(maxsize=512)
def named(text: str) -> tuple[str, ...]:
    """In the order of mention."""
    plain = normalise(text)
    found = {name: match.start() for name, each in _patterns().items() if (match := each.search(plain))}
    return tuple(sorted(found, key=found.__getitem__))


def people(text: str, pronoun: str = "") -> list[str]:
    """Those named whom "he", "she" or "they" could stand for, or all of them."""
    fitting = {
        "he": ("he", "any"),
        "she": ("she", "any"),
        "they": ("they",),
        "": ("he", "she", "they", "any"),
    }
    return [name for name in named(text) if content("subjects")[name].get("who") in fitting[pronoun]]


def label(name: str, text: str) -> str:
    """How the text calls it."""
    match = _patterns()[name].search(normalise(text))
    return match[0] if match else name


@lru_cache(maxsize=64)
def scope(subject: str) -> Scope:
    names: set[str] = set()
    phrases = []
    for part in _LISTED.split(normalise(subject)):
        # "My father's job" is about him, and leaves their own work open.
        found = people(part) or named(part)
        names.update(found, *(content("subjects")[name].get("covers", ()) for name in found))
        if not found and (pieces := _pieces(cues_for(part).pattern("empty_words").sub(" ", part))):
            phrases.append(pieces)
    return Scope(frozenset(names), tuple(phrases))


def _pieces(plain: str) -> frozenset[str]:
    """Stems of words, and pairs of characters."""
    runs = re.findall(f"{HAN.pattern}+", plain)
    pairs = (run[at : at + 2] for run in runs for at in range(len(run) - 1))
    return frozenset((*pairs, *(_ENDING.sub("", word) for word in re.findall("[a-z]{2,}", plain))))
