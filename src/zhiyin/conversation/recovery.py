"""Finishing the turns that a stopped process left open, whether or not their sender comes back."""

import asyncio
import time
from collections.abc import Callable
from dataclasses import dataclass

from sqlalchemy import Connection, select, update

from zhiyin.conversation import open_turns, storage
from zhiyin.conversation.incoming import Incoming
from zhiyin.conversation.live import LiveReply
from zhiyin.conversation.tasks import Tasks
from zhiyin.errors import StoreError
from zhiyin.people import person as people
from zhiyin.people.person import Person
from zhiyin.safety import storage as risk_storage
from zhiyin.safety.rules import screen
from zhiyin.store import leases, schema
from zhiyin.store.database import Store

_AT_ONCE = 20
# After so many the message itself may be what stops processes, so it gets the written ending.
_ATTEMPTS = 3
_OPEN = schema.open_turns


@dataclass(frozen=True)
class _Left:
    person_id: str
    message_id: str
    conversation_id: str
    number: int
    mode: str
    due_at: float
    attempts: int


class Recovery:
    def __init__(self, store: Store, send: Callable[[Incoming], LiveReply]) -> None:
        self._store = store
        self._send = send
        self._tasks = Tasks()

    async def run(self) -> None:
        """Every server and worker does, and each turn is claimed by one."""
        while True:
            pause = leases.TERM_S / 5
            try:
                for left in await self._store.read(_due):
                    self._tasks.add(self._finish(left))
            except StoreError:
                while not await self._reachable():  # noqa: ASYNC110
                    await asyncio.sleep(pause)
                # Leases have lapsed meanwhile whose holders are alive, with replies yet to store.
                pause = leases.TERM_S
            await asyncio.sleep(pause)

    async def close(self) -> None:
        await self._tasks.close(0)

    async def _reachable(self) -> bool:
        try:
            await self._store.read(_due)
        except StoreError:
            return False
        return True

    async def _finish(self, left: _Left) -> None:
        if not await self._store.write(_claim, left):
            return
        person = await self._store.read(
            people.first, self._store.master, schema.people.c.id == left.person_id
        )
        if person is None:
            return
        if said := await self._store.read(_worth_answering, person, left):
            # As a resend, which is answered once however many make it.
            await self._send(Incoming(person, left.conversation_id, left.mode, left.message_id, said)).reply()
        async with leases.hold(
            self._store, storage.lease_name(person, left.mode, left.conversation_id), person.id
        ):
            await self._store.write(_end, person, left)


def _due(connection: Connection) -> list[_Left]:
    messages, conversations = schema.messages, schema.conversations
    rows = connection.execute(
        select(
            _OPEN.c.person_id,
            _OPEN.c.message_id,
            messages.c.conversation_id,
            messages.c.turn,
            conversations.c.mode,
            _OPEN.c.due_at,
            _OPEN.c.attempts,
        )
        .join_from(_OPEN, messages, _OPEN.c.message_id == messages.c.id)
        .join(conversations, messages.c.conversation_id == conversations.c.id)
        .where(_OPEN.c.due_at < time.time())
        .order_by(_OPEN.c.due_at)
        .limit(_AT_ONCE)
    )
    return [_Left(*row) for row in rows]


def _claim(connection: Connection, left: _Left) -> bool:
    """False if another has claimed it, or if the turn is only slow. Either way it is looked at again."""
    slow = leases.taken(connection, storage.lease_of(left.person_id, left.mode, left.conversation_id))
    attempts = left.attempts + (not slow)
    later = time.time() + leases.TERM_S * (min(2**attempts, 240) if not slow else 0.2)
    this = update(_OPEN).filter_by(message_id=left.message_id, due_at=left.due_at)
    return bool(connection.execute(this.values(due_at=later, attempts=attempts)).rowcount) and not slow


def _worth_answering(connection: Connection, person: Person, left: _Left) -> str | None:
    """The message, unless they have moved on: a late answer would then move a state that has gone ahead."""
    found = storage.turns(connection, person, left.conversation_id, left.number, left.number + 1)
    if not found:
        return None
    turn, *later = found
    if turn.reply or turn.shown or left.attempts >= _ATTEMPTS:
        return None
    spoke = risk_storage.load(connection, person.id, person.key).state.last_turn
    moved_on = any(each.shown for each in later) or (spoke and spoke.timestamp() > turn.created_at)
    return turn.said if not moved_on or screen(turn.said).risk.urgent else None


def _end(connection: Connection, person: Person, left: _Left) -> None:
    turn = storage.turn(connection, person, left.conversation_id, left.number)
    if turn.reply:
        open_turns.close(connection, turn)
    else:
        open_turns.cut_short(connection, person, turn, left.mode, person.profile.language)
