"""What the turn needs from the installation it runs in."""

from collections.abc import Mapping, Sequence
from typing import Protocol

from zhiyin.conversation.memories import Memories
from zhiyin.conversation.screen import Screen
from zhiyin.library.card import Card, Query
from zhiyin.llm.model import Model
from zhiyin.mode import AnyMode
from zhiyin.safety.lines import Helplines
from zhiyin.store.database import Store
from zhiyin.text.encoder import Vector
from zhiyin.text.language import Language


class Library(Protocol):
    async def search(self, query: Query, embedding: Vector | None) -> Sequence[Card]: ...


class Services(Protocol):
    @property
    def store(self) -> Store: ...

    @property
    def modes(self) -> Mapping[str, AnyMode]: ...

    @property
    def model(self) -> Model | None: ...

    async def ready(self) -> None:
        """Wait for the local models, where the caller would rather wait than do without."""

    @property
    def screen(self) -> Screen: ...

    @property
    def memory(self) -> Memories: ...

    @property
    def library(self) -> Library: ...

    def helplines(self, language: Language, timezone: str | None) -> Helplines: ...

    @property
    def remote_hosts(self) -> Sequence[str]:
        """The model services beyond this computer that a message may be sent to."""
