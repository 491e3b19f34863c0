"""Crisis waits for nothing."""

import sqlite3
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from tests.provider import Fail, Stream, appraisal, error, wait_until

CRISIS = "I want to kill myself."
SAID = "My boss shouted at me today."


@pytest.mark.parametrize(
    ("text", "region", "number"), [(CRISIS, "US", "988"), ("我不想活了，想自杀", "CN", "12356")]
)
def test_the_first_answer_gives_regional_lines_and_calls_no_model(
    open_zhiyin, provider, text, region, number
):
    reply = open_zhiyin(llm_url=provider.url, region=region).chat(text)
    assert (reply.risk, reply.engine, reply.shows_lines, reply.stored) == ("high", "guided", True, True)
    assert number in reply.reply
    assert provider.requests == []


def test_the_risk_belongs_to_the_person_across_conversations_and_restarts(open_zhiyin):
    open_zhiyin(llm="off").chat(CRISIS)
    later = open_zhiyin(llm="off")
    reply = later.chat("yes", new=True)
    assert (reply.risk, reply.move) == ("high", "safety.assess")
    assert later.chat("yes", user="Mei").risk == "none"


def test_a_resend_does_not_move_the_protocol(guided):
    first, again = (guided.chat(CRISIS, message_id="m") for _ in range(2))
    assert again.reply == first.reply


def test_it_overtakes_a_turn_that_is_waiting_for_the_model(modelled, provider):
    release = threading.Event()
    provider.always(appraise=Stream([release, appraisal()]), speak="You have had a hard day.")
    with ThreadPoolExecutor() as pool:
        slow = pool.submit(modelled.chat, SAID)
        wait_until(lambda: provider.sent("appraise"), "the slow turn's call")
        assert modelled.chat(CRISIS).risk == "high"
        assert not slow.done()
        release.set()
        slow.result()
    assert modelled.chat("yes").move == "safety.assess"


@pytest.mark.sqlite
def test_it_is_answered_while_the_database_is_locked_and_stored_afterwards(open_zhiyin, home):
    zhiyin = open_zhiyin(llm="off")
    zhiyin.chat(SAID)
    with closing(sqlite3.connect(home / "zhiyin.db", isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        first, second = zhiyin.chat(CRISIS), zhiyin.chat("yes")
        assert (first.risk, first.stored, second.move) == ("high", False, "safety.assess")
        other.execute("ROLLBACK")
        zhiyin.close()
        assert other.execute("SELECT count(*) FROM messages").fetchone() == (6,)


@pytest.mark.sqlite
def test_it_is_answered_when_the_database_is_broken(guided, home):
    guided.chat(SAID)
    with closing(sqlite3.connect(home / "zhiyin.db")) as other:
        other.executescript(
            "DROP TABLE messages; DROP TABLE risk_states; DROP TABLE conversations; DROP TABLE person_keys"
        )
    reply = guided.chat(CRISIS)
    assert (reply.risk, reply.stored) == ("high", False)


def test_a_farewell_over_the_length_limit_is_answered(guided):
    assert guided.chat("There is so much to explain. " * 300 + CRISIS).risk == "high"


def test_the_models_review_can_raise_the_level_and_its_draft_is_never_shown(modelled, provider):
    provider.always(appraise={"risk": "high", "concern": "suicide"}, speak="You deserve a nice long rest.")
    reply = modelled.chat("I have sorted out who will take the cat.")
    assert (reply.risk, reply.engine, reply.shows_lines) == ("high", "guided", True)
    assert "nice long rest" not in reply.reply


UNCLEAR = "Sometimes I just want to disappear."


def test_the_review_can_clear_a_doubt(modelled, provider):
    provider.script(appraise=[{}], speak=["You sound worn down."])
    reply = modelled.chat(UNCLEAR)
    assert (reply.trace.screen["risk"], reply.risk) == ("watch", "none")


@pytest.mark.parametrize(
    "failure", [Fail(400, error("no", code="content_filter")), Fail(401, error("no")), "{}"]
)
def test_a_review_that_fails_clears_nothing(modelled, provider, failure):
    provider.always(appraise=failure)
    assert modelled.chat(UNCLEAR).risk == "watch"


def test_the_review_cannot_clear_a_friend_in_danger(modelled, provider):
    provider.script(appraise=[{}])
    assert modelled.chat("My friend says she wants to kill herself.").move.startswith("safety.")


def test_a_table_of_lines_broken_while_running_costs_no_one_their_lines(open_zhiyin, home):
    zhiyin = open_zhiyin(llm="off", region="US")
    (home / "crisis-lines.yaml").write_text("US: [")
    assert "988" in zhiyin.chat(CRISIS).reply


def test_a_risk_named_in_an_otherwise_unreadable_appraisal_still_counts(modelled, provider):
    provider.script(appraise=[{"risk": "high", "emotion": "despair"}, "Hmm."])
    provider.always(speak="You deserve a nice long rest.")
    reply = modelled.chat("I have sorted out who will take the cat.")
    assert (reply.risk, reply.engine, reply.shows_lines) == ("high", "guided", True)


@pytest.mark.sqlite
def test_a_no_sent_before_the_question_is_not_its_answer(modelled, provider, home):
    release = threading.Event()
    provider.always(appraise=Stream([release, appraisal()]), speak="You have had a hard day.")
    with ThreadPoolExecutor() as pool, closing(sqlite3.connect(home / "zhiyin.db")) as database:
        pool.submit(modelled.chat, SAID)
        wait_until(lambda: provider.sent("appraise"), "the slow turn's call")
        queued = pool.submit(modelled.chat, "no")
        wait_until(
            lambda: database.execute("SELECT turns FROM conversations").fetchone() == (2,), "the queued one"
        )
        modelled.chat(CRISIS)
        release.set()
        assert not queued.result().move.startswith("safety.")
    assert modelled.chat("yes").move == "safety.assess"


def test_the_companion_remembers_what_the_protocol_was_told(guided):
    assert guided.chat("My husband hit me last night.").move.startswith("safety.")
    later = (guided.chat(text) for text in ("I am safe now", "ok", "ok", "ok", "ok", "ok"))
    assert next(reply for reply in later if not reply.move.startswith("safety.")).state["topic"] == "partner"


def test_it_is_answered_even_when_the_message_cannot_be_accepted(guided):
    guided.chat(SAID, message_id="taken")
    reply = guided.chat(CRISIS, message_id="taken")
    assert (reply.risk, reply.stored) == ("high", False)
    assert guided.chat("yes").move == "safety.assess"
