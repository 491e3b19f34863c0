import io
import json
import threading

import pytest
import soundfile

from tests.meditation.team import OWN_LINE, Service, Team, draft, lines
from tests.provider import Stream, wait_until
from zhiyin.errors import InputError
from zhiyin.playback import recording as recordings
from zhiyin.playback import studio
from zhiyin.voice.sound import RATE

WORRY = "My thesis defence is tomorrow and my heart is racing."
SETTLING = [line.text for line in recordings.settling("en")]


class Listener:
    def __init__(self, service, meditation, sound="none", start=0):
        self.service, self.id, self.data = service, meditation.id, b""
        self.recording = service.run(service.app.studio.open, service.person, meditation.id, sound, start)
        self._reading = service.portal.start_task_soon(self._read, start)
        wait_until(lambda: self.data, "the first bytes")

    async def _read(self, start):
        async for chunk in self.recording.stream(start):
            self.data += chunk

    @property
    def said(self):
        return [cue.text for cue in self.recording.cues]

    def has(self, seconds):
        wait_until(lambda: self.recording.made >= seconds, f"{seconds} s of sound")

    def leave(self):
        self._reading.cancel()
        wait_until(lambda: not self.recording.audience.present, "leaving")

    def rest(self):
        self.service.run(self.recording.finish)
        self.ended()
        return len(soundfile.read(io.BytesIO(self.data), dtype="int16")[0]) / RATE

    def ended(self):
        self._reading.result(60)


@pytest.fixture
def open_service(hummer, clock, open_zhiyin):
    def opened(**settings):
        zhiyin = open_zhiyin(**settings)
        service = Service(zhiyin)
        service.portal = zhiyin._portal
        return service

    return opened


@pytest.fixture
def service(open_service):
    return open_service(llm="off")


@pytest.fixture
def release():
    event = threading.Event()
    yield event
    event.set()


def held(release, answer):
    return lambda request, language: Stream([release, json.dumps(answer(request))])


def own_words(request):
    return lines(OWN_LINE["en"], *draft(request))


def test_a_stretch_is_left_to_the_model_until_it_is_nearly_due(open_service, provider, clock, release):
    Team(provider).script(guide=[held(release, own_words)])
    service = open_service(llm_url=provider.url)
    meditation = service.start(WORRY, 3)
    listener = Listener(service, meditation)
    wait_until(lambda: listener.said == SETTLING, "the settling-in")
    # Five calls of 3 s each, and a little over.
    clock.now += 16
    wait_until(lambda: service.get(meditation.id).status == "generating", "the guide")
    assert service.get(meditation.id).claimed == 1
    release.set()
    service.finished(meditation)
    assert listener.rest() == pytest.approx(180, abs=2)
    assert listener.said[len(SETTLING)] == OWN_LINE["en"]
    assert listener.said == [each.text for each in service.get(meditation.id).segments]


def test_written_words_carry_on_when_the_model_is_late(open_service, provider, clock, release):
    Team(provider).script(guide=[held(release, own_words)])
    service = open_service(llm_url=provider.url)
    meditation = service.start(WORRY, 3)
    listener = Listener(service, meditation)
    wait_until(lambda: listener.said == SETTLING, "the settling-in")
    wait_until(lambda: len(provider.requests) == 5, "the guide")
    clock.now += listener.recording.made - recordings.LEAST_AHEAD_S - 1
    wait_until(lambda: len(listener.said) > len(SETTLING), "the opening")
    script = service.finished(meditation).script
    assert [bool(each.personal) for each in script[:3]] == [False, False, True]
    assert listener.said[len(SETTLING)] == script[1].written[0].text


def test_a_slow_voice_lengthens_a_pause_and_the_time_is_made_up(service, hummer, clock, release):
    say = hummer.say
    hummer.say = lambda words, pace: (words in " ".join(SETTLING) or release.wait(60), say(words, pace))[1]
    listener = Listener(service, service.start(WORRY, 3))
    wait_until(lambda: listener.said == SETTLING, "the settling-in")
    heard = listener.recording.made + 2
    clock.now += heard
    listener.has(heard + recordings.LEAST_AHEAD_S)
    assert (listener.said, listener.recording.late >= 8) == (SETTLING, True)
    release.set()
    assert listener.rest() == pytest.approx(180, abs=2)


