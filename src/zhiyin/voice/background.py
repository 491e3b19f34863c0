"""Rain, a stream or wind, made from noise as it is needed, so that it never repeats."""

import re
from typing import Literal, get_args

import numpy as np

from zhiyin.text.files import read_yaml
from zhiyin.voice.sound import RATE, SPEECH_LEVEL, Samples, ramp

Scene = Literal["rain", "stream", "wind"]
SCENES: tuple[Scene, ...] = get_args(Scene)

_LEVEL = SPEECH_LEVEL * 10 ** (-20 / 20)
_FADE_IN_S = 5
_HOP = 2048
_GRAIN = 2 * _HOP
# Half-overlapped, its squares sum to one, so noise keeps an even power.
_WINDOW = np.sin(np.pi * (np.arange(_GRAIN) + 0.5) / _GRAIN)
_OCTAVES = np.log2(np.fft.rfftfreq(_GRAIN, 1 / RATE).clip(1))
_SPLASHES = 200
# The noise's centre in hertz and width in octaves, how far it wanders, and splashes a second.
_CHARACTER: dict[Scene, tuple[float, float, float, float]] = {
    "rain": (700, 1.9, 0.08, 45),
    "stream": (450, 1.3, 0.12, 70),
    "wind": (260, 0.9, 0.35, 0),
}


def match(text: str) -> Scene | None:
    """The scene that the text pictures most, if any."""
    imagery = read_yaml("zhiyin.voice", "wording.yaml")["imagery"]
    counts = {scene: len(re.findall(imagery[scene], text, re.I)) for scene in SCENES}
    best = max(SCENES, key=counts.__getitem__)
    return best if counts[best] else None


class Background:
    """Successive reads join without a seam. It fades in by itself."""

    def __init__(self, scene: Scene, seed: int | None = None) -> None:
        self._random = np.random.default_rng(seed)
        self._centre, self._width, self._wander, self._splash_rate = _CHARACTER[scene]
        self._splashes = [self._splash(scene) for _ in range(_SPLASHES if self._splash_rate else 0)]
        self._push = self._gust = 0.0
        self._overlap = np.zeros(_HOP)
        self._ready = np.zeros(0)
        self._played = 0

    def read(self, count: int) -> Samples:
        hops = -((len(self._ready) - count) // _HOP)
        made = np.concatenate([self._ready, *(self._next_hop() for _ in range(hops))])
        self._ready = made[count:]
        gain = ramp(np.arange(self._played, self._played + count) / (_FADE_IN_S * RATE))
        self._played += count
        return np.asarray(made[:count] * gain * _LEVEL, np.float32)

    def _next_hop(self) -> Samples:
        random = self._random
        # Noise smoothed twice: gusts rise and fall over seconds, with a spread of about one.
        self._push += 0.04 * (random.normal(0, 10) - self._push)
        self._gust += 0.04 * (self._push - self._gust)
        swell = 2 ** (self._wander * 2 * np.tanh(self._gust / 2))
        shape = np.exp(-0.5 * ((_OCTAVES - np.log2(self._centre * swell)) / self._width) ** 2)
        grain = np.fft.irfft(shape * np.exp(2j * np.pi * random.random(len(shape))))
        grain *= _WINDOW * (swell / grain.std())
        for _ in range(random.poisson(self._splash_rate * _HOP / RATE)):
            splash, at = self._splashes[random.integers(_SPLASHES)], random.integers(_HOP)
            grain[at : at + _HOP] += splash * (0.3 + 2.5 * random.random() ** 3)
        hop, self._overlap = grain[:_HOP] + self._overlap, grain[_HOP:]
        return np.asarray(hop, np.float32)

    def _splash(self, scene: Scene) -> Samples:
        """A drop is a short dull tick. A bubble rings for longer, and rises in pitch as it surfaces."""
        time = np.arange(_HOP) / RATE
        if scene == "rain":
            pitch, decay_s, rise = 900 * 4 ** self._random.random(), self._random.uniform(0.001, 0.003), 0.0
        else:
            pitch, decay_s, rise = 380 * 4 ** self._random.random(), self._random.uniform(0.005, 0.014), 9.0
        envelope = np.exp(-time / decay_s) * ramp(time / (decay_s / 4))
        return np.asarray(np.sin(2 * np.pi * pitch * time * (1 + rise * time)) * envelope, np.float32)
