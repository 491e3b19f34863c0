from datetime import UTC, date, datetime

import pytest

from zhiyin.memory import answers
from zhiyin.memory.extraction import extract
from zhiyin.memory.lexicon import content
from zhiyin.memory.requests import Asking, Forgetting, Scope, confirms, read

SAID_AT = datetime(2025, 3, 5, 15, tzinfo=UTC)
LATER = date(2025, 3, 15)


def answer(question, told, language):
    asking = read(question)
    return answers.known(asking, [f for f in extract(told, SAID_AT) if asking.answered_by(f)], language)


@pytest.mark.parametrize(
    ("slot", "questions"),
    [
        ("pet.cat", ["Do you remember my cat’s name?", "What is my cat called", "你还记得我的猫叫什么吗"]),
        ("name", ["what's my name", "我叫什么名字", "你還記得我的名字嗎？"]),
        ("employer", ["where do I work", "我在哪里工作？"]),
        ("event.exam", ["When is my exam?", "我的考试是哪天？"]),
        ("", ["Do you remember my sister's job?", "what did I tell you about Tom?", "你还记得团子吗"]),
    ],
)
def test_questions_name_their_slot(slot, questions):
    for question in questions:
        asking = read(question)
        assert (type(asking), asking.slot, asking.everything) == (Asking, slot, False), question


@pytest.mark.parametrize(
    ("text", "request_"),
    [
        ("what do you know about me?", Asking()),
        ("你记得我什么", Asking()),
        ("forget that", Forgetting(Scope.last)),
        ("Sorry, can you forget what I just said?", Forgetting(Scope.last)),
        ("把刚才那句忘了", Forgetting(Scope.last)),
        ("Forget what I said about my ex", Forgetting(Scope.about, "my ex", "person.ex")),
        ("忘掉我说的关于前任的事", Forgetting(Scope.about, "前任", "person.ex")),
        ("please forget everything about me", Forgetting(Scope.everything)),
        ("把关于我的一切都忘掉", Forgetting(Scope.everything)),
    ],
)
def test_requests(text, request_):
    assert read(text) == request_


@pytest.mark.parametrize(
    "text",
    [
        *("I can't forget him", "forget it", "I don't remember", "do you remember being a child?"),
        *("I want to forget everything", "I get nervous and forget my name", "She said, forget that"),
        *(
            "what's my problem",
            "where do I start",
            "算了",
            "我想把他忘了",
            "他把我的生日忘了",
            "你把我忘了吧",
        ),
        *("他拉黑了我，把关于我的一切都删了", "你知道我有多难过吗", "我不知道我喜欢什么"),
    ],
)
def test_talk_of_forgetting_and_remembering_is_no_request(text):
    assert read(text) is None


def test_being_asked_whether_it_forgot_deletes_nothing():
    assert not isinstance(read("你忘了我刚才说的吗？"), Forgetting)


def test_only_a_plain_yes_confirms():
    assert all(map(confirms, ["Yes", "yes, forget everything.", "确定", "是的，全部忘掉吧"]))
    assert not any(map(confirms, ["no", "yes but keep my name", "不确定", "确定？", "please", ""]))


@pytest.mark.parametrize(
    ("question", "told", "language", "expected"),
    [
        (
            "what's my cat's name?",
            "I have two cats, Mochi and Miso. My dog is called Rex.",
            "en",
            "Mochi and Miso.",
        ),
        ("where do I work", "我在腾讯上班", "en", "you work at 腾讯"),
        ("what do you know about me", "My favourite book is Me Too", "en", "your favourite book is Me Too"),
        ("what's my job?", "I'm a nurse", "en", "you are a nurse"),
        ("what's my cat's name?", "I have a cat", "en", "don't have a name"),
        ("what's my cat's name?", "My cat Mochi died", "en", "your cat Mochi has died, and I'm sorry"),
        ("where do I live?", "I work at Acme", "en", "you haven't told me"),
        ("你还记得我的猫叫什么吗", "我家猫叫团子", "zh", "叫团子"),
        ("我的考试是哪天？", "下周五考试", "zh", "3月14日"),
        ("我叫什么名字", "我家猫叫团子", "zh", "没告诉过我"),
    ],
)
def test_answers(question, told, language, expected):
    assert expected in answer(question, told, language)


def test_an_overview_leaves_out_what_is_sensitive():
    said = answer("what do you know about me", "I live in Leeds. My boyfriend Rick hits me.", "en")
    assert "you live in Leeds" in said
    assert "Rick" not in said


def test_a_corrected_memory_is_answered_by_its_new_wording():
    corrected = extract("I live in Leeds", SAID_AT)[0].model_copy(update={"text": "I live in York"})
    said = answers.known(Asking("city"), [corrected], "en")
    assert "York" in said
    assert "Leeds" not in said


def test_their_words_are_quoted_with_the_day():
    assert "yesterday: “a {b}”" in answers.quoting("a {b}", date(2025, 3, 14), LATER, "en")
    assert "3月5日" in answers.quoting("好累", SAID_AT.date(), LATER, "zh")


@pytest.mark.parametrize(
    ("told", "language", "expected"),
    [
        ("I have a job interview next Friday", "en", "How did your job interview go?"),
        ("下周五考试", "en", "How did your exam go?"),
        ("I'll call my mum on Sunday", "en", "You were going to call your mum."),
        ("I have a funeral on Friday", "en", "How have you been since?"),
        ("我下周五有个面试", "zh", "你之前说的面试，后来怎么样？"),
        ("我决定周末给我妈打个电话", "zh", "给你妈打个电话"),
    ],
)
def test_follow_ups(told, language, expected):
    (finding,) = extract(told, SAID_AT)
    assert expected in answers.follow_up(finding, LATER, language)
    assert answers.follow_up(finding.model_copy(update={"sensitive": True}), LATER, language) == ""


def test_both_languages_have_every_answer():
    english, chinese = content("answers")["en"], content("answers")["zh"]
    assert english.keys() == chinese.keys()
    assert english["events"].keys() == chinese["events"].keys()
