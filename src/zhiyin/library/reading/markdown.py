"""Markdown."""

import re

from markdown_it import MarkdownIt

from zhiyin.library.reading import markup, plain
from zhiyin.library.reading.blocks import Document, clean

_FRONT_MATTER = re.compile(r"\A\s*---[ \t]*\n(\w[\w-]*:.*?)\n(?:---|\.\.\.)[ \t]*\n", re.S)
_TITLE = re.compile(r"^title:[ \t]*(.+)", re.M)
_HEADING = re.compile(r"^#{1,6}[ \t\u3000\xa0]+\S", re.M)
# Chinese is often typed with no space after the marks, or with a wide one.
_TIGHT_HEADING = re.compile(r"^(#{1,6})(?:[\u3000\xa0]+|(?=[\u4e00-\u9fff][^#\n]*$))", re.M)
_CONTENTS_ITEM = re.compile(r"^[ \t]*(?:[-*+]|\d+\.)[ \t]+\[[^\]\n]+\]\(#[^)\n]*\)[ \t]*$", re.M)
# CommonMark leaves these marks as they are beside Chinese punctuation.
_STRONG = re.compile(r"\*\*([^*\n]+)\*\*")


def has_headings(text: str) -> bool:
    return len(_HEADING.findall(text)) >= 2 or _HEADING.match(text.lstrip()) is not None


def read(text: str) -> Document:
    title = ""
    if front := _FRONT_MATTER.match(text):
        named = _TITLE.search(front[1])
        title, text = clean(named[1]).strip("\"'") if named else "", text[front.end() :]
    text = _CONTENTS_ITEM.sub("", _TIGHT_HEADING.sub(r"\1 ", text))
    parser = MarkdownIt("commonmark").enable(["table", "strikethrough"])
    html = _STRONG.sub(r"\1", parser.render(text))
    blocks = markup.blocks(html)
    if any(block.level for block in blocks):
        return Document(blocks, title)
    unmarked = plain.read("".join(markup.parse(html.replace("</p>", "</p>\n")).itertext()))
    return Document(unmarked.blocks, title or unmarked.title)
