import asyncio
import contextlib

import numpy as np
import pytest

from zhiyin import settings
from zhiyin.errors import VoiceError
from zhiyin.voice import background, label
from zhiyin.voice.pace import speaking_seconds
from zhiyin.voice.performance import perform
from zhiyin.voice.sound import RATE, SPEECH_LEVEL
from zhiyin.voice.voices import Line, Voices

pytestmark = pytest.mark.anyio
TEXT = "Let the chair take your weight for a while."
SCRIPT = [Line(TEXT, pause) for pause in (2, 4, 8, 4, 8, 4, 8, 4)]
PLANNED = sum(speaking_seconds(line.text, "en") + line.pause_s for line in SCRIPT)


async def played(*arguments):
    passages = [each async for each in perform(*arguments)]
    return [each.cue for each in passages if each.cue], np.concatenate([each.pcm for each in passages])


@pytest.mark.parametrize(("slowness", "seconds"), [(0.75, PLANNED), (1.25, PLANNED), (1, PLANNED * 1.3)])
async def test_it_lands_on_the_length_asked_for(voice, hummer, slowness, seconds):
    hummer.slowness = slowness
    _, pcm = await played(voice, SCRIPT, seconds)
    assert len(pcm) / RATE == pytest.approx(seconds, abs=0.5)


async def test_cues_mark_the_speech_and_between_them_is_silence(voice):
    cues, pcm = await played(voice, SCRIPT, PLANNED)
    assert [cue.index for cue in cues] == list(range(len(SCRIPT)))
    sounding = pcm != 0
    for cue in cues:
        span = slice(round(cue.start * RATE), round(cue.end * RATE))
        assert sounding[span].mean() > 0.9
        sounding[span] = False
    assert not sounding[len(label.chime()) :].any()


async def test_lines_that_come_one_by_one_are_played_at_once_and_keep_the_scripts_clock(voice, hummer):
    hummer.slowness, heard, cues, length = 1.25, asyncio.Event(), [], 0

    async def writer():
        for line in SCRIPT:
            await heard.wait()
            heard.clear()
            yield line

    async for passage in perform(voice, writer(), PLANNED + 6):
        heard.set()
        cues += [passage.cue] if passage.cue else []
        length += passage.seconds
    last = speaking_seconds(TEXT, "en") + SCRIPT[-1].pause_s
    assert cues[-1].start - cues[0].start == pytest.approx(PLANNED - last, abs=0.01)
    assert length == pytest.approx(PLANNED + 6, abs=0.5)


@pytest.mark.parametrize(("seconds", "pause"), [(1, 3.2), (3600, 16)])
async def test_an_impossible_length_neither_removes_the_silences_nor_makes_them_endless(
    voice, seconds, pause
):
    cues, pcm = await played(voice, SCRIPT, seconds)
    assert cues[3].start - cues[2].end == pytest.approx(pause, abs=0.01)
    assert len(pcm) / RATE - cues[-1].end < 25


async def test_it_speaks_a_little_ahead_and_stops_when_closed(voice, hummer):
    before = asyncio.all_tasks()
    async with contextlib.aclosing(perform(voice, SCRIPT * 5, 400)) as passages:
        await anext(passages)
        while len(hummer.said) < 4:  # noqa: ASYNC110
            await asyncio.sleep(0.01)
        await asyncio.sleep(0.05)
    assert (len(hummer.said), asyncio.all_tasks()) == (4, before)


async def test_silence_covers_a_late_line_past_the_length_but_not_for_ever(voice):
    covered = asyncio.Event()

    async def late():
        await covered.wait()
        yield Line("Rest here.", 1)

    heard = 0
    async for passage in perform(voice, late(), 20, dry=lambda: True):
        if passage.cue:
            assert passage.cue.start == pytest.approx(30, abs=0.6)
            return
        if (heard := heard + passage.seconds) >= 30:
            asyncio.get_running_loop().call_later(0.2, covered.set)
        elif heard > 19:
            asyncio.get_running_loop().call_later(20, covered.set)
    pytest.fail("The line was never said.")


async def test_a_failing_writer_is_reported_after_the_lines_it_wrote(voice):
    async def writer():
        yield SCRIPT[0]
        raise LookupError

    passages = perform(voice, writer(), 60)
    await anext(passages)
    assert (await anext(passages)).cue.text == TEXT
    with pytest.raises(LookupError):
        await anext(passages)


async def test_a_line_with_nothing_to_say_is_only_its_pause(voice, hummer):
    cues, _ = await played(voice, [Line("🌿 …", 3), Line("", 0)], 10)
    assert (hummer.said, [cue.end - cue.start for cue in cues]) == ([], [0, 0])


async def test_a_missing_voice_is_reported_before_any_sound():
    with pytest.raises(VoiceError, match="john"):
        await anext(perform(Voices(settings.load())["en"], SCRIPT, 60))


async def test_it_opens_with_short_long_short_short_softer_than_speech(voice):
    cues, pcm = await played(voice, SCRIPT[:1], 10)
    frames = pcm[: round(cues[0].start * RATE)].reshape(-1, RATE // 100).std(axis=1) / 32768
    starts, ends = np.flatnonzero(np.diff(frames > 0.002)).reshape(-1, 2).T
    assert np.rint((ends - starts) / 15).tolist() == [1, 3, 1, 1]
    assert frames.max() < SPEECH_LEVEL / 2


async def test_the_background_fills_the_silences_and_fades_at_both_ends(voice):
    cues, pcm = await played(voice, SCRIPT[:3], 30, "rain")
    pause = pcm[round(cues[1].end * RATE) : round(cues[2].start * RATE)] / 32768
    assert SPEECH_LEVEL / 20 < pause.std() < SPEECH_LEVEL / 5
    assert np.abs(np.concatenate([pcm[:1000], pcm[-1000:]])).max() <= 2


@pytest.mark.parametrize("scene", background.SCENES)
def test_a_background_has_no_seams_no_loop_and_no_sudden_noise(scene):
    whole, pieced = background.Background(scene, 1).read(RATE * 40), background.Background(scene, 1)
    assert np.array_equal(np.concatenate([pieced.read(n) for n in (1, 0, 70_001, RATE * 40 - 70_002)]), whole)
    likeness = np.fft.irfft(np.abs(np.fft.rfft(whole)) ** 2)
    assert np.abs(likeness[RATE // 10 : -RATE // 10]).max() < likeness[0] / 20
    assert np.abs(whole).max() < SPEECH_LEVEL


@pytest.mark.parametrize(
    ("text", "scene"),
    [
        ("Picture leaves on a stream. The stream carries each one.", "stream"),
        ("听窗外的雨，一滴一滴。", "rain"),
        ("想象一座山，微风吹过。", "wind"),
        ("Wind down now, with the stream of thoughts in your brain.", None),
        ("这是你的风格，有一点风险。", None),
    ],
)
def test_a_background_is_matched_to_the_imagery(text, scene):
    assert background.match(text) == scene
