"""The thirteen distortions, in plain words."""

from functools import cache

from pydantic import BaseModel

from zhiyin.emotion.distortions import Distortion
from zhiyin.reframe import cues
from zhiyin.text.files import read_yaml
from zhiyin.text.language import LANGUAGES, Language


class Entry(BaseModel, frozen=True):
    name: str
    also_called: tuple[str, ...]
    # It completes "that is when you are ...".
    definition: str
    examples: tuple[str, ...]
    # Each looks for evidence against a thought of this kind.
    questions: tuple[str, ...]
    experiment: str


@cache
def entries(language: Language) -> dict[Distortion, Entry]:
    table = read_yaml("zhiyin.reframe", f"content/{language}/distortions.yaml")
    return {each: Entry.model_validate(table[each]) for each in Distortion}


def named_in(text: str) -> Distortion | None:
    folded = cues.fold(text).replace("-", " ")
    for language in LANGUAGES:
        for distortion, entry in entries(language).items():
            if any(name.replace("-", " ") in folded for name in (entry.name, *entry.also_called)):
                return distortion
    return None
