import io
import json
import struct
import wave

import mutagen
import numpy as np
import pytest
import soundfile

from zhiyin.errors import InputError
from zhiyin.voice import encoding, subtitles
from zhiyin.voice.performance import Cue
from zhiyin.voice.sound import RATE, to_pcm

NOTE = to_pcm(0.1 * np.sin(2 * np.pi * 440 * np.arange(RATE * 3 // 2) / RATE))
PIECES = [NOTE, np.zeros(RATE, np.int16), NOTE]


def label_in(data, kind):
    if kind == "wav":
        assert struct.unpack_from("<I", data, 4)[0] == len(data) - 8
        at = 12
        while data[at : at + 4] != b"AIGC":
            at += 8 + struct.unpack_from("<I", data, at + 4)[0]
        return json.loads(data[at + 8 :])
    return json.loads(mutagen.File(io.BytesIO(data))["TXXX:AIGC" if kind == "mp3" else "AIGC"][0])


@pytest.mark.parametrize("kind", encoding.FORMATS)
def test_a_file_holds_the_sound_and_the_label(kind):
    data = encoding.encode(PIECES, encoding.format_of(f"今晚.{kind.upper()}"))
    samples, rate = soundfile.read(io.BytesIO(data))
    assert (len(samples), rate) == (4 * RATE, RATE)
    assert np.corrcoef(samples, np.concatenate(PIECES))[0, 1] > 0.99
    label = label_in(data, kind)
    assert (label["Label"], label["ContentProducer"], len(label)) == ("1", "Zhiyin", 7)


def test_the_standard_library_reads_the_wav():
    with wave.open(io.BytesIO(encoding.encode(PIECES, "wav"))) as file:
        assert file.readframes(10 * RATE) == np.concatenate(PIECES).tobytes()


@pytest.mark.parametrize("name", ["calm.m4a", "calm", "mp3", ""])
def test_another_suffix_is_refused_with_the_choices(name):
    with pytest.raises(InputError, match=r"\.wav, \.mp3, \.ogg, \.flac"):
        encoding.format_of(name)


def test_the_stream_can_be_played_as_far_as_it_has_come():
    stream = encoding.Mp3Stream()
    sent, fed = stream.tag, 0
    for piece in PIECES:
        sent, fed = sent + stream.feed(piece), fed + len(piece)
        assert len(soundfile.read(io.BytesIO(sent))[0]) == pytest.approx(fed, abs=RATE / 8)
    sent += stream.finish()
    samples = soundfile.read(io.BytesIO(sent))[0]
    assert 0 <= len(samples) - fed < RATE / 8
    assert samples[round(1.7 * RATE) : round(2.4 * RATE)].std() < 0.001 < samples[-RATE:].std()
    assert label_in(sent, "mp3")["Label"] == "1"


CUES = [
    Cue(0, 2.5, 59.9996, "Hello <b>A&B</b> -->\n\nnext {\\an8}"),
    Cue(1, 61, 61, "🌿"),
    Cue(2, 3601, 3602.25, "好"),
]


def test_webvtt_is_labelled_and_text_stays_text():
    assert subtitles.webvtt(CUES, "en") == (
        "WEBVTT\n\n00:00:00.000 --> 00:00:02.500\n[AI-generated voice and words]\n\n"
        "00:00:02.500 --> 00:01:00.000\nHello &lt;b&gt;A&amp;B&lt;/b&gt; --&gt; next {\\an8}\n\n"
        "01:00:01.000 --> 01:00:02.250\n好\n"
    )


def test_srt_is_labelled_and_text_stays_text():
    assert subtitles.srt(CUES, "zh") == (
        "1\n00:00:00,000 --> 00:00:02,500\n[声音与文字由 AI 生成]\n\n"
        "2\n00:00:02,500 --> 00:01:00,000\nHello ‹b›A&B‹/b› --› next ｛\\an8｝\n\n"
        "3\n01:00:01,000 --> 01:00:02,250\n好\n"
    )
