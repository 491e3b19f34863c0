"""From lines placed on pages to headings and paragraphs."""

import re
from collections import Counter, defaultdict
from dataclasses import dataclass, replace
from itertools import pairwise
from statistics import median

from zhiyin.library.reading import plain
from zhiyin.library.reading.blocks import (
    BELOW_CONTENTS,
    WIDE,
    Block,
    Document,
    cue,
    ends_sentence,
    heading_level,
    letters,
)
from zhiyin.library.reading.wrapping import unwrap, vocabulary

_MARGIN_LINES = 2
_LARGER = 1.12
_GAP = 1.3
_LONGEST_HEADING = 120
_MOST_TITLE_LINES = 4
_SPACED_OUT = re.compile(f"(?<=[{WIDE}]) (?=[{WIDE}])")


@dataclass(frozen=True, slots=True)
class Line:
    text: str
    page: int
    # In points. The baseline counts up from the foot of the page.
    size: float
    left: float
    right: float
    baseline: float
    # Of a heading.
    level: int = 0


@dataclass(frozen=True)
class Bookmark:
    title: str
    level: int
    page: int


@dataclass(frozen=True)
class _Body:
    """How the running text is set."""

    size: float
    leading: float
    width: float


def on_one_line(first: Line, second: Line) -> Line | None:
    """The two as one, if the second only carries on to the right after a raised or lowered mark."""
    size = max(first.size, second.size)
    if abs(first.baseline - second.baseline) < size / 2 and -size < second.left - first.right < size:
        return replace(first, text=unwrap([first.text, second.text]), right=second.right)
    return None


def without_margins(pages: list[list[Line]]) -> list[list[Line]]:
    """Without page numbers, and the headers and footers that recur at one height, set off from the text."""
    body = _body(pages)
    margins = [_margins(page, body) for page in pages]
    recurring = Counter(key for lines in margins for key in {_signature(line) for line in lines})
    running = {line for lines in margins for line in lines if recurring[_signature(line)] > 1}
    # "Chapter 1" and "Chapter 2" recur too. As a header, either would stand on more pages than one.
    wording = Counter(line.text for line in running)
    heights = Counter(round(line.baseline) for line in running)
    dropped = {line for line in running if wording[line.text] > 1 or not cue("bare").fullmatch(line.text)}
    for page, lines in zip(pages, margins, strict=True):
        # A chapter of two pages has its header once, but where the others have theirs.
        dropped |= {line for line in lines if line.size < body.size and heights[round(line.baseline)] > 1}
        ends = sorted(page, key=lambda line: line.baseline)
        numbers = (line for line in (*ends[:1], *ends[-1:], *lines) if line.size < body.size * _LARGER)
        dropped |= {line for line in numbers if cue("page_number").fullmatch(line.text)}
    return [[line for line in page if line not in dropped] for page in pages]


def _signature(line: Line) -> tuple[str, int]:
    return re.sub(r"\d+", "", letters(line.text)), round(line.baseline / 4)


def _margins(page: list[Line], body: _Body) -> list[Line]:
    heights = sorted({line.baseline for line in page})
    outer: set[float] = set(heights) if len(heights) == 1 else set()
    for inwards in (heights, heights[::-1]):
        for count, (height, following) in enumerate(pairwise(inwards[: _MARGIN_LINES + 1]), 1):
            if abs(following - height) > body.leading * _GAP:
                outer.update(inwards[:count])
                break
    outer.update(line.baseline for line in page if line.size < body.size and line.baseline in heights[-1:])
    small = (line for line in page if line.baseline in outer and line.size < body.size * _LARGER)
    return [line for line in small if line.size < body.size or not ends_sentence(line.text)]


