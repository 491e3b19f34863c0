"""One turn, from accepting the message to committing the reply. The same for every way in."""

import asyncio
import contextlib
from dataclasses import replace
from datetime import UTC, datetime

from sqlalchemy import Connection

from zhiyin.conversation import commit, crisis, handover, notice, storage, wording
from zhiyin.conversation import context as contexts
from zhiyin.conversation.answer import Answer
from zhiyin.conversation.context import Context, Standing
from zhiyin.conversation.incoming import Incoming
from zhiyin.conversation.live import LiveReply, Show
from zhiyin.conversation.reply import INTERRUPTED_MOVE, Reply, Trace
from zhiyin.conversation.screen import Screened
from zhiyin.conversation.services import Services
from zhiyin.conversation.storage import Turn
from zhiyin.conversation.summary import Summaries
from zhiyin.conversation.tasks import Tasks
from zhiyin.emotion.feeling import Emotion
from zhiyin.errors import StoreError, ZhiyinError
from zhiyin.people.person import Person
from zhiyin.safety.plan import Entry
from zhiyin.safety.protocol import Step, advance
from zhiyin.safety.rules import screen
from zhiyin.safety.storage import RiskRecord
from zhiyin.store import leases
from zhiyin.store.database import Store
from zhiyin.text import sentences
from zhiyin.text.language import Language, detect

# How long a person in crisis is kept waiting for a store that is locked or failing.
_CRISIS_PATIENCE_S = 0.5


