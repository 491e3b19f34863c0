"""The OpenAI-compatible API."""

import asyncio
import contextlib
import time
from collections.abc import AsyncIterator
from typing import Any

from fastapi import APIRouter, Request
from fastapi.responses import Response

from zhiyin.accounts.pace import TooFastError
from zhiyin.conversation.live import LiveReply
from zhiyin.conversation.reply import Reply
from zhiyin.errors import InputError
from zhiyin.llm.prompt import estimate
from zhiyin.safety.risk import Risk
from zhiyin.stateless import continuing, errands
from zhiyin.stateless import history as histories
from zhiyin.stateless import trail as trails
from zhiyin.stateless.history import History
from zhiyin.stateless.replay import HURRIED, Replays
from zhiyin.store.schema import new_id
from zhiyin.text.language import detect
from zhiyin.web import events
from zhiyin.web.completions_gate import openai_error
from zhiyin.web.completions_wire import (
    AssistantMessage,
    ChatModel,
    ChatModels,
    ChatRequest,
    Completion,
    CompletionChoice,
    Particulars,
    Usage,
)
from zhiyin.web.site import Bearer, Caller, Here, Site

router = APIRouter(prefix="/v1", tags=["openai"])
_AT_RISK_A_MINUTE = 60


@router.get("/models")
async def models(site: Here, _: Caller) -> ChatModels:
    """List the conversation modes, as models."""
    return ChatModels(data=[ChatModel(id=mode) for mode in site.app.modes])


@router.get("/models/{model}")
async def model(site: Here, _: Caller, model: str) -> ChatModel:
    """Look up one mode."""
    return ChatModel(id=_mode(site, model))


@router.post(
    "/chat/completions",
    response_model=Completion,
    responses={200: {"content": {events.EventStream.media_type: {}}}},
)
async def complete(site: Here, caller: Caller, request: Request, asked: ChatRequest) -> Completion | Response:
    """Answer the last user message, whole or as a stream of chunks.

    A token with memory continues its person's stored conversation. One that keeps nothing takes its state
    from `messages`. System and developer messages never reach the conversation.
    """
    history = histories.read((each.role, each.text) for each in asked.messages)
    await _admit(site, caller, history)
    mode, replays = _mode(site, asked.model), request.app.state.replays
    answering = _Answering(asked, history, await _answer(site, replays, caller, mode, history))
    if not asked.stream:
        return await answering.whole()
    await answering.begun()
    return events.EventStream(answering.chunks())


def _mode(site: Site, model: str) -> str:
    if model not in site.app.modes:
        raise InputError(f"There is no such model; use {', '.join(site.app.modes)}.", "model_not_found")
    return model


async def _admit(site: Site, caller: Bearer, history: History) -> None:
    try:
        await site.admit(caller.person, history.message)
    except TooFastError:
        # The limit knows only the holder's risk, and here the history tells of someone else's.
        allowed = await site.app.limits.allow("history_at_risk", caller.person.id, _AT_RISK_A_MINUTE, 60)
        past = histories.latest(history.past, *HURRIED)
        if not (allowed and (await asyncio.to_thread(trails.follow, trails.Trail(), past)).at_risk):
            raise


async def _answer(
    site: Site, replays: Replays, caller: Bearer, mode: str, history: History
) -> LiveReply | str:
    if (written := errands.answer(mode, history)) is None:
        if caller.remembers:
            return await continuing.send(site.app, caller.person, mode, history)
        return replays.send(caller.person, mode, history)
    # It may be a person after all, so words of danger are answered. As with any errand, none is stored.
    latest = histories.clipped(history.message)
    if (await site.app.screen.read(latest, detect(latest))).screening.risk is Risk.NONE:
        return written
    return replays.send(caller.person, mode, History(history.past, (latest,)), watched=caller.remembers)


class _Answering:
    def __init__(self, asked: ChatRequest, history: History, answer: LiveReply | str) -> None:
        self._asked, self._history, self._answer = asked, history, answer
        self._head: dict[str, Any] = {
            "id": f"chatcmpl-{new_id()}",
            "created": int(time.time()),
            "model": asked.model,
        }

    async def whole(self) -> Completion:
        text, particulars = self._answer, None
        if not isinstance(text, str):
            reply = await text.reply()
            text, particulars = reply.reply + _postscript(reply), _particulars(reply)
        past = (side for turn in self._history.past for side in (turn.said, turn.replied))
        read, written = sum(map(estimate, (*past, self._history.message))), estimate(text)
        return Completion(
            **self._head,
            choices=[CompletionChoice(message=AssistantMessage(content=text))],
            usage=Usage(prompt_tokens=read, completion_tokens=written, total_tokens=read + written),
            zhiyin=particulars,
        )

    async def begun(self) -> None:
        """Wait a little for the first text, so that an early failure still gets its status."""
        if not isinstance(self._answer, str):
            with contextlib.suppress(TimeoutError):
                if await asyncio.wait_for(self._answer.piece(0), events.PING_S) is None:
                    await self._answer.reply()

    async def chunks(self) -> AsyncIterator[str]:
        yield self._chunk({"role": "assistant", "content": ""})
        sent = 0
        try:
            if not isinstance(self._answer, str):
                async for piece in events.pieces(self._answer):
                    sent += len(piece or "")
                    yield events.PING if piece is None else self._chunk({"content": piece})
            whole = await self.whole()
        except Exception as error:
            yield events.event(openai_error(events.problem(error), 500))
            return
        if rest := whole.choices[0].message.content[sent:]:
            yield self._chunk({"content": rest})
        yield self._chunk({}, "stop", **whole.model_dump(mode="json", include={"zhiyin"}))
        if self._asked.stream_options and self._asked.stream_options.include_usage:
            yield self._chunk({}, choices=[], usage=whole.usage.model_dump())
        yield "data: [DONE]\n\n"

    def _chunk(self, delta: dict[str, str], finish: str | None = None, **more: Any) -> str:
        choices = [{"index": 0, "delta": delta, "finish_reason": finish}]
        return events.event(self._head | {"object": "chat.completion.chunk", "choices": choices} | more)


def _postscript(reply: Reply) -> str:
    """A client has nowhere else to show a notice, and word of an alert must reach the person."""
    return f"\n\n{reply.notice}" if reply.notice and (reply.alerted or not reply.private) else ""


def _particulars(reply: Reply) -> Particulars:
    stored = reply.stored and not reply.private
    return Particulars(**reply.model_dump() | {"conversation_id": reply.conversation_id if stored else None})
