"""Identifiers and names, taken out of text."""

from collections.abc import Iterable


def redact(text: str, names: Iterable[str] = ()) -> str:
    raise NotImplementedError
