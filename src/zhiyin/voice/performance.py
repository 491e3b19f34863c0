"""A script as sound: speech, real silences and a background, kept to the length that was asked for."""

import asyncio
import contextlib
from collections.abc import AsyncGenerator, AsyncIterable, Callable, Iterable
from dataclasses import dataclass, field

import numpy as np

from zhiyin.errors import VoiceError
from zhiyin.voice import label
from zhiyin.voice.background import Background, Scene
from zhiyin.voice.pace import speaking_seconds
from zhiyin.voice.sound import RATE, Pcm, Samples, ramp, silence, to_pcm
from zhiyin.voice.voices import Line, Voice

_LINES_AHEAD = 3
# How far a pause may shrink or grow to keep time. Beyond that, a script of the wrong length stays wrong.
_SQUEEZE, _STRETCH = 0.4, 2.0
_SHORTEST_PAUSE_S = 0.5
_ENDING_S, _LONGEST_ENDING_S = 3.0, 15.0
_FILLER_S, _LOOK_S = 0.5, 0.05
# A slow voice may run this far over before the silence stops too, since a locked phone drops a dry stream.
_OVERRUN = 1.5


@dataclass(frozen=True)
class Cue:
    """When a line is heard, in seconds. Its silence follows `end`."""

    index: int
    start: float
    end: float
    text: str = field(repr=False)


@dataclass(frozen=True)
class Passage:
    """A line and its silence. The opening chime, the ending and a lengthened pause have no cue."""

    cue: Cue | None
    pcm: Pcm = field(repr=False)
    # A pause that goes on because the next line is late.
    waiting: bool = False

    @property
    def seconds(self) -> float:
        return len(self.pcm) / RATE


async def perform(
    voice: Voice,
    lines: AsyncIterable[Line] | Iterable[Line],
    seconds: float,
    scene: Scene | None = None,
    dry: Callable[[], bool] = lambda: False,
) -> AsyncGenerator[Passage, None]:
    """Passages as fast as they are taken. Close it (`contextlib.aclosing`) to stop early.

    Lines are read as soon as they exist. Until the last has come, pauses keep the sound to the script's own
    clock: the chime, then `speaking_seconds` plus `pause_s` a line. After that they aim at `seconds`.
    While a line is late and `dry` says that a listener is running out of sound, the pause before it goes on.
    """
    if missing := voice.missing:
        raise VoiceError(missing)
    script, stage = _Script(voice, lines), _Stage(scene)
    try:
        yield Passage(None, await stage.play(label.chime()))
        planned, index = stage.now, 0
        while True:
            while not await script.ready(_LOOK_S):
                while dry() and stage.now < seconds * _OVERRUN and not await script.ready(0):
                    yield Passage(None, await stage.play(silence(_FILLER_S)), waiting=True)
            if (speech := script.take_speech()) is None:
                break
            line, start = script.lines[index], stage.now
            end = start + len(speech) / RATE
            planned += speaking_seconds(line.text, voice.language) + line.pause_s
            pause = planned - end
            if script.whole:
                to_say = sum(
                    speaking_seconds(each.text, voice.language) for each in script.lines[index + 1 :]
                )
                pauses = sum(each.pause_s for each in script.lines[index:])
                pause = (seconds - _ENDING_S - end - to_say) * line.pause_s / (pauses or 1)
            pause = max(min(pause, line.pause_s * _STRETCH), line.pause_s * _SQUEEZE, _SHORTEST_PAUSE_S)
            pcm = await stage.play(np.concatenate([speech, silence(pause)]))
            yield Passage(Cue(index, start, end, line.text), pcm)
            index += 1
        ending = min(max(seconds - stage.now, _ENDING_S), _LONGEST_ENDING_S)
        yield Passage(None, await stage.play(silence(ending), last=True))
    finally:
        await script.close()


class _Script:
    """Reads lines as they come, and speaks a few ahead of the one that is wanted."""

    def __init__(self, voice: Voice, source: AsyncIterable[Line] | Iterable[Line]) -> None:
        self.lines: list[Line] = []
        self.whole = False
        self._unspoken: asyncio.Queue[Line | Exception | None] = asyncio.Queue()
        self._spoken: asyncio.Queue[Samples | Exception | None] = asyncio.Queue(_LINES_AHEAD - 1)
        work = (self._read(source), self._speak(voice), self._warm(voice))
        self._tasks = [asyncio.create_task(each) for each in work]
        self._next = asyncio.create_task(self._spoken.get())

    async def ready(self, patience: float) -> bool:
        await asyncio.wait([self._next], timeout=patience)
        return self._next.done()

    def take_speech(self) -> Samples | None:
        speech, self._next = self._next.result(), asyncio.create_task(self._spoken.get())
        if isinstance(speech, Exception):
            raise speech
        return speech

    async def close(self) -> None:
        tasks = [*self._tasks, self._next]
        for task in tasks:
            task.cancel()
        await asyncio.wait(tasks)

    async def _read(self, source: AsyncIterable[Line] | Iterable[Line]) -> None:
        try:
            if isinstance(source, AsyncIterable):
                async for line in source:
                    self._add(line)
            else:
                for line in source:
                    self._add(line)
        except Exception as error:
            self._unspoken.put_nowait(error)
        else:
            self.whole = True
            self._unspoken.put_nowait(None)

    def _add(self, line: Line) -> None:
        self.lines.append(line)
        self._unspoken.put_nowait(line)

    async def _speak(self, voice: Voice) -> None:
        try:
            while isinstance(line := await self._unspoken.get(), Line):
                await self._spoken.put(await voice.speak(line))
        except Exception as error:
            await self._spoken.put(error)
        else:
            await self._spoken.put(line)

    @staticmethod
    async def _warm(voice: Voice) -> None:
        """Load while fixed lines play. The first line that needs the voice reports a failure."""
        with contextlib.suppress(VoiceError):
            await voice.load()


class _Stage:
    def __init__(self, scene: Scene | None) -> None:
        self.now = 0.0
        self._background = Background(scene) if scene else None

    async def play(self, samples: Samples, *, last: bool = False) -> Pcm:
        self.now += len(samples) / RATE
        return await asyncio.to_thread(self._mix, samples, last)

    def _mix(self, samples: Samples, last: bool) -> Pcm:
        if self._background:
            fade = ramp(np.linspace(1, 0, len(samples))) if last else 1
            samples = samples + self._background.read(len(samples)) * fade
        return to_pcm(samples)
