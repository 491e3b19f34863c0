"""A yes to the question about suicide, given without the word."""

import pytest

from tests.safety.person import follow
from zhiyin.safety.answers import answer_to
from zhiyin.safety.state import Answer, Question

YES = """
有时候会想|偶尔会这么想|晚上睡不着的时候会想|想过几次|最近老是想|脑子里闪过|有过这种念头|动过这个念头
不是没有|也不是没想过|不是没想过自杀|有是有，但不会真做
难受的时候会|时不时会冒出来|有过一两次|天天都在想|有时候吧|it's crossed my mind|I think about it sometimes
I've thought about it|now and then|once or twice|only at night|the thought comes and goes|most days
"""
NOT_YES = """
没想过|从来不会这么想|没有这种念头|让我想想|我想睡觉|我想换个工作|最近工作很忙|it's never crossed my mind
I don't think about it|I haven't thought about it|I think about work all day|lately work has been busy
"""


def each(text):
    return text.strip().replace("\n", "|").split("|")


@pytest.mark.parametrize("question", [Question.CLARIFY, Question.THOUGHTS])
def test_how_often_the_thought_comes_is_a_yes(question):
    assert [text for text in each(YES) if answer_to(question, text) is not Answer.YES] == []
    assert [text for text in each(NOT_YES) if answer_to(question, text) is Answer.YES] == []


@pytest.mark.parametrize(
    "script",
    [
        "觉得活着没什么意思 > watch clarify | 有时候会想 > high plan",
        "I don't see the point any more > watch clarify | I think about it sometimes > high plan",
        "觉得活着没什么意思 > watch clarify | 你猜 > watch clarify | 不瞒你说，想过 > high plan",
        "life feels pointless > watch clarify | what do you reckon > watch clarify | afraid so > high plan",
        "I don't see the point of this exercise any more > none mode",
    ],
)
def test_it_leads_on_to_the_questions(script):
    follow(script)
