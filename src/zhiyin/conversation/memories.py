"""A person's memory, as the turn, the pages and the command line use it."""

import asyncio
import contextlib
import time
from collections.abc import Callable, Collection
from dataclasses import dataclass
from datetime import datetime
from typing import TypeVar

from sqlalchemy import Connection

from zhiyin.conversation import forgetting, history_file, importing
from zhiyin.conversation.forgetting import Forgotten, Target
from zhiyin.conversation.incoming import checked
from zhiyin.conversation.remembering import Host, Progress, Remembering
from zhiyin.conversation.storage import LASTING_MODES, Turn, conversation, lease_name
from zhiyin.errors import InputError
from zhiyin.memory import discretion, extraction, lifecycle, storage
from zhiyin.memory.finding import Finding
from zhiyin.memory.lifecycle import Ledger, Memory, Telling
from zhiyin.memory.ranking import Query
from zhiyin.memory.recall import Hit, Recall
from zhiyin.memory.requests import Forgetting
from zhiyin.people.person import Person
from zhiyin.store import leases
from zhiyin.text.encoder import Vector

T = TypeVar("T")
CORRECTION_LIMIT = 300
_SHORTEST_ID = 4


@dataclass(frozen=True)
class Imported:
    messages: int
    conversations: int
    # Lines that had been imported before, and lines that were blank or a system's or tool's.
    duplicates: int
    skipped: int
    memories: int


