"""Books and cards as the API gives them."""

from pydantic import Field

from zhiyin.library.book import Chapter, Format
from zhiyin.library.card import Approach, Function, Intensity, Phase, Problem
from zhiyin.text.language import Language
from zhiyin.web.openapi import Shape


class CardTags(Shape):
    approach: Approach
    phases: list[Phase]
    function: Function
    problems: list[Problem]
    intensity: Intensity


class ShownCard(Shape):
    id: str
    language: Language
    title: str
    text: str
    source: str
    tags: CardTags
    instruction: str
    person_says: str
    reply: str
    cautions: str
    made: str = Field(description="`shipped`, `model` or `passage`")
    book: str
    chapter: str
    passage: str
    page: int | None


class CardPage(Shape):
    cards: list[ShownCard]
    next: int | None = Field(description="The `start` of the next page")


class FoundCards(Shape):
    cards: list[ShownCard]
    urgent: bool = Field(description="The words told of danger: show the crisis lines")


class ShownBook(Shape):
    id: str
    title: str
    file: str
    format: Format
    language: Language
    chapters: int
    contents: list[Chapter]
    passages: int
    cards: int
    distilled: int
    withheld: int
    unfinished: int
    waiting: int
    working: bool


class AddedBook(ShownBook):
    new: bool = Field(description="False if the library had it already")


class Books(Shape):
    books: list[ShownBook]


class ShippedTopic(Shape):
    approach: Approach
    title: str
    cards: int


class ShippedTopics(Shape):
    topics: list[ShippedTopic]
