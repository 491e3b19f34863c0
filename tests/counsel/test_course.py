"""Whole courses through the turn, in guided mode and with a scripted model."""

import itertools
import threading

import pytest

from tests.counsel.clients import SAYS, answer
from tests.provider import Stream, appraisal, wait_until
from zhiyin import Zhiyin
from zhiyin.counsel.course import USUAL
from zhiyin.counsel.feedback import REVIEWS_A_SESSION
from zhiyin.counsel.techniques import catalogue
from zhiyin.counsel.wording import wording
from zhiyin.situations.lines import recap
from zhiyin.text import sentences

SPOKEN = {"en": "That is a lot for day {}.", "zh": "第{}天也不轻松。"}


def session(zhiyin, language, opening, *, pushing=False):
    """`pushing`: from the first exercise on, they push back until the goal is questioned."""
    replies, pushed = [zhiyin.chat(opening, mode="counsel")], []
    while not (last := replies[-1]).state["closed"]:
        ask = last.state["action"]["ask"]
        pushing = pushing and ask != "keep_goal"
        pushes = pushing and (pushed or ask == "action")
        said = SAYS[language]["pushback"] if pushes else answer(language, last.state, last.choices)
        replies.append(zhiyin.chat(said, mode="counsel"))
        pushed += replies[-1:] if pushes else []
    return replies, pushed


def levels(reply):
    return {each["level"] for each in reply.state["revisions"]}


def recalled(title, language):
    pieces = [each for technique in catalogue(language).values() for each in technique.homework]
    return next(
        each.recall for each in (*pieces, *wording(language).homework.values()) if each.title == title
    )


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize("engine", ["guided", "model"])
def test_three_sessions_with_restarts(language, engine, provider):
    words = itertools.cycle("abcdefgh" if language == "en" else "一二三四五六七八")
    provider.always(
        appraise={}, speak=lambda _: SPOKEN[language].format(next(words)), summarise='{"summary": ""}'
    )
    settings = {"llm_url": provider.url} if engine == "model" else {"llm": "off"}
    sessions = []
    for opening in ("opening", "again", "again"):
        with Zhiyin(**settings) as zhiyin:
            replies, pushed = session(zhiyin, language, SAYS[language][opening], pushing=len(sessions) == 2)
        sessions.append(replies)

    assert levels(sessions[1][-1]) == set()
    assert [levels(each) for each in pushed[:2]] == [{"action"}, {"action", "agenda"}]
    assert len(pushed) == 2 + USUAL // REVIEWS_A_SESSION and "goals" not in levels(pushed[-1])
    assert pushed[-1].state["action"]["ask"] == "keep_goal" and "goals" in levels(replies[-1])
    assert replies[-1].state["goals"][-1]["text"] in SAYS[language]["own_goal"]

    subject = recap("work.overload", language)
    for number, replies in enumerate(sessions, start=1):
        summary, homework = replies[-2], replies[-1].state["homework"][-1]
        assert {reply.state["session"] for reply in replies} == {number}
        assert abs(len(replies) - USUAL) <= 2
        assert homework["session"] == number
        assert subject in summary.reply and recalled(homework["title"], language) in summary.reply
        assert any(said in summary.reply for said in SAYS[language].values())
        assert all(sum(map(sentences.asks, sentences.split(reply.reply))) <= 1 for reply in replies)
        assert engine in {reply.engine for reply in replies}
    for before, after in itertools.pairwise(sessions):
        assert subject in after[0].reply
        assert recalled(before[-1].state["homework"][-1]["title"], language) in after[0].reply
    actions = [reply.state["action"] for replies in sessions for reply in replies if reply.state["action"]]
    asked = [each["about"] for each in actions if each["ask"] in ("area", "action", "hypothesis")]
    assert len(asked) == len(set(asked)) and "problems" not in asked
    assert [replies[-1].state["phase"] for replies in sessions[::2]] == ["assessment", "working"]


