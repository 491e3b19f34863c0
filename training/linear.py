"""What the training commands share: the encoder's vectors, n-gram matrices, and the weights file."""

import asyncio
import json
import sys
import tempfile
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from hashlib import sha256
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from safetensors.numpy import load_file, save_file
from scipy import sparse

from zhiyin import settings
from zhiyin.hub import Download
from zhiyin.text import classifier, encoder

SOURCE = Path(__file__).parent.parent / "src" / "zhiyin"
_CACHE = Path(tempfile.gettempdir()) / "zhiyin-embeddings"

Matrix = NDArray[np.float32]
Tensors = dict[str, NDArray[Any]]


def load_encoder() -> encoder.Encoder:
    download = Download(encoder.MODEL, settings.load())
    if not asyncio.run(download.run()):
        sys.exit(f"The encoder is missing: {download.error}. {download.remedy}")
    return encoder.Encoder(download.folder)


def vectors(texts: Sequence[str], encode: Callable[[str], encoder.Vector]) -> Matrix:
    """Kept between runs, in a file named after what the network makes of a probe."""
    cache = _CACHE / f"{sha256(encode('probe').tobytes()).hexdigest()[:16]}.safetensors"
    kept = load_file(cache) if cache.exists() else {}
    keys = {text: sha256(text.encode()).hexdigest() for text in texts}
    if missing := [text for text, key in keys.items() if key not in kept]:
        with ThreadPoolExecutor() as pool:
            kept |= zip((keys[text] for text in missing), pool.map(encode, missing), strict=True)
        _CACHE.mkdir(exist_ok=True)
        save_file(kept, cache)
    return np.array([kept[keys[text]] for text in texts])


def ngram_matrix(texts: Sequence[str]) -> tuple[Tensors, sparse.csr_matrix]:
    """The n-grams seen more than once with their rarity, and each text's row of them."""
    grams, counts = np.unique(np.concatenate([classifier.ngrams(text) for text in texts]), return_counts=True)
    known, rarity = grams[counts > 1], (np.log(len(texts) / counts[counts > 1]) + 1).astype(np.float32)
    places, values = zip(*(classifier.weigh(text, known, rarity) for text in texts), strict=True)
    starts = np.cumsum([0, *map(len, places)])
    matrix = sparse.csr_matrix((np.concatenate(values), np.concatenate(places), starts))
    return {"known": known, "rarity": rarity.astype(np.float16)}, matrix


def quantised(head: str, by_ngram: Matrix) -> Tensors:
    scale = np.abs(by_ngram).max() / 127
    return {
        f"{head}.ngrams": np.round(by_ngram / scale).astype(np.int8),
        f"{head}.scale": np.array([scale], dtype=np.float32),
    }


def loaded(labels: Sequence[str], tensors: Tensors) -> classifier.Classifier:
    floats = {key: value.astype(np.float32) for key, value in tensors.items()}
    return classifier.Classifier(tuple(labels), tensors["known"], floats)


def save(package: str, name: str, labels: Sequence[str], tensors: Tensors) -> None:
    packed = {key: np.ascontiguousarray(part) for key, part in tensors.items()}
    target = SOURCE / package / "weights" / f"{name}.safetensors"
    save_file(packed, target, metadata={"labels": json.dumps(list(labels))})
