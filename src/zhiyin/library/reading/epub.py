"""EPUB 2 and 3: the spine gives the order, and the contents give the chapters."""

import posixpath
from collections import defaultdict
from collections.abc import Iterator
from typing import Any
from urllib.parse import unquote

from zhiyin.library.reading import markup
from zhiyin.library.reading.archive import Archive
from zhiyin.library.reading.blocks import BELOW_CONTENTS, Block, Document, clean, letters
from zhiyin.library.reading.refusal import Unreadable
from zhiyin.text.tables import decode

CONTAINER = "META-INF/container.xml"
_FONT_OBFUSCATION = ("http://www.idpf.org/2008/embedding", "http://ns.adobe.com/pdf/enc#RC")
_FONTS = (".otf", ".ttf", ".ttc", ".woff", ".woff2")
_APPARATUS = ("toc", "index", "bibliography", "copyright-page")
_LETTERS_A_PICTURE = 20

# For each file, the headings at each of its ids. "" is the file's start.
Contents = dict[str, dict[str, list[Block]]]


def read(archive: Archive) -> Document:
    container = archive.ending(CONTAINER)[0]
    # Someone who unpacks a book and zips the folder again puts everything one level down.
    root = container[: -len(CONTAINER)]
    _refuse_drm(archive, f"{root}META-INF/encryption.xml")
    path = root + unquote(archive.xml(container).find(".//{*}rootfile").get("full-path"))
    package = archive.xml(path)
    items = {item.get("id"): item for item in package.iterfind(".//{*}manifest/{*}item")}
    contents = _contents(archive, path, list(items.values()))
    guide = package.iterfind(".//{*}guide/{*}reference")
    places = (_target(path, each.get("href", "")) for each in guide if each.get("type") in _APPARATUS)
    apparatus = {file for file, fragment in places if not fragment}
    spine = [items.get(each.get("idref")) for each in package.iterfind(".//{*}spine/{*}itemref")]
    pages = [item for item in spine if item is not None and "nav" not in item.get("properties", "").split()]
    blocks: list[Block] = []
    pictures = 0
    for item in pages:
        file = _target(path, item.get("href", ""))[0]
        if item.get("media-type", "").startswith("image/"):
            pictures += 1
        elif file not in apparatus or len(pages) == 1:
            html = decode(archive.read(file), file)
            pictures += html.count("<img") + html.count("<image")
            anchors = contents.get(file, {})
            blocks += [*anchors.get("", ()), *markup.blocks(html, anchors, BELOW_CONTENTS)]
    if sum(len(block.text) for block in blocks if not block.level) < pictures * _LETTERS_A_PICTURE:
        raise Unreadable("scanned")
    return Document(_without_echoes(blocks), clean(package.findtext(".//{*}metadata//{*}title") or ""))


def _refuse_drm(archive: Archive, listing: str) -> None:
    for entry in archive.xml(listing).iter("{*}EncryptedData") if listing in archive else ():
        methods = [each.get("Algorithm") for each in entry.iterfind("{*}EncryptionMethod")]
        files = [each.get("URI", "").lower() for each in entry.iter("{*}CipherReference")]
        obfuscated = any(method in _FONT_OBFUSCATION for method in methods)
        if not (obfuscated or any(file.endswith(_FONTS) for file in files)):
            raise Unreadable("encrypted")


def _target(base: str, href: str) -> tuple[str, str]:
    file, _, fragment = href.partition("#")
    path = posixpath.join(posixpath.dirname(base), unquote(file)) if file else base
    return posixpath.normpath(path).casefold(), unquote(fragment)


def _contents(archive: Archive, path: str, items: list[Any]) -> Contents:
    navs = [(item, _nav) for item in items if "nav" in item.get("properties", "").split()]
    ncxs = [(item, _ncx) for item in items if item.get("media-type") == "application/x-dtbncx+xml"]
    for item, entries in navs + ncxs:
        file = _target(path, item.get("href", ""))[0]
        listed = list(entries(archive, file)) if file in archive else []
        # Converters write a lone "Start" for a book with no contents.
        if len(listed) > 1:
            found: Contents = defaultdict(lambda: defaultdict(list))
            for href, title, level in listed:
                target, fragment = _target(file, href)
                found[target][fragment].append(Block(clean(title), level))
            return found
    return {}


def _nav(archive: Archive, file: str) -> Iterator[tuple[str, str, int]]:
    navs = list(markup.parse(decode(archive.read(file), file)).iter("nav"))
    for nav in [each for each in navs if "toc" in each.get("epub:type", "")][:1] or navs[:1]:
        for link in nav.iter("a"):
            yield link.get("href", ""), "".join(link.itertext()), len(list(link.iterancestors("li"))) or 1


def _ncx(archive: Archive, file: str) -> Iterator[tuple[str, str, int]]:
    for point in archive.xml(file).iter("{*}navPoint"):
        if (content := point.find("{*}content")) is not None:
            level = len(list(point.iterancestors("{*}navPoint"))) + 1
            yield content.get("src", ""), point.findtext("{*}navLabel/{*}text") or "", level


def _without_echoes(blocks: list[Block]) -> list[Block]:
    """A chapter's title comes once from the contents and again, whole or in parts, from its page."""
    kept: list[Block] = []
    for block in blocks:
        if kept and 0 < kept[-1].level < BELOW_CONTENTS and not 0 < block.level < BELOW_CONTENTS:
            listed, own = letters(kept[-1].text), letters(block.text)
            if own in listed:
                continue
            if block.level and listed in own:
                kept[-1] = Block(block.text, kept[-1].level)
                continue
        kept.append(block)
    return kept
