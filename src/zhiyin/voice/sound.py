"""Mono sound at one sample rate, and the finish that raw synthesis needs."""

import numpy as np
from numpy.typing import NDArray

Samples = NDArray[np.float32]
Pcm = NDArray[np.int16]

RATE = 24_000
SPEECH_LEVEL = 0.09
_PEAK = 0.85
_FRAME = RATE // 100
# Soft consonants lie some 35 dB under the loudest vowel.
_QUIET = 10 ** (-42 / 20)
_LEAD_FRAMES, _TRAIL_FRAMES, _GAP_FRAMES = 6, 12, 8
_EDGE_S = 0.02


def silence(seconds: float) -> Samples:
    return np.zeros(round(seconds * RATE), np.float32)


def to_pcm(samples: Samples) -> Pcm:
    return np.rint(np.clip(samples, -1, 1) * 32767).astype(np.int16)


def resampled(samples: Samples, rate: int) -> Samples:
    if rate == RATE:
        return samples
    # Whole seconds, so that the transforms are quick and the end does not wrap into the start.
    seconds = len(samples) // rate + 1
    result = np.fft.irfft(np.fft.rfft(samples, seconds * rate), seconds * RATE) * (RATE / rate)
    return result[: len(samples) * RATE // rate].astype(np.float32)


def stretched(samples: Samples, factor: float) -> Samples:
    """Longer at the same pitch (WSOLA): each grain is cut from where it best continues the one before."""
    hop, reach = RATE // 80, RATE // 160
    window = np.hanning(2 * hop + 1)[:-1].astype(np.float32)
    source = np.pad(samples, (reach, 3 * hop + 2 * reach))
    length = round(len(samples) * factor)
    result, cut = np.zeros(length + 2 * hop, np.float32), reach
    for at in range(0, length, hop):
        if at:
            earliest = round(at / factor)
            nearby = source[earliest : earliest + 2 * (hop + reach)]
            cut = earliest + int(np.correlate(nearby, source[cut + hop : cut + 3 * hop] * window).argmax())
        result[at : at + 2 * hop] += source[cut : cut + 2 * hop] * window
    return result[:length]


def faded(samples: Samples, seconds: float = _EDGE_S) -> Samples:
    at = np.arange(len(samples), dtype=np.float32)
    return samples * ramp(np.minimum(at, at[::-1]) / (seconds * RATE))


def ramp(progress: NDArray[np.floating]) -> Samples:
    """A smooth gain that goes from 0 to 1 as `progress` does."""
    return np.asarray(np.sin(np.clip(progress, 0, 1) * (np.pi / 2)) ** 2, np.float32)


def finished(raw: Samples, breaths: int, breath_s: float) -> Samples:
    """Trimmed, at speech level, and with its `breaths` longest inner gaps widened to `breath_s`.

    Clauses are slowed this way because a voice loses the tune of a sentence if given them one by one.
    """
    frames = np.sqrt((raw[: len(raw) // _FRAME * _FRAME].reshape(-1, _FRAME) ** 2).mean(axis=1))
    if not frames.any():
        return silence(0)
    sounding = np.flatnonzero(frames > frames.max() * _QUIET)
    gaps = np.diff(sounding) - 1
    start = max(sounding[0] - _LEAD_FRAMES, 0) * _FRAME
    pieces = []
    for gap in np.sort(np.argsort(-gaps)[:breaths]):
        if _GAP_FRAMES <= gaps[gap] < breath_s * 100:
            middle = (sounding[gap] + 1 + gaps[gap] // 2) * _FRAME
            pieces += [faded(raw[start:middle]), silence(breath_s - gaps[gap] / 100)]
            start = middle
    pieces.append(faded(raw[start : (sounding[-1] + _TRAIL_FRAMES) * _FRAME]))
    voiced = frames[frames > frames.max() / 10]
    gain = min(SPEECH_LEVEL / np.sqrt((voiced**2).mean()), _PEAK / np.abs(raw).max())
    return np.asarray(np.concatenate(pieces) * gain, np.float32)
