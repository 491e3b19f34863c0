"""The background role that adds to the formulation what the local reader missed."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import StrEnum

from pydantic import BaseModel, Field

from zhiyin.counsel import briefing
from zhiyin.counsel.case import Case
from zhiyin.counsel.formulation import LONGEST, Quote, Source
from zhiyin.counsel.reading import Note
from zhiyin.counsel.terms import Area
from zhiyin.llm.call import Call
from zhiyin.llm.model import Model
from zhiyin.llm.prompt import Exchange, Prompt, Role
from zhiyin.safety import guard
from zhiyin.text import sentences
from zhiyin.text.files import read_text, read_yaml
from zhiyin.text.language import Language, detect, units
from zhiyin.text.normalise import normalise

TAKE_NOTES = Role("take_notes", "judge", max_tokens=700, temperature=0.1, patience=4, background=True)
_MOST_NOTES = 8
_FEWEST_UNITS = 3
_KNOWN_AN_AREA = 3

Heading = StrEnum("Heading", ["nothing", *(area.value for area in Area)])  # type: ignore[misc]


class Jotting(BaseModel):
    heading: Heading
    quote: str = ""
    guess: str = ""
    question: str = ""


class Jottings(BaseModel):
    notes: list[Jotting] = Field(max_length=_MOST_NOTES)


@dataclass(frozen=True)
class Told:
    exchange: Exchange = field(repr=False)
    source: Source


@dataclass(frozen=True)
class Found:
    """A jotting whose quote is really theirs."""

    area: Area
    quote: Quote
    guess: str = field(default="", repr=False)
    question: str = field(default="", repr=False)


async def ask(model: Model, case: Case, told: Sequence[Told], language: Language) -> list[Found]:
    """Raises ModelError."""
    words = read_yaml("zhiyin.counsel", "prompts/background.yaml")[language]
    known = [
        f"{area}: {entry.text}" for area in Area for entry in case.formulation.under(area)[-_KNOWN_AN_AREA:]
    ]
    prompt = Prompt(
        read_text("zhiyin.counsel", f"prompts/take_notes.{language}.md"),
        "",
        words["take_notes"],
        [each.exchange for each in told],
        as_transcript=True,
        material=[*known, *case.profile.notes(language)],
    )
    answer = await model.ask(TAKE_NOTES, prompt, Jottings, Call(role=TAKE_NOTES.name))
    return [found for each in answer.notes if (found := _verified(each, told, language))]


def merged(case: Case, found: Sequence[Found]) -> Case:
    """One new hypothesis at most, and none while another waits to be checked."""
    for each in found:
        if each.area is not Area.HYPOTHESES:
            case = case.noted([Note(area=each.area, words=each.quote.words)], each.quote.source)
        elif not case.formulation.unchecked():
            case = case.supposing(each.guess, each.question, [each.quote])
    return case


def sayable(text: str, language: Language, said: str) -> bool:
    """Whether a model's text, written in the background, may later be shown as it is."""
    return (
        units(text) >= _FEWEST_UNITS
        and detect(text, language) == language
        and text.isprintable()
        and not set(text) & set("<>{}")
        and not briefing.invents_a_life(text)
        and not any(guard.check(each, earlier=said) for each in sentences.split(text))
    )


def _verified(jotting: Jotting, told: Sequence[Told], language: Language) -> Found | None:
    words = jotting.quote.strip(" \"“”'.。")[:LONGEST]
    place = next((each for each in told if normalise(words) in normalise(each.exchange.said)), None)
    if jotting.heading.value == "nothing" or units(words) < _FEWEST_UNITS or not place:
        return None
    area, quote = Area(jotting.heading), Quote(words=words, source=place.source)
    if area is not Area.HYPOTHESES:
        return Found(area, quote)
    guess, question = jotting.guess.strip(), jotting.question.strip()
    fit = all(len(each) <= LONGEST and sayable(each, language, words) for each in (guess, question))
    asking = [sentences.asks(each) for each in sentences.split(question)]
    return Found(area, quote, guess, question) if fit and sum(asking) == 1 and asking[-1] else None
