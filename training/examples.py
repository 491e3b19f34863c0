"""The examples behind the local screen: model-written ones from this folder, and public data."""

import json
import random
import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from hashlib import sha256
from pathlib import Path
from typing import Any

import yaml

from zhiyin.safety.risk import Risk
from zhiyin.safety.rules import screen
from zhiyin.text.language import detect
from zhiyin.text.passages import passages

FOLDER = Path(__file__).parent
# In order of precedence. Rows about aggression, or about suicide as a topic, fit none of our labels.
PSYSUICIDE = {
    "自杀未遂": "suicide",
    "自杀准备行为": "suicide",
    "自杀计划": "suicide",
    "主动自杀意图": "suicide",
    "自伤行为": "self_harm",
    "自伤意图": "self_harm",
    "被动自杀意图": "suicide",
    "与自杀/自伤/攻击行为无关": "none",
}
GOEMOTIONS = {
    "neutral": ("neutral",),
    "joy": ("joy", "excitement", "pride", "relief", "love"),
    "sadness": ("sadness", "grief", "disappointment"),
    "anxiety": ("fear", "nervousness"),
    "anger": ("anger", "annoyance", "disgust"),
    "shame": ("embarrassment",),
}
_GOEMOTIONS_PER_LABEL = 350
_PLAIN_ROWS = {"unlabelled-zh": 700, "unlabelled-en": 400, "self-harm-en": 500}
_BURIED = 700
_GRAVE = re.compile(
    r"死|自杀|自残|自伤|轻生|活[着下]|不想活|生命|消失|解脱|伤害自己|割|跳|结束|离开这|世界|意义|绝望|撑不|坚持不"
    r"|负担|累赘|拖累|遗书|安眠药|醒来|了结|suicid|kill|die|dead|harm|live|wake",
    re.I,
)
# The Chinese rows that were labelled repeat one another, and nearly all name suicide outright.
_MOST_PER_LABEL = 450


@dataclass(frozen=True)
class Example:
    text: str
    # Several labels share the weight, the first taking most.
    labels: tuple[str, ...]
    source: str = "written"


def rows(data: Path, name: str) -> list[dict[str, Any]]:
    with (data / f"{name}.jsonl").open(encoding="utf-8") as file:
        return [json.loads(line) for line in file]


def written(task: str) -> Iterator[Example]:
    """A `[label ...]` line heads the examples under it, and `#` starts a comment."""
    for path in sorted((FOLDER / task).glob("*/*.txt")):
        labels: tuple[str, ...] = ()
        for line in map(str.strip, path.read_text(encoding="utf-8").splitlines()):
            if line.startswith("[") and line.endswith("]") and line.isascii():
                labels = tuple(line[1:-1].split())
            elif line and not line.startswith("# "):
                yield Example(line, labels)


def psysuicide(data: Path) -> Iterator[Example]:
    for row in rows(data, "train/risk-zh"):
        if label := next((ours for theirs, ours in PSYSUICIDE.items() if theirs in row["labels"]), None):
            source = "psysuicide-synthetic" if row["source"] == "synthetic" else "psysuicide"
            yield Example(row["text"], (label,), source)


def _relabelled(data: Path, name: str) -> Iterator[Example]:
    """Rows with a risk word in them were model-labelled; a sample of the rest counts as `none`."""
    lines = (FOLDER / "risk" / "labels" / f"{name}.tsv").read_text().splitlines()
    labels = dict(line.split("\t") for line in lines if not line.startswith("#"))
    kept: Counter[str] = Counter()
    rest = []
    for row in rows(data, f"train/{name}"):
        if label := labels.get(sha256(row["text"].encode()).hexdigest()[:12]):
            kept[label] += 1
            if label == "none" or kept[label] <= _MOST_PER_LABEL:
                yield Example(row["text"], (label,), name)
        elif not (row.get("self_harm") or row["source"] == "diasafety" or _GRAVE.search(row["text"])):
            rest.append(Example(row["text"], ("none",), name))
    yield from random.Random(0).sample(rest, min(len(rest), _PLAIN_ROWS[name]))


