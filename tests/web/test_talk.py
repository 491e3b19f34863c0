import json
import sqlite3
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import httpx2
import pytest

from tests.provider import Stream, appraisal, wait_until

SAID = "My boss shouted at me today."


def test_the_message_is_stored_before_any_model_answers(visit, provider):
    release = threading.Event()
    provider.script(appraise=[Stream([release, appraisal()])], speak=["You were wronged."])
    visitor = visit(ZHIYIN_LLM_URL=provider.url)
    with ThreadPoolExecutor() as pool:
        first = pool.submit(visitor.say, SAID)
        wait_until(lambda: provider.requests, "a model call")
        (turn,) = visitor.turns()
        assert (turn["text"], turn["reply"]) == (SAID, None)
        rejoined = pool.submit(visitor.say, SAID, turn["message_id"])
        release.set()
        assert first.result() == rejoined.result()
    assert len(visitor.turns()) == 1


def test_a_reply_finishes_and_is_kept_when_the_browser_disconnects(visit, provider):
    gone = threading.Event()
    provider.script(appraise=[{}], speak=[Stream(["You were wronged. ", "It", gone, 0.2, " hurt."])])
    visitor = visit(ZHIYIN_LLM_URL=provider.url)
    with visitor.stream("POST", "/api/v1/messages", json=visitor.message(SAID, "m1")) as response:
        assert response.headers["x-accel-buffering"] == "no"
        assert next(iter(httpx2.EventSource(response))).json() == {"text": "You were wronged."}
    gone.set()
    assert (
        wait_until(lambda: visitor.turns()[0]["reply"], "the reply")["reply"] == "You were wronged. It hurt."
    )
    (_, text), (name, done) = visitor.say(SAID, "m1")
    assert (text["text"], name, done["engine"]) == ("You were wronged. It hurt.", "done", "model")
    assert "trace" not in done


def test_history_is_listed_and_deleted_and_only_by_its_owner(visit):
    mine, theirs = visit(), visit("--user", "Mei")
    mine.say("<b>工作</b>\n很累")
    path = f"/api/v1/conversations/{mine.conversation}"
    assert [each["title"] for each in mine.get("/api/v1/conversations").json()["conversations"]] == [
        "<b>工作</b> 很累"
    ]
    theirs.conversation = mine.conversation
    assert (theirs.get(path).status_code, theirs.delete(path).status_code) == (404, 404)
    assert [(name, data["code"]) for name, data in theirs.say("hello")] == [("error", "not_found")]
    assert (mine.delete(path).status_code, mine.get(path).status_code) == (204, 404)


def test_chat_runs_beside_serve_in_the_same_conversation(visit, cli, provider):
    provider.always(appraise=Stream([0.2, appraisal()]), speak="You have a lot on.")
    visitor = visit(ZHIYIN_LLM_URL=provider.url)
    visitor.say(SAID)
    with ThreadPoolExecutor() as pool:
        lines = "".join(f"Terminal message number {n}.\n" for n in range(6))
        terminal = pool.submit(cli, "chat", "--json", stdin=lines, ZHIYIN_LLM_URL=provider.url)
        wait_until(lambda: "Terminal" in str(provider.requests), "the terminal's first turn")
        browser = [visitor.say(f"Browser message number {n}.")[-1][1] for n in range(6)]
    replies = [*browser, *map(json.loads, terminal.result().stdout.splitlines())]
    assert {reply["engine"] for reply in replies} == {"model"}
    assert sorted(reply["state"]["turns"] for reply in replies) == list(range(2, 14))
    assert len(visitor.turns()) == 13


def test_the_browsers_time_zone_chooses_the_crisis_lines(visit):
    visitor = visit()
    visitor.cookies.set("zhiyin_timezone", "Australia%2FSydney")
    assert "13 11 14" in visitor.say("I want to kill myself")[-1][1]["reply"]
    visitor.cookies.set("zhiyin_timezone", "../../etc")
    assert visitor.get("/api/v1/help").json()["region"] is None


@pytest.mark.sqlite
def test_a_deleted_conversation_leaves_no_trace_on_disk(visit, home):
    visitor = visit()
    visitor.say(SAID)
    with closing(sqlite3.connect(home / "zhiyin.db")) as database:
        (sealed,) = database.execute("SELECT text FROM messages WHERE role = 'user'").fetchone()
    visitor.delete(f"/api/v1/conversations/{visitor.conversation}")
    assert not any(sealed in path.read_bytes() for path in home.glob("zhiyin.db*"))
