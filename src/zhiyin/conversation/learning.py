"""What the other ways have learned of a person, as a turn is given it. A turn can do without it."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import partial

from sqlalchemy import Connection, select

from zhiyin.companion.mode import Companion
from zhiyin.companion.state import Talk
from zhiyin.conversation import storage, wording
from zhiyin.conversation.context import Context
from zhiyin.conversation.tasks import log_fault
from zhiyin.counsel import elsewhere, journey
from zhiyin.counsel import turn as counsel_turn
from zhiyin.counsel.course import DAY_S, Course
from zhiyin.counsel.formulation import Source
from zhiyin.counsel.mode import Counsel
from zhiyin.counsel.plan import Assignment, Outcome, Standing
from zhiyin.counsel.profile import Profile
from zhiyin.errors import StoreError
from zhiyin.llm.prompt import clip
from zhiyin.meditation import graph
from zhiyin.meditation import storage as meditation_storage
from zhiyin.mode import Heard, Learned
from zhiyin.mood import check_in
from zhiyin.mood import storage as mood_storage
from zhiyin.people.person import Person
from zhiyin.reframe import cues
from zhiyin.reframe.mode import Rethink
from zhiyin.reframe.record import Change
from zhiyin.reframe.state import Exercise
from zhiyin.store import leases
from zhiyin.store.database import Store
from zhiyin.store.schema import conversations
from zhiyin.text.language import Language

_EXERCISES = 12
_TALKS = 6
_TALKS_S = 7 * DAY_S
_MEDITATIONS = 4
_RELIEF = 2
# The share of an examined thought's words that a message must have to be that thought again.
_SAME_THOUGHT = 0.7
# A one-word thought, "I'm stupid", is found only in a message with little else in it.
_BARE_WORDS = 3
# What they worked out a moment ago needs no recalling.
_FRESH_S = 600
_NOTE_TOKENS = 80


@dataclass(frozen=True)
class Learning:
    learned: Learned = field(default_factory=Learned)
    # A boundary that this message sets or lifts.
    request: elsewhere.Request | None = None
    # For a prompt.
    notes: tuple[str, ...] = field(default=(), repr=False)


def course_of(connection: Connection, person: Person, now: float) -> Course:
    stored = storage.lasting_state(connection, person, Counsel.id)
    return journey.as_of(Course.model_validate_json(stored or "{}"), now)


def latest_exercises(connection: Connection, person: Person, since: float = 0) -> dict[str, Exercise]:
    """By conversation, the latest first."""
    theirs = select(conversations.c.id).filter_by(person_id=person.id, mode=Rethink.id)
    latest = theirs.where(conversations.c.updated_at >= since).order_by(conversations.c.updated_at.desc())
    return {
        each: Exercise.model_validate_json(storage.conversation(connection, person, each).state or "{}")
        for each in connection.scalars(latest.limit(_EXERCISES)).all()
    }


def _lines_said(connection: Connection, person: Person, heard: Heard) -> list[str]:
    theirs = select(conversations.c.id).filter_by(person_id=person.id, mode=Companion.id)
    others = theirs.where(
        conversations.c.id != heard.conversation_id, conversations.c.updated_at >= heard.at - _TALKS_S
    )
    latest = connection.scalars(others.order_by(conversations.c.updated_at.desc()).limit(_TALKS)).all()
    states = (storage.conversation(connection, person, each).state for each in reversed(latest))
    return [line for state in states for line in Talk.model_validate_json(state or "{}").lines_said]


def homework(course: Course) -> Assignment | None:
    """The latest, while it is open and clear of their boundaries."""
    bars = course.case.profile.bars
    waiting = (each for each in course.homework[-1:] if each.status is Outcome.OPEN)
    return next((each for each in waiting if not bars(f"{each.title} {each.text}")), None)


def balanced_thought(connection: Connection, person: Person, text: str, now: float) -> str:
    """What they arrived at in Rethink, if `text` has the thought that they examined, and it did no harm."""
    exercises = latest_exercises(connection, person).values()
    said = cues.substance(text) if exercises else set()
    for finished in (each for exercise in exercises for each in reversed(exercise.all_finished)):
        record, thought = finished.record, cues.substance(finished.record.thought)
        again = thought and len(thought & said) >= _SAME_THOUGHT * len(thought)
        sound = record.accepted and record.change is not Change.WORSE and now - finished.at >= _FRESH_S
        if again and sound and (len(thought) > 1 or len(said) <= _BARE_WORDS):
            return cues.trim(record.balanced)
    return ""


def feeling_low(connection: Connection, person: Person, now: float) -> bool:
    return check_in.feeling_low(mood_storage.since(connection, person, now - DAY_S), now)


async def gather(store: Store, person: Person, context: Context, heard: Heard) -> Learning:
    """`store` is the home's, even for a private conversation, which takes only the boundaries from it."""
    try:
        return await store.read(_gather, person, context, heard)
    except StoreError:
        pass
    except Exception as error:  # another way's damaged state must not stop this one
        log_fault(error)
    return Learning()


