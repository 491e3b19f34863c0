"""One turn, from accepting the message to committing the reply. The same for every way in."""

import asyncio
import contextlib
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime

from sqlalchemy import Connection

from zhiyin.conversation import commit, crisis, handover, notice, open_turns, storage
from zhiyin.conversation import context as contexts
from zhiyin.conversation.answer import Answer, Answered
from zhiyin.conversation.context import Context, Standing
from zhiyin.conversation.incoming import Incoming
from zhiyin.conversation.live import LiveReply, Show, Shown
from zhiyin.conversation.reply import Reply, Trace
from zhiyin.conversation.screen import Screened
from zhiyin.conversation.services import Services
from zhiyin.conversation.storage import Turn
from zhiyin.conversation.summary import Summaries
from zhiyin.conversation.tasks import Tasks
from zhiyin.conversation.unsaved import Unsaved, rebased
from zhiyin.errors import OutageError, StoreError, ZhiyinError
from zhiyin.people.person import Person
from zhiyin.safety import storage as risk_storage
from zhiyin.safety.plan import Entry
from zhiyin.safety.protocol import Step, advance
from zhiyin.safety.storage import RiskRecord
from zhiyin.store import leases
from zhiyin.store.database import Store
from zhiyin.store.leases import Lease
from zhiyin.text import sentences
from zhiyin.text.language import Language, detect

# How long a person in crisis is kept waiting for a store that is locked or failing.
_CRISIS_PATIENCE_S = 0.5


class _Overtaken(Exception):
    """Another process has taken the turn over, or finished it."""


@dataclass(frozen=True)
class _Running:
    accepting: "asyncio.Future[Turn]"
    live: LiveReply


@dataclass(frozen=True)
class _Held:
    """A turn that this process may answer."""

    context: Context
    ties: handover.Ties
    lease: Lease
    release: contextlib.AsyncExitStack


