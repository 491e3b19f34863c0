"""The cards that Zhiyin ships with. They are model-written and not clinically reviewed."""

import json
from functools import cache
from hashlib import sha256
from importlib.resources import files

import numpy as np
from safetensors.numpy import load

from zhiyin.library.card import Card
from zhiyin.library.index import Entry, facets, terms
from zhiyin.text.encoder import MODEL, Vector
from zhiyin.text.files import read_yaml
from zhiyin.text.language import LANGUAGES, Language

VECTORS = "weights/cards.safetensors"
_EVERYDAY = "everyday."
_PACKAGE, _FOLDER = "zhiyin.library", "content/cards"
_BOOK = {"en": "Zhiyin's own cards", "zh": "知音自带卡片"}


@cache
def cards(language: Language) -> tuple[Card, ...]:
    """Every shipped card. Ids, tags and order are the same in both languages."""
    names = sorted(file.name for file in files(_PACKAGE).joinpath(_FOLDER).iterdir())
    approaches = [name.removesuffix(".yaml") for name in names if name.endswith(".yaml")]
    return tuple(card for approach in approaches for card in _chapter(approach, language))


@cache
def entries(language: Language) -> tuple[Entry, ...]:
    asked = askings(language)
    return tuple(
        Entry(card, terms(card, asked[card.id]), _vectors()[card.id][np.newaxis]) for card in cards(language)
    )


def askings(language: Language) -> dict[str, list[str]]:
    return dict(read_yaml(_PACKAGE, f"content/askings/{language}.yaml"))


@cache
def everyday() -> Vector:
    """A row for each kind of talk that no card answers."""
    return np.stack([vector for name, vector in _vectors().items() if name.startswith(_EVERYDAY)])


def examples() -> dict[str, list[str]]:
    """The texts that each vector is the mean of. A card has one vector, from both languages."""
    found = {_EVERYDAY + kind: texts for kind, texts in read_yaml(_PACKAGE, "content/everyday.yaml").items()}
    for language in LANGUAGES:
        asked = askings(language)
        for card in cards(language):
            found.setdefault(card.id, []).extend((*facets(card), *asked[card.id]))
    return found


def fingerprint() -> str:
    """Kept with the vectors, to tell when they are out of date."""
    return sha256(json.dumps([MODEL.revision, examples()]).encode()).hexdigest()


@cache
def _vectors() -> dict[str, Vector]:
    stored = load(files(_PACKAGE).joinpath(VECTORS).read_bytes())
    return {name: vector.astype(np.float32) for name, vector in stored.items()}


def _chapter(approach: str, language: Language) -> list[Card]:
    content = read_yaml(_PACKAGE, f"{_FOLDER}/{approach}.yaml")
    return [
        Card(
            id=entry["id"],
            language=language,
            approach=approach,
            made="shipped",
            book=_BOOK[language],
            chapter=content["chapter"][language],
            **entry["tags"],
            **entry[language],
        )
        for entry in content["cards"]
    ]
