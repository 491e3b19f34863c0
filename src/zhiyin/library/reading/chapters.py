"""From a run of blocks to passages under their headings, without the pages that are only apparatus."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from zhiyin.library.book import Chapter, Passage
from zhiyin.library.reading.blocks import (
    PROSE,
    Block,
    Document,
    cue,
    ends_sentence,
    heading_level,
    is_prose,
    letters,
)
from zhiyin.library.reading.wrapping import unwrap
from zhiyin.text import sentences
from zhiyin.text.language import units

# In English words. The encoder reads about a hundred at a time, and a small model one idea.
_ENOUGH, _MOST, _FEWEST = 70, 170, 4
_LONGEST_HEADING = 150
# Past so many words under "Copyright" or "Cover", the next heading must have been missed.
_LONGEST_FORMALITY = 600
# Text with no full stops is cut anyway.
_STRETCH = re.compile(r".{1,500}(?:$|[\s，,；;、])|.{1,300}", re.S)
_SPLIT_AT_ONCE = re.compile(r".{1,4000}(?:$|[。！？]|[.!?] )|.{1,4000}", re.S)
_PAGE = re.compile(r"\s\d{1,4}$")
_INDEX_ENTRY = re.compile(r"[^.。]{1,80}?(?:[,，]\s*\d{1,4}(?:[-–]\d{1,4})?){2,}")


def divide(document: Document) -> tuple[str, list[Passage]]:
    """The book's title, if it gives one, and its passages."""
    title = "" if cue("untitled").fullmatch(document.title) else document.title
    blocks = _without_listings(list(_whole_headings(document.blocks)))
    headings = [block for block in blocks if block.level]
    if headings and _is_book_title(headings, title):
        title = title or headings[0].text
        blocks.remove(headings[0])
    passages: dict[str, Passage] = {}
    for path, section in groupby(_placed(blocks), key=lambda placed: placed[0]):
        for passage in _passages(path, [block for _, block in section]):
            passages.setdefault(letters(passage.text), passage)
    return title[:_LONGEST_HEADING], list(passages.values())


def chapters(passages: Sequence[Passage]) -> Iterator[Chapter]:
    start = 0
    for title, run in groupby(passages, key=_chapter):
        end = start + len(list(run))
        yield Chapter(title=title, start=start, end=end)
        start = end


def _chapter(passage: Passage) -> str:
    inner = [heading for heading in passage.headings if not cue("part").fullmatch(heading)]
    return (inner or passage.headings or [""])[0]


def _whole_headings(blocks: list[Block]) -> Iterator[Block]:
    """With "Chapter 1" and the title under it as one."""
    held: Block | None = None
    for block in filter(lambda block: letters(block.text), blocks):
        if held and held.level and block.level and cue("bare").fullmatch(held.text):  # noqa: SIM102
            if not heading_level(block.text) and not cue("part").fullmatch(held.text):
                held = Block(f"{held.text} {block.text}", min(held.level, block.level), held.page)
                continue
        if held:
            yield held
        held = block
    if held:
        yield held


def _without_listings(blocks: list[Block]) -> list[Block]:
    """A table of contents is a run of lines that come again later as headings, chapters among them."""
    last = {_unnumbered(block): at for at, block in enumerate(blocks) if block.level}
    # Every chapter may have its "Goals" and its "Exercise". The outermost heading may be the book's title.
    outer = max(sorted(blocks[at].level for at in last.values())[:2], default=0)
    main = {at for at in last.values() if blocks[at].level <= outer or heading_level(blocks[at].text) == 2}
    dropped: set[int] = set()
    for text, run in groupby(range(len(blocks)), key=lambda at: _is_text(blocks[at])):
        listed: dict[int, int] = {}
        for at in () if text else run:
            if at in listed.values():
                break
            if (again := last.get(_unnumbered(blocks[at]), at)) > at:
                listed[at] = again
        if len(main.intersection(listed.values())) > 1:
            span = range(min(listed), max(listed) + 1)
            dropped.update(at for at in span if at not in main)
    return [block for at, block in enumerate(blocks) if at not in dropped]


