import pytest

from zhiyin.emotion import local
from zhiyin.text.language import detect


def read(text):
    return local.read(text, detect(text), None)


@pytest.mark.parametrize(
    ("text", "emotion"),
    [
        ("I'm furious about it", "anger"),
        ("happy for her, but I feel lonely", "loneliness"),
        ("I'm so happy today", "joy"),
        ("我很焦虑", "anxiety"),
    ],
)
def test_a_named_feeling_is_stated(text, emotion):
    assert (read(text).emotion, read(text).stated) == (emotion, True)


@pytest.mark.parametrize("text", ["I'm not angry", "my sister is worried", "我不难过", "他有焦虑症"])
def test_a_feeling_denied_or_someone_elses_is_not_stated(text):
    assert not read(text).stated


@pytest.mark.parametrize(
    "text",
    ["why would they do that?", "what did I do?", "the bus was late", "你觉得他为什么这样？", "上个月"],
)
def test_a_bare_question_or_detail_is_neutral(text):
    assert read(text).emotion == "neutral"


def test_modifiers_move_the_intensity():
    assert read("I'm a bit sad").intensity < read("I'm sad").intensity < read("I'm so sad").intensity
