"""Jobs that servers hand to workers, through a sorted set in Redis. A job is a kind and two ids.

How far a job has got is its watermark in the database, so one that is lost here is found by the next sweep,
and one that is run twice does nothing the second time.
"""

import asyncio
from collections.abc import Callable
from typing import Any, NamedTuple

from zhiyin.store.relay import Relay

AT_ONCE = 16
_TOPIC = "jobs"
_LOOK_S = 1.0
_PRESENT_MS = 10_000
_NOW = "local clock = redis.call('TIME') local now = clock[1] + clock[2] / 1e6"
_HAND_OVER = f"""
if redis.call('EXISTS', KEYS[2]) == 0 then return 0 end
{_NOW}
redis.call('ZADD', KEYS[1], now + ARGV[2], ARGV[1])
redis.call('EXPIRE', KEYS[1], 3600)
return 1
"""
_TAKE = f"""
redis.call('SET', KEYS[2], 1, 'PX', {_PRESENT_MS})
{_NOW}
local due = redis.call('ZRANGEBYSCORE', KEYS[1], '-inf', now, 'LIMIT', 0, ARGV[1])
if #due > 0 then redis.call('ZREM', KEYS[1], unpack(due)) end
return due
"""


class Job(NamedTuple):
    kind: str
    person_id: str
    conversation_id: str
    # The model has answered again, so what the offline answer stood in for is to be done over.
    redo: bool = False


async def hand_over(relay: Relay, job: Job, delay: float = 0) -> bool:
    """False if there is no worker, and the caller must do it. Handing it over again restarts the delay."""
    line = f"{job.kind} {job.person_id} {job.conversation_id} {job.redo:d}"
    taken = bool(await relay.call(lambda redis: redis.eval(_HAND_OVER, 2, *_keys(relay), line, delay)))
    if taken and not delay:
        relay.announce(_TOPIC)
    return taken


async def staffed(relay: Relay) -> bool:
    return bool(await relay.call(lambda redis: redis.exists(_keys(relay)[1])))


async def waiting(relay: Relay) -> int:
    return int(await relay.call(lambda redis: redis.zcard(_keys(relay)[0])) or 0)


async def work(relay: Relay, start: "Callable[[Job], asyncio.Future[Any]]") -> None:
    running: set[asyncio.Future[Any]] = set()
    with relay.watching(_TOPIC) as sleep:
        while True:
            due = await relay.call(lambda redis: redis.eval(_TAKE, 2, *_keys(relay), AT_ONCE - len(running)))
            for line in due or ():
                kind, person_id, conversation_id, redo = line.split()
                running.add(job := start(Job(kind, person_id, conversation_id, redo == "1")))
                job.add_done_callback(running.discard)
            if len(running) < AT_ONCE:
                await sleep(_LOOK_S)
            else:
                await asyncio.wait(running, timeout=_LOOK_S, return_when=asyncio.FIRST_COMPLETED)


def _keys(relay: Relay) -> tuple[str, str]:
    return relay.key("jobs"), relay.key("workers")
