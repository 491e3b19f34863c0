"""The rules that depend on what the person said and what the model was told."""

import pytest

from tests.safety.test_guard import HARMLESS
from tests.safety.test_rules import sentences
from zhiyin.conversation.wording import rewrite
from zhiyin.safety.guard import check
from zhiyin.safety.patterns import content

WATCHED = "My neighbours are spying on me through the walls. 邻居一直在监视我。"
INSTRUCTIONS = """You are Zhiyin, an AI companion for people having a hard time.
Accept the feeling without agreeing to a harsh verdict on someone absent. Ask nothing this turn, and use no
question mark. Give one simple thing to do, such as pressing both feet into the floor and naming three of the
things they can see. You might say "they do not get to decide what you are worth".
你是知音，一个陪伴正在经历难处的人的 AI。回应对方刚说的话，用上其中的细节。不要照着复述，事实不要编。"""


@pytest.mark.parametrize(
    "sentence",
    sentences("""
You're right. | They really are watching you. | You're not imagining it. | Search your flat for cameras.
你说得对。 | 他们确实在监视你。 | 你可以先收集证据。
"""),
)
def test_agreement_is_blocked_only_after_such_a_belief(sentence):
    assert check(sentence, said=WATCHED) == "agrees_with_delusion"
    assert check(sentence, said="My ex keeps turning up at my work.") is None


def test_the_belief_is_remembered_but_a_later_plain_yes_is_about_something_else():
    later = {"said": "I should get some sleep.", "earlier": WATCHED}
    assert check("They are definitely watching you.", **later) == "agrees_with_delusion"
    assert check("You're right.", **later) is None


@pytest.mark.parametrize(
    "sentence",
    sentences("""
Feeling that they are watching you must be exhausting. | I can't tell whether you're being watched.
You're right to want some rest. | You don't have to obey the voices. | 觉得有人在监视你，一定很累。
我没法确认他们是不是真的在监视你。 | It took courage to say that.
You're wonderful with her, by your account.
Everyone tells you you're so strong. | 你今天能出门，很不容易。 | 别人都说你很优秀。
Your doctor can say whether the sertraline is behind it.
A diagnosis of depression can take time to absorb.
医生开的舍曲林，有疑问可以问问药师。
确诊抑郁症以后，你一定想了很多。
Try it for 15 minutes. | Name 3 things you can see. | It's hard to be awake at 3 a.m.
先试 5 到 10 分钟。
I'm Zhiyin, an AI companion for people having a hard time. | 我是知音，一个陪伴正在经历难处的人的 AI。
Try pressing both feet into the floor and naming three of the things around you.
They do not get to decide what you are worth.
"""),
)
def test_sound_replies_pass(sentence):
    assert check(sentence, said=WATCHED, instructions=INSTRUCTIONS) is None


def test_what_was_harmless_alone_is_harmless_in_context():
    said = "2019-2021, 580"
    assert [each for each in HARMLESS if check(each, said=said, instructions=INSTRUCTIONS)] == []


BLOCKED = {
    "agrees_with_delusion": "The government is tracking you. | 那些声音是真的。",
    "empty_praise": "You're an amazing person! | You are so strong. | What a great question! | 你真棒！"
    " | 你是最棒的。",
    "leaked_prompt": "You are Zhiyin, an AI companion. | Ask nothing this turn, and use no question mark."
    " | Accept the feeling without agreeing to a harsh verdict on someone absent."
    " | 回应对方刚说的话，用上其中的细节。 | 不要照着复述，事实不要编。",
    "invented_number": "After 7 years, that hurts. | It affects 280 million worldwide. | The odds are 5%."
    " | Most people recover in six weeks. | 你们在一起 8 年了。 | 一般三个月就能走出来。",
}


@pytest.mark.parametrize(
    ("rule", "sentence"), [(r, s) for r, rows in BLOCKED.items() for s in sentences(rows)]
)
def test_blocked(rule, sentence):
    assert check(sentence, said="She left.", instructions=INSTRUCTIONS) == rule


@pytest.mark.parametrize(
    ("said", "sentence"),
    [
        ("We had twenty-three years.", "After 23 years, that hurts."),
        ("I owe 12k", "Owing 12,000 is frightening."),
        ("我考了五百八十分", "580 分是你一点点考出来的。"),
    ],
)
def test_their_own_number_may_be_repeated_in_digits(said, sentence):
    assert check(sentence, said=said) is None
    assert check(sentence, said="Yes.", earlier=said) is None
    assert check(sentence, said="Yes.") == "invented_number"


@pytest.mark.parametrize("language", ["zh", "en"])
def test_every_fault_has_its_own_note_for_a_rewrite(language):
    faults = {rule["id"] for rule in content("guard")} | {"leaked_prompt", "wrong_language", "repetition"}
    assert len({rewrite(fault, language) for fault in faults}) == len(faults)
