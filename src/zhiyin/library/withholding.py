"""Cards that could hurt someone who lives with mistreatment or a fresh loss."""

import re
from functools import cache
from typing import Any

from zhiyin.library.card import Approach, Card, Circumstance, Function, Problem
from zhiyin.safety.patterns import compile_entry
from zhiyin.text.files import read_yaml
from zhiyin.text.normalise import normalise


def is_withheld(card: Card, circumstances: frozenset[Circumstance]) -> bool:
    if not circumstances or card.id in _content()["harmless"]:
        return False
    listed = any(card.id in _content()[each] for each in circumstances)
    return listed or _disputes_or_coaches(card) or _is_of_another_loss(card, circumstances)


def _disputes_or_coaches(card: Card) -> bool:
    if card.function is Function.REFRAME or card.approach in (Approach.REBT, Approach.COMMUNICATION):
        return True
    # A book's tags are rough, so it gets no benefit of the doubt.
    return card.made != "shipped" and (card.approach is Approach.CBT or Problem.CONFLICT in card.problems)


def _is_of_another_loss(card: Card, circumstances: frozenset[Circumstance]) -> bool:
    theirs = circumstances & _losses().keys()
    if not theirs or Problem.LOSS not in card.problems:
        return False
    text = normalise(f"{card.title}. {card.point or card.passage}")
    about = {loss for loss, pattern in _losses().items() if pattern.search(text)}
    return bool(about) and about.isdisjoint(theirs)


@cache
def _content() -> Any:
    return read_yaml("zhiyin.library", "content/withholding.yaml")


@cache
def _losses() -> dict[Circumstance, re.Pattern[str]]:
    return {Circumstance(name): compile_entry(entry) for name, entry in _content()["about"].items()}
