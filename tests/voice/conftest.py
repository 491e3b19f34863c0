import pytest

from tests.voice import stand_in
from zhiyin import settings
from zhiyin.voice.voices import Voices


@pytest.fixture
def hummer(monkeypatch):
    return stand_in.install(monkeypatch, settings.load())


@pytest.fixture
def voice(hummer):
    return Voices(settings.load())["en"]
