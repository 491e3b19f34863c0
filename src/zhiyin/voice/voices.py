"""The two voices as a service: fetched on first need, loaded once, and run off the event loop."""

import asyncio
import contextlib
import hashlib
import importlib.util
import tempfile
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Protocol

import numpy as np

from zhiyin.errors import VoiceError
from zhiyin.hub import Download, HubModel
from zhiyin.settings import Settings, describe
from zhiyin.text.language import LANGUAGES, Language
from zhiyin.voice import sound, speakable
from zhiyin.voice.pace import CLAUSE_GAP_S, SENTENCE_GAP_S, TONES
from zhiyin.voice.sound import Samples

NAMES: dict[Language, str] = {"zh": "Mandarin", "en": "English"}
_PIPER = HubModel("rhasspy/piper-voices", (), revision="787e2bde51f316fdd6727dbe37b765f37c766413")
_KOKORO = HubModel(
    "onnx-community/Kokoro-82M-v1.0-ONNX",
    ("tokenizer.json", "onnx/model.onnx"),
    revision="1939ad2a8e416c0acfeecc08a694d14ef25f2231",
)
_SHARED_PACKAGES = ("onnxruntime", "piper", "pypinyin", "soundfile", "mutagen")
_PACKAGES: dict[Language, tuple[str, ...]] = {
    "en": _SHARED_PACKAGES,
    "zh": (*_SHARED_PACKAGES, "misaki", "cn2an"),
}
# Raise it when the same line would come out differently, so that kept ones are made again.
_RENDERING = 1


@dataclass(frozen=True)
class Line:
    text: str = field(repr=False)
    pause_s: float = 0
    tone: str = "gentle"
    # The same for everyone, with nothing personal in it, so its sound may be kept on disk.
    fixed: bool = False


class Speaker(Protocol):
    def say(self, utterance: str, pace: float) -> Samples: ...