class Turns:
    def __init__(self, services: Services, store: Store) -> None:
        self._services = services
        self._store = store
        self._tasks = Tasks()
        self.summaries = Summaries(services, store)
        self._live: dict[tuple[str, ...], _Running] = {}
        self._unsaved = Unsaved()
        # By person: the last of their crisis turns that wait for the database, each behind the one before.
        self._late: dict[str, asyncio.Future[Reply]] = {}

    def send(self, incoming: Incoming) -> LiveReply:
        """Start the turn, or join it if this is a resend and it is still running."""
        key = (incoming.person.id, incoming.conversation_id, incoming.send_id, incoming.text)
        if key not in self._live:
            ahead = [running for other, running in self._live.items() if other[:2] == key[:2]]
            accepting = self._tasks.add(self._accept(incoming, [each.accepting for each in ahead]))

            async def take(show: Show) -> Reply:
                reply = await self._take(incoming, accepting, [each.live.task for each in ahead], show)
                return await commit.alerted(self._services, incoming.person, reply)

            running = self._live[key] = _Running(accepting, LiveReply(take))
            self._tasks.add(running.live.task).add_done_callback(lambda _: self._live.pop(key))
        return self._live[key].live

    def forget(self, person_id: str) -> None:
        """They have been erased."""
        self._unsaved.forget(person_id)
        for key, running in self._live.items():
            if key[0] == person_id:
                running.live.abandon(storage.not_found())

    async def close(self, patience: float | None) -> None:
        self._unsaved.close()
        await self._tasks.close(patience)
        await self.summaries.close(patience)

    async def _accept(self, incoming: Incoming, ahead: "Sequence[asyncio.Future[Turn]]" = ()) -> Turn:
        if ahead:
            await asyncio.wait(ahead)
        return await self._store.write(open_turns.accept, incoming)

    async def _take(
        self,
        incoming: Incoming,
        accepting: "asyncio.Future[Turn]",
        ahead: "list[asyncio.Task[Reply]]",
        show: Show,
    ) -> Reply:
        person, standing = incoming.person, await self._recollect(incoming)
        incoming = replace(incoming, mode=standing.mode or incoming.mode)
        language = detect(incoming.text, standing.language or person.profile.language)
        screened = await self._services.screen.read(incoming.text, language, standing.recent)
        record = self._unsaved.records.get(person.id, standing.risk)
        risk, step = advance(record.state, screened.screening, incoming.text, datetime.now(UTC), record.plan)
        shown = Shown(show)
        if not (step and step.risk.urgent):
            try:
                turn = await asyncio.shield(accepting)
                if ahead:
                    await asyncio.wait(ahead)
                return await self._in_turn(incoming, turn, screened, language, shown)
            except StoreError:
                if not step or shown.text:
                    raise
        assert step
        reply, entry = await asyncio.to_thread(
            self._crisis_reply, incoming, screened, step, language, standing.state
        )
        reply = await self._record_crisis(incoming, accepting, reply, record.after(risk, entry))
        if not reply.stored and standing.language is None:
            reply = notice.opening(reply, person, self._services)
        shown.extend_to(reply.reply)
        return reply

    async def _recollect(self, incoming: Incoming) -> Standing:
        if not incoming.person.stand_in:
            with contextlib.suppress(StoreError):
                standing = await self._store.read(contexts.standing, incoming)
                self._unsaved.seen(incoming.person.id, standing.risk)
                return standing
        return Standing(self._unsaved.last_seen(incoming.person.id))

    def _crisis_reply(
        self, incoming: Incoming, screened: Screened, step: Step, language: Language, state: str | None
    ) -> tuple[Reply, Entry | None]:
        feeling = screened.feeling
        trace = Trace(screen=crisis.traced(screened.screening), local_feeling=feeling, feeling=feeling)
        mode = self._services.modes[incoming.mode]
        public = mode.public_state(mode.state_type.model_validate_json(state or "{}"))
        return crisis.reply(self._services, incoming, step, language, trace, public, paused=state is not None)

    async def _record_crisis(
        self, incoming: Incoming, accepting: "asyncio.Future[Turn]", reply: Reply, record: RiskRecord
    ) -> Reply:
        """Takes no lease, so it overtakes a turn that is waiting for a model."""
        person, before = incoming.person, self._late.get(incoming.person.id)

        async def write(accepted: Awaitable[Turn], *, late: bool) -> Reply:
            turn = await accepted
            return await self._store.write(_commit_crisis, person, turn, reply, record, self._services, late)

        async def save() -> Reply:
            if before:
                await asyncio.wait([before])
            try:
                saved = await write(accepting, late=bool(before))
            except OutageError:
                saved = await self._unsaved.when_back(lambda: write(self._accept(incoming), late=True))
            self._unsaved.saved(person.id, record)
            return saved

        def over(saving: "asyncio.Future[Reply]") -> None:
            if self._late.get(person.id) is saving:
                del self._late[person.id]

        self._unsaved.seen(person.id, record)
        if person.stand_in:  # nobody, for whom nothing can ever be stored
            return reply.model_copy(update={"stored": False})
        self._unsaved.records[person.id] = record
        saving = self._late[person.id] = self._tasks.add(save())
        saving.add_done_callback(over)
        try:
            return await asyncio.wait_for(asyncio.shield(saving), _CRISIS_PATIENCE_S)
        except (ZhiyinError, TimeoutError):
            return reply.model_copy(update={"stored": False})

    async def _in_turn(
        self, incoming: Incoming, turn: Turn, screened: Screened, language: Language, shown: Shown
    ) -> Reply:
        """One turn at a time in a conversation, in order, whichever process takes it."""
        person = incoming.person

        async def follow() -> None:
            """If the lease's holder is writing this very reply, show it as it is stored."""
            stored = await self._store.read(storage.turn, person, turn.conversation_id, turn.number)
            shown.extend_to(stored.shown)

        while turn.reply is None:
            await self._services.ready()
            before, names = await self._store.read(_in_the_way, person, turn)
            if before:
                await self._answer_first(incoming, before)
            async with contextlib.AsyncExitStack() as release:
                lease, *_ = [
                    await release.enter_async_context(leases.hold(self._store, name, person.id, follow))
                    for name in names
                ]
                context, ties = await self._resume(person, turn, language)
                if (turn := context.turn).reply is None:
                    context = replace(context, risk=self._unsaved.records.get(person.id, context.risk))
                    with contextlib.suppress(_Overtaken):
                        held = _Held(context, ties, lease, release)
                        return await self._answer(incoming, held, screened, language, shown)
        shown.extend_to(turn.reply.reply)
        return turn.reply

    async def _answer_first(self, incoming: Incoming, before: Turn) -> None:
        """As a resend, so it is answered once even if the process that accepted it is still there."""
        earlier = replace(
            incoming, conversation_id=before.conversation_id, send_id=before.message_id, text=before.said
        )
        with contextlib.suppress(ZhiyinError):
            reply = await self._take(earlier, self._tasks.add(self._accept(earlier)), [], lambda _: None)
            await commit.alerted(self._services, incoming.person, reply)

    async def _resume(self, person: Person, turn: Turn, language: Language) -> tuple[Context, handover.Ties]:
        """Load the context under the lease. A reply still half written now was left by a crash, so end it."""
        context, ties = await self._store.read(_load, person, turn)
        if _half_written(context):
            await self._store.write(_end_half_written, person, turn, language)
            return await self._store.read(_load, person, turn)
        return context, ties

    async def _answer(
        self, incoming: Incoming, held: _Held, screened: Screened, language: Language, shown: Shown
    ) -> Reply:
        person, context, said, first_text_ms = incoming.person, held.context, "", 0
        row: str | None = None

        async def say(sentence: str) -> None:
            nonlocal said, first_text_ms, row
            said = sentences.join([said, sentence])
            with contextlib.suppress(StoreError):  # the commit will try again, and report it
                row = await self._save_shown(person, held, row, said)
            first_text_ms = first_text_ms or incoming.elapsed_ms
            shown.extend_to(said)
            self._store.relay.announce(held.lease.name)

        answered = await Answer(self._services, incoming, context, screened, language, held.ties).give(say)
        if answered.withheld:
            answered = replace(answered, reply=await self._with_stored_state(person, answered.reply))
        answered.reply.trace.timings_ms |= {"first_text": first_text_ms, "total": incoming.elapsed_ms}
        reply = answered.reply.model_copy(update={"reply": said, "first_text_ms": first_text_ms})
        if screened.embedding is not None and not incoming.private:
            self._services.memory.jobs.embedded(context.turn.message_id, screened.embedding)
        return await self._commit(person, held, replace(answered, reply=reply))

    async def _save_shown(self, person: Person, held: _Held, row: str | None, text: str) -> str:
        """Once the reply has its row, one statement does it."""
        if row:
            sealed = storage.sealed_text(person, row, text)
            if await self._store.execute(open_turns.EXTEND, reply=row, sealed=sealed, **vars(held.lease)):
                return row
        return await self._store.write(_save_shown, person, held, text)

    async def _commit(self, person: Person, held: _Held, answered: Answered) -> Reply:
        async def write() -> Reply:
            reply = await self._store.write(_commit, person, held, answered, self._services)
            self._unsaved.saved(person.id, held.context.risk)
            self._unsaved.saved(person.id, answered.risk)
            self.summaries.after(person.id, held.context, reply)
            return reply

        self._unsaved.seen(person.id, answered.risk)
        try:
            return await write()
        except StoreError as error:
            self._unsaved.records[person.id] = answered.risk
            if isinstance(error, OutageError):
                self._tasks.add(self._commit_later(person, answered, write, held.release.pop_all()))
        reply = answered.reply
        if held.context.turn.number == 1:
            reply = notice.opening(reply, person, self._services)
        return reply.model_copy(update={"stored": False})

    async def _commit_later(
        self,
        person: Person,
        answered: Answered,
        write: Callable[[], Awaitable[Reply]],
        release: contextlib.AsyncExitStack,
    ) -> None:
        """The lease is kept meanwhile, so that what is stored is what was shown."""
        async with release:
            try:
                await self._unsaved.when_back(write)
            except _Overtaken:
                if not answered.risk.state.level.urgent:
                    self._unsaved.saved(person.id, answered.risk)

    async def _with_stored_state(self, person: Person, reply: Reply) -> Reply:
        """Forgetting has changed it since the turn began."""
        mode, state = self._services.modes[reply.mode], None
        with contextlib.suppress(StoreError):
            state = (await self._store.read(storage.conversation, person, reply.conversation_id)).state
        public = mode.public_state(mode.state_type.model_validate_json(state or "{}"))
        return reply.model_copy(update={"state": public})


