"""Delivering and escalating alerts."""

from typing import Protocol

from zhiyin.settings import Settings
from zhiyin.store.database import Store


class Host(Protocol):
    @property
    def settings(self) -> Settings: ...

    @property
    def store(self) -> Store: ...


class Watch:
    def __init__(self, host: Host) -> None:
        self._host = host

    async def run(self) -> None:
        """For as long as a server or a worker does."""

    async def close(self) -> None:
        pass
