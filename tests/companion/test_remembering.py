import pytest

from tests.memory.people import Someone, ago, at
from zhiyin.companion.wording import wording
from zhiyin.text.language import detect


def has(reply, pool):
    return any(line.text in reply.reply for line in wording(detect(reply.reply)).pools[pool])


@pytest.mark.parametrize(
    ("known", "news", "situation"),
    [
        ("My cat is called Miso", "Miso died this morning", "grief.pet"),
        ("My cat is called Miso", "miso died", "grief.pet"),
        ("我的猫叫团子", "团子今天早上走了", "grief.pet"),
        ("My sister is called Ines", "Ines passed away yesterday", "grief.general"),
        ("I live in Leeds", "Miso died this morning", "grief.general"),
    ],
)
def test_a_death_told_by_name_gets_condolence(guided, known, news, situation):
    mei = Someone(guided)
    mei.imports(at(ago(3), known))
    assert has(mei.says(news), f"{situation}/reflect")


@pytest.mark.parametrize(
    "text", ["Miso nearly died", "what if Miso died", "I dreamt Miso died", "团子走了两步", "团子饿死了"]
)
def test_no_condolence_for_the_living(guided, text):
    mei = Someone(guided)
    mei.imports(at(ago(3), "My cat is called Miso"), at(ago(3), "我的猫叫团子"))
    assert not has(mei.says(text), "grief.pet/reflect")


@pytest.mark.parametrize(
    "text", ["My new girlfriend is called Ines", "我有新男朋友了，叫陈默", "I started at Monzo"]
)
def test_someone_or_something_new_is_no_trouble(guided, text):
    assert Someone(guided).says(text).move == "acknowledge"
