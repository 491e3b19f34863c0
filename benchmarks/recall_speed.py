"""The time and memory that recall takes as a history grows.

    uv run python benchmarks/recall_speed.py [--messages 10000 100000] [--queries 300]

Messages are synthetic: words drawn by Zipf's law, half of them Chinese, with a fact in one of every fifty.
They go through the real import, but get random vectors, since the time to search does not depend on values.
Each size is then measured in a fresh process. Building 100,000 messages takes a quarter of an hour.

A timed recall is the turn's call: reading the stored revision, segmenting, ranking, and decrypting the hits.
The query's embedding is left out, because the turn has made it already for the screen. The cold recall also
decrypts the whole index and loads the segmenter's dictionary. Import time leaves out the encoder.
"""

import argparse
import asyncio
import json
import multiprocessing
import resource
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from datetime import UTC, datetime, timedelta
from itertools import product
from pathlib import Path
from unittest.mock import patch

import numpy as np

from zhiyin import settings
from zhiyin.app import App
from zhiyin.memory import discretion, extraction, storage
from zhiyin.store.schema import new_id
from zhiyin.text.encoder import DIMENSIONS, Vector

RANDOM = np.random.default_rng(0)
_SYLLABLES = ["".join(pair) for pair in product("bdfgklmnprstvz", "aiou")]
_CHARACTERS = (
    "工作学习朋友家人睡觉吃饭跑步考试面试周末医院旅行音乐电影老师同事房间天气心情压力计划项目城市公园咖啡"
)
WORDS = {
    " ": ["".join(parts) for parts in product(_SYLLABLES, repeat=3)][::7],
    "": ["".join(parts) for parts in product(_CHARACTERS, repeat=2)],
}


def sentence(number: int, length: int) -> str:
    gap = " " if number % 2 else ""
    return gap.join(WORDS[gap][rank % len(WORDS[gap])] for rank in RANDOM.zipf(1.2, length))


def vector() -> Vector:
    """Any two have a cosine near 0.5, so that many rows are relevant and must be sorted."""
    values = RANDOM.standard_normal(DIMENSIONS) + 1
    return (values / np.linalg.norm(values)).astype(np.float32)


def history(count: int) -> bytes:
    start, lines = datetime.now(UTC) - timedelta(minutes=10 * count), []
    for number in range(count):
        fact = "" if number % 50 else f"My friend {sentence(1, 1).title()} is kind. "
        time = (start + timedelta(minutes=10 * number)).isoformat()
        said = {"role": "user", "content": fact + sentence(number, 15)}
        lines.append(json.dumps(said | {"time": time, "conversation": number // 30}, ensure_ascii=False))
    return "\n".join(lines).encode()


def opened(home: str) -> App:
    return App(settings.load(home=home, llm="off", offline=True, models_dir=Path(home) / "models"))


async def build(home: str, count: int) -> None:
    async with opened(home) as app:
        person = await app.person()
        # The filler holds nothing to remember, and running the patterns over it would take most of the time.
        extract = extraction.extract
        with (
            patch.object(extraction, "extract", lambda text, at: extract(text, at) if "My" in text else []),
            patch.object(discretion, "grave", lambda _: False),
        ):
            await app.memory.import_history(person, history(count), "history")
        while lacking := await app.store.read(storage.unembedded, person, 2000):
            await app.store.write(storage.save_vectors, person, [(each, vector()) for each in lacking])


def peak_mb() -> float:
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)


async def measure(home: str, queries: int) -> str:
    async with opened(home) as app:
        person = await app.person()
        await app.screen.read("Ready?", "en")

        async def timed(number: int) -> float:
            text, embedding, started = sentence(number, 12), vector(), time.perf_counter()
            await app.memory.recall(person, text, embedding)
            return (time.perf_counter() - started) * 1000

        before, cold = peak_mb(), await timed(0)
        p50, p95 = np.percentile([await timed(number) for number in range(queries)], [50, 95])
        grown, conversation, after_turn = peak_mb() - before, new_id(), []
        for number in range(20):
            await app.send(person, conversation, f"My friend {sentence(1, 1).title()} is kind.").reply()
            await app.memory.jobs.catch_up(person)
            await app.memory.jobs.settled(person)
            after_turn.append(await timed(number))
        return f"{cold:,.0f} | {p50:.1f} | {p95:.1f} | {np.median(after_turn):.1f} | {grown:.0f}"


def run(step: str, home: str, count: int) -> str | None:
    return asyncio.run(build(home, count) if step == "build" else measure(home, count))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--messages", type=int, nargs="+", default=[10_000, 100_000])
    parser.add_argument("--queries", type=int, default=300)
    arguments = parser.parse_args()
    print("| Messages | Cold ms | p50 ms | p95 ms | After a fact, ms | Peak growth MB | Disk MB |")
    print("|---" * 7 + "|")
    fresh = ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), max_tasks_per_child=1)
    for count in arguments.messages:
        with tempfile.TemporaryDirectory() as home:
            fresh.submit(run, "build", home, count).result()
            disk = (Path(home) / "zhiyin.db").stat().st_size / 2**20
            timings = fresh.submit(run, "measure", home, arguments.queries).result()
            print(f"| {count:,} | {timings} | {disk:.0f} |", flush=True)
    fresh.shutdown()


if __name__ == "__main__":
    main()
