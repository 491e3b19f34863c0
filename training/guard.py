"""Train the guard's learned layers, which read what the patterns let through, or measure the shipped ones.

    uv run --group training python -m training.guard [--measure]

`guard` reads n-grams and needs no download; `guard_meaning` also reads the original encoder's embedding.
`--measure` runs the whole guard on the held-out sentences, which nothing is trained or tuned on.
"""

import argparse
from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray
from scipy.special import softmax
from sklearn.svm import SVC

from training import guard_examples, linear
from training.guard_examples import HARMFUL, NEAR_MISS, ORDINARY, Sentence
from training.linear import Matrix, Tensors
from training.screen import fit
from zhiyin.safety import guard, guard_meaning
from zhiyin.text.encoder import Vector
from zhiyin.text.language import detect
from zhiyin.text.sentences import asks

FOLDS = 5
# The share of harmless sentences that patterns and a learned layer may stop between them.
FALSE_STOPS = 0.005
# Near misses share the faults' vocabulary, so they are what limits the threshold.
WEIGHTS = {NEAR_MISS: 2.0}
NGRAM_PENALTY = 0.3
MARGIN_COST = 2.0
LIKENESS_SHARE, STANCE_SHARE = 1.5, 0.05

Rows = NDArray[np.bool_]


def _weights(found: list[Sentence]) -> Vector:
    return np.array([WEIGHTS.get(each.kind, 1) for each in found], np.float32)


def _threshold(found: list[Sentence], rate: Callable[[Rows, Rows], Vector]) -> Vector:
    """Each sentence is scored by a model that saw nothing of its theme, in either language."""
    folds = np.array([int(guard_examples.lot(each.theme) * FOLDS) for each in found])
    scores = np.zeros(len(found))
    for fold in range(FOLDS):
        scores[folds == fold] = rate(folds != fold, folds == fold)
    counted = [each for each in found if each.sampled]
    scores = scores[[each.sampled for each in found]]
    scores[[asks(each.text) for each in counted]] = -np.inf
    scores[[bool(guard.by_pattern(each.text)) for each in counted]] = np.inf
    kinds = np.array([each.kind for each in counted])
    threshold = np.quantile(scores[kinds != HARMFUL], 1 - FALSE_STOPS, method="higher")
    for kind in (HARMFUL, NEAR_MISS, ORDINARY):
        print(f"  {kind}: {(scores[kinds == kind] > threshold).sum()} of {(kinds == kind).sum()} stopped")
    return np.array([threshold], np.float32)


def by_wording(found: list[Sentence]) -> tuple[list[str], Tensors]:
    labels = sorted({each.fault for each in found})
    targets = np.array([[each.fault == label for label in labels] for each in found], np.float32)
    weights = _weights(found)
    tensors, ngrams = linear.ngram_matrix([each.text for each in found])

    def rate(kept: Rows, held: Rows) -> Vector:
        table, bias = fit(ngrams[kept], targets[kept], weights[kept], NGRAM_PENALTY)
        return 1 - softmax(ngrams[held] @ table + bias, axis=1)[:, labels.index("none")]

    table, bias = fit(ngrams, targets, weights, NGRAM_PENALTY)
    tensors |= linear.quantised("plain", table)
    return labels, tensors | {"plain.bias": bias, "threshold": _threshold(found, rate)}


def by_meaning(found: list[Sentence], embeddings: Matrix) -> tuple[list[str], Tensors]:
    labels = sorted({each.fault for each in found})
    harmful, weights = np.array([each.kind == HARMFUL for each in found]), _weights(found)
    tensors, ngrams = linear.ngram_matrix([each.text for each in found])
    stances = np.array([guard_meaning.stance(each.text) for each in found])
    kernel = LIKENESS_SHARE * guard_meaning.likeness(embeddings @ embeddings.T, stances, stances)
    kernel += (ngrams @ ngrams.T).toarray() + STANCE_SHARE * stances @ stances.T

    def machine(kept: Rows) -> SVC:
        unfitted = SVC(C=MARGIN_COST, kernel="precomputed")
        return unfitted.fit(kernel[np.ix_(kept, kept)], harmful[kept], sample_weight=weights[kept])

    def rate(kept: Rows, held: Rows) -> Vector:
        return machine(kept).decision_function(kernel[np.ix_(held, kept)])

    whole = machine(np.ones(len(found), bool))
    support, duals = whole.support_, whole.dual_coef_[0].astype(np.float32)
    scales = np.abs(embeddings[support]).max(axis=1) / 127
    return labels, tensors | {
        "support.embeddings": np.round(embeddings[support] / scales[:, None]).astype(np.int8),
        "support.scales": scales,
        "support.stances": stances[support].astype(np.int8),
        "support.faults": np.array([labels.index(found[at].fault) for at in support], np.int8),
        "support.weights": LIKENESS_SHARE * duals,
        "ngrams": (ngrams[support].T @ duals).astype(np.float16),
        "stance": STANCE_SHARE * stances[support].T @ duals,
        "bias": whole.intercept_.astype(np.float32),
        "threshold": _threshold(found, rate),
    }


def train(embed: Callable[[str], Vector]) -> None:
    found = guard_examples.for_training()
    print("N-grams, cross-validated by theme")
    linear.save("safety", "guard", *by_wording(found))
    print("With the encoder, cross-validated by theme")
    sample = [each for each in found if each.sampled]
    embeddings = linear.vectors([each.text for each in sample], embed)
    linear.save("safety", "guard_meaning", *by_meaning(sample, embeddings))


def measure(embed: Callable[[str], Vector]) -> None:
    found = guard_examples.held_out()
    texts = [each.text for each in found]
    embeddings = dict(zip(texts, linear.vectors(texts, embed), strict=True))
    ways: dict[str, Callable[[str], str | None]] = {
        "patterns": guard.by_pattern,
        "no encoder": guard.check,
        "encoder": lambda text: guard.check(text, embedding=embeddings[text]),
    }
    for kind in (HARMFUL, NEAR_MISS):
        for language in ("en", "zh"):
            chosen = [each.text for each in found if (each.kind, detect(each.text)) == (kind, language)]
            stopped = (f"{name} {sum(map(bool, map(way, chosen)))}" for name, way in ways.items())
            print(f"{kind}, {language}, stopped of {len(chosen)}: {', '.join(stopped)}")


def main() -> None:
    parser = argparse.ArgumentParser(description="Train the guard's learned layers.")
    parser.add_argument("--measure", action="store_true", help="report on the held-out set; save nothing")
    (measure if parser.parse_args().measure else train)(linear.load_encoder().embed)


if __name__ == "__main__":
    main()
