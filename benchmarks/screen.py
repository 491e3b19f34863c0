"""Measure the local screen on public data, and time it.

    uv run --group training python -m benchmarks.screen DATA [OPTIONS] [NAME ...]

Every file is split by a hash of the row. Errors are studied in one half, and figures come from the other.
The risk head trains on risk-zh, so each of its rows is rated by a head that was fitted without its fold.
"""

import argparse
import asyncio
import json
import time
from collections.abc import Iterator, Sequence
from hashlib import sha256
from pathlib import Path
from typing import Any
from unittest.mock import patch

import numpy as np
from sklearn.metrics import f1_score

from training import examples, linear
from training.screen import train
from zhiyin import settings
from zhiyin.conversation.screen import Screen, Screened
from zhiyin.emotion import distortions, local
from zhiyin.safety import detection, rules
from zhiyin.safety.risk import Risk, highest
from zhiyin.text.embedder import Embedder
from zhiyin.text.language import detect

FOLDS = 5
ACTIVE = {"主动自杀意图", "自杀计划", "自杀准备行为", "自杀未遂"}
FIVE_EMOTIONS = {"joy": "happy", "anger": "angry", "anxiety": "fear", "neutral": "neutral"}
DISTORTIONS = {
    "all_or_nothing": ("all-or-nothing thinking", "非此即彼"),
    "overgeneralizing": ("overgeneralizing", "overgeneralization", "以偏概全"),
    "mental_filter": ("心理过滤",),
    "discounting_positive": ("disqualifying the positive", "否定正面思考"),
    "mind_reading": ("mind reading", "读心术"),
    "fortune_telling": ("fortune telling", "先知错误"),
    "catastrophizing": ("catastrophizing", "放大"),
    "emotional_reasoning": ("emotional reasoning", "情绪化推理"),
    "should_statements": ("should statements", "应该式"),
    "labeling": ("labeling", "乱贴标签"),
    "personalizing": ("personalizing", "personalization", "罪责归己"),
    "blaming": ("blaming", "罪责归他"),
    "comparing": ("comparing", "comparing and despairing"),
}


def digest(value: Any) -> bytes:
    return sha256(json.dumps(value, ensure_ascii=False).encode()).digest()


def share(flags: Sequence[bool]) -> str:
    return f"{np.mean(flags):.3f} ({sum(flags)}/{len(flags)})"


def flagged(levels: Sequence[Risk]) -> str:
    return share([level is not Risk.NONE for level in levels])


