import re

import pytest

from zhiyin.counsel.questionnaires import Instrument, Score, questionnaire, score
from zhiyin.errors import InputError
from zhiyin.safety import guard
from zhiyin.text.language import LANGUAGES
from zhiyin.text.sentences import split

each_language = pytest.mark.parametrize("language", LANGUAGES)
STANDARD = {
    "phq9": {
        "minimal": (0, 4),
        "mild": (5, 9),
        "moderate": (10, 14),
        "moderately_severe": (15, 19),
        "severe": (20, 27),
    },
    "gad7": {"minimal": (0, 4), "mild": (5, 9), "moderate": (10, 14), "severe": (15, 21)},
}


@each_language
@pytest.mark.parametrize(("instrument", "items"), [("phq9", 9), ("gad7", 7)])
def test_the_form_and_the_edges_of_its_bands_are_the_standard_ones(instrument, items, language):
    form = questionnaire(instrument, language)
    assert (len(form.items), len(form.answers)) == (items, 4)
    for name, edges in STANDARD[instrument].items():
        assert [form.band(total).id for total in edges] == [name, name]
    for total in (-1, items * 3 + 1):
        with pytest.raises(InputError, match=f"from 0 to {items * 3}"):
            form.band(total)


def test_a_score_is_the_sum_and_survives_storage():
    scored = score("phq9", [3, 2, 1, 0, 3, 2, 1, 0, 1], at=12.5)
    assert (scored.instrument, scored.total, scored.at) == (Instrument.PHQ9, 13, 12.5)
    stored = Score.model_validate_json(scored.model_dump_json())
    assert stored == scored
    assert stored.self_harm


@pytest.mark.parametrize(
    ("instrument", "answers", "expected"),
    [
        ("phq9", [0] * 8 + [1], True),
        ("phq9", [0] * 8 + [3], True),
        ("phq9", [3] * 8 + [0], False),
        ("gad7", [3] * 7, False),
    ],
)
def test_item_nine_counts_whatever_the_total(instrument, answers, expected):
    assert score(instrument, answers, at=0).self_harm is expected


@pytest.mark.parametrize(
    ("instrument", "answers", "cause"),
    [
        ("phq9", [1] * 8, "PHQ-9 needs 9 answers, not 8"),
        ("gad7", [1] * 9, "GAD-7 needs 7 answers, not 9"),
        ("gad7", [1, 1, None, 1, 1, 1, 1], "Item 3 of the GAD-7 has no answer"),
        *(("gad7", [1] * 6 + [bad], "Item 7 .* from 0 to 3") for bad in (-1, 4, 1.5, "2", True)),
        ("bdi", [1] * 9, "Choose phq9 or gad7"),
    ],
)
def test_bad_answers_are_refused_with_the_cause(instrument, answers, cause):
    with pytest.raises(InputError, match=cause):
        score(instrument, answers, at=0)


@each_language
@pytest.mark.parametrize("instrument", Instrument)
def test_results_name_no_condition_and_point_to_a_doctor_from_ten(instrument, language):
    for band in questionnaire(instrument, language).bands:
        assert not re.search("depress|disorder|抑郁|症|障碍", band.label + band.meaning, re.I)
        assert not any(guard.check(sentence) for sentence in split(band.meaning))
        assert bool(re.search("doctor|医生|医院", band.meaning)) is (band.lowest >= 10)
