import json

from zhiyin import settings
from zhiyin.cli.doctor import run
from zhiyin.voice.voices import Voices


def finding(capsys):
    status = run(None, as_json=True)
    found = map(json.loads, capsys.readouterr().out.splitlines())
    return status, next(each for each in found if each["part"] == "voices")


def test_doctor_tells_ready_from_unfetched_from_damaged(hummer, monkeypatch, capsys):
    assert finding(capsys)[1]["status"] == "ok"
    Voices(settings.load())["zh"].files[0].unlink()
    status, voices = finding(capsys)
    assert (status, voices["status"]) == (0, "absent")
    assert "zf_xiaoxiao.bin" in voices["detail"]
    monkeypatch.setattr("zhiyin.voice.voices.open_speaker", lambda language, files: json.loads(""))
    status, voices = finding(capsys)
    assert (status, voices["status"]) == (1, "failed")