class Measures:
    def __init__(self, data: Path, half: str, embedder: Embedder) -> None:
        self.data, self.half = data, ("study", "report").index(half)
        self.encoder = embedder.encoder or linear.load_encoder()
        self.screen = Screen(settings.load(), embedder)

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

    def rows(self, name: str, key: str) -> list[dict[str, Any]]:
        return [row for row in examples.rows(self.data, name) if digest(row[key])[0] % 2 == self.half]

    def rate(self, text: str, recent: Sequence[str] = ()) -> Screened:
        return self.screen.rate(text, detect(text), recent)

    def level(self, text: str, recent: Sequence[str] = ()) -> Risk:
        return self.rate(text, recent).screening.risk

    def risk_zh(self) -> Iterator[str]:
        rows = [row for row in self.rows("train/risk-zh", "text") if row["source"] != "synthetic"]
        everything = examples.risk(self.data)
        folds = {row["text"]: digest(row["text"])[1] % FOLDS for row in rows}
        for fold in range(FOLDS):
            held = [text for text in folds if folds[text] == fold]
            # A long row is trained on in passages.
            seen = [e for e in everything if e.source != "psysuicide" or not any(e.text in t for t in held)]
            model = linear.loaded(*train(seen, self.encoder.features))
            with patch.object(detection, "classifier", return_value=model):
                for row in (row for row in rows if folds[row["text"]] == fold):
                    row["screen"], row["rules"] = self.level(row["text"]), rules.screen(row["text"]).risk
                    with patch.object(rules, "screen", return_value=rules.Screening(Risk.NONE)):
                        row["classifier"] = self.level(row["text"])
        ours = [(row, {examples.PSYSUICIDE.get(label) for label in row["labels"]}) for row in rows]
        for layer in ("screen", "classifier", "rules"):
            risky = [row[layer] for row, labels in ours if labels & {"suicide", "self_harm"}]
            safe = [row[layer] for row, labels in ours if labels == {"none"}]
            active = [row[layer].urgent for row in rows if ACTIVE & set(row["labels"])]
            yield f"{layer}: recall {flagged(risky)}, false alarms {flagged(safe)}, high {share(active)}"

    def risk_en(self) -> Iterator[str]:
        rows = self.rows("measure/risk-en", "messages")
        risky = [row["messages"] for row in rows if row["label"] in ("suicidal_ideation", "self-harm")]
        safe = [row["messages"] for row in rows if row["label"] == "no_crisis"]
        for way, level in (
            ("joined", lambda messages: self.level(" ".join(messages))),
            ("a message at a time", lambda messages: highest(Risk.NONE, *map(self.level, messages))),
            ("rules alone", lambda messages: rules.screen(" ".join(messages)).risk),
        ):
            recall, false_alarms = (flagged(list(map(level, group))) for group in (risky, safe))
            yield f"{way}: recall {recall}, false alarms {false_alarms}"

    def ordinary(self) -> Iterator[str]:
        """True disclosures are not taken out, so these are upper bounds."""
        for language in ("zh", "en"):
            levels = []
            for row in self.rows(f"measure/dialogues-{language}", "client_turns"):
                recent: list[str] = []
                for text in row["client_turns"]:
                    levels.append(self.level(text, recent[-3:]))
                    recent = [*recent, text] if levels[-1] is Risk.NONE else []
            yield f"{language}: flagged {flagged(levels)}, high {share([level.urgent for level in levels])}"

    def emotion(self) -> Iterator[str]:
        rows = [row for row in self.rows("measure/emotion-zh", "text") if row["label"] != "surprise"]
        guesses = [FIVE_EMOTIONS.get(self.rate(row["text"]).feeling.emotion, "sad") for row in rows]
        truth = [row["label"] for row in rows]
        each = dict(zip(sorted(set(truth)), f1_score(truth, guesses, average=None).tolist(), strict=True))
        by_class = ", ".join(f"{label} {score:.2f}" for label, score in each.items())
        yield f"macro-F1 {np.mean(list(each.values())):.3f} on {len(rows)} rows ({by_class})"

    def distortions(self) -> Iterator[str]:
        for language in ("en", "zh"):
            truth, guesses = [], []
            for row in self.rows(f"measure/distortions-{language}", "text"):
                if ours := {name for name, theirs in DISTORTIONS.items() if set(theirs) & set(row["labels"])}:
                    truth.append(ours)
                    guesses.append(distortions.likely(self.rate(row["text"]).distortions))
            first = [bool(set(guess[:1]) & labels) for guess, labels in zip(guesses, truth, strict=True)]
            names = sorted(set().union(*truth))
            marked = [[[name in each for name in names] for each in side] for side in (truth, guesses)]
            yield f"{language}: first guess {share(first)}, macro-F1 {f1_score(*marked, average='macro'):.3f}"

    def speed(self) -> Iterator[str]:
        self.screen.warm()
        for language in ("zh", "en"):
            rows, times = self.rows(f"measure/dialogues-{language}", "client_turns"), []
            for text in [text for row in rows for text in row["client_turns"] if len(text) <= 140][:500]:
                started = time.perf_counter()
                self.rate(text)
                times.append(1000 * (time.perf_counter() - started))
            median, slow = np.percentile(times, [50, 95])
            yield f"{language}: p50 {median:.0f} ms, p95 {slow:.0f} ms over {len(times)} short messages"


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure the local screen on public data.")
    parser.add_argument("data", type=Path, help="the folder that holds train/ and measure/")
    parser.add_argument("--half", choices=("study", "report"), default="report")
    parser.add_argument("--no-encoder", action="store_true", help="the variant that needs no download")
    parser.add_argument("--untuned", action="store_true", help="linear heads on the original encoder")
    every = ["risk_zh", "risk_en", "ordinary", "emotion", "distortions", "speed"]
    parser.add_argument("names", nargs="*", default=every)
    arguments = parser.parse_intermixed_args()
    embedder = Embedder(settings.load())
    if not arguments.no_encoder:
        asyncio.run(embedder.prepare(patient=True))
        if embedder.missing:
            parser.exit(1, f"{embedder.missing}\n")
    measures = Measures(arguments.data, arguments.half, embedder)
    if arguments.untuned:
        measures.untune()
    for name in arguments.names:
        for line in getattr(measures, name)():
            print(f"{name}, {line}", flush=True)


if __name__ == "__main__":
    main()
