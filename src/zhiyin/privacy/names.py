"""The names that a person is known to use: their own, and those of the people in their life."""

import re
from collections.abc import Iterable
from datetime import UTC, datetime

from sqlalchemy import Connection

from zhiyin.memory import storage
from zhiyin.memory.extraction import extract
from zhiyin.memory.finding import Finding
from zhiyin.people.person import Person

# Letters only, so that a name is safe to put back inside a model's JSON.
_NAME = re.compile(r"[^\W\d_](?:[^\W\d_]|[ .'’·-](?=[^\W\d_])){1,39}")


def known(connection: Connection, person: Person, since: int = 0) -> frozenset[str]:
    """From everything remembered after that revision of their memory, whether or not it still holds."""
    return _among(telling.finding for telling, _ in storage.tellings_since(connection, person, since))


def told_in(text: str) -> frozenset[str]:
    return _among(extract(text, datetime.now(UTC)))


def given(name: str) -> frozenset[str]:
    """A full name, and each part of it that is used alone."""
    if not _NAME.fullmatch(name := name.strip()):
        return frozenset()
    parts = name.split() if name.isascii() else [name[1:]] if len(name) == 3 else []
    return frozenset({name, *(part for part in parts if len(part) > 1 and part.isalpha())})


def _among(findings: Iterable[Finding]) -> frozenset[str]:
    named = (each for each in findings if each.slot in ("name", "partner") or each.slot.startswith("person."))
    return frozenset().union(*(given(each.value) for each in named))
