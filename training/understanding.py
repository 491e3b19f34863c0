"""Train the companion's local classifiers on the model-written examples in training/companion.

    uv run --group training python -m training.understanding [--validate] [NAME ...]

Writes weights trained on every example. With --validate, first prints five-fold cross-validated accuracy.
"""

import argparse
from pathlib import Path

import numpy as np
import yaml
from scipy import sparse
from scipy.special import softmax
from sklearn.model_selection import StratifiedKFold

from training import linear
from training.linear import Matrix, Tensors
from zhiyin.text.language import LANGUAGES

# Each classifier, and the package that ships it.
PACKAGES = {"situations": "situations", "intents": "companion"}
EMBEDDING_SCALE = 1.5
PENALTY = 0.03
STEPS = 120
RATE = 0.25
MOMENTUM = 0.9


def examples(name: str) -> tuple[list[str], list[str]]:
    texts, labels = [], []
    for language in LANGUAGES:
        source = (Path(__file__).parent / "companion" / f"{name}.{language}.yaml").read_text(encoding="utf-8")
        for label, rows in yaml.load(source, Loader=yaml.BaseLoader).items():
            texts += rows
            labels += [label] * len(rows)
    return texts, labels


def fit(ngrams: sparse.csr_matrix, dense: Matrix, targets: Matrix) -> tuple[Matrix, Matrix]:
    """Softmax regression by accelerated gradient descent: far quicker here than scikit-learn's solvers."""
    weights = [np.zeros((part.shape[1], targets.shape[1]), np.float32) for part in (ngrams, dense)]
    speeds = [np.zeros_like(part) for part in weights]
    # The dense columns are in every row, so they need shorter steps.
    rates = (RATE, RATE / 8)
    for _ in range(STEPS):
        error = softmax(ngrams @ weights[0] + dense @ weights[1], axis=1) - targets
        for at, features in enumerate((ngrams, dense)):
            step = rates[at] * (features.T @ error + PENALTY * weights[at])
            speeds[at] = MOMENTUM * speeds[at] - step
            weights[at] += MOMENTUM * speeds[at] - step
    return weights[0], weights[1]


def train(texts: list[str], labels: list[str], embeddings: Matrix) -> Tensors:
    tensors, ngrams = linear.ngram_matrix(texts)
    targets = (np.array(labels)[:, None] == np.unique(labels)).astype(np.float32)
    constant = np.full((len(texts), 1), 0.2, np.float32)
    centre = embeddings.mean(axis=0)
    centred = (embeddings - centre) * EMBEDDING_SCALE
    for head, dense in (("plain", constant), ("full", np.hstack([constant, centred]))):
        by_ngram, by_dense = fit(ngrams, dense, targets)
        tensors |= linear.quantised(head, by_ngram)
        tensors[f"{head}.bias"] = by_dense[0] * constant[0]
    tensors["full.embedding"] = (by_dense[1:] * EMBEDDING_SCALE).astype(np.float16)
    tensors["full.bias"] -= centre @ tensors["full.embedding"]
    return tensors


def validate(texts: list[str], labels: list[str], embeddings: Matrix) -> str:
    """Accuracy of the classifier alone; in use, rules and cues are added to it."""
    right = {"full": 0, "plain": 0}
    for seen, unseen in StratifiedKFold(5, shuffle=True, random_state=0).split(texts, labels):
        tensors = train([texts[at] for at in seen], [labels[at] for at in seen], embeddings[seen])
        model = linear.loaded(sorted(set(labels)), tensors)
        for at in unseen:
            for head, embedding in (("full", embeddings[at]), ("plain", None)):
                odds = model.odds(texts[at], embedding)
                right[head] += max(odds, key=odds.__getitem__) == labels[at]
    return ", ".join(f"{head} {count / len(texts):.2f}" for head, count in right.items())


def main() -> None:
    parser = argparse.ArgumentParser(description="Train the companion's local classifiers.")
    parser.add_argument("--validate", action="store_true")
    parser.add_argument("names", nargs="*", default=list(PACKAGES))
    arguments = parser.parse_args()
    encoder = linear.load_encoder()
    for name in arguments.names:
        texts, labels = examples(name)
        embeddings = linear.vectors(texts, encoder.embed)
        print(f"{name}: {len(texts)} examples, {len(set(labels))} labels")
        if arguments.validate:
            print(f"  accuracy: {validate(texts, labels, embeddings)}")
        linear.save(PACKAGES[name], name, sorted(set(labels)), train(texts, labels, embeddings))


if __name__ == "__main__":
    main()
