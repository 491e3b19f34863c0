"""How far a recording's listeners have got.

A browser reads as far ahead as it is let, and a locked phone reports nothing. So a listener is taken to play
on without a pause from the moment of connecting, which can only overstate how far they are.
"""

import asyncio
import contextlib
import math
from collections.abc import Iterator
from time import monotonic

# Between asking for a recording and beginning to read it.
_ARRIVAL_S = 5
_TICK_S = 0.1


class Audience:
    def __init__(self) -> None:
        # When each listener would have been at second 0.
        self._origins: list[float] = []
        self._exports = 0
        self._expected_until = monotonic() + _ARRIVAL_S
        self._left_at = monotonic()
        self._changed = asyncio.Event()

    @property
    def present(self) -> bool:
        return bool(self._origins or self._exports) or monotonic() < self._expected_until

    @property
    def gone_for(self) -> float:
        return 0 if self.present else monotonic() - self._left_at

    @property
    def heard(self) -> float:
        return monotonic() - min(self._origins, default=math.inf)

    def within(self, seconds: float, of: float) -> bool:
        """Whether someone will reach that point so soon. An export wants everything now."""
        return bool(self._exports) or self.heard + seconds >= of

    @contextlib.contextmanager
    def listening(self, start: float) -> Iterator[None]:
        self._origins.append(origin := monotonic() - start)
        self.stir()
        try:
            yield
        finally:
            self._origins.remove(origin)
            self._leave()

    @contextlib.contextmanager
    def exporting(self) -> Iterator[None]:
        self._exports += 1
        self.stir()
        try:
            yield
        finally:
            self._exports -= 1
            self._leave()

    def stir(self) -> None:
        self._changed.set()
        self._changed = asyncio.Event()

    async def moment(self) -> None:
        """Until something is stirred, or the listeners have got a little further."""
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(_TICK_S if self._origins else None):
                await self._changed.wait()

    def _leave(self) -> None:
        self._expected_until, self._left_at = 0, monotonic()
