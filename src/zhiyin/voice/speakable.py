"""Written text as utterances that a voice can say."""

import re
import unicodedata

from zhiyin.text import sentences
from zhiyin.text.language import HAN

_MARKUP = (
    (re.compile(r"!?\[([^\[\]]*)\]\([^()]*\)"), r"\1"),
    (re.compile(r"https?://[!-~]+|</?[A-Za-z][^<>]*>"), " "),
    (re.compile(r"^[ \t]*(?:[-+•]|\d{1,2}[.)])[ \t]+", re.M), ""),
    (re.compile(r"[*`]+"), ""),
    (re.compile(r"(?<=\w)’(?=\w)"), "'"),
    (re.compile(r"(?<=\d)[~–](?=\d)"), "-"),
    (re.compile(r"\s*(?:\.{2,}|[—–、()]+| -+ )\s*"), ", "),
)
_SAID = frozenset(".,;:!?。'-%&$£€¥°/\n")
_STRAY = re.compile(r"(?<![A-Za-z0-9])['/-]|['/-](?![A-Za-z0-9])")
_PUNCTUATION_RUN = re.compile(r"\s*(?:,\s*)*([.,;:!?。])(?:\s*[.,;:!?。])*")
CLAUSE_END = re.compile(r"[,;:](?!\d)|(?<!\d)[,;:]")
# In letters, counting a Chinese character as four. Kokoro hurries through a long utterance.
_LONGEST = 200


def utterances(text: str) -> list[str]:
    """Sentences without markup, emoji or quotation marks. Overlong ones are cut, at a clause if possible."""
    text = unicodedata.normalize("NFKC", text)
    for pattern, replacement in _MARKUP:
        text = pattern.sub(replacement, text)
    text = "".join(each if each.isalnum() or each in _SAID else " " for each in text)
    found = []
    for sentence in sentences.split(_STRAY.sub(" ", text)):
        found += _cut(" ".join(_PUNCTUATION_RUN.sub(r"\1", sentence).split()))
    return [each.strip().lstrip(".,;:!?。 ") for each in found if any(map(str.isalnum, each))]


def breaths(utterance: str) -> int:
    return len(CLAUSE_END.findall(utterance[:-1]))


def _cut(sentence: str) -> list[str]:
    if len(sentence) + 3 * len(HAN.findall(sentence)) <= _LONGEST:
        return [sentence]
    middle = len(sentence) // 2
    places = (
        [found.end() for found in re.finditer(pattern, sentence) if abs(found.end() - middle) < middle * 0.7]
        for pattern in (CLAUSE_END, " ")
    )
    at = min(next(filter(None, places), [middle]), key=lambda place: abs(place - middle))
    return _cut(sentence[:at]) + _cut(sentence[at:])
