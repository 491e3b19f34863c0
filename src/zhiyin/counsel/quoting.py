"""Choosing the piece of a message that can be put in quotation marks."""

import re

from zhiyin.text import sentences
from zhiyin.text.language import HAN, units

_MOST_UNITS = 22
_MOST_CHARACTERS = 140
_CLAUSE = re.compile(r"[,;，；]\s*|\s[-–—]\s|(?<=[\u4e00-\u9fff])\s+|\s(?=(?:and|but|so|because) i\b)", re.I)
_LEAD_IN = re.compile(
    r"^(?:(?:hi|hello|hey|well|um+|hmm+|ok(?:ay)?|yeah|yes|so|honestly|anyway|你好|嗯+|唉+|哎|对|是的|好的?|我?又来了)[,，]\s*"
    r"|(?:and|but|so|because|i guess|i suppose|probably|that(?= i\b))\s+|大概是|可能是|就是|而且|然后|但是"
    r"|(?:I['’]?d|I would) (?:tell|say to) (?:him|her|them)(?: that)?[,:]?\s+(?=(?:you|s?he|they|it)\b)"
    r"|我会(?:[跟对和][他她]们?说|告诉[他她]们?)[，：,:]?)+",
    re.I,
)
_FIRST_PERSON = re.compile(r"\b(?:i|my|me)\b|我", re.I)


def quote(text: str) -> str:
    """A sentence or clause, unchanged but for its edges. Empty if none is short enough to hear again."""
    pieces = [each for each in map(_trimmed, sentences.split(text[:1000])) if each]
    if not any(map(_fits, pieces)):
        pieces = [_trimmed(clause) for each in pieces for clause in _CLAUSE.split(each)]
        pieces = [each for each in pieces if units(each) >= 3]
    fitting = [each for each in pieces if _fits(each)]
    return max(
        fitting, key=lambda each: min(units(each), 8) + 2 * bool(_FIRST_PERSON.search(each)), default=""
    )


def _trimmed(piece: str) -> str:
    piece = _LEAD_IN.sub("", " ".join(piece.split())).strip(" .!。！…~,，;；")
    if piece[:1] in '“"' and piece[-1:] in '”"':
        piece = piece[1:-1].strip(" .!。！")
    piece = re.sub(r"\bi\b", "I", piece.replace("“", "‘").replace("”", "’"))
    # A reply holds one question at most, and that one is its own.
    return piece.replace("？", "，" if HAN.search(piece) else "").replace("?", "").rstrip("，")


def _fits(piece: str) -> bool:
    return units(piece) <= _MOST_UNITS and len(piece) <= _MOST_CHARACTERS and any(map(str.isalnum, piece))
