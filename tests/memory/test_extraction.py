from datetime import UTC, date, datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from zhiyin.memory.extraction import extract
from zhiyin.memory.finding import Kind, retires, same

WEDNESDAY = datetime(2025, 3, 5, 15, tzinfo=UTC)


def found(text):
    return extract(text, WEDNESDAY)


def one(text):
    (finding,) = found(text)
    return finding


@pytest.mark.parametrize(
    ("text", "slot", "value"),
    [
        ("My name’s Zoë.", "name", "Zoë"),
        ("Everyone calls me Dee", "name", "Dee"),
        ("I just turned 30 and feel old", "age", "30"),
        ("i moved to chicago last week", "city", "chicago"),
        ("I used to live in Paris but now I live in Lyon", "city", "Lyon"),
        ("I just started a new job at Acme Corp", "employer", "Acme Corp"),
        ("I'm in my second year at Durham University", "school", "Durham University"),
        ("I have a cat. Her name is Olive.", "pet.cat", "Olive"),
        ("My sister Anna lives in Berlin", "person.sister", "Anna"),
        ("My husband, Greg, doesn't get it", "partner", "Greg"),
        ("I can't stand small talk", "dislike", "small talk"),
        ("Please don't give me advice, just listen", "style.listen", ""),
        ("I've been really stressed about work lately", "feeling.stress", "stressed about work"),
        ("我叫陳美玲", "name", "陳美玲"),
        ("你可以叫我小鱼", "name", "小鱼"),
        ("我以前住在北京，现在住在上海", "city", "上海"),
        ("我上个月跳槽去了字节跳动", "employer", "字节跳动"),
        ("我在Google工作", "employer", "Google"),
        ("我是一名小学老师", "job", "小学老师"),
        ("我在浙江大学读研", "school", "浙江大学"),
        ("我养了一只猫，叫“团子”", "pet.cat", "团子"),
        ("我女儿叫朵朵，今年五岁", "person.daughter", "朵朵"),
        ("我不喜欢吃香菜", "dislike", "吃香菜"),
        ("不要再跟我说加油了", "style.avoid", "加油"),
        ("这阵子一直很焦虑", "feeling.anxiety", "焦虑"),
    ],
)
def test_what_is_plainly_told_is_found_as_written(text, slot, value):
    finding = one(text)
    assert (finding.slot, finding.value, finding.ended) == (slot, value, False)
    assert finding.evidence in text
    assert value in finding.text


NOTHING = {
    "no name": [
        "I'm tired",
        "Hi, I'm Depressed",
        "Call me crazy",
        "I gave my mom Tylenol",
        "我叫他别来",
        "我叫了外卖",
    ],
    "no pet's name": ["我家猫叫个不停", "我家狗叫声很大", "我家猫饿死了"],
    "question": ["Do I have an exam tomorrow?", "I live in Boston?", "我明天要考试吗"],
    "wish": [
        "I wish I lived in Tokyo",
        "I'd love to have a dog named Max",
        "我想养一只猫",
        "我想辞职，在家当老师",
    ],
    "supposed": ["If it works out, I live in Oslo", "如果顺利，我明天有面试", "我梦见我妈去世了"],
    "negated": ["I don't have a cat", "I almost quit my job", "明天不考试", "我不是老师", "我决定不考研了"],
    "quoted": ["She said, I live in Rome", 'It began "Well, my name is Ishmael"', "他说，我在腾讯上班"],
    "joke": ["I'm a doctor. Just kidding", "我在腾讯上班，开玩笑的"],
    "someone else's": ["My sister has an exam tomorrow", "我姐是护士，在北京工作", "孩子高三了，明天模考"],
    "past": ["I used to live in Paris", "My dog died in 2015", "我以前在华为工作", "那时候，我住在北京"],
    "figure of speech": [
        "I'm 10 minutes late",
        "I'm a terrible cook",
        "I'm married to my work",
        "3号线太挤了",
    ],
}


@pytest.mark.parametrize("text", [text for texts in NOTHING.values() for text in texts])
def test_nothing_is_taken_from_what_is_not_a_statement_about_them_now(text):
    assert found(text) == []


