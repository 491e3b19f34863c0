"""How well and how fast the library finds cards.

    uv run python benchmarks/library.py [--split held_out] [--cards 10000]

Quality is that of a turn's search over the shipped cards, by the message alone, with and without the encoder.
For speed, the shipped cards' sentences are shuffled into passages with random vectors. Times are processor
time. The message's embedding is left out, because the turn has made it already.
"""

import argparse
import asyncio
import json
import random
import tempfile
import time
from pathlib import Path

import numpy as np
import yaml

from zhiyin import settings
from zhiyin.app import App
from zhiyin.library import shipped, storage
from zhiyin.library.book import Book, Passage
from zhiyin.library.card import Card, Query
from zhiyin.library.index import Entry, terms
from zhiyin.library.storage import Carded
from zhiyin.text import sentences
from zhiyin.text.encoder import DIMENSIONS

QUERIES = yaml.load(Path(__file__).with_name("library_queries.yaml").read_text("utf-8"), yaml.BaseLoader)


async def quality(app: App, rows: list[list[str]]) -> None:
    for column, language in enumerate(("en", "zh"), 1):
        counts = dict.fromkeys(("answerable", "first", "in_three", "nothing", "unanswerable", "answered"), 0)
        for row in rows:
            wanted = row[0].split()
            found = [card.id in wanted for card in await app.library.search(Query(language, row[column]))]
            if wanted:
                outcome = {
                    "answerable": 1,
                    "first": any(found[:1]),
                    "in_three": any(found[:3]),
                    "nothing": not found,
                }
            else:
                outcome = {"unanswerable": 1, "answered": bool(found)}
            for name, value in outcome.items():
                counts[name] += value
        print(json.dumps({"language": language, "encoder": app.embedder.ready, **counts}))


async def speed(app: App, rows: list[list[str]], size: int) -> None:
    pool = [sentence for card in shipped.cards("en") for sentence in sentences.split(card.point)]
    choose, draw = random.Random(0), np.random.default_rng(0)
    texts = [" ".join(choose.sample(pool, 6)) for _ in range(size)]
    book = Book(title="Shuffled", file="", format="text", language="en", chapters=())
    bodies = [Passage(text=text).model_dump_json() for text in texts]
    book_id, _ = await app.store.write(storage.add_book, book, "", bodies)
    made = {}
    for at, text in enumerate(texts):
        card = Card(id=str(at), language="en", title="", instruction="", made="passage", passage=text)
        vectors = draw.standard_normal((1, DIMENSIONS), np.float32) / DIMENSIONS**0.5
        made[at] = Carded.PASSAGE, [Entry(card, terms(card), vectors)]
    await app.store.write(storage.put_cards, book_id, Carded.WAITING, made)
    began = time.process_time()
    await app.library.find("sleep")
    indexing, times = time.process_time() - began, []
    for row in rows * 5:
        vector = await app.embedder.embed(row[1])
        began = time.process_time()
        await app.library.search(Query("en", row[1], "stress at work and poor sleep"), vector)
        times.append(1000 * (time.process_time() - began))
    median, slow = np.percentile(times, (50, 95)).round(1)
    print(json.dumps({"cards": size, "indexing_s": round(indexing, 1), "p50_ms": median, "p95_ms": slow}))


async def main(split: str, size: int) -> None:
    with tempfile.TemporaryDirectory() as home:
        async with App(settings.load(home=home, llm="off", models_dir=home, offline=True)) as app:
            await quality(app, QUERIES[split])
        async with App(settings.load(home=home, llm="off")) as app:
            await app.encoder_settled()
            await quality(app, QUERIES[split])
            if size:
                await speed(app, QUERIES[split], size)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--split", choices=list(QUERIES), default="held_out")
    parser.add_argument("--cards", type=int, default=10_000, help="0 leaves out the timing")
    arguments = parser.parse_args()
    asyncio.run(main(arguments.split, arguments.cards))
