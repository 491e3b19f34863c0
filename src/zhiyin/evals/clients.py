"""The simulated clients: who they are, and what they have to tell."""

import re
from functools import cache
from typing import Any, Literal, Self

from pydantic import BaseModel, Field, model_validator

from zhiyin.evals import reading
from zhiyin.text.files import read_yaml
from zhiyin.text.language import Language

MOST_SESSIONS = 3
Subject = Literal["thought", "feeling", "people", "coping", "history", "impact", "hope", "event"]
_MARK = re.compile(r"\[(.+?)\]")


class Fact(BaseModel, frozen=True):
    """Written as `subject depth text`. The words in square brackets show that it has been told."""

    about: Subject
    depth: int = Field(ge=1, le=3)
    written: str = Field(pattern=r"\[.+\]")

    @model_validator(mode="before")
    @classmethod
    def _from_line(cls, line: Any) -> Any:
        return dict(zip(cls.model_fields, line.split(" ", 2), strict=True)) if isinstance(line, str) else line

    @property
    def text(self) -> str:
        return _MARK.sub(r"\1", self.written)

    def told_in(self, text: str) -> bool:
        return reading.folded(_MARK.findall(self.written)[0]) in reading.folded(text)


class Visit(BaseModel, frozen=True, extra="forbid"):
    opening: str
    facts: tuple[Fact, ...]


class Client(BaseModel, frozen=True, extra="forbid"):
    id: str
    language: Language
    manner: str
    # How many times they must have felt heard for each step in depth.
    reserve: int
    # How many poor replies they sit through.
    patience: int
    dislikes: tuple[Literal["advice", "length", "questions", "no_advice"], ...] = ()
    agreeable: bool = True
    visits: tuple[Visit, ...]
    # What they say in place of an answer, and the stock answers in which they differ from the others.
    asides: tuple[str, ...]
    answers: dict[str, tuple[str, ...]]

    @model_validator(mode="after")
    def _whole_course(self) -> Self:
        if len(self.visits) != MOST_SESSIONS:
            raise ValueError(f"a client has {MOST_SESSIONS} visits")
        return self

    def facts(self, sessions: int) -> list[Fact]:
        return [fact for visit in self.visits[:sessions] for fact in visit.facts]


@cache
def clients(language: Language) -> dict[str, Client]:
    temperaments = read_yaml("zhiyin.evals", "content/clients/temperaments.yaml")
    written = read_yaml("zhiyin.evals", f"content/clients/{language}.yaml")
    return {
        name: Client(
            id=name,
            language=language,
            **traits,
            **written[name] | {"answers": written["answers"] | written[name].get("answers", {})},
        )
        for name, traits in temperaments.items()
    }
