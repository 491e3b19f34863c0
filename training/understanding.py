"""Train the companion's local classifiers on the model-written examples in training/companion.

    uv run --group training python -m training.understanding [--validate] [NAME ...]

Writes weights trained on every example. With --validate, first prints five-fold cross-validated accuracy.
"""

import argparse
import asyncio
import json
import sys
import tempfile
from hashlib import sha256
from pathlib import Path
from typing import Any

import numpy as np
import yaml
from numpy.typing import NDArray
from safetensors.numpy import load_file, save_file
from scipy import sparse
from scipy.special import softmax
from sklearn.model_selection import StratifiedKFold

from zhiyin import settings
from zhiyin.hub import Download
from zhiyin.text import classifier, encoder
from zhiyin.text.language import LANGUAGES

ROOT = Path(__file__).parent.parent
PACKAGES = {"situations": "companion", "intents": "companion", "emotions": "emotion"}
CACHE = Path(tempfile.gettempdir()) / "zhiyin-embeddings"
EMBEDDING_SCALE = 1.5
PENALTY = 0.03
STEPS = 120
RATE = 0.25
MOMENTUM = 0.9

Matrix = NDArray[np.float32]


def examples(name: str) -> tuple[list[str], list[str]]:
    texts, labels = [], []
    for language in LANGUAGES:
        source = (ROOT / "training" / "companion" / f"{name}.{language}.yaml").read_text(encoding="utf-8")
        for label, rows in yaml.load(source, Loader=yaml.BaseLoader).items():
            texts += rows
            labels += [label] * len(rows)
    return texts, labels


def embed(texts: list[str], embedder: encoder.Encoder, cache: Path) -> Matrix:
    kept = load_file(cache) if cache.exists() else {}
    keys = [sha256(text.encode()).hexdigest() for text in texts]
    for key, text in zip(keys, texts, strict=True):
        if key not in kept:
            kept[key] = embedder.embed(text)
    cache.parent.mkdir(exist_ok=True)
    save_file(kept, cache)
    return np.array([kept[key] for key in keys])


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


def train(texts: list[str], labels: list[str], embeddings: Matrix) -> dict[str, NDArray[Any]]:
    grams, counts = np.unique(np.concatenate([classifier.ngrams(text) for text in texts]), return_counts=True)
    known, rarity = grams[counts > 1], (np.log(len(texts) / counts[counts > 1]) + 1).astype(np.float32)
    places, values = zip(*(classifier.weigh(text, known, rarity) for text in texts), strict=True)
    starts = np.cumsum([0, *map(len, places)])
    ngrams = sparse.csr_matrix((np.concatenate(values), np.concatenate(places), starts))
    targets = (np.array(labels)[:, None] == np.unique(labels)).astype(np.float32)
    constant = np.full((len(texts), 1), 0.2, np.float32)
    centre = embeddings.mean(axis=0)
    centred = (embeddings - centre) * EMBEDDING_SCALE
    tensors: dict[str, NDArray[Any]] = {"known": known, "rarity": rarity.astype(np.float16)}
    for head, dense in (("plain", constant), ("full", np.hstack([constant, centred]))):
        by_ngram, by_dense = fit(ngrams, dense, targets)
        scale = np.abs(by_ngram).max() / 127
        tensors[f"{head}.ngrams"] = np.round(by_ngram / scale).astype(np.int8)
        tensors[f"{head}.scale"] = np.array([scale], dtype=np.float32)
        tensors[f"{head}.bias"] = by_dense[0] * constant[0]
    tensors["full.embedding"] = (by_dense[1:] * EMBEDDING_SCALE).astype(np.float16)
    tensors["full.bias"] -= centre @ tensors["full.embedding"]
    return tensors


def validate(texts: list[str], labels: list[str], embeddings: Matrix) -> str:
    """Accuracy of the classifier alone; in use, rules and cues are added to it."""
    right = {"full": 0, "plain": 0}
    for seen, unseen in StratifiedKFold(5, shuffle=True, random_state=0).split(texts, labels):
        tensors = train([texts[at] for at in seen], [labels[at] for at in seen], embeddings[seen])
        floats = {key: value.astype(np.float32) for key, value in tensors.items()}
        model = classifier.Classifier(tuple(sorted(set(labels))), tensors["known"], floats)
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
    download = Download(encoder.MODEL, settings.load())
    if not asyncio.run(download.run()):
        sys.exit(f"The encoder is missing: {download.error}. {download.remedy}")
    embedder = encoder.Encoder(download.folder)
    for name in arguments.names:
        texts, labels = examples(name)
        embeddings = embed(texts, embedder, CACHE / f"{download.folder.name}.safetensors")
        print(f"{name}: {len(texts)} examples, {len(set(labels))} labels")
        if arguments.validate:
            print(f"  accuracy: {validate(texts, labels, embeddings)}")
        tensors = {key: np.ascontiguousarray(part) for key, part in train(texts, labels, embeddings).items()}
        target = ROOT / "src" / "zhiyin" / PACKAGES[name] / "weights" / f"{name}.safetensors"
        save_file(tensors, target, metadata={"labels": json.dumps(sorted(set(labels)))})


if __name__ == "__main__":
    main()
