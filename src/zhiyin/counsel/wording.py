"""The written lines of a session, and the personas that colour them."""

import re
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import Any

from pydantic import BaseModel

from zhiyin.counsel.bilingual import read_in
from zhiyin.counsel.plan import Assignment
from zhiyin.counsel.technique import Homework
from zhiyin.counsel.techniques import catalogue
from zhiyin.library.card import Approach
from zhiyin.situations.lines import Line, pool
from zhiyin.text.files import read_yaml
from zhiyin.text.language import Language

DEFAULT_PERSONA = "rational"
_POOLS = ("empathy", "exploring", "steering", "framing", "detours")


class Persona(BaseModel, frozen=True, extra="forbid"):
    id: str
    name: str
    description: str
    # For a model, after the foundation that all personas share.
    manner: str
    favours: tuple[Approach, ...]
    # Whether its own lines are fit for grief, abuse or a time of risk.
    gentle: bool = False
    # They come before the common lines of the same name.
    lines: dict[str, tuple[str, ...]]


@dataclass(frozen=True)
class Wording:
    pools: dict[str, list[Line]]
    # For each set of choices, the label of each meaning.
    choices: dict[str, dict[str, str]]
    labels: dict[str, str]
    # For a session in which no technique got far enough to have its own.
    homework: dict[str, Homework]


@cache
def wording(language: Language) -> Wording:
    def content(name: str) -> Any:
        return read_yaml("zhiyin.counsel", f"content/session/{language}/{name}.yaml")

    terms = content("terms")
    return Wording(
        {key: pool(entries) for name in _POOLS for key, entries in content(name).items()},
        terms["choices"],
        terms["labels"],
        {name: Homework(**each) for name, each in terms["homework"].items()},
    )


@cache
def personas(language: Language) -> dict[str, Persona]:
    """By id, which is the file's name."""
    folder = files("zhiyin.counsel").joinpath("content/personas")
    names = sorted(
        file.name.removesuffix(".yaml") for file in folder.iterdir() if file.name.endswith(".yaml")
    )
    return {name: Persona(id=name, **read_in(language, f"personas/{name}")) for name in names}


def persona(name: str, language: Language) -> Persona:
    known = personas(language)
    return known.get(name, known[DEFAULT_PERSONA])


def homework(task: Assignment, language: Language) -> Homework:
    """Its wording in this language. If a later release has dropped that, its title stands in."""
    technique = catalogue(language).get(task.technique)
    if technique and task.index < len(technique.homework):
        return technique.homework[task.index]
    general = wording(language).homework
    if task.step and task.technique in general:
        recall = wording(language).labels["own_step"].format(step=task.step)
        return general[task.technique].model_copy(update={"recall": recall})
    return general.get(task.technique) or general["notice"].model_copy(update={"recall": task.title})


@cache
def _cue(name: str) -> re.Pattern[str]:
    return re.compile("|".join(read_yaml("zhiyin.counsel", "content/session/cues.yaml")[name]), re.I)


def shows(cue: str, text: str) -> bool:
    return bool(_cue(cue).search(text.replace("’", "'")))


def listed(phrases: list[str], language: Language) -> str:
    return wording(language).labels["and"].join(phrases)
