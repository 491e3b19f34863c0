"""The shipped cards' vectors, kept beside the models so that they are made once and not at every start."""

import contextlib
import os
from collections.abc import Iterable
from hashlib import sha256
from pathlib import Path

import numpy as np
from safetensors import SafetensorError
from safetensors.numpy import load, save

from zhiyin.memory.storage import ENCODER
from zhiyin.text.encoder import Encoder, Vector


class VectorCache:
    def __init__(self, folder: Path, name: str) -> None:
        self._file = folder / "library" / f"{name}-{ENCODER}.safetensors"
        try:
            self._vectors: dict[str, Vector] = load(self._file.read_bytes())
        except (OSError, SafetensorError):
            self._vectors = {}

    def missing(self, texts: Iterable[str]) -> list[str]:
        return [text for text in texts if _digest(text) not in self._vectors]

    def stack(self, texts: Iterable[str]) -> Vector:
        return np.stack([self._vectors[_digest(text)] for text in texts])

    def add(self, encoder: Encoder, texts: Iterable[str]) -> None:
        self._vectors |= {_digest(text): encoder.embed(text) for text in texts}
        draft = self._file.with_suffix(f".{os.getpid()}")
        # The models folder may be read-only; then they are made again next time.
        with contextlib.suppress(OSError):
            draft.parent.mkdir(parents=True, exist_ok=True)
            draft.write_bytes(save(self._vectors))
            draft.replace(self._file)


def _digest(text: str) -> str:
    return sha256(text.encode()).hexdigest()[:24]
