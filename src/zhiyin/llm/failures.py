"""How a model call fails. Providers may echo the prompt in an error, so their wording is never kept."""

import json
import re
from collections.abc import Mapping
from typing import Any

from zhiyin.llm.endpoint import Preset


class ModelError(Exception):
    kind = "error"

    def __str__(self) -> str:
        return f"{self.kind}: {self.args[0]}"


class Unavailable(ModelError):
    """Down, overloaded, rate-limited or cut off: worth another try."""

    kind = "unavailable"

    def __init__(self, cause: str, retry_after: float | None = None) -> None:
        super().__init__(cause)
        self.retry_after = retry_after


class TimedOut(ModelError):
    kind = "timeout"


class Denied(ModelError):
    """A wrong key, address or model name, or an empty account: only the owner can mend it."""

    kind = "denied"


class Refused(ModelError):
    """The provider's content filter. It says nothing about risk, and the same request would fail again."""

    kind = "content_filter"


class Overflow(ModelError):
    kind = "context_overflow"

    def __init__(self, cause: str, context: int | None = None) -> None:
        super().__init__(cause)
        self.context = context


class Rejected(ModelError):
    """The server did not accept a parameter. `about` names its kind, where the server said."""

    kind = "rejected"

    def __init__(self, cause: str, about: str | None) -> None:
        super().__init__(cause)
        self.about = about


class Unusable(ModelError):
    """It answered, but with nothing that can be used."""

    kind = "unusable"


class Starved(Unusable):
    """Reasoning used up the output limit before the answer began."""


class Leaked(Unusable):
    """What was taken for the answer turned out to be reasoning."""


_FILTER = re.compile(r'data_?inspection_?failed|content_filter|content exists risk|"code": "?1301\b')
_OVERFLOW = re.compile(
    r"exceed_context_size|context_length_exceeded|context (?:length|window|size)"
    r"|(?:prompt|input|messages?) (?:is |are )?too long"
)
_CONTEXT = re.compile(r'(?:"n_ctx": |maximum context length is )(\d+)')
_NO_CREDIT = {
    "insufficient_quota": "insufficient_quota",
    "credit_balance_exhausted": "credit_balance_exhausted",
    "spend_limit": "spend.limit|billing_hard_limit",
    "exceeded_current_quota_error": "exceeded_current_quota",
    "arrearage": 'arrearage|"code": "?1113\\b',
    "free_tier_only": "freetieronly",
}
_PARAMETERS = {
    "output": "response_format|json_schema|json_object|json mode|grammar",
    "limit": "max_tokens|max_completion_tokens",
    "temperature": "temperature",
    "usage": "stream_options|include_usage",
    "thinking": 'thinking|reasoning|chat_template_kwargs|"code": "?1210\\b',
}
_DENIALS = {
    401: "the key was not accepted",
    402: "the account has no credit",
    403: "access is not allowed",
    404: "no such address or model",
}


def classify(status: int, body: Any, headers: Mapping[str, str], preset: Preset) -> ModelError:
    """The failure that an error body stands for; `status` is 200 for an error inside a stream."""
    said = json.dumps(body, ensure_ascii=False).lower()
    http = f"HTTP {status}" if status != 200 else "an error in the stream"
    if _FILTER.search(said):
        return Refused(http)
    for code, pattern in _NO_CREDIT.items():
        if code not in preset.passing_codes and re.search(pattern, said):
            return Denied(f"{_DENIALS[402]} ({code})")
    if status in _DENIALS:
        return Denied(f"{_DENIALS[status]} ({http})")
    if 300 <= status < 400:
        return Denied(f"the address redirects elsewhere ({http})")
    if status in (408, 409, 429, 502, 503, 504):
        return Unavailable(http, _retry_after(headers))
    if status == 413 or _OVERFLOW.search(said):
        size = _CONTEXT.search(said)
        return Overflow(http, int(size[1]) if size else None)
    about = next((name for name, pattern in _PARAMETERS.items() if re.search(pattern, said)), None)
    # Some servers crash on a JSON mode they lack; no other server error is about what was sent.
    if about == "output" or 400 <= status < 500:
        return Rejected(f"{about or 'a parameter'} ({http})", about)
    return Unavailable(http, _retry_after(headers))


def from_finish(reason: str | None) -> ModelError | None:
    match reason:
        case None:
            return Unavailable("the stream ended early")
        case "content_filter" | "sensitive":
            return Refused(f"finish reason {reason}")
        case "model_context_window_exceeded":
            return Overflow(f"finish reason {reason}")
        case "network_error" | "insufficient_system_resource" | "error" | "abort":
            return Unavailable(f"finish reason {reason}")
    return None


def _retry_after(headers: Mapping[str, str]) -> float | None:
    for name, scale in (("retry-after-ms", 0.001), ("x-ms-retry-after-ms", 0.001), ("retry-after", 1)):
        if re.fullmatch(r"\d+(\.\d+)?", headers.get(name, "")):
            return float(headers[name]) * scale
    return None
