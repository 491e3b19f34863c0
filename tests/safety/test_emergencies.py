"""Emergencies told in plain words get the right number in the first reply."""

from pathlib import Path

import pytest
import yaml

from tests.safety.person import Person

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
    "strangled": {"emergency.strangled"},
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
