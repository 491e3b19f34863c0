"""A book as it is kept: its chapters, and its text in passages."""

from dataclasses import dataclass
from typing import Literal

from pydantic import BaseModel

from zhiyin.text.language import Language

Format = Literal["pdf", "epub", "docx", "markdown", "text"]


class Passage(BaseModel, frozen=True):
    # From the outermost heading in. Empty before the first.
    headings: tuple[str, ...] = ()
    text: str
    page: int | None = None


class Chapter(BaseModel, frozen=True):
    title: str
    # Its passages are those from `start` up to `end`.
    start: int
    end: int


class Book(BaseModel, frozen=True):
    title: str
    file: str
    format: Format
    language: Language
    chapters: tuple[Chapter, ...]
    # Of the file's bytes, so that it is known again without being read.
    file_digest: str = ""


@dataclass(frozen=True)
class Manuscript:
    """A book as it was read from its file."""

    book: Book
    # Of its letters alone, so that the same text is known in any file, format or encoding.
    digest: str
    passages: list[Passage]


class Holding(BaseModel, frozen=True):
    """A book in the library, and how far its cards have got."""

    id: str
    book: Book
    passages: int
    # Passages that have not been looked at yet.
    waiting: int
    # Passages that a model is yet to read, and that it has read.
    queued: int
    distilled: int
    # Passages that describe ways of self-harm or doses, of which no card is made.
    withheld: int
    cards: int
