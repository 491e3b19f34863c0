"""What every reader produces: a run of headings and paragraphs."""

import re
import unicodedata
from dataclasses import dataclass
from functools import cache
from typing import Any

from zhiyin.text.files import read_yaml
from zhiyin.text.language import units
from zhiyin.text.terms import expand

# Added to the level of a heading found in the text, so that it ranks below all in the book's own contents.
BELOW_CONTENTS = 10
# The fewest words in a paragraph of running text.
PROSE = 12
WIDE = r"\u2e80-\u9fff\uf900-\ufaff\uff00-\uffef\U00020000-\U0002ffff"

_LONGEST_HEADING = 90
_UNSEEN = re.compile(
    r"[\x00-\x08\x0e-\x1f\x7f-\x9f\xad\u200b\u202a-\u202e\u2060\ud800-\uf8ff\ufeff\ufffd-\uffff]"
)
# Ligatures, and the radicals that PDFs give in place of the characters that look the same.
_LOOKALIKE = re.compile(r"[\ufb00-\ufb06\u2f00-\u2fdf]")
_RADICALS = str.maketrans(
    "⺠⻄⻅⻆⻉⻋⻓⻔⻘⻚⻛⻜⻝⻢⻣⻤⻥⻦⻩⻬⻮⻰", "民西见角贝车长门青页风飞食马骨鬼鱼鸟黄齐齿龙"
)
_ENDS_SENTENCE = re.compile(r"[.!?。！？…][\"'”’」』）)\]]*$")
_NOT_A_LETTER = re.compile(r"[\W_]+")


@dataclass(frozen=True, slots=True)
class Block:
    text: str
    # Of a heading; the lower, the further out. 0 for a paragraph.
    level: int = 0
    page: int | None = None


@dataclass(frozen=True)
class Document:
    blocks: list[Block]
    title: str = ""


@cache
def _structure() -> Any:
    return read_yaml("zhiyin.library", "content/structure.yaml")


@cache
def cue(name: str) -> re.Pattern[str]:
    return re.compile(expand(_structure()[name], _structure()["terms"].__getitem__), re.I)


def clean(text: str) -> str:
    text = _LOOKALIKE.sub(lambda match: unicodedata.normalize("NFKC", match[0]), text).translate(_RADICALS)
    return unicodedata.normalize("NFC", " ".join(_UNSEEN.sub("", text).split()))


def letters(text: str) -> str:
    """The form in which two texts are the same, however they are spaced and punctuated."""
    return _NOT_A_LETTER.sub("", unicodedata.normalize("NFKC", text)).casefold()


def ends_sentence(text: str) -> bool:
    return _ENDS_SENTENCE.search(text[-8:]) is not None


def is_prose(text: str) -> bool:
    return ends_sentence(text) and units(text[:1000]) >= PROSE


def heading_level(line: str) -> int:
    """By its wording alone. 0 if it does not read as a heading."""
    if len(line) > _LONGEST_HEADING or line.endswith(tuple("。，；,;")) or cue("leader").search(line):
        return 0
    if line.endswith(".") and len(line.split()) > 8:
        return 0
    line = line.strip("【】*= ")
    levels = {"part": 1, "chapter": 2, "contents": 2, "lists": 2, "formalities": 2, "section": 3}
    return next((level for name, level in levels.items() if cue(name).fullmatch(line)), 0)
