"""Train the companion's local classifiers on the model-written examples in training/companion.

    uv run --group training python -m training.understanding [NAME ...]

Prints five-fold cross-validated accuracy, then writes weights trained on every example.
"""

import asyncio
import json
import sys
from pathlib import Path

import numpy as np
import yaml
from numpy.typing import NDArray
from safetensors.numpy import save_file
from scipy import sparse
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import StratifiedKFold, cross_val_score

from zhiyin import settings
from zhiyin.hub import Download
from zhiyin.text import classifier, encoder
from zhiyin.text.language import LANGUAGES

ROOT = Path(__file__).parent.parent
PACKAGES = {"situations": "companion", "intents": "companion", "emotions": "emotion"}
# Unit vectors of 384 dimensions have small entries; unscaled, regularisation would favour the n-grams.
EMBEDDING_SCALE = 1.5
INVERSE_REGULARISATION = {"full": 10, "plain": 40}


def examples(name: str) -> tuple[list[str], list[str]]:
    texts, labels = [], []
    for language in LANGUAGES:
        source = (ROOT / "training" / "companion" / f"{name}.{language}.yaml").read_text(encoding="utf-8")
        for label, rows in yaml.load(source, Loader=yaml.BaseLoader).items():
            texts += rows
            labels += [label] * len(rows)
    return texts, labels


def ngram_features(texts: list[str]) -> tuple[sparse.csr_matrix, NDArray[np.float32]]:
    buckets = [classifier.ngrams(text) for text in texts]
    counts = np.bincount(np.concatenate(buckets), minlength=classifier.BUCKETS)
    rarity = (np.log((1 + len(texts)) / (1 + counts)) + 1).astype(np.float32)
    values = np.concatenate([classifier.weigh(row, rarity) for row in buckets])
    starts = np.cumsum([0, *map(len, buckets)])
    shape = (len(texts), classifier.BUCKETS)
    return sparse.csr_matrix((values, np.concatenate(buckets), starts), shape=shape), rarity


def train(name: str, embedder: encoder.Encoder) -> None:
    texts, labels = examples(name)
    ngrams, rarity = ngram_features(texts)
    embeddings = np.array([embedder.embed(text) for text in texts]) * EMBEDDING_SCALE
    tensors = {"rarity": rarity.astype(np.float16)}
    for head, features in (("plain", ngrams), ("full", sparse.hstack([ngrams, embeddings], format="csr"))):
        model = LogisticRegression(C=INVERSE_REGULARISATION[head], max_iter=300)
        folds = StratifiedKFold(5, shuffle=True, random_state=0)
        accuracy = cross_val_score(model, features, labels, cv=folds).mean()
        print(f"{name} {head}: {len(texts)} examples, {len(set(labels))} labels, accuracy {accuracy:.2f}")
        weights = model.fit(features, labels).coef_.T
        scale = np.abs(weights[: classifier.BUCKETS]).max() / 127
        tensors[f"{head}.ngrams"] = np.round(weights[: classifier.BUCKETS] / scale).astype(np.int8)
        tensors[f"{head}.scale"] = np.array([scale], dtype=np.float32)
        tensors[f"{head}.bias"] = model.intercept_.astype(np.float32)
    tensors["full.embedding"] = (weights[classifier.BUCKETS :] * EMBEDDING_SCALE).astype(np.float16)
    target = ROOT / "src" / "zhiyin" / PACKAGES[name] / "weights" / f"{name}.safetensors"
    target.parent.mkdir(exist_ok=True)
    contiguous = {key: np.ascontiguousarray(value) for key, value in tensors.items()}
    save_file(contiguous, target, metadata={"labels": json.dumps(model.classes_.tolist())})


def main() -> None:
    download = Download(encoder.MODEL, settings.load())
    if not asyncio.run(download.run()):
        sys.exit(f"The encoder is missing: {download.error}. {download.remedy}")
    embedder = encoder.Encoder(download.folder)
    for name in sys.argv[1:] or PACKAGES:
        train(name, embedder)


if __name__ == "__main__":
    main()
