"""What the turn needs from the installation it runs in."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Protocol

from zhiyin.conversation.memories import Memories
from zhiyin.conversation.screen import Screen
from zhiyin.desk.watch import Watch
from zhiyin.library.card import Card, Query
from zhiyin.llm.model import Model
from zhiyin.mode import AnyMode, Result
from zhiyin.people.person import Person
from zhiyin.safety.lines import Helplines
from zhiyin.safety.risk import Risk
from zhiyin.settings import Settings
from zhiyin.store.database import Store
from zhiyin.text.embedder import Embedder
from zhiyin.text.encoder import Vector
from zhiyin.text.language import Language


class Library(Protocol):
    async def search(self, query: Query, embedding: Vector | None) -> Sequence[Card]: ...


@dataclass(frozen=True)
class Offered:
    """A meditation that has been begun, or the words that take its place."""

    id: str
    risk: Risk
    referral: str = ""


class Meditations(Protocol):
    async def offer(self, person: Person, subject: str, language: Language, came_from: str) -> Offered: ...

    async def result(self, person: Person, meditation_id: str) -> Result: ...


class Services(Protocol):
    @property
    def store(self) -> Store: ...

    @property
    def modes(self) -> Mapping[str, AnyMode]: ...

    @property
    def settings(self) -> Settings: ...

    def model_for(self, person: Person, *, private: bool = False) -> Model | None: ...

    async def ready(self) -> None:
        """Wait for the local models, where the caller would rather wait than do without."""

    @property
    def embedder(self) -> Embedder: ...

    @property
    def screen(self) -> Screen: ...

    @property
    def memory(self) -> Memories: ...

    @property
    def library(self) -> Library: ...

    @property
    def meditations(self) -> Meditations: ...

    @property
    def watch(self) -> Watch: ...

    def helplines(self, language: Language, timezone: str | None, region: str | None = None) -> Helplines: ...

    def hosts_for(self, person: Person) -> Sequence[str]:
        """The model services beyond this computer that their messages may be sent to."""
