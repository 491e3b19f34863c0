"""Fetch the real models that the tests in this folder need: `uv run python -m tests.models.fetch`."""

import asyncio
import sys

from tests.models import tiny_gguf
from zhiyin import settings
from zhiyin.hub import Download
from zhiyin.text import encoder

# Read on import, before any test points the settings at an empty folder.
SETTINGS = settings.load()
ENCODER = encoder.MODEL.folder(SETTINGS)
TINY_MODEL = tiny_gguf.MODEL.folder(SETTINGS) / "smollm2-135m-q8_0.gguf"


def main():
    for model in (encoder.MODEL, tiny_gguf.MODEL):
        download = Download(model, SETTINGS)
        if not asyncio.run(download.run()):
            sys.exit(f"{model.repo}: {download.error}. {download.remedy}")
    if not TINY_MODEL.exists():
        tiny_gguf.convert(TINY_MODEL.parent, TINY_MODEL)


if __name__ == "__main__":
    main()
