"""The model's background work on a course: case notes as a session goes, and a reflection after it.

The turn has already done both offline, so a failure here loses nothing.
"""

import asyncio
import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Protocol

from sqlalchemy import Connection, select

from zhiyin.conversation import storage
from zhiyin.conversation.context import exchanges
from zhiyin.conversation.reply import OUTSIDE_THE_MODE, Reply
from zhiyin.conversation.storage import Turn
from zhiyin.conversation.tasks import Tasks
from zhiyin.counsel import note_taker, reflector
from zhiyin.counsel.course import Course
from zhiyin.counsel.formulation import Source
from zhiyin.counsel.mode import Counsel
from zhiyin.counsel.turn import bars
from zhiyin.llm.failures import ModelError, Refused
from zhiyin.llm.model import Model
from zhiyin.memory.storage import revision
from zhiyin.people import person as people
from zhiyin.people.person import Person
from zhiyin.store import leases, watermarks
from zhiyin.store.database import Store
from zhiyin.store.schema import conversations
from zhiyin.store.watermarks import Watermark
from zhiyin.text.language import units

MODE = Counsel.id
NOTES_JOB, REFLECTION_JOB = "case_notes", "reflection"
TURNS_A_CALL = 4
_FAILURES_ALLOWED = 3
# "Yes" and "4" are not worth a call.
_FEWEST_UNITS = 4
_SWEPT_FOR_S = 2 * 86400

_Change = Callable[[Course], Course]


class Host(Protocol):
    @property
    def store(self) -> Store: ...

    def model_for(self, person: Person) -> Model | None: ...


@dataclass(frozen=True)
class _Work:
    conversation_id: str
    kind: str
    mark: Watermark
    through: int
    erasures: int
    course: Course
    # Only those that may be sent.
    turns: list[Turn]


class Casework:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._store = host.store
        self._tasks = Tasks()
        # Conversations that may have a few turns left over when this process ends.
        self._touched: dict[str, Person] = {}

    def after(self, person: Person, turn: "asyncio.Future[Reply]") -> None:
        def over(_: object) -> None:
            reply = None if turn.cancelled() or turn.exception() else turn.result()
            if reply and reply.mode == MODE and reply.stored and self._host.model_for(person):
                self._touched[reply.conversation_id] = person
                self._tasks.add(self._catch_up(person, reply.conversation_id, TURNS_A_CALL))

        turn.add_done_callback(over)

    def forget(self, person_id: str) -> None:
        self._touched = {key: person for key, person in self._touched.items() if person.id != person_id}

    async def sweep(self) -> None:
        self._touched.clear()
        behind = await self._store.read(self._behind)
        await self._tasks.each(
            self._catch_up(person, conversation_id, 1) for person, conversation_id in behind
        )

    async def close(self, patience: float | None) -> None:
        await asyncio.sleep(0)  # lets a turn that has just ended hand over its job
        for conversation_id, person in self._touched.items():
            self._tasks.add(self._catch_up(person, conversation_id, 1))
        await self._tasks.close(patience)

    async def _catch_up(self, person: Person, conversation_id: str, fewest: int) -> None:
        if not (
            (model := self._host.model_for(person))
            and await self._next(person, conversation_id, model, fewest)
        ):
            return
        async with leases.hold(self._store, f"jobs:{person.id}", person.id):
            while work := await self._next(person, conversation_id, model, fewest):
                change, mark = await _attempt(model, work)
                async with leases.hold(self._store, storage.lease_name(person, MODE), person.id):
                    await self._store.write(_commit, person, work, change, mark)
                if mark.failures:
                    return

    async def _next(self, person: Person, conversation_id: str, model: Model, fewest: int) -> _Work | None:
        hosts = {channel.endpoint.host for channel in model.channels}
        return await self._store.read(_due, person, conversation_id, hosts, fewest)

    def _behind(self, connection: Connection) -> list[tuple[Person, str]]:
        lately = select(conversations.c.person_id, conversations.c.id).where(
            conversations.c.mode == MODE, conversations.c.updated_at > time.time() - _SWEPT_FOR_S
        )
        rows = connection.execute(lately).all()
        return [(people.load(connection, self._store.master, row.person_id), row.id) for row in rows]


