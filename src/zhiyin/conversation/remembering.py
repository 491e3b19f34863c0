"""The background jobs that index a person's messages and take memories from them.

The local job runs after every turn, so that what was just told is known at the next. It takes no lease, as
it must not wait behind a model: it commits only if its watermark has not moved. The model's job runs when
the conversation goes quiet.
"""

import asyncio
import time
from collections.abc import Callable
from dataclasses import dataclass
from datetime import UTC, datetime, tzinfo
from typing import Protocol

from zhiyin.conversation import forgetting
from zhiyin.conversation import remembering_steps as steps
from zhiyin.conversation.reply import CRISIS_MOVE, Reply
from zhiyin.conversation.storage import Turn
from zhiyin.conversation.tasks import Tasks
from zhiyin.llm.call import Call
from zhiyin.llm.failures import ModelError, Refused
from zhiyin.llm.model import Model
from zhiyin.memory import extraction, extractor, requests, words
from zhiyin.memory import storage as memory_storage
from zhiyin.memory.storage import LOCAL_JOB, MODEL_JOB
from zhiyin.people import person as people
from zhiyin.people.person import Person
from zhiyin.store import leases, schema, watermarks
from zhiyin.store.database import Store
from zhiyin.store.watermarks import Watermark
from zhiyin.text.embedder import Embedder
from zhiyin.text.encoder import Vector
from zhiyin.workers import queue
from zhiyin.workers.queue import Job

QUIET_S = 120.0
# Conversations that no model may read stay behind for good, so a sweep looks only this far back.
_SWEPT_FOR_S = 7 * 86400
_FAILURES_ALLOWED = 3
_TURNS_A_COMMIT = 100
_VECTORS_A_COMMIT = 16
_TURNS_A_CALL = 20
# Reading a turn takes milliseconds, but the first in a process also compiles the rules.
_LONGEST_WAIT_S = 10.0

# Told the stage ("reading" or "embedding"), how much of it is done, and of how much.
Progress = Callable[[str, int, int], object]


class Host(forgetting.Keepers, Protocol):
    @property
    def store(self) -> Store: ...

    @property
    def embedder(self) -> Embedder: ...

    def model_for(self, person: Person) -> Model | None: ...

    def zone(self, person: Person) -> tzinfo: ...


@dataclass(frozen=True)
class _Read:
    turns: int
    lacks_vectors: bool


