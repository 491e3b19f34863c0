"""Rate limits: shared through Redis, and counted by each process alone when there is none or it is down."""

import time
from collections import OrderedDict, deque

from zhiyin.store.database import Store
from zhiyin.store.schema import new_id

_SUBJECTS_KEPT = 100_000
# A sliding window, by Redis's clock.
_ALLOW = """
local clock = redis.call('TIME')
local now = clock[1] * 1000 + clock[2] / 1000
redis.call('ZREMRANGEBYSCORE', KEYS[1], '-inf', now - ARGV[2])
if redis.call('ZCARD', KEYS[1]) >= tonumber(ARGV[1]) then return 0 end
redis.call('ZADD', KEYS[1], now, ARGV[3])
redis.call('PEXPIRE', KEYS[1], ARGV[2])
return 1
"""


class Limits:
    def __init__(self, store: Store | None = None) -> None:
        self._store = store
        self._uses: OrderedDict[tuple[str, str], deque[float]] = OrderedDict()

    async def allow(self, kind: str, subject: str, times: int, seconds: float) -> bool:
        """Count one use, unless there have been so many already. It never raises."""
        shared = await self._shared(kind, subject, times, seconds)
        # Counted here as well, so that losing Redis does not start everyone afresh.
        return shared is not False and self._own(kind, subject, times, seconds)

    async def _shared(self, kind: str, subject: str, times: int, seconds: float) -> bool | None:
        if not (self._store and self._store.relay.configured):
            return None
        # The subject may be a name or an address.
        key = self._store.relay.key("limit", kind, self._store.master.digest(ascii(subject))[:32])
        allowed = await self._store.relay.call(
            lambda redis: redis.eval(_ALLOW, 1, key, times, max(1, round(seconds * 1000)), new_id())
        )
        return None if allowed is None else bool(allowed)

    def _own(self, kind: str, subject: str, times: int, seconds: float) -> bool:
        uses, now = self._uses.setdefault((kind, subject), deque()), time.monotonic()
        self._uses.move_to_end((kind, subject))
        if len(self._uses) > _SUBJECTS_KEPT:
            self._uses.popitem(last=False)
        while uses and now - uses[0] >= seconds:
            uses.popleft()
        if len(uses) >= times:
            return False
        uses.append(now)
        return True
