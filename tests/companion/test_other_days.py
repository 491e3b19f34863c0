import pytest

from tests.companion.talking import Conversation
from zhiyin.text import sentences


@pytest.mark.parametrize("text", ["下周就要考试了，我很紧张", "My exam is next week and I'm so nervous"])
def test_a_new_conversation_does_not_repeat_the_last_ones(guided, text):
    said = [sentences.split(guided.chat(text, new=True).reply) for _ in range(4)]
    assert all(sentences.asks(each[-1]) for each in said)
    assert len({each[-1] for each in said}) == len({each[0] for each in said}) == 4


def test_an_exam_once_sat_is_no_longer_the_thread():
    talk = Conversation("下周就要考试了，我很紧张")
    assert "study.exam_ahead" in talk.state.situations
    talk.say("终于考完了")
    assert "study.exam_ahead" not in talk.state.situations
