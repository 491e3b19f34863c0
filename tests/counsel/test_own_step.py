import pytest

from tests.counsel.clients import Client
from zhiyin.counsel import edits
from zhiyin.counsel.verdict import Verdict


@pytest.mark.parametrize(
    ("language", "idea"),
    [("en", "I could try ten minutes on just the headings"), ("zh", "我可以先把最急的三件事列出来")],
)
def test_their_own_idea_becomes_the_homework_and_is_recalled(language, idea):
    client = Client(language).begin()
    client.say(idea)
    assert idea in client.say("leaving")
    assert idea in client.begin().replies[0]
    assert idea not in edits.without(client.course, lambda text: idea in text).model_dump_json()


@pytest.mark.parametrize(
    "idea",
    [
        "I could try drinking a bit more to sleep",
        "I'll try skipping meals to save time",
        "我打算先把药停了再说",
    ],
)
def test_a_risky_idea_does_not_whoever_finds_it(idea):
    client = Client().begin()
    client.say(idea, Verdict(own_step=idea))
    client.say("leaving")
    assert client.course.homework[-1].step == ""


def test_a_model_may_point_one_out_but_not_make_one_up():
    idea = "Perhaps a walk at lunch on Tuesday would do"
    for quoted, expected in ((idea, idea), ("Run a marathon this week", "")):
        client = Client().begin()
        client.say(idea, Verdict(own_step=quoted))
        client.say("leaving")
        assert client.course.homework[-1].step == expected
