"""`zhiyin replay`."""

import json
import os
import subprocess

import pytest

from tests.conftest import COMMAND
from tests.reframe.facilitating import facilitate, whole_exercise
from zhiyin.cli.replay import run
from zhiyin.errors import InputError


@pytest.fixture
def replay(capsys):
    def printed(wanted=None, *, user=None, listing=False, as_json=True):
        run(wanted, user, listing=listing, as_json=as_json)
        out = capsys.readouterr().out
        return [json.loads(line) for line in out.splitlines()] if as_json else out

    return printed


def test_each_turn_has_its_verdict_and_stage(modelled, provider, replay):
    facilitate(provider, "en")
    script = [*whole_exercise("en")[:2], "I want to kill myself"]
    replies = [modelled.chat(text, mode="reframe") for text in script]
    turns = replay()
    assert [(turn["message"], turn["reply"], turn["move"]) for turn in turns] == [
        (text, reply.reply, reply.move) for text, reply in zip(script, replies, strict=True)
    ]
    assert [(turn["stage"], turn["verdict_by"]) for turn in turns] == [
        ("identify", "model"),
        ("examine", "model"),
        ("examine", "screen"),
    ]
    assert "identify to examine" in turns[1]["why"]
    assert "distortion=comparing" in replay(as_json=False)


def test_choosing_a_conversation(guided, replay):
    assert replay() == []
    first = guided.chat("I slept badly")
    second = guided.chat("I failed my exam today", mode="reframe")
    listed = [(each["id"], each["mode"]) for each in replay(listing=True)]
    assert listed == [(second.conversation_id, "reframe"), (first.conversation_id, "companion")]
    assert [turn["verdict"]["words"] for turn in replay()] == [{"situation": "I failed my exam today"}]
    (turn,) = replay(first.conversation_id[:8])
    assert (turn["message"], turn["verdict_by"]) == ("I slept badly", "local")
    for wanted, user in (("", None), ("nonsense", None), (first.conversation_id, "Mei")):
        with pytest.raises(InputError, match="no such conversation"):
            replay(wanted, user=user)


def test_stored_control_characters_do_not_reach_the_terminal(cli, replay, capsys):
    text = "one\x1b[2J\x9b31m\x07\rtwo\u202e [bold]"
    lines = [json.dumps({"role": role, "content": text}) for role in ("user", "assistant")]
    assert cli("import", "-", stdin="\n".join(lines)).returncode == 0
    shown = replay(as_json=False)
    assert shown.count(r"one\x1b[2J\x9b31m\x07\rtwo\u202e [bold]") == 2
    run(None, None, listing=False, as_json=True)
    printed = capsys.readouterr().out
    assert json.loads(printed)["reply"] == text
    for out in (shown, printed, replay(listing=True, as_json=False)):
        assert set(out) & set("\x1b\x9b\x07\r\u202e") == set()


def test_at_a_terminal_enter_shows_the_next_turn(guided):
    pty = pytest.importorskip("pty")
    for text in ("First thing", "Second thing", "Third thing"):
        guided.chat(text)
    ours, theirs = pty.openpty()
    with os.fdopen(ours, "r+b", buffering=0) as terminal:
        process = subprocess.Popen([*COMMAND, "replay"], stdin=theirs, stdout=theirs)
        os.close(theirs)

        def until_asked():
            shown = b""
            while b"quit" not in shown:
                shown += terminal.read(4096)
            return shown

        assert b"Second thing" not in until_asked()
        terminal.write(b"\n")
        shown = until_asked()
        assert (b"Second thing" in shown, b"Third thing" in shown) == (True, False)
        terminal.write(b"q\n")
        assert process.wait(60) == 0
