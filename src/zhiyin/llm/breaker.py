"""A circuit breaker, so that people aren't made to wait for an endpoint that keeps failing."""

import time
from collections.abc import Callable

_FAILURES_TO_OPEN = 3
_FIRST_REST_S = 15.0
_LONGEST_REST_S = 300.0


class Breaker:
    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self.cause = ""
        self._clock = clock
        self._failures = 0
        self._rest = _FIRST_REST_S
        self._open_until = 0.0

    @property
    def open(self) -> bool:
        return self._clock() < self._open_until

    def succeeded(self) -> None:
        self.cause, self._failures, self._rest, self._open_until = "", 0, _FIRST_REST_S, 0.0

    def failed(self, cause: str, *, rest: float | None = None) -> None:
        """After a rest one more failure opens it again, for twice as long. `rest` opens it at once."""
        self.cause = cause
        self._failures += 1
        if rest is not None:
            self._open_until = self._clock() + min(rest, _LONGEST_REST_S)
        elif self._failures >= _FAILURES_TO_OPEN and not self.open:
            self._open_until = self._clock() + self._rest
            self._rest = min(self._rest * 2, _LONGEST_REST_S)
