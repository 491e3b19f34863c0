"""Private conversations: each lives in a store of its own in memory, and only a risk level outlasts it."""

import asyncio
from collections import deque
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from sqlalchemy import Connection, Table, insert, select

from zhiyin.conversation import storage
from zhiyin.conversation.incoming import Incoming
from zhiyin.conversation.live import LiveReply, Show
from zhiyin.conversation.reply import Reply
from zhiyin.conversation.services import Services
from zhiyin.conversation.storage import Turn
from zhiyin.conversation.tasks import Tasks
from zhiyin.conversation.turn import Turns
from zhiyin.errors import InputError, StoreError
from zhiyin.people.person import Person
from zhiyin.safety import storage as risk_storage
from zhiyin.safety.risk import Risk, highest
from zhiyin.safety.state import CrisisState
from zhiyin.store import schema
from zhiyin.store.database import Store, TransientStore

MOST_OPEN = 256
MOST_EACH = 4
IDLE_S = 2 * 3600.0
_ENDED_REMEMBERED = 4096
_PATIENCE_S = 10

_Rows = dict[Table, list[dict[str, Any]]]


class _Room(Turns):
    """One private conversation, and any that it hands over to."""

    def __init__(self, services: Services, person: Person, conversation_id: str) -> None:
        self.store = TransientStore(services.store.master)
        super().__init__(services, self.store)
        self.person = person
        self.conversation_ids = {conversation_id}
        self.timer: asyncio.TimerHandle | None = None
        # Its id turned out to be that of a stored conversation.
        self.void = False
        self._furnishing = asyncio.Lock()
        self._risk: CrisisState | None = None

    @property
    def busy(self) -> bool:
        return bool(self._live)

    async def _accept(self, incoming: Incoming, ahead: "Sequence[asyncio.Future[Turn]]" = ()) -> Turn:
        await self._furnish(incoming.conversation_id)
        return await super()._accept(incoming, ahead)

    async def _take(
        self,
        incoming: Incoming,
        accepting: "asyncio.Future[Turn]",
        ahead: "list[asyncio.Task[Reply]]",
        show: Show,
    ) -> Reply:
        if self._risk is None:
            await asyncio.wait([accepting])  # if that fails, a crisis is answered all the same
        try:
            reply = await super()._take(incoming, accepting, ahead, show)
        except StoreError:
            if self.void:
                raise InputError("That conversation is stored, so it cannot become private.") from None
            raise
        self.conversation_ids.add(reply.conversation_id)
        self._tasks.add(self._keep_level())
        return reply

    async def _furnish(self, conversation_id: str) -> None:
        async with self._furnishing:
            if self._risk is None:
                rows = await self._services.store.read(_belongings, self.person, conversation_id)
                self.void = rows is None
                if rows is not None:
                    self._risk = await self.store.write(_move_in, self.person, rows)

    async def _keep_level(self) -> None:
        state = (await self.store.read(risk_storage.load, self.person.id, self.person.key)).state
        before, self._risk = self._risk, self._risk and state
        if before and state.level is not Risk.NONE and state.last_signal != before.last_signal:
            await self._services.store.write(_note_level, self.person, state)


class PrivateConversations:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._rooms: list[_Room] = []
        # So that a late message to one of these is not taken for the start of a stored conversation.
        self._ended: deque[str] = deque(maxlen=_ENDED_REMEMBERED)
        self._tasks = Tasks()

    def knows(self, conversation_id: str) -> bool:
        return bool(self._room(conversation_id)) or conversation_id in self._ended

    def store(self, conversation_id: str) -> Store | None:
        return room.store if (room := self._room(conversation_id)) else None

    def holder(self, conversation_id: str) -> Person | None:
        """Whose it is, while it is open."""
        return room.person if (room := self._room(conversation_id)) else None

    def latest_store(self, person: Person) -> Store | None:
        own = [room for room in self._rooms if room.person.id == person.id and not room.void]
        return own[-1].store if own else None

    def send(self, incoming: Incoming) -> LiveReply:
        room = self._room(incoming.conversation_id) or self._open(incoming)
        if room.person.id != incoming.person.id:
            raise storage.not_found()
        self._rooms.remove(room)
        self._rooms.append(room)
        self._wind(room)
        return room.send(replace(incoming, private=True))

    def end(self, person: Person, conversation_id: str) -> bool:
        room = self._room(conversation_id)
        if room is None or room.person.id != person.id:
            return False
        self._end(room)
        return True

    def forget(self, person_id: str) -> None:
        """They have been erased."""
        for room in [room for room in self._rooms if room.person.id == person_id]:
            room.forget(person_id)
            self._end(room, 0)

    async def close(self, patience: float | None) -> None:
        for room in list(self._rooms):
            self._end(room, patience)
        await self._tasks.close(None)

    def _room(self, conversation_id: str) -> _Room | None:
        return next((r for r in self._rooms if conversation_id in r.conversation_ids and not r.void), None)

    def _open(self, incoming: Incoming) -> _Room:
        """The one least lately used makes way, the person's own first."""
        own = [room for room in self._rooms if room.person.id == incoming.person.id]
        if len(own) >= MOST_EACH or len(self._rooms) >= MOST_OPEN:
            self._end(min(own or self._rooms, key=lambda room: room.busy))
        self._rooms.append(_Room(self._services, incoming.person, incoming.conversation_id))
        return self._rooms[-1]

    def _wind(self, room: _Room) -> None:
        if room.timer:
            room.timer.cancel()
        room.timer = asyncio.get_running_loop().call_later(IDLE_S, self._end, room)

    def _end(self, room: _Room, patience: float | None = _PATIENCE_S) -> None:
        async def dispose() -> None:
            await room.close(patience)
            room.store.close()

        if room.timer:
            room.timer.cancel()
        self._rooms.remove(room)
        self._ended.extend(() if room.void else room.conversation_ids)
        self._tasks.add(dispose())


def _belongings(connection: Connection, person: Person, conversation_id: str) -> _Rows | None:
    """What a turn needs of the person: their key, and their place in the crisis protocol."""
    if connection.scalar(select(schema.conversations.c.id).filter_by(id=conversation_id)):
        return None
    owned = (schema.person_keys, schema.risk_states, schema.safety_plans)
    queries = {schema.people: select(schema.people).filter_by(id=person.id)} | {
        table: select(table).filter_by(person_id=person.id) for table in owned
    }
    return {table: list(map(dict, connection.execute(query).mappings())) for table, query in queries.items()}


def _move_in(connection: Connection, person: Person, rows: _Rows) -> CrisisState:
    for table, found in rows.items():
        if found:
            connection.execute(insert(table), found)
    return risk_storage.load(connection, person.id, person.key).state


def _note_level(connection: Connection, person: Person, private: CrisisState) -> None:
    record = risk_storage.load(connection, person.id, person.key)
    # The protocol holds `imminent` by what the emergency is, which is not kept.
    level = highest(record.state.level, Risk.HIGH if private.level.urgent else private.level)
    kept = {"level": level, "last_signal": private.last_signal, "last_turn": private.last_signal}
    risk_storage.save(connection, person.id, person.key, record.after(record.state.model_copy(update=kept)))
