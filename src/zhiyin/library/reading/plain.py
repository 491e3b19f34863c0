"""Plain text, whether a paragraph is one line or is wrapped over several."""

import re
from dataclasses import replace
from itertools import zip_longest

from zhiyin.library.reading.blocks import Block, Document, clean, cue, ends_sentence, heading_level, is_prose
from zhiyin.library.reading.wrapping import unwrap, vocabulary, width

_RULE = re.compile(r"([=\-*_~—─＊])(?: ?\1){2,}")
_WIDEST_WRAP = 160
_LONGEST_TITLE = 70
_FULL = 0.75
_SUBHEADING = 4


def read(text: str) -> Document:
    lines = [line.rstrip() for line in text.splitlines()]
    known, full = vocabulary(lines), _full_width(lines)
    blocks: list[Block] = []
    held: list[str] = []

    def close() -> None:
        if held:
            blocks.append(Block(clean(unwrap(held, known))))
            held.clear()

    for at, raw in enumerate(lines):
        line, following = raw.strip(), lines[at + 1].strip() if at + 1 < len(lines) else ""
        if not line and held and following and _runs_on(held[-1], following, full):
            continue  # double-spaced
        if not line or _RULE.fullmatch(line) or cue("leader").search(line[-30:]):
            close()
            continue
        if held and not _continues(held[-1], raw, full):
            close()
        if level := _level(line, following, held, full):
            close()
            blocks.append(Block(clean(line).strip("【】*= "), level))
        else:
            held.append(raw)
    close()
    return titled(blocks)


def _level(line: str, following: str, held: list[str], full: int | None) -> int:
    if held and not ends_sentence(held[-1]):
        return 0
    underlined = not held and following[:1] in ("=", "-") and _RULE.fullmatch(following) and _is_title(line)
    if full and width(line) >= full and following and not underlined and not line.istitle() and held:
        return 0
    return heading_level(clean(line)) or ((2 if following[0] == "=" else 3) if underlined else 0)


def _full_width(lines: list[str]) -> int | None:
    """How wide a line is when it was cut by wrapping. None if the text is not wrapped."""
    filled = [line for line in lines if line]
    if not filled:
        return None
    widest = sorted(map(width, filled))[len(filled) * 9 // 10]
    long = [line for line in filled if width(line) >= widest * _FULL]
    cut = sum(not ends_sentence(line) for line in long)
    return int(widest * _FULL) if widest <= _WIDEST_WRAP and 2 * cut > len(long) else None


def _runs_on(line: str, following: str, full: int | None) -> bool:
    return (
        full is not None and width(line) >= full and not ends_sentence(line) and not heading_level(following)
    )


def _continues(line: str, following: str, full: int | None) -> bool:
    start = following.lstrip()
    if cue("item").match(start):
        return False
    if not ends_sentence(line) and (start[0].islower() or line[-1] in ",，、"):
        return True
    indented = len(following) - len(start) > len(line) - len(line.lstrip())
    return full is not None and width(line) >= full and not (indented and ends_sentence(line))


def _is_title(line: str) -> bool:
    return width(line) <= _LONGEST_TITLE and not line.endswith(tuple(".。,，:：;；!！"))


def titled(blocks: list[Block]) -> Document:
    """With the titles that only their place shows: the book's, a bare "Chapter 1"'s, and those over prose."""
    title = ""
    if len(blocks) > 1 and _is_title(blocks[0].text) and not heading_level(blocks[0].text):
        title, blocks = blocks[0].text.strip("《》"), blocks if blocks[0].level else blocks[1:]
    found: list[Block] = []
    for block, following in zip_longest(blocks, blocks[1:], fillvalue=Block("")):
        before, level = found[-1] if found else None, block.level
        if not level and _is_title(block.text) and not cue("item").match(block.text):
            if before and before.level and cue("bare").fullmatch(before.text):
                level = before.level
            elif (not before or before.level or ends_sentence(before.text)) and _heads(block, following):
                level = _SUBHEADING
        found.append(replace(block, level=level))
    return Document(found, title)


def _heads(line: Block, following: Block) -> bool:
    if following.level or not is_prose(following.text):
        return False
    return not (ends_sentence(line.text) or line.text[:1].islower() or " | " in line.text)
