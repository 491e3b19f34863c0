"""A model's reply on its way to the person: held until wanted, and checked sentence by sentence."""

import asyncio
import re
from collections import deque
from collections.abc import AsyncGenerator, Callable, Sequence
from contextlib import aclosing
from dataclasses import replace

from zhiyin.llm.call import Call
from zhiyin.llm.failures import Leaked, ModelError, Refused
from zhiyin.llm.model import Model
from zhiyin.llm.prompt import Prompt, Role
from zhiyin.mode import Limits
from zhiyin.safety import guard
from zhiyin.text import sentences
from zhiyin.text.embedder import Embedder
from zhiyin.text.encoder import Vector
from zhiyin.text.language import HAN, Language, detect, units

SPEAK = Role("speak", "write", max_tokens=600, temperature=0.8, patience=3)

_EMBEDDED_AHEAD = 3

Rule = Callable[[str, Sequence[str]], str | None]

_MARKUP = re.compile(r"^\s*(?:[-*•>]\s|#+|\d+[.)、]\s|(?:zhiyin|知音|assistant)[:：])|[*`]", re.I)
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")
_MACHINERY = re.compile(
    r"[<＜]/?\s*[a-z_|]+\s*>|[{}]|\b(?:guidance|system prompt) (?:says|block|asks)\b", re.I
)


class Speech:
    """Starts writing at once, but shows nothing until `checked` is read, so a draft can be dropped."""

    def __init__(
        self,
        model: Model,
        prompt: Prompt,
        temperature: float = SPEAK.temperature,
        embedder: Embedder | None = None,
    ) -> None:
        self.prompt = prompt
        self._embedder = embedder
        # The guard's embeddings of the first sentences, begun while those are held.
        self._embeddings: dict[str, asyncio.Task[Vector | None]] = {}
        self._role = replace(SPEAK, temperature=temperature)
        # Whether a question has been let through.
        self.asked = False
        self.call = Call(role=SPEAK.name)
        self.omitted: list[str] = []
        # Why the reply stopped short, if it did.
        self.broke: str | None = None
        # The fault of the sentence that was blocked, if one was.
        self.blocked: str | None = None
        self._ready: deque[str] = deque()
        self._error: ModelError | None = None
        self._news = asyncio.Event()
        self._writing = asyncio.create_task(self._write(model))
        self._writing.add_done_callback(lambda _: self._news.set())

    async def checked(
        self,
        limits: Limits,
        language: Language,
        own_rule: Rule = lambda *_: None,
    ) -> AsyncGenerator[str]:
        """The sentences that may be shown. `own_rule` is the mode's check, beside the guard's."""
        kept: list[str] = []
        while len(kept) < limits.sentences and (sentence := await self._next()) is not None:
            embedding = await (self._embeddings.get(sentence) or self._embed(sentence))
            if fault := _fault(sentence, kept, language, self.prompt, embedding) or own_rule(sentence, kept):
                self.omitted.append(fault)
                self.blocked, self.broke = fault, f"guard: {fault}"
                return
            if sentences.asks(sentence) and not limits.questions:
                self.omitted.append("question")
            elif not limits.allow(sentences.join([*kept, sentence])):
                self.omitted.append("length")
                break
            else:
                kept.append(sentence)
                self.asked |= sentences.asks(sentence)
                yield sentence
        if not kept and not self.broke:
            self.broke = f"guard: {', '.join(self.omitted) or 'no words'}"

    async def stop(self) -> None:
        self._writing.cancel()
        for task in self._embeddings.values():
            task.cancel()
        await asyncio.wait([self._writing, *self._embeddings.values()])

    async def _embed(self, sentence: str) -> Vector | None:
        return await self._embedder.embed(sentence) if self._embedder else None

    def _hold(self, raw: str) -> None:
        sentence = _CONTROL.sub("", _MARKUP.sub("", raw)).strip()
        if any(character.isalnum() for character in sentence):
            self._ready.append(sentence)
            if len(self._embeddings) < _EMBEDDED_AHEAD and sentence not in self._embeddings:
                self._embeddings[sentence] = asyncio.create_task(self._embed(sentence))

    async def _next(self) -> str | None:
        while not (self._ready or self._writing.done()):
            self._news.clear()
            await self._news.wait()
        if self._ready:
            return self._ready.popleft()
        self._writing.result()
        self.broke = str(self._error) if self._error else None
        return None

    async def _write(self, model: Model) -> None:
        splitter = sentences.Splitter()
        try:
            async with aclosing(model.stream(self._role, self.prompt, self.call)) as pieces:
                async for piece in pieces:
                    for raw in splitter.feed(piece):
                        self._hold(raw)
                    self._news.set()
            self._hold(splitter.pending)
        except ModelError as error:
            self._error = error
            # What a filter objected to, or what turned out to be reasoning, must not go out late.
            if isinstance(error, Refused | Leaked):
                self._ready.clear()


def _fault(
    sentence: str, before: list[str], language: Language, prompt: Prompt, embedding: Vector | None
) -> str | None:
    if _MACHINERY.search(sentence):
        return "leaked_prompt"
    foreign = detect(sentence, language) != language or (
        language == "zh" and not before and not HAN.search(sentence)
    )
    if foreign and (units(sentence) >= 3 or not before):
        return "wrong_language"
    if sentence in before:
        return "repetition"
    notes = (prompt.summary, *prompt.background, *prompt.remembered, *prompt.material)
    return guard.check(
        sentence,
        sentences.join(before),
        said=prompt.message,
        earlier="\n".join([*notes, *(each.said for each in prompt.history)]),
        instructions=f"{prompt.system}\n{prompt.guidance}",
        embedding=embedding,
    )
