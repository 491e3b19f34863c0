import json
import sys

import pytest
import soundfile

from zhiyin.cli import main
from zhiyin.errors import InputError
from zhiyin.playback.recording import settling

WORRY = "明天就要论文答辩了，心跳得好快。"


@pytest.fixture
def meditate(monkeypatch, capsys, tmp_path):
    (folder := tmp_path / "out").mkdir()
    monkeypatch.chdir(folder)
    monkeypatch.setenv("ZHIYIN_LLM", "off")

    def run(text, *arguments):
        monkeypatch.setattr(sys, "argv", ["zhiyin", "meditate", text, "--minutes", "3", *arguments])
        with pytest.raises(SystemExit) as stopped:
            main()
        return stopped.value.code or 0, *capsys.readouterr(), sorted(each.name for each in folder.iterdir())

    return run


def test_the_audio_agrees_with_the_json_and_only_the_settling_in_is_cached(meditate, hummer, tmp_path):
    code, out, err, made = meditate(WORRY, "--json", "--audio", "a.wav", "--subtitles", "a.srt")
    printed = json.loads(out)
    assert (code, made, printed["audio"]) == (0, ["a.srt", "a.wav"], "a.wav")
    assert soundfile.info("a.wav").duration == pytest.approx(printed["seconds"], abs=0.06)
    assert printed["seconds"] == pytest.approx(180, abs=2)
    subtitles = (tmp_path / "out" / "a.srt").read_text("utf-8")
    assert [each["text"] for each in printed["segments"] if each["text"] not in subtitles] == []
    assert "已保存到 a.wav" in err
    assert len(list((tmp_path / "models").rglob("*.npy"))) == len(settling("zh"))


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--audio", "a.txt"], "audio format"),
        (["--audio", "nowhere/a.mp3"], "Cannot write nowhere/a.mp3"),
        (["--audio", "a.mp3", "--subtitles", "a.doc"], "subtitle format"),
        (["--audio", "a.mp3", "--sound", "whales"], "rain, stream, wind"),
        (["--subtitles", "a.srt"], "--audio"),
    ],
)
def test_a_bad_option_is_refused_before_any_work(meditate, home, arguments, cause):
    code, out, err, made = meditate(WORRY, *arguments)
    assert (code, out, made, home.exists()) == (2, "", [], False)
    assert cause in err


def test_a_crisis_gets_its_referral_whatever_the_options(meditate):
    code, out, _, made = meditate("I am going to kill myself tonight", "--json", "--audio", "a.txt")
    assert (code, json.loads(out)["reason"], made) == (0, "risk", [])


def test_without_a_voice_the_script_is_printed_and_the_cause_named(meditate):
    code, out, err, made = meditate(WORRY, "--json", "--audio", "a.mp3")
    assert (code, made, json.loads(out)["audio"]) == (0, [], None)
    assert json.loads(out)["segments"]
    assert "onnx/model.onnx" in err
    assert "ZHIYIN_VOICE_ZH" in err


def test_a_failed_write_leaves_the_old_file(hummer, guided, tmp_path, monkeypatch):
    def disk_full(path, data):
        path.write_text("half")
        raise OSError(28, "No space left on device")

    (folder := tmp_path / "out").mkdir()
    (file := folder / "a.wav").write_text("old")
    meditation = guided.meditate(WORRY, 3)
    monkeypatch.setattr("pathlib.Path.write_bytes", disk_full)
    with pytest.raises(InputError, match="No space left"):
        guided.save_audio(meditation, file)
    assert (list(folder.iterdir()), file.read_text()) == ([file], "old")
