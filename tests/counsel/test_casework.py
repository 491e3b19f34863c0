import json
import threading

import pytest

from tests.counsel.clients import SAYS
from tests.provider import Fail, Stream, error, wait_until
from zhiyin import Zhiyin
from zhiyin.conversation import storage
from zhiyin.counsel.course import Course
from zhiyin.counsel.formulation import Status
from zhiyin.counsel.terms import Area

OPENING = SAYS["en"]["opening"]
ODD = "The allotment is where I potter about"
GUESS = {
    "heading": "hypotheses",
    "quote": "I stay late every night",
    "guess": "Staying late quiets the worry for a night, and leaves you more tired the next day.",
    "question": "Could staying late be a way of quieting the worry?",
}


def notes(*each):
    return json.dumps({"notes": each})


def stored():
    with Zhiyin(llm="off") as zhiyin:
        app, call = zhiyin._app, zhiyin._portal.call
        state = call(app.store.read, storage.lasting_state, call(app.person), "counsel")
    return Course.model_validate_json(state)


def texts(area):
    return [entry.text for entry in stored().case.formulation.under(area)]


@pytest.fixture
def talk(provider):
    provider.always(appraise={}, speak="That is a heavy week.")

    def run(*messages):
        with Zhiyin(llm_url=provider.url) as zhiyin:
            return [zhiyin.chat(text, mode="counsel") for text in messages]

    return run


def test_notes_need_their_own_words_as_evidence(talk, provider):
    true, invented = ({"heading": "strengths", "quote": quote} for quote in (ODD, "I run marathons"))
    provider.script(
        take_notes=[notes(true, invented, {"heading": "strengths", "quote": "a heavy week"}, GUESS)]
    )
    talk(OPENING, ODD)
    formulation = stored().case.formulation
    (entry,) = formulation.under(Area.STRENGTHS)
    assert (entry.text, entry.evidence[0].source.turn) == (ODD, 2)
    guess = formulation.unchecked()
    assert (guess.text, guess.check, guess.status) == (GUESS["guess"], GUESS["question"], Status.UNCHECKED)


@pytest.mark.parametrize(
    "flaw",
    [
        {"guess": "You have major depressive disorder."},
        {"question": "That is how it works."},
        {"question": "你是不是用加班来压住担心？"},
        {"quote": "I never rest at all"},
    ],
)
def test_an_unfit_hypothesis_is_dropped(talk, provider, flaw):
    provider.script(take_notes=[notes(GUESS | flaw)])
    talk(OPENING)
    assert len(provider.sent("take_notes")) == 1
    assert texts(Area.HYPOTHESES) == []


def test_a_crisis_and_a_barred_subject_reach_no_notes(talk, provider):
    talk(OPENING, "My dad is a retired quokka keeper", "I don't want to talk about my father")
    talk("I want to kill myself")
    (request,) = provider.sent("take_notes")
    sent = request["messages"][1]["content"]
    assert OPENING in sent and "quokka" not in sent


def test_a_reflection_shapes_the_next_session_and_the_progress(talk, provider):
    def reflection(request):
        offered = request["messages"][1]["content"].partition("choose from:\n")[2].splitlines()
        chosen.append([line.partition(":")[0] for line in offered if ": " in line][2])
        return json.dumps(
            {
                "what_worked": "They took to concrete questions.",
                "progress": "You came in worn out by work, and have begun to name it.",
                "next_technique": chosen[0],
            }
        )

    chosen = []
    provider.script(reflect=[reflection])
    talk(OPENING, "It has been like this for months", "I have to go")
    course = stored()
    assert course.progress.startswith("You came in worn out")
    assert course.records[0].reflection.next_technique == chosen[0]
    with Zhiyin(llm_url=provider.url) as zhiyin:
        zhiyin.chat("Work is still piling up", mode="counsel", new=True)
    assert chosen[0] in [item.technique for item in stored().session.agenda]
    assert "They took to concrete questions." in provider.sent("speak")[-1]["messages"][-1]["content"]


def test_a_slow_note_taker_holds_up_no_turn_and_loses_none(modelled, provider):
    release = threading.Event()
    provider.always(appraise={}, speak="That is a heavy week.")
    provider.script(take_notes=[Stream([release, notes({"heading": "strengths", "quote": ODD})])])
    for text in (OPENING, ODD, "It has been months", "Mostly on Sundays"):
        modelled.chat(text, mode="counsel")
    wait_until(lambda: provider.sent("take_notes"), "the note taker")
    modelled.chat("I have never seen anyone about it", mode="counsel")
    release.set()
    modelled.close()
    assert ODD in texts(Area.STRENGTHS)
    assert stored().session.turns == 5


def test_notes_begun_before_a_forgetting_are_not_kept(modelled, provider):
    release = threading.Event()
    provider.always(appraise={}, speak="That is a heavy week.")
    provider.script(take_notes=[Stream([release, notes({"heading": "strengths", "quote": ODD})])])
    for text in (OPENING, ODD, "It has been months", "Mostly on Sundays"):
        modelled.chat(text, mode="counsel")
    wait_until(lambda: provider.sent("take_notes"), "the note taker")
    app, call = modelled._app, modelled._portal.call
    call(app.memory.forget_mentions, call(app.person), "allotment")
    release.set()
    modelled.close()
    assert "allotment" not in stored().model_dump_json()


def test_a_failing_note_taker_is_given_up_on(talk, provider):
    provider.always(take_notes=Fail(400, error("no")))
    for text in (OPENING, "It has been months", "Mostly on Sundays"):
        talk(text)
    provider.always(take_notes=notes())
    talk("I go for walks")
    assert OPENING not in provider.sent("take_notes")[-1]["messages"][1]["content"].partition("<material>")[0]
    assert texts(Area.PROBLEMS)
