"""The local screen: risk and emotion, from one pass of the encoder that the rest of the turn reuses."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, field

from zhiyin.emotion import local
from zhiyin.emotion.feeling import Feeling
from zhiyin.safety import rules
from zhiyin.safety.rules import Screening
from zhiyin.settings import Settings
from zhiyin.text.embedder import Embedder
from zhiyin.text.encoder import Vector
from zhiyin.text.language import Language


@dataclass(frozen=True)
class Screened:
    screening: Screening
    feeling: Feeling
    embedding: Vector | None = None
    distortions: dict[str, float] = field(default_factory=dict)


class Screen:
    def __init__(
        self, settings: Settings, embedder: Embedder, settled: Callable[[], Awaitable[None]]
    ) -> None:
        """`settled` waits for the encoder, where the caller would rather wait than do without."""
        self._settings = settings
        self._embedder = embedder
        self._settled = settled

    def warm(self) -> None:
        rules.screen("知音 Zhiyin")

    async def read(self, text: str, language: Language, recent: Sequence[str] = ()) -> Screened:
        screening = await asyncio.to_thread(rules.screen, text)
        if not screening.risk.urgent:
            await self._settled()
        embedding = None if screening.risk.urgent else await self._embedder.embed(text)
        return Screened(screening, await asyncio.to_thread(local.read, text, language, embedding), embedding)
