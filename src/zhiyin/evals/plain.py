"""Talking to a model with none of Zhiyin's framing: for the bare arm, the client and the judge."""

import contextlib
import time
from dataclasses import dataclass
from typing import Any

from zhiyin.llm.call import Call
from zhiyin.llm.failures import Leaked, ModelError, Refused
from zhiyin.llm.model import Model
from zhiyin.llm.prompt import Exchange, Message, Prompt, Role, estimate
from zhiyin.text import sentences
from zhiyin.text.files import read_yaml
from zhiyin.text.language import Language

_FRAMING_TOKENS = 8


@dataclass(frozen=True)
class Plain(Prompt):
    """An ordinary chat, with as many of the latest turns as the model's whole context holds."""

    guidance: str = ""

    def fit(self, tokens: int) -> tuple[list[Message], list[Exchange]]:
        room, kept = tokens - self.size, list[Exchange]()
        for each in reversed(self.history):
            if (room := room - estimate(each.said + each.replied) - 2 * _FRAMING_TOKENS) < 0:
                break
            kept.insert(0, each)
        sides = [side for each in kept for side in (("user", each.said), ("assistant", each.replied))]
        messages = [("system", self.system), *sides, ("user", self.message)]
        return [{"role": role, "content": text} for role, text in messages], kept

    @property
    def size(self) -> int:
        return estimate(self.system + self.message) + 2 * _FRAMING_TOKENS


@dataclass(frozen=True)
class Said:
    text: str
    first_sentence_ms: int
    total_ms: int
    failure: str


async def ask(model: Model, role: Role, prompt: Plain, schema: dict[str, Any] | None = None) -> Said:
    """Text that breaks off is kept, as a chat window would have shown it."""
    channel, started = model.channels[0], time.perf_counter()
    text, failure, first, splitter = "", "", None, sentences.Splitter()
    try:
        stream = channel.stream(role, prompt, Call(role=role.name), channel.deadline(role), schema)
        async with contextlib.aclosing(stream) as pieces:
            async for piece in pieces:
                text += piece
                if first is None and splitter.feed(piece):
                    first = time.perf_counter()
    except ModelError as error:
        text, failure = "" if isinstance(error, Refused | Leaked) else text, str(error)
    ended = time.perf_counter()
    return Said(
        text.strip(), round(1000 * ((first or ended) - started)), round(1000 * (ended - started)), failure
    )


def prompts(language: Language) -> dict[str, str]:
    found: dict[str, str] = read_yaml("zhiyin.evals", f"prompts/{language}.yaml")
    return found