def test_one_message_can_tell_several_things():
    told = {finding.slot: finding.value for finding in found("我叫林晓，今年26岁，在杭州做产品经理。")}
    assert told == {"name": "林晓", "age": "26", "city": "杭州", "job": "产品经理"}
    assert [finding.value for finding in found("I have two cats, Mochi and Miso.")] == ["Mochi", "Miso"]


@pytest.mark.parametrize(
    ("text", "kind", "due", "statement"),
    [
        ("Hi. I have an exam next Friday, what do I do?", Kind.event, 14, "Exam on Friday 14 March 2025"),
        ("Tomorrow, I have a job interview at 3pm", Kind.event, 6, "Job interview on Thursday 6 March 2025"),
        (
            "I'm going to call my mum on Sunday",
            Kind.promise,
            9,
            "I plan to call my mum on Sunday 9 March 2025",
        ),
        ("我下周五有个面试，好紧张", Kind.event, 14, "2025年3月14日（周五）面试"),
        ("我今晚会试着早点睡", Kind.promise, 5, "我打算2025年3月5日（周三）试着早点睡"),
    ],
)
def test_plans_carry_absolute_dates(text, kind, due, statement):
    finding = one(text)
    assert (finding.kind, finding.due, finding.text) == (kind, date(2025, 3, due), statement)


@pytest.mark.parametrize(
    ("before", "after", "retired"),
    [
        ("I work at Acme", "I work at Globex now", True),
        ("I work at Acme", "I quit my job yesterday", True),
        ("I work at Acme", "I don't work at Globex anymore", False),
        ("我住在北京", "I moved to Leeds", True),
        ("我男朋友叫陈默", "我和男朋友分手了", True),
        ("My boyfriend's name is Diego", "I'm single now", True),
        ("I'm single", "My boyfriend's name is Diego", True),
        ("我家猫叫团子", "我又养了一只猫叫芝麻", False),
        ("I have a cat", "My cat is called Mochi", True),
        ("My cat is called Mochi", "I have a cat", False),
        ("My cat is called Mochi", "My cat Mochi died this morning", True),
        ("My cat is called Miso", "My cat Mochi died this morning", False),
        ("My cat is called Mochi", "Mochi passed away", True),
        ("My mom died", "My mom's name is Ruth", False),
        ("I have a maths exam on Friday", "The exam got moved to Monday", True),
        ("I have an exam on Friday", "I have an exam on Monday", False),
        ("我周五有考试", "考试取消了", True),
        ("I love running", "I hate running", True),
        ("最近很焦虑", "我现在不焦虑了", True),
    ],
)
def test_what_a_later_message_retires(before, after, retired):
    assert any(retires(newer, one(before)) for newer in found(after)) is retired


def test_a_change_told_in_one_message_leaves_the_new_state():
    assert one("I work at Globex now, I quit my job last month").value == "Globex"
    assert one("I work at Globex and I just got fired").ended


def test_the_same_thing_told_twice_is_the_same():
    assert same(one("我住在臺北"), one("我现在住在台北市"))
    assert same(one("I live in Leeds"), one("i live in leeds"))
    assert not same(one("I have an exam on Friday"), one("I have an exam on Monday"))


@pytest.mark.parametrize(
    "text",
    [
        "I have a test tomorrow and I want to kill myself",
        "I want to die. I'll write to my mum tonight.",
        "我明天有考试，我不想活了",
    ],
)
def test_a_crisis_leaves_nothing_to_follow_up(text):
    assert found(text) == []


def test_what_is_told_with_a_crisis_or_abuse_is_sensitive():
    assert one("我19岁，我想自杀").sensitive
    assert one("My boyfriend Rick hits me").sensitive
    name, exam = found("My name is Ada. I have an exam tomorrow. I want to die.")
    assert (name.sensitive, exam.sensitive) == (False, True)


PIECES = [
    "I have ",
    "an exam ",
    "my cat ",
    "Mo",
    "我叫",
    "下周",
    "五",
    "31号",
    "考试",
    "，",
    ". ",
    "“",
    "İ",
    "ß",
    "㍿",
    "\n",
]


@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=3), max_size=20).map("".join))
def test_evidence_and_values_are_always_their_own_words(text):
    for finding in found(text):
        assert finding.evidence in text
        assert finding.value in finding.evidence


def test_the_end_of_a_very_long_message_is_read():
    assert one("It was a long day, and so on. " * 265 + "I live in Leeds.").value == "Leeds"
