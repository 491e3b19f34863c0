"""Audio files and the MP3 stream, each labelled as AI-made. All of it happens in memory."""

import io
import struct
from collections.abc import Iterable
from pathlib import PurePath
from typing import Any, Literal, get_args

from zhiyin.errors import InputError
from zhiyin.voice import label
from zhiyin.voice.sound import RATE, Pcm

Format = Literal["wav", "mp3", "ogg", "flac"]
FORMATS: tuple[Format, ...] = get_args(Format)
MEDIA_TYPES: dict[Format, str] = {
    "wav": "audio/wav",
    "mp3": "audio/mpeg",
    "ogg": "audio/ogg",
    "flac": "audio/flac",
}
# 64 kbit/s. At a constant rate, a player can tell the time from the bytes alone.
_MP3 = {"format": "MP3", "bitrate_mode": "CONSTANT", "compression_level": 0.63}
MP3_BYTES_PER_S = 8000
_MP3_FRAME_BYTES = 192


def format_of(file: str | PurePath) -> Format:
    path = PurePath(file)
    for each in FORMATS:
        if path.suffix.lower() == f".{each}":
            return each
    raise InputError(f"Cannot tell an audio format from {path.name!r}: end it in .{', .'.join(FORMATS)}.")


def encode(pieces: Iterable[Pcm], kind: Format) -> bytes:
    """A whole file. It takes seconds, so call it in a thread."""
    file = io.BytesIO()
    with _writer(file, **(_MP3 if kind == "mp3" else {"format": kind.upper()})) as writer:
        for pcm in pieces:
            _write(writer, pcm)
    if kind == "mp3":
        return _id3() + file.getvalue()
    if kind == "wav":
        _label_wav(file)
    else:
        _label_vorbis_comment(file)
    return file.getvalue()


class Mp3Stream:
    """`tag`, then the bytes from `feed` and `finish` from any `offset`, play as one MP3 as they arrive."""

    def __init__(self) -> None:
        self.tag = _id3()
        self._pipe = _Pipe()
        self._writer = _writer(self._pipe, **_MP3)

    @staticmethod
    def offset(seconds: float) -> int:
        """Of the frame that holds this moment."""
        return int(seconds * MP3_BYTES_PER_S) // _MP3_FRAME_BYTES * _MP3_FRAME_BYTES

    def feed(self, pcm: Pcm) -> bytes:
        _write(self._writer, pcm)
        return self._pipe.drain()

    def finish(self) -> bytes:
        self._writer.close()
        return self._pipe.drain()


class _Pipe:
    """Takes what is appended. The encoder's closing rewrite of its first frame is dropped."""

    def __init__(self) -> None:
        self._unsent = bytearray()
        self._at = self._size = 0

    def write(self, data: bytes) -> int:
        self._unsent += data[self._size - self._at :]
        self._at += len(data)
        self._size = max(self._size, self._at)
        return len(data)

    def seek(self, offset: int, whence: int = io.SEEK_SET) -> int:
        self._at = offset + (0, self._at, self._size)[whence]
        return self._at

    def tell(self) -> int:
        return self._at

    def drain(self) -> bytes:
        data, self._unsent = bytes(self._unsent), bytearray()
        return data


def _writer(file: object, **options: object) -> Any:
    import soundfile

    return soundfile.SoundFile(file, "w", RATE, 1, **options)


def _write(writer: Any, pcm: Pcm) -> None:
    # The Vorbis encoder puts a whole block on the stack.
    for at in range(0, len(pcm), RATE):
        writer.write(pcm[at : at + RATE])


def _id3() -> bytes:
    from mutagen.id3 import ID3, TXXX, Encoding

    tag, file = ID3(), io.BytesIO()
    tag.add(TXXX(encoding=Encoding.LATIN1, desc=label.KEY, text=label.metadata()))
    tag.save(file, v2_version=3, padding=lambda _: 0)
    return file.getvalue()


def _label_wav(file: io.BytesIO) -> None:
    body = label.metadata().encode()
    body += b" " * (len(body) % 2)
    file.seek(0, io.SEEK_END)
    file.write(label.KEY.encode() + struct.pack("<I", len(body)) + body)
    size = file.tell()
    file.seek(4)
    file.write(struct.pack("<I", size - 8))


def _label_vorbis_comment(file: io.BytesIO) -> None:
    import mutagen

    file.seek(0)
    tagged = mutagen.File(file)
    tagged[label.KEY] = label.metadata()
    file.seek(0)
    tagged.save(file)
