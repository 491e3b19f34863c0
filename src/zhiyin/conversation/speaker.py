"""Saying a decision: the early draft, the model's reply, one rewrite, or else the written answer."""

from collections.abc import Awaitable, Callable
from dataclasses import replace
from functools import partial
from typing import Any

from zhiyin.conversation import wording
from zhiyin.conversation.appraisal import unreviewable
from zhiyin.conversation.reply import DROPPED_DRAFT, Trace
from zhiyin.conversation.speech import SPEAK, Speech
from zhiyin.llm.model import Model
from zhiyin.llm.prompt import Prompt
from zhiyin.mode import AnyMode, Decision, Heard
from zhiyin.text import sentences
from zhiyin.text.embedder import Embedder

Say = Callable[[str], Awaitable[None]]


class Speaker:
    def __init__(self, model: Model | None, mode: AnyMode, trace: Trace, embedder: Embedder) -> None:
        self._model = model
        self._mode = mode
        self._trace = trace
        self._embedder = embedder
        self._speech: Speech | None = None

    def draft(self, prompt: Prompt) -> None:
        self._speech, self._trace.draft = self._start(prompt), "dropped"

    async def speak(self, decision: Decision[Any], prompt: Prompt, heard: Heard, say: Say) -> bool:
        """Say the model's reply, or else the written one. True if it was the model's."""
        spoke = False
        if speech := await self._speech_for(decision, prompt):
            spoke = await self._relay(speech, decision, heard, say)
            if speech.blocked and not spoke:
                speech = await self._rewrite(speech.prompt, speech.blocked, heard)
                spoke = await self._relay(speech, decision, heard, say)
            if speech.broke:
                self._trace.fallbacks[SPEAK.name] = speech.broke
            # Where the ending is the step's question, a reply must end with it or with one of its own.
            if spoke and (not speech.asked if decision.limits.one_question else speech.broke):
                await say(decision.ending)
        if unreviewable(self._trace):
            opening = [each for each in sentences.split(decision.written.text) if not sentences.asks(each)]
            await say(sentences.join([*opening[:1], wording.refused(heard.language, heard.turn)]))
        elif not spoke:
            await say(decision.written.text)
        return spoke

    async def _relay(self, speech: Speech, decision: Decision[Any], heard: Heard, say: Say) -> bool:
        spoke = False
        own_rule = partial(self._mode.fault, heard)
        async for sentence in speech.checked(decision.limits, heard.language, own_rule):
            await say(sentence)
            spoke = True
        self._trace.guard = [*self._trace.guard, *speech.omitted]
        return spoke

    async def _rewrite(self, prompt: Prompt, fault: str, heard: Heard) -> Speech:
        await self.stop()
        guidance = f"{prompt.guidance}\n{wording.rewrite(fault, heard.language)}"
        self._speech = self._start(replace(prompt, guidance=guidance))
        return self._speech

    async def _speech_for(self, decision: Decision[Any], prompt: Prompt) -> Speech | None:
        if not (self._model and decision.guidance):
            return None
        if unreviewable(self._trace):
            self._trace.fallbacks[SPEAK.name] = "not asked: the provider refused this conversation"
            return None
        if self._speech and self._speech.prompt == prompt:
            self._trace.draft = "kept"
        else:
            await self.stop()
            self._speech = self._start(prompt)
        return self._speech

    def _start(self, prompt: Prompt) -> Speech:
        assert self._model
        return Speech(self._model, prompt, self._mode.temperature, self._embedder)

    async def stop(self) -> None:
        speech, self._speech = self._speech, None
        if speech:
            await speech.stop()
            if self._trace.draft == "dropped" and len(self._trace.calls) == 1:
                speech.call.role = DROPPED_DRAFT
            self._trace.calls.append(speech.call)
