import io
import json
import threading
from importlib import import_module

import pytest

from tests.counsel.clients import SAYS
from tests.web.journeying import alter, hold_session
from zhiyin.cli import app
from zhiyin.errors import InputError


@pytest.fixture
def command(monkeypatch, capsys):
    """The command line, in this process."""
    monkeypatch.setenv("ZHIYIN_LLM", "off")
    monkeypatch.setenv("LANG", "C.UTF-8")

    def run(arguments, *lines):
        monkeypatch.setattr(import_module("zhiyin.cli.chat"), "_piped_lines", lambda: iter(lines))
        app(arguments.split(), standalone_mode=False)
        return capsys.readouterr()

    return run


def test_the_options_shape_the_course_that_the_command_prints(command):
    chat = "chat --mode counsel --persona practical --turns 9 --json --user Mei"
    state = json.loads(command(chat, SAYS["zh"]["opening"]).out)["state"]
    course = json.loads(command("--json journey --user Mei").out)
    assert (course["persona"], course["length"], course["language"]) == ("practical", 9, "zh")
    assert [each["title"] for each in course["agenda"]] == [each["title"] for each in state["agenda"]]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--mode counsel --persona stern", "no persona 'stern'"),
        ("--mode counsel --turns 0", "8 to 30"),
        ("--turns 10", "--mode counsel"),
        ("--mode counsel --persona warm --private", "--private"),
    ],
)
def test_options_that_cannot_be_kept_are_refused(command, options, cause):
    with pytest.raises(InputError, match=cause):
        command(f"chat {options}", "Hello")


def test_sources_and_a_meditation_are_printed_but_not_among_json(command):
    lines = (SAYS["en"]["opening"], "Why do I keep waking at night?", "Can we meditate?")
    printed = command("chat --mode counsel", *lines)
    assert "From the library: Waking" in printed.err
    assert printed.out.count("…") > 5
    replies = map(json.loads, command("chat --mode counsel --new --json", *lines).out.splitlines())
    assert [bool(each["meditation"]) for each in replies] == [False, False, True]


def test_the_course_is_printed_as_text_that_cannot_drive_the_terminal(guided, command):
    assert "zhiyin chat --mode counsel" in command("journey").out
    hold_session(guided)
    alter(guided, lambda course: course.with_goal(course.goal.but(text="[red]rest\x1b[2J")))
    printed = command("journey").out
    for part in ("[red]rest [2J", "Session 1", "[ ] " + guided.journey()["homework"][0]["title"]):
        assert part in printed


def test_a_silent_prompt_gets_the_check_in(command, monkeypatch):
    prompts, spoken = iter([SAYS["en"]["opening"]]), threading.Event()

    class Screen(io.StringIO):
        def isatty(self):
            return True

        def write(self, text):
            if text.startswith("\r"):
                spoken.set()
            return super().write(text)

    def wait_for_keys(_):
        if line := next(prompts, None):
            return line
        spoken.wait(60)
        raise EOFError

    monkeypatch.setattr("zhiyin.counsel.silence.SILENCE_S", 0)
    monkeypatch.setattr("builtins.input", wait_for_keys)
    monkeypatch.setattr("sys.stdin", Screen())
    monkeypatch.setattr("sys.stdout", screen := Screen())
    command("chat --mode counsel")
    assert screen.getvalue().count("\r\x1b[KZhiyin › ") == 1
