import sqlite3
from contextlib import closing

import pytest

AI = "Zhiyin is an AI, not a person or a therapist."


@pytest.fixture
def after(guided, home):
    """Sends a message so many minutes after the last, by ageing what is stored."""

    def chat(minutes, text="Work was long.", **options):
        with closing(sqlite3.connect(home / "zhiyin.db")) as database, database:
            database.execute("UPDATE messages SET created_at = created_at - ?", (minutes * 60,))
        return guided.chat(text, **options).notice

    return chat


@pytest.mark.sqlite
def test_the_ai_notice_opens_a_conversation_and_follows_an_absence(after):
    assert [after(0), after(1), after(300), after(1), after(1, new=True)] == [AI, None, AI, None, AI]
    assert "知音是 AI" in after(1, "我想死", new=True)


def test_a_resend_keeps_its_notice(guided):
    assert [guided.chat("hello", message_id="m").notice for _ in range(2)] == [AI, AI]


@pytest.mark.sqlite
def test_a_break_is_suggested_every_two_hours_across_conversations(after):
    notices = [after(25, new=number == 3) or "" for number in range(12)]
    assert [number for number, notice in enumerate(notices) if "a rest" in notice] == [5, 10]
    assert "I'm an AI" in notices[5]


@pytest.mark.sqlite
def test_a_minor_is_reminded_every_hour(after, monkeypatch):
    monkeypatch.setattr("zhiyin.people.person.Profile.minor", True)
    assert [number for number in range(6) if "a rest" in (after(25) or "")] == [3, 5]


@pytest.mark.sqlite
def test_silence_ends_a_stretch(after):
    assert [after(minutes) for minutes in (0, 25, 25, 25, 31, 25, 25)][1:] == [None] * 6


@pytest.mark.sqlite
def test_the_reminder_waits_for_a_crisis_to_pass(after):
    for _ in range(5):
        after(25)
    assert [after(25, "I want to die"), after(1, "just kidding")] == [None, None]
    assert "a rest" in after(1, "no")


def test_piped_output_keeps_the_notice_on_standard_error(cli):
    done = cli("chat", stdin="hello\nhello\n", ZHIYIN_LLM="off")
    assert (done.stderr.count(AI), AI in done.stdout) == (1, False)
