"""Counting every request to a model, the background roles' too."""

import contextlib
import json
from collections.abc import AsyncGenerator
from typing import Any, Literal

from zhiyin.evals.records import Usage
from zhiyin.llm.call import Call
from zhiyin.llm.endpoint import Endpoint
from zhiyin.llm.failures import Denied, ModelError, Unavailable
from zhiyin.llm.model import Model, Route
from zhiyin.llm.prompt import Prompt, Role, estimate

_TYPES = {"string": str, "integer": int, "boolean": bool, "array": list, "object": dict}


@contextlib.asynccontextmanager
async def metered(endpoint: Endpoint | None, usage: list[Usage]) -> AsyncGenerator[Model | None]:
    """The endpoint alone, so that no fallback can answer for it."""
    if endpoint is None:
        yield None
        return
    async with contextlib.aclosing(Model(endpoint)) as model:
        yield model.through([_Metered(each, usage) for each in model.channels])


def outage(usage: list[Usage]) -> str | None:
    """The cause, if most requests never reached the model. That says nothing of the model."""
    lost = [each.cause for each in usage if each.outcome == "unreachable"]
    return lost[0] if 2 * len(lost) > len(usage) else None


def conforms(text: str, schema: dict[str, Any]) -> bool:
    try:
        return _fits(json.loads(text), schema)
    except (ValueError, RecursionError):
        return False


def _fits(value: Any, schema: dict[str, Any]) -> bool:
    if type(value) is not _TYPES.get(schema.get("type", ""), type(value)):
        return False
    if isinstance(value, dict):
        fields = schema.get("properties", {})
        return value.keys() == fields.keys() and all(_fits(value[name], fields[name]) for name in fields)
    if isinstance(value, list):
        return len(value) <= schema["maxItems"] and all(_fits(each, schema["items"]) for each in value)
    if isinstance(value, int) and not schema.get("minimum", value) <= value <= schema.get("maximum", value):
        return False
    return value in schema.get("enum", [value])


class _Metered:
    def __init__(self, channel: Route, usage: list[Usage]) -> None:
        self._channel, self._usage = channel, usage
        self.endpoint = channel.endpoint

    @property
    def trouble(self) -> str:
        return self._channel.trouble

    def deadline(self, role: Role) -> float:
        return self._channel.deadline(role)

    async def stream(
        self, role: Role, prompt: Prompt, call: Call, deadline: float, schema: dict[str, Any] | None = None
    ) -> AsyncGenerator[str]:
        outcome: Literal["answered", "dropped", "failed", "unreachable"] = "dropped"
        cause, requests, reached = "", call.requests, True
        try:
            async with contextlib.aclosing(
                self._channel.stream(role, prompt, call, deadline, schema)
            ) as pieces:
                async for piece in pieces:
                    yield piece
            outcome = "answered"
        except ModelError as error:
            reached = not isinstance(error, Unavailable | Denied)
            outcome, cause = "failed" if reached else "unreachable", str(error)
            raise
        finally:
            sent = call.requests > requests and reached
            # A stream that is left early never gets to the server's count, but is paid for.
            messages = prompt.fit(self.endpoint.context - role.max_tokens)[0]
            prompt_tokens = call.prompt_tokens or sum(estimate(each["content"]) for each in messages)
            self._usage.append(
                Usage(
                    role=role.name,
                    outcome=outcome,
                    prompt_tokens=prompt_tokens if sent else 0,
                    completion_tokens=(call.completion_tokens or estimate(call.output)) if sent else 0,
                    estimated=sent and call.prompt_tokens is None,
                    conforms=conforms(call.output, schema) if schema and outcome == "answered" else None,
                    cause=cause,
                )
            )
