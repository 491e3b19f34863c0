"""The recordings that are in memory, the limits on them, and getting the voices ready."""

import asyncio
import contextlib
from typing import Literal, NamedTuple, get_args

from zhiyin.conversation.tasks import Tasks
from zhiyin.errors import InputError, VoiceError
from zhiyin.meditating import Meditations
from zhiyin.meditation import graph
from zhiyin.meditation.contracts import Caution, Part
from zhiyin.meditation.machine import Meditation
from zhiyin.people.person import Person
from zhiyin.playback.recording import Recording, referred, settling
from zhiyin.text.language import Language
from zhiyin.voice import background
from zhiyin.voice.background import Scene
from zhiyin.voice.voices import Voices

Sound = Literal["none", "match", "rain", "stream", "wind"]
SOUNDS: tuple[Sound, ...] = get_args(Sound)

MOST_RENDERINGS = 3
# A second of sound takes 56 kB, so this is 300 MB.
MOST_SECONDS = 90 * 60
KEPT_S = 15 * 60
_SWEEP_S = 60
# A player's clock may be a few frames past the sound that it was sent.
_SLACK_S = 1


class _Key(NamedTuple):
    meditation_id: str
    sound: Sound
    begin: float


class Studio:
    def __init__(self, meditations: Meditations, voices: Voices) -> None:
        self._meditations, self._voices = meditations, voices
        self._recordings: dict[_Key, Recording] = {}
        self._preparing: dict[Language, asyncio.Future[None]] = {}
        self._sweeping: asyncio.Future[None] | None = None
        self._tasks = Tasks()

    @property
    def busy(self) -> bool:
        at_work = [each for each in self._recordings.values() if each.audience.present and not each.over]
        return len(at_work) >= MOST_RENDERINGS

    def prepare(self, language: Language, *, again: bool = False) -> None:
        """Fetch and load the voice in the background. After a failure, only when asked `again`."""
        earlier, voice = self._preparing.get(language), self._voices[language]
        if earlier and not (again and earlier.done()):
            return
        if not (voice.obstacle or voice.download.complete):
            voice.download.state = "running"
        self._preparing[language] = self._tasks.add(self._prepare(language))

    def find(self, meditation: Meditation, sound: Sound, start: float) -> Recording | None:
        """The one that a listener who began at `start` is hearing."""
        found = [
            each
            for key, each in self._recordings.items()
            if key[:2] == (meditation.id, sound) and each.begin <= start <= each.made + _SLACK_S
        ]
        return max(found, key=lambda each: each.begin, default=None)

    async def open(self, person: Person, meditation_id: str, sound: Sound, start: float = 0) -> Recording:
        """Raises at once if it cannot be played."""
        meditation = await self._meditations.get(person, meditation_id)
        if meditation.referral:
            raise referred()
        found, length = self.find(meditation, sound, start), meditation.request.minutes * 60
        if found and not found.error and (found.done or found.audience.present or not self.busy):
            return found
        if not 0 <= start < length:
            raise InputError(f"This meditation lasts {length:g} seconds.", "out_of_range")
        voice = self._voices[meditation.request.language]
        if missing := voice.missing:
            raise VoiceError(missing)
        if self.busy or not self._make_room(length - start):
            raise InputError("Too many meditations are being spoken just now. Try again shortly.", "busy")
        recording = Recording(self._meditations, person, meditation, voice, scene(meditation, sound), start)
        self._recordings[_Key(meditation.id, sound, start)] = recording
        if not self._sweeping or self._sweeping.done():
            self._sweeping = self._tasks.add(self._sweep())
        return recording

    async def whole(self, person: Person, meditation_id: str, sound: Sound) -> Recording:
        """For an export, which waits for the model's words. `finish` it."""
        async for _ in self._meditations.watch(person, meditation_id):
            pass
        return await self.open(person, meditation_id, sound)

    async def remove(self, person: Person, meditation_id: str) -> None:
        await self._meditations.remove(person, meditation_id)
        for key in [key for key in self._recordings if key.meditation_id == meditation_id]:
            self._drop(key)

    def forget(self, person_id: str) -> None:
        for key in [key for key, each in self._recordings.items() if each.person.id == person_id]:
            self._drop(key)

    async def close(self) -> None:
        for key in list(self._recordings):
            await self._drop(key).closed()
        await self._tasks.close(0)

    async def _prepare(self, language: Language) -> None:
        voice = self._voices[language]
        if await voice.fetch(patient=True):
            # `voice.missing` tells of a failure.
            with contextlib.suppress(VoiceError):
                await voice.rehearse(settling(language))
                await voice.load()

    def _make_room(self, seconds: float) -> bool:
        """Drops those that have been left longest."""
        for key, each in sorted(self._recordings.items(), key=lambda item: -item[1].audience.gone_for):
            if each.error or (not each.audience.present and self._held() + seconds > MOST_SECONDS):
                self._drop(key)
        return self._held() + seconds <= MOST_SECONDS

    def _held(self) -> float:
        return sum(each.length - each.begin for each in self._recordings.values())

    def _drop(self, key: _Key) -> Recording:
        recording = self._recordings.pop(key)
        recording.drop(InputError("That recording is no longer kept.", "not_found"))
        return recording

    async def _sweep(self) -> None:
        while self._recordings:
            await asyncio.sleep(_SWEEP_S)
            for key in [key for key, each in self._recordings.items() if each.audience.gone_for > KEPT_S]:
                self._drop(key)


def scene(meditation: Meditation, sound: Sound) -> Scene | None:
    """A match is to what the practice pictures, never to what they told of, which may be a flood."""
    if sound != "match":
        return None if sound == "none" else sound
    assert meditation.concept
    if Caution.TRAUMA in meditation.concept.contraindications:
        return None
    language = meditation.request.language
    titles = [graph.describe(each, language).title for each in meditation.concept.techniques]
    practice = [each.text for each in meditation.segments if each.part is Part.CORE]
    return background.match(" ".join(titles)) or background.match(" ".join(practice)) or "rain"
