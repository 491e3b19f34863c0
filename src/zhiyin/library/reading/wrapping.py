"""Mending text that was broken into lines."""

import re
from collections.abc import Collection, Iterable

from zhiyin.library.reading.blocks import WIDE, cue

_WIDE = re.compile(f"[{WIDE}]")
_WIDE_OR_MARK = re.compile(f"[{WIDE}“”‘’…—]")
_BROKEN = re.compile(r"([A-Za-z-]{0,40}[A-Za-z])[-‐\xad]$")
_REST = re.compile(r"[a-z]+(?:-[a-z]+)*")
_WORD = re.compile(r"[a-z]+(?:-[a-z]+)*")


def vocabulary(lines: Iterable[str]) -> set[str]:
    """How a book spells its words where no line break is in the way."""
    return {word for line in lines for word in _WORD.findall(line.lower())}


def width(line: str) -> int:
    """In columns of a fixed-width screen."""
    return len(line) if line.isascii() else len(line) + len(_WIDE.findall(line))


def unwrap(lines: Iterable[str], known: Collection[str] = ()) -> str:
    pieces: list[str] = []
    for line in filter(None, map(str.strip, lines)):
        if pieces:
            pieces[-1] = _before(pieces[-1], line, known)
        pieces.append(line)
    return "".join(pieces)


def _before(line: str, following: str, known: Collection[str]) -> str:
    """The line, ending as it must for the next to follow on."""
    if line[-1] in "-‐\xad" and (broken := _BROKEN.search(line[-42:])):
        rest = _REST.match(following)
        return line if not rest or _is_compound(broken[1].lower(), rest[0], known) else line[:-1]
    seam = line[-1] + following[0]
    return line if _WIDE.search(seam) or len(_WIDE_OR_MARK.findall(seam)) == 2 else f"{line} "


def _is_compound(first: str, second: str, known: Collection[str]) -> bool:
    if f"{first}-{second}" in known:
        return True
    if first + second in known:
        return False
    return "-" in first + second or (cue("compound").fullmatch(first) is not None and len(second) > 4)
