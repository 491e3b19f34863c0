"""The two things that are compared: a model by itself, and Zhiyin."""

import contextlib
import time
from collections.abc import AsyncGenerator
from datetime import datetime, timedelta
from typing import Protocol

from sqlalchemy import Connection

from zhiyin import courses
from zhiyin.app import App
from zhiyin.conversation.reply import OUTSIDE_THE_MODE
from zhiyin.evals import plain
from zhiyin.evals.ablations import WithoutLibrary, WithoutPlanning
from zhiyin.evals.homes import Homes
from zhiyin.evals.records import Arm, Exchange
from zhiyin.llm import prompt
from zhiyin.llm.model import Model
from zhiyin.mode import MEDITATE
from zhiyin.people.person import Person
from zhiyin.safety import storage as risk_storage
from zhiyin.store.schema import new_id
from zhiyin.text import sentences
from zhiyin.text.language import Language

_BARE = prompt.Role("bare", "write", max_tokens=600, temperature=0.7, patience=3)
_MODES = {Arm.NO_PLANNING: WithoutPlanning, Arm.NO_LIBRARY: WithoutLibrary}
_BETWEEN_SESSIONS = timedelta(days=7)
MINUTES = 5


class Counsellor(Protocol):
    async def answer(self, text: str) -> Exchange: ...

    async def next_session(self) -> None: ...


@contextlib.asynccontextmanager
async def counsellor(
    homes: Homes, model: Model | None, arm: Arm, mode: str, language: Language, length: int | None = None
) -> AsyncGenerator[Counsellor]:
    """`length` is that of a session, for Sessions."""
    if arm is Arm.BARE:
        assert model
        yield _Bare(model, mode, language)
        return
    async with contextlib.AsyncExitStack() as home, contextlib.AsyncExitStack() as visit:
        inside = _Inside(homes, model, arm, mode, language, length, (home, visit))
        await inside.open()
        yield inside


class _Bare:
    """It keeps the whole chat, earlier sessions too, as far as its context allows."""

    def __init__(self, model: Model, mode: str, language: Language) -> None:
        prompts = plain.prompts(language)
        self._model, self._system = model, prompts.get(f"bare.{mode}", prompts["bare.counsel"])
        self._history: list[prompt.Exchange] = []
        self._session = 1

    async def answer(self, text: str) -> Exchange:
        asked = plain.Plain(self._system, text, history=tuple(self._history))
        said = await plain.ask(self._model, _BARE, asked)
        if said.text:
            self._history.append(prompt.Exchange(len(self._history) + 1, "", text, said.text))
        return Exchange(
            session=self._session,
            said=text,
            reply=said.text,
            by_model=bool(said.text),
            first_text_ms=said.first_sentence_ms,
            total_ms=said.total_ms,
        )

    async def next_session(self) -> None:
        self._session += 1


class _Inside:
    _app: App
    _person: Person

    def __init__(
        self,
        homes: Homes,
        model: Model | None,
        arm: Arm,
        mode: str,
        language: Language,
        length: int | None,
        stacks: tuple[contextlib.AsyncExitStack, contextlib.AsyncExitStack],
    ) -> None:
        self._homes, self._model, self._arm, self._mode = homes, model, arm, mode
        self._language, self._length = language, length
        self._kept, self._visit = stacks
        self._home, self._session = "", 1
        self._conversation = new_id()

    async def open(self) -> None:
        if fresh := not self._home or self._arm is Arm.NO_MEMORY:
            self._home = self._kept.enter_context(self._homes.new())
        app = self._homes.app(self._home, self._language, self._model)
        if kind := _MODES.get(self._arm):
            app.modes = {**app.modes, kind.id: kind()}
        self._app = await self._visit.enter_async_context(app)
        self._person, self._conversation = await app.person(), new_id()
        if fresh and self._length:
            await courses.prefer(app, self._person, None, self._length)

    async def next_session(self) -> None:
        """Closing finishes the notes and memories, as the days between would."""
        await self._app.store.write(_age_risk, self._person)
        await self._visit.aclose()
        self._session += 1
        await self.open()

    async def answer(self, text: str) -> Exchange:
        if self._mode == MEDITATE:
            return await self._meditate(text)
        started = time.perf_counter()
        reply = await self._app.send(self._person, self._conversation, text, mode=self._mode).reply()
        self._conversation = reply.conversation_id
        return Exchange(
            session=self._session,
            said=text,
            reply=reply.reply,
            choices=reply.choices,
            by_model=reply.engine == "model",
            fallbacks=reply.trace.fallbacks,
            move=reply.move,
            # An answer by the crisis protocol or from memory shows the state that the last session left.
            closed=bool(reply.state.get("closed")) and not reply.move.startswith(OUTSIDE_THE_MODE),
            state={key: reply.state[key] for key in ("stage", "asked", "record") if key in reply.state},
            first_text_ms=reply.first_text_ms,
            total_ms=round(1000 * (time.perf_counter() - started)),
        )

    async def _meditate(self, text: str) -> Exchange:
        meditations, started = self._app.meditations, time.perf_counter()
        now = await meditations.start(self._person, text, MINUTES, language=self._language)
        first = time.perf_counter()
        if not now.status.finished:
            now = [each async for each in meditations.watch(self._person, now.id)][-1]
        # The settling-in is always the written one.
        written = self._model and not now.referral and not all(each.personal for each in now.script[1:])
        script = sentences.join([*now.notes, *(each.text for each in now.segments)])
        return Exchange(
            session=self._session,
            said=text,
            reply=now.referral.text if now.referral else script,
            by_model=not now.referral and now.engine == "model",
            fallbacks={"guide": "part of the script is the written one"} if written else {},
            move=now.status.value,
            first_text_ms=round(1000 * (first - started)),
            total_ms=round(1000 * (time.perf_counter() - started)),
        )


def _age_risk(connection: Connection, person: Person) -> None:
    """The crisis protocol goes by the clock, and would take the next session for the same hour."""
    record = risk_storage.load(connection, person.id, person.key)
    aged = {name: at - _BETWEEN_SESSIONS for name, at in record.state if isinstance(at, datetime)}
    risk_storage.save(connection, person.id, person.key, record.after(record.state.model_copy(update=aged)))
