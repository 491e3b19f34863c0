"""The PHQ-9 and GAD-7 check-ins, scored to the standard. A score is never a diagnosis."""

from collections.abc import Sequence
from enum import StrEnum
from functools import cache

from pydantic import BaseModel, Field

from zhiyin.counsel.bilingual import read_in
from zhiyin.errors import InputError
from zhiyin.text.language import Language

_SELF_HARM_ITEM = 9


class Instrument(StrEnum):
    PHQ9 = "phq9"
    GAD7 = "gad7"


class Band(BaseModel, frozen=True, extra="forbid"):
    id: str
    lowest: int
    label: str
    # What a total in this band says, and what might come next.
    meaning: str


class Questionnaire(BaseModel, frozen=True, extra="forbid"):
    instrument: Instrument
    name: str
    title: str
    stem: str
    items: tuple[str, ...]
    # Each is worth its position, from 0.
    answers: tuple[str, ...]
    # From the lowest up.
    bands: tuple[Band, ...]
    # To be shown with every result.
    caveat: str
    credit: str

    @property
    def highest(self) -> int:
        return len(self.items) * (len(self.answers) - 1)

    def band(self, total: int) -> Band:
        if not 0 <= total <= self.highest:
            raise InputError(f"A {self.name} total must be from 0 to {self.highest}.")
        return next(band for band in reversed(self.bands) if total >= band.lowest)


class Score(BaseModel, frozen=True):
    instrument: Instrument
    answers: tuple[int, ...] = Field(repr=False)
    total: int = Field(repr=False)
    at: float

    @property
    def self_harm(self) -> bool:
        """PHQ-9's item 9 is above zero. That calls for the safety questions, whatever the total."""
        return self.instrument is Instrument.PHQ9 and any(self.answers[_SELF_HARM_ITEM - 1 :])


def questionnaire(instrument: str, language: Language) -> Questionnaire:
    if instrument not in tuple(Instrument):
        raise InputError(f"There is no such questionnaire. Choose {' or '.join(Instrument)}.")
    return _questionnaires(language)[Instrument(instrument)]


def score(instrument: str, answers: Sequence[int | None], at: float) -> Score:
    """`None` stands for an item left blank."""
    form = questionnaire(instrument, "en")
    if len(answers) != len(form.items):
        raise InputError(f"The {form.name} needs {len(form.items)} answers, not {len(answers)}.")
    points = []
    for number, answer in enumerate(answers, start=1):
        if answer is None:
            raise InputError(f"Item {number} of the {form.name} has no answer.")
        if type(answer) is not int or not 0 <= answer < len(form.answers):
            most = len(form.answers) - 1
            raise InputError(f"Item {number} of the {form.name} must be a whole number from 0 to {most}.")
        points.append(answer)
    return Score(instrument=form.instrument, answers=tuple(points), total=sum(points), at=at)


@cache
def _questionnaires(language: Language) -> dict[Instrument, Questionnaire]:
    content = read_in(language, "questionnaires")
    return {each: Questionnaire(instrument=each, **content["common"], **content[each]) for each in Instrument}
