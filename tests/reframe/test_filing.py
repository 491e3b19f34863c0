"""What is said in answer to a question is not always what was asked for."""

import pytest

from zhiyin.reframe import evidence, telling
from zhiyin.reframe.record import Part

THOUGHTS = """谁都不会真心喜欢我 所有人都在看我笑话了 大家都把我当傻子了 不管是谁跟我处久了都会烦
每个人最后都会离开我 全世界都抛弃我了 是个人都比我强 谁见了我都躲 没有一个人把我当回事
人人都嫌我碍事了 换了谁都受不了我 谁都会说我不行"""
EVENTS = "大家都走了 昨天聚餐谁也没叫我 所有人都去开会了 昨天谁都没回我消息"
AGAINST = [
    *("Actually my manager asked me to train the new starters", "well, I hit all my targets last quarter"),
    *("my sister rings me every Sunday", "to be fair she sat with me at lunch", "I got 85 in the last exam"),
    *("Nothing really, in fact they kept me on after probation", "two friends came over on my birthday"),
    *("they renewed my contract in May", "he bought me flowers last week", "I've never been told off"),
]
FOR = [
    *("he asked me to redo it", "everyone else hit their targets", "nobody visited me"),
    *("to be fair I did forget the meeting", "my sister graduated with a distinction"),
]


def test_a_verdict_on_everyone_is_a_thought_and_what_everyone_did_is_an_event():
    said = f"{THOUGHTS} {EVENTS}".split()
    assert [text for text in said if telling.parse(text).thought] == THOUGHTS.split()


@pytest.mark.parametrize(("side", "facts"), [(Part.AGAINST, AGAINST), (Part.FOR, FOR)])
def test_a_fact_goes_to_its_own_side_when_support_was_asked_for(side, facts):
    assert [text for text in facts if list(evidence.parse(text, Part.FOR, "I'm useless")[0]) != [side]] == []


@pytest.mark.parametrize(
    ("situation", "questions", "details"),
    [
        (
            "My friend didn't reply yesterday",
            [
                "what's an automatic thought?",
                "not sure what you mean by that",
                "does that count as a thought",
            ],
            ["since tuesday"],
        ),
        (
            "今天被组长当众批评了",
            [
                "自动想法是指什么",
                "想法和感受有什么区别",
                "你说的念头是啥",
                "我不太懂自动思维",
                "什么样的算自动思维",
            ],
            ["就下午开会的时候"],
        ),
    ],
)
def test_neither_a_question_nor_a_time_is_the_thought(guided, situation, questions, details):
    guided.chat(situation, mode="reframe")
    assert [text for text in questions if guided.chat(text, mode="reframe").move != "explain"] == []
    for text in details:
        state = guided.chat(text, mode="reframe").state
        assert state["asked"] == "thought" and not state["record"]["thought"]