def _in_the_way(connection: Connection, person: Person, turn: Turn) -> tuple[Turn | None, list[str]]:
    before = open_turns.waiting_before(connection, person, turn)
    return before, handover.leases(connection, person, turn.conversation_id)


def _load(connection: Connection, person: Person, turn: Turn) -> tuple[Context, handover.Ties]:
    context, ties = contexts.load(connection, person, turn), handover.Ties()
    with contextlib.suppress(StoreError):  # another conversation's damage is not this one's
        ties = handover.ties(connection, person, context)
    return context, ties


def _half_written(context: Context) -> list[Turn]:
    return [each for each in (*context.earlier, context.turn) if each.shown and not each.reply]


def _end_half_written(connection: Connection, person: Person, turn: Turn, language: Language) -> None:
    context = contexts.load(connection, person, turn)
    for each in _half_written(context):
        open_turns.cut_short(connection, person, each, context.conversation.mode, language)


def _fence(connection: Connection, person: Person, held: _Held) -> None:
    if storage.is_answered(connection, person, held.context.turn) or not held.lease.holds(connection):
        raise _Overtaken


def _save_shown(connection: Connection, person: Person, held: _Held, text: str) -> str:
    _fence(connection, person, held)
    return storage.save_shown(connection, person, held.context.turn, text)


def _commit(
    connection: Connection, person: Person, held: _Held, answered: Answered, services: Services
) -> Reply:
    _fence(connection, person, held)
    open_turns.close(connection, held.context.turn)
    return commit.answered(connection, person, held.context, answered, services)


def _commit_crisis(
    connection: Connection,
    person: Person,
    turn: Turn,
    reply: Reply,
    record: RiskRecord,
    services: Services,
    late: bool,
) -> Reply:
    if late:
        record = rebased(record, risk_storage.load(connection, person.id, person.key))
    if turn.shown and turn.shown != reply.reply:  # a resend of a turn that had begun, and shown is final
        reply = reply.model_copy(update={"reply": sentences.join([turn.shown, reply.reply])})
    open_turns.close(connection, turn)
    return commit.crisis(connection, person, turn, reply, record, services)
