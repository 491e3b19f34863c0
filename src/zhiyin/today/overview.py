"""All that the home page shows."""

from collections.abc import Sequence
from datetime import date, datetime

from pydantic import BaseModel, Field
from sqlalchemy import Connection, exists, select

from zhiyin.app import App
from zhiyin.conversation import learning
from zhiyin.memory.lifecycle import Memory
from zhiyin.mood import storage as mood_storage
from zhiyin.people.person import Person
from zhiyin.safety import storage as risk_storage
from zhiyin.store.schema import conversations, meditations
from zhiyin.store.schema.mood import moods
from zhiyin.text.language import Language
from zhiyin.today import due, low_day, reflection, week
from zhiyin.today.due import Due
from zhiyin.today.low_day import SmallStep


class MoodOfDay(BaseModel):
    day: date
    level: int = Field(description="From 1, very low, to 5, very good")


class Today(BaseModel):
    day: date = Field(description="By your clock")
    returning: bool = Field(description="You have used Zhiyin before")
    step: SmallStep | None = Field(description="On a low day, in place of `due`. It does not say why")
    due: list[Due]
    moods: list[MoodOfDay] = Field(description="The last seven days' check-ins, oldest first")
    reflection: list[str] = Field(description="The last seven days, in paragraphs")


def is_returning(connection: Connection, person: Person) -> bool:
    used = (exists().where(table.c.person_id == person.id) for table in (conversations, moods, meditations))
    return any(connection.execute(select(*used)).one())


async def today(app: App, person: Person, language: Language) -> Today:
    follow_ups = await app.memory.due(person)
    return await app.store.read(_today, person, follow_ups, app.memory.now(person), language)


def _today(
    connection: Connection, person: Person, follow_ups: Sequence[Memory], now: datetime, language: Language
) -> Today:
    course = learning.course_of(connection, person, now.timestamp())
    exercises = learning.latest_exercises(connection, person, now.timestamp() - due.LEFT_OFF_S)
    check_ins = mood_storage.since(connection, person, week.beginning(now))
    low = low_day.is_low(check_ins, risk_storage.load(connection, person.id, person.key).state, now)
    lived = week.read(connection, person, course, exercises, check_ins, now)
    return Today(
        day=now.date(),
        returning=low or is_returning(connection, person),
        step=low_day.step(now, language) if low else None,
        due=[] if low else due.items(course, exercises, follow_ups, now, language),
        moods=[MoodOfDay(day=each.day, level=each.level) for each in check_ins],
        reflection=reflection.write(lived, now.date(), language),
    )
