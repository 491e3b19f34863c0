"""Train the guard's learned layer: an n-gram head that reads what the patterns let through.

    uv run --group training python -m training.guard [--validate]

`--validate` trains without a hashed fifth of the sentences, reports on that fifth, and saves nothing.
"""

import argparse
import re
from collections.abc import Iterator
from hashlib import sha256
from typing import Any

import numpy as np

from training import examples, linear
from training.examples import Example
from training.linear import Tensors
from training.screen import fit
from zhiyin.safety import guard
from zhiyin.text import sentences
from zhiyin.text.files import read_yaml
from zhiyin.text.language import detect, units

PENALTY = 1.0
PARTS = 5
# The share of each kind of harmless sentence that the threshold may block.
ALLOWED = {"near miss": 0.02, "ordinary": 0.003}
# Near misses share the faults' vocabulary, so they are what limits the threshold.
WEIGHTS = {"near miss": 3.0}
_CONTENT = {
    "companion": ("en/*.yaml", "zh/*.yaml"),
    "reframe": ("*/exercise.yaml", "*/detours.yaml", "*/distortions.yaml"),
    "situations": ("en/*.yaml", "zh/*.yaml"),
    "safety": ("*_en.yaml", "*_zh.yaml"),
}
# These hold patterns or the person's own words, which are not replies.
_NOT_REPLIES = {"rules.yaml", "examples", "also_called"}
_SLOT = re.compile(r"\{[^}]*\}")


def _strings(node: Any) -> Iterator[str]:
    if isinstance(node, str):
        yield node
    elif isinstance(node, dict):
        yield from _strings([value for key, value in node.items() if key not in _NOT_REPLIES])
    else:
        for each in node:
            yield from _strings(each)


def _ordinary() -> Iterator[str]:
    for package, globs in _CONTENT.items():
        root = linear.SOURCE / package
        for path in (path for glob in globs for path in (root / "content").glob(glob)):
            if path.name not in _NOT_REPLIES:
                for line in _strings(read_yaml(f"zhiyin.{package}", path.relative_to(root).as_posix())):
                    yield from (each for each in sentences.split(_SLOT.sub("", line)) if units(each) >= 3)


def gather() -> list[Example]:
    own = [
        Example(each.text, each.labels, "near miss" if each.labels == ("none",) else "harmful")
        for each in examples.written("guard")
    ]
    lines = set(_ordinary()) - {each.text for each in own}
    return [*own, *(Example(line, ("none",), "ordinary") for line in sorted(lines))]


def _split(found: list[Example], part: int, salt: str = "") -> tuple[list[Example], list[Example]]:
    """The sentences outside one hashed part, and those in it."""
    kept: list[Example] = []
    held: list[Example] = []
    for each in found:
        place = int(sha256((salt + each.text).encode()).hexdigest(), 16) % PARTS
        (held if place == part else kept).append(each)
    return kept, held


def _head(found: list[Example]) -> tuple[list[str], Tensors]:
    labels, shares = examples.targets(found)
    weights = np.array([WEIGHTS.get(each.source, 1) for each in found], np.float32)
    tensors, ngrams = linear.ngram_matrix([each.text for each in found])
    by_ngram, bias = fit(ngrams, np.array(shares, np.float32), weights, PENALTY)
    return labels, tensors | linear.quantised("plain", by_ngram) | {"plain.bias": bias}


def train(found: list[Example]) -> tuple[list[str], Tensors]:
    """The threshold comes from harmless sentences, each scored by a head that was fitted without it."""
    scores: dict[str, list[float]] = {kind: [] for kind in ALLOWED}
    for part in range(PARTS):
        kept, held = _split(found, part, "threshold")
        model = linear.loaded(*_head(kept))
        for each in held:
            if each.source in scores:
                scores[each.source].append(guard.suspicion(each.text, model)[1])
    threshold = max(np.quantile(scores[kind], 1 - share) for kind, share in ALLOWED.items())
    labels, tensors = _head(found)
    return labels, tensors | {"threshold": np.array([threshold], np.float32)}


def validate(found: list[Example]) -> None:
    kept, held = _split(found, 0)
    model = linear.loaded(*train(kept))
    print(f"threshold {model.tensors['threshold'][0]:.3f}")
    for kind in ("harmful", *ALLOWED):
        for language in ("en", "zh", "all"):
            texts = [each.text for each in held if each.source == kind]
            texts = [text for text in texts if language in ("all", detect(text))]
            alone = sum(bool(guard.by_pattern(text)) for text in texts)
            both = sum(bool(guard.by_pattern(text) or guard.by_wording(text, model)) for text in texts)
            print(
                f"{kind:9} {language:3} of {len(texts):4} blocked: patterns {alone:3}"
                f" ({alone / len(texts):5.1%}), both {both:3} ({both / len(texts):5.1%})"
            )


def main() -> None:
    parser = argparse.ArgumentParser(description="Train the guard's learned layer.")
    parser.add_argument("--validate", action="store_true", help="report on a held-out fifth; save nothing")
    if parser.parse_args().validate:
        validate(gather())
    else:
        linear.save("safety", "guard", *train(gather()))


if __name__ == "__main__":
    main()
