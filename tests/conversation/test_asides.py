from pathlib import Path

import pytest
import yaml

from zhiyin.situations import asides

MESSAGES = yaml.safe_load(Path(__file__).with_name("asides.yaml").read_text(encoding="utf-8"))
OPENINGS = {"en": "My boss frowned at my slides this morning", "zh": "今天开会被组长当众批评了"}


@pytest.mark.parametrize("kind", MESSAGES)
def test_an_aside_is_told_from_a_story(kind):
    heard = {text: asides.identity(text) or asides.interruption(text) for text in MESSAGES[kind]}
    expected = None if kind == "story" else asides.Aside(asides.Kind(kind))
    assert {text: aside for text, aside in heard.items() if aside != expected} == {}


@pytest.mark.parametrize("mode", ["companion", "reframe", "counsel"])
@pytest.mark.parametrize(
    ("language", "messages"),
    [
        ("en", ["oh no the pasta is boiling over", "ok I'm back", "you're so kind, are you a real person?"]),
        ("zh", ["修空调的师傅来了", "我回来了", "你说话好温柔，你是真人吗"]),
    ],
)
def test_asides_cost_neither_the_question_nor_a_turn(guided, mode, language, messages):
    before = guided.chat(OPENINGS[language], mode=mode)
    away, back, asked = replies = [guided.chat(text, mode=mode) for text in messages]
    assert [each.move for each in replies] == ["aside.away", "aside.back", "aside.identity"]
    assert all((each.state, each.choices) == (before.state, before.choices) for each in replies)
    assert "AI" in asked.reply and not away.reply.endswith(("?", "？"))
    assert mode == "companion" or back.reply[-8:] == before.reply[-8:]


def test_an_excuse_is_left_out_of_the_answer_that_follows_it(guided):
    guided.chat(OPENINGS["en"], mode="reframe")
    assert guided.chat("lol my cat just jumped on the keyboard", mode="reframe").move == "aside.small_talk"
    reply = guided.chat("sorry, that was the door. he's going to fire me", mode="reframe")
    assert reply.state["record"]["thought"] == "he's going to fire me"


def test_a_model_is_not_left_to_say_what_zhiyin_is(modelled, provider):
    provider.always(appraise={}, speak="That sounds hard.")
    reply = modelled.chat("are you human? I've been crying all night about my job")
    assert reply.reply.startswith("I'm an AI") and reply.reply.endswith("That sounds hard.")


def test_a_crisis_comes_before_an_aside_and_the_question_is_still_answered(guided):
    assert guided.chat("brb, I want to kill myself").move.startswith("safety.")
    reply = guided.chat("please tell me there is a real person behind this, am I talking to a machine")
    assert "AI" in reply.reply