def test_a_models_judgement_runs_up_the_plan(modelled, provider):
    provider.always(appraise={}, speak="I see what you mean.", summarise='{"summary": ""}')
    reply = modelled.chat(SAYS["en"]["opening"], mode="counsel")
    while not reply.state["goals"]:
        reply = modelled.chat(answer("en", reply.state, reply.choices), mode="counsel")
    provider.always(appraise={"reception": "negative"})
    levels = []
    while "goals" not in levels and not reply.state["closed"]:
        reply = modelled.chat("My aunt would find this all rather quaint", mode="counsel")
        levels = [each["level"] for each in reply.state["revisions"]]
    assert list(dict.fromkeys(levels)) == ["action", "agenda", "goals"]


def test_planning_adds_no_call_before_the_first_text(modelled, provider):
    provider.always(appraise={}, speak="That is a heavy week.")
    modelled.chat(SAYS["en"]["opening"], mode="counsel")
    drafted, spoken = threading.Event(), len(provider.sent("speak"))

    def draft(_):
        drafted.set()
        return "Those are long days. How long has it been so?"

    # The appraisal answers only once the reply has been asked for, so the two must run side by side.
    provider.script(appraise=[Stream([drafted, appraisal(emotion="sadness", intensity=8)])], speak=[draft])
    reply = modelled.chat("Mostly it is the deadlines, which never stop", mode="counsel")
    assert reply.reply == "Those are long days. How long has it been so?"
    assert reply.trace.draft == "kept"
    assert sorted(call.role for call in reply.trace.calls) == ["appraise", "speak"]
    first, second = wait_until(lambda: provider.sent("speak")[spoken - 1 :], "both replies")
    assert first["messages"][0] == second["messages"][0]
    guidance, _, material = (
        second["messages"][-1]["content"].partition("<guidance>")[2].rpartition("<material>")
    )
    assert "too much work" in material and "too much work" not in guidance


@pytest.mark.parametrize(
    "sentence", ["Your dad must be hard to please.", "In my experience with clients, this passes."]
)
def test_a_model_neither_crosses_a_boundary_nor_invents_a_life(modelled, provider, sentence):
    provider.always(appraise={}, speak="That is a heavy week.")
    modelled.chat(SAYS["en"]["opening"], mode="counsel")
    modelled.chat(SAYS["en"]["boundary"], mode="counsel")
    provider.always(speak=f"Those are long days. {sentence}")
    reply = modelled.chat("Mostly it is the deadlines, which never stop", mode="counsel")
    assert reply.reply.startswith("Those are long days.") and sentence not in reply.reply
    assert reply.reply.endswith("?")


def test_rethink_runs_inside_a_session_and_comes_back(guided):
    first = guided.chat(SAYS["en"]["opening"], mode="counsel")
    away = guided.chat("Let's try Rethink", mode="counsel")
    assert away.mode == "reframe"
    back = guided.chat("Back to the session", conversation_id=away.conversation_id)
    assert (back.mode, back.conversation_id, back.state["session"]) == ("counsel", first.conversation_id, 1)
    assert any(line.text in back.reply for line in wording("en").pools["back.unfinished"])


def test_earlier_sessions_notes_go_before_the_history_and_stay_put(modelled, provider):
    provider.always(appraise={}, speak="That is a heavy week.", summarise='{"summary": "So far."}')
    session(modelled, "en", SAYS["en"]["opening"])
    provider.requests.clear()
    for text in (SAYS["en"]["again"], "My chest gets tight before every meeting", "I skip lunch to cope"):
        modelled.chat(text, mode="counsel", new=text == SAYS["en"]["again"])
    notes = {each["messages"][1]["content"].partition("</notes>")[0] for each in provider.sent("speak")[-2:]}
    (note,) = notes
    assert note.startswith("<notes>") and "too much work" in note and "chest" not in note
