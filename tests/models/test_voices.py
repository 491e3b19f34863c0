import logging

import numpy as np
import pytest

from tests.models import fetch
from zhiyin.voice.pace import speaking_seconds
from zhiyin.voice.sound import RATE, SPEECH_LEVEL
from zhiyin.voice.voices import Line, Voices

pytestmark = pytest.mark.anyio


@pytest.mark.parametrize(
    ("language", "text"),
    [("en", "Hello, 小明. **Let** your shoulders soften a little. 🌿"), ("zh", "Amy，慢慢地呼气，停3秒。")],
)
async def test_a_real_voice_speaks_at_the_expected_pace_and_prints_nothing(language, text, capfd, caplog):
    voice = Voices(fetch.SETTINGS)[language]
    if voice.missing:
        pytest.skip("needs a download: run `uv run python -m tests.models.fetch`")
    with caplog.at_level(logging.INFO):
        speech = await voice.speak(Line(text))
    assert len(speech) / RATE == pytest.approx(speaking_seconds(text, language), rel=0.25)
    frames = speech[: len(speech) // 480 * 480].reshape(-1, 480).std(axis=1)
    assert np.percentile(frames, 75) == pytest.approx(SPEECH_LEVEL, rel=0.5)
    assert 0.05 < (frames < SPEECH_LEVEL / 10).mean() < 0.6
    assert (*capfd.readouterr(), caplog.text) == ("", "", "")
