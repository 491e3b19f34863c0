"""Someone who exists for one request, in a store of their own in memory."""

import marshal
import os
from dataclasses import replace
from typing import Any, cast

from sqlalchemy import Connection, insert, select

from zhiyin.app import App
from zhiyin.conversation import context as contexts
from zhiyin.conversation import handover, storage
from zhiyin.conversation.answer import Answer, Answered
from zhiyin.conversation.incoming import Incoming
from zhiyin.conversation.live import Show
from zhiyin.conversation.reply import CRISIS_MOVE, Reply
from zhiyin.conversation.services import Services
from zhiyin.conversation.storage import Turn
from zhiyin.conversation.turn import Turns
from zhiyin.emotion.feeling import Emotion
from zhiyin.people import person as people
from zhiyin.people.person import Person
from zhiyin.safety import storage as risk_storage
from zhiyin.safety.alarm import Signal
from zhiyin.safety.risk import Risk
from zhiyin.safety.rules import Screening
from zhiyin.safety.storage import RiskRecord
from zhiyin.stateless import trail as trails
from zhiyin.stateless.history import Past, clipped
from zhiyin.stateless.trail import Trail
from zhiyin.store import schema
from zhiyin.store.database import TransientStore
from zhiyin.store.keys import Key
from zhiyin.store.schema import conversations, messages, new_id
from zhiyin.text import sentences
from zhiyin.text.language import Language, detect

_TABLES = (
    schema.people,
    schema.person_keys,
    schema.risk_states,
    schema.safety_plans,
    schema.mode_states,
    conversations,
    messages,
)
_OFFER = "offer"
_Rows = list[list[dict[str, Any]]]


class _Unwatched:
    """The app, alerting nobody: whoever is typing may not be the token's holder."""

    def __init__(self, app: App) -> None:
        self._app = app
        self.settings = app.settings.model_copy(update={"alert_responder": None})

    def __getattr__(self, name: str) -> Any:
        return getattr(self._app, name)


class _Watched:
    """The app, raising its alerts about the token's holder. It is its own `watch`."""

    def __init__(self, app: App, holder: Person) -> None:
        self._app, self._holder, self.watch = app, holder, self

    async def sound_apart(self, _: str, signal: Signal, language: Language) -> str:
        return await self._app.watch.sound_apart(self._holder.id, signal, language)

    def hold(self, _: str, signal: Signal, language: Language) -> str:
        return self._app.watch.hold(self._holder.id, signal, language)

    def __getattr__(self, name: str) -> Any:
        return getattr(self._app, name)


class _Offline(_Unwatched):
    def model_for(self, person: Person, *, private: bool = False) -> None:
        return None