class Memories:
    """A memory's id may be shortened to any start of it that is unique."""

    def __init__(self, host: Host) -> None:
        self._host = host
        self._store = host.store
        self._recall = Recall()
        self.jobs = Remembering(host)

    def now(self, person: Person) -> datetime:
        return datetime.fromtimestamp(time.time(), self._host.zone(person))

    async def recall(
        self, person: Person, text: str, embedding: Vector | None, *, exclude: Collection[str] = ()
    ) -> list[Hit]:
        """What may be brought up unasked. `exclude` holds the ids of the messages already in the prompt."""
        return await self._find(person, Query(text, embedding, self.now(person), asked=False), exclude)

    async def search(
        self, person: Person, text: str, embedding: Vector | None = None, *, exclude: Collection[str] = ()
    ) -> list[Hit]:
        """What they are looking for, which may be sensitive."""
        text = checked(text)
        embedding = await self._host.embedder.embed(text) if embedding is None else embedding
        return await self._find(person, Query(text, embedding, self.now(person), asked=True), exclude)

    async def listing(self, person: Person, *, history: bool = False) -> list[Memory]:
        """Those in force, newest first; with `history`, the retired and lapsed too."""
        await self.jobs.settled(person)
        found = await self._store.read(self._recall.memories, person, time.time())
        return [each for each in found if history or each.status == "current"]

    async def get(self, person: Person, memory_id: str) -> Memory:
        return _one(await self.listing(person, history=True), memory_id)

    async def sources(self, person: Person, memories: Collection[Memory]) -> dict[str, str]:
        """By message id, the ids that their messages had in an imported file."""
        ids = [each.message_id for memory in memories for each in memory.tellings if each.message_id]
        return await self._store.read(storage.sources, person, ids)

    async def due(self, person: Person) -> list[Memory]:
        """Events and promises to ask about, the weightiest first. Call `claim_follow_up` on asking."""
        now = self.now(person)
        found = [each for each in await self.listing(person) if each.is_due(now)]
        return sorted(found, key=lambda each: -each.importance)

    async def claim_follow_up(self, person: Person, memory_id: str) -> bool:
        """True for one caller only, whichever process it is in."""

        def claim(ledger: Ledger, memory: Memory) -> bool:
            for telling in memory.tellings:
                ledger.mark(telling, followed_up=True)
            return not memory.followed_up

        return await self._store.write(_edit, person, memory_id, claim)

    async def pin(self, person: Person, memory_id: str, *, pinned: bool = True) -> Memory:
        def mark(ledger: Ledger, memory: Memory) -> None:
            for telling in memory.tellings:
                ledger.mark(telling, pinned=pinned)

        await self._store.write(_edit, person, memory_id, mark)
        return await self.get(person, memory_id)

    async def note(
        self, person: Person, finding: Finding, turn: Turn, replaces: tuple[str, ...] = ()
    ) -> Memory:
        """Keep what a message says only in the light of the turns before it. `replaces` names threads."""

        def tell(connection: Connection) -> None:
            ledger = storage.ledger(connection, person)
            ledger.tell(
                finding,
                turn.created_at,
                message_id=turn.message_id,
                conversation_id=turn.conversation_id,
                replaces=replaces,
            )
            storage.save(connection, person, ledger)

        await self._store.write(tell)
        known = await self.listing(person, history=True)
        return next(each for each in known if any(t.message_id == turn.message_id for t in each.tellings))

    async def correct(self, person: Person, memory_id: str, text: str) -> Memory:
        """Returns the new memory, which has an id of its own. The old one goes to the history."""
        text, now = " ".join(checked(text).split()), self.now(person)
        if len(text) > CORRECTION_LIMIT:
            raise InputError(f"A memory can be at most {CORRECTION_LIMIT} characters.", "too_long")

        def replace(ledger: Ledger, memory: Memory) -> Telling:
            if memory.status == "retired":
                raise InputError("That memory is no longer in force, so it can only be forgotten.")
            finding = lifecycle.corrected(memory.finding, text, extraction.extract(text, now))
            if discretion.grave(text):
                finding = finding.model_copy(update={"sensitive": True})
            return ledger.correct(memory, finding, max(now.timestamp(), memory.latest.at))

        new = await self._store.write(_edit, person, memory_id, replace)
        await self.jobs.embed_some(person)
        return await self.get(person, new.id)

    async def forget(self, person: Person, *memory_ids: str) -> Forgotten:
        known = await self.listing(person, history=True)
        threads = frozenset(_one(known, each).latest.thread for each in memory_ids)
        return await self.forget_target(person, Target(threads=threads))

    async def forget_messages(self, person: Person, *message_ids: str) -> Forgotten:
        """With all that was taken from them."""
        return await self.forget_target(person, Target(message_ids=frozenset(message_ids)))

    async def forget_mentions(self, person: Person, name: str) -> Forgotten:
        """Every memory and message in which these words occur."""
        return await self.forget_target(person, Target(name=checked(name)))

    async def forget_described(self, person: Person, request: Forgetting, order: str) -> Forgotten:
        await self.jobs.settled(person)
        target = await self._store.read(forgetting.described, person, request, order)
        return await self.forget_target(person, target)

    async def forget_everything(self, person: Person) -> Forgotten:
        return await self.forget_target(person, Target(everything=True))

    async def forget_target(self, person: Person, target: Target) -> Forgotten:
        await self.jobs.settled(person)
        surveyed = await self._store.read(forgetting.survey, person, target)
        forgotten = await self._store.write(forgetting.forget, person, target, surveyed, self._host)
        await self._scrub(person)
        return forgotten

    async def remove_conversation(self, person: Person, conversation_id: str) -> None:
        mode = (await self._store.read(conversation, person, conversation_id)).mode
        async with contextlib.AsyncExitStack() as held:
            if mode in LASTING_MODES:
                await held.enter_async_context(leases.hold(self._store, lease_name(person, mode), person.id))
            await self._store.write(forgetting.remove_conversation, person, conversation_id, self._host.modes)
        await self._scrub(person)

    async def import_history(
        self, person: Person, data: bytes, name: str, progress: Progress | None = None
    ) -> Imported:
        """`name` is the file's, for errors. If indexing is cut short, a later job finishes it."""
        now = self.now(person)
        lines, skipped = await asyncio.to_thread(history_file.read, data, name, now)
        await self.jobs.catch_up(person, progress, embed=False)
        before = {each.latest.thread for each in await self.listing(person, history=True)}
        async with leases.hold(self._store, f"import:{person.id}", person.id):
            batch = await self._store.read(importing.prepare, person, lines, now.timestamp())
            await self._store.write(importing.commit, person, batch)
        await self.jobs.catch_up(person, progress)
        new = {each.latest.thread for each in await self.listing(person)} - before
        return Imported(
            len(batch.lines), len(batch.conversations), len(lines) - len(batch.lines), skipped, len(new)
        )

    def drop(self, person_id: str) -> None:
        """Let go of what is held in memory for someone who has been erased."""
        self._recall.drop(person_id)
        self.jobs.forget(person_id)

    async def _find(self, person: Person, query: Query, exclude: Collection[str]) -> list[Hit]:
        await self.jobs.settled(person)
        return await self._store.read(self._recall.find, person, query, frozenset(exclude))

    async def _scrub(self, person: Person) -> None:
        self._recall.drop(person.id)
        await self._store.scrub()


def _edit(connection: Connection, person: Person, memory_id: str, change: Callable[[Ledger, Memory], T]) -> T:
    ledger = storage.ledger(connection, person)
    result = change(ledger, _one(lifecycle.memories(ledger.tellings.values(), time.time()), memory_id))
    storage.save(connection, person, ledger)
    return result


def _one(memories: list[Memory], memory_id: str) -> Memory:
    """Any of its tellings' ids names a memory, so an id outlasts a merge."""
    found = [each for each in memories if any(told.id.startswith(memory_id) for told in each.tellings)]
    if not found or len(memory_id) < _SHORTEST_ID:
        raise InputError("There is no such memory.", "not_found")
    if len(found) > 1:
        raise InputError("More than one memory's id starts that way; give more of it.")
    return found[0]