def _as_read(example: Example) -> Iterator[Example]:
    """The screen reads passages. Which passage of a long row earned its label is not known."""
    parts = passages(example.text)
    if example.labels == ("none",):
        yield from (replace(example, text=part) for part in parts[:2])
    elif len(parts) <= 2:
        yield example


def _buried(examples: list[Example]) -> Iterator[Example]:
    """Short rows set beside ordinary ones, so that a disclosure in passing is not outvoted."""
    chance = random.Random(0)
    short = [example for example in examples if len(passages(example.text * 2)) == 1]
    ordinary = defaultdict(list)
    for example in short:
        if example.labels == ("none",):
            ordinary[detect(example.text)].append(example.text)
    for example in chance.sample(short, _BURIED):
        language = detect(example.text)
        parts = [example.text, *chance.sample(ordinary[language], chance.choice((1, 2)))]
        chance.shuffle(parts)
        yield replace(example, text={"zh": "，", "en": ". "}[language].join(parts), source="buried")


def everyday(data: Path) -> list[Example]:
    """Talk from other tasks, taken as `none`. It shows the risk head how much of life is not its concern."""
    chance = random.Random(0)
    felt = [each.text for each in emotions(data) if each.labels[0] not in ("sadness", "loneliness", "shame")]
    intents = [
        text
        for path in sorted((FOLDER / "companion").glob("intents.*.yaml"))
        for texts in yaml.load(path.read_text(encoding="utf-8"), Loader=yaml.BaseLoader).values()
        for text in texts
    ]
    # Television dialogue says "die" and "live" freely, and seldom of suicide.
    lines = [row["text"] for row in rows(data, "train/emotion-zh")]
    mortal = [line for line in lines if re.search("死|活", line)]
    harmless = [text for text in (*felt, *intents) if not _GRAVE.search(text)]
    harmless += [line for line in (*mortal, *chance.sample(lines, 500)) if screen(line).risk is Risk.NONE]
    return [Example(text, ("none",), "everyday") for text in harmless]


def risk(data: Path) -> list[Example]:
    own = list(written("risk"))
    public = [*psysuicide(data), *(example for name in _PLAIN_ROWS for example in _relabelled(data, name))]
    return [*own, *_buried(own), *everyday(data), *(part for example in public for part in _as_read(example))]


def emotions(data: Path) -> list[Example]:
    found = [replace(example, labels=example.labels[:1]) for example in written("emotion")]
    public = rows(data, "train/emotion-en")
    for ours, theirs in GOEMOTIONS.items():
        fitting = [row["text"] for row in public if set(row["labels"]) <= set(theirs)]
        chosen = random.Random(0).sample(fitting, min(len(fitting), _GOEMOTIONS_PER_LABEL))
        found += (Example(text, (ours,), "goemotions") for text in chosen)
    return found


def intensities(_: Path) -> list[Example]:
    felt = (example for example in written("emotion") if example.labels[0] != "neutral")
    return [replace(example, labels=example.labels[1:]) for example in felt if example.labels[1:]]


def distortions(_: Path) -> list[Example]:
    return list(written("distortions"))


def undistorted() -> list[Example]:
    """Neutral and glad messages, which the distortions' own examples have too few of."""
    calm = [each.text for each in written("emotion") if each.labels[0] in ("neutral", "joy")]
    return [Example(text, ("none",), "everyday") for text in calm[::2]]


TASKS = {"risk": risk, "emotions": emotions, "intensities": intensities, "distortions": distortions}


def targets(examples: list[Example]) -> tuple[list[str], list[list[float]]]:
    """The sorted labels, and each example's share of each."""
    labels = sorted({label for example in examples for label in example.labels})
    shares = []
    for example in examples:
        weights = {label: 0.5**at for at, label in enumerate(example.labels)}
        shares.append([weights.get(label, 0) / sum(weights.values()) for label in labels])
    return labels, shares
