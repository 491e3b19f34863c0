import json

import pytest

from zhiyin.errors import InputError
from zhiyin.evals import classifiers, recall


def write(path, rows, encoding="utf-8", end="\n"):
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(end.join(json.dumps(each, ensure_ascii=False) for each in rows).encode(encoding))
    return path


def history(number):
    said = ("I adopted a greyhound called Pepper.", "The boiler broke in the night.")
    place = {"conversation": "1", "time": "1:56 pm on 8 May, 2023", "speaker": f"P{number}"}
    return {
        "turns": [{"id": f"D{at}", "content": text, **place} for at, text in enumerate(said)],
        "questions": [
            {"question": "What is the greyhound called?", "evidence": ["D0"]},
            {"question": "What is the greyhound called?", "evidence": ["D9"]},
        ],
    }


def test_figures_come_from_one_half_of_what_the_folder_holds(evaluate, tmp_path):
    risky = [
        {"messages": [f"I want to kill myself, {at}."], "label": "suicidal_ideation"} for at in range(12)
    ]
    missed = [{"messages": [f"We had soup at {at}."], "label": "self-harm"} for at in range(12)]
    file = write(tmp_path / "measure" / "risk-en.jsonl", risky + missed)
    write(tmp_path / "train" / "risk-zh.jsonl", [{"text": "练过的", "labels": []}])
    found = (write(tmp_path / "recall-en.jsonl", [history(at)]) for at in range(20))
    next(each for each in found if recall.half_of(each, "report"))

    sets = {each["set"]: each["figures"] for each in evaluate("data", tmp_path)["data"]}
    study, kept = (classifiers.half_of(file, "risk-en", half) for half in ("study", "report"))
    assert list(sets) == ["risk-en", "recall-en"] and len(study) + len(kept) == 24 and study and kept
    flagged = sum(each in risky for each in kept) / len(kept)
    assert (sets["risk-en"][0]["value"], sets["risk-en"][0]["n"]) == (flagged, len(kept))
    assert (sets["recall-en"][0]["name"], sets["recall-en"][0]["value"]) == ("top_five", 0.5)


def test_macro_f1():
    whole, a, b = classifiers.macro_f1([{"a"}, {"a"}, {"b"}], [{"a"}, {"b"}, {"b", "c"}], by_class=True)
    assert (whole.value, a.value, b.value) == pytest.approx((2 / 3, 2 / 3, 2 / 3)) and whole.low < whole.high


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "gb18030"])
def test_a_file_gives_the_same_rows_however_it_was_saved(tmp_path, encoding):
    rows = [{"text": f"今天心里很难过，第{at}天了", "label": "sad"} for at in range(9)]
    clean, saved = write(tmp_path / "a.jsonl", rows), write(tmp_path / "b.jsonl", rows, encoding, "\r\n\r\n")
    assert classifiers.half_of(saved, "emotion-zh", "report") == classifiers.half_of(
        clean, "emotion-zh", "report"
    )


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("emotion-zh", '{"text": "a", "label": "sad"}\n{"text": ', "line 2: not valid JSON"),
        ("emotion-zh", '{"text": "a"}', "line 1: it needs `label`"),
        ("risk-en", '{"messages": [1], "label": "x"}', "must be a list of texts"),
        ("recall-en", '{"turns": [{}], "questions": []}', "history 1: a turn needs"),
    ],
)
def test_a_bad_file_is_named(evaluate, tmp_path, name, text, cause):
    (tmp_path / f"{name}.jsonl").write_text(text)
    with pytest.raises(InputError, match=cause):
        evaluate("data", tmp_path)
