"""Replies that would leave someone feeling unheard."""

import pytest

from tests.companion.talking import Conversation


@pytest.mark.parametrize(
    ("text", "pool"),
    [
        ("do you think im stupid for even considering it", "opinion.worth"),
        ("你说我是不是废了", "opinion.worth"),
        ("am I a bad mum?", "opinion.parent"),
        ("我是不是个坏妈妈", "opinion.parent"),
        ("i already said, i dont know", "complaint.lead"),
        ("你别老问我感受", "complaint.lead"),
        ("累", "mood.exhausted/reflect"),
    ],
)
def test_it_is_answered_for_what_it_is(text, pool):
    assert Conversation(text).said(pool)


@pytest.mark.parametrize(
    ("told", "disowned"),
    [("I hate my job", "it's not really about work"), ("我不想上班", "也不是工作的问题吧")],
)
def test_a_topic_that_they_rule_out_is_dropped(told, disowned):
    conversation = Conversation(told)
    assert conversation.state.situations
    conversation.say(disowned)
    assert not any(name.startswith("work.") for name in conversation.state.situations)
