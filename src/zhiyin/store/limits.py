"""Rate limits."""

import time
from collections import defaultdict, deque


class Limits:
    def __init__(self) -> None:
        self._uses: defaultdict[str, deque[float]] = defaultdict(deque)

    async def allow(self, kind: str, subject: str, times: int, seconds: float) -> bool:
        """Count one use, unless there have been so many already. It never raises."""
        uses, now = self._uses[f"{kind}:{subject}"], time.monotonic()
        while uses and now - uses[0] >= seconds:
            uses.popleft()
        if len(uses) >= times:
            return False
        uses.append(now)
        return True