class Voice:
    def __init__(self, language: Language, settings: Settings) -> None:
        self.language = language
        self.name = settings.voice_zh if language == "zh" else settings.voice_en
        model, self._own_files = _sources(language, self.name)
        self.download = Download(model, settings)
        self._kept = settings.models_dir / "fixed-lines"
        self._loading: asyncio.Future[Speaker] | None = None
        self._damaged: list[int] | None = None
        # One utterance at a time, so that listeners take turns and leave the thread pool to others.
        self._turn = asyncio.Lock()
        self._fixing: defaultdict[Path, asyncio.Lock] = defaultdict(asyncio.Lock)

    @property
    def files(self) -> list[Path]:
        return [*self._own_files, *(self.download.folder / name for name in self.download.model.files)]

    @property
    def missing(self) -> str | None:
        """Why it cannot speak now, and what would mend that."""
        return self.obstacle or self._unfetched()

    @property
    def obstacle(self) -> str | None:
        """What is wrong that a download would not mend."""
        voice = f"The {NAMES[self.language]} voice"
        if absent := [name for name in _PACKAGES[self.language] if not importlib.util.find_spec(name)]:
            python = ", on Python 3.11 or 3.12" if "misaki" in absent else ""
            return f"{voice} needs {', '.join(absent)}: install zhiyin[voice]{python}."
        if absent := [str(file) for file in self._own_files if not file.is_file()]:
            return f"{voice} lacks {' and '.join(absent)}. Check {self._setting}."
        if self._damaged and self._damaged == self._stamps():
            return (
                f"{voice} could not be loaded from {', '.join(map(str, self.files))}. Delete what is damaged "
                f"to have it fetched again, or change {self._setting}."
            )
        return None

    @property
    def _setting(self) -> str:
        return describe(f"voice_{self.language}")

    def _stamps(self) -> list[int]:
        return [file.stat().st_mtime_ns for file in self.files if file.is_file()]

    def _unfetched(self) -> str | None:
        download = self.download
        if download.complete:
            return None
        why = f" ({download.error})" if download.error else ""
        return (
            f"The {NAMES[self.language]} voice lacks {', '.join(download.wanted)} "
            f"from {download.model.repo}{why}. Set HF_ENDPOINT to a mirror, put what is missing in "
            f"{download.folder}, or set {self._setting} to a voice file."
        )

    async def fetch(self, *, patient: bool = False) -> bool:
        """Download whatever is missing, and say whether it can then speak. `download` shows the progress."""
        if not self.obstacle:
            await self.download.run(patient=patient)
        return self.missing is None

    async def load(self) -> Speaker:
        if self._loading is None:
            if missing := self.missing:
                raise VoiceError(missing)
            self._loading = asyncio.ensure_future(asyncio.to_thread(open_speaker, self.language, self.files))
        try:
            return await asyncio.shield(self._loading)
        except Exception:  # onnxruntime's errors share no narrower class
            self._loading, self._damaged = None, self._stamps()
            raise VoiceError(self.missing) from None

    async def speak(self, line: Line) -> Samples:
        """The line without its pause. A fixed line that was spoken before needs no voice loaded."""
        if not line.fixed:
            return await self._render(line)
        key = repr((_RENDERING, self.name, line.tone, line.text))
        file = self._kept / f"{hashlib.sha256(key.encode()).hexdigest()[:24]}.npy"
        # A listener who arrives during the rehearsal waits for its line rather than rendering it again.
        async with self._fixing[file]:
            with contextlib.suppress(OSError, ValueError, EOFError):
                return np.asarray(await asyncio.to_thread(np.load, file), np.float32)
            speech = await self._render(line)
            with contextlib.suppress(OSError):
                await asyncio.to_thread(_keep, speech, file)
            return speech

    async def rehearse(self, lines: Iterable[Line]) -> None:
        """Render the fixed ones among these lines now, so that they start at once when they are wanted."""
        for line in lines:
            if line.fixed:
                await self.speak(line)

    async def _render(self, line: Line) -> Samples:
        speaker, pace = await self.load(), TONES[line.tone]
        pieces, gap = [sound.silence(0)], 0.0
        for utterance in speakable.utterances(line.text):
            async with self._turn:
                pieces += [sound.silence(gap), await asyncio.to_thread(self._utter, speaker, utterance, pace)]
            gap = SENTENCE_GAP_S if utterance[-1] in ".!?。" else CLAUSE_GAP_S
        return np.concatenate(pieces)

    def _utter(self, speaker: Speaker, utterance: str, pace: float) -> Samples:
        try:
            raw = speaker.say(utterance, pace)
        except Exception as error:  # its message may quote the text
            raise VoiceError(f"The {NAMES[self.language]} voice failed ({type(error).__name__}).") from None
        return sound.finished(raw, speakable.breaths(utterance), CLAUSE_GAP_S)


class Voices:
    """`voices[language]` is a Voice. Making this fetches and loads nothing."""

    def __init__(self, settings: Settings) -> None:
        self._voices = {language: Voice(language, settings) for language in LANGUAGES}

    def __getitem__(self, language: Language) -> Voice:
        return self._voices[language]

    def missing(self, language: Language) -> str | None:
        return self[language].missing

    def reconfigure(self, settings: Settings) -> None:
        """Take up a new mirror."""
        for voice in self._voices.values():
            voice.download.settings = settings


def open_speaker(language: Language, files: list[Path]) -> Speaker:
    if language == "zh":
        from zhiyin.voice.mandarin import Mandarin

        return Mandarin(*files)
    from zhiyin.voice.english import English

    return English(*files)


def _sources(language: Language, name: str) -> tuple[HubModel, tuple[Path, ...]]:
    """What comes from the hub, and the owner's own files. Small files go first, so a refusal comes early."""
    own = Path(name).is_absolute()
    if language == "zh":
        if own:
            return _KOKORO, (Path(name),)
        return replace(_KOKORO, files=(f"voices/{name}.bin", *_KOKORO.files)), ()
    if own:
        return _PIPER, (Path(f"{name}.json"), Path(name))
    model = f"en/{name.replace('-', '/')}/{name}.onnx"
    return replace(_PIPER, files=(f"{model}.json", model)), ()


def _keep(speech: Samples, file: Path) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.NamedTemporaryFile(dir=file.parent, delete=False) as draft:
        np.save(draft, speech)
    Path(draft.name).replace(file)