class Turns:
    def __init__(self, services: Services, store: Store) -> None:
        self._services = services
        self._store = store
        self._tasks = Tasks()
        self.summaries = Summaries(services, store)
        self._live: dict[tuple[str, ...], LiveReply] = {}
        # Risk records that the store hasn't taken, so that the protocol can go on without it.
        self._unsaved: dict[str, RiskRecord] = {}

    def send(self, incoming: Incoming) -> LiveReply:
        """Start the turn, or join it if this is a resend and it is still running."""
        key = (incoming.person.id, incoming.conversation_id, incoming.send_id, incoming.text)
        if key not in self._live:
            ahead = [live.task for other, live in self._live.items() if other[:2] == key[:2]]
            live = self._live[key] = LiveReply(lambda show: self._take(incoming, ahead, show))
            self._tasks.add(live.task).add_done_callback(lambda _: self._live.pop(key))
        return self._live[key]

    async def close(self, patience: float | None) -> None:
        await self._tasks.close(patience)
        await self.summaries.close(patience)

    async def _take(self, incoming: Incoming, ahead: "list[asyncio.Task[Reply]]", show: Show) -> Reply:
        accepting = self._tasks.add(self._store.write(storage.accept, incoming))
        person, standing = incoming.person, await self._recollect(incoming)
        incoming = replace(incoming, mode=standing.mode or incoming.mode)
        language = detect(incoming.text, standing.language or person.profile.language)
        screened = await self._services.screen.read(incoming.text, language, standing.recent)
        record = self._unsaved.get(person.id, standing.risk)
        risk, step = advance(record.state, screened.screening, incoming.text, datetime.now(UTC), record.plan)
        if not (step and step.risk.urgent):
            try:
                turn = await accepting
            except StoreError:
                if not step:
                    raise
            else:
                if ahead:
                    await asyncio.wait(ahead)
                return await self._under_lease(incoming, turn, screened, language, show)
        assert step
        reply, entry = await asyncio.to_thread(
            self._crisis_reply, incoming, screened, step, language, standing.state
        )
        reply = await self._record_crisis(person, accepting, reply, record.after(risk, entry))
        if not reply.stored and standing.language is None:
            reply = notice.opening(reply, self._services.hosts_for(person))
        show(reply.reply)
        return reply

    async def _recollect(self, incoming: Incoming) -> Standing:
        with contextlib.suppress(StoreError):
            return await self._store.read(contexts.standing, incoming)
        return Standing()

    def _crisis_reply(
        self, incoming: Incoming, screened: Screened, step: Step, language: Language, state: str | None
    ) -> tuple[Reply, Entry | None]:
        feeling = screened.feeling
        trace = Trace(screen=crisis.traced(screened.screening), local_feeling=feeling, feeling=feeling)
        mode = self._services.modes[incoming.mode]
        public = mode.public_state(mode.state_type.model_validate_json(state or "{}"))
        return crisis.reply(self._services, incoming, step, language, trace, public, paused=state is not None)

    async def _record_crisis(
        self, person: Person, accepting: "asyncio.Future[Turn]", reply: Reply, record: RiskRecord
    ) -> Reply:
        """Takes no lease, so it overtakes a turn that is waiting for a model."""

        async def save() -> Reply:
            saved = await self._store.write(
                commit.crisis, person, await accepting, reply, record, self._services
            )
            if self._unsaved.get(person.id) is record:
                del self._unsaved[person.id]
            return saved

        self._unsaved[person.id] = record
        try:
            return await asyncio.wait_for(asyncio.shield(self._tasks.add(save())), _CRISIS_PATIENCE_S)
        except (ZhiyinError, TimeoutError):
            return reply.model_copy(update={"stored": False})

    async def _under_lease(
        self, incoming: Incoming, turn: Turn, screened: Screened, language: Language, show: Show
    ) -> Reply:
        """One turn at a time in a conversation, whichever process takes it."""
        person = incoming.person
        if turn.reply is None:
            await self._services.ready()
            async with contextlib.AsyncExitStack() as held:
                for name in await self._store.read(handover.leases, person, turn.conversation_id):
                    await held.enter_async_context(leases.hold(self._store, name, person.id))
                context = await self._store.write(_resume, person, turn, language)
                if (turn := context.turn).reply is None:
                    context = replace(context, risk=self._unsaved.get(person.id, context.risk))
                    return await self._answer(incoming, context, screened, language, show)
        assert turn.reply
        show(turn.reply.reply)
        return turn.reply

    async def _answer(
        self, incoming: Incoming, context: Context, screened: Screened, language: Language, show: Show
    ) -> Reply:
        person, shown, first_text_ms = incoming.person, "", 0

        async def say(sentence: str) -> None:
            nonlocal shown, first_text_ms
            before, shown = shown, sentences.join([shown, sentence])
            with contextlib.suppress(StoreError):  # the commit will try again, and report it
                await self._store.write(storage.save_shown, person, context.turn, shown)
            first_text_ms = first_text_ms or incoming.elapsed_ms
            show(shown[len(before) :])

        ties = handover.Ties()
        with contextlib.suppress(StoreError):
            ties = await self._store.read(handover.ties, person, context)
        answered = await Answer(self._services, incoming, context, screened, language, ties).give(say)
        if answered.withheld:
            answered = replace(answered, reply=await self._with_stored_state(person, answered.reply))
        answered.reply.trace.timings_ms |= {"first_text": first_text_ms, "total": incoming.elapsed_ms}
        reply = answered.reply.model_copy(update={"reply": shown, "first_text_ms": first_text_ms})
        hosts = self._services.hosts_for(person)
        try:
            reply = await self._store.write(
                commit.answered, person, context, replace(answered, reply=reply), self._services
            )
        except StoreError:
            self._unsaved[person.id] = answered.risk
            reply = notice.opening(reply, hosts) if context.turn.number == 1 else reply
            return reply.model_copy(update={"stored": False})
        if self._unsaved.get(person.id) is context.risk:
            del self._unsaved[person.id]
        self.summaries.wake(person.id, context.conversation.id, redo=reply.engine == "model")
        return reply

    async def _with_stored_state(self, person: Person, reply: Reply) -> Reply:
        """Forgetting has changed it since the turn began."""
        mode, state = self._services.modes[reply.mode], None
        with contextlib.suppress(StoreError):
            state = (await self._store.read(storage.conversation, person, reply.conversation_id)).state
        public = mode.public_state(mode.state_type.model_validate_json(state or "{}"))
        return reply.model_copy(update={"state": public})


def _resume(connection: Connection, person: Person, turn: Turn, language: Language) -> Context:
    """Load the context under the lease. A reply still half written now was left by a crash, so end it."""
    context = contexts.load(connection, person, turn)
    abandoned = [each for each in (*context.earlier, context.turn) if each.shown and not each.reply]
    for each in abandoned:
        spoken = detect(each.shown, language)
        reply = Reply(
            reply=sentences.join([each.shown, wording.interrupted(spoken)]),
            engine="model",
            risk=screen(each.said).risk,
            emotion=Emotion.NEUTRAL,
            intensity=1,
            move=INTERRUPTED_MOVE,
            language=spoken,
            conversation_id=each.conversation_id,
            mode=context.conversation.mode,
            trace=Trace(move=INTERRUPTED_MOVE, why="the process stopped in the middle of the reply"),
        )
        storage.save_reply(connection, person, each, reply)
    return contexts.load(connection, person, turn) if abandoned else context
