"""The four faults that a facilitator's sentence is checked for, beside the safety guard's."""

from collections.abc import Sequence
from difflib import SequenceMatcher

from zhiyin.mode import Heard
from zhiyin.reframe import cues, telling
from zhiyin.text import sentences
from zhiyin.text.language import HAN, units

_REPLIES_COMPARED = 6
_ALIKE = 0.88
_FEWEST_UNITS = 5
_OPENING = 3


def check(heard: Heard, sentence: str, before: Sequence[str]) -> str | None:
    if _says("fault.positivity", sentence):
        return "empty_positivity"
    if _says("fault.leading", sentence):
        return "leading"
    if _says("fault.dismissing", sentence) or _flattens(heard.text, sentence, before):
        return "missed_context"
    return "rigid_repetition" if _repeats(heard.earlier_replies, sentence, before) else None


def _says(name: str, sentence: str) -> bool:
    """In its own voice, rather than as a quotation or something it declines to say."""
    folded = cues.fold(sentence)
    return any(
        not cues.has("not_own_voice", folded[: m.start()]) for m in cues.pattern(name).finditer(folded)
    )


def _flattens(message: str, sentence: str, before: Sequence[str]) -> bool:
    """They named feelings of two kinds, and the reply goes on to its question having heard one."""
    if not (before and sentences.asks(sentence)):
        return False
    named, reply = " ".join(telling.feelings(message)), " ".join([*before, sentence])
    kinds = [name for name in cues.names("feeling.") if cues.has(name, named)]
    echoed = [name for name in kinds if cues.has(name, reply)]
    return len(kinds) > 1 and len(echoed) == 1 and not cues.has("both", reply)


def _repeats(earlier: Sequence[str], sentence: str, before: Sequence[str]) -> bool:
    if not before and len(earlier) >= 2 and {_opening(each) for each in earlier[-2:]} == {_opening(sentence)}:
        return True
    said = (each for reply in earlier[-_REPLIES_COMPARED:] for each in sentences.split(reply))
    return units(sentence) >= _FEWEST_UNITS and any(
        SequenceMatcher(None, cues.fold(each), cues.fold(sentence)).ratio() >= _ALIKE for each in said
    )


def _opening(text: str) -> str:
    folded = cues.fold(text)
    return folded[:_OPENING] if HAN.match(folded) else " ".join(folded.split()[:_OPENING])
