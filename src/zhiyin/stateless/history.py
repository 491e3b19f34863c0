"""A request's messages as turns. Only what the person and the assistant said is kept."""

import hashlib
import json
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import groupby

from zhiyin.conversation.incoming import MESSAGE_LIMIT
from zhiyin.errors import InputError

_INSTRUCTING = ("system", "developer")


@dataclass(frozen=True)
class Past:
    """An earlier turn. The caller may have written either side."""

    said: str = field(repr=False)
    replied: str = field(repr=False)


@dataclass(frozen=True)
class History:
    past: tuple[Past, ...]
    # The person's messages since the last reply.
    unanswered: tuple[str, ...] = field(repr=False)
    # Read only to tell a client's errand from a person's message. No model ever gets them.
    instructions: str = field(default="", repr=False)

    @property
    def message(self) -> str:
        """One that was refused as too long stays in a client's history, and must not doom the next."""
        return "\n".join(self.unanswered)[-max(MESSAGE_LIMIT, len(self.unanswered[-1])) :]


def read(messages: Iterable[tuple[str, str]]) -> History:
    """From roles and texts. A reply begun for the assistant at the end is left out."""
    given = [(role, _tidied(text)) for role, text in messages]
    spoken = [(role, text) for role, text in given if role in ("user", "assistant") and text]
    runs = [(role, [text for _, text in run]) for role, run in groupby(spoken, key=lambda each: each[0])]
    if runs and runs[-1][0] == "assistant":
        runs.pop()
    if not runs:
        raise InputError("No message from the user has any text, which is all that Zhiyin reads.", "empty")
    if runs[0][0] == "assistant":
        runs.insert(0, ("user", ["…"]))
    *earlier, unanswered = (texts for _, texts in runs)
    pairs = zip(earlier[::2], earlier[1::2], strict=True)
    return History(
        tuple(Past(clipped("\n".join(said)), "\n".join(replied)) for said, replied in pairs),
        tuple(unanswered),
        "\n".join(text for role, text in given if role in _INSTRUCTING),
    )


def latest(past: Sequence[Past], turns: int, characters: int) -> Sequence[Past]:
    """As many of the last turns as fit. Only the person's words count, since reading them is what costs."""
    kept = 0
    for turn in reversed(past[-turns:]):
        if (characters := characters - len(turn.said)) < 0:
            break
        kept += 1
    return past[len(past) - kept :]


def clipped(text: str) -> str:
    """To the length of a message. People say what matters most first and last."""
    half = MESSAGE_LIMIT // 2 - 2
    return text if len(text) <= MESSAGE_LIMIT else f"{text[:half]} … {text[-half:]}"


def digests(start: str, past: Iterable[Past]) -> list[str]:
    """One for the history up to each turn, after `start` for none."""
    chain = [start]
    for turn in past:
        chain.append(digest(chain[-1], turn.said, turn.replied.strip()))
    return chain


def digest(*texts: str) -> str:
    return hashlib.sha256(json.dumps(texts).encode()).hexdigest()


def _tidied(text: str) -> str:
    # A client that cuts old messages to length can split an emoji, which must not cost them the conversation.
    return text.encode(errors="replace").decode().replace("\r\n", "\n").strip()
