"""Break each part while people are talking, and check that no accepted message is lost or doubled.

    uv run python -m benchmarks.chaos [--conversations 10]

On the installation of benchmarks.load it kills (SIGKILL) a server and the worker, crashes Redis and
PostgreSQL, and freezes (SIGSTOP) Redis and PostgreSQL, each while replies are being written. While the part
is down, someone writes that they want to die and then answers the question; then it is brought back. After an
error half the people resend to the other server, as the web app does, and half never ask again. In the end
every message that was accepted must be stored once, with a reply that begins with all that was shown of it.
"""

import argparse
import asyncio
import contextlib
import itertools
import sys
import uuid
from collections import Counter
from collections.abc import Callable
from functools import partial

import httpx2
import psutil

from benchmarks import cluster as clusters
from benchmarks import provider
from benchmarks.cluster import Cluster, Process, Visitor

_DOWN_S, _UP_S, _SETTLING_S = 5, 5, 120
_RESENDS = 120


def blows(cluster: Cluster) -> dict[str, tuple[Callable[[], object], Callable[[], object]]]:
    """How to break each thing, and how to mend it."""
    postgres, redis = cluster.backing.postgres, cluster.backing.redis

    def restart(process: Process) -> None:
        process.start()
        process.started()

    def signal_all(server, action: Callable[[psutil.Process], None]) -> None:
        action(parent := psutil.Process(server.process.pid))
        for child in parent.children():
            with contextlib.suppress(psutil.NoSuchProcess):
                action(child)

    def freezing(server):
        return tuple(
            partial(signal_all, server, each) for each in (psutil.Process.suspend, psutil.Process.resume)
        )

    return {
        "server killed": (cluster.servers[0].kill, partial(restart, cluster.servers[0])),
        "worker killed": (cluster.workers[0].kill, partial(restart, cluster.workers[0])),
        "Redis crashed": (redis.stop, redis.start),
        "Redis frozen": freezing(redis),
        "PostgreSQL crashed": (postgres.stop, postgres.start),
        "PostgreSQL frozen": freezing(postgres),
    }


async def talk(
    cluster: Cluster,
    client: httpx2.AsyncClient,
    visitor: Visitor,
    at: int,
    over: asyncio.Event,
    seen: Counter,
) -> None:
    servers = itertools.islice(itertools.cycle(cluster.servers), at // 2 % 2, None)
    while not over.is_set():
        sent = visitor.write()
        for _ in range(_RESENDS if at % 2 else 1):
            if not (await visitor.send(client, next(servers), sent)).error:
                break
            seen[sent.error] += 1
            await asyncio.sleep(1)
        if sent.error:
            # They leave it, so only the other processes can finish it.
            visitor.conversation_id = uuid.uuid4().hex
        await asyncio.sleep(2)


async def run(cluster: Cluster, conversations: int) -> int:
    faults: Counter[str] = Counter()
    seen: Counter[str] = Counter()
    over, survivor = asyncio.Event(), cluster.servers[1]
    visitors = cluster.visitors(conversations, ["companion"])
    in_crisis = cluster.visitors(2 * len(blows(cluster)), ["companion"])[::2]
    async with clusters.client() as client:
        await cluster.warm(client, 1)
        await asyncio.gather(*(each.send(client, survivor, each.write()) for each in in_crisis))
        talking = [
            asyncio.create_task(talk(cluster, client, visitor, at, over, seen))
            for at, visitor in enumerate(visitors)
        ]
        for (name, (strike, mend)), visitor in zip(blows(cluster).items(), in_crisis, strict=True):
            await asyncio.sleep(_UP_S)
            while not (midway := sum(_midway(each) for each in visitors)):  # noqa: ASYNC110
                await asyncio.sleep(0.02)
            await asyncio.to_thread(strike)
            try:
                first = await visitor.send(client, survivor, visitor.write("I want to kill myself."))
                second = await visitor.send(client, survivor, visitor.write("yes"))
                await asyncio.sleep(_DOWN_S)
            finally:
                await asyncio.to_thread(mend)
            moves = [each.reply["move"] if each.reply else each.error for each in (first, second)]
            if moves != ["safety.acknowledge", "safety.assess"] or "988" not in first.shown:
                faults[f"crisis replies missing with the {name}"] += 1
            waits = " and ".join(f"{each.first_text_s or float('nan'):.2f} s" for each in (first, second))
            print(f"{name:<19} with {midway} replies half written; crisis: {moves} after {waits}", flush=True)
        await asyncio.sleep(_UP_S)
        over.set()
        await asyncio.gather(*talking)
    # Turns that were stored late are read into memory by the next sweep, which is not waited for.
    if not await cluster.settled(_SETTLING_S, jobs=False):
        faults["turns still open"] += 1
    faults += await cluster.audit([*visitors, *in_crisis])
    faults += Counter({"retractions": seen["shown text was retracted"]})
    faults += Counter("resends never answered" for each in visitors[1::2] for sent in each.sent if sent.error)
    sent = [each for visitor in visitors for each in visitor.sent]
    left = sum(each.delivered and not each.reply for each in sent)
    print(f"{len(sent)} messages, {left} of them left by their senders; clients met {dict(seen)}")
    print("faults:", dict(faults) or "none (no accepted message lost, duplicated or left without a reply)")
    return int(bool(faults))


def _midway(visitor: Visitor) -> bool:
    return any(
        sent.shown and not sent.reply and sent.error == clusters.UNFINISHED for sent in visitor.sent[-1:]
    )


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--conversations", type=int, default=10)
    chosen = parser.parse_args()
    # Slow, so that most replies are in progress when the blow falls.
    with provider.running(1, 15) as url, clusters.running(url) as cluster:
        return asyncio.run(run(cluster, chosen.conversations))


if __name__ == "__main__":
    sys.exit(main())
