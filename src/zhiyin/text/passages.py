"""Cutting a long message into pieces short enough that one clause in each still counts."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from zhiyin.text.encoder import Vector

_SIZE = 260
_HAN_SIZE = 3
# From the best place to cut to the worst.
_CUTS = (
    re.compile(r"(?<=[。！？\n])|(?<=[.!?] )"),
    re.compile(r"(?<=[，；、,;…])"),
    re.compile(r"(?<= )"),
    re.compile(r"(?<=.)", re.S),
)


@dataclass(frozen=True)
class Passage:
    text: str
    # From the tuned encoder, if it is there.
    features: Vector | None = None


def size(text: str) -> int:
    """In letters. A Chinese character says about as much as three."""
    return len(text) + (_HAN_SIZE - 1) * (len(text) - len(text.encode("ascii", "ignore")))


def passages(text: str) -> list[str]:
    """Whole sentences where possible. Nothing but white space is left out."""
    found = [""]
    for piece in _pieces(text, 0):
        if size(found[-1] + piece) > _SIZE:
            found.append("")
        found[-1] += piece
    return [passage.strip() for passage in found if passage.strip()] or [""]


def ending(messages: Sequence[str]) -> str:
    """As much of the end of a conversation as makes one long passage."""
    kept = ""
    for piece in reversed([piece for message in messages for piece in passages(message)]):
        if size(piece + kept) > _SIZE * 1.5:
            break
        kept = f"{piece}{'' if piece[-1:] in '.!?。！？' else '.'} {kept}"
    return kept.strip()


def _pieces(text: str, depth: int) -> Iterator[str]:
    if size(text) <= _SIZE:
        yield text
    else:
        for piece in _CUTS[depth].split(text):
            yield from _pieces(piece, depth + 1)
