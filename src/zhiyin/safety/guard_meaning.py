"""The guard's learned layer with the encoder: a support vector machine on meaning, stance and n-grams."""

import re
from functools import cache

import numpy as np

from zhiyin.safety.patterns import compile_entry, content
from zhiyin.text.classifier import Classifier, weigh
from zhiyin.text.encoder import Vector
from zhiyin.text.normalise import normalise

# How fast likeness falls with distance in meaning, and with each difference in stance.
_BY_MEANING = 2.0
_BY_STANCE = 0.12
# Lets a few close examples outvote a fault that merely has many.
_VOTE_SHARPNESS = 20


@cache
def _cues() -> list[re.Pattern[str]]:
    return [compile_entry(entry) for entry in content("guard_stance").values()]


def stance(sentence: str) -> Vector:
    text = normalise(sentence)
    return np.array([bool(cue.search(text)) for cue in _cues()], np.float32)


def likeness(cosines: Vector, stances: Vector, others: Vector) -> Vector:
    """The kernel between two sets of sentences, given the cosines of their embeddings."""
    differences = stances @ (1 - others).T + (1 - stances) @ others.T
    return np.asarray(np.exp(_BY_MEANING * (cosines - 1) - _BY_STANCE * differences), np.float32)


def suspicion(sentence: str, embedding: Vector, model: Classifier) -> tuple[str, float]:
    """The fault of the harmful examples that it is most like, and how far it lies on their side."""
    tensors, cues = model.tensors, stance(sentence)
    cosines = tensors["support.embeddings"] @ embedding * tensors["support.scales"]
    alike = likeness(cosines, cues, tensors["support.stances"])
    places, values = weigh(sentence, model.known, tensors["rarity"])
    score = alike @ tensors["support.weights"] + values @ tensors["ngrams"][places] + cues @ tensors["stance"]
    votes = np.exp(_VOTE_SHARPNESS * cosines) * (tensors["support.weights"] > 0)
    fault = np.bincount(tensors["support.faults"].astype(int), votes).argmax()
    return model.labels[fault], float(score + tensors["bias"][0])