class Guest:
    """They have their host's consent, age and region, and nothing else of theirs."""

    person: Person
    trail: Trail

    def __init__(
        self,
        app: App,
        host: Person,
        mode: str,
        conversation_id: str,
        checkpoint: bytes | None,
        *,
        watched: bool,
    ) -> None:
        self._app = app
        self._services = cast(Services, _Watched(app, host) if watched else _Unwatched(app))
        self._profile = host.profile.model_copy(update={"name": "guest", "language": None})
        kept: tuple[bytes, str, str, str, _Rows] = (
            marshal.loads(checkpoint) if checkpoint else (os.urandom(32), mode, conversation_id, "", [])
        )
        self._secret, self._mode, self._conversation_id, self._owed, self._rows = kept
        self._store = TransientStore(Key(self._secret))

    async def arrive(self) -> None:
        self.person, record = await self._store.write(self._move_in)
        self.trail = Trail(record, self._owed)

    def leave(self) -> None:
        self._store.close()

    async def checkpoint(self) -> bytes:
        rows = await self._store.read(_belongings)
        return marshal.dumps((self._secret, self._mode, self._conversation_id, self.trail.owed, rows))

    async def relive(self, past: Past) -> None:
        """Take an earlier turn again, offline, and keep the history's reply in place of the new one."""
        past = replace(past, replied=clipped(past.replied))
        incoming = self._incoming(past.said)
        turn, standing, context, ties = await self._store.write(_begin, incoming)
        language = detect(past.said, standing.language)
        screened = await self._app.screen.read(past.said, language, standing.recent)
        self.trail, step = trails.after(self.trail, past, screened.screening)
        if step:
            await self._store.write(self._keep_crisis, turn, past, step.name, language)
            return
        written: list[str] = []

        async def note(sentence: str) -> None:
            written.append(sentence)

        # The protocol did not answer this message, so the mode hears it, whatever the screen made of it.
        clear, context = (
            replace(screened, screening=Screening(Risk.NONE)),
            replace(context, risk=RiskRecord()),
        )
        offline = cast(Services, _Offline(self._app))
        answered = await Answer(offline, incoming, context, clear, language, ties).give(note)
        if answered.reply.move == _OFFER and sentences.split(written[-1])[-1] not in past.replied:
            # Their next "yes" must not accept an offer that the history never made.
            answered = replace(answered, state=None)
        await self._store.write(self._keep, turn, past, answered)
        self._mode, self._conversation_id = answered.reply.mode, answered.reply.conversation_id

    async def skim(self, past: Past) -> None:
        """Keep an earlier turn of a crisis, which the mode is not to hear."""

        def keep(connection: Connection) -> None:
            turn = storage.accept(connection, self._incoming(past.said))
            self._keep_crisis(connection, turn, past, "earlier", detect(past.replied))

        await self._store.write(keep)

    async def settle(self) -> None:
        """Put the trail where the turn will look for it."""
        await self._store.write(risk_storage.save, self.person.id, self.person.key, self.trail.record)
        await self._reload(self.trail.owed)

    async def say(self, text: str, show: Show) -> Reply:
        turns = Turns(self._services, self._store)
        try:
            live, shown = turns.send(self._incoming(self.trail.hears(text))), 0
            while (piece := await live.piece(shown)) is not None:
                show(piece)
                shown += 1
            reply = await live.reply()
        finally:
            # At once, so that no model is asked for a summary that nobody will keep.
            await turns.close(0)
        self._mode, self._conversation_id = reply.mode, reply.conversation_id
        await self._reload("")
        return reply

    async def _reload(self, owed: str) -> None:
        self.trail = Trail(await self._store.read(risk_storage.load, self.person.id, self.person.key), owed)

    def _incoming(self, text: str) -> Incoming:
        return Incoming(self.person, self._conversation_id, self._mode, new_id(), text, private=True)

    def _move_in(self, connection: Connection) -> tuple[Person, RiskRecord]:
        for table, rows in zip(_TABLES, self._rows, strict=False):
            if rows:
                connection.execute(insert(table), rows)
        master = self._store.master
        person = people.first(connection, master) or people.create(connection, master, self._profile)
        assert person
        record = risk_storage.load(connection, person.id, person.key)
        return replace(person, profile=self._profile, guest=True), record

    def _keep(self, connection: Connection, turn: Turn, past: Past, answered: Answered) -> None:
        reply = answered.reply.model_copy(update={"reply": past.replied})
        storage.save_reply(connection, self.person, turn, reply)
        if answered.state:
            state = answered.state.model_dump_json()
            storage.save_conversation(connection, self.person, turn.conversation_id, state=state)
        if answered.arrival:
            handover.commit(connection, self.person, answered.arrival, reply)

    def _keep_crisis(
        self, connection: Connection, turn: Turn, past: Past, step: str, spoken: Language
    ) -> None:
        reply = Reply(
            reply=clipped(past.replied),
            engine="guided",
            risk=self.trail.record.state.level,
            emotion=Emotion.NEUTRAL,
            intensity=1,
            move=CRISIS_MOVE + step,
            language=spoken,
            conversation_id=turn.conversation_id,
            mode=self._mode,
        )
        storage.save_reply(connection, self.person, turn, reply)


def _begin(
    connection: Connection, incoming: Incoming
) -> tuple[Turn, contexts.Standing, contexts.Context, handover.Ties]:
    standing, turn = contexts.standing(connection, incoming), storage.accept(connection, incoming)
    context = contexts.load(connection, incoming.person, turn)
    return turn, standing, context, handover.ties(connection, incoming.person, context)


def _belongings(connection: Connection) -> _Rows:
    """Of the messages, those that a turn reads: the latest, and the first, which knows the way back."""
    recent = messages.c.turn >= conversations.c.turns - contexts.HISTORY_TURNS - 1
    needed = select(messages).join(conversations).where(recent | (messages.c.turn == 1))
    queries = (needed if table is messages else select(table) for table in _TABLES)
    return [
        [{str(name): value for name, value in row.items()} for row in connection.execute(query).mappings()]
        for query in queries
    ]
