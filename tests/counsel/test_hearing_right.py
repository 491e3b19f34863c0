"""What a session must not mishear: an obstacle, an exam already sat, a fear of letting people down."""

import pytest

from tests.counsel.clients import Client
from zhiyin.counsel import answers, records, working
from zhiyin.counsel.plan import Item, Part, Work
from zhiyin.counsel.techniques import catalogue
from zhiyin.situations import reader
from zhiyin.situations.lines import lines


def question(language, about="starting_small.first"):
    technique, name = about.split(".")
    return working.question_of(technique, working.actions(catalogue(language)[technique])[name])


def asked_for_a_first_action(language):
    client = Client(language)
    client.say("opening")
    session = client.course.session.but(
        agenda=(Item(part=Part.WORK, technique="starting_small", turns=6),),
        works=(Work(technique="starting_small", queue=("first", "cue"), introduced=True, answered=2),),
        question=question(language),
        counts={"action:starting_small.first": 1},
    )
    client.course = client.course.but(session=session)
    return client


@pytest.mark.parametrize(
    ("language", "obstacle", "step"),
    [
        ("en", "but I'm too tired after work", "Open the file"),
        ("en", "I just end up on my phone", "I'm tired by then, but I could open the file"),
        ("zh", "晚饭后一坐下就想拿手机", "先把手机放书包里，只做一道题"),
        ("zh", "可是下班以后太累了", "打开文档"),
    ],
)
def test_an_obstacle_is_met_and_the_step_after_it_is_kept(language, obstacle, step):
    client = asked_for_a_first_action(language)
    assert catalogue(language)["starting_small"].actions[2].easier in client.say(obstacle)
    client.say(step)
    assert client.course.session.works[-1].answers["first"] in step


def test_an_obstacle_given_twice_stays_out_of_the_homework():
    client = asked_for_a_first_action("en")
    client.say("but I'm too tired after work")
    assert "no energy" not in client.say("I have no energy in the evenings") + client.say("leaving")
    assert "first" not in client.course.model_dump()["session"]["works"][-1]["answers"]


@pytest.mark.parametrize(
    ("about", "text"),
    [
        ("starting_small.lure", "I end up on my phone"),
        ("starting_small.cue", "After lunch, I'm too tired in the evening"),
        ("asking.pushback", "Sorry, I can't this week"),
    ],
)
def test_some_answers_only_sound_like_obstacles(about, text):
    assert not answers.is_obstacle(question("en", about), text)


@pytest.mark.parametrize(
    ("language", "before", "after"),
    [
        ("zh", "下周就要考试了，我很紧张", "考完了，比想象的好一点，这几天睡得也好些了"),
        ("zh", "下周就要考试了，我很紧张", "昨天终于考完试了"),
        ("en", "My exam is next week and I'm so nervous", "The exam is over, it went better than I thought"),
    ],
)
def test_an_exam_once_sat_is_not_spoken_of_as_ahead(language, before, after):
    client = Client(language)
    for text in (before, "area", "other", "leaving"):
        client.say(text)
    assert client.course.concern.situation == reader.EXAM_AHEAD
    client.now, client.conversation = client.now + 7 * 86400, "b"
    client.say("again")
    said = "".join(client.say(text) for text in (after, "other", "review", "area", "other"))
    ahead = [
        line for kind in ("reflect", "insight", "ask") for line in lines(reader.EXAM_AHEAD, kind, language)
    ]
    assert client.course.exam_over
    assert [line.text for line in ahead if line.text in said] == []
    client.say(before)
    assert not client.course.exam_over


@pytest.mark.parametrize(
    "text",
    [
        *("等考完了再说", "快考完了", "考完了就好了", "室友都考完了", "高数考完了，明天还要考英语"),
        *("I'll rest when the exam is over", "The exam is over but I have an exam tomorrow"),
    ],
)
def test_an_exam_still_to_come_is_not_over(text):
    assert not reader.exam_is_over(Client().hear(text))


@pytest.mark.parametrize("text", ["Letting the team down, I suppose", "怕拖团队的后腿"])
def test_letting_colleagues_down_is_doubt_about_their_work(text):
    assert reader.read(Client().hear(text), ["work.general"]) == ["work.performance"]
    assert "work.performance" not in reader.read(Client().hear(text), ["study.general"])


def test_progress_is_told_in_sentences():
    client = Client().begin()
    client.say("leaving")
    assert records.progress(client.course, "en").startswith("We've had our first session.")
    client.begin().say("leaving")
    assert records.progress(client.course, "en").startswith("We've had 2 sessions so far.")
