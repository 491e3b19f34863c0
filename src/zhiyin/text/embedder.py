"""The encoder as a service: fetched and loaded in the background, and done without until then."""

import asyncio

from zhiyin.hub import Download
from zhiyin.settings import Settings
from zhiyin.text.encoder import MODEL, Encoder, Vector, discard_converted


class Embedder:
    FETCHING = "Fetching the sentence encoder (480 MB, once)."

    def __init__(self, settings: Settings) -> None:
        self.download = Download(MODEL, settings)
        self.encoder: Encoder | None = None

    @property
    def ready(self) -> bool:
        return self.encoder is not None

    @property
    def missing(self) -> str | None:
        """What to tell the owner if it couldn't be had."""
        if self.download.state != "failed":
            return None
        return (
            f"The sentence encoder is missing ({self.download.error}), so messages are read by their "
            f"wording alone. {self.download.remedy}"
        )

    async def prepare(self, *, patient: bool, after_s: float = 0) -> None:
        if self.ready or not await self.download.run(patient=patient):
            return
        await asyncio.sleep(after_s)
        try:
            self.encoder = await asyncio.to_thread(Encoder, self.download.folder)
        except Exception:  # the tokenizer and the weights' readers raise no narrower class
            await asyncio.to_thread(discard_converted, self.download.folder)
            self.download.state, self.download.error = "failed", "its files could not be loaded"

    async def embed(self, text: str) -> Vector | None:
        return await asyncio.to_thread(self.encoder.embed, text) if self.encoder else None
