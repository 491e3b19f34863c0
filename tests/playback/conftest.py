import pytest

from tests.playback.hosting import Clock
from tests.voice import stand_in
from zhiyin import settings


@pytest.fixture
def hummer(monkeypatch):
    return stand_in.install(monkeypatch, settings.load())


@pytest.fixture
def clock(monkeypatch):
    return Clock(monkeypatch)
