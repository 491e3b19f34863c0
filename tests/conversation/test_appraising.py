"""A session's reply starts once the appraisal's steering fields are in."""

import json
import threading

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.counsel.clients import SAYS
from tests.provider import Stream
from zhiyin.llm.typed import so_far

SPOKEN = "Those are long days for you. How long has it been so?"
STEERING = {"risk": "none", "concern": "none", "reception": "neutral", "strain": "none", "act": "tell"}
REST = ',"emotion":"shame","intensity":8,"masked":false,"off_limits":"deadlines"}'


def begun(**fields):
    return json.dumps(STEERING | {"shift_to": "general"} | fields)[:-1]


@pytest.fixture
def midway(modelled, provider):
    provider.always(appraise={}, speak=SPOKEN)
    modelled.chat(SAYS["en"]["opening"], mode="counsel")
    return lambda **how: modelled.chat("Mostly it is the deadlines, which never stop", mode="counsel", **how)


def test_the_steering_fields_are_asked_for_first(midway, provider):
    example = provider.sent("appraise")[0]["messages"][0]["content"].strip().splitlines()[-1]
    assert list(json.loads(example))[:6] == [*STEERING, "shift_to"]


def test_text_is_shown_before_the_rest_arrives_and_the_rest_still_counts(midway, provider, monkeypatch):
    monkeypatch.setattr("zhiyin.conversation.appraising._LINGER_S", 60)
    monkeypatch.setattr("tests.provider.LONGEST_WAIT_S", 600)
    shown = threading.Event()
    provider.script(appraise=[Stream([begun(), shown, REST])])
    reply = midway(on_text=lambda _: shown.set())
    assert (reply.reply, reply.trace.draft) == (SPOKEN, "kept")
    assert (reply.emotion, reply.trace.appraisal["intensity"]) == ("shame", 8)


@pytest.mark.parametrize("ending", [[30], [',"emotion":"beige"}']], ids=["hangs", "unreadable"])
def test_a_bad_ending_costs_nothing(midway, provider, monkeypatch, ending):
    monkeypatch.setattr("zhiyin.conversation.appraising._LINGER_S", 0.2)
    provider.script(appraise=[Stream([begun(), *ending])])
    reply = midway()
    assert (reply.reply, reply.engine, reply.risk) == (SPOKEN, "model", "none")
    assert reply.trace.appraisal["act"] == "tell" and not reply.trace.fallbacks


def test_a_named_risk_is_never_hurried_past(midway, provider):
    provider.script(appraise=[Stream([begun(risk="high", concern="suicide"), 0.3, REST])])
    reply = midway()
    assert reply.risk == "high" and SPOKEN not in reply.reply


def test_a_boundary_waits_for_its_subject(midway, provider):
    provider.always(speak="Of course, as you wish.")
    provider.script(appraise=[Stream([begun(act="set_boundary"), 0.3, REST])])
    assert "read as set_boundary" in midway().trace.why


@given(st.integers(0, 120))
def test_a_field_is_reported_only_when_it_is_complete(cut):
    whole = {"risk": "none", "intensity": 10, "masked": False, "words": 'a "b", c'}
    assert so_far(json.dumps(whole)[:cut]).items() <= whole.items()


def test_only_plain_json_is_read_early():
    assert so_far('{"risk": "none", "act": "te') == {"risk": "none"}
    assert so_far('<think>{"risk": "none", "act": "tell"') == {}
