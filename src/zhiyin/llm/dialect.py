"""What one model's server accepts, and what to try next when it refuses."""

from dataclasses import dataclass, replace
from typing import Any

from zhiyin.llm.endpoint import Endpoint, LimitField, Output
from zhiyin.llm.failures import ModelError, Overflow, Rejected, Starved
from zhiyin.llm.prompt import Role

_ROOM_TO_THINK = 2048
_SMALLEST_CONTEXT = 1024
_STEP_DOWN: dict[Output, Output] = {"json_schema": "json_object", "json_object": "plain"}


@dataclass(frozen=True)
class Dialect:
    output: Output
    limit_field: LimitField
    temperature: bool
    no_thinking: tuple[dict[str, Any], ...]
    context: int
    usage: bool = True
    limit_switched: bool = False
    thinks: bool = False

    @classmethod
    def of(cls, endpoint: Endpoint) -> "Dialect":
        preset = endpoint.preset
        return cls(
            preset.output, preset.limit_field, preset.temperature, preset.no_thinking, endpoint.context
        )

    def parameters(self, role: Role, schema: dict[str, Any] | None) -> dict[str, Any]:
        limit = role.max_tokens + (_ROOM_TO_THINK if self.thinks else 0)
        body: dict[str, Any] = {"stream": True, self.limit_field: limit}
        if self.temperature:
            body["temperature"] = role.temperature
        if self.usage:
            body["stream_options"] = {"include_usage": True}
        if self.no_thinking:
            body |= self.no_thinking[0]
        if schema and self.output == "json_schema":
            shape = {"name": role.name, "strict": True, "schema": schema}
            body["response_format"] = {"type": "json_schema", "json_schema": shape}
        elif schema and self.output == "json_object":
            body["response_format"] = {"type": "json_object"}
        return body

    def after(self, error: ModelError, *, typed: bool) -> "Dialect | None":
        """A way of asking that avoids this failure, if one is left. Every step gives something up."""
        if isinstance(error, Starved) and not self.thinks:
            return replace(self, thinks=True)
        if isinstance(error, Overflow) and self.context > _SMALLEST_CONTEXT:
            named = error.context if error.context and error.context < self.context else None
            return replace(self, context=max(named or min(self.context, 4096) * 2 // 3, _SMALLEST_CONTEXT))
        if not isinstance(error, Rejected):
            return None
        steps: dict[str | None, Dialect] = {}
        if typed and self.output in _STEP_DOWN:
            steps["output"] = replace(self, output=_STEP_DOWN[self.output])
        if self.no_thinking:
            steps["thinking"] = replace(self, no_thinking=self.no_thinking[1:])
        if self.usage:
            steps["usage"] = replace(self, usage=False)
        if self.temperature:
            steps["temperature"] = replace(self, temperature=False)
        if not self.limit_switched and error.about == "limit":
            other: LimitField = "max_completion_tokens" if self.limit_field == "max_tokens" else "max_tokens"
            steps["limit"] = replace(self, limit_field=other, limit_switched=True)
        return steps.get(error.about) or next(iter(steps.values()), None)

    def learn(self, before: "Dialect", worked: "Dialect") -> "Dialect":
        """Take over what one call had to change, and keep what calls beside it have changed."""
        return replace(self, **{name: new for name, new in vars(worked).items() if new != vars(before)[name]})
