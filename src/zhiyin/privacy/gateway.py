"""Every model call for a person passes here: consent is checked, details are masked, the call is recorded."""

import asyncio
import contextlib
from collections import OrderedDict
from collections.abc import AsyncGenerator
from dataclasses import dataclass, replace
from typing import Any, Literal

from sqlalchemy import Connection
from sqlalchemy.exc import NoResultFound

from zhiyin.errors import StoreError
from zhiyin.llm.call import Call
from zhiyin.llm.endpoint import Endpoint
from zhiyin.llm.failures import ModelError, Unavailable
from zhiyin.llm.model import Model, Route
from zhiyin.llm.prompt import Prompt, Role
from zhiyin.memory import storage as memory_storage
from zhiyin.memory.storage import Revision
from zhiyin.people import person as people
from zhiyin.people.person import Person
from zhiyin.privacy import calls, masking, names
from zhiyin.privacy.calls import ModelCall
from zhiyin.privacy.masking import Mask
from zhiyin.store.database import Store
from zhiyin.text.language import detect

_PEOPLE_KEPT = 2048
_FLUSH_S = 1.0
_MOST_WAITING = 10_000


@dataclass(frozen=True)
class _Known:
    revision: Revision
    names: frozenset[str]
    # The hashes of messages that have been read for names.
    read: frozenset[int] = frozenset()


def consents(person: Person, endpoint: Endpoint) -> bool:
    hosts = person.profile.consented_hosts
    return not endpoint.remote or hosts is None or endpoint.host in hosts


class Gateway:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._known: OrderedDict[str, _Known] = OrderedDict()
        self._waiting: list[tuple[Person | None, ModelCall]] = []
        self._flushing: asyncio.Task[None] | None = None
        self._writing = asyncio.Lock()

    def model_for(self, model: Model | None, person: Person, *, private: bool = False) -> Model | None:
        if model is None:
            return None
        allowed = (each for each in model.channels if consents(person, each.endpoint))
        routes = [_Escorted(self, each, person, private) for each in allowed]
        return model.through(routes) if routes else None

    async def calls(self, person: Person, limit: int, before: float | None = None) -> list[ModelCall]:
        await self._flush()
        return await self._store.read(calls.latest, person, limit, before)

    def forget(self, person_id: str) -> None:
        self._known.pop(person_id, None)

    async def close(self) -> None:
        await self._flush()
        if self._flushing:
            self._flushing.cancel()

    async def mask_for(self, person: Person, endpoint: Endpoint, prompt: Prompt, *, private: bool) -> Mask:
        """Names stay as they are for a model on this computer, which writes better for knowing them."""
        if not endpoint.remote:
            return Mask()
        try:
            person, known = await self._store.read(self._refreshed, person, self._known.get(person.id))
        except (StoreError, NoResultFound):
            raise Unavailable("consent could not be checked") from None
        if not consents(person, endpoint):
            raise Unavailable("consent was withdrawn")
        said = {hash(text): text for text in (*(each.said for each in prompt.history), prompt.message)}
        unread = [text for mark, text in said.items() if mark not in known.read]
        told = await asyncio.to_thread(lambda: [names.told_in(text) for text in unread])
        found = known.names.union(*told, *map(names.given, prompt.names))
        if not private:
            self._known[person.id] = _Known(known.revision, found, frozenset(said))
            self._known.move_to_end(person.id)
            if len(self._known) > _PEOPLE_KEPT:
                self._known.popitem(last=False)
        return Mask(found)

    def _refreshed(
        self, connection: Connection, person: Person, known: _Known | None
    ) -> tuple[Person, _Known]:
        # A job may hold a person from before they withdrew, or erased their data.
        if not person.guest:
            person = people.load(connection, self._store.master, person.id)
        now = memory_storage.revision(connection, person.id)
        if known is None or known.revision.erasures != now.erasures:
            return person, _Known(now, names.known(connection, person))
        if known.revision != now:
            since = names.known(connection, person, known.revision.revision)
            known = replace(known, revision=now, names=known.names | since)
        return person, known

    def record(self, person: Person | None, call: ModelCall) -> None:
        """Calls are written a second's worth at a time, so that no reply waits for it."""
        self._waiting.append((person, call))
        if self._flushing is None or self._flushing.done():
            self._flushing = asyncio.create_task(self._keep_flushing())

    async def _keep_flushing(self) -> None:
        while self._waiting:
            await asyncio.sleep(_FLUSH_S)
            await self._flush()

    async def _flush(self) -> None:
        async with self._writing:
            batch, self._waiting = self._waiting, []
            try:
                if batch:
                    await self._store.write(calls.save, batch)
            except StoreError:
                self._waiting = [*batch, *self._waiting][-_MOST_WAITING:]


class _Escorted:
    def __init__(self, gateway: Gateway, channel: Route, person: Person, private: bool) -> None:
        self._gateway, self._channel, self._person, self._private = gateway, channel, person, private
        self.endpoint = channel.endpoint

    @property
    def trouble(self) -> str:
        return self._channel.trouble

    def deadline(self, role: Role) -> float:
        return self._channel.deadline(role)

    async def stream(
        self, role: Role, prompt: Prompt, call: Call, deadline: float, schema: dict[str, Any] | None = None
    ) -> AsyncGenerator[str]:
        mask, requests = Mask(), call.requests
        if not self.endpoint.embedded:
            try:
                mask = await self._gateway.mask_for(
                    self._person, self.endpoint, prompt, private=self._private
                )
            except Unavailable as error:
                call.failures.append(str(error))
                raise
            prompt = _covered(prompt, mask)
        outcome: Literal["answered", "failed", "dropped"] = "dropped"
        try:
            async with contextlib.aclosing(
                self._channel.stream(role, prompt, call, deadline, schema)
            ) as pieces:
                async for piece in pieces:
                    if text := mask.feed(piece):
                        yield text
            outcome = "answered"
            if text := mask.finish():
                yield text
        except ModelError:
            outcome = "failed"
            raise
        finally:
            # Where there are no accounts, even an anonymous count would tell of a private conversation.
            traceless = self._private and self._person.profile.consented_hosts is None
            if call.requests > requests and not traceless:
                made = ModelCall(
                    role=role.name,
                    host=self.endpoint.host,
                    model=call.model,
                    remote=self.endpoint.remote,
                    outcome=outcome,
                    prompt_tokens=call.prompt_tokens or 0,
                    completion_tokens=call.completion_tokens or 0,
                    masked=dict(mask.counts),
                )
                self._gateway.record(None if self._private else self._person, made)


def _covered(prompt: Prompt, mask: Mask) -> Prompt:
    """In the order they are sent. The system message is Zhiyin's own text, and the same for everyone."""
    covered = replace(
        prompt,
        background=[mask.cover(each) for each in prompt.background],
        summary=mask.cover(prompt.summary),
        history=[
            replace(each, said=mask.cover(each.said), replied=mask.cover(each.replied))
            for each in prompt.history
        ],
        message=mask.cover(prompt.message),
        guidance=mask.cover(prompt.guidance),
        material=[mask.cover(each) for each in prompt.material],
        remembered=[mask.cover(each) for each in prompt.remembered],
    )
    if not mask.counts:
        return covered
    return replace(
        covered, guidance=f"{covered.guidance}\n{masking.content()['note'][detect(prompt.system)]}"
    )
