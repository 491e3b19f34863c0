"""Hold many conversations at once, and check that nothing fails, is lost or is doubled.

    uv run python -m benchmarks.load --conversations 200 --seconds 300
    uv run python -m benchmarks.load --conversations 50 --seconds 300 --sqlite

It starts, on loopback, the simulated provider, PostgreSQL and Redis (see tests/servers.py), two servers and a
worker; or with --sqlite one server. Every conversation is another person's, half are in Chinese, and each
message goes to the other server than the last. Messages keep to their schedule however slow the replies.
Times are the client's. CPU counts from the first message until the last has been read into memory, and
leaves out the provider and this script. The exit status is 1 on any fault.
"""

import argparse
import asyncio
import contextlib
import sys
import time
from collections import Counter

import numpy as np
import psutil

from benchmarks import cluster as clusters
from benchmarks import provider
from benchmarks.cluster import Cluster, Visitor

MODES = ["companion"] * 3 + ["counsel", "reframe"]
_SETTLING_S = 60


def parts(cluster: Cluster) -> dict[str, psutil.Process]:
    pids = {each.name: each.child.pid for each in (*cluster.servers, *cluster.workers)}
    if backing := cluster.backing:
        pids |= {"postgres": backing.postgres.process.pid, "redis": backing.redis.process.pid}
    return {name: psutil.Process(pid) for name, pid in pids.items()}


def usage(process: psutil.Process) -> tuple[float, float]:
    """CPU seconds and megabytes, with its children's. Pages that several processes share count once."""
    seconds = megabytes = 0.0
    for each in (process, *process.children()):
        with contextlib.suppress(psutil.NoSuchProcess):
            seconds += sum(each.cpu_times()[:4])
            memory = each.memory_info().rss
            with contextlib.suppress(psutil.AccessDenied, AttributeError):
                memory = each.memory_full_info().pss
            megabytes += memory / 1e6
    return seconds, megabytes


async def hold(cluster: Cluster, chosen: argparse.Namespace) -> int:
    async with clusters.client() as client:
        await cluster.warm(client)
        await cluster.settled(_SETTLING_S)
        visitors, measured = cluster.visitors(chosen.conversations, chosen.modes), parts(cluster)
        before = {name: usage(process)[0] for name, process in measured.items()}
        start = time.monotonic()

        async def talk(at: int, visitor: Visitor) -> None:
            first = at / len(visitors) * chosen.interval
            async with asyncio.TaskGroup() as sending:
                for number, due in enumerate(np.arange(first, chosen.seconds, chosen.interval)):
                    await asyncio.sleep(start + due - time.monotonic())
                    server = cluster.servers[(at + number) % len(cluster.servers)]
                    sending.create_task(visitor.send(client, server, visitor.write()))

        await asyncio.gather(*(talk(at, visitor) for at, visitor in enumerate(visitors)))
    settled = await cluster.settled(_SETTLING_S)
    after = {name: usage(process) for name, process in measured.items()}
    sent = [each for visitor in visitors for each in visitor.sent]
    answered = [each for each in sent if each.reply]
    faults = await cluster.audit(visitors) + Counter(f"errors ({each.error})" for each in sent if each.error)
    faults += Counter({"unsaved replies": sum(not each.reply["stored"] for each in answered)})
    faults += Counter({"backlogs of jobs": int(not settled)})

    where = "PostgreSQL and Redis" if cluster.backing else "SQLite"
    print(f"{len(visitors)} conversations for {chosen.seconds:g} s on {where}, {psutil.cpu_count()} cores")
    print(f"provider: first token after {chosen.first_token:g} s, then {chosen.tokens_per_second:g} a second")
    print("encoder:", "in use" if cluster.has_encoder else "NOT DOWNLOADED, so these figures are too good")
    print(f"{len(sent)} messages; replies by {dict(Counter(each.reply['engine'] for each in answered))}")
    for name in ("first_text_s", "total_s") if answered else ():
        p50, p95, most = np.percentile([getattr(each, name) for each in answered], [50, 95, 100])
        print(f"{name[:-2].replace('_', ' '):<11} p50 {p50:.2f} s   p95 {p95:.2f} s   max {most:.2f} s")
    spent = {name: 1000 * (after[name][0] - before[name]) / len(sent) for name in measured}
    for name, (_, megabytes) in after.items():
        print(f"{name:<11} {spent[name]:6.1f} ms of CPU a turn {megabytes:7.0f} MB")
    print(f"{'all':<11} {sum(spent.values()):6.1f} ms of CPU a turn")
    print("faults:", dict(faults) or "none (no error, and no lost or duplicated message)")
    return int(bool(faults))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--conversations", type=int, default=200)
    parser.add_argument("--seconds", type=float, default=300)
    parser.add_argument("--interval", type=float, default=20, help="seconds between a person's messages")
    parser.add_argument("--modes", nargs="+", default=MODES)
    parser.add_argument("--sqlite", action="store_true")
    provider.add_arguments(parser)
    chosen = parser.parse_args()
    size = {"servers": 1, "workers": 0} if chosen.sqlite else {}
    with (
        provider.running(chosen.first_token, chosen.tokens_per_second) as url,
        clusters.running(url, sqlite=chosen.sqlite, **size) as cluster,
    ):
        return asyncio.run(hold(cluster, chosen))


if __name__ == "__main__":
    sys.exit(main())
