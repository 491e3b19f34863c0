import pytest

from zhiyin.text.language import detect
from zhiyin.text.normalise import normalise


@pytest.mark.parametrize(
    ("text", "previous", "expected"),
    [
        ("我好累", "en", "zh"),
        ("deadline 快到了，paper 还没写", "en", "zh"),
        ("My 导师 keeps rejecting the draft", "zh", "en"),
        ("I feel awful", "zh", "en"),
        ("I'm sad", "zh", "en"),
        ("ok", "zh", "zh"),
        ("emo", "zh", "zh"),
        ("😭😭", "zh", "zh"),
        ("https://example.org/a-b-c-d", "zh", "zh"),
        ("ok", None, "en"),
    ],
)
def test_the_language_to_answer_in(text, previous, expected):
    assert detect(text, previous) == expected


@pytest.mark.parametrize(
    ("text", "expected"), [("I  CAN’T\u200b", "i cant"), ("ＯＫ，活著好難", "ok,活着好难"), ("don´t", "dont")]
)
def test_normal_form(text, expected):
    assert normalise(text) == expected