def test_a_referral_midway_ends_the_sound_and_nothing_is_kept(open_service, provider, release):
    danger = {"risk": "high", "concern": "suicide"}
    Team(provider).script(assess=[held(release, lambda _: danger)])
    service = open_service(llm_url=provider.url)
    meditation = service.start(WORRY, 3)
    listener = Listener(service, meditation)
    listener.has(5)
    release.set()
    listener.ended()
    assert (listener.recording.error.code, listener.recording.pieces) == ("referred", [])
    with pytest.raises(InputError, match="referral"):
        Listener(service, meditation)


def test_little_is_made_for_someone_who_leaves_and_they_come_back_to_the_same_sound(service, hummer):
    meditation = service.start(WORRY, 5)
    first = Listener(service, meditation)
    first.has(recordings.AHEAD_S)
    first.leave()
    assert first.recording.made < recordings.AHEAD_S + 30
    assert service.get(meditation.id).claimed < len(meditation.script)
    again, later = Listener(service, meditation), Listener(service, meditation, start=48)
    assert again.recording is later.recording is first.recording
    assert again.rest() - later.rest() == pytest.approx(48, abs=0.1)
    assert again.data.startswith(first.data)


def test_sound_that_is_gone_is_made_again_from_where_they_were(service, hummer):
    meditation = service.start(WORRY, 3)
    listener = Listener(service, meditation, start=120)
    assert listener.rest() == pytest.approx(60, abs=8)
    assert listener.recording.cues[0].start > 120
    assert listener.said == [each.text for each in meditation.segments][-len(listener.said) :]
    assert SETTLING[1] not in hummer.said


def test_renderings_and_memory_are_bounded(service, monkeypatch):
    monkeypatch.setattr(studio, "MOST_RENDERINGS", 1)
    monkeypatch.setattr(studio, "MOST_SECONDS", 400)
    meditation = service.start(WORRY, 3)
    first = Listener(service, meditation)
    with pytest.raises(InputError) as refused:
        Listener(service, meditation, "wind")
    assert refused.value.code == "busy"
    first.leave()
    second = Listener(service, meditation, "wind")
    second.leave()
    assert first.recording.error is None
    third = Listener(service, meditation, "rain")
    assert [bool(each.recording.error) for each in (first, second, third)] == [True, False, False]
    service.run(service.app.studio.remove, service.person, meditation.id)
    third.ended()
    assert second.recording.pieces == third.recording.pieces == []


def test_forgetting_a_person_drops_their_sound_alone(service):
    listener = Listener(service, service.start(WORRY, 3))
    service.run(service.app.studio.forget, "someone else")
    assert listener.recording.error is None
    service.run(service.app.studio.forget, service.person.id)
    listener.ended()
    assert (listener.recording.error.code, listener.recording.cues) == ("not_found", [])


def test_a_recording_that_was_left_is_let_go(service, clock, monkeypatch):
    monkeypatch.setattr(studio, "_SWEEP_S", 0.01)
    listener = Listener(service, service.start(WORRY, 3))
    listener.leave()
    clock.now += studio.KEPT_S + 1
    wait_until(lambda: listener.recording.error, "the sweep")


def test_a_voice_that_fails_ends_the_stream_and_may_be_tried_again(service, hummer):
    say, hummer.say = hummer.say, lambda *_: 1 / 0
    meditation = service.start(WORRY, 3)
    listener = Listener(service, meditation)
    listener.ended()
    assert listener.recording.error.code == "voice"
    hummer.say = say
    again = Listener(service, meditation)
    wait_until(lambda: again.said, "a line")


def test_no_background_is_chosen_for_someone_with_signs_of_trauma(service):
    assert studio.scene(service.start(WORRY, 3), "match") is not None
    flood = service.start("I keep having flashbacks of the flood and the rain.", 3)
    assert (studio.scene(flood, "match"), studio.scene(flood, "wind")) == (None, "wind")
