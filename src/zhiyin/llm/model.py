"""What roles call: the main endpoint, then the fallback."""

import asyncio
import contextlib
import copy
from collections.abc import AsyncGenerator, Iterator, Sequence
from contextlib import aclosing
from dataclasses import replace
from typing import Any, Protocol

from zhiyin.llm.call import Call
from zhiyin.llm.channel import Channel
from zhiyin.llm.endpoint import Endpoint
from zhiyin.llm.failures import ModelError, Unusable
from zhiyin.llm.prompt import Prompt, Role
from zhiyin.llm.typed import T, parse, schema_of
from zhiyin.text.files import read_text


class Route(Protocol):
    """A channel, or something that stands before one."""

    endpoint: Endpoint

    @property
    def trouble(self) -> str: ...

    def deadline(self, role: Role) -> float: ...

    def stream(
        self, role: Role, prompt: Prompt, call: Call, deadline: float, schema: dict[str, Any] | None = None
    ) -> AsyncGenerator[str]: ...


class Model:
    def __init__(self, *endpoints: Endpoint) -> None:
        self._opened = [Channel(endpoint) for endpoint in endpoints]
        self.channels: Sequence[Route] = self._opened
        # The embedded model has one processor to share: a draft would only delay the appraisal.
        self.serial = endpoints[0].embedded
        self._live_turns: set[object] = set()
        self._idle = asyncio.Event()
        self._idle.set()
        self._jobs: set[asyncio.Task[object]] = set()

    def through(self, routes: Sequence[Route]) -> "Model":
        """The same model by other routes. Connections, and the queue for a serial one, are shared."""
        model = copy.copy(self)
        model.channels = routes
        return model

    @property
    def trouble(self) -> str | None:
        """Why no endpoint is answering, if none is."""
        causes = [channel.trouble for channel in self.channels]
        return causes[0] if all(causes) else None

    @contextlib.contextmanager
    def live_turn(self) -> Iterator[None]:
        """While someone waits for a reply, a serial model drops background calls and redoes them later."""
        self._live_turns.add(turn := object())
        self._idle.clear()
        for job in self._jobs:
            job.cancel()
        try:
            yield
        finally:
            self._live_turns.remove(turn)
            if not self._live_turns:
                self._idle.set()

    async def stream(self, role: Role, prompt: Prompt, call: Call) -> AsyncGenerator[str]:
        begun = False
        for channel in self.channels:
            try:
                async with aclosing(channel.stream(role, prompt, call, channel.deadline(role))) as pieces:
                    async for piece in pieces:
                        begun = True
                        yield piece
                return
            except ModelError:
                if begun or channel is self.channels[-1]:
                    raise

    async def ask(self, role: Role, prompt: Prompt, output: type[T], call: Call) -> T:
        if not (role.background and self.serial):
            return await self._ask(role, prompt, output, call)
        while True:
            while not self._idle.is_set():
                await self._idle.wait()
            job = asyncio.create_task(self._ask(role, prompt, output, call))
            self._jobs.add(job)
            try:
                await asyncio.wait([job])
            finally:
                self._jobs.discard(job)
                job.cancel()
            if not job.cancelled():
                return job.result()

    async def _ask(self, role: Role, prompt: Prompt, output: type[T], call: Call) -> T:
        for channel in self.channels[:-1]:
            with contextlib.suppress(ModelError):
                return await _ask_twice(channel, role, prompt, output, call)
        return await _ask_twice(self.channels[-1], role, prompt, output, call)

    async def aclose(self) -> None:
        for channel in self._opened:
            await channel.close()


async def _ask_twice(channel: Route, role: Role, prompt: Prompt, output: type[T], call: Call) -> T:
    deadline = channel.deadline(role)

    async def once(prompt: Prompt) -> T:
        pieces = [piece async for piece in channel.stream(role, prompt, call, deadline, schema_of(output))]
        try:
            answer, call.repaired = parse("".join(pieces), output)
        except Unusable as error:
            call.failures.append(str(error))
            call.unreadable.append("".join(pieces))
            raise
        return answer

    try:
        return await once(prompt)
    except Unusable as error:
        note = read_text("zhiyin.llm", "retry.md").strip()
        note = note.format(problem=error.args[0], fields=", ".join(output.model_fields))
    return await once(replace(prompt, guidance=f"{prompt.guidance}\n{note}"))
