"""Speak written meditations, and measure their length, their cost and what Whisper hears in them.

    uv run --with faster-whisper python -m benchmarks.voice_quality [LANGUAGE ...] [OPTIONS]

Whisper is given the speech without the long silences, from the MP3 and with its background, and no hint
of the script. Chinese is scored by character, and by syllable and tone too, which forgives homophones.
"""

import argparse
import asyncio
import io
import json
import re
import sys
import time
from collections.abc import Iterator, Sequence
from itertools import cycle
from typing import Any

import numpy as np
import soundfile
from faster_whisper import WhisperModel

from zhiyin import settings
from zhiyin.meditation import composer, graph, timing
from zhiyin.meditation.contracts import Approach, Assessment, Concept, Mood, Request, Target
from zhiyin.text.language import HAN, LANGUAGES, Language
from zhiyin.text.normalise import normalise
from zhiyin.voice import encoding, mandarin, pinyin
from zhiyin.voice.background import SCENES
from zhiyin.voice.pace import speaking_seconds
from zhiyin.voice.performance import Cue, perform
from zhiyin.voice.sound import RATE
from zhiyin.voice.voices import Line, Voice, Voices

WHISPER_RATE, WINDOW_S = 16_000, 27
NAMES = {"en": "Maya", "zh": "小雨"}
CASES = (
    (Mood.ANXIETY, Target.DEFUSION, {"en": "your thesis defence tomorrow", "zh": "明天的论文答辩"}),
    (Mood.FATIGUE, Target.SLEEP, {"en": "another long shift", "zh": "连着几天的加班"}),
    (Mood.SHAME, Target.SELF_COMPASSION, {"en": "the mistake at work", "zh": "工作上的那个失误"}),
)


def script(language: Language, minutes: float, case: int) -> list[Line]:
    mood, target, situation = CASES[case % len(CASES)]
    assessment = Assessment(emotion=mood, situation=situation[language])
    techniques = tuple(graph.choose(assessment, target, minutes))
    concept = Concept(core_issue="", target=target, approach=Approach.MBSR, techniques=techniques)
    request = Request(text=situation[language], language=language, minutes=minutes, name=NAMES[language])
    blocks = composer.write(timing.plan(concept, minutes), request, assessment, concept)
    return [Line(each.text, each.pause_s, each.tone) for block in blocks for each in block]


def windows(cues: Sequence[Cue]) -> Iterator[list[Cue]]:
    window: list[Cue] = []
    for cue in cues:
        if window and sum(each.end - each.start + 0.5 for each in (*window, cue)) > WINDOW_S:
            yield window
            window = []
        window.append(cue)
    yield window


def hear(whisper: Any, samples: np.ndarray, window: Sequence[Cue], language: Language) -> str:
    speech = np.concatenate(
        [samples[round((cue.start - 0.2) * RATE) : round((cue.end + 0.3) * RATE)] for cue in window]
    )
    count = len(speech) * WHISPER_RATE // RATE
    speech = np.fft.irfft(np.fft.rfft(speech), count) * (WHISPER_RATE / RATE)
    heard, _ = whisper.transcribe(
        speech.astype(np.float32), language=language, beam_size=1, temperature=0, without_timestamps=True
    )
    return "".join(each.text for each in heard)


def units(text: str, language: Language) -> dict[str, list[str]]:
    if language == "en":
        return {"word": re.findall(r"[a-z\d]+", normalise(text))}
    han = HAN.findall(mandarin.spelt_out(normalise(text)))
    return {"character": han, "syllable": [each for word in pinyin.words("".join(han)) for each in word]}


def edits(said: Sequence[str], heard: Sequence[str]) -> int:
    row = list(range(len(heard) + 1))
    for i, one in enumerate(said, 1):
        above, row = row, [i]
        for j, other in enumerate(heard, 1):
            row.append(min(above[j] + 1, row[-1] + 1, above[j - 1] + (one != other)))
    return row[-1]


async def measure(voice: Voice, whisper: Any, minutes: float, case: int, scene: Any) -> dict[str, Any]:
    language, lines = voice.language, script(voice.language, minutes, case)
    await voice.load()
    wall, cpu = time.monotonic(), time.process_time()
    passages = [each async for each in perform(voice, lines, minutes * 60, scene)]
    wall, cpu = time.monotonic() - wall, time.process_time() - cpu
    cues = [each.cue for each in passages if each.cue]
    speech = sum(cue.end - cue.start for cue in cues)
    samples, _ = soundfile.read(io.BytesIO(encoding.encode([each.pcm for each in passages], "mp3")))
    errors: dict[str, list[int]] = {}
    for window in windows(cues):
        said, heard = " ".join(cue.text for cue in window), hear(whisper, samples, window, language)
        print(f"said  {said}\nheard {heard}", file=sys.stderr)
        for unit, expected in units(said, language).items():
            count = errors.setdefault(unit, [0, 0])
            count[0] += edits(expected, units(heard, language)[unit])
            count[1] += len(expected)
    return {
        "voice": voice.name,
        "background": scene,
        "asked_s": minutes * 60,
        "length_s": round(len(samples) / RATE, 1),
        "speech_s": round(speech, 1),
        "estimated_speech_s": round(sum(speaking_seconds(line.text, language) for line in lines), 1),
        "wall_per_speech_s": round(wall / speech, 2),
        "cpu_per_speech_s": round(cpu / speech, 2),
    } | {
        f"{unit}_errors": f"{wrong}/{total} = {wrong / total:.1%}" for unit, (wrong, total) in errors.items()
    }


async def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("languages", nargs="*", default=LANGUAGES)
    parser.add_argument("--whisper", default="small", help="a size, or a folder in CTranslate2's format")
    parser.add_argument("--minutes", type=float, nargs="+", default=(3, 5))
    options = parser.parse_args()
    whisper = WhisperModel(options.whisper, compute_type="int8", cpu_threads=1)
    voices = Voices(settings.load())
    for language in options.languages:
        if not await voices[language].fetch(patient=True):
            sys.exit(voices.missing(language))
        for case, (minutes, scene) in enumerate(zip(options.minutes, cycle((None, *SCENES)))):
            print(json.dumps(await measure(voices[language], whisper, minutes, case, scene)), flush=True)


if __name__ == "__main__":
    asyncio.run(main())
