"""One meditation as sound, in memory, made a little ahead of whoever is listening."""

import asyncio
import contextlib
import itertools
from collections.abc import AsyncGenerator, AsyncIterator, Awaitable, Callable
from dataclasses import replace

from zhiyin.conversation.tasks import log_fault
from zhiyin.errors import InputError, VoiceError, ZhiyinError
from zhiyin.meditating import Meditations
from zhiyin.meditation import composer
from zhiyin.meditation.machine import Meditation
from zhiyin.people.person import Person
from zhiyin.playback.audience import Audience
from zhiyin.text.language import Language
from zhiyin.voice import label
from zhiyin.voice.background import Scene
from zhiyin.voice.encoding import Mp3Stream
from zhiyin.voice.pace import speaking_seconds
from zhiyin.voice.performance import Cue, perform
from zhiyin.voice.sound import RATE, Pcm
from zhiyin.voice.voices import Line, Voice

# Enough to ride out a phone's bad minute, and little to waste on someone who stops.
AHEAD_S = 60
# Chromium hands a stream to its decoder in blocks of 32 KiB, which is 4 s. With less than this in hand, a
# pause is lengthened rather than let the listener run dry.
LEAST_AHEAD_S = 6
# A stretch that the model has not finished is given up on this long before it is heard. The difference is
# for saying its first line.
CLAIM_AHEAD_S = LEAST_AHEAD_S + 4
# While a model is writing, the settling-in is unhurried. Later pauses each give a share of it back.
_WAITING_PAUSE_S, _REPAID = 4.0, 0.25
_CHUNK = 1 << 16


def settling(language: Language) -> list[Line]:
    return [Line(each.text, each.pause_s, each.tone, fixed=True) for each in composer.settling(language)]


def referred() -> InputError:
    return InputError("That request got a referral, so there is nothing to play.", "referred")


class Recording:
    """Its times are the meditation's. It starts at `begin` for someone whose earlier sound is gone."""

    def __init__(
        self,
        meditations: Meditations,
        person: Person,
        meditation: Meditation,
        voice: Voice,
        scene: Scene | None,
        begin: float,
    ) -> None:
        self._meditations, self.person, self._latest = meditations, person, meditation
        self._voice, self._scene = voice, scene
        self.language = voice.language
        self.begin = self.made = begin
        self.length = meditation.request.minutes * 60
        self.cues: list[Cue] = []
        self.pieces: list[Pcm] = []
        # Silence that was added while a line was late: in all, and since the last line.
        self.waited = self.late = 0.0
        self.done = False
        self.error: ZhiyinError | None = None
        self.audience = Audience()
        self._encoder = Mp3Stream()
        self._mp3 = bytearray()
        self._tasks = [asyncio.create_task(self._guarded(work)) for work in (self._record, self._follow)]

    @property
    def over(self) -> bool:
        return self.done or self.error is not None

    @property
    def share(self) -> float:
        return min(self.made / self.length, 1)

    def mp3(self, start: float) -> bytes:
        return self._encoder.tag + self._mp3[self._offset(start) :]

    async def stream(self, start: float, had: float = 0) -> AsyncGenerator[bytes, None]:
        """MP3 from `start` to the end: the same bytes however often it is asked for.

        A listener who has `had` so many seconds of them before is that much further on.
        """
        at = self._offset(start)
        with self.audience.listening(max(start, min(start + had, self.made) - LEAST_AHEAD_S)):
            yield self._encoder.tag
            while not self.error:
                if chunk := bytes(self._mp3[at : at + _CHUNK]):
                    at += len(chunk)
                    yield chunk
                elif self.done:
                    return
                else:
                    await self.audience.moment()

    async def finish(self) -> None:
        """Make the rest as fast as it can be made."""
        with self.audience.exporting():
            while not self.over:
                await self.audience.moment()
        if self.error:
            raise self.error

    def drop(self, error: ZhiyinError) -> None:
        self.error = self.error or error
        self.pieces, self.cues, self._mp3 = [], [], bytearray()
        self.audience.stir()
        for task in self._tasks:
            task.cancel()

    async def closed(self) -> None:
        await asyncio.wait(self._tasks)

    def _offset(self, start: float) -> int:
        return Mp3Stream.offset(start - self.begin)

    async def _guarded(self, work: Callable[[], Awaitable[None]]) -> None:
        try:
            await work()
        except ZhiyinError as error:
            self.drop(error)
        except Exception as error:
            log_fault(error)
            self.drop(VoiceError(f"The sound could not be made ({type(error).__name__})."))

    async def _follow(self) -> None:
        async for now in self._meditations.watch(self.person, self._latest.id):
            if now.referral:
                raise referred()
            self._latest = now
            self.audience.stir()

    async def _record(self) -> None:
        passages = perform(self._voice, self._lines(), self.length - self.begin, self._scene, self._dry)
        async with contextlib.aclosing(passages):
            async for passage in passages:
                encoded = await asyncio.to_thread(self._encoder.feed, passage.pcm)
                if cue := passage.cue:
                    self.cues.append(replace(cue, start=cue.start + self.begin, end=cue.end + self.begin))
                self.pieces.append(passage.pcm)
                self._mp3 += encoded
                self.made += passage.seconds
                self.waited += passage.seconds * passage.waiting
                self.late = self.late + passage.seconds if passage.waiting else 0
                self.audience.stir()
                while not self.audience.within(AHEAD_S, of=self.made):
                    await self.audience.moment()
        self._mp3 += self._encoder.finish()
        self.done = True
        self.audience.stir()

    def _dry(self) -> bool:
        return self.audience.heard + LEAST_AHEAD_S >= self.made

    async def _lines(self) -> AsyncIterator[Line]:
        # `written` is the time by the script alone, and `due` is when the next line will be heard.
        written, owed = 0.0, len(label.chime()) / RATE
        due = self.begin + owed
        for index in itertools.count():
            while written >= self.begin and not self._ripe(index, due):
                await self.audience.moment()
            segments = await self._meditations.claim(self.person, self._latest.id, index)
            if segments is None:
                return
            for segment in segments:
                speech = speaking_seconds(segment.text, self.language)
                written += speech + segment.pause_s
                if written <= self.begin:
                    continue
                if index == 0 and not self._latest.status.finished:
                    pause = _WAITING_PAUSE_S
                else:
                    pause = segment.pause_s - min(owed, segment.pause_s * _REPAID)
                owed += pause - segment.pause_s
                due += speech + pause
                yield Line(segment.text, pause, segment.tone, fixed=index == 0)

    def _ripe(self, index: int, due: float) -> bool:
        script = self._latest.script
        if index >= len(script) and self._latest.status.finished:
            return True
        final = index < len(script) and script[index].final
        return self.audience.within(AHEAD_S if final else CLAIM_AHEAD_S, of=due)