def _body(pages: list[list[Line]]) -> _Body:
    sizes: Counter[float] = Counter()
    for page in pages:
        for line in page:
            sizes[line.size] += len(line.text)
    size = max(sizes, key=sizes.__getitem__, default=0)
    pairs = (pair for page in pages for pair in pairwise(page) if pair[0].size == pair[1].size == size)
    steps = sorted(step for above, below in pairs if (step := above.baseline - below.baseline) > 0)
    widths = sorted(line.right - line.left for page in pages for line in page if line.size == size)
    leading = median(steps[: len(steps) // 2 + 1]) if steps else size * 1.5
    return _Body(size, leading, widths[len(widths) * 3 // 4] if widths else 0)


def arrange(pages: list[list[Line]], bookmarks: list[Bookmark], title: str) -> Document:
    body = _body(pages)
    by_page: dict[int, list[Bookmark]] = defaultdict(list)
    for bookmark in bookmarks if _is_outline(bookmarks) else ():
        by_page[bookmark.page].append(bookmark)
    lines = [line for number, page in enumerate(pages, 1) for line in _outlined(page, by_page[number], body)]
    lines = [line for line in lines if line.level or not cue("leader").search(line.text[-30:])]
    lines = _with_headings(lines, body)
    known = vocabulary(line.text for line in lines)
    groups: list[list[Line]] = []
    for line in lines:
        if groups and _continues(groups[-1][-1], line, body):
            groups[-1].append(line)
        else:
            groups.append([line])
    blocks = [_block(group, known) for group in groups]
    if (not title or cue("untitled").fullmatch(title)) and groups:
        first, largest = blocks[0], max(line.size for line in lines)
        alone = sum(group[0].size == largest for group in groups) == 1
        title = first.text if alone and groups[0][0].size == largest and first.level else ""
    if not any(block.level for block in blocks):
        unmarked = plain.titled(blocks)
        return Document(unmarked.blocks, unmarked.title or title)
    # Large type before the outline begins is on a title page.
    begins = next((at for at, block in enumerate(blocks) if 0 < block.level < BELOW_CONTENTS), 0)
    blocks[:begins] = [block for block in blocks[:begins] if not block.level or heading_level(block.text)]
    return Document(blocks, "" if heading_level(title) else title)


def _block(group: list[Line], known: set[str]) -> Block:
    first = group[0]
    if first.level:
        spaced = len(group) > 1 and cue("bare").fullmatch(first.text)
        rest = unwrap(line.text for line in group[1:])
        return Block(
            f"{first.text} {rest}" if spaced else unwrap([first.text, rest]), first.level, first.page
        )
    return Block(_SPACED_OUT.sub("", unwrap((line.text for line in group), known)), 0, first.page)


def _is_outline(bookmarks: list[Bookmark]) -> bool:
    """Scanners bookmark every page by its number."""
    return 2 * sum(not cue("page_number").fullmatch(each.title) for each in bookmarks) > len(bookmarks)


def _outlined(page: list[Line], bookmarks: list[Bookmark], body: _Body) -> list[Line]:
    """With each bookmark in place of the lines that print its title, or else as early as it can be."""
    lines, start = list(page), 0
    for bookmark in bookmarks:
        at, end = _printed(lines, start, letters(bookmark.title), body) or (start, start)
        printed = unwrap(line.text for line in lines[at:end])
        # Some programs leave out the space where the title was wrapped.
        title = printed if letters(printed) == letters(bookmark.title) and end > at + 1 else bookmark.title
        lines[at:end] = [Line(title, bookmark.page, 0, 0, 0, 0, bookmark.level)]
        start = at + 1
    return lines


def _printed(lines: list[Line], start: int, title: str, body: _Body) -> tuple[int, int] | None:
    spans = [
        (at, end, letters("".join(line.text for line in lines[at:end])))
        for at in range(start, len(lines))
        for end in range(min(at + _MOST_TITLE_LINES, len(lines)), at, -1)
    ]
    # The page and the outline may differ by a chapter's number.
    large = (
        (at, end)
        for at, end, text in spans
        if all(line.size >= body.size * _LARGER for line in lines[at:end])
        and text
        and (text.endswith(title) or title.endswith(text))
    )
    return next(large, None) or next(((at, end) for at, end, text in spans if text == title), None)


def _with_headings(lines: list[Line], body: _Body) -> list[Line]:
    sizes = sorted({line.size for line in lines if _is_large(line, body)}, reverse=True)
    found: list[Line] = []
    for line in lines:
        level = line.level
        if not level and _is_large(line, body):
            level = BELOW_CONTENTS + sizes.index(line.size) + 1
        elif not level and line.right - line.left < body.width * 0.9 and _stands_apart(found, line, body):
            worded = heading_level(line.text)
            level = worded and BELOW_CONTENTS + len(sizes) + worded
        found.append(replace(line, level=level))
    return found


def _stands_apart(before: list[Line], line: Line, body: _Body) -> bool:
    return not before or ends_sentence(before[-1].text) or not _continues(before[-1], line, body)


def _is_large(line: Line, body: _Body) -> bool:
    fits = len(line.text) <= _LONGEST_HEADING and (len(letters(line.text)) > 1 or line.text.isdecimal())
    return line.size >= body.size * _LARGER and fits and not line.text.endswith(("。", ".", "，", ","))


def _continues(above: Line, line: Line, body: _Body) -> bool:
    step = above.baseline - line.baseline if above.page == line.page else -1
    if above.level or line.level:
        wrapped = above.level == line.level > BELOW_CONTENTS and 0 < step < 2 * line.size
        return wrapped and not heading_level(line.text)
    if cue("item").match(line.text):
        return False
    finished = ends_sentence(above.text)
    if not finished and line.text[0].islower():
        return True
    if step > body.leading * _GAP or abs(above.size - line.size) > 1:
        return False
    if finished:
        indented = step > 0 and line.left - above.left > body.size / 2
        return above.right - above.left >= body.width * 0.9 and not indented
    return above.right - above.left >= body.width * 0.7