def _course(connection: Connection, person: Person) -> Course:
    return Course.model_validate_json(storage.lasting_state(connection, person, MODE) or "{}")


def _due(
    connection: Connection, person: Person, conversation_id: str, hosts: set[str], fewest: int
) -> _Work | None:
    course, erasures = _course(connection, person), revision(connection, person.id).erasures

    def work(kind: str, mark: Watermark, turns: list[Turn]) -> _Work:
        sendable = [each for each in turns if _sendable(each, hosts, course)]
        return _Work(conversation_id, kind, mark, turns[-1].number, erasures, course, sendable)

    record = course.records[-1] if course.records else None
    reflected = watermarks.load(connection, conversation_id, REFLECTION_JOB)
    # A rating may yet follow the summary, unless they have gone.
    over = not course.session or course.session.closed or not course.session.recorded or fewest == 1
    if not (
        record and over and record.conversation_id == conversation_id and reflected.turn < record.last_turn
    ):
        record = None

    mark = watermarks.load(connection, conversation_id, NOTES_JOB)
    unread = storage.bare_turns(
        connection, person, conversation_id, mark.turn + 1, mark.turn + 2 * TURNS_A_CALL
    )
    if unread and unread[-1].reply is None:
        unread.pop()
    if len(unread) >= (1 if record else fewest):
        return work(NOTES_JOB, mark, unread)
    if record and (
        turns := storage.bare_turns(connection, person, conversation_id, record.first_turn, record.last_turn)
    ):
        return work(REFLECTION_JOB, reflected, turns)
    return None


def _sendable(turn: Turn, hosts: set[str], course: Course) -> bool:
    """A message goes only to a model that has seen it. Nothing said in a crisis enters the notes."""
    if not turn.reply or turn.withheld or turn.reply.move.startswith(OUTSIDE_THE_MODE):
        return False
    seen = any(call.output and call.endpoint in hosts for call in turn.reply.trace.calls)
    return seen and not bars(course.case.profile, turn.said)


async def _attempt(model: Model, work: _Work) -> tuple[_Change | None, Watermark]:
    telling = any(units(each.said) >= _FEWEST_UNITS for each in work.turns)
    try:
        return await _consult(model, work) if telling else None, Watermark(work.through)
    except Refused:
        pass
    except ModelError:
        if work.mark.failures + 1 < _FAILURES_ALLOWED:
            return None, Watermark(work.mark.turn, work.mark.failures + 1)
    return None, Watermark(work.through)


async def _consult(model: Model, work: _Work) -> _Change:
    course, said = work.course, exchanges(work.turns)
    if work.kind == REFLECTION_JOB:
        record = course.records[-1]
        hindsight = await reflector.ask(model, course, record, said)
        theirs = "\n".join(each.said for each in said)
        return partial(reflector.merged, number=record.number, hindsight=hindsight, said=theirs)
    told = [
        note_taker.Told(
            each, Source(conversation_id=turn.conversation_id, turn=turn.number, at=turn.created_at)
        )
        for each, turn in zip(said, work.turns, strict=True)
    ]
    assert work.turns[-1].reply
    found = await note_taker.ask(model, course.case, told, work.turns[-1].reply.language)
    return lambda now: now.but(case=note_taker.merged(now.case, found))


def _commit(
    connection: Connection, person: Person, work: _Work, change: _Change | None, mark: Watermark
) -> None:
    """After a forgetting or a deletion the work is dropped, and done again without what has gone."""
    storage.conversation(connection, person, work.conversation_id)  # raises if it was deleted meanwhile
    if revision(connection, person.id).erasures == work.erasures:
        if change:
            storage.save_lasting_state(
                connection, person, MODE, change(_course(connection, person)).model_dump_json()
            )
        watermarks.save(connection, person.id, work.conversation_id, work.kind, mark)