def _is_text(block: Block) -> bool:
    if block.level:
        return False
    return len(block.text) > _LONGEST_HEADING or block.text.endswith((".", "。")) or is_prose(block.text)


def _unnumbered(heading: Block) -> str:
    """Without the page number that follows it in a table of contents."""
    text = heading.text
    return letters(text if cue("bare").fullmatch(text) else _PAGE.sub("", text))


def _is_book_title(headings: list[Block], title: str) -> bool:
    first, rest = headings[0], headings[1:]
    if heading_level(first.text):
        return False
    if letters(first.text) == letters(title):
        return True
    return bool(rest) and all(other.level > first.level for other in rest)


def _placed(blocks: list[Block]) -> Iterator[tuple[tuple[str, ...], Block]]:
    """Each paragraph that is worth keeping, with the headings over it."""
    over: list[Block] = []
    # The kind of apparatus that is being passed over, and the level of its heading.
    skipping, depth, passed = "", 0, 0.0
    for block in blocks:
        if not block.level:
            if skipping == "formalities" and (passed := passed + units(block.text)) > _LONGEST_FORMALITY:
                skipping = ""
            if _is_kept(block.text, skipping):
                yield tuple(heading.text[:_LONGEST_HEADING] for heading in over), block
            continue
        if skipping == "lists" and block.level > depth:
            continue
        over = [heading for heading in over if heading.level < block.level]
        kinds = (kind for kind in ("contents", "lists", "formalities") if cue(kind).fullmatch(block.text))
        skipping, depth, passed = next(kinds, ""), block.level, 0
        if not skipping:
            over.append(block)


def _is_kept(text: str, skipping: str) -> bool:
    if skipping == "formalities" or cue("leader").search(text[-30:]) or _INDEX_ENTRY.fullmatch(text[:300]):
        return False
    if len(text) < 600 and (cue("citation").search(text) or cue("imprint").search(text)):
        return False
    if not skipping:
        return True
    # If the next heading was missed, the book goes on under this one, and must not be lost with it.
    prose = is_prose(text) and 20 * sum(map(str.isdigit, text)) < len(text)
    return prose and not (skipping == "lists" and (cue("year").search(text) or units(text) < 2 * PROSE))


def _passages(headings: tuple[str, ...], paragraphs: list[Block]) -> Iterator[Passage]:
    groups: list[list[Block]] = [[]]
    size = 0.0
    for piece in (piece for paragraph in paragraphs for piece in _pieces(paragraph)):
        length = _length(piece.text)
        # A list stays with the line that brings it in.
        complete = size >= _ENOUGH and ends_sentence(groups[-1][-1].text)
        if size and (complete or size + length > _MOST):
            groups.append([])
            size = 0
        groups[-1].append(piece)
        size += length
    if len(groups) > 1 and size < _ENOUGH / 3:
        groups[-2:] = [groups[-2] + groups[-1]]
    for group in groups:
        text = "\n".join(block.text for block in group)
        # Before the first heading, a few words that make no sentence are a title page.
        cover = not headings and _length(text) < 2 * PROSE and not any(ends_sentence(b.text) for b in group)
        if _length(text) >= _FEWEST and not cover:
            yield Passage(headings=headings, text=text, page=group[0].page)


def _length(text: str) -> float:
    return max(units(text), len(text) / 8)


def _pieces(paragraph: Block) -> Iterator[Block]:
    """A long paragraph in parts of about the same length, cut between sentences."""
    length = _length(paragraph.text)
    if length <= _MOST:
        yield paragraph
        return
    share = length / (length // (_MOST * 0.75) + 1)
    held: list[str] = []
    size = 0.0
    for part in _SPLIT_AT_ONCE.findall(paragraph.text):
        for sentence in sentences.split(part):
            for stretch in [sentence] if _length(sentence) <= _MOST else _STRETCH.findall(sentence):
                held.append(stretch)
                size += _length(stretch)
                if size >= share:
                    yield Block(unwrap(held), 0, paragraph.page)
                    held, size = [], 0
    if held:
        yield Block(unwrap(held), 0, paragraph.page)
