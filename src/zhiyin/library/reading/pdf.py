"""PDF: the lines on its pages, and its outline. PDFium is not thread-safe, so this runs in `child`."""

import contextlib
import ctypes
import math
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import pypdfium2
from pypdfium2 import raw

from zhiyin.library.reading import layout
from zhiyin.library.reading.blocks import Document, clean
from zhiyin.library.reading.layout import Bookmark, Line
from zhiyin.library.reading.refusal import Unreadable

# PDFium gives \x02 for a hyphen that ends a line, and no line break after it.
_LINE = re.compile(r"[^\s\x02][^\r\n\x02]*\x02?")
_LETTERS_A_PAGE = 30
# Letters that a scan may have for each page without having any text to speak of.
_TITLE_PAGE = 60
_MOSTLY = 0.8
_SAMPLE = 20_000


def read(path: Path) -> Document:
    try:
        document = pypdfium2.PdfDocument(path)
    except pypdfium2.PdfiumError as error:
        locked = error.err_code in (raw.FPDF_ERR_PASSWORD, raw.FPDF_ERR_SECURITY)
        raise Unreadable("encrypted" if locked else "corrupt") from None
    with contextlib.closing(document):
        pages, drawn = [], []
        for number in range(len(document)):
            with contextlib.closing(document[number]) as page:
                pages.append(list(_lines(page.get_textpage(), number + 1)))
                kinds = (raw.FPDF_PAGEOBJ_IMAGE, raw.FPDF_PAGEOBJ_PATH)
                drawn.append(next(page.get_objects(filter=kinds), None) is not None)
        pages = layout.without_margins(pages)
        _refuse_scans(pages, drawn)
        title = clean(document.get_metadata_value("Title"))
        return layout.arrange(pages, list(_bookmarks(document)), title)


def _refuse_scans(pages: list[list[Line]], drawn: list[bool]) -> None:
    counts = [sum(len(line.text) for line in page) for page in pages]
    written = sum(count >= _LETTERS_A_PAGE for count in counts)
    pictures = sum(has and count < _LETTERS_A_PAGE for has, count in zip(drawn, counts, strict=True))
    if pictures > _MOSTLY * (pictures + written) or sum(counts) < _TITLE_PAGE * pictures:
        raise Unreadable("scanned")
    # Fonts with no table of their characters give symbols for text, and only OCR can read those.
    sample = "".join(line.text for page in pages for line in page).replace(" ", "").replace(".", "")[:_SAMPLE]
    if 2 * sum(map(str.isalnum, sample)) < len(sample):
        raise Unreadable("scanned")


def _lines(text: Any, page: int) -> Iterator[Line]:
    codes = (raw.FPDFText_GetUnicode(text.raw, at) for at in range(text.count_chars()))
    characters = "".join(chr(code) if code <= 0x10FFFF else " " for code in codes)
    held: Line | None = None
    for match in _LINE.finditer(characters):
        written = match[0].rstrip()
        whole = written.encode("utf-16", "surrogatepass").decode("utf-16", "ignore")
        if not (cleaned := clean(re.sub("[\x02\xad]$", "-", whole))):
            continue
        first, last = match.start(), match.start() + len(written) - 1
        x, y = ctypes.c_double(), ctypes.c_double()
        raw.FPDFText_GetCharOrigin(text.raw, first, x, y)
        # The middle of three, so that neither a drop capital nor a note's mark decides.
        size = sorted(_size(text, at) for at in (first, (first + last) // 2, last))[1]
        line = Line(cleaned, page, size, x.value, text.get_charbox(last)[2], y.value)
        if held and (joined := layout.on_one_line(held, line)):
            line = joined
        elif held:
            yield held
        held = line
    if held:
        yield held


def _size(text: Any, at: int) -> float:
    """Many programs set every font at one point and scale it."""
    matrix = raw.FS_MATRIX()
    raw.FPDFText_GetMatrix(text.raw, at, matrix)
    return round(float(raw.FPDFText_GetFontSize(text.raw, at)) * math.hypot(matrix.c, matrix.d) * 2) / 2


def _bookmarks(document: Any) -> Iterator[Bookmark]:
    for entry in document.get_toc():
        destination = entry.get_dest()
        index = destination.get_index() if destination else None
        if index is not None and (title := clean(entry.get_title())):
            yield Bookmark(title, entry.level + 1, index + 1)
