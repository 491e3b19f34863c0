"""Fetch the real models that these tests need, and axe-core: `uv run python -m tests.models.fetch`."""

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

_AXE_PACKAGE = "axe-core@4.14.1"
_AXE_SHA256 = "29348999450cdf2849a8e70b7912fc2da85a849da39c0d0d5394f51d4a9ed95c"
AXE = ENCODER.parent / _AXE_PACKAGE / "axe.min.js"

_STYLE = "voices/zf_xiaoxiao.bin"
_STYLE_SHA256 = "03adb5d5e3ddd88b047954e974e651cb0a4b524c985057e5d872e962c7be1169"


def _from_npm(package, member, sha256, target):
    npm = shutil.which("npm") or sys.exit(f"There is no npm to get {member} from {package} with.")
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run([npm, "pack", "--silent", package], cwd=folder, check=True)
        with tarfile.open(next(Path(folder).glob("*.tgz"))) as packed:
            content = packed.extractfile(f"package/{member}").read()
    if hashlib.sha256(content).hexdigest() != sha256:
        sys.exit(f"{member} in {package} is not the expected file.")
    target.parent.mkdir(parents=True, exist_ok=True)
    target.write_bytes(content)


def main():
    if not AXE.exists():
        _from_npm(_AXE_PACKAGE, "axe.min.js", _AXE_SHA256, AXE)
    mandarin = VOICES["zh"].download
    if not asyncio.run(mandarin.run()) and mandarin.file == _STYLE:
        # Some mirrors serve Kokoro without its voices. Its makers' npm package holds the same file.
        _from_npm("kokoro-js@1.2.1", _STYLE, _STYLE_SHA256, mandarin.folder / _STYLE)
    for model in (encoder.MODEL, tiny_gguf.MODEL, VOICES["en"].download.model, mandarin.model):
        download = Download(model, SETTINGS)
        if not asyncio.run(download.run()):
            sys.exit(f"{model.repo}: {download.error}. {download.remedy}")
    if not TINY_MODEL.exists():
        tiny_gguf.convert(TINY_MODEL.parent, TINY_MODEL)


if __name__ == "__main__":
    main()
