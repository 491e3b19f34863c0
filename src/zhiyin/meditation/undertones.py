"""What a request implies without saying it, by a classifier. It only ever adds to what the cues find."""

from functools import cache

from zhiyin.meditation import cues
from zhiyin.text.classifier import Classifier
from zhiyin.text.encoder import Vector

# A gentler script costs little, and being turned away costs a lot.
SURE = {
    "trauma": 0.6,
    "severe_depression": 0.5,
    "panic": 0.4,
    "values": 0.5,
    "driving": 0.6,
    "mania": 0.6,
    "psychosis": 0.8,
    "farewell": 0.7,
}
# Enough to bear out another sign, to leave a technique out, or to keep their words from being quoted.
_FAINT = 0.15


@cache
def _classifier() -> Classifier:
    return Classifier.load("zhiyin.meditation", "undertones")


def heard(text: str, embedding: Vector | None, *, faintly: bool = False) -> set[str]:
    odds = _classifier().odds(text, embedding)
    found = {name for name, sure in SURE.items() if odds[name] >= (_FAINT if faintly else sure)}
    # The classifier can't see "not", or whose trouble it is.
    found -= cues.ruled_out(text)
    return found if cues.says("on_the_road", text) else found - {"driving"}
