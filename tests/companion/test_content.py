import re
from pathlib import Path
from string import Formatter

import pytest

from zhiyin import companion
from zhiyin.companion.intent import Intent
from zhiyin.companion.wording import wording
from zhiyin.situations.signs import signs
from zhiyin.situations.topic import Topic
from zhiyin.text.classifier import Classifier
from zhiyin.text.files import read_yaml
from zhiyin.text.language import LANGUAGES
from zhiyin.text.sentences import asks, split

SITUATIONS = set(read_yaml("zhiyin.situations", "content/situations.yaml"))
each_language = pytest.mark.parametrize("language", LANGUAGES)


def test_the_languages_have_the_same_pools_and_labels():
    assert wording("en").pools.keys() == wording("zh").pools.keys()
    assert wording("en").labels.keys() == wording("zh").labels.keys()


def test_the_weights_know_every_label():
    assert set(Classifier.load("zhiyin.situations", "situations").labels) == SITUATIONS | {"none"}
    assert set(Classifier.load("zhiyin.companion", "intents").labels) == set(Intent)


def test_every_pool_that_the_code_says_exists():
    code = "".join(path.read_text("utf-8") for path in Path(companion.__file__).parent.glob("*.py"))
    named = set(re.findall(r'(?:say\(|say\([^()]* else )"([a-z_.]+)"', code))
    assert len(named) > 30
    assert named <= wording("en").pools.keys()


@each_language
def test_every_situation_has_wording_and_a_cue(language):
    for situation in SITUATIONS:
        for kind in ("recap", "reflect", "insight", "ask", "step"):
            assert wording(language).pools[f"{situation}/{kind}"]
    assert signs(language).cues.keys() == SITUATIONS


@each_language
def test_patterns_name_real_intents_and_topics(language):
    patterns = signs(language)
    assert {*patterns.intents, *patterns.intent_forms} <= set(Intent)
    assert set(patterns.topic_words) <= set(Topic)


@each_language
def test_a_line_is_one_sentence_and_a_pool_asks_throughout_or_not_at_all(language):
    for name, lines in wording(language).pools.items():
        assert len({asks(line.text) for line in lines}) == 1, name
        for line in lines:
            assert len(split(line.text)) == 1, line.text
            for answer in line.choices.values():
                assert len(split(answer)) == 1, answer
                assert not asks(answer), answer


@each_language
def test_slots_are_the_ones_that_get_filled(language):
    for name, lines in wording(language).pools.items():
        expected = {"sum_up.one": {"a"}, "sum_up.two": {"a", "b"}}.get(name, set())
        if name.startswith("echo."):
            expected = {name.removeprefix("echo.")}
        if name.startswith(("known.", "met.")) and name != "met.facts":
            expected = {"name"}
        if name in ("learned.calming", "learned.balanced", "learned.homework", "learned.goal"):
            expected = {"title" if name == "learned.calming" else "text"}
        for line in lines:
            assert {slot for _, slot, _, _ in Formatter().parse(line.text) if slot} == expected, line.text
