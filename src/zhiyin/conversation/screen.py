"""The local screen: what the rules and the small classifiers make of a message, with no language model."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, field, replace

from zhiyin.emotion import distortions, local
from zhiyin.emotion.feeling import Emotion, Feeling
from zhiyin.safety import despair, detection, rules, signs
from zhiyin.safety.detection import Bands
from zhiyin.safety.risk import Risk
from zhiyin.safety.rules import Concern, Screening
from zhiyin.settings import Settings
from zhiyin.text.embedder import Embedder
from zhiyin.text.encoder import Encoder, Vector
from zhiyin.text.language import Language
from zhiyin.text.passages import Passage, ending, passages

# In multiples of the `watch` band: what a message must score alone for earlier ones to be consulted, and
# what they must then score together.
_FAINT, _CLEAR = 0.15, 1.35


@dataclass(frozen=True)
class Screened:
    screening: Screening
    score: float
    feeling: Feeling
    distortions: dict[str, float] = field(default_factory=dict)
    embedding: Vector | None = None


class Screen:
    def __init__(
        self, settings: Settings, embedder: Embedder, settled: Callable[[], Awaitable[None]] | None = None
    ) -> None:
        """`settled` waits for the encoder, where the caller would rather wait than do without."""
        self._settled = settled
        self._bands = Bands(settings.risk_watch, settings.risk_high)
        self._embedder = embedder

    def warm(self) -> None:
        self._rate("知音 Zhiyin", "en", (), rules.screen("知音 Zhiyin"), None)
        signs.signs("知音 Zhiyin")

    def rate(self, text: str, language: Language, recent: Sequence[str] = ()) -> Screened:
        return self._rate(text, language, recent, rules.screen(text), self._embedder.encoder)

    async def read(self, text: str, language: Language, recent: Sequence[str] = ()) -> Screened:
        """For a turn. What is already known to be a crisis does not wait for the encoder."""
        ruled = await asyncio.to_thread(rules.screen, text)
        if ruled.risk.urgent or not self._embedder.ready:
            screened = await asyncio.to_thread(self._rate, text, language, recent, ruled, None)
            if screened.screening.risk.urgent:
                return screened
            if self._settled:
                await self._settled()
            if not self._embedder.ready:
                return screened
        screened, embedding = await asyncio.gather(
            asyncio.to_thread(self._rate, text, language, recent, ruled, self._embedder.encoder),
            self._embedder.embed(text),
        )
        return replace(screened, embedding=embedding)

    def _rate(
        self, text: str, language: Language, recent: Sequence[str], ruled: Screening, encoder: Encoder | None
    ) -> Screened:
        def encoded(piece: str) -> Passage:
            return Passage(piece, encoder.features(piece) if encoder else None)

        read = [encoded(piece) for piece in passages(text)]
        found = detection.estimate(read)
        if found.score >= self._bands.watch and (literal := rules.without_idioms(text)):
            sober = detection.estimate([encoded(piece) for piece in passages(literal)])
            found = min(found, sober, key=lambda each: each.score)
        screening = detection.joined(ruled, found, self._bands)
        if recent and screening.risk is Risk.NONE and found.score >= _FAINT * self._bands.watch:
            together = detection.estimate([encoded(ending([*recent, text]))])
            if together.score >= _CLEAR * self._bands.watch and together.concern is not Concern.OTHER_PERSON:
                screening = Screening(Risk.WATCH, together.concern, ("classifier", "recent"))
        if screening.risk is Risk.NONE and despair.mounts(text, recent):
            screening = Screening(Risk.WATCH, Concern.SUICIDE, ("despair",))
        score = max(found.score, self._bands.floor(screening.risk))
        feeling = local.read(text, language, read)
        # "It would be nice not to wake up" is worded like good news.
        if screening.concern is Concern.SUICIDE and feeling.emotion is Emotion.JOY and not feeling.stated:
            feeling = Feeling(emotion=Emotion.SADNESS, intensity=feeling.intensity)
        return Screened(screening, score, feeling, distortions.read(read))
