"""Where recent conversations stood, so that the next request need not go through its history again.

They are only a cache, in memory. Each is sealed with a key made from the history that led to it, so the
server cannot open one until that history is sent again.
"""

import asyncio
import hashlib
from collections import OrderedDict

from zhiyin.store.keys import Key

LIFETIME_S = 30 * 60
MOST_BYTES = 32 * 2**20
_PLACE = "checkpoint"


class Checkpoints:
    def __init__(self) -> None:
        self._kept: OrderedDict[bytes, tuple[bytes, asyncio.TimerHandle]] = OrderedDict()
        self._size = 0

    def load(self, digest: str) -> bytes | None:
        kept = self._kept.get(_label(digest))
        return _key(digest).open_bytes(kept[0], _PLACE) if kept else None

    def save(self, digest: str, data: bytes) -> None:
        label, sealed = _label(digest), _key(digest).seal_bytes(data, _PLACE)
        self._drop(label)
        self._kept[label] = sealed, asyncio.get_running_loop().call_later(LIFETIME_S, self._drop, label)
        self._size += len(sealed)
        while self._size > MOST_BYTES:
            self._drop(next(iter(self._kept)))

    def _drop(self, label: bytes) -> None:
        if kept := self._kept.pop(label, None):
            self._size -= len(kept[0])
            kept[1].cancel()


def _key(digest: str) -> Key:
    return Key(bytes.fromhex(digest))


def _label(digest: str) -> bytes:
    return hashlib.sha256(digest.encode()).digest()
