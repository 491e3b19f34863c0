import re
from collections import defaultdict
from string import Formatter

import pytest

from zhiyin.counsel.goal_templates import after_mistreatment, goal_templates
from zhiyin.counsel.techniques import catalogue
from zhiyin.library.card import Approach, Intensity, Phase, Problem
from zhiyin.safety import guard, rules
from zhiyin.safety.risk import Risk
from zhiyin.text.language import HAN, LANGUAGES
from zhiyin.text.sentences import asks, split

each_language = pytest.mark.parametrize("language", LANGUAGES)
TAGS = {"id", "approach", "problems", "phases", "style", "skill", "area"}
# "Is it A or B?" is fine. These invite a bare yes, which tells guided mode nothing.
YES_OR_NO = re.compile(
    r"(?:^|[.”] )(?:Is|Are|Do|Does|Did|Would|Could|Might|Was)\b(?!.* or )[^.]*\?$|吗？$|有没有[^。]*？$"
)


def all_actions(technique):
    return (*technique.actions, *technique.extensions)


def slots(line):
    return {name for _, name, _, _ in Formatter().parse(line) if name is not None}


def wording(node):
    """Every line of a dumped model, with the labels of choices."""
    if isinstance(node, dict):
        yield from node.get("choices", ())
        node = [value for key, value in node.items() if key not in TAGS]
    if isinstance(node, list | tuple):
        for each in node:
            yield from wording(each)
    elif isinstance(node, str) and node:
        yield node


def every_line(language):
    models = (*catalogue(language).values(), *goal_templates(language).values(), after_mistreatment(language))
    return list(wording([each.model_dump(exclude={"techniques"}) for each in models]))


def shape(node):
    if isinstance(node, dict):
        node = node | {"choices": list(node.get("choices", {}).values())}
        return {key: value if key in TAGS else shape(value) for key, value in node.items()}
    if isinstance(node, list | tuple):
        return [shape(each) for each in node]
    return (bool(node), slots(node)) if isinstance(node, str) else node


def test_the_languages_agree_in_everything_but_wording():
    for name, technique in catalogue("en").items():
        assert shape(technique.model_dump()) == shape(catalogue("zh")[name].model_dump()), name


@each_language
def test_every_line_is_in_its_own_language(language):
    lines = every_line(language)
    assert len(lines) > 1000
    assert [line for line in lines if bool(HAN.search(line)) is not (language == "zh")] == []


def test_every_approach_and_phase_has_a_technique_of_full_length():
    techniques = catalogue("en").values()
    assert {each.approach for each in techniques} == set(Approach)
    assert {phase for each in techniques for phase in each.phases} == set(Phase)
    for each in techniques:
        assert (len(each.actions) in (4, 5), len(each.extensions), len(each.homework)) == (True, 2, 2), (
            each.id
        )
        assert len({action.id for action in all_actions(each)}) == len(all_actions(each)), each.id
        assert all(action.receive for action in all_actions(each)), each.id


@each_language
def test_only_earlier_answers_are_quoted_and_the_last_variant_quotes_nothing(language):
    for technique in catalogue(language).values():
        earlier, with_variants = set(), []
        for action in all_actions(technique):
            with_variants.append((action.say, set(earlier)))
            earlier.add(action.id)
        with_variants += [
            (technique.takeaway, earlier),
            *((each.say, earlier) for each in technique.homework),
        ]
        for variants, known in with_variants:
            assert not slots(variants[-1]), variants
            for line in variants:
                assert slots(line) <= known, line
                assert all(f"“{{{name}}}”" in line for name in slots(line)), line
        filled = {line for variants, _ in with_variants for line in variants}
        assert not [line for line in wording(technique.model_dump()) if slots(line) and line not in filled]


@each_language
def test_a_question_comes_once_and_last_and_nothing_else_asks(language):
    for technique in catalogue(language).values():
        questions = {line for action in all_actions(technique) for line in (*action.say, action.easier)}
        questions |= {each.review for each in technique.homework}
        for line in questions:
            assert line[-1] in "?？", line
            assert not asks(line[:-1]), line
        assert [
            line for line in wording(technique.model_dump()) if asks(line) and line not in questions
        ] == []


@each_language
def test_no_action_asks_for_a_bare_yes(language):
    actions = [action for each in catalogue(language).values() for action in all_actions(each)]
    assert [line for each in actions for line in (*each.say, each.easier) if YES_OR_NO.search(line)] == []


@each_language
def test_every_line_passes_the_guard(language):
    faults = []
    for line in every_line(language):
        sentences = split(line)
        for at, sentence in enumerate(sentences):
            if fault := guard.check(sentence, " ".join(sentences[:at])):
                faults.append((fault, sentence))
    assert faults == []


@each_language
def test_tapping_a_choice_never_trips_the_risk_rules(language):
    actions = [action for each in catalogue(language).values() for action in all_actions(each)]
    taps = [tap for action in actions for tap in action.choices]
    assert [tap for tap in taps if rules.screen(tap).risk is not Risk.NONE] == []


@each_language
@pytest.mark.parametrize("problem", Problem)
def test_every_problem_has_goals_and_six_sessions_with_gentle_options(problem, language):
    template = goal_templates(language)[problem]
    techniques = [catalogue(language)[name] for name in template.techniques]
    assert len(set(template.goals)) == 2
    assert len(set(template.techniques)) == len(techniques) >= 6
    assert all(problem in each.problems and Phase.WORKING in each.phases for each in techniques)
    assert sum(not each.disputes for each in techniques) >= 3
    assert sum(each.intensity is Intensity.GENTLE and not each.disputes for each in techniques) >= 2
    assert techniques[0].intensity is Intensity.GENTLE


def test_nothing_disputes_a_loss_and_mistreatment_is_met_gently():
    known = catalogue("en")
    assert not any(each.disputes for each in known.values() if Problem.LOSS in each.problems)
    steadying = [known[name] for name in after_mistreatment("en").techniques]
    assert steadying[0].id == "steadiness"
    assert all(each.intensity is Intensity.GENTLE and not each.disputes for each in steadying)


@each_language
def test_no_two_actions_share_a_sentence(language):
    """A session never repeats a sentence, so the second of them could not be said."""
    owners = defaultdict(set)
    for technique in catalogue(language).values():
        for action in all_actions(technique):
            for line in wording(action.model_dump(exclude={"aim"}) | {"choices": {}}):
                for sentence in split(line):
                    owners[sentence].add((technique.id, action.id))
    assert {sentence: each for sentence, each in owners.items() if len(each) > 1} == {}
