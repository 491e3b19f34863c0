"""Train the local screen's heads: risk, emotion, intensity and distortions.

    uv run --group training python -m training.screen DATA [NAME ...]

Each head is softmax regression on n-grams (`plain`, which needs no download), and for `full` that
blended with softmax regression on the tuned encoder's features.
"""

import argparse
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
from scipy.special import softmax

from training import examples, linear
from training.examples import Example
from training.linear import Matrix, Tensors
from zhiyin.text.encoder import Vector

PACKAGES = {"risk": "safety", "emotions": "emotion", "intensities": "emotion", "distortions": "emotion"}
STEPS, RATE = 150, 0.3
NGRAM_PENALTY = 0.05
FEATURE_PENALTY = 0.5
# The two are fitted apart: the encoder was tuned on these rows, so a joint fit would trust it too far.
NGRAM_SHARE, FEATURE_SHARE = 0.4, 0.7
# Real messages with their authors' labels count for more than written or model-labelled ones.
WEIGHTS = {"psysuicide": 2.0}


def fit(rows: Any, targets: Matrix, weights: Vector, penalty: float) -> tuple[Matrix, Vector]:
    """Full-batch Adam, which is many times quicker here than SciPy's solvers."""
    table = np.zeros((rows.shape[1] + 1, targets.shape[1]), np.float32)
    speed, spread = np.zeros_like(table), np.zeros_like(table)
    for step in range(1, STEPS + 1):
        error = (softmax(rows @ table[:-1] + table[-1], axis=1) - targets) * weights[:, None]
        slope = np.vstack([rows.T @ error + penalty * table[:-1], error.sum(axis=0)])
        speed, spread = 0.9 * speed + 0.1 * slope, 0.99 * spread + 0.01 * slope**2
        rate = RATE * (1 - step / (STEPS + 1)) / (1 - 0.9**step)
        table -= rate * speed / (np.sqrt(spread / (1 - 0.99**step)) + 1e-6)
    return table[:-1], table[-1]


def train(found: list[Example], encode: Callable[[str], Vector]) -> tuple[list[str], Tensors]:
    texts = [example.text for example in found]
    labels, shares = examples.targets(found)
    targets = np.array(shares, np.float32)
    weights = np.array([WEIGHTS.get(example.source, 1) for example in found], np.float32)
    tensors, ngrams = linear.ngram_matrix(texts)
    by_ngram, ngram_bias = fit(ngrams, targets, weights, NGRAM_PENALTY)
    by_feature, feature_bias = fit(linear.vectors(texts, encode), targets, weights, FEATURE_PENALTY)
    tensors |= linear.quantised("plain", by_ngram) | linear.quantised("full", NGRAM_SHARE * by_ngram)
    return labels, tensors | {
        "plain.bias": ngram_bias,
        "full.bias": NGRAM_SHARE * ngram_bias + FEATURE_SHARE * feature_bias,
        "full.embedding": (FEATURE_SHARE * by_feature).astype(np.float16),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description="Train the local screen's heads.")
    parser.add_argument("data", type=Path, help="the folder that holds train/")
    parser.add_argument("names", nargs="*", default=list(PACKAGES))
    arguments = parser.parse_args()
    encoder = linear.load_encoder()
    for name in arguments.names:
        found = examples.TASKS[name](arguments.data)
        if name == "distortions":
            found += examples.undistorted()
        print(f"{name}: {len(found)} examples", flush=True)
        linear.save(PACKAGES[name], name, *train(found, encoder.features))


if __name__ == "__main__":
    main()
