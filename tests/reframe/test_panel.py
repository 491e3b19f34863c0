import json

import pytest

from tests.reframe.rethinking import EN, MODE, ZH, Conversation
from zhiyin.emotion.distortions import Distortion
from zhiyin.errors import InputError
from zhiyin.reframe import journal, panel
from zhiyin.reframe.state import Exercise


def test_the_panel_says_what_is_needed_and_why():
    talk = Conversation()
    talk.say(EN[0], guesses=["labeling"])
    shown = json.loads(json.dumps(MODE.public_state(talk.state)))
    assert (shown["stage"], [need["part"] for need in shown["needs"]]) == ("identify", ["distortions"])
    assert shown["needs"][0]["why"].keys() == {"en", "zh"}
    assert [(tag["standing"], tag["name"]["zh"]) for tag in shown["tags"]] == [("guess", "贴标签")]


@pytest.mark.parametrize(
    ("field", "value", "stage"),
    [
        ("situation", None, "identify"),
        ("thought", "I'm useless at this job, really", "done"),
        ("thought", "They will fire me", "identify"),
        ("evidence_for", [], "examine"),
        ("balanced", "Two errors hurt, but three reports were praised", "reframe"),
        ("belief_after", 10, "done"),
        ("distortions", ["labeling"], "done"),
    ],
)
def test_an_edit_takes_the_stage_to_where_the_record_is(field, value, stage):
    edited = panel.edit(Conversation(*EN).state, field, value, "en")
    assert edited.stage == stage
    assert len(journal.entries([("c", edited)])) == (stage == "done")


@pytest.mark.parametrize(
    ("field", "value", "code"),
    [
        ("stage", "done", "field"),
        ("skipped", ["thought"], "field"),
        ("belief", 101, "rating"),
        ("belief", True, "rating"),
        ("thought", "x" * 601, "value"),
        ("thought", ["x"], "value"),
        ("distortions", ["gloom"], "value"),
        ("evidence_against", ["I can't think of any"], "blank"),
        ("situation", "everything is awful", "vague"),
        ("balanced", "Everything will be perfect", "rosy"),
        ("accepted", True, "early"),
        ("belief_after", 10, "early"),
    ],
)
def test_bad_edits_are_refused(field, value, code):
    with pytest.raises(InputError) as refused:
        panel.edit(Conversation(EN[0]).state, field, value, "zh")
    assert refused.value.code == f"edit_{code}"


def test_a_message_is_not_filed_under_a_question_that_an_edit_answered():
    talk = Conversation(EN[0])
    talk.state = panel.edit(talk.state, "evidence_for", ["She sent it back"], "en")
    talk.say("done, I typed it in")
    assert (talk.record.evidence_for, talk.state.asked) == (("She sent it back",), "evidence_against")


def test_a_handed_over_thought_is_not_asked_for_again():
    state = panel.handed_over(
        "I keep thinking I'm a failure",
        "My thesis was rejected on Monday. I feel ashamed.",
        [Distortion.LABELING],
    )
    talk = Conversation("yes", state=state)
    assert (talk.record.situation, talk.record.feeling) == ("My thesis was rejected on Monday", "ashamed")
    assert "“I'm a failure”" in talk.replies[0]
    assert (talk.state.asked, talk.record.guesses) == ("intensity", ("labeling",))


def test_a_handed_over_thought_about_abuse_is_not_disputed():
    talk = Conversation("好", state=panel.handed_over("都是我不好", "他昨天又打我了"))
    assert talk.decision.move == "support"


def test_the_journal_finds_what_recurs():
    twice = panel.edit(Conversation(*EN, *EN).state, "distortions", ["labeling"], "en")
    other = panel.edit(Conversation(*ZH).state, "distortions", ["labeling", "comparing"], "zh")
    entries = journal.entries([("a", twice), ("b", other), ("c", Conversation(*EN[:8]).state)])
    assert [(entry.conversation_id, entry.number) for entry in entries] == [("a", 2), ("a", 1), ("b", 1)]
    assert journal.patterns(entries).model_dump() == {
        "records": 3,
        "distortions": {"labeling": 2},
        "feelings": {"ashamed": 2},
        "thoughts": {"I'm useless at this job": 2},
        "belief_drop": 50,
        "intensity_drop": 50,
    }


def test_their_text_stays_text_in_an_export():
    text = "![x](http://a.example) <b>hi</b> # 好"
    entries = journal.entries([("a", panel.edit(Conversation(*EN).state, "experiment", text, "en"))])
    markdown = journal.as_markdown(entries, "en")
    assert r"\!\[x\]\(http\://a\.example\) \<b\>hi\</b\> \# 好" in markdown
    assert "**Belief in the thought**: 90 → 40" in markdown
    assert json.loads(journal.as_json(entries))["entries"][0]["record"]["experiment"] == text


def test_an_empty_journal_says_so():
    assert "还没有" in journal.as_markdown(journal.entries([("a", Exercise())]), "zh")
