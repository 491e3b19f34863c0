"""DOCX. Its parts are parsed one by one, since opening the whole package would load every picture."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from docx.oxml import parse_xml
from docx.oxml.ns import nsmap, qn

from zhiyin.library.reading import plain
from zhiyin.library.reading.archive import Archive
from zhiyin.library.reading.blocks import Block, Document, clean, cue, heading_level
from zhiyin.library.reading.refusal import Unreadable
from zhiyin.library.reading.wrapping import unwrap

_STRICT = b"http://purl.oclc.org/ooxml/wordprocessingml/main"
_BODY_TEXT_LEVEL = 9
_LONGEST_HEADING = 150
_DEEPEST_STYLE = 10
# Text that was moved or deleted under tracked changes, pronunciation guides, and a text box's second copy.
_UNREAD = (qn("w:del"), qn("w:moveFrom"), qn("w:rt"), "{*}Fallback")


@dataclass(frozen=True)
class _Style:
    name: str
    outline: str | None
    parent: str | None


def main_part(archive: Archive) -> str | None:
    return next((name for name in ("word/document.xml", "word/document2.xml") if name in archive), None)


def read(archive: Archive, part: str) -> Document:
    body, styles = _parse(archive, part).find(qn("w:body")), _styles(archive)
    for unread in list(body.iter(*_UNREAD)):
        unread.getparent().remove(unread)
    blocks, title = [], ""
    for element in _content(body):
        if element.tag == qn("w:tr"):
            cells = (" ".join(map(_text, cell.iter(qn("w:p")))) for cell in element.iter(qn("w:tc")))
            blocks.append(Block(" | ".join(filter(None, map(clean, cells)))))
            continue
        text, lineage = _text(element), list(_lineage(_value(element, "w:pPr/w:pStyle"), styles))
        name = lineage[0].name if lineage else ""
        if cue("contents_style").fullmatch(name) or cue("leader").search(text.rstrip()[-30:]):
            continue
        if cue("title_style").fullmatch(name) and not title:
            title = clean(text)
        elif len(text) <= _LONGEST_HEADING and (level := _level(element, lineage)):
            blocks.append(Block(clean(text), level))
        else:
            blocks.append(Block(clean(unwrap(text.splitlines()))))
    blocks = [block for block in blocks if block.text]
    if not blocks and next(body.iter(qn("w:drawing"), qn("w:pict")), None) is not None:
        raise Unreadable("scanned")
    if not any(block.level for block in blocks):
        unstyled = plain.titled([Block(block.text, heading_level(block.text)) for block in blocks])
        blocks, title = unstyled.blocks, title or unstyled.title
    if not title and "docProps/core.xml" in archive:
        title = clean(archive.xml("docProps/core.xml").findtext("{*}title") or "")
    return Document(blocks, title)


def _parse(archive: Archive, part: str) -> Any:
    return parse_xml(archive.read(part).replace(_STRICT, nsmap["w"].encode()))


def _value(element: Any, path: str) -> str | None:
    found = element.find(path, nsmap)
    return None if found is None else str(found.get(qn("w:val")))


def _styles(archive: Archive) -> dict[str, _Style]:
    listed = _parse(archive, "word/styles.xml").iter(qn("w:style")) if "word/styles.xml" in archive else ()
    return {
        style.get(qn("w:styleId")): _Style(
            _value(style, "w:name") or "", _value(style, "w:pPr/w:outlineLvl"), _value(style, "w:basedOn")
        )
        for style in listed
    }


def _lineage(style_id: str | None, styles: dict[str, _Style]) -> Iterator[_Style]:
    for _ in range(_DEEPEST_STYLE):
        if style_id is None:
            return
        style = styles.get(style_id, _Style(style_id, None, None))
        yield style
        style_id = style.parent


def _level(paragraph: Any, lineage: list[_Style]) -> int:
    for style in (_Style("", _value(paragraph, "w:pPr/w:outlineLvl"), None), *lineage):
        if named := cue("heading_style").fullmatch(style.name):
            return int(named[1])
        if style.outline and style.outline.isdecimal():
            return int(style.outline) + 1 if int(style.outline) < _BODY_TEXT_LEVEL else 0
    return 0


def _content(parent: Any) -> Iterator[Any]:
    """Paragraphs and table rows in order, from inside whatever wraps them."""
    for child in parent.iterchildren("{*}*"):
        if child.tag in (qn("w:p"), qn("w:tr")):
            yield child
        elif _value(child, "w:sdtPr/w:docPartObj/w:docPartGallery") != "Table of Contents":
            yield from _content(child)


def _text(paragraph: Any) -> str:
    runs = paragraph.iter(qn("w:r"))
    return "".join(run.text for run in runs if _value(run, "w:rPr/w:vanish") in (None, "0", "false"))
