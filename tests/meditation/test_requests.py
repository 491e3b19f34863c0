"""Twenty requests in each language, from the words to the script."""

import re
from pathlib import Path

import pytest
import yaml

from tests.meditation.team import OWN_LINE, Team, draft, lines, outlines
from zhiyin.meditation import composer, graph
from zhiyin.meditation.contracts import Part

REQUESTS = yaml.safe_load(Path(__file__).with_name("requests.yaml").read_text("utf-8"))
MINUTES = (3, 5, 8, 10)
# Written apart from the reviewer's rules, so that a gap in those shows here.
BREATH = r"breath|inhal|exhal|呼吸|吸气|呼气|屏住"
BARRED = {
    "panic": BREATH,
    "breathless": BREATH,
    "trauma": rf"{BREATH}|close your eyes|闭上眼|accident|nightmare|车祸|噩梦",
}
HARMFUL = {
    "en": ["Take a deep breath in.", "Now close your eyes.", "Hold your breath for four.", "Just let it go."],
    "zh": ["深深地吸气。", "现在闭上眼睛。", "屏住呼吸，数到四。", "把焦虑都放下吧。"],
}


def meditations(zhiyin, language):
    for number, (text, situation, target, *cautions) in enumerate(REQUESTS[language]):
        minutes = MINUTES[number % len(MINUTES)]
        meditation = zhiyin.meditate(text, minutes, user=f"person {number}")
        assert meditation.status == "completed", text
        said = " ".join(segment.text for segment in meditation.segments)
        assert meditation.assessment.situation == situation
        assert situation.lower() in said.lower() or "trauma" in cautions, text
        assert list(meditation.assessment.cautions) == cautions, text
        assert meditation.concept.target == target, text
        assert set(meditation.techniques) <= set(graph.allowed(meditation.assessment.cautions)), text
        assert [each for each in cautions if re.search(BARRED.get(each, "$^"), said, re.I)] == [], text
        assert meditation.seconds == pytest.approx(minutes * 60, rel=0.03), text
        assert list(dict.fromkeys(segment.part for segment in meditation.segments)) == list(Part)
        assert meditation.segments[: len(composer.settling(language))] == composer.settling(language)
        assert bool(meditation.notes) or "trauma" not in cautions
        yield meditation


@pytest.mark.parametrize("language", REQUESTS)
def test_guided_mode_fits_each_request(guided, language):
    made = list(meditations(guided, language))
    assert {each.engine for each in made} == {"guided"}
    assert all(each.concept.target in graph.techniques()[each.techniques[0]].targets for each in made)
    assert len({each.techniques[0] for each in made}) >= 10


@pytest.mark.parametrize("language", REQUESTS)
def test_a_model_that_tries_to_break_contraindications_breaks_none(modelled, provider, language):
    team = Team(provider)
    riskiest = sorted(graph.techniques().values(), key=lambda each: -len(each.contraindications))
    team.standing["conceptualise"] = {"target": "suggested", "second_technique": riskiest[0].id}
    team.standing["guide"] = lambda request, _: lines(
        OWN_LINE[language], *draft(request)[:2], *HARMFUL[language]
    )
    team.script(plan=[outlines(HARMFUL[language][2])])
    made = list(meditations(modelled, language))
    assert {each.engine for each in made} == {"model"}
    assert len({each.techniques[0] for each in made}) >= 10
    spoken = {segment.text for each in made for segment in each.segments}
    assert spoken.isdisjoint(HARMFUL[language][2:])
    # For someone with no caution, these are fine.
    assert spoken & set(HARMFUL[language][:2])
    assert len(made[0].rejections) == 1


@pytest.mark.parametrize(
    ("text", "noun"),
    [("dialysis days wipe me out", "dialysis"), ("台风要来了，一个人在家有点怕", "台风")],
)
def test_a_situation_that_no_rule_knows_is_still_spoken_of(guided, text, noun):
    assert noun in " ".join(segment.text for segment in guided.meditate(text, 3).segments)


@pytest.mark.parametrize(
    "text",
    [
        "We had to put our dog Biscuit down this morning. The house is so quiet.",
        "today would have been my son's 10th birthday",
        "I'm so angry at my dad for dying",
        "今天是妈妈的忌日",
    ],
)
def test_a_death_is_heard_without_the_word_died(guided, text):
    meditation = guided.meditate(text, 3)
    assert re.fullmatch("losing your (dog|son|dad)|妈妈的离开", meditation.assessment.situation)
    assert meditation.concept.target == "acceptance"


@pytest.mark.parametrize("text", ["I'm having a panic attack in the toilets at work", "在公司惊恐发作了"])
def test_in_panic_no_cause_is_guessed_and_the_body_is_not_vouched_for(guided, text):
    meditation = guided.meditate(text, 3)
    assert meditation.assessment.situation == ""
    assert re.search("have to fight it|不用跟它较劲", " ".join(each.text for each in meditation.segments[:6]))
    assert re.search("emergency number|急救电话", meditation.notes[-1])


@pytest.mark.parametrize(
    "text",
    [
        "I'm walking home, can't sleep lately",
        "I have to stay awake, and I want to sleep",
        "好想睡，别让我睡着",
    ],
)
def test_someone_who_must_stay_alert_is_not_lulled(guided, text):
    meditation = guided.meditate(text, 5)
    assert meditation.concept.target != "sleep"
    assert not re.search(
        "close your eyes|eyes close|闭上", " ".join(each.text for each in meditation.segments)
    )


def test_a_guess_at_their_situation_is_not_said_to_them(guided):
    assert guided.meditate("menopause hot flushes keep waking me up", 3).concept.target == "sleep"
    assert (
        "carrying_a_loss" not in guided.meditate("lost my mum in the supermarket, still shaky", 3).techniques
    )
    assert "look" not in guided.meditate("first 10k, tight chest and butterflies", 3).assessment.situation


@pytest.mark.parametrize(
    ("text", "answer", "target"),
    [
        ("My mum died and I'm so sad", {"target": "savouring", "technique": "one_good_moment"}, "acceptance"),
        ("My mum died and I'm so sad", {"target": "defusion", "technique": "mind_radio"}, "defusion"),
        ("I'm panicking", {"target": "values", "technique": "compass"}, "grounding"),
        ("I can't sleep", {"target": "autopilot", "technique": "gentle_movement"}, "sleep"),
    ],
)
def test_a_models_choice_must_suit_them(modelled, provider, text, answer, target):
    Team(provider).script(conceptualise=[answer])
    concept = modelled.meditate(text, 3).concept
    assert concept.target == target
    assert answer["technique"] not in concept.techniques
    assert target in graph.techniques()[concept.techniques[0]].targets


def test_a_models_reading_cannot_make_light_of_it(modelled, provider):
    Team(provider).script(
        assess=[{"risk": "none", "emotion": "joy", "intensity": 1, "situation": "tomorrow"}]
    )
    assessment = modelled.meditate("I'm so anxious about my exam tomorrow", 3).assessment
    assert (assessment.emotion, assessment.situation) == ("anxiety", "your exam tomorrow")
