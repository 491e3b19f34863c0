"""One chat-completions request, read as it streams."""

import asyncio
import contextlib
import json
from collections.abc import AsyncGenerator
from dataclasses import dataclass
from typing import Any

import httpx2

from zhiyin.llm.endpoint import Endpoint
from zhiyin.llm.failures import Refused, Unavailable, classify, from_finish

_BODY_LIMIT = 1_000_000
_DRAIN_S = 0.05


@dataclass
class Receipt:
    finish: str | None = None
    prompt_tokens: int | None = None
    cached_tokens: int | None = None
    completion_tokens: int | None = None


async def request(
    client: httpx2.AsyncClient, endpoint: Endpoint, body: dict[str, Any], receipt: Receipt
) -> AsyncGenerator[str]:
    """Yield pieces of content, and "" for each piece of reasoning. Keep-alives yield nothing."""
    if client.is_closed:  # the engine was replaced in the middle of a turn
        raise Unavailable("the model was stopped")
    try:
        url = endpoint.address("/chat/completions")
        async with client.stream("POST", url, json=body, headers=endpoint.headers) as response:
            if response.status_code != 200:
                raise classify(
                    response.status_code, await _whole(response), response.headers, endpoint.preset
                )
            async for chunk in _chunks(response):
                if (piece := _read(chunk, endpoint, receipt)) is not None:
                    yield piece
    except httpx2.HTTPError as error:
        if receipt.finish is None:
            cause = "no connection" if isinstance(error, httpx2.ConnectError) else "the connection broke"
            raise Unavailable(cause) from None
    if failure := from_finish(receipt.finish):
        raise failure


async def first_model(client: httpx2.AsyncClient, endpoint: Endpoint) -> str | None:
    """The model a server offers, for when the owner named none."""
    try:
        response = await client.get(endpoint.address("/models"), headers=endpoint.headers)
        names = [str(model["id"]) for model in response.json()["data"]]
    except (httpx2.HTTPError, RuntimeError, ValueError, LookupError, TypeError):
        return None
    return next((name for name in names if "embed" not in name), None)


async def _chunks(response: httpx2.Response) -> AsyncGenerator[Any]:
    if "text/event-stream" not in response.headers.get("content-type", ""):
        yield await _whole(response)
        return
    events = aiter(httpx2.EventSource(response))
    async for event in events:
        if event.data.strip() == "[DONE]":
            # Only a response that was read to its end leaves its connection for the next call.
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(_DRAIN_S):
                    await anext(events, None)
            return
        if event.data.strip() and event.event != "ping":
            yield _decode(event.data)


async def _whole(response: httpx2.Response) -> Any:
    text = ""
    async for part in response.aiter_text():
        text += part
        if len(text) > _BODY_LIMIT:
            break
    return _decode(text)


def _decode(text: str) -> Any:
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        return text


def _read(chunk: Any, endpoint: Endpoint, receipt: Receipt) -> str | None:
    try:
        if chunk.get("error") or ("choices" not in chunk and "message" in chunk):
            raise classify(200, chunk, {}, endpoint.preset)
        _count(chunk, receipt)
        if not chunk.get("choices"):
            return None
        choice = chunk["choices"][0]
        receipt.finish = choice.get("finish_reason") or receipt.finish
        delta = choice.get("delta") or choice.get("message") or {}
        if delta.get("refusal"):
            raise Refused("the model declined")
        content = delta.get("content") or ""
        if isinstance(content, list):
            content = "".join(part["text"] for part in content if part.get("type") == "text")
        if content:
            # JSON can carry half a surrogate pair, which could be neither stored nor printed.
            return str(content.encode("utf-8", "ignore").decode())
        return "" if delta.get("reasoning_content") or delta.get("reasoning") else None
    except (AttributeError, LookupError, TypeError, ValueError):
        raise Unavailable("the answer is not in the chat-completions format") from None


def _count(chunk: dict[str, Any], receipt: Receipt) -> None:
    usage = chunk.get("usage") or {}
    cached = (usage.get("prompt_tokens_details") or {}).get(
        "cached_tokens", usage.get("prompt_cache_hit_tokens")
    )
    for name, count in (usage | {"cached_tokens": cached}).items():
        if name in ("prompt_tokens", "completion_tokens", "cached_tokens") and isinstance(count, int):
            setattr(receipt, name, count)
