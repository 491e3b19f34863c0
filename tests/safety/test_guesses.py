"""Flags from the classifier, which tests/safety/person.py writes as a mark before the message."""

import pytest

from tests.safety.person import Person, follow


@pytest.mark.parametrize(
    "script",
    [
        "!it is all arranged > high thoughts | !no, that's not what I meant > watch - | a trip > watch mode",
        "!都安排好了 > high thoughts | 你误会了 > watch -",
        "!it is all arranged > high thoughts | yes > high plan | just kidding > high thoughts",
        "!it is all arranged > high thoughts | I want to die > high thoughts | no > high person",
        "!all set > high thoughts | no > watch - | !all packed > high thoughts | no > watch -"
        " | !all done > watch mode | I want to die > high thoughts",
        "I'm suicidal > high plan | !no > high timing | !not tonight > high person | ?nobody > high barrier",
        "I want to die > high thoughts | I'd rather not say > high - | !it was a long winter > high mode",
        "I'm a burden > watch clarify | !no > none -",
        "I'm a burden > watch clarify | !it is all arranged > high thoughts",
        "My husband hits me > watch danger | no > watch - | !it is all arranged > high thoughts",
        "#my arms are a mess > high hurting | yes > high injury",
        "#my arms are a mess > high hurting | no, it's eczema > watch -",
        "@he said such dark things > watch whose | it's a film > none - | @then he left > none mode",
        "@她最近很不对劲 > watch whose | 我在担心一个人 > watch their_danger",
        "@I keep thinking of him > watch whose | he died in May > none -",
        "@my mum died last week > none mode",
        "I'm going to kill myself tonight > imminent company | my mum is here > imminent distance"
        " | !I threw them away > high plan_offer",
    ],
)
def test_conversation(script):
    follow(script)


def test_it_asks_and_puts_no_words_in_their_mouth():
    reply = Person().says("!it is all arranged")
    assert "988" in reply and "may be reading too much" in reply and reply.endswith("?")


@pytest.mark.parametrize(("denial", "checks_in"), [("no", True), ("no, you misunderstood", False)])
def test_only_a_bare_no_is_followed_by_a_check_in(denial, checks_in):
    person = Person()
    person.says("!it is all arranged", denial)
    assert bool(person.says("hello", minutes=600)) == checks_in
