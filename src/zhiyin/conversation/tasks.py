"""Work that outlives the request that began it."""

import asyncio
import logging
import traceback
from collections.abc import Awaitable, Iterable
from typing import Any, TypeVar

from zhiyin.errors import ZhiyinError

T = TypeVar("T")
_log = logging.getLogger("zhiyin")


class Tasks:
    def __init__(self) -> None:
        self._running: set[asyncio.Future[Any]] = set()

    def add(self, work: Awaitable[T]) -> "asyncio.Future[T]":
        task = asyncio.ensure_future(work)
        self._running.add(task)
        task.add_done_callback(self._finished)
        return task

    async def each(self, works: Iterable[Awaitable[Any]], at_once: int = 4) -> None:
        """A few at a time, made as they are needed. One that fails holds up no other."""
        running: set[asyncio.Future[Any]] = set()
        for work in works:
            running.add(self.add(work))
            if len(running) >= at_once:
                _, running = await asyncio.wait(running, return_when=asyncio.FIRST_COMPLETED)
        if running:
            await asyncio.wait(running)

    async def close(self, patience: float | None) -> None:
        """Let the work finish, for so many seconds or for as long as it takes, then cancel the rest."""
        try:
            async with asyncio.timeout(patience):
                while self._running:
                    await asyncio.wait(self._running)
        except TimeoutError:
            # One may start another as it ends.
            while self._running:
                for task in self._running:
                    task.cancel()
                await asyncio.wait(self._running)

    def _finished(self, task: "asyncio.Future[Any]") -> None:
        self._running.discard(task)
        error = None if task.cancelled() else task.exception()
        # A program that exits without closing takes the threads away from work that a later start redoes.
        exiting = isinstance(error, RuntimeError) and str(error).startswith("cannot schedule new futures")
        if error and not (exiting or isinstance(error, ZhiyinError)):
            log_fault(error)


def log_fault(error: BaseException) -> None:
    """Log where it happened but not its message, which may quote what a person wrote."""
    _log.error("%s\n%s", type(error).__name__, "".join(traceback.format_tb(error.__traceback__)))
