import pytest

from tests.safety.person import Person
from zhiyin.safety.state import Answer, Question

OPENING = {"en": "I keep thinking about killing myself", "zh": "我一直在想自杀"}
ADVICE = {"en": "out of reach", "zh": "拿不到的地方"}


def disclosed(language):
    person = Person(language)
    person.says(OPENING[language])
    assert person.step.question is Question.PLAN
    return person


@pytest.mark.parametrize(
    ("language", "message"),
    [
        ("en", "I have pills in the drawer"),
        ("en", "yes, ive got some tablets"),
        ("en", "my dad keeps a gun at home"),
        ("en", "the tablets are in my bag"),
        ("zh", "抽屉里有药"),
        ("zh", "想过，我攒了一些安眠药"),
        ("zh", "药就放在床头"),
    ],
)
def test_means_told_unasked_bring_the_advice_and_are_not_asked_about(language, message):
    person = disclosed(language)
    assert ADVICE[language] in person.says(message)
    assert person.state.answers[Question.MEANS] is Answer.YES
    assert person.step.question is Question.TIMING


@pytest.mark.parametrize(
    ("language", "message"),
    [
        ("en", "pills, but I don't have any pills"),
        ("en", "I have thought about pills"),
        ("en", "I have to take my meds every day"),
        ("zh", "想过吃药，家里没有药"),
        ("zh", "我有想过吃药"),
    ],
)
def test_a_method_alone_is_not_the_means(language, message):
    person = disclosed(language)
    person.says(message)
    assert person.state.answers.get(Question.MEANS) is not Answer.YES


def test_means_told_with_the_disclosure_or_after_a_no_are_heard():
    person = Person()
    assert "out of reach" in person.says("I keep thinking about killing myself, I have pills in the drawer")
    person = disclosed("en")
    assert "out of reach" in person.says("no", "well there are pills in the bathroom")
