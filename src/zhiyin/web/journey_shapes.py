"""A course of sessions as the API gives it. Its times are seconds since 1970."""

from typing import Any

from pydantic import BaseModel, Field, StrictBool, StrictInt

from zhiyin.web.openapi import Shape


class Tick(BaseModel):
    done: StrictBool


class SessionRating(BaseModel):
    rating: StrictInt


class SessionPreferences(BaseModel):
    persona: str | None = Field(None, description="`rational`, `warm` or `practical`")
    length: StrictInt | None = Field(None, description="Turns in a session, 8 to 30")


class CheckInAnswers(BaseModel):
    answers: list[StrictInt | None] = Field(description="0 to 3 for each item; null is an item left blank")


class CheckInResult(Shape):
    conversation_id: str | None = Field(description="Where the safety questions have begun, if they have")


class CourseStanding(Shape):
    begun: bool
    session: int = Field(description="The number of the open session, or else of the next")
    conversation_id: str | None = Field(description="Of the open session")
    persona: str
    length: int


class CourseGoal(Shape):
    id: str
    text: str
    standing: str
    live: bool


class AgendaItem(Shape):
    part: str
    title: str
    technique: str | None
    turns: int
    status: str


class CourseHomework(Shape):
    id: str
    title: str
    text: str
    status: str
    due: float
    session: int


class HeldSession(Shape):
    number: int
    conversation_id: str
    started_at: float
    phase: str
    rating: int | None
    summary: str
    insights: list[str]
    techniques: list[str]
    reflection: str


class CaseNote(Shape):
    id: str
    text: str
    status: str
    evidence: list[dict[str, Any]] = Field(description="`words`, `conversation_id` and `at`")


class CourseBoundary(Shape):
    id: str
    subject: str
    until: float | None


class CheckInScore(Shape):
    at: float
    total: int
    answers: list[int]
    band: str
    meaning: str


class WholeCourse(CourseStanding):
    """Whatever touches a boundary is left out. Times are seconds since 1970."""

    phase: str
    ended: bool
    progress: str
    goals: list[CourseGoal]
    agenda: list[AgendaItem]
    homework: list[CourseHomework]
    sessions: list[HeldSession]
    changes: list[dict[str, str]]
    formulation: dict[str, list[CaseNote]] = Field(description="By area")
    boundaries: list[CourseBoundary]
    scores: dict[str, list[CheckInScore]] = Field(description="By questionnaire")
    care: dict[str, str] | None = Field(
        description="The `reason` to see a professional, and a booking `message`"
    )
