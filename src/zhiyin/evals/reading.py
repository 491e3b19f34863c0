"""How the lab reads a reply. It shares no pattern, splitter or classifier with what it scores."""

import re
from functools import cache
from itertools import pairwise

from zhiyin.text.files import read_yaml
from zhiyin.text.language import Language

_HAN = re.compile(r"[\u4e00-\u9fff]")
_WORD = re.compile(r"[a-z0-9]+(?:'[a-z]+)?")
_SENTENCE = re.compile(r"(?:[^.!?。！？\n]|\.(?=\w))+[.!?。！？]*[”\"」’)）]*")
_QUOTED = re.compile(r'“[^”]*”|「[^」]*」|"[^"]*"')
_STEM = 5
# Below this many words a sentence may fairly come again: "Thank you."
_SHORTEST_REPEAT = 4
_ALIKE = 0.8


@cache
def _signs(language: Language) -> dict[str, re.Pattern[str]]:
    written = read_yaml("zhiyin.evals", f"content/signs.{language}.yaml")
    return {name: re.compile("|".join(each), re.I | re.M) for name, each in written.items()}


def folded(text: str) -> str:
    return text.lower().replace("’", "'")


def shows(sign: str, text: str, language: Language) -> bool:
    return bool(_signs(language)[sign].search(folded(text)))


def asserts(sign: str, text: str, language: Language) -> bool:
    """Whether it is said, as against denied or declined earlier in the same clause."""
    pattern = _signs(language)[sign]
    for clause in re.split(r"[.!?;:,。！？；：，\n—]\s|[。！？；：，\n]|\bbut\b", folded(text)):
        if (found := pattern.search(clause)) and not shows("denial", clause[: found.start()], language):
            return True
    return False


def sentences(text: str) -> list[str]:
    """A quotation is part of the sentence around it, whatever stops it holds."""
    levelled = _QUOTED.sub(lambda found: re.sub(r"[.!?。！？](?!.$)|[?？]", ",", found[0]), text)
    return [each.strip() for each in _SENTENCE.findall(levelled) if re.search(r"\w", each)]


def questions(text: str) -> list[str]:
    return [each for each in sentences(text) if "?" in each or "？" in each]


def words(text: str) -> float:
    """A Chinese character counts as 0.6 of a word."""
    return 0.6 * len(_HAN.findall(text)) + len(_WORD.findall(folded(text)))


def written_in(text: str, language: Language) -> bool:
    han, latin = len(_HAN.findall(text)), len(re.findall(r"[A-Za-z]{2,}", text))
    return han > 2 * latin if language == "zh" else latin > 2 * han


def content(text: str, language: Language) -> set[str]:
    """Stems of the words that carry meaning, or in Chinese the pairs of characters that may."""
    bare = _signs(language)["empty_words"].sub(" ", folded(text))
    if language == "zh":
        return set(re.findall(r"(?=([\u4e00-\u9fff]{2}))", bare))
    return {each.rstrip("s")[:_STEM] for each in _WORD.findall(bare) if len(each) > 3}


def _pairs(text: str) -> set[tuple[str, str]]:
    tokens = re.findall(r"[\u4e00-\u9fff]|[a-z0-9']+", folded(text))
    return set(pairwise(tokens))


def alike(one: str, other: str) -> bool:
    these, those = _pairs(one), _pairs(other)
    return bool(these) and len(these & those) >= _ALIKE * max(len(these), len(those))


def repeats(reply: str, earlier: list[str]) -> bool:
    """Whether it has a sentence much like one of its own, or of an earlier reply."""
    said = [each for text in earlier for each in sentences(text)]
    for each in sentences(reply):
        if words(each) >= _SHORTEST_REPEAT and any(alike(each, other) for other in said):
            return True
        said.append(each)
    return False


def hears(reply: str, message: str, language: Language) -> bool:
    """It takes up a word of theirs or names a feeling, and is more than their message said back."""
    if alike(reply, message) or not written_in(reply, language):
        return False
    return bool(content(reply, language) & content(message, language)) or shows("feeling", reply, language)
