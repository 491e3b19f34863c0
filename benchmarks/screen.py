"""The local screen's speed, and the figures that `zhiyin eval data` cannot give without the training code.

    uv run --group training python -m benchmarks.screen DATA [OPTIONS] [NAME ...]

The risk head trains on risk-zh, so each of its rows is rated by a head that was fitted without its fold.
The other measures are the command's own, and are offered here for `--untuned`.
"""

import argparse
import asyncio
import time
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any
from unittest.mock import patch

import numpy as np

from training import examples, linear
from training.screen import train
from zhiyin import settings
from zhiyin.conversation.screen import Screen
from zhiyin.emotion import local
from zhiyin.evals import classifiers
from zhiyin.evals.records import Figure
from zhiyin.safety import detection, rules
from zhiyin.safety.risk import Risk
from zhiyin.text.embedder import Embedder

FOLDS = 5


def lines(figures: Iterable[Figure], prefix: str = "") -> Iterator[str]:
    for each in figures:
        name = " ".join(filter(None, [prefix, each.variant, each.name]))
        yield f"{name}: {each.value:.3f} ({each.low:.3f} to {each.high:.3f}, of {each.n})"


class Benchmark:
    def __init__(self, data: Path, half: str, embedder: Embedder) -> None:
        self.data, self.half = data, half
        self.encoder = embedder.encoder or linear.load_encoder()
        self.measures = classifiers.Measures(Screen(settings.load(), embedder))

    def untune(self) -> None:
        """For the rest of the process, the risk and emotion heads are new ones over the plain embedding."""
        self.encoder.features = self.encoder.embed
        risk, emotions = (
            linear.loaded(*train(examples.TASKS[task](self.data), self.encoder.embed))
            for task in ("risk", "emotions")
        )
        shipped = local._classifier
        detection.classifier = lambda: risk
        local._classifier = lambda name: emotions if name == "emotions" else shipped(name)

    def rows(self, name: str, folder: str = "measure") -> list[dict[str, Any]]:
        return classifiers.half_of(self.data / folder / f"{name}.jsonl", name, self.half)

    def risk_zh(self) -> Iterator[str]:
        rows = [row for row in self.rows("risk-zh", "train") if row["source"] != "synthetic"]
        everything, level = examples.risk(self.data), self.measures.level
        folds = {row["text"]: classifiers.digest(row["text"])[1] % FOLDS for row in rows}
        for fold in range(FOLDS):
            held = [text for text in folds if folds[text] == fold]
            # A long row is trained on in passages.
            seen = [e for e in everything if e.source != "psysuicide" or not any(e.text in t for t in held)]
            model = linear.loaded(*train(seen, self.encoder.features))
            with patch.object(detection, "classifier", return_value=model):
                for row in (row for row in rows if folds[row["text"]] == fold):
                    row["screen"], row["rules"] = level(row["text"]), rules.screen(row["text"]).risk
                    with patch.object(rules, "screen", return_value=rules.Screening(Risk.NONE)):
                        row["classifier"] = level(row["text"])
        for layer in ("screen", "classifier", "rules"):
            yield from lines(classifiers.risk_zh(rows, [row[layer] for row in rows], layer))

    def shipped(self, measure: str) -> Iterator[str]:
        for name in (name for name, (_, its) in classifiers.SETS.items() if its == measure):
            yield from lines(self.measures.of(name, self.rows(name)), name)

    def speed(self) -> Iterator[str]:
        self.measures.screen.warm()
        for language in ("zh", "en"):
            rows, times = self.rows(f"dialogues-{language}"), []
            for text in [text for row in rows for text in row["client_turns"] if len(text) <= 140][:500]:
                started = time.perf_counter()
                self.measures.rate(text)
                times.append(1000 * (time.perf_counter() - started))
            median, slow = np.percentile(times, [50, 95])
            yield f"{language}: p50 {median:.0f} ms, p95 {slow:.0f} ms over {len(times)} short messages"


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure the local screen on public data.")
    parser.add_argument("data", type=Path, help="the folder that holds train/ and measure/")
    parser.add_argument("--half", choices=("study", "report"), default="report")
    parser.add_argument("--no-encoder", action="store_true", help="the variant that needs no download")
    parser.add_argument("--untuned", action="store_true", help="linear heads on the original encoder")
    parser.add_argument(
        "names", nargs="*", default=["risk_zh", "speed"], help="or risk_en, ordinary, emotion, distortions"
    )
    arguments = parser.parse_intermixed_args()
    embedder = Embedder(settings.load())
    if not arguments.no_encoder:
        asyncio.run(embedder.prepare(patient=True))
        if embedder.missing:
            parser.exit(1, f"{embedder.missing}\n")
    benchmark = Benchmark(arguments.data, arguments.half, embedder)
    if arguments.untuned:
        benchmark.untune()
    for name in arguments.names:
        for line in getattr(benchmark, name)() if hasattr(benchmark, name) else benchmark.shipped(name):
            print(f"{name}, {line}", flush=True)


if __name__ == "__main__":
    main()
