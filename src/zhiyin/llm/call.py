"""The record of one role's call, as it appears in a trace."""

from collections.abc import Callable

from pydantic import BaseModel

from zhiyin.llm.failures import Refused


class Call(BaseModel):
    role: str
    # The input. Messages are named by id, so that deleting one leaves no copy here.
    system_digest: str = ""
    history: list[str] = []
    guidance: str = ""
    endpoint: str = ""
    model: str = ""
    output_mode: str | None = None
    output: str = ""
    repaired: bool = False
    # Answers that could not be read as the type asked for.
    unreadable: list[str] = []
    requests: int = 0
    failures: list[str] = []
    first_token_ms: int | None = None
    total_ms: int = 0
    prompt_tokens: int | None = None
    cached_tokens: int | None = None
    completion_tokens: int | None = None
    _watcher: Callable[[str], None] | None = None

    def watch(self, watcher: Callable[[str], None] | None) -> None:
        """Have it called with all that has arrived of an answer, unchecked, whenever more does."""
        self._watcher = watcher

    def arriving(self, text: str) -> None:
        if self._watcher:
            self._watcher(text)

    @property
    def refused(self) -> bool:
        return any(failure.startswith(Refused.kind) for failure in self.failures)
