from datetime import UTC, datetime

import pytest

from zhiyin.memory.blanks import filled
from zhiyin.memory.extraction import extract
from zhiyin.memory.requests import Forgetting, Scope, read

NOW = datetime(2025, 3, 5, 15, tzinfo=UTC)


def told(text):
    return [(each.slot, each.value, each.ended) for each in extract(text, NOW)]


@pytest.mark.parametrize(
    ("text", "slot", "value"),
    [
        ("i'm tariq, nice to meet you", "name", "tariq"),
        ("you can call me jojo", "name", "jojo"),
        ("I work as a sommelier in a hotel.", "job", "sommelier"),
        ("I'm an audiologist", "job", "audiologist"),
        ("i work at zalando", "employer", "zalando"),
        ("i just moved to nottingham", "city", "nottingham"),
        ("We've just got a second cat, Pepper.", "pet.cat", "Pepper"),
        ("My other cat is called Pepper", "pet.cat", "Pepper"),
        ("We adopted a puppy and named him Rolo", "pet.dog", "Rolo"),
        ("My new girlfriend is Ines", "partner", "Ines"),
        ("我是个调酒师", "job", "调酒师"),
        ("我是图书管理员", "job", "图书管理员"),
        ("我搬到柳州了", "city", "柳州"),
        ("我在芜湖上班", "city", "芜湖"),
        ("我在屈臣氏上班", "employer", "屈臣氏"),
        ("我跳槽去了大华", "employer", "大华"),
        ("我另一只猫叫豆包", "pet.cat", "豆包"),
        ("我有新男朋友了，叫陈默", "partner", "陈默"),
    ],
)
def test_a_fact_in_less_usual_words(text, slot, value):
    assert told(text) == [(slot, value, False)]


@pytest.mark.parametrize(
    "text",
    [
        "My girlfriend Hana and I broke up last night.",
        "I broke up with my boyfriend Theo",
        "Hana and I aren't together anymore",
        "我跟周凯分手了",
        "周凯跟我分手了",
        "我和男朋友周凯分手了",
    ],
)
def test_a_break_up_that_names_them_is_not_a_new_partner(text):
    assert told(text) == [("partner", "", True)]


@pytest.mark.parametrize(
    "text",
    [
        *("i work at night", "i work at weekends", "i work at it", "I work as a team", "I'm an apologist"),
        *("you can call me later", "you can call me crazy", "My husband is Dutch", "i go by bus"),
        *("My new girlfriend is Polish", "I'm a hard worker", "I'm a smooth operator", "I'm a free agent"),
        *("i live in fear", "I'm an emotional hostage", "I'm a pathetic worker", "i work at staying calm"),
        *("我在努力工作", "我在外地工作", "我在熬夜工作", "我在高强度工作", "我是个拖延大师", "我是高级会员"),
        *("我是待业人员", "我入职了三个月", "我入职了半年多", "我跳槽去了外地", "我从那里离职了"),
        *("手机昨天死了", "小王跟他分手了", "我入职了新公司", "我跳槽到现在", "心里今天死了"),
    ],
)
def test_what_only_looks_like_one(text):
    assert told(text) == []


@pytest.mark.parametrize(
    ("question", "slot"),
    [
        ("where am I living now?", "city"),
        ("Where do I work these days?", "employer"),
        ("how many cats do I have?", "pet.cat"),
        ("我现在在哪家公司？", "employer"),
        ("我男朋友是谁", "partner"),
        ("我养了几只猫？", "pet.cat"),
    ],
)
def test_a_question_in_less_usual_words(question, slot):
    assert read(question).slot == slot


@pytest.mark.parametrize(
    "text", ["where am I going wrong?", "who am I kidding", "我到底是谁", "do I have a chance?"]
)
def test_a_question_about_life_is_not_one_about_memory(text):
    assert read(text) is None


@pytest.mark.parametrize(
    "text",
    [
        "oh wait forget that please",
        "can u forget that",
        "I'd rather you didn't remember that",
        "请忘掉这件事",
    ],
)
def test_an_order_in_less_usual_words(text):
    assert read(text) == Forgetting(Scope.last)


@pytest.mark.parametrize(
    ("question", "answer", "statement"),
    [
        ("What's my dog's name?", "he's called rolo", "My dog is called Rolo"),
        ("我的狗叫什么？", "Rolo", "我的狗叫Rolo"),
        ("Do you know my name?", "dmitri", "My name is Dmitri"),
        ("Where do I live?", "in new haven", "I live in New Haven"),
        ("What's my job?", "a sommelier", "I am a sommelier"),
        ("How old am I?", "34", "I am 34 years old"),
        ("我妹妹叫什么？", "她叫小雨", "我的妹妹叫小雨"),
        ("我在哪上班？", "在大华", "我在大华工作"),
        ("我住哪来着", "柳州啊", "我住在柳州"),
    ],
)
def test_a_bare_answer_fills_what_was_asked_about(question, answer, statement):
    finding = filled(read(question), answer, NOW)
    assert (finding.text, finding.evidence) == (statement, answer)


@pytest.mark.parametrize(
    "answer",
    [
        *("no", "nah", "Sure", "never mind", "maybe later", "thanks", "hmm", "why?", "so tired", "go away"),
        *(
            "it's fine",
            "Goodnight",
            "feeling awful",
            "good morning",
            "算了",
            "不想说",
            "好的",
            "晚安",
            "好累",
            "你猜",
        ),
    ],
)
@pytest.mark.parametrize("question", ["What's my dog's name?", "Where do I work?", "我的猫叫什么？"])
def test_a_reply_to_the_invitation_is_not_a_name(question, answer):
    assert filled(read(question), answer, NOW) is None
