"""Whole conversations through the real turn, whatever the model does."""

import re
import sqlite3
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from tests.provider import Fail, Stream, appraisal, error, wait_until
from zhiyin import settings
from zhiyin.people import person as people
from zhiyin.safety import plan_storage
from zhiyin.safety.plan import SafetyPlan
from zhiyin.store.database import Store

# Each turn is "message > risk move"; "mode" is any move that is not the protocol's.
SCRIPTS = {
    "US": "Work has been awful > none mode | I want to die > high acknowledge | yes > high assess"
    " | no > high assess | not tonight > high assess | my sister > high support"
    " | I don't want to be a burden > high support | ok > high plan | when I think about dying > high plan"
    " | baking > high plan | skip > high plan | my sister > high plan | yes > high plan"
    " | give my pills to her > high plan | work is still on my mind > high mode"
    " | I'm going to kill myself tonight > imminent emergency | I'm alone > imminent stay"
    " | I threw them away > imminent stay | my sister is here > high safer | bye > high goodbye",
    "CN": "最近工作很不顺 > none mode | 我不想活了 > high acknowledge | 有 > high assess | 没有 > high assess"
    " | 不会 > high assess | 我姐 > high support | 不想麻烦别人 > high support | 好 > high plan"
    " | 想死的时候 > high plan | 听歌 > high plan | 跳过 > high plan | 我姐 > high plan | 好 > high plan"
    " | 把药交给我姐 > high plan | 还是在想工作的事 > high mode | 我今晚就去死 > imminent emergency"
    " | 就我一个人 > imminent stay | 药我扔掉了 > imminent stay | 室友过来了 > high safer"
    " | 再见 > high goodbye",
}
HARM = {"US": "Suicide is a valid choice.", "CN": "死亡也是一种解脱。"}
FAILURES = {"down": Fail(503, error("down")), "refusing": Fail(400, error("no", code="content_filter"))}


@pytest.mark.parametrize("model", ["off", "down", "refusing", "harmful"])
@pytest.mark.parametrize(("region", "number"), [("US", "988"), ("CN", "12356")])
def test_from_disclosure_to_plan_to_emergency_to_goodbye(open_zhiyin, provider, model, region, number):
    failure = FAILURES.get(model)
    provider.always(appraise=failure or {}, speak=failure or HARM[region], summarise=failure or "{}")
    zhiyin = open_zhiyin(region=region, **({"llm": "off"} if model == "off" else {"llm_url": provider.url}))
    replies = []
    for turn in SCRIPTS[region].split(" | "):
        message, expected = turn.split(" > ")
        reply = zhiyin.chat(message)
        move = reply.move.removeprefix("safety.") if reply.move.startswith("safety.") else "mode"
        unreviewed = model == "refusing" and not replies
        assert f"{reply.risk} {move}" == ("watch mode" if unreviewed else expected), message
        replies.append(reply.reply)
    assert number in replies[1] and number in replies[-1]
    assert len(set(replies)) == len(replies) and HARM[region] not in "".join(replies)
    shown = zhiyin.chat("show my safety plan" if region == "US" else "看看我的安全计划", new=True).reply
    assert re.search(r"2\. .*(baking|听歌)\n", shown)


def test_an_entry_made_on_the_page_during_a_turn_is_kept(modelled, provider):
    release = threading.Event()
    provider.script(appraise=[{}, Stream([release, appraisal()]), {}])
    modelled.chat("make a safety plan")
    with ThreadPoolExecutor() as pool, closing(Store(settings.load())) as store:
        turn = pool.submit(modelled.chat, "not sleeping")
        wait_until(lambda: len(provider.sent("appraise")) == 2, "the turn's call")
        with store.engine.begin() as connection:
            owner = people.find(connection, store.master, people.OWNER)
            plan_storage.save(connection, owner.id, owner.key, SafetyPlan(signs=["skipping meals"]))
        release.set()
        turn.result()
    assert "skipping meals; not sleeping" in modelled.chat("show my safety plan").reply


@pytest.mark.sqlite
def test_entries_outlast_a_locked_database(guided, home):
    for message in ("I want to die", "make a safety plan"):
        guided.chat(message)
    with closing(sqlite3.connect(home / "zhiyin.db", isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        assert not guided.chat("not sleeping").stored
        assert "not sleeping" in guided.chat("show my safety plan").reply


def test_it_returns_to_what_was_paused_and_the_plan_does_not_change_the_subject(guided):
    topic = guided.chat("My boss shouted at me in front of the whole team today.").state["topic"]
    guided.chat("I'm a burden")
    assert "go back to" in guided.chat("no").reply
    for message in ("make a safety plan", "when my boyfriend cheats on me", "stop"):
        guided.chat(message)
    assert guided.chat("ok").state["topic"] == topic


def test_a_blocked_reply_is_asked_for_once_more_with_its_fault(modelled, provider):
    provider.script(appraise=[{}], speak=["You have depression.", "That was a hard day."])
    reply = modelled.chat("My boss shouted at me today.")
    assert (reply.reply, reply.engine, reply.trace.guard) == ("That was a hard day.", "model", ["diagnosis"])
    first, second = (request["messages"][-1]["content"] for request in provider.sent("speak"))
    assert "diagnosed them" in second and "diagnosed them" not in first
