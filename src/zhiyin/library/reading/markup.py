"""HTML, as EPUB holds it and Markdown becomes. Its parser knows no DTD, so it expands and fetches nothing."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from lxml import etree

from zhiyin.library.reading.blocks import Block, clean
from zhiyin.library.reading.wrapping import unwrap

_HEADINGS = {f"h{level}": level for level in range(1, 7)}
_BLOCKS = {
    *_HEADINGS,
    *("p", "div", "li", "dt", "dd", "tr", "blockquote", "pre", "section", "article", "aside", "body"),
    *("caption", "figcaption", "header", "footer", "hr"),
}
_UNREAD = {"head", "script", "style", "nav", "svg", "math", "rt", "rp", "template"}
_APPARATUS = re.compile(
    r"\b(?:toc|index|bibliography|copyright-page|pagebreak|noteref|(?:foot|end|rear)notes?|landmarks)\b"
)
_NOTE_MARK = re.compile(r"[\[(（〔]?[\d*†①-⑳]{1,3}[\])）〕]?")
# XHTML may close any element at once; to an HTML parser <title/> would swallow the page.
_SELF_CLOSED = re.compile(r"<(?!br\b)([A-Za-z][\w:]*)((?:\s[^<>]*)?)/>")
_ROOT = re.compile(r"<html\b", re.I)


def parse(html: str) -> Any:
    root = _ROOT.search(html) if html.lstrip().startswith(("<?", "<!")) else None
    html = _SELF_CLOSED.sub(r"<\1\2></\1>", html[root.start() if root else 0 :])
    parser = etree.HTMLParser(encoding="utf-8", remove_comments=True, remove_pis=True, huge_tree=True)
    tree = etree.fromstring(html.encode(errors="ignore") or b" ", parser)
    return etree.Element("html") if tree is None else tree


def blocks(html: str, anchors: Mapping[str, Sequence[Block]] | None = None, below: int = 0) -> list[Block]:
    """`anchors` are headings to put at the elements with those ids. `below` is added to other levels."""
    found: list[Block] = []
    pieces: list[str] = []
    level = cells = 0

    def close() -> None:
        if text := clean(unwrap("".join(pieces).splitlines())).strip("| "):
            found.append(Block(text, level and level + below))
        pieces.clear()

    walk = etree.iterwalk(parse(html), events=("start", "end"))
    for event, element in walk:
        tag, starting = element.tag, event == "start"
        if (tag in _BLOCKS and not cells) or (tag == "br" and not (level or cells)):
            close()
        elif tag in _BLOCKS or tag == "br":
            pieces.append(" ")
        if tag in _HEADINGS and not cells:
            level = _HEADINGS[tag] if starting else 0
        if tag in ("td", "th") and _is_cell(element):
            cells += 1 if starting else -1
            pieces.append(" | " if starting else "")
        if not starting:
            pieces.append(element.tail or "")
            continue
        if anchors and (headings := anchors.get(element.get("id") or element.get("name"))):
            if not level:
                close()
            found.extend(headings)
        if _is_unread(element):
            walk.skip_subtree()
        else:
            pieces.append(element.text or "")
    close()
    return found


def _is_cell(element: Any) -> bool:
    """One that holds headings is there for layout."""
    return next(element.iter(*_HEADINGS), None) is None


def _is_unread(element: Any) -> bool:
    if element.tag in _UNREAD or element.get("hidden") is not None:
        return True
    if element.tag in ("sup", "a") and next(element.iter("a"), None) is not None:
        linked = next(element.iter("a")).get("href") is not None
        if linked and _NOTE_MARK.fullmatch("".join(element.itertext()).strip()):
            return True
    return _APPARATUS.search(f"{element.get('epub:type', '')} {element.get('role', '')}") is not None
