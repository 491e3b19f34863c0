"""One turn of the crisis protocol while it is being decided, and the choice of unrepeated wording."""

from collections.abc import Iterator
from datetime import datetime
from itertools import product
from typing import Any
from zlib import crc32

from zhiyin.safety.answers import Remark, answer_to, remarks
from zhiyin.safety.patterns import content
from zhiyin.safety.risk import Risk
from zhiyin.safety.rules import Screening
from zhiyin.safety.state import Answer, CrisisState, Question, Step

_REMEMBERED_REPLIES = 120
_Parts = tuple[tuple[str, int], ...]


def has_wording(part: str) -> bool:
    return part in content("replies_en")["parts"]


def _variants(part: str, used: dict[str, int]) -> list[tuple[str, int]]:
    count = len(content("replies_en")["parts"][part])
    return [(part, (used.get(part, 0) + offset) % count) for offset in range(count)]


def _checksum(parts: _Parts) -> int:
    return crc32(repr(parts).encode())


def _candidates(parts: list[str], used: dict[str, int]) -> Iterator[_Parts]:
    for keys in (parts, ["presence", *parts], ["presence", *parts, "no_hurry"]):
        yield from product(*(_variants(key, used) for key in keys))


class Draft:
    """The message as heard, and a state that is replaced, never altered, as the turn is decided."""

    def __init__(self, state: CrisisState, screening: Screening, text: str, now: datetime) -> None:
        self.state = state
        self.screening = screening
        self.text = text
        self.now = now
        self.remarks = remarks(text)

    @property
    def answer(self) -> Answer | None:
        return answer_to(self.state.asked, self.text) if self.state.asked else None

    def fired(self, *rules: str) -> bool:
        return any(rule in self.screening.rules for rule in rules)

    def set(self, **changes: Any) -> None:
        self.state = self.state.model_copy(update=changes)

    def known(self, question: Question) -> Answer | None:
        return self.state.answers.get(question)

    def learn(self, question: Question, answer: Answer) -> None:
        self.set(answers={**self.state.answers, question: answer})

    def forget(self, *questions: Question) -> None:
        self.set(answers={q: a for q, a in self.state.answers.items() if q not in questions})

    def open(self, topic: str) -> bool:
        """Marks a topic as answered, and says whether this is the first time."""
        first = topic not in self.state.opened
        if first:
            self.set(opened=(*self.state.opened, str(topic)))
        return first

    def raise_to(self, level: Risk) -> None:
        self.set(
            level=max(level, self.state.level, key=lambda risk: risk.rank),
            check_in_due=self.state.check_in_due or level.urgent,
            last_signal=self.now,
            calm_turns=0,
        )

    def say(self, name: str, why: str, *parts: str, ask: Question | None = None, worded: str = "") -> Step:
        """Ends the turn with these parts and then the question, `worded` otherwise if given."""
        keys = list(parts)
        # Whatever else is said, "who will know?" gets its answer.
        if Remark.PRIVACY in self.remarks:
            keys.append("privacy")
        if ask:
            keys.append(worded or f"ask.{ask}")
        used, sent = self.state.used, self.state.sent
        fresh = (found for found in _candidates(keys, used) if _checksum(found) not in sent)
        chosen = next(fresh, None) or next(_candidates(keys, used))
        shows_lines = any(key.startswith(("lines", "emergency")) for key in keys)
        self.set(
            asked=ask,
            used=used | {key: used.get(key, 0) + 1 for key, _ in chosen},
            sent=(*sent, _checksum(chosen))[-_REMEMBERED_REPLIES:],
            turns_since_lines=0 if shows_lines else self.state.turns_since_lines,
        )
        return Step(name, self.state.level, why, self.state.concern, chosen, ask, shows_lines)
