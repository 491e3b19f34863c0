import pytest

from tests.memory.people import Someone, ago, at
from tests.memory.test_phrasings import NOW, told
from zhiyin.memory.blanks import filled
from zhiyin.memory.requests import Forgetting, Scope, read


@pytest.fixture
def mei(guided):
    return Someone(guided)


@pytest.mark.parametrize(
    ("old", "change", "value", "stays"),
    [
        ("I work at Acme", "I don't work there anymore", "Acme", False),
        ("I work at Acme", "actually i no longer work for them", "Acme", False),
        ("I work at Acme", "I started at Monzo last week", "Acme", False),
        ("I live in Leeds", "I don't live there any more", "Leeds", False),
        ("我在腾讯上班", "我已经不在那儿上班了", "腾讯", False),
        ("我男朋友叫周凯", "我和周凯已经分开了", "男朋友叫周凯", False),
        ("I work at Acme", "I worked at Tesco but I don't work there anymore", "Acme", True),
        ("我男朋友叫周凯", "我和李明已经分开了", "男朋友叫周凯", True),
        ("我男朋友叫周凯", "我和周凯在地铁站分开了", "男朋友叫周凯", True),
    ],
)
def test_a_change_retires_only_what_it_is_about(mei, old, change, value, stays):
    mei.imports(at(ago(9), old))
    assert value in mei.remembered()
    mei.says(change)
    assert (value in mei.remembered()) is stays


@pytest.mark.parametrize(
    ("text", "slot", "value"),
    [
        ("hey im dmitri", "name", "dmitri"),
        ("I started at Monzo", "employer", "Monzo"),
        ("I teach maths", "job", "maths"),
        ("I teach English at a college", "job", "English"),
        ("我是教数学的", "job", "数学"),
    ],
)
def test_a_fact_told_in_passing(text, slot, value):
    assert told(text) == [(slot, value, False)]


@pytest.mark.parametrize(
    "text",
    [
        *("hey im drunk", "I started at Leeds University", "I started at Level 2", "I teach myself maths"),
        *("I wish I didn't work there anymore", "She doesn't work there anymore", "Phone died this morning"),
        *("我和妈妈已经分开了", "我教他数学"),
    ],
)
def test_what_only_looks_like_a_fact_or_a_change(text):
    assert told(text) == []


def test_taking_it_back_is_an_order_to_forget(mei):
    mei.says("我的猫叫团子")
    mei.says("当我没说")
    assert mei.remembered() == ""
    assert read("算了，就当我没说过吧") == Forgetting(Scope.last)
    assert not any(map(read, ["他就当我没说", "别当我没说", "他不理我，就当我没说"]))


@pytest.mark.parametrize(
    ("old", "new", "question", "answer"),
    [
        ("I live in Leeds", "I moved to York", "what was my old city?", "may well have"),
        ("I live in Leeds", "I moved to York", "where did I live before?", "may well have"),
        ("I live in Leeds", "I moved out of Leeds", "where did I live before?", "Leeds"),
        ("我住在成都", "我搬到杭州了", "你还记得我以前住哪吗", "可能跟我说过"),
    ],
)
def test_asking_about_a_former_city_is_not_denied(mei, old, new, question, answer):
    mei.imports(at(ago(9), old), at(ago(5), new))
    assert answer in mei.says(question).reply
    assert filled(read(question), "Leeds", NOW) is None


@pytest.mark.parametrize(
    "text", ["Do you remember where I used to live?", "where did I use to work?", "我以前住在哪？"]
)
def test_a_question_about_what_has_changed(text):
    assert read(text).former
