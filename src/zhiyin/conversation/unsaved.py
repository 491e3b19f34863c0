"""What a process keeps so that the crisis protocol can go on, and be stored later, while the store fails."""

import asyncio
import time
from collections import OrderedDict
from collections.abc import Awaitable, Callable
from dataclasses import replace
from typing import TypeVar

from zhiyin.errors import OutageError
from zhiyin.safety.risk import Risk
from zhiyin.safety.storage import RiskRecord

T = TypeVar("T")

_PEOPLE_KEPT = 2048
_RETRY_S = 0.5
_LONGEST_OUTAGE_S = 3600


class Unsaved:
    def __init__(self) -> None:
        # By person: records that the store has not taken.
        self.records: dict[str, RiskRecord] = {}
        self._last_seen: OrderedDict[str, RiskRecord] = OrderedDict()
        self._closing = False

    def seen(self, person_id: str, record: RiskRecord) -> None:
        """Note where someone stands, since their "yes" means nothing without the question."""
        self._last_seen.pop(person_id, None)
        if record.state.level is not Risk.NONE or record.state.asked:
            self._last_seen[person_id] = replace(record, added=())
            if len(self._last_seen) > _PEOPLE_KEPT:
                self._last_seen.popitem(last=False)

    def last_seen(self, person_id: str) -> RiskRecord:
        return self._last_seen.get(person_id) or RiskRecord()

    def saved(self, person_id: str, record: RiskRecord) -> None:
        if self.records.get(person_id) is record:
            del self.records[person_id]

    def forget(self, person_id: str) -> None:
        self.records.pop(person_id, None)
        self._last_seen.pop(person_id, None)

    async def when_back(self, write: Callable[[], Awaitable[T]]) -> T:
        """Try again until the database server is back, for an hour or until this process stops."""
        deadline = time.monotonic() + _LONGEST_OUTAGE_S
        while True:
            await asyncio.sleep(_RETRY_S)
            try:
                return await write()
            except OutageError:
                if self._closing or time.monotonic() > deadline:
                    raise

    def close(self) -> None:
        self._closing = True


def rebased(record: RiskRecord, stored: RiskRecord) -> RiskRecord:
    """One made without the store takes the stored one's place if it is later and no less grave."""
    ours, theirs = record.state, stored.state
    later = theirs.last_turn is None or (ours.last_turn is not None and ours.last_turn > theirs.last_turn)
    return (
        replace(record, revision=stored.revision)
        if later and ours.level.rank >= theirs.level.rank
        else record
    )