async def _keep(store: Store, person: Person, request: elsewhere.Request, heard: Heard) -> None:
    def apply(connection: Connection) -> None:
        course = course_of(connection, person, heard.at)
        case = course.case.with_profile(request.applied(course.case.profile, Source(at=heard.at)))
        storage.save_lasting_state(connection, person, Counsel.id, course.but(case=case).model_dump_json())

    async with leases.hold(store, storage.lease_name(person, Counsel.id), person.id):
        await store.write(apply)


async def honour(store: Store, person: Person, request: elsewhere.Request, heard: Heard) -> str:
    """Keep the boundary or lift it, and return what to say of that. A lifting needs no words."""
    span = "private" if heard.private else "today" if request.for_today else "lasting"
    try:
        if not heard.private:
            await _keep(store, person, request, heard)
    except StoreError:
        span = "failed"
    return "" if request.lifts else wording.boundary(span, heard.language)


def _gather(connection: Connection, person: Person, context: Context, heard: Heard) -> Learning:
    mode, course = context.conversation.mode, course_of(connection, person, heard.at)
    in_session, profile, request = mode == Counsel.id, course.case.profile, None
    said = [(turn.created_at, turn.said) for turn in context.earlier]
    if not in_session:
        # Nothing is kept of a private conversation, so its own boundaries are read again each turn.
        for at, text in said if heard.private else ():
            if earlier := elsewhere.request(replace(heard, text=text), profile):
                profile = earlier.applied(profile, Source(at=at))
        if request := elsewhere.request(heard, profile):
            profile = request.applied(profile, Source(at=heard.at))
        profile = _unraised(profile, [*said, (heard.at, heard.text)])
    bars = partial(counsel_turn.bars, profile)
    learned = Learned(bars=bars) if profile.boundaries else Learned()
    if not heard.private:
        # In Rethink the thought was told some turns ago.
        state = context.conversation.state if mode == Rethink.id else None
        thought = Exercise.model_validate_json(state).record.thought if state else heard.text
        goal, task = course.goal, homework(course)
        balanced = balanced_thought(connection, person, thought, heard.at)
        learned = replace(
            learned,
            goal=goal.text if goal and goal.standing is Standing.AGREED and not bars(goal.text) else "",
            homework=task.text if task else "",
            balanced="" if learned.bars(balanced) else balanced,
            calming=_calming(connection, person, heard.language),
            low=feeling_low(connection, person, heard.at),
            lines_said=_lines_said(connection, person, heard) if mode == Companion.id else (),
        )
    # A session's own material has the course in it already.
    own = replace(learned, goal="", homework="") if in_session else learned
    barred = [] if in_session else Profile(boundaries=profile.boundaries).notes(heard.language)
    return Learning(learned, request, (*_notes(own, heard.language), *barred))


def _unraised(profile: Profile, said: Sequence[tuple[float, str]]) -> Profile:
    """Without the boundaries on what they have since brought up themselves, in this conversation."""
    return profile.with_boundaries(
        each
        for each in profile.boundaries
        if not any(at > each.source.at and Profile(boundaries=(each,)).bars(text) for at, text in said)
    )


def _calming(connection: Connection, person: Person, language: Language) -> str:
    if not (patterns := meditation_storage.patterns(connection, person)).consent:
        return ""
    for each in meditation_storage.history(connection, person, _MEDITATIONS):
        eased = each.rating and not each.rating.worse and (each.rating.relief or 0) >= _RELIEF
        if eased and each.techniques and each.techniques[0] not in patterns.avoid:
            return graph.describe(each.techniques[0], language).title
    return ""


def _notes(learned: Learned, language: Language) -> list[str]:
    texts = {name: getattr(learned, name) for name in ("goal", "homework", "balanced", "calming")}
    lines = [
        wording.guidance(f"learned.{name}", language).format(text=clip(text, _NOTE_TOKENS))
        for name, text in texts.items()
        if text
    ]
    return [*lines, wording.guidance("learned.low", language)] if learned.low else lines
