"""Fetch the real models that the tests in this folder need: `uv run python -m tests.models.fetch`."""

import asyncio
import hashlib
import shutil
import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path

from tests.models import tiny_gguf
from zhiyin import settings
from zhiyin.hub import Download
from zhiyin.text import encoder
from zhiyin.voice.voices import Voices

# Read on import, before any test points the settings at an empty folder.
SETTINGS = settings.load()
ENCODER = encoder.MODEL.folder(SETTINGS)
TINY_MODEL = tiny_gguf.MODEL.folder(SETTINGS) / "smollm2-135m-q8_0.gguf"
VOICES = Voices(SETTINGS)

_STYLE = "voices/zf_xiaoxiao.bin"
_STYLE_SHA256 = "03adb5d5e3ddd88b047954e974e651cb0a4b524c985057e5d872e962c7be1169"


def _style_from_npm(target):
    """For mirrors that serve Kokoro without its voices. Its makers' npm package holds the same file."""
    npm = shutil.which("npm") or sys.exit(f"The mirror lacks {_STYLE}, and there is no npm to get it with.")
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run([npm, "pack", "--silent", "kokoro-js@1.2.1"], cwd=folder, check=True)
        with tarfile.open(next(Path(folder).glob("*.tgz"))) as package:
            style = package.extractfile(f"package/{_STYLE}").read()
    if hashlib.sha256(style).hexdigest() != _STYLE_SHA256:
        sys.exit(f"{_STYLE} in kokoro-js is not the expected file.")
    target.parent.mkdir(parents=True, exist_ok=True)
    target.write_bytes(style)


def main():
    mandarin = VOICES["zh"].download
    if not asyncio.run(mandarin.run()) and mandarin.file == _STYLE:
        _style_from_npm(mandarin.folder / _STYLE)
    for model in (encoder.MODEL, tiny_gguf.MODEL, VOICES["en"].download.model, mandarin.model):
        download = Download(model, SETTINGS)
        if not asyncio.run(download.run()):
            sys.exit(f"{model.repo}: {download.error}. {download.remedy}")
    if not TINY_MODEL.exists():
        tiny_gguf.convert(TINY_MODEL.parent, TINY_MODEL)


if __name__ == "__main__":
    main()
