"""Calls to one endpoint: deadlines, retries with back-off, and learning its dialect."""

import asyncio
import hashlib
import random
from collections import defaultdict
from collections.abc import AsyncGenerator
from contextlib import aclosing
from typing import Any

import httpx2

from zhiyin.errors import SettingError
from zhiyin.llm import wire
from zhiyin.llm.breaker import Breaker
from zhiyin.llm.call import Call
from zhiyin.llm.dialect import Dialect
from zhiyin.llm.endpoint import Endpoint
from zhiyin.llm.failures import Denied, Leaked, ModelError, Rejected, Starved, TimedOut, Unavailable, Unusable
from zhiyin.llm.prompt import PROMPT_TOKENS, Prompt, Role
from zhiyin.llm.reasoning import ReasoningFilter

_RETRIES = 2
BACK_OFF_S = 0.4
_LONGEST_BACK_OFF_S = 5.0
_OUTPUT_LIMIT = 40_000
# A CPU reads a prompt several times faster than it writes; this is the cautious end.
_READING_SPEEDUP = 4
# Kept while a person types, which spares their next message a TLS handshake.
_POOL = httpx2.Limits(max_connections=1000, max_keepalive_connections=20, keepalive_expiry=50)


class Channel:
    def __init__(self, endpoint: Endpoint) -> None:
        self.endpoint = endpoint
        # One for each role, so that replies that work don't hide an appraisal that always hangs.
        self.breakers: defaultdict[Role, Breaker] = defaultdict(Breaker)
        # No transport timeout: keep-alives would reset it, so deadlines are kept by the clock instead.
        try:
            self._client = httpx2.AsyncClient(
                timeout=None, limits=_POOL, trust_env=not endpoint.on_this_computer
            )
        except (ValueError, httpx2.InvalidURL):
            raise SettingError("The proxy in HTTPS_PROXY, HTTP_PROXY or ALL_PROXY cannot be used.") from None
        self._dialects: dict[str, Dialect] = {}
        self._stray_closers: set[str] = set()
        self._model = endpoint.model

    @property
    def trouble(self) -> str:
        """Why the last attempt at a reply failed, if it did."""
        return next((breaker.cause for role, breaker in self.breakers.items() if role.size == "write"), "")

    def deadline(self, role: Role) -> float:
        """When, on the event loop's clock, a role that starts now must be done."""
        speed = self.endpoint.tokens_per_s
        by_speed = self._first_token_s + 1.5 * role.max_tokens / speed if speed else 0
        return _now() + max(role.patience * self.endpoint.timeout, by_speed)

    @property
    def _first_token_s(self) -> float:
        speed = self.endpoint.tokens_per_s
        return max(self.endpoint.timeout, PROMPT_TOKENS / (speed * _READING_SPEEDUP) if speed else 0)

    async def stream(
        self, role: Role, prompt: Prompt, call: Call, deadline: float, schema: dict[str, Any] | None = None
    ) -> AsyncGenerator[str]:
        """Yield the answer in pieces. Once any of it has gone out, a failure is not retried."""
        breaker = self.breakers[role]
        if breaker.open:
            call.failures.append(f"{Unavailable.kind}: resting after {breaker.cause}")
            raise Unavailable("resting after failures")
        model = await self._model_for(role)
        known = dialect = self._dialects.setdefault(model, Dialect.of(self.endpoint))
        call.endpoint, call.model = self.endpoint.host, model
        retries, begun = 0, False
        while True:
            body = {"model": model, **dialect.parameters(role, schema)}
            body["messages"] = _render(prompt, dialect.context - role.max_tokens, call)
            call.output_mode = dialect.output if schema else None
            try:
                async with aclosing(self._attempt(body, call, deadline, whole=bool(schema))) as pieces:
                    async for piece in pieces:
                        if not begun:
                            begun = True
                            self._dialects[model] = self._dialects[model].learn(known, dialect)
                            breaker.succeeded()
                        yield piece
                return
            except ModelError as error:
                call.failures.append(str(error))
                if not begun and (other := dialect.after(error, typed=bool(schema))):
                    dialect = other
                    continue
                pause = _pause(error, retries)
                if begun or pause is None or _now() + pause >= deadline:
                    _count(breaker, error)
                    raise
                retries += 1
            await asyncio.sleep(pause)

    async def _attempt(
        self, body: dict[str, Any], call: Call, deadline: float, *, whole: bool
    ) -> AsyncGenerator[str]:
        model, receipt, started = body["model"], wire.Receipt(), _now()
        answer = ReasoningFilter(hold=whole or model in self._stray_closers, trust=self.endpoint.embedded)
        limit = min(deadline, started + self._first_token_s)
        call.requests, call.output, call.first_token_ms = call.requests + 1, "", None
        received = ""
        try:
            async with aclosing(wire.request(self._client, self.endpoint, body, receipt)) as pieces:
                while (piece := await _next(pieces, limit)) is not None:
                    if call.first_token_ms is None:
                        call.first_token_ms = round((_now() - started) * 1000)
                    # A stream that stalls midway is given as long as one that never began.
                    limit = min(deadline, _now() + self._first_token_s)
                    received += piece
                    call.arriving(received)
                    text = answer.feed(piece)
                    if answer.saw_stray_close:
                        self._stray_closers.add(model)
                    if answer.released_reasoning:
                        raise Leaked("reasoning in the answer")
                    if len(received) > _OUTPUT_LIMIT:
                        raise Unusable("the answer has no end")
                    call.output += text
                    if text and not whole:
                        yield text
        except TimeoutError:
            if receipt.finish != "stop":
                stage = "no first token" if call.first_token_ms is None else "not finished"
                raise TimedOut(f"{stage} after {_now() - started:.1f} s") from None
        finally:
            call.total_ms += round((_now() - started) * 1000)
            call.prompt_tokens, call.cached_tokens = receipt.prompt_tokens, receipt.cached_tokens
            call.completion_tokens = receipt.completion_tokens
        # Held text that ran into the limit may be reasoning whose closing tag never came.
        rest = "" if receipt.finish == "length" and not whole else answer.finish()
        call.output += rest
        if not call.output.strip():
            raise Starved("no room left for an answer") if receipt.finish == "length" else Unusable("empty")
        yield call.output if whole else rest
        if receipt.finish == "length" and not whole:
            raise Unusable("cut off by the output limit")

    async def _model_for(self, role: Role) -> str:
        if role.size == "judge" and self.endpoint.judge_model:
            return self.endpoint.judge_model
        if self._model is None:
            try:
                async with asyncio.timeout(min(self.endpoint.timeout, 5)):
                    self._model = await wire.first_model(self._client, self.endpoint)
            except TimeoutError:
                pass
        return self._model or "default"

    async def close(self) -> None:
        await self._client.aclose()


def _render(prompt: Prompt, tokens: int, call: Call) -> list[dict[str, str]]:
    messages, kept = prompt.fit(tokens)
    call.system_digest = hashlib.sha256(prompt.system.encode()).hexdigest()[:8]
    call.history, call.guidance = [exchange.message_id for exchange in kept], prompt.guidance
    return messages


def _count(breaker: Breaker, error: ModelError) -> None:
    if isinstance(error, Unavailable) and (error.retry_after or 0) > _LONGEST_BACK_OFF_S:
        breaker.failed(str(error), rest=error.retry_after)
    elif isinstance(error, Unavailable | TimedOut | Denied | Rejected):
        breaker.failed(str(error))


def _pause(error: ModelError, retries: int) -> float | None:
    if not isinstance(error, Unavailable) or retries >= _RETRIES:
        return None
    pause = error.retry_after or BACK_OFF_S * 2**retries * random.uniform(0.5, 1)
    return pause if pause <= _LONGEST_BACK_OFF_S else None


async def _next(pieces: AsyncGenerator[str], limit: float) -> str | None:
    async with asyncio.timeout_at(limit):
        return await anext(pieces, None)


def _now() -> float:
    return asyncio.get_running_loop().time()
