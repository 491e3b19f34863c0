"""The cards that Zhiyin ships with. They are model-written and not clinically reviewed."""

from functools import cache
from importlib.resources import files

from zhiyin.library.card import Card
from zhiyin.text.files import read_yaml
from zhiyin.text.language import Language

_PACKAGE, _FOLDER = "zhiyin.library", "content/cards"
_BOOK = {"en": "Zhiyin's own cards", "zh": "知音自带卡片"}


@cache
def cards(language: Language) -> tuple[Card, ...]:
    """Every shipped card. Ids, tags and order are the same in both languages."""
    names = sorted(file.name for file in files(_PACKAGE).joinpath(_FOLDER).iterdir())
    approaches = [name.removesuffix(".yaml") for name in names if name.endswith(".yaml")]
    return tuple(card for approach in approaches for card in _chapter(approach, language))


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
