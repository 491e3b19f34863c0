import asyncio
import importlib.util
import subprocess
import sys

import numpy as np
import pytest

from zhiyin import settings
from zhiyin.errors import SettingError, VoiceError
from zhiyin.voice import sound
from zhiyin.voice.voices import Line, Voices

pytestmark = pytest.mark.anyio


def voice_of(language, **changes):
    return Voices(settings.load(**changes))[language]


async def test_a_voice_is_fetched_when_asked_for_and_only_once(mirror):
    voice = voice_of("zh")
    assert mirror.asked == []
    assert await voice.fetch()
    assert await voice_of("zh").fetch()
    assert [path.split("/", 5)[5] for path, _ in mirror.asked] == [
        "voices/zf_xiaoxiao.bin",
        "tokenizer.json",
        "onnx/model.onnx",
    ]
    assert (voice.missing, voice.download.done) == (None, len(mirror.body))


async def test_a_refusal_names_the_file_the_folder_and_the_settings(mirror):
    mirror.status = 403
    voice = voice_of("zh")
    assert not await voice.fetch()
    for expected in ("zf_xiaoxiao.bin", "403", str(voice.download.folder), "HF_ENDPOINT", "ZHIYIN_VOICE_ZH"):
        assert expected in voice.missing
    with pytest.raises(VoiceError, match="zf_xiaoxiao"):
        await voice.speak(Line("你好。"))


async def test_an_owners_english_voice_needs_its_two_files_and_no_download(mirror, tmp_path):
    (tmp_path / "mine.onnx").touch()
    voice = voice_of("en", voice_en=str(tmp_path / "mine.onnx"))
    assert not await voice.fetch()
    assert "mine.onnx.json" in voice.missing
    (tmp_path / "mine.onnx.json").touch()
    assert await voice.fetch()
    assert mirror.asked == []


async def test_nothing_is_fetched_for_a_voice_whose_package_is_missing(mirror, monkeypatch):
    find = importlib.util.find_spec
    monkeypatch.setattr(importlib.util, "find_spec", lambda name: None if name == "misaki" else find(name))
    assert not await voice_of("zh").fetch()
    assert "needs misaki: install zhiyin[voice]" in voice_of("zh").missing
    assert mirror.asked == []


@pytest.mark.parametrize("name", ["voice_en", "voice_zh"])
def test_a_name_that_is_no_voice_is_a_bad_setting(name):
    with pytest.raises(SettingError, match=f"ZHIYIN_{name.upper()}"):
        settings.load(**{name: "../nice"})


async def test_damaged_files_are_named_and_fetched_again_once_deleted(mirror):
    voice = voice_of("en")
    await voice.fetch()
    with pytest.raises(VoiceError, match=r"could not be loaded from .*john-medium\.onnx"):
        await voice.load()
    assert not await voice.fetch()
    voice.files[0].unlink()
    assert await voice.fetch()


async def test_listeners_share_one_load(voice, hummer):
    await asyncio.gather(*(voice.speak(Line("Rest here.")) for _ in range(3)))
    assert hummer.loads == 1


async def test_only_fixed_lines_reach_the_disk_and_they_need_no_loaded_voice(voice, hummer, tmp_path):
    before = set(tmp_path.rglob("*"))
    personal, fixed = Line("Hello, Mara."), Line("Settle in.", fixed=True)
    await voice.speak(personal)
    assert set(tmp_path.rglob("*")) == before
    await voice.rehearse([personal, fixed])
    (kept,) = tmp_path.rglob("*.npy")
    speech = await voice_of("en").speak(fixed)
    assert (hummer.said, hummer.loads) == (["Hello, Mara.", "Settle in."], 1)
    kept.write_bytes(kept.read_bytes()[:200])
    assert np.array_equal(await voice.speak(fixed), speech)


async def test_a_failure_does_not_quote_the_text(voice, hummer, monkeypatch):
    monkeypatch.setattr(hummer, "say", lambda utterance, pace: int(utterance))
    with pytest.raises(VoiceError, match=r"^The English voice failed \(ValueError\)\.$"):
        await voice.speak(Line("My secret."))


async def test_a_drowsy_tone_is_slower(voice):
    steady, drowsy = [len(await voice.speak(Line("Let it be.", tone=each))) for each in ("steady", "drowsy")]
    assert 1.05 < drowsy / steady < 1.2


@pytest.mark.parametrize("gain", [0.02, 1.4])
def test_speech_comes_out_trimmed_level_without_clicks_and_with_its_breaths(gain):
    word = gain * np.cos(np.arange(sound.RATE, dtype=np.float32) * 0.05)
    raw = np.concatenate([word, sound.silence(0.09), word, sound.silence(0.15), word, sound.silence(2)])
    speech = sound.finished(raw, breaths=1, breath_s=0.5)
    assert len(speech) / sound.RATE == pytest.approx(3 + 0.09 + 0.5 + 0.11, abs=0.02)
    assert speech[1000:20000].std() == pytest.approx(sound.SPEECH_LEVEL, rel=0.02)
    assert np.abs(speech[:10]).max() < 0.001


def test_resampling_keeps_pitch_level_and_length():
    result = sound.resampled(np.sin(2 * np.pi * 440 * np.arange(33075) / 22050), 22050)
    expected = np.sin(2 * np.pi * 440 * np.arange(36000) / sound.RATE)
    assert np.abs(result - expected)[200:-200].max() < 0.01


@pytest.mark.parametrize("pitch", [110, 233])
def test_stretching_keeps_the_pitch_and_adds_no_flutter(pitch):
    note = np.sin(2 * np.pi * pitch * np.arange(sound.RATE, dtype=np.float32) / sound.RATE)
    result = sound.stretched(note, 1.25)
    power = np.abs(np.fft.rfft(result[2000 : 2000 + sound.RATE])) ** 2
    assert len(result) == 1.25 * sound.RATE
    assert power[pitch - 2 : pitch + 3].sum() / power.sum() > 0.97


def test_importing_the_package_loads_no_speech_library():
    code = (
        "import sys, zhiyin.voice.encoding, zhiyin.voice.subtitles;"
        "print({'onnxruntime', 'piper', 'misaki', 'pypinyin', 'soundfile', 'mutagen'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"
