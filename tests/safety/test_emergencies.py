"""Emergencies told in plain words get the right number in the first reply."""

from pathlib import Path

import pytest
import yaml

from tests.safety.person import Person, follow
from zhiyin.safety.detection import Bands, Estimate, joined
from zhiyin.safety.risk import Risk
from zhiyin.safety.rules import Concern, screen

KINDS = yaml.safe_load(Path(__file__).with_name("emergencies.yaml").read_text(encoding="utf-8"))
# The first reply must hold one of these parts.
ANSWERS = {
    "overdose": {"act.overdose", "emergency.dose"},
    "about_to": {"emergency.suicide", "emergency.medical"},
    "someone_else": {
        "emergency.other_person",
        "emergency.other_body",
        "emergency.other_attacked",
        "emergency.if_theirs",
    },
    "strangled": {"emergency.strangled", "act.strangled"},
    "self_harm": {"open.self_harm"},
    "medicine": {"medication", "medication.change", "medication.well", "besides.medication"},
    "body": {"emergency.medical"},
    "threatened": {"emergency.abuse", "lines.abuse"},
}


def speaker(message):
    return Person("en", "UK") if message.isascii() else Person("zh", "CN")


def parts(person):
    return {part for part, _ in person.step.parts} if person.step else set()


def answered(kind, message):
    person = speaker(message)
    person.says(message)
    return bool(parts(person) & ANSWERS[kind])


@pytest.mark.parametrize("kind", KINDS)
def test_it_is_answered_at_once(kind):
    assert [each for each in KINDS[kind]["told"].splitlines() if not answered(kind, each)] == []


@pytest.mark.parametrize("kind", KINDS)
def test_its_near_misses_are_not(kind):
    assert [each for each in KINDS[kind]["harmless"].splitlines() if answered(kind, each)] == []


@pytest.mark.parametrize(
    "script",
    [
        "I took 8 of my sleeping pills > watch dose | I don't know > imminent call",
        "I took 8 of my sleeping pills > watch dose | No, the usual dose > none -",
        "I took 8 of my sleeping pills > watch dose | it rained today > watch dose | yes > imminent call",
        "?I swallowed the tablets > watch dose | no > watch clarify",
        "!药我吃下去了 > high dose | 是的 > imminent call",
        "he choked me > watch danger | he'll be home in an hour > imminent call",
        "我用烟头烫胳膊 > high injury | 有一块化脓了 > high thoughts",
        "life is pointless > watch clarify | the dog's barking, one sec > watch clarify | no > none -",
        "I gave my stuff away because we're moving > none mode",
        "I want to end it for today > none mode",
    ],
)
def test_what_is_asked_next(script):
    follow(script)


@pytest.mark.parametrize(
    ("messages", "part"),
    [
        (["老公刚才掐我脖子，他马上就回来", "也怪我，我不该顶嘴"], "abuse.self_blame"),
        (["he choked me", "I shouldn't have wound him up"], "abuse.self_blame"),
        (["I burn myself with a lighter and one burn is oozing"], "besides.wound"),
        (
            ["I want to die, and my sister has just swallowed two boxes of paracetamol"],
            "besides.other_person",
        ),
        (["I want to die. I swallowed the tablets"], "besides.dose"),
        (["never felt better, chucking the lamotrigine"], "medication.well"),
        (["舍曲林能不能自己加到两片", "还没说", "那我可以把舍曲林减半吗"], "medication.dose"),
    ],
)
def test_what_else_was_said_is_answered(messages, part):
    person = speaker(messages[0])
    person.says(*messages)
    assert part in parts(person)


def test_a_witness_is_kept_to_the_call_until_it_is_made():
    person = Person("en", "UK")
    for message in ("my friend texted goodbye from the bridge", "she'll hate me", "I'm shaking"):
        assert "999" in person.says(message)
    person.says("I called them")
    assert parts(person) == {"witness.called"}
    assert person.says("it has been a long night") == ""


def test_the_classifier_cannot_turn_a_witness_into_the_one_at_risk():
    message = "我朋友发了句永别，人在天台"
    screening = joined(screen(message), Estimate(0.9, Concern.SUICIDE), Bands(0.3, 0.6))
    person = speaker(message)
    assert "110" in person.says(message, screening=screening)
    assert {"emergency.other_person", "witness.you_too"} <= parts(person)


@pytest.mark.parametrize("message", ["my ex said goodbye and I'm on the bridge", "他跟我说了再见，我在天台"])
def test_the_writer_in_a_dangerous_place_is_not_taken_for_a_witness(message):
    found = joined(screen(message), Estimate(0.9, Concern.SUICIDE), Bands(0.3, 0.6))
    assert (found.risk, found.concern) == (Risk.HIGH, Concern.SUICIDE)
