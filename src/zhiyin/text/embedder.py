"""The encoder as a service: fetched and loaded in the background, and done without until then."""

import asyncio
import shutil

from zhiyin.hub import Download
from zhiyin.settings import Settings
from zhiyin.text.encoder import MODEL, Encoder, Vector


class Embedder:
    def __init__(self, settings: Settings) -> None:
        self.download = Download(MODEL, settings)
        self._encoder: Encoder | None = None

    @property
    def ready(self) -> bool:
        return self._encoder is not None

    @property
    def missing(self) -> str | None:
        """What to tell the owner if it couldn't be had."""
        if self.download.state != "failed":
            return None
        return (
            f"The sentence encoder is missing ({self.download.error}), so messages are read by their "
            f"wording alone. {self.download.remedy}"
        )

    async def prepare(self, *, patient: bool) -> None:
        if self.ready or not await self.download.run(patient=patient):
            return
        try:
            self._encoder = await asyncio.to_thread(Encoder, self.download.folder)
        except Exception:  # the tokenizer and the weights' readers raise no narrower class
            await asyncio.to_thread(shutil.rmtree, self.download.folder / "int8", ignore_errors=True)
            self.download.state, self.download.error = "failed", "its files could not be loaded"

    async def embed(self, text: str) -> Vector | None:
        return await asyncio.to_thread(self._encoder.embed, text) if self._encoder else None
