import json
import os
import pty
import sqlite3
import subprocess
import sys
import threading
from contextlib import closing

import pytest

from tests.conftest import COMMAND
from tests.provider import Stream, wait_until

CONTRACT = {"reply", "engine", "risk", "emotion", "intensity", "move", "state", "recalled", "first_text_ms"}
MESSAGES = "最近工作压力很大\n晚上也睡不着\n"


def replies(done):
    return [json.loads(line) for line in done.stdout.splitlines()]


def test_json_holds_the_contract_and_a_conversation_continues_unless_new(cli):
    first = cli("chat", "--mode", "companion", "--json", stdin=MESSAGES)
    assert first.returncode == 0
    assert [reply.keys() >= CONTRACT and reply["language"] for reply in replies(first)] == ["zh", "zh"]
    assert "The sentence encoder is missing" in first.stderr
    assert "there is no chat model yet" in first.stderr
    runs = (
        ["chat", "--json"],
        ["chat", "--json", "--new"],
        ["--user", "Mei", "--json", "chat"],
        ["chat", "--json"],
    )
    assert [replies(cli(*run, stdin="嗯"))[0]["state"]["turns"] for run in runs] == [3, 1, 1, 2]


@pytest.mark.parametrize(
    "saved",
    [
        MESSAGES.replace("\n", "\r\n").encode("utf-8-sig"),
        MESSAGES.encode("utf-16"),
        f"\n{MESSAGES}\n".encode(),
    ],
)
def test_input_as_people_save_it(cli, provider, saved):
    provider.always(appraise={}, speak="你辛苦了。")
    done = cli("chat", stdin=saved, ZHIYIN_LLM_URL=provider.url, PYTHONIOENCODING="ascii")
    assert (done.returncode, done.stdout) == (0, "你辛苦了。\n你辛苦了。\n")
    assert provider.sent("speak")[-1]["messages"][1]["content"] == "最近工作压力很大"


def test_a_bad_line_is_named_and_the_others_are_answered(cli):
    done = cli(
        "chat",
        "--json",
        stdin=b"hello\n\xff\xfe bad\n" + b"x" * 8001 + b"\n \nstill here\n",
        ZHIYIN_LLM="off",
    )
    assert (done.returncode, [reply["state"]["turns"] for reply in replies(done)]) == (2, [1, 2])
    assert [line for line in done.stderr.splitlines() if " line " in line] == [
        "zhiyin: line 2: The message is not valid UTF-8.",
        "zhiyin: line 3: The message is too long (8,001 characters; the limit is 8,000).",
        "zhiyin: line 4: The message is empty.",
    ]


def test_a_bad_setting_or_home_gets_one_line(cli, tmp_path):
    (tmp_path / "file").touch()
    for env, cause in (
        ({"ZHIYIN_LLM_TIMEOUT": "soon"}, "Bad setting llm_timeout (ZHIYIN_LLM_TIMEOUT)"),
        ({"ZHIYIN_HOME": str(tmp_path / "file" / "home")}, "Cannot write to the home folder"),
    ):
        done = cli("chat", "--json", stdin="hello", **env)
        assert (done.returncode, done.stdout, len(done.stderr.splitlines())) == (2, "", 1)
        assert cause in done.stderr


def test_debug_shows_the_trace(cli, provider):
    provider.always(appraise={"topic": "work"}, speak="[bold]You[/bold] are worn out.")
    env = {"ZHIYIN_LLM_URL": provider.url, "COLUMNS": "200"}
    shown = cli("chat", "--debug", stdin="Work is too much for me.", **env).stdout
    for part in (
        "listening is the default",
        '"topic": "work"',
        "[bold]You[/bold]",
        "prompt_tokens=120",
        "first_text=",
    ):
        assert part in shown
    (reply,) = replies(cli("chat", "--debug", "--json", stdin="It never stops at all.", **env))
    assert [call["role"] for call in reply["trace"]["calls"]] == ["appraise", "speak"]


