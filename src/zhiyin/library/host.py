"""What the library needs of the program around it."""

from typing import Protocol

from zhiyin.llm.model import Model
from zhiyin.settings import Settings
from zhiyin.store.database import Store
from zhiyin.text.embedder import Embedder


class Host(Protocol):
    settings: Settings
    serving: bool
    store: Store
    embedder: Embedder

    @property
    def model(self) -> Model | None: ...

    async def ready(self) -> None: ...

    async def encoder_settled(self) -> None: ...
