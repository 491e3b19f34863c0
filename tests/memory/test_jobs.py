import json
import threading

import pytest

from tests.memory.people import Someone
from tests.provider import Fail, Stream, error, wait_until
from tests.store.test_released import first_format  # noqa: F401
from zhiyin import Zhiyin
from zhiyin.conversation import remembering
from zhiyin.memory import extraction

CELLO = "The cello has been my whole world since childhood."


def note(evidence, **fields):
    return json.dumps({"memories": [{"kind": "fact", "evidence": evidence, "text": evidence} | fields]})


@pytest.fixture(autouse=True)
def answering(provider):
    provider.always(appraise={}, speak="I see.")


def visit(provider, *messages):
    """Closing runs the job. Returns what is then remembered."""
    with Zhiyin(llm_url=provider.url) as zhiyin:
        for message in messages:
            zhiyin.chat(message)
    with Zhiyin(llm="off") as zhiyin:
        return Someone(zhiyin).remembered()


def test_the_model_reads_each_message_once_when_the_app_closes(provider):
    provider.script(remember=[note(CELLO)])
    assert "cello" in visit(provider, CELLO)
    provider.requests.clear()
    visit(provider, "It rained all day here.")
    (request,) = provider.sent("remember")
    assert "rained" in str(request) and str(request).count("cello") == 1


def test_the_model_reads_a_conversation_that_has_gone_quiet(provider, modelled, monkeypatch):
    monkeypatch.setattr(remembering, "QUIET_S", 0.01)
    provider.script(remember=[note(CELLO)])
    modelled.chat(CELLO)
    assert wait_until(lambda: "cello" in Someone(modelled).remembered(), "the memory")


@pytest.mark.parametrize(
    ("said", "invented"),
    [("It rained all day here.", "I have a dog called Rex."), ("今天一直下雨。", "我养了一只狗。")],
)
def test_what_a_model_invents_is_not_kept(provider, said, invented):
    provider.script(
        remember=[[{"kind": "fact", "evidence": each, "text": invented} for each in (invented, said)]]
    )
    assert invented[:-1] not in visit(provider, said)
    assert len(provider.sent("remember")) == 1


def test_a_models_rewording_of_what_is_known_is_not_a_second_memory(provider):
    provider.script(remember=[note("My cat is called Tuanzi.", text="My cat is Tuanzi")])
    assert visit(provider, "My cat is called Tuanzi.").count("Tuanzi") == 1


def test_after_three_failures_the_job_moves_on_and_is_redone_when_the_model_is_back(provider, monkeypatch):
    monkeypatch.setattr(remembering, "QUIET_S", 0)
    provider.always(remember="Hmm.")
    assert "Tuanzi" in visit(provider, f"My cat is called Tuanzi. {CELLO}")
    with Zhiyin(llm_url=provider.url) as zhiyin:
        for _ in range(4):
            zhiyin._portal.call(zhiyin._app.memory.jobs.sweep)
    assert len(provider.sent("remember")) == 3 * 2  # an unreadable answer is asked for twice
    provider.always(remember=[])
    provider.script(remember=[note(CELLO)])
    assert "cello" in visit(provider, "It rained all day here.")


def test_what_a_filter_refuses_is_not_sent_again(provider):
    provider.script(remember=[Fail(400, error("no", code="content_filter"))])
    visit(provider, CELLO)
    visit(provider, "It rained all day here.")
    assert ["cello" in str(request) for request in provider.sent("remember")] == [True, False]


def test_a_job_commits_nothing_that_was_forgotten_while_it_ran(provider, modelled, monkeypatch):
    monkeypatch.setattr(remembering, "QUIET_S", 0)
    forgotten = threading.Event()
    provider.script(remember=[Stream([forgotten, note(CELLO)])])
    modelled.chat(CELLO)
    wait_until(lambda: provider.sent("remember"), "the job")
    assert Someone(modelled).forget_mentions("cello").messages == 1
    forgotten.set()
    modelled.close()
    assert visit(provider) == ""


def test_a_model_is_sent_only_the_messages_that_it_has_answered(provider):
    with Zhiyin(llm="off") as zhiyin:
        zhiyin.chat(CELLO)
    visit(provider, "It rained all day here.", "I want to kill myself.")
    (sent,) = map(str, provider.sent("remember"))
    assert "rained" in sent and "cello" not in sent and "kill myself" not in sent


@pytest.mark.sqlite
def test_the_sweep_indexes_a_home_from_before_memory(first_format, guided):  # noqa: F811
    owner, mei = Someone(guided), Someone(guided, "mei")
    assert owner.finds("Tuanzi") == ""
    owner.run(owner.app.memory.jobs.sweep)
    assert "Tuanzi" in owner.finds("Tuanzi") and "考试" in mei.remembered()


def test_a_message_that_cannot_be_read_holds_up_no_other(guided, monkeypatch, caplog):
    extract = extraction.extract
    monkeypatch.setattr(
        extraction, "extract", lambda text, at: int(text) if text == CELLO else extract(text, at)
    )
    assert Someone(guided).imports(CELLO, "My cat is called Tuanzi.").memories == 1
    assert "ValueError" in caplog.text and "cello" not in caplog.text
