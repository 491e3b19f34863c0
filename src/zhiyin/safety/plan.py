"""A person's safety plan: six steps, each a few short entries in their own words."""

import unicodedata
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Annotated, Self

from pydantic import AfterValidator, BaseModel, ConfigDict, Field

from zhiyin.safety.patterns import content
from zhiyin.text.language import Language

ENTRY_CHARACTERS = 200
ENTRIES_PER_STEP = 8


class PlanStep(StrEnum):
    SIGNS = "signs"
    COPING = "coping"
    DISTRACTION = "distraction"
    PEOPLE = "people"
    PROFESSIONALS = "professionals"
    SURROUNDINGS = "surroundings"


# The steps worth reminding someone of, in the order they are recalled.
HELPFUL = (PlanStep.COPING, PlanStep.PEOPLE, PlanStep.DISTRACTION, PlanStep.PROFESSIONALS)


def one_line(text: str) -> str:
    return " ".join("".join(" " if unicodedata.category(c) in ("Cc", "Cs") else c for c in text).split())


def _checked(text: str) -> str:
    text = one_line(text)
    if not 0 < len(text) <= ENTRY_CHARACTERS:
        raise ValueError(f"an entry must be 1 to {ENTRY_CHARACTERS} characters")
    return text


_Entries = Annotated[tuple[Annotated[str, AfterValidator(_checked)], ...], Field(max_length=ENTRIES_PER_STEP)]


@dataclass(frozen=True)
class Entry:
    step: PlanStep
    text: str = field(repr=False)
    removes: bool = False


class SafetyPlan(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", hide_input_in_errors=True)

    signs: _Entries = ()
    coping: _Entries = ()
    distraction: _Entries = ()
    people: _Entries = ()
    professionals: _Entries = ()
    surroundings: _Entries = ()

    def entries(self, step: PlanStep) -> tuple[str, ...]:
        found: tuple[str, ...] = getattr(self, step)
        return found

    @property
    def empty(self) -> bool:
        return not any(map(self.entries, PlanStep))

    def adding(self, *entries: Entry) -> Self:
        """An entry already there, or whose step is full, changes nothing. One that `removes` is taken out."""
        plan = self
        for entry in entries:
            held, text = plan.entries(entry.step), _checked(entry.text)
            if entry.removes:
                kept = tuple(each for each in held if each != text)
                plan = plan.model_copy(update={entry.step.value: kept})
            elif len(held) < ENTRIES_PER_STEP and text.casefold() not in map(str.casefold, held):
                plan = plan.model_copy(update={entry.step.value: (*held, text)})
        return plan


class StepWording(BaseModel):
    step: PlanStep
    title: str
    prompt: str
    examples: list[str]


def steps(language: Language) -> list[StepWording]:
    """What to call each step and what to ask for it, in a conversation or on a page."""
    return [StepWording(step=step, **content(f"plan_{language}")["steps"][step]) for step in PlanStep]
