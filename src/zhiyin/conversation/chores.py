"""The background work of a server or a worker: jobs handed over, sweeps, and turns left open."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping, Sequence

from zhiyin.conversation.recovery import Recovery
from zhiyin.conversation.tasks import Tasks
from zhiyin.store.relay import Relay
from zhiyin.workers import queue
from zhiyin.workers.queue import Job

SWEEP_S = 300.0


class Chores:
    def __init__(
        self,
        relay: Relay,
        recovery: Recovery,
        jobs: Mapping[str, Callable[[Job], Awaitable[None]]],
        sweeps: Sequence[Callable[[], Awaitable[None]]],
    ) -> None:
        self._relay, self._recovery, self._jobs, self._sweeps = relay, recovery, jobs, sweeps
        self._loops, self._running = Tasks(), Tasks()
        self._working = self._closed = False

    def start(self) -> None:
        if not self._closed:
            self._loops.add(self._recovery.run())
            self._loops.add(self._sweep())

    def work(self) -> None:
        """Be a worker, to which servers leave their jobs and sweeps."""
        self._working = True
        self._loops.add(queue.work(self._relay, lambda job: self._running.add(self._do(job))))

    async def close(self, patience: float | None) -> None:
        self._closed = True
        await self._loops.close(0)
        await self._recovery.close()
        await self._running.close(patience)

    async def _do(self, job: Job) -> None:
        # A kind from a newer version is left to its sweep.
        if job.kind in self._jobs:
            await self._jobs[job.kind](job)

    async def _sweep(self) -> None:
        while True:
            ours = self._working or not await queue.staffed(self._relay)
            if ours and await self._relay.first("sweep", 0.9 * SWEEP_S):
                for sweep in self._sweeps:
                    # As a task, so that one that fails stops neither the others nor the next round.
                    await asyncio.wait([self._loops.add(sweep())])
            await asyncio.sleep(SWEEP_S)
