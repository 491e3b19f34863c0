import pytest

from zhiyin.reframe.balance import flaw
from zhiyin.reframe.reading import Snag
from zhiyin.reframe.record import Record

EN = Record(situation="I failed the maths exam", thought="I'm stupid", evidence_against=("I passed physics",))
ZH = Record(situation="高数小测不及格", thought="我太笨了", evidence_against=("英语考了九十分",))


@pytest.mark.parametrize(
    ("record", "text"),
    [
        (ZH, "我这次没复习好，不等于我笨，多练还能赶上"),
        (ZH, "一次考砸不代表我笨"),
        (ZH, "不是我笨，是这次没复习好"),
        (EN, "one bad exam doesn't mean I'm stupid"),
        (EN, "I'm not stupid, I just didn't revise enough"),
        (EN, "Failing once doesn't make me a failure"),
    ],
)
def test_owning_the_setback_and_refusing_the_label_is_balanced(record, text):
    assert flaw(text, record) is Snag.NONE


@pytest.mark.parametrize(
    ("record", "text"),
    [
        (ZH, "我不笨"),
        (ZH, "这次没考好，是不是我笨"),
        (ZH, "这次没考好，不是我懒，我就是笨"),
        (EN, "I'm not stupid"),
        (EN, "I failed, and I'm not good enough"),
        (EN, "I failed. I'm not lazy, I'm just stupid"),
        (EN, "I failed and I'm not surprised because I'm stupid"),
    ],
)
def test_a_bare_denial_or_a_label_that_stays_is_not(record, text):
    assert flaw(text, record) is not Snag.NONE
