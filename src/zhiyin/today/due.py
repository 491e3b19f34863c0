"""What is waiting for a person, worded for a screen that someone else may glance at."""

from collections.abc import Iterator, Mapping, Sequence
from datetime import datetime
from typing import Literal

from pydantic import BaseModel, Field

from zhiyin.conversation import learning, recalling
from zhiyin.counsel import journey
from zhiyin.counsel.course import DAY_S, Course
from zhiyin.memory import answers
from zhiyin.memory.finding import Kind
from zhiyin.memory.lifecycle import Memory
from zhiyin.reframe.stages import Stage
from zhiyin.reframe.state import Exercise, Status, Tender
from zhiyin.text.language import Language
from zhiyin.today.wording import wording

# After this, what was left unfinished has been put down.
LEFT_OFF_S = 7 * DAY_S


class Due(BaseModel):
    kind: Literal["follow_up", "session", "exercise", "homework"]
    id: str = Field(description="Of the memory, the conversation or the homework")
    title: str = Field(description="It has none of your words")
    detail: str = Field(default="", description="It may have your words, so show it only on request")


def items(
    course: Course,
    exercises: Mapping[str, Exercise],
    follow_ups: Sequence[Memory],
    now: datetime,
    language: Language,
) -> list[Due]:
    """At most one of each kind. `exercises` and `follow_ups` have the one to prefer first."""
    return list(_items(course, exercises, follow_ups, now, language))


def askable(course: Course, follow_ups: Sequence[Memory]) -> list[Memory]:
    return [each for each in follow_ups if not recalling.barred(each, course.case.profile.bars)]


def _items(
    course: Course,
    exercises: Mapping[str, Exercise],
    follow_ups: Sequence[Memory],
    now: datetime,
    language: Language,
) -> Iterator[Due]:
    words, recent = wording(language)["due"], now.timestamp() - LEFT_OFF_S
    for memory in askable(course, follow_ups)[:1]:
        finding = memory.finding
        plain = finding.kind is Kind.event and words["events"].get(finding.slot.removeprefix("event."))
        if answers.follow_up(finding, now.date(), language):
            yield Due(kind="follow_up", id=memory.id, title=plain or words["follow_up"])
    if (waiting := journey.open_conversation(course)) and course.session and course.session.last_at >= recent:
        yield Due(kind="session", id=waiting, title=words["session"])
    unfinished = [
        id_ for id_, each in exercises.items() if _unfinished(each, course) and each.last_at >= recent
    ]
    for conversation_id in unfinished[:1]:
        yield Due(kind="exercise", id=conversation_id, title=words["exercise"])
    if task := learning.homework(course):
        yield Due(kind="homework", id=task.id, title=words["homework"], detail=task.text)


def _unfinished(exercise: Exercise, course: Course) -> bool:
    """Not one that they stopped, that a crisis broke off, or that turned out to be grief or abuse."""
    record = exercise.record
    return (
        exercise.stage is not Stage.DONE
        and exercise.status in (Status.WORKING, Status.PAUSED)
        and exercise.tender is Tender.NONE
        and bool(record.thought)
        and not course.case.profile.bars(f"{record.situation} {record.thought}")
    )
