"""Pieces of a request that can be said back with the grammar intact: the situation, thoughts, a name."""

import re
from collections.abc import Iterator
from functools import cache
from typing import Any, Literal

from zhiyin.text.files import read_yaml
from zhiyin.text.language import LANGUAGES, Language
from zhiyin.text.normalise import normalise

_TERM = re.compile(r"(?<!\?P)<([a-z]+)>")
_SLOT = re.compile(r"\{(\w+)\}")
_CLAUSE_END = re.compile(r"[.,;!?。]|\b(?:and|but|because|so)\b")
_WINDOW = 40
_MOST_THOUGHTS = 2


@cache
def _table(language: Language) -> Any:
    return read_yaml("zhiyin.meditation", f"content/phrases.{language}.yaml")


@cache
def _pattern(source: str, language: Language) -> re.Pattern[str]:
    while _TERM.search(source):
        source = _TERM.sub(lambda term: _table(language)["terms"][term[1]], source)
    return re.compile(source, re.IGNORECASE)


def _form(text: str, language: Language) -> str:
    return normalise(text) if language == "zh" else " ".join(text.replace("’", "'").split())


def _matches(source: str, text: str, language: Language) -> Iterator[re.Match[str]]:
    denied = _pattern(_table(language)["denied"], language)
    for match in _pattern(source, language).finditer(text):
        if not denied.search(text[max(0, match.start() - _WINDOW) : match.start()]):
            yield match


def sayable(words: str, language: Language) -> bool:
    return not _pattern(_table(language)["unsayable"], language).search(words)


def unspoken(language: Language) -> str:
    return str(_table(language)["unspoken"])


def tells_of(kind: str, phrase: str) -> bool:
    """Whether a situation is of one of the `kinds`, which techniques presume or would jar with."""
    return any(_pattern(_table(each)["kinds"][kind], each).search(phrase) for each in LANGUAGES)


def turned(words: str, language: Language) -> str:
    """As they are said to the person who wrote them."""
    changed: dict[str, str] = _table(language)["turned"]
    words = re.sub(r"[\w']+", lambda word: changed.get(word[0].lower(), word[0]), words)
    return _tidied(words, "second_person", language)


def tidied(phrase: str, language: Language) -> str:
    return _tidied(phrase, "tidy", language)


def clauses(text: str, language: Language) -> list[str]:
    """Those that tell of something, and can be quoted."""
    table = _table(language)
    pieces = _pattern(table["clause_end"], language).split(_form(text, language))
    pieces = [_tidied(each.strip(), "quoted", language) for each in pieces]
    whole = [each for each in pieces if _pattern(table["quotable"], language).fullmatch(each)]
    told = [each for each in whole if not _pattern(table["unquotable"], language).search(each)]
    return [_tidied(each, "first_person", language) for each in told if sayable(each, language)]


def telling(word: str, language: Language) -> bool:
    """Whether it says anything of a situation, as a feeling, a time or a pronoun does not."""
    return not _pattern(_table(language)["untelling"], language).fullmatch(word)


def situation(
    text: str, language: Language, rules: Literal["situations", "nouns", "vaguer"] = "situations"
) -> str:
    text = _form(text, language)
    for source, template in _table(language)[rules]:
        for match in _matches(source, text, language):
            if all(sayable(words or "", language) for words in match.groupdict().values()):
                phrase = _filled(template, match, language)
                if not (tells_of("loss", phrase) and still_alive(text, language)):
                    return phrase
    return ""


def still_alive(text: str, language: Language) -> bool:
    """Whether a death is only feared, or the words for one mean something else."""
    alive, dead = (_pattern(_table(language)[each], language).search(text) for each in ("alive", "dead"))
    return bool(alive and not dead)


def _filled(template: str, match: re.Match[str], language: Language) -> str:
    slots = {name: words or "" for name, words in match.groupdict().items()}
    slots.setdefault("when", _when(match, language))

    def said(slot: re.Match[str]) -> str:
        words = slots[slot[1]]
        starts_sentence = match.string[: match.start()].rstrip()[-1:] in ".!?" and match[0].startswith(words)
        if match.string.isupper() or (starts_sentence and words[1:].islower()):
            words = words.lower()
        return turned(words, language)

    return tidied(_SLOT.sub(said, template).strip(), language)


def _tidied(phrase: str, changes: str, language: Language) -> str:
    for source, replacement in _table(language)[changes]:
        phrase = re.sub(source, replacement, phrase)
    return phrase


def _when(match: re.Match[str], language: Language) -> str:
    """The time given in the same clause."""
    text = match.string
    after = _CLAUSE_END.split(text[match.end() : match.end() + _WINDOW])[0]
    before = _CLAUSE_END.split(text[max(0, match.start() - _WINDOW) : match.start()])[-1]
    when = _pattern("<when>", language)
    # English puts the time after the event, and Chinese before it.
    nearest = [*when.findall(after)[:1], *when.findall(before)[-1:]]
    return str(nearest[0 if language == "en" else -1]) if nearest else ""


def thoughts(text: str, language: Language) -> list[str]:
    text = _form(text, language)
    matches = [match for source in _table(language)["thoughts"] for match in _matches(source, text, language)]
    found = [match["words"].strip() for match in sorted(matches, key=lambda match: match.start("words"))]
    found = [_tidied(each, "first_person", language) for each in found]
    whole = [each for each in dict.fromkeys(found) if not any(each in other != each for other in found)]
    return [each for each in whole if sayable(each, language)][:_MOST_THOUGHTS]


def name(text: str, language: Language) -> str:
    table, text = _table(language), _form(text, language)
    found = (match["name"] for source in table["names"] for match in _matches(source, text, language))
    given = next((each for each in found if each.lower() not in table["not_names"]), "")
    return given[:1].upper() + given[1:] if sayable(given, language) else ""
