"""Roles and prompts, and fitting a prompt to a model's context."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

Message = dict[str, str]

# History is kept short whatever the context: a longer one is slower and costlier, and the summary covers it.
PROMPT_TOKENS = 3000
BLOCK_TURNS = 5
_EARLIER_MESSAGE_TOKENS = 400
_FRAMING_TOKENS = 8
_TAG = re.compile(r"<(?=\s*/?\s*[A-Za-z|｜])|\[(?=/?INST\])")


@dataclass(frozen=True)
class Role:
    name: str
    size: Literal["judge", "write"]
    max_tokens: int
    temperature: float
    # The total deadline, in multiples of the wait for a first token.
    patience: float
    background: bool = False


@dataclass(frozen=True)
class Exchange:
    turn: int
    message_id: str
    said: str
    replied: str


@dataclass(frozen=True)
class Prompt:
    """Stable parts first, so that prefix caches hit. Only `system` and `guidance` are trusted text."""

    system: str
    message: str
    guidance: str
    history: Sequence[Exchange] = ()
    summary: str = ""
    # A judging role reads the conversation as a document, so that it isn't drawn into continuing it.
    as_transcript: bool = False
    # Lines from memory. They close the guidance, as data, and are not copied into a trace.
    remembered: Sequence[str] = ()
    # Case notes and library cards, sent in the same way.
    material: Sequence[str] = ()
    # Notes that last many turns. They go before the history, where a prefix cache holds them.
    background: Sequence[str] = ()
    # Names in it that no memory may know of, to be masked for a remote model.
    names: Sequence[str] = ()

    def fit(self, tokens: int) -> tuple[list[Message], list[Exchange]]:
        """The messages to send, and the earlier turns that found room in them."""
        summary = f"<summary>\n{defuse(self.summary)}\n</summary>\n\n" if self.summary else ""
        notes = _block("material", self.material) + _block("remembered", self.remembered)
        background = f"{_block('notes', self.background).lstrip()}\n\n" if self.background else ""
        fixed = estimate(self.system + self.guidance + background + summary + notes) + 4 * _FRAMING_TOKENS
        message = clip(defuse(self.message), max(tokens - fixed, 100))
        kept = window(self.history, len(self.history), min(tokens, PROMPT_TOKENS) - fixed - estimate(message))
        if kept and kept[0].turn == 1:
            summary = ""
        turns = [{"role": role, "content": text} for exchange in kept for role, text in _sides(exchange)]
        guidance = f"\n\n<guidance>\n{self.guidance}{notes}\n</guidance>"
        if self.as_transcript:
            lines = [*turns, {"role": "user", "content": message}] if message else turns
            turns = [{"role": "user", "content": "\n".join(map(_line, lines)) + guidance}]
        else:
            turns.append({"role": "user", "content": message + guidance})
        turns[0]["content"] = background + summary + turns[0]["content"]
        return [{"role": "system", "content": self.system}, *turns], kept


def window(history: Sequence[Exchange], turns: int, tokens: int = PROMPT_TOKENS) -> list[Exchange]:
    """The latest turns that fit. Old ones go in blocks, so that the prefix changes only now and then."""
    kept = list(history)
    while kept and (len(kept) > turns or sum(map(cost, kept)) > tokens):
        oldest = (kept[0].turn - 1) // BLOCK_TURNS
        later = [exchange for exchange in kept if (exchange.turn - 1) // BLOCK_TURNS > oldest]
        kept = later if len(later) >= 2 else kept[1:]
    return kept


def cost(exchange: Exchange) -> int:
    return sum(estimate(text) + _FRAMING_TOKENS for _, text in _sides(exchange))


def estimate(text: str) -> int:
    """Tokens, on the high side for models that know Chinese: one to a character, or to 3.5 letters."""
    plain = len(text.encode("ascii", "ignore"))
    return round(plain / 3.5) + len(text) - plain


def clip(text: str, tokens: int) -> str:
    """Cut from the middle: people say what matters most first and last."""
    if (size := estimate(text)) <= tokens:
        return text
    side = max(len(text) * tokens // size // 2 - 4, 1)
    return clip(f"{text[:side]} […] {text[-side:]}", tokens) if 2 * side + 5 < len(text) else text


def defuse(text: str) -> str:
    """Keep a person's text from passing for our tags or a chat template's."""
    return _TAG.sub(lambda match: "＜" if match[0] == "<" else "［", text)


def _block(tag: str, lines: Sequence[str]) -> str:
    text = defuse("\n".join(lines))
    return text and f"\n<{tag}>\n{text}\n</{tag}>"


def _sides(exchange: Exchange) -> list[tuple[str, str]]:
    sides = (("user", exchange.said), ("assistant", exchange.replied))
    return [(role, clip(defuse(text), _EARLIER_MESSAGE_TOKENS)) for role, text in sides]


def _line(message: Message) -> str:
    speaker = "person" if message["role"] == "user" else "zhiyin"
    return f"<{speaker}>{message['content']}</{speaker}>"
