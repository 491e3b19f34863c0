"""Rethink exercises as the API gives them."""

from typing import Literal

from pydantic import BaseModel, Field, JsonValue

from zhiyin.emotion.distortions import Distortion
from zhiyin.reframe import catalogue, journal
from zhiyin.reframe.record import Part
from zhiyin.reframe.stages import Stage
from zhiyin.text.language import Language
from zhiyin.web.openapi import Shape

_Bilingual = dict[Language, str]


class RecordEdit(BaseModel):
    field: str = Field(description="A part of the record", examples=["situation"])
    value: JsonValue = Field(description="Null empties the part")
    was: JsonValue = Field(
        description="The value that you began from. If it has changed, the edit is refused"
    )


class NeededPart(Shape):
    part: Part
    name: _Bilingual
    why: _Bilingual


class DistortionTag(Shape):
    id: Distortion
    standing: Literal["accepted", "guess", "rejected"]
    name: _Bilingual
    definition: _Bilingual


class ExerciseState(Shape):
    stage: Stage
    status: str
    exercise: int
    asked: Part | None
    needs: list[NeededPart]
    record: dict[str, str | int | bool | list[str] | None] = Field(description="By part, and `skipped`")
    tags: list[DistortionTag]
    change: str
    not_disputed: str | None
    parked: list[str]
    finished: int


class RecordVocabulary(Shape):
    parts: dict[str, dict[str, str]]
    distortions: dict[Distortion, catalogue.Entry]
    notice: str
    longest: int
    blank: ExerciseState
    carry_on: _Bilingual


class Journal(Shape):
    entries: list[journal.Entry]
    patterns: journal.Patterns
