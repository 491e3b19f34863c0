"""Which of the two languages a message is in."""

import re
from typing import Literal

Language = Literal["zh", "en"]
LANGUAGES: tuple[Language, ...] = ("zh", "en")

HAN = re.compile(r"[\u3400-\u4dbf\u4e00-\u9fff]")
_WORD = re.compile(r"[A-Za-z]+(?:['’][A-Za-z]+)?")
_LINK = re.compile(r"https?://\S+")
_OTHER_SCRIPT = re.compile(r"[\u0400-\u04ff\u0590-\u06ff\u0900-\u0e7f\u3041-\u30fa\uac00-\ud7af]")
# Chinese speakers drop English nouns into a sentence, but not English grammar.
_ENGLISH_GRAMMAR = frozenset(
    {"i", "i'm", "im", "my", "me", "you", "the", "is", "am", "are", "was", "to", "and", "it", "what", "how"}
)


def detect(text: str, previous: Language | None = None) -> Language:
    """The language to answer in. "ok", a number or an emoji keeps the previous one."""
    text = _LINK.sub(" ", text)
    han = len(HAN.findall(text))
    words = [word.lower().replace("’", "'") for word in _WORD.findall(text)]
    grammar = sum(word in _ENGLISH_GRAMMAR for word in words)
    if han:
        return "en" if grammar and len(words) >= han else "zh"
    if len(words) >= 3 or (grammar and len(words) == 2) or (words and words[0] in ("hello", "help")):
        return "en"
    return previous or "en"


def in_other_script(text: str) -> bool:
    """Whether the text is mostly in a script that is neither Chinese nor Latin."""
    other = len(_OTHER_SCRIPT.findall(text))
    return other >= 3 and other > len(HAN.findall(text)) / 2 + len(_WORD.findall(text))


def units(text: str) -> float:
    """Length in English words, counting two Chinese characters as about one."""
    return len(HAN.findall(text)) / 2 + len(_WORD.findall(text))
