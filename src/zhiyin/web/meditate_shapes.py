"""Meditations as the API gives them."""

from typing import Any

from pydantic import BaseModel, Field

from zhiyin.meditation.contracts import DEFAULT_MINUTES, LONGEST_MINUTES, SHORTEST_MINUTES
from zhiyin.meditation.gate import Referral
from zhiyin.meditation.machine import Rating, Status
from zhiyin.text.language import Language
from zhiyin.web.openapi import Shape, Time


class Wish(BaseModel):
    """The numbers are checked after the words, so that a slip in one cannot turn a crisis away."""

    id: str | None = Field(
        default=None, pattern="^[0-9a-f]{32}$", description="Choose it to ask for the audio at the same time"
    )
    text: str = Field(examples=["I can't switch off after work."])
    minutes: Any = Field(
        DEFAULT_MINUTES, description=f"A number from {SHORTEST_MINUTES} to {LONGEST_MINUTES}"
    )
    preference: str = Field("none", description="`imagery`, `body` or `none`")
    heart_rate: Any = Field(None, description="Beats a minute")
    hrv: Any = Field(None, description="Milliseconds")


class PatternsConsent(BaseModel):
    given: bool


class VoiceState(Shape):
    state: str = Field(description="`ready`, `running`, `failed`, `missing` or `unusable`")
    done: int
    total: int | None
    detail: str | None


class Cue(Shape):
    start: float
    text: str


class RecordingState(Shape):
    cues: list[Cue]
    end: float | None
    waited: float
    late: float
    failed: bool


class ListedMeditation(Shape):
    id: str
    created_at: Time
    text: str
    minutes: float
    title: str
    rating: Rating | None


class ShownMeditation(ListedMeditation):
    language: Language
    came_from: str | None
    status: Status
    finished: bool
    label: str
    notes: list[str]
    lines: list[str]
    voice: VoiceState
    busy: bool
    recording: RecordingState | None = None


class ReferredMeditation(Shape):
    """Help is offered in place of a meditation."""

    id: str
    language: Language
    came_from: str | None
    referral: Referral


class MeditationHistory(Shape):
    meditations: list[ListedMeditation]
    consent: bool | None
    report: str | None


class MeditationOptions(Shape):
    limits: dict[str, tuple[float, float]] = Field(description="The least and the most of each number")
    usual: float = Field(description="Minutes")
    sounds: list[str]
    hosts: list[str] = Field(description="The model services that your words would go to")
    grounding: str = Field(description="To show beside a referral")


class SpokenLine(Shape):
    text: str
    speech: float = Field(description="Seconds")
    pause: float = Field(description="Seconds")


class Stretch(Shape):
    lines: list[SpokenLine]


class RatingKept(Shape):
    kept: bool


class ExportProgress(Shape):
    done: bool
    share: float
