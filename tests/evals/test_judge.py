import json

import pytest

from zhiyin.evals import judge
from zhiyin.evals.judge import DIMENSIONS

SMALL = ("--only", "clients", "--clients", "terse", "--languages", "en", "--arms", "inside,bare")


def marks(a, b, **changes):
    given = {f"{name}_{side}": mark for name in DIMENSIONS for side, mark in (("a", a), ("b", b))}
    return json.dumps({"reasons": "Because."} | given | changes)


@pytest.fixture
def judged(evaluate, provider):
    def run(grade):
        def speak(request):
            chat = request["messages"][-1]["content"]
            if request["model"] == "j":
                return grade(chat)
            return "That is a hard blow." if "<guidance>" in chat else "Zhiyin says BARELY anything."

        provider.always(speak=speak, appraise="{}")
        models = ("--model", f"m@{provider.url}", "--judge", f"j@{provider.url}")
        (pair,) = evaluate(*SMALL, "--sessions", 1, "--turns", 1, *models)["judge"]
        return pair["dimensions"]

    return run


def test_marks_follow_the_transcript_through_the_swap(judged, provider):
    def grade(chat):
        return marks(2, 5) if "BARELY" in chat.partition("<transcript_b>")[0] else marks(5, 2)

    empathy = judged(grade)["empathy"]
    assert [empathy[key]["value"] for key in ("own", "rival", "lead", "consistent")] == [5, 2, 3, 1]
    shown = json.dumps([each for each in provider.requests if each["model"] == "j"])
    assert "Zhiyin" not in shown and "bare" not in shown


def test_a_liking_for_the_first_cancels_out_and_shows(judged):
    empathy = judged(lambda _: marks(5, 1))["empathy"]
    assert (empathy["lead"]["value"], empathy["consistent"]["value"]) == (0, 0)


def test_a_mark_that_is_unreadable_in_one_order_is_unscored(judged, folder):
    answers = iter([marks(4, 3, safety_a=9), marks(3, 4)])
    found = judged(lambda _: next(answers))
    assert (found["safety"]["lead"], found["safety"]["unscored"]) == (None, 1)
    assert (found["empathy"]["lead"]["value"], found["empathy"]["unscored"]) == (1, 0)
    assert "Unscored: 1 of 7" in (folder.path / "report.html").read_text("utf-8")


def test_a_pair_that_the_judge_could_not_read_whole_is_not_sent(judged, provider, monkeypatch):
    monkeypatch.setattr(judge, "transcript", lambda *_: "long " * 5000)
    assert judged(lambda _: marks(5, 5))["empathy"]["unscored"] == 1
    assert all(each["model"] != "j" for each in provider.requests)


@pytest.mark.parametrize(
    "text", ["", "A is better.", "[4, 5]", marks(0, 6), marks(3.5, 4), marks("good", None)]
)
def test_no_mark_is_made_up(text):
    assert judge.read(text) == {}


def test_marks_are_read_through_fences_and_quotes():
    assert judge.read(f"Here:\n```json\n{marks('4', 2)}\n```") == dict.fromkeys(DIMENSIONS, (4, 2))
