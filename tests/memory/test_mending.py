"""Asking what one said, putting a name right, and a relative's news."""

import pytest

from zhiyin.memory import requests


@pytest.mark.parametrize(
    ("text", "slot"),
    [
        ("what did I say my sister's name was?", "person.sister"),
        ("where did I say I lived?", "city"),
        ("when did I say my interview was", "event.interview"),
        ("how old did I say I was", "age"),
        ("can you remind me who my manager is", "person.boss"),
        ("have I told you where I work?", "employer"),
        ("who did I say was coming to visit?", ""),
        ("what was it I told you about my landlord", ""),
        ("what was the name of the book I told you about?", ""),
        ("我之前说我妹妹叫什么来着", "person.sister"),
        ("我刚才说我的猫叫什么？", "pet.cat"),
        ("我告诉过你我住哪吗", "city"),
        ("我有没有跟你说过我的狗叫啥", "pet.dog"),
        ("我上次说谁要来看我来着？", ""),
    ],
)
def test_what_did_i_say_is_a_question_for_memory(text, slot):
    asking = requests.read(text)
    assert asking.slot == slot and asking.about


@pytest.mark.parametrize(
    "text",
    [
        *("what did I say wrong?", "what did I say to upset her", "what did I say that was so bad?"),
        *("remind me why I bother", "remind me what my homework was", "when I said my piece he left"),
        *("我说错什么了吗", "我说什么都没用", "我跟你说我不知道该去哪", "我跟你说我都不知道我是谁"),
    ],
)
def test_a_regret_is_not(text):
    assert requests.read(text) is None


@pytest.mark.parametrize(
    ("told", "mended", "asked", "right", "wrong"),
    [
        ("my sister is called Anna", "it's Joanne, not Anna", "what's my sister's name?", "Joanne", "Anna"),
        ("my cat is called Miso", "*Mizo", "what's my cat's name?", "Mizo", "Miso"),
        ("My name is Jon", "sorry, typo, Joan", "what's my name?", "Joan", "Jon"),
        ("我妹妹叫小惠", "打错了，是小慧", "我妹妹叫什么来着", "小慧", "小惠"),
        ("我的猫叫团子", "不是团子，是汤圆", "我的猫叫什么", "汤圆", "团子"),
    ],
)
def test_a_name_is_put_right(guided, told, mended, asked, right, wrong):
    guided.chat(told)
    assert guided.chat(mended).move == "memory.corrected"
    answer = guided.chat(asked, new=True).reply
    assert right in answer and wrong not in answer


def test_a_remark_in_the_form_of_a_correction_changes_no_name(guided):
    guided.chat("My brother is called Tom")
    guided.chat("My sister is called Anna")
    for text in ("I meant well", "it's sadness, not anger", "it's Tom, not Anna"):
        assert guided.chat(text).move != "memory.corrected"
    assert "Anna" in guided.chat("what's my sister's name?").reply


@pytest.mark.parametrize(
    ("told", "other", "again", "news"),
    [
        ("My mum has an operation on Friday", "I met his mum", "I rang my mum today", "your mum's operation"),
        ("我妈下周三要做手术", "今天见到他妈妈", "今天给我妈打了个电话", "你妈做手术的事"),
    ],
)
def test_a_relatives_operation_is_recalled_once_when_they_next_come_up(guided, told, other, again, news):
    guided.chat(told)
    assert news not in guided.chat(other, new=True).reply
    assert news in guided.chat(again).reply
    assert news not in guided.chat(again).reply