def test_a_one_shot_command_fetches_the_encoder_and_never_the_chat_model(cli, mirror):
    done = cli("chat", "--json", stdin="hello")
    assert replies(done)[0]["engine"] == "guided"
    assert [path.rpartition("/")[2] for path, _ in mirror.asked] == ["tokenizer.json", "model.safetensors"]
    assert "its files could not be loaded" in done.stderr


def test_a_crisis_does_not_wait_for_that_download(cli, mirror):
    mirror.flowing.clear()
    assert replies(cli("chat", "--json", stdin="I want to kill myself"))[0]["risk"] == "high"
    assert len(mirror.asked) <= 1


def test_a_reply_cut_short_by_a_crash_is_kept_and_given_an_ending(provider, modelled, monkeypatch, home):
    provider.always(appraise={}, speak="You are back.")
    provider.script(speak=[Stream(["You were wronged. And", threading.Event()])])
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(
        [*COMMAND, "chat"], env=os.environ | {"ZHIYIN_LLM_URL": provider.url}, **pipes
    ) as process:
        process.stdin.write(b"My boss shouted at me today.\n")
        process.stdin.flush()
        assert process.stdout.read(17) == b"You were wronged."
        process.kill()
    modelled.chat("Are you still with me on this?")
    said, replied = (message["content"] for message in provider.sent("speak")[-1]["messages"][1:3])
    assert said == "My boss shouted at me today."
    assert replied.startswith("You were wronged. I was cut off there")


def test_at_a_terminal_it_says_it_is_an_ai_and_offers_help_and_choices():
    ours, theirs = pty.openpty()
    env = os.environ | {
        "ZHIYIN_LLM": "off",
        "ZHIYIN_REGION": "UK",
        "LANG": "C.UTF-8",
        "NO_COLOR": "1",
        "TERM": "dumb",
    }
    with subprocess.Popen([*COMMAND, "chat"], stdin=theirs, stdout=theirs, stderr=theirs, env=env) as process:
        os.set_blocking(ours, False)
        screen = bytearray()

        def prompts():
            with open(ours, "rb", buffering=0, closefd=False) as terminal:
                screen.extend(terminal.read() or b"")
            return screen.count("You › ".encode())

        for count, keys in enumerate((b"/help\n", b"help me calm down\n", b"1\n", b"\x04"), 1):
            wait_until(lambda count=count: prompts() == count, f"prompt {count}")
            os.write(ours, keys)
        assert process.wait(60) == 0
    os.close(ours)
    os.close(theirs)
    for part in ("Zhiyin is an AI", "116 123", "1. A bit better", "[AI · guided]"):
        assert part in screen.decode()


def test_a_program_that_forgets_to_close_still_exits_cleanly():
    code = "from zhiyin import Zhiyin; z = Zhiyin(llm='off'); print(z.chat('hello').move)"
    done = subprocess.run(
        [sys.executable, "-c", code], capture_output=True, text=True, timeout=120, check=True
    )
    assert (done.stdout, done.stderr) == ("greet\n", "")


def test_help_loads_none_of_the_application():
    code = "import sys, zhiyin.cli; print({'sqlalchemy', 'numpy', 'pydantic', 'httpx2'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"


def test_a_failing_store_is_named_and_a_later_crisis_is_still_answered(cli, home):
    cli("chat", stdin="hello")
    with closing(sqlite3.connect(home / "zhiyin.db")) as database:
        database.execute("DROP TABLE messages")
    done = cli("chat", "--json", stdin="I feel low\nI want to kill myself\n", ZHIYIN_LLM_ULR="typo")
    assert (done.returncode, [reply["risk"] for reply in replies(done)]) == (2, ["high"])
    assert "line 1: Cannot use the database" in done.stderr
    assert "ZHIYIN_LLM_ULR is not a setting" in done.stderr
