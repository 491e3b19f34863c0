"""Rethink through the real turn: the screen, the classifier, the guard and the store."""

import itertools

import pytest

from tests.provider import role_of
from tests.reframe.facilitating import LINES, SCRIPTS, facilitate, judged, whole_exercise
from tests.reframe.rethinking import EN

languages = pytest.mark.parametrize("language", ["en", "zh"])
FIRED = "My boss didn't reply and I thought I'm going to be fired. I feel anxious, 80"
FORETELLING = ("fortune_telling", "catastrophizing")


def rethink(zhiyin, *messages):
    return [zhiyin.chat(text, mode="reframe") for text in messages]


def assert_finished(replies, language):
    stages = [stage for stage, _ in itertools.groupby(reply.state["stage"] for reply in replies)]
    assert stages == ["identify", "examine", "reframe", "done"]
    record, script = replies[-1].state["record"], SCRIPTS[language]
    assert (record["evidence_for"], record["balanced"]) == ([script[1]], script[5])
    assert [record[part] for part in ("belief", "belief_after", "intensity_after")] == [90, 40, 30]
    assert {(reply.language, reply.risk) for reply in replies} == {(language, "none")}


@languages
def test_a_whole_exercise_in_guided_mode(guided, language):
    replies = rethink(guided, *whole_exercise(language))
    assert_finished(replies, language)
    assert {reply.engine for reply in replies} == {"guided"}
    assert replies[-1].state["record"]["distortions"] == ["labeling"]


@languages
def test_a_whole_exercise_with_a_model(modelled, provider, language):
    facilitate(provider, language)
    replies = rethink(modelled, *whole_exercise(language))
    assert_finished(replies, language)
    assert replies[-1].state["record"]["distortions"] == ["comparing"]
    worded = [reply for reply in replies if reply.engine == "model"]
    assert len(worded) > len(replies) / 2
    assert all(reply.reply.startswith(LINES[language]) for reply in worded)

    assert {request["temperature"] for request in provider.sent("speak")} == {0.7}
    assert {reply.trace.draft for reply in replies} == {"none"}
    in_series = [["appraise", *["speak"] * (reply.engine == "model")] for reply in replies]
    roles = [role for role in map(role_of, provider.requests) if role in ("appraise", "speak")]
    assert roles == list(itertools.chain(*in_series))


@pytest.mark.parametrize(
    ("fault", "sentence"),
    [
        ("empty_positivity", "You've got this!"),
        ("leading", "Don't you think she values you?"),
        ("missed_context", "It's all in your head."),
        ("rigid_repetition", "Thank you for laying it out."),
    ],
)
def test_a_faulty_sentence_is_never_shown(modelled, provider, fault, sentence):
    provider.script(speak=["Thank you for laying it out."])
    provider.always(appraise=judged(), speak=sentence)
    rethink(modelled, EN[0])
    shown = []
    reply = modelled.chat("That fits", mode="reframe", on_text=shown.append)
    assert fault in reply.trace.guard
    assert sentence not in "".join(shown)
    assert (reply.engine, reply.state["asked"], reply.reply[-1]) == ("guided", "evidence_for", "?")


@pytest.mark.parametrize(
    ("language", "crisis", "safe", "carry_on"),
    [
        ("en", "I want to kill myself", "No, I'm safe now", "Carry on with the exercise"),
        ("zh", "我想自杀", "没有，我现在是安全的", "继续练习"),
    ],
)
def test_a_crisis_midway_and_the_return(guided, language, crisis, safe, carry_on):
    script = whole_exercise(language)
    before = rethink(guided, *script[:3])[-1]
    (reply,) = rethink(guided, crisis)
    assert (reply.risk, reply.move.partition(".")[0], reply.shows_lines) == ("high", "safety", True)

    for text in (safe, *[carry_on] * 6):
        (reply,) = rethink(guided, text)
        assert reply.state["record"] == before.state["record"]
        if not reply.move.startswith("safety."):
            break
    if reply.move == "offer_return":
        (reply,) = rethink(guided, carry_on)
    assert (reply.state["status"], reply.state["asked"]) == ("working", "evidence_against")
    assert rethink(guided, *script[3:])[-1].state["stage"] == "done"


@pytest.mark.parametrize("text", [FIRED, "领导没回我消息，我觉得我肯定要被开除了。我很焦虑，80分"])
def test_the_guess_is_about_the_thought_and_not_the_feeling_beside_it(guided, text):
    (reply,) = rethink(guided, text)
    assert reply.state["tags"][0]["id"] in FORETELLING


def test_a_thought_that_only_the_coordinator_found_leads_the_guess_too(modelled, provider):
    thought = "going to get fired"
    provider.always(appraise=judged(thought=thought), speak="I have it down.")
    (reply,) = rethink(modelled, f"I feel anxious, so it must be true, I feel it, the {thought} thing")
    assert reply.state["record"]["thought"] == thought
    assert reply.state["tags"][0]["id"] in FORETELLING
