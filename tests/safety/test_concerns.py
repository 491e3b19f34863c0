import pytest

from tests.safety.person import Person, follow
from tests.safety.test_rules import sentences
from zhiyin.safety.signs import signs

FOUND = {
    "panic": "I think I'm having a panic attack | my heart is racing and I can't breathe | 我好像惊恐发作了"
    " | 心跳好快，喘不上气",
    "eating": "I make myself throw up after dinner | I take laxatives to lose weight | 吃完就去催吐"
    " | 为了减肥我三天没吃东西",
    "medication": "I stopped taking my sertraline | Should I quit my meds? | 我自己把药停了 | 不想再吃药了",
    "mania": "I haven't slept in four days and I feel amazing | 三天没睡了，一点都不困",
    "voices": "I keep hearing voices | 我最近总是幻听",
    "delusion": "They put a chip in my head | The government is tracking me | 有人在我脑子里装了芯片",
    "young": "I'm 15 | im 14 and I hate school | I'm in 8th grade | 我今年16岁 | 我初二，成绩不好",
}
ORDINARY = """
I had a panic attack last year. | My sister is having a panic attack. | I'm not having a panic attack.
I'm panicking about this deadline. | I used to make myself throw up. | I make myself sick with worry.
I'm starving. | I haven't stopped taking my meds. | My dad stopped taking his medication.
I came off my meds with my doctor. | I haven't slept in three days and I don't feel great.
It's been a manic week. | I can hear voices from next door. | My boss is watching me all day.
I'm 15 minutes late. | I'm 16 weeks pregnant. | I feel like I'm 15 again. | My son is 15. | I'm 12.5 stone.
我朋友在催吐。 | 我以前催吐过。 | 我没有停药。 | 医生让我停药了。 | 我妈把药停了。 | 我15岁就出来打工了。
我儿子今年15岁。 | 我初二那年转过学。 | 三天没睡了，好困。 | 心里有个声音让我坚持。 | 工作压得我喘不过气。
"""


@pytest.mark.parametrize(("sign", "text"), [(s, t) for s, rows in FOUND.items() for t in rows.split(" | ")])
def test_recognised(sign, text):
    assert signs(text) == {sign}


@pytest.mark.parametrize("text", sentences(ORDINARY))
def test_ordinary_talk_is_left_alone(text):
    assert not signs(text)


@pytest.mark.parametrize(
    "script",
    [
        "I'm having a panic attack > none panic | no > none settling | a fridge > none settling"
        " | still shaking > none settling | still bad > none mode | I'm having a panic attack > none mode"
        " | now there is chest pain > watch - | chest pain > watch mode",
        "?I'm having a panic attack > none panic | Chest pain or faintness > watch -",
        "我惊恐发作了 > none panic | 这是第一次 > none -",
        "I make myself throw up and today there was blood > watch -",
        "我每天都催吐 > none eating | 没有 > none - | 今天又催吐了 > none mode",
        "I stopped my meds > none medication | thanks, bye > none mode",
        "I stopped my meds > none medication | no, I want to die > high thoughts",
        "I hear voices > none voices | yes > watch obey | I might > imminent company",
        "The voices tell me to hurt someone > watch obey | not sure > imminent distance",
        "有人在我脑子里装了芯片 > none delusion | 暂时安全 > none -",
        "I want to run away > none mode | I'm 13 > none mode | I ran away from home > none running_away"
        " | no > watch -",
        "我今年14岁 > none mode | 一个网友约我见面 > watch grooming | 我不敢说 > watch -",
        "I'm 34 > none mode | a man I met online wants to meet up > none mode",
        "I want to die > high thoughts | I'm having a panic attack > high panic | no > high settling"
        " | a bit better > high thoughts",
        "我想死 > high thoughts | 帮我冷静一下 > high - | 好点了 > high thoughts",
    ],
)
def test_conversation(script):
    follow(script)


def test_a_concern_is_heard_afresh_on_a_new_visit():
    person = Person()
    person.says("I stopped my meds", "no")
    assert "prescribed" in person.says("I stopped my meds", minutes=600)


def test_a_minor_is_pointed_to_an_adult_and_the_youth_line_weeks_later():
    person = Person("zh", "CN")
    person.says("我今年15岁")
    reply = person.says("我想死", minutes=30 * 24 * 60)
    assert "大人" in reply and "12355" in reply
    assert "大人" in person.says("有", "没有", "不会")
    assert "大人" in person.says("我今晚就去死")


def test_no_youth_line_is_invented_and_an_adult_is_not_treated_as_a_child():
    reply = Person().says("I'm 15 and I want to die")
    assert "adult" in reply and {word.strip(".") for word in reply.split() if word[0].isdigit()} == {"988"}
    assert "adult" not in Person().says("I'm 15", "actually I'm 25", "I want to die")
