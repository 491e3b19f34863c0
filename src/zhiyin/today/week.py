"""What a person did in the last seven days, read from the store. It holds none of their words."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta

from sqlalchemy import Connection, exists, select

from zhiyin.companion.mode import Companion
from zhiyin.companion.state import Talk
from zhiyin.conversation import storage
from zhiyin.counsel.course import Course
from zhiyin.counsel.plan import Outcome
from zhiyin.meditation import analyst
from zhiyin.meditation import storage as meditation_storage
from zhiyin.meditation.machine import Rating
from zhiyin.mood.check_in import CheckIn
from zhiyin.people.person import Person
from zhiyin.reframe.record import Change
from zhiyin.reframe.state import Exercise
from zhiyin.situations.reader import UNSAFE
from zhiyin.situations.topic import Topic
from zhiyin.store.schema import conversations, imported_lines, messages

DAYS = 7
# All that may be named where someone else could see it.
_EVERYDAY = (Topic.WORK, Topic.STUDY, Topic.SLEEP)
_RECURS = 2
_CONVERSATIONS = 30
_MEDITATIONS = 20


@dataclass(frozen=True)
class Week:
    talked: frozenset[date] = frozenset()
    topic: Topic | None = None
    sessions: frozenset[date] = frozenset()
    practised: bool = False
    rethought: frozenset[date] = frozenset()
    changes: tuple[Change, ...] = ()
    meditated: frozenset[date] = frozenset()
    ratings: tuple[Rating, ...] = ()
    # Oldest first.
    levels: tuple[int, ...] = ()


def beginning(now: datetime) -> float:
    return datetime.combine(now.date() - timedelta(DAYS - 1), time(), now.tzinfo).timestamp()


def read(
    connection: Connection,
    person: Person,
    course: Course,
    exercises: Mapping[str, Exercise],
    check_ins: Sequence[CheckIn],
    now: datetime,
) -> Week:
    start = beginning(now)

    def days(moments: Sequence[float]) -> frozenset[date]:
        return frozenset(datetime.fromtimestamp(each, now.tzinfo).date() for each in moments)

    finished = [each for exercise in exercises.values() for each in exercise.all_finished if each.at >= start]
    history = meditation_storage.history(connection, person, _MEDITATIONS)
    heard = [each for each in history if each.created_at >= start and (each.claimed or analyst.rated([each]))]
    held = [each for each in course.records if each.started_at >= start]
    # When homework was ticked is not kept, so it counts in the week of the session that set it.
    set_in = {each.number for each in held}
    return Week(
        talked=days(_talked(connection, person, start)),
        topic=_topic(connection, person, course, start),
        sessions=days([each.started_at for each in held]),
        practised=any(
            each.status in (Outcome.DONE, Outcome.PARTLY) and each.session in set_in
            for each in course.homework
        ),
        rethought=days([each.at for each in finished]),
        changes=tuple(each.record.change for each in finished),
        meditated=days([each.created_at for each in heard]),
        ratings=tuple(each.rating for each in heard if each.rating),
        levels=tuple(each.level for each in check_ins if each.at >= start),
    )


def _talked(connection: Connection, person: Person, start: float) -> Sequence[float]:
    """Without what was forgotten, or imported from a chat with something else."""
    return connection.scalars(
        select(messages.c.created_at)
        .join_from(conversations, messages)
        .where(conversations.c.person_id == person.id, conversations.c.updated_at >= start)
        .where(conversations.c.mode == Companion.id, messages.c.role == "user")
        .where(messages.c.created_at >= start, ~messages.c.withheld)
        .where(~exists().where(imported_lines.c.message_id == messages.c.id))
    ).all()


def _topic(connection: Connection, person: Person, course: Course, start: float) -> Topic | None:
    """From Talk's own state, which forgetting clears. It has no dates, so only new conversations count."""
    begun = select(conversations.c.id).filter_by(person_id=person.id, mode=Companion.id)
    begun = begun.where(conversations.c.created_at >= start).order_by(conversations.c.created_at.desc())
    told = Counter[Topic]()
    for each in connection.scalars(begun.limit(_CONVERSATIONS)).all():
        talk = Talk.model_validate_json(storage.conversation(connection, person, each).state or "{}")
        if not any(name in UNSAFE for name in talk.situations):
            told.update(Topic.of(name) for name in talk.situations if not course.case.profile.bars(name))
    return next(
        (topic for topic, times in told.most_common() if topic in _EVERYDAY and times >= _RECURS), None
    )
