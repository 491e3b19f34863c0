"""Telling what a file is by what it holds, and reading it as that."""

import re
import zipfile
from hashlib import sha256
from pathlib import Path, PurePath

from zhiyin.errors import InputError
from zhiyin.library.book import Book, Format, Manuscript
from zhiyin.library.reading import chapters, epub, markdown, pdf, plain, word
from zhiyin.library.reading.archive import Archive
from zhiyin.library.reading.blocks import Document, clean, ends_sentence, letters
from zhiyin.library.reading.refusal import Unreadable
from zhiyin.text.language import detect, units
from zhiyin.text.tables import decode

_MARKDOWN = (".md", ".markdown", ".mdown", ".mkd")
_PACKAGED = (".pdf", ".epub", ".docx")
_OFFICE = b"\xd0\xcf\x11\xe0"
_PDF = re.compile(rb"%PDF-\d\.\d[ \t]*[\r\n%]")
_OTHER_BINARY = re.compile(
    rb"\x89PNG|\xff\xd8\xff|GIF8|RIFF|Rar!|7z\xbc|\x1f\x8b|AT&TFORM|.{60}BOOKMOBI", re.S
)
_OTHER_TEXT = re.compile(r'\s*(?:\{\\rtf|<\?xml|<!doctype|<html|%!PS|\[?\s*\{\s*")', re.I)
_CONTROL = re.compile(r"[\x01-\x08\x0e-\x19\x1c-\x1f]")
_COLOUR = re.compile(r"\x1b\[[0-9;]*m")
_FENCED = re.compile(r"\A\s*```\w*\n(.*)\n```\s*\Z", re.S)
_SAMPLE = 20_000
_FEWEST_WORDS = 20


def read(path: Path, name: str) -> Manuscript:
    """Raises Unreadable, or whatever a parser raises at a damaged file."""
    kind, document = _document(path, PurePath(name).suffix.lower())
    title, passages = chapters.divide(document)
    if not passages:
        raise Unreadable("empty")
    digest = sha256()
    for passage in passages:
        digest.update(letters(passage.text).encode())
    sample = " ".join(passage.text for passage in passages[:: len(passages) // 20 + 1])
    book = Book(
        title=title or clean(PurePath(name).stem),
        file=name,
        format=kind,
        language=detect(sample),
        chapters=tuple(chapters.chapters(passages)),
    )
    return Manuscript(book, digest.hexdigest(), passages)


def _document(path: Path, suffix: str) -> tuple[Format, Document]:
    with path.open("rb") as file:
        head = file.read(1024)
    if head.startswith(b"PK\x03\x04") or head.startswith(b"PK\x05\x06"):
        with zipfile.ZipFile(path) as zipped:
            return _unpacked(Archive(zipped), suffix)
    if head.startswith(b"%PDF") or (suffix == ".pdf" and _PDF.search(head)):
        return "pdf", pdf.read(path)
    if head.startswith(_OFFICE):
        # Word keeps a DOCX that has a password inside a file of its older format.
        data = path.read_bytes()
        locked, old = (stream.encode("utf-16-le") in data for stream in ("EncryptedPackage", "WordDocument"))
        raise Unreadable("encrypted" if locked or (suffix == ".docx" and not old) else "unsupported")
    if _OTHER_BINARY.match(head):
        raise Unreadable("unsupported")
    return _written(path.read_bytes(), suffix)


def _unpacked(archive: Archive, suffix: str) -> tuple[Format, Document]:
    if archive.ending(epub.CONTAINER):
        return "epub", epub.read(archive)
    if part := word.main_part(archive):
        return "docx", word.read(archive, part)
    other = any(name in archive for name in ("xl/workbook.xml", "ppt/presentation.xml", "content.xml"))
    raise Unreadable("corrupt" if suffix in _PACKAGED and not other else "unsupported")


def _written(data: bytes, suffix: str) -> tuple[Format, Document]:
    expected = suffix in (".txt", ".text", *_MARKDOWN)
    not_text = Unreadable("corrupt" if expected or suffix in _PACKAGED else "unsupported")
    try:
        text = decode(data, "")
    except InputError:
        raise not_text from None
    if not text.strip():
        raise Unreadable("empty")
    if 100 * len(_CONTROL.findall(text[:_SAMPLE])) > len(text[:_SAMPLE]):
        raise not_text
    if _OTHER_TEXT.match(text) and suffix not in _MARKDOWN:
        raise Unreadable("unsupported")
    text = _FENCED.sub(r"\1", _COLOUR.sub("", text).replace("\r\n", "\n").replace("\r", "\n"))
    marked = suffix in _MARKDOWN or markdown.has_headings(text)
    document = markdown.read(text) if marked else plain.read(text)
    # Under another name, only prose is taken for a book.
    prose = (block.text for block in document.blocks if ends_sentence(block.text))
    if not expected and sum(map(units, prose)) < _FEWEST_WORDS:
        raise not_text
    return "markdown" if marked else "text", document