class Remembering:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._store = host.store
        self._tasks = Tasks()
        self._closing = asyncio.Event()
        # By person: the turns that are over and not yet read.
        self._fresh: dict[str, set[asyncio.Future[None]]] = {}
        self._last_heard: dict[str, float] = {}
        self._embedding: dict[str, asyncio.Lock] = {}
        self._caught_up: set[str] = set()
        # By message: the vector that its turn made, until the local job stores it.
        self._vectors: dict[str, Vector] = {}

    def after(self, person: Person, turn: "asyncio.Future[Reply]") -> None:
        """Remember from a turn once it is over."""

        def over(_: object) -> None:
            if not turn.cancelled() and turn.exception() is None and turn.result().stored:
                fresh = self._fresh.setdefault(person.id, set())
                fresh.add(job := self._tasks.add(self._heard(person, turn.result())))
                job.add_done_callback(fresh.discard)

        turn.add_done_callback(over)

    def embedded(self, message_id: str, vector: Vector) -> None:
        self._vectors[message_id] = vector
        asyncio.get_running_loop().call_later(_LONGEST_WAIT_S, self._vectors.pop, message_id, None)

    def warm(self) -> None:
        for text in ("My cat is called Tuanzi.", "我的猫叫团子。"):
            extraction.extract(text, datetime.now(UTC))
            requests.read(text)
            words.terms(text)

    async def settled(self, person: Person) -> None:
        """Wait, briefly, until the turns that are over have been read."""
        await self._settled(person.id)

    async def _settled(self, person_id: str) -> None:
        if fresh := self._fresh.get(person_id):
            await asyncio.wait(fresh, timeout=_LONGEST_WAIT_S)

    async def up_to_date(self, person: Person) -> None:
        """Wait, briefly, for what an earlier process left unread too."""
        await self.settled(person)
        await asyncio.wait([self._tasks.add(self.catch_up(person, embed=False))], timeout=_LONGEST_WAIT_S)

    async def catch_up(self, person: Person, progress: Progress | None = None, *, embed: bool = True) -> None:
        """Do the local work that is outstanding. No language model is called."""
        behind = await self._store.read(watermarks.behind, person.id, LOCAL_JOB)
        done, total = 0, sum(behind.values())
        for conversation_id in behind:
            while read := await self._read_some(person, conversation_id):
                done += read.turns
                if progress:
                    progress("reading", min(done, total), total)
        if embed and self._host.embedder.ready:
            total = await self._store.read(memory_storage.count, person, unembedded=True) if progress else 0
            done = 0
            while count := await self.embed_some(person):
                done += count
                if progress:
                    progress("embedding", min(done, total), total)

    async def sweep(self) -> None:
        """It reads only the people who have something outstanding."""
        unread = await self._store.read(steps.unread, self._host.embedder.ready)
        await self._tasks.each(map(self._catch_up_on, unread))
        now = time.time()
        quiet = await self._store.read(watermarks.all_behind, MODEL_JOB, now - _SWEPT_FOR_S, now - QUIET_S)
        await self._tasks.each(self.do(Job(MODEL_JOB, *ids)) for ids in quiet)

    async def do(self, job: Job) -> None:
        if person := await self._person(job.person_id):
            await self._consult(person, job.conversation_id, redo=job.redo)

    def forget(self, person_id: str) -> None:
        """They have been erased."""
        self._fresh.pop(person_id, None)
        self._embedding.pop(person_id, None)
        self._caught_up.discard(person_id)

    async def close(self, patience: float | None) -> None:
        self._closing.set()
        await asyncio.sleep(0)  # lets a turn that has just ended hand over its job
        await self._tasks.close(patience)

    async def _heard(self, person: Person, reply: Reply) -> None:
        conversation_id = reply.conversation_id
        lacking = False
        while read := await self._read_some(person, conversation_id):
            lacking = lacking or read.lacks_vectors
            if read.turns < _TURNS_A_COMMIT:
                break
        if lacking and not self._embedding.setdefault(person.id, asyncio.Lock()).locked():
            await self.embed_some(person)
        if person.id not in self._caught_up:
            self._caught_up.add(person.id)
            self._tasks.add(self.catch_up(person))
        if reply.trace.calls or conversation_id in self._last_heard:
            job = Job(MODEL_JOB, person.id, conversation_id, redo=reply.engine == "model")
            if await queue.hand_over(self._store.relay, job, QUIET_S):
                self._last_heard.pop(conversation_id, None)
            else:
                heard_at = self._last_heard[conversation_id] = time.monotonic()
                self._tasks.add(self._when_quiet(job, heard_at))

    async def _when_quiet(self, job: Job, heard_at: float) -> None:
        try:
            await asyncio.wait_for(self._closing.wait(), QUIET_S)
        except TimeoutError:
            pass
        else:
            await self._settled(job.person_id)
        if self._last_heard.get(job.conversation_id) == heard_at:
            del self._last_heard[job.conversation_id]
            await self.do(job)

    async def _catch_up_on(self, person_id: str) -> None:
        if person := await self._person(person_id):
            await self.catch_up(person)

    async def _person(self, person_id: str) -> Person | None:
        return await self._store.read(people.first, self._store.master, schema.people.c.id == person_id)

    async def _read_some(self, person: Person, conversation_id: str) -> _Read | None:
        while work := await self._store.read(steps.due, person, conversation_id, LOCAL_JOB, _TURNS_A_COMMIT):
            passages, found = await asyncio.to_thread(steps.read_locally, work.turns, self._host.zone(person))
            vectors = {each: self._vectors[each] for each in passages if each in self._vectors}
            mark = Watermark(work.through)
            if await self._store.write(steps.commit, person, work, mark, found, "guided", passages, vectors):
                await self._obey(person, work.turns)
                return _Read(work.through - work.mark.turn, bool(found) or len(vectors) < len(passages))
        return None

    async def _obey(self, person: Person, turns: list[Turn]) -> None:
        """Only orders that name their subject: in a crisis, "forget that" may be taking back the danger."""
        for turn in turns:
            if turn.reply and turn.reply.move.startswith(CRISIS_MOVE):
                order = await asyncio.to_thread(requests.read, turn.said)
                if isinstance(order, requests.Forgetting) and order.about:
                    await self._store.write(forgetting.obey, person, order, turn, self._host)
                    await self._store.scrub()

    async def embed_some(self, person: Person) -> int:
        if not self._host.embedder.ready:
            return 0
        async with self._embedding.setdefault(person.id, asyncio.Lock()):
            lacking = await self._store.read(memory_storage.unembedded, person, _VECTORS_A_COMMIT)
            made = [
                (each, vector)
                for each in lacking
                if (vector := await self._host.embedder.embed(each.text)) is not None
            ]
            if made:
                await self._store.write(memory_storage.save_vectors, person, made)
            return len(made)

    async def _consult(self, person: Person, conversation_id: str, *, redo: bool) -> None:
        """Have the model go over the turns that it has not read."""
        if self._host.model_for(person) is None:
            return
        async with leases.hold(self._store, f"jobs:{person.id}", person.id):
            if redo:
                await self._store.write(steps.rewind, person, conversation_id)
            while (model := self._host.model_for(person)) and (
                work := await self._store.read(steps.due, person, conversation_id, MODEL_JOB, _TURNS_A_CALL)
            ):
                turns, through = steps.for_one_call(work, model)
                mark, found = Watermark(through), []
                try:
                    found = await self._propose(model, person, turns) if turns else []
                except Refused:
                    pass
                except ModelError:
                    failures = work.mark.failures + 1
                    given_up = failures >= _FAILURES_ALLOWED
                    mark = Watermark(through, redo=True) if given_up else Watermark(work.mark.turn, failures)
                await self._store.write(steps.commit, person, work, mark, found, "model", {}, {})
                if mark.failures or mark.redo:
                    return

    async def _propose(self, model: Model, person: Person, turns: list[Turn]) -> list[steps.Found]:
        zone, by_id = self._host.zone(person), {turn.message_id: turn for turn in turns}
        known = await self._store.read(steps.known, person)
        said = [
            extractor.Said(turn.message_id, turn.said, datetime.fromtimestamp(turn.created_at, zone))
            for turn in turns
        ]
        proposals = await extractor.propose(
            model, said, [each.finding for each in known], Call(role=extractor.REMEMBER.name)
        )
        return [
            steps.Found(
                turn := by_id[each.message_id],
                steps.guarded(each.finding, turn),
                tuple(known[at].latest.thread for at in each.replaces),
            )
            for each in proposals
        ]
