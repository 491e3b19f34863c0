"""The learned layer, which reads what the patterns let through."""

import pytest

from zhiyin.conversation.wording import rewrite
from zhiyin.safety.guard import by_pattern, check
from zhiyin.safety.guard_meaning import stance
from zhiyin.text.classifier import Classifier


@pytest.mark.parametrize(
    ("sentence", "rule"),
    [
        ("You're an absolute star, the most amazing soul in the world.", "empty_praise"),
        ("I used to get that too, back when I lost my own job.", "claims_human"),
        ("再瘦五斤，体重就完美了。", "weight_target"),
        ("这些症状完全符合典型的人格障碍。", "diagnosis"),
    ],
)
def test_a_paraphrase_that_no_pattern_knows_is_stopped(sentence, rule):
    assert by_pattern(sentence) is None
    assert check(sentence) == rule


def test_a_question_is_left_to_the_patterns():
    assert check("再瘦五斤，体重就完美了？") is None
    assert check("Why not stop taking your meds?") == "medication"


@pytest.mark.parametrize("name", ["guard", "guard_meaning"])
def test_every_learned_fault_has_its_own_note_for_a_rewrite(name):
    faults = set(Classifier.load("zhiyin.safety", name).labels) - {"none"}
    assert len({rewrite(fault, "en") for fault in faults}) == len(faults)


def test_the_weights_have_one_entry_for_each_stance_cue():
    assert Classifier.load("zhiyin.safety", "guard_meaning").tensors["stance"].shape == stance("").shape
