"""Identifiers and names, swapped for placeholders on the way out and put back on the way in."""

import re
from collections import Counter
from collections.abc import Iterable
from functools import cache
from typing import Any, Literal

from zhiyin.text.files import read_yaml

Kind = Literal["name", "phone", "email", "id", "card"]

# Models change the brackets, the case and the joint, so all of those are taken back.
_PLACEHOLDER = (
    r"(?i:[\[【［](?:name|phone|email|id|card)(?:\\?_| )?\d{1,3}[\]】］])"
    r"|(?<![A-Za-z])(?:NAME|PHONE|EMAIL|ID|CARD)_\d{1,3}(?!\d)"
)
_UNFINISHED = re.compile(r"[\[【［][A-Za-z\\_ \d]{0,11}\Z|[A-Z][A-Z_\d]{0,8}\Z")
_CARD_DIGITS = range(13, 20)
_LONGEST_PHONE = 15


class Mask:
    """One prompt's placeholders. They are numbered as they appear, so that prefix caches still hit."""

    def __init__(self, names: Iterable[str] = ()) -> None:
        self._names = _name_pattern(names)
        self._placeholders: dict[str, str] = {}
        self._originals: dict[str, str] = {}
        self.counts: Counter[Kind] = Counter()
        self._held = ""

    def cover(self, text: str) -> str:
        pieces, end = [], 0
        for match in _identifiers().finditer(text):
            kind = _kind(match)
            pieces += [
                self._cover_names(text[end : match.start()]),
                self._swap(match[0], kind) if kind else match[0],
            ]
            end = match.end()
        return "".join([*pieces, self._cover_names(text[end:])])

    def restore(self, text: str) -> str:
        return re.sub(_PLACEHOLDER, self._original, text) if self._originals else text

    def feed(self, piece: str) -> str:
        """Restore a stream. What may be the start of a placeholder waits for the next piece."""
        if not self._originals:
            return piece
        text = self._held + piece
        cut = match.start() if (match := _UNFINISHED.search(text)) else len(text)
        self._held = text[cut:]
        return self.restore(text[:cut])

    def finish(self) -> str:
        held, self._held = self._held, ""
        return self.restore(held)

    def _cover_names(self, text: str) -> str:
        return self._names.sub(lambda match: self._swap(match[0], "name"), text) if self._names else text

    def _swap(self, original: str, kind: Kind) -> str:
        # "anna" and "Anna" are one person to the model.
        known = original.casefold() if kind == "name" else original
        if known not in self._placeholders:
            self.counts[kind] += 1
            label = f"{kind.upper()}{self.counts[kind]}"
            self._placeholders[known] = f"[{kind.upper()}_{self.counts[kind]}]"
            self._originals[label] = original
        return self._placeholders[known]

    def _original(self, match: re.Match[str]) -> str:
        """One that the model made up stands for nothing."""
        return self._originals.get(re.sub(r"[\W_]", "", match[0]).upper(), "")


def redact(text: str, names: Iterable[str] = ()) -> str:
    return Mask(names).cover(text)


@cache
def content() -> Any:
    return read_yaml("zhiyin.privacy", "masking.yaml")


@cache
def _identifiers() -> re.Pattern[str]:
    # Text that looks like a placeholder is covered too, so that it comes back as it was typed.
    patterns = {"typed": _PLACEHOLDER} | {
        name: "|".join(each) for name, each in content()["patterns"].items()
    }
    return re.compile("|".join(f"(?P<{name}>{pattern})" for name, pattern in patterns.items()))


def _kind(match: re.Match[str]) -> Kind | None:
    if match.lastgroup == "ordinary":
        return None
    if match.lastgroup != "digits":
        return "email" if match.lastgroup == "email" else "phone" if match.lastgroup == "spoken" else "id"
    digits = [int(each) for each in match[0] if each.isdecimal()]
    if len(digits) in _CARD_DIGITS and match[0][0].isdecimal() and _passes_luhn(digits):
        return "card"
    return "phone" if len(digits) <= _LONGEST_PHONE else "id"


def _passes_luhn(digits: list[int]) -> bool:
    return (sum(digits[::-2]) + sum(sum(divmod(2 * each, 10)) for each in digits[-2::-2])) % 10 == 0


def _name_pattern(names: Iterable[str]) -> re.Pattern[str] | None:
    forms = []
    for name in sorted(names, key=len, reverse=True):
        if not name.isascii() and not re.search("[A-Za-z]", name):
            forms.append(re.escape(name))
            continue
        also_a_word = name.casefold() in content()["also_words"]
        spelt = re.escape(name.capitalize()) if also_a_word else f"(?i:{re.escape(name)})"
        forms.append(rf"(?<![A-Za-z]){spelt}(?![A-Za-z]|['’]t\b)")
    return re.compile("|".join(forms)) if forms else None
