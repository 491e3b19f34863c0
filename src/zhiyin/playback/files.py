"""A recording as files that the person asked for. None is ever left half written."""

import asyncio
import os
import tempfile
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, Self

from zhiyin.errors import InputError
from zhiyin.meditation.machine import Meditation
from zhiyin.people.person import Person
from zhiyin.playback.recording import Recording, referred
from zhiyin.playback.studio import SOUNDS, Sound, Studio
from zhiyin.voice import encoding, subtitles
from zhiyin.voice.voices import Voice

Kind = Literal[encoding.Format, "vtt", "srt"]
Stage = Literal["fetching", "speaking"]
Progress = Callable[[Stage, float], object]
MEDIA_TYPES: dict[str, str] = {
    **{str(kind): media for kind, media in encoding.MEDIA_TYPES.items()},
    "vtt": "text/vtt",
    "srt": "application/x-subrip",
}
_SUBTITLES: dict[str, Kind] = {".vtt": "vtt", ".srt": "srt"}
_REPORT_S = 0.25


def content(recording: Recording, kind: Kind) -> bytes:
    """It can take seconds, so call it in a thread."""
    if kind == "vtt" or kind == "srt":
        return (subtitles.webvtt if kind == "vtt" else subtitles.srt)(
            recording.cues, recording.language
        ).encode()
    return encoding.encode(recording.pieces, kind)


@dataclass(frozen=True)
class Order:
    files: dict[Path, Kind]
    sound: Sound

    @classmethod
    def checked(
        cls, audio: str | os.PathLike[str], captions: str | os.PathLike[str] | None, sound: str
    ) -> Self:
        """Raises unless the sound and the suffixes are known, and the files can be written."""
        if sound not in SOUNDS:
            raise InputError(f"The sound must be one of {', '.join(SOUNDS)}.")
        files: dict[Path, Kind] = {Path(audio): encoding.format_of(Path(audio))}
        if captions is not None:
            path = Path(captions)
            if path.suffix.lower() not in _SUBTITLES:
                raise InputError(f"Cannot tell a subtitle format from {path.name!r}: end it in .vtt or .srt.")
            files[path] = _SUBTITLES[path.suffix.lower()]
        for path in files:
            _try_out(path)
        return cls(files, sound)

    async def fill(
        self, studio: Studio, voice: Voice, person: Person, meditation: Meditation, tell: Progress | None
    ) -> float:
        """Fetches the voice if need be. Returns the length of the sound, in seconds."""
        if meditation.referral:
            raise referred()
        download = voice.download
        await _reported(voice.fetch(), "fetching", lambda: download.done / (download.total or 1), tell)
        recording = await studio.whole(person, meditation.id, self.sound)
        await _reported(recording.finish(), "speaking", lambda: recording.share, tell)
        for path, kind in self.files.items():
            await asyncio.to_thread(_write, path, await asyncio.to_thread(content, recording, kind))
        return recording.made


async def _reported(
    work: Awaitable[object], stage: Stage, share: Callable[[], float], tell: Progress | None
) -> None:
    task = asyncio.ensure_future(work)
    try:
        while not (await asyncio.wait([task], timeout=_REPORT_S))[0]:
            if tell:
                await asyncio.to_thread(tell, stage, share())
        task.result()
    finally:
        task.cancel()


def _try_out(path: Path) -> None:
    try:
        if path.exists():
            path.open("ab").close()
        tempfile.TemporaryFile(dir=path.resolve().parent).close()
    except OSError as error:
        raise _unwritable(path, error) from None


def _write(path: Path, data: bytes) -> None:
    target = path.resolve()
    try:
        with tempfile.TemporaryDirectory(prefix=".zhiyin-", dir=target.parent) as folder:
            draft = Path(folder, "draft")
            draft.write_bytes(data)
            draft.replace(target)
    except OSError as error:
        raise _unwritable(path, error) from None


def _unwritable(path: Path, error: OSError) -> InputError:
    return InputError(f"Cannot write {path}: {error.strerror}.")
