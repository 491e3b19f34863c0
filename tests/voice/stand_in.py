"""A voice that hums for about as long as the words would take. Only the neural network is replaced."""

import numpy as np

from zhiyin.voice.pace import speaking_seconds
from zhiyin.voice.sound import RATE
from zhiyin.voice.voices import Voices


class Hummer:
    def __init__(self):
        self.slowness = 1.0
        self.said = []
        self.loads = 0

    def open(self, language, files):
        self.language = language
        self.loads += 1
        return self

    def say(self, utterance, pace):
        self.said.append(utterance)
        seconds = speaking_seconds(utterance, self.language) * self.slowness / pace
        return 0.5 * np.cos(np.arange(round(seconds * RATE), dtype=np.float32) * 0.05)


def install(monkeypatch, settings):
    """Every Voices made from these settings finds its files, and hums."""
    hummer = Hummer()
    monkeypatch.setattr("zhiyin.voice.voices.open_speaker", hummer.open)
    for language in ("zh", "en"):
        for file in Voices(settings)[language].files:
            file.parent.mkdir(parents=True, exist_ok=True)
            file.touch()
    return hummer
