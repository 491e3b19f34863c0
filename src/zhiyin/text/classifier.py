"""Linear text classifiers over n-grams and, when the encoder is there, its embedding."""

import json
import re
import zlib
from dataclasses import dataclass
from importlib.resources import as_file, files
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray
from safetensors import safe_open

from zhiyin.text.encoder import Vector
from zhiyin.text.normalise import normalise

_UNKNOWN_RARITY = 5.0
_WORD = re.compile(r"[a-z]+|\?")
_HAN_RUN = re.compile(r"[\u4e00-\u9fff]+")


def ngrams(text: str) -> NDArray[np.uint32]:
    """Checksums of English words, stems and word pairs, and of Chinese characters and their pairs."""
    text = normalise(text)
    words = _WORD.findall(text)
    grams = {*words, *(f"{word[:5]}~" for word in words if len(word) > 4), *map(" ".join, pairwise(words))}
    for run in _HAN_RUN.findall(text):
        grams.update(run, map("".join, pairwise(run)))
    return np.unique(np.array([zlib.crc32(gram.encode()) for gram in grams], dtype=np.uint32))


def weigh(text: str, known: NDArray[np.uint32], rarity: Vector) -> tuple[NDArray[np.intp], Vector]:
    """Where the text's n-grams are among the sorted `known` ones, and what each counts for."""
    grams = ngrams(text)
    places = np.searchsorted(known, grams).clip(max=len(known) - 1)
    places = places[known[places] == grams]
    # Unknown n-grams dilute the rest, so that one familiar word doesn't decide a strange sentence.
    length = np.sqrt((rarity[places] ** 2).sum() + (len(grams) - len(places)) * _UNKNOWN_RARITY**2)
    return places, np.asarray(rarity[places] / (length or 1), dtype=np.float32)


@dataclass(frozen=True)
class Classifier:
    """Two heads: `full` reads n-grams and the embedding, `plain` needs no download."""

    labels: tuple[str, ...]
    known: NDArray[np.uint32]
    tensors: dict[str, Vector]

    @classmethod
    def load(cls, package: str, name: str) -> "Classifier":
        with (
            as_file(files(package) / "weights" / f"{name}.safetensors") as path,
            safe_open(path, framework="numpy") as file,
        ):
            tensors = {key: file.get_tensor(key).astype(np.float32) for key in file.keys()}  # noqa: SIM118
            return cls(tuple(json.loads(file.metadata()["labels"])), file.get_tensor("known"), tensors)

    def odds(self, text: str, embedding: Vector | None) -> dict[str, float]:
        """The probability of each label."""
        head = "plain" if embedding is None else "full"
        places, values = weigh(text, self.known, self.tensors["rarity"])
        rows = self.tensors[f"{head}.ngrams"][places] * self.tensors[f"{head}.scale"]
        scores = values @ rows + self.tensors[f"{head}.bias"]
        if embedding is not None:
            scores = scores + embedding @ self.tensors["full.embedding"]
        shares = np.exp(scores - scores.max())
        return dict(zip(self.labels, (shares / shares.sum()).tolist(), strict=True))
