"""What the turn needs from the installation it runs in."""

from collections.abc import Mapping
from typing import Protocol

from zhiyin.llm.model import Model
from zhiyin.mode import AnyMode
from zhiyin.safety.lines import Helplines
from zhiyin.store.database import Store
from zhiyin.text.encoder import Vector
from zhiyin.text.language import Language


class Services(Protocol):
    @property
    def store(self) -> Store: ...

    @property
    def modes(self) -> Mapping[str, AnyMode]: ...

    @property
    def model(self) -> Model | None: ...

    async def ready(self) -> None:
        """Wait for the local models, where the caller would rather wait than do without."""

    async def embed(self, text: str) -> Vector | None: ...

    def helplines(self, language: Language, timezone: str | None) -> Helplines: ...

    def privacy(self, language: Language) -> str: ...
