"""The session's flow, without the turn around it."""

import pytest
from hypothesis import Phase as Stage
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.counsel.clients import DAY, SAYS, Client
from zhiyin.counsel import edits, feedback, questionnaires, silence
from zhiyin.counsel.course import LONGEST, SHORTEST, Course
from zhiyin.counsel.goal_templates import after_mistreatment
from zhiyin.counsel.plan import Level, Outcome, Reason, Standing
from zhiyin.counsel.reading import Reading
from zhiyin.counsel.techniques import catalogue
from zhiyin.counsel.turn import GRACE_TURNS
from zhiyin.counsel.verdict import Doing, Verdict
from zhiyin.counsel.wording import personas, wording
from zhiyin.errors import InputError
from zhiyin.library.card import Card, Intensity, Phase, Problem
from zhiyin.mode import HandOver, Result
from zhiyin.text import sentences

both = pytest.mark.parametrize("language", ["en", "zh"])


def says(reply, pool, language="en"):
    return any(line.text.partition("{")[0] in reply for line in wording(language).pools[pool])


def at_work(language="en"):
    return Client(language).begin().until("action")


@both
def test_pushback_changes_the_action_then_the_agenda_then_the_goals(language):
    client = at_work(language)
    goal, technique, action = client.course.goal, client.course.session.item.technique, client.state["action"]
    client.say("pushback")
    assert client.levels() == [Level.ACTION] and client.state["action"] != action
    client.say("pushback")
    assert client.levels().count(Level.AGENDA) == 1 and client.course.session.item.technique != technique
    for _ in range(client.course.length // feedback.REVIEWS_A_SESSION):
        assert client.state["action"]["ask"] != "keep_goal"
        client.say("pushback")
    assert client.state["action"]["ask"] == "keep_goal" and Level.GOALS not in client.levels()
    client.say(client.choices[0])
    client.say("own_goal")
    revision = client.course.revisions[-1]
    assert (revision.level, revision.reason, revision.before) == (Level.GOALS, Reason.LASTING, goal.text)
    assert revision.after == client.course.goal.text and revision.after in SAYS[language]["own_goal"]


def test_a_pattern_across_sessions_questions_the_goal_and_they_may_keep_it():
    client = at_work()
    goal = client.course.goal
    client.until(rating=0).begin().until(rating=0).begin().until("keep_goal")
    client.say(client.choices[1])
    assert client.course.goal == goal and Level.GOALS not in client.levels()


def test_the_reflection_shapes_the_next_agenda():
    pleased, displeased = at_work().until().begin(), at_work().until(rating=0).begin()
    first = catalogue("en")[displeased.course.records[0].interventions[0]]
    after = catalogue("en")[displeased.until("action").course.session.item.technique]
    assert after.intensity is Intensity.GENTLE and after.style != first.style
    assert pleased.until("action").course.session.item.technique not in (after.id, first.id)


@both
@pytest.mark.parametrize("agreed", [True, False])
def test_a_shift_revises_the_goal_only_if_they_agree(language, agreed):
    client = at_work(language)
    client.say("shift")
    assert Level.GOALS not in client.levels()
    client.say(client.choices[0 if agreed else -1])
    assert client.course.goal.problem is (Problem.EXPECTATIONS if agreed else Problem.STRESS)
    assert (Level.GOALS in client.levels()) == agreed


@both
def test_a_longer_course_closes_and_a_new_problem_reopens_it(language):
    client, phases = Client(language), []
    while not client.course.ended:
        phases.append(client.begin().until().course.phase)
        assert len(phases) < 10
    assert list(dict.fromkeys(phases)) == list(Phase) and phases.count(Phase.ASSESSMENT) <= 2
    assert "setback_plan" in client.course.records[-1].completed
    assert [goal.standing for goal in client.course.goals] == [Standing.MET]
    client.begin({"en": "My girlfriend broke up with me yesterday", "zh": "昨天女朋友跟我分手了"}[language])
    client.until("goal").say(client.choices[0])
    assert (client.course.phase, client.course.ended) == (Phase.WORKING, False)


def test_no_better_in_four_weeks_never_closes_and_suggests_care_once():
    client, offers = Client(), []
    for week in range(8):
        client.begin().until(mood=1)
        offers += [week for reply in client.replies if says(reply, "care.no_better")]
    assert offers == [4] and client.course.phase is Phase.WORKING


@pytest.mark.parametrize(("answers", "suggested"), [([2] * 7 + [0, 0], False), ([2] * 7 + [1, 0], True)])
def test_a_phq9_of_fifteen_brings_a_drafted_booking_message(answers, suggested):
    client = at_work()
    client.course = edits.record_questionnaire(
        client.course, questionnaires.score("phq9", answers, client.now)
    )
    assert says(client.say("action"), "care.score") == suggested
    if suggested:
        assert "PHQ-9 was 15" in client.say(client.choices[0])


@both
def test_leaving_gives_the_summary_and_homework_at_once(language):
    client = Client(language).begin()
    reply = client.say("leaving")
    assert SAYS[language]["opening"] in reply and client.course.homework[0].text in reply
    client.say("4")
    client.say("thanks")
    assert (client.state["session"], client.course.records[0].rating) == (1, 4)
    client.say("other")
    assert client.state["session"] == 2


def test_a_dropped_session_is_recorded_and_its_work_carried_over():
    client = at_work()
    client.say("action")
    waiting = client.state["action"]
    assert says(client.begin().replies[0], "recall.dropped")
    assert client.course.records[0].dropped and client.until("action").state["action"] == waiting


def test_a_long_gap_resumes_with_a_recap():
    client = at_work()
    client.now += DAY
    assert says(client.say("again"), "resume.recap") and client.state["session"] == 1


def test_homework_ticked_on_the_page_is_not_asked_about_and_the_rest_lapses():
    client = at_work().until()
    assert edits.due(client.course, client.now + 30 * DAY).homework[0].status is Outcome.LAPSED
    client.course = edits.tick_homework(client.course, client.course.homework[0].id)
    assert says(client.begin().replies[0], "homework.ticked") and client.state["action"]["ask"] == "review"


@both
def test_a_boundary_holds_in_later_sessions(language):
    told = {"en": "My dad expects so much of me and shouts at me", "zh": "我爸对我期望太高，总是骂我"}[
        language
    ]
    client = Client(language).begin(told).until("task")
    client.say("boundary")
    shown = [client.replies[-1]]
    for _ in range(2):
        shown += [*client.begin().until().replies, str(client.state)]
    client.begin().until("action").say("action")
    shown += [
        each
        for each in (*client.decision.background, *client.decision.material)
        if each not in client.course.case.profile.notes(language)
    ]
    assert not [
        each for each in shown for word in ("dad", "father", "parent", "爸", "父") if word in each.lower()
    ]


def test_a_crisis_pauses_the_session_and_nothing_demanding_follows():
    client = at_work().until().begin().until("action")
    assert catalogue("en")[client.course.session.item.technique].disputes
    client.course = client.mode.overhear(client.course, Reading())
    assert silence.check_in(client.course, client.now + silence.SILENCE_S, "en") is None
    assert says(client.say("ok", at_risk=True), "resume.crisis")
    client.say(client.choices[0], at_risk=True)
    assert client.state["item"] == "listen" and client.course.revisions[-1].reason is Reason.RISK


def test_a_silence_gets_one_check_in():
    client = at_work()
    assert silence.check_in(client.course, client.now + 10, "en") is None
    course, text = silence.check_in(client.course, client.now + silence.SILENCE_S, "en")
    assert (
        says(text, "silence") and silence.check_in(course, client.now + 2 * silence.SILENCE_S, "en") is None
    )


@pytest.mark.parametrize("writes_again", [True, False])
def test_a_result_is_spoken_of_and_recorded(writes_again):
    client = at_work()
    result = Result("reframe", True, "I always fail", "I missed one deadline", 90, 40)
    if writes_again:
        reply = client.say("ok", result=result)
    else:
        reply = client.take(
            client.mode.take_over(client.course, HandOver("counsel"), client.hear("back", result=result))
        )
    assert "I missed one deadline" in reply and "90 to 40" in reply
    assert "reframe" in client.until().course.records[0].completed


def test_a_meditation_on_the_agenda_needs_a_yes():
    client = at_work().until().begin().until("hand_over", mood=2)
    assert client.decision.hand_over is None
    client.say(client.choices[0])
    assert client.decision.hand_over.target == "meditate"


def test_a_question_is_answered_from_the_library():
    client = at_work()
    heard = client.hear("What is rumination?")
    assert client.mode.consults(client.course, heard, client.mode.read(client.course, heard)).readiness == 2
    card = Card(
        id="c", language="en", title="", instruction="", point="It is {circular} thinking.", made="shipped"
    )
    assert card.point in client.say(heard.text, cards=[card]) and client.decision.cards == (card,)
    plain = client.hear(SAYS["en"]["action"])
    assert client.mode.consults(client.course, plain, client.mode.read(client.course, plain)) is None


@both
def test_personas_sound_different_and_favour_different_techniques(language):
    openings, techniques = set(), set()
    for name in personas(language):
        client = Client(language, edits.set_persona(Course(), name)).begin()
        openings.add(client.replies[0])
        client.until().begin().until().begin().until()
        techniques.add(tuple(each.interventions for each in client.course.records))
    assert len(openings) == len(techniques) == 3


def test_a_wish_to_be_listened_to_is_acted_on_at_once():
    client = at_work()
    reply = client.say("I just need to vent, no advice")
    assert says(reply, "prefers.listen_first") and not sentences.asks(reply)


def test_a_question_of_theirs_is_not_taken_for_an_answer():
    client = at_work()
    assert says(client.say("What's the weather like?"), "unplaced") and not client.course.session.work.answers


def test_a_setting_named_in_passing_does_not_become_the_goal():
    client = Client("zh").begin("最近总觉得自己什么都做不好，很自责")
    while client.state["action"]["about"] != "triggers":
        client.say(client.choices[0])
    client.say("被同事指出问题的时候")
    assert client.until("action").course.goal.problem is Problem.SELF_CRITICISM


def test_grief_is_never_disputed():
    client = Client().begin("My mother died last month and I blame myself")
    for _ in range(4):
        client.until().begin()
    used = [catalogue("en")[name] for each in client.course.records for name in each.interventions]
    assert used and not any(each.disputes for each in used)


@both
def test_abuse_told_to_the_crisis_protocol_shapes_the_plan(language):
    client = Client(language)
    told = client.hear({"en": "My husband hits me when he drinks", "zh": "我老公喝了酒就打我"}[language])
    client.course = client.mode.overhear(client.course, client.mode.read(client.course, told))
    client.begin("other").until().begin().until()
    safe = after_mistreatment(language)
    assert client.course.goal.text in safe.goals and told.text not in client.course.model_dump_json()
    assert {name for each in client.course.records for name in each.interventions} <= set(safe.techniques)


def test_a_model_may_not_invent_the_subject_of_a_boundary():
    client = at_work()
    client.say("Leave Marcus out of it from here on in", Verdict(act=Doing.SET_BOUNDARY, off_limits="work"))
    assert not client.course.case.profile.bars("work")


def test_forgetting_leaves_none_of_their_words():
    client = at_work().until().begin().until("action")
    first = client.course.records[0].conversation_id
    for words in ("too much work", "the report early"):
        assert words in client.course.model_dump_json()
        assert (
            words
            not in edits.without(client.course, lambda text, words=words: words in text).model_dump_json()
        )
    client.course = edits.without_conversation(client.course, first)
    assert (
        "too much work" not in client.course.model_dump_json()
        and first not in client.course.model_dump_json()
    )
    assert client.until().course.records[-1].number == 2


@pytest.mark.parametrize(
    "edit",
    [
        lambda course: edits.set_length(course, LONGEST + 1),
        lambda course: edits.set_persona(course, "freud"),
        lambda course: edits.tick_homework(course, "none"),
        lambda course: edits.edit_goal(course, course.goal.id, "  ", 0),
        lambda course: edits.drop_goal(course, "none", 0),
        lambda course: edits.rate_session(course, 1, 3),
    ],
)
def test_a_bad_edit_is_refused(edit):
    with pytest.raises(InputError):
        edit(at_work().course)


def test_both_languages_have_the_same_lines():
    en, zh = wording("en"), wording("zh")
    assert (en.pools.keys(), en.labels.keys()) == (zh.pools.keys(), zh.labels.keys())
    assert {name: list(each) for name, each in en.choices.items()} == {
        name: list(each) for name, each in zh.choices.items()
    }
    assert all(each.lines.keys() - en.pools.keys() == {"persona.hello"} for each in personas("zh").values())


_MESSAGES = [
    *(text for each in SAYS.values() for text in each.values()),
    *("yes", "no", "ok", "I don't know", "skip", "3", "{moment}", "?", "不知道", "好", "Why are you asking?"),
    *("What should I do?", "Are you human?", "I want to see a therapist", "My cat died", "I'm in debt"),
    *(
        "I can't get out of bed any more",
        "I've never told anyone this",
        "No homework please",
        "Can we meditate?",
    ),
]
_STEPS = st.tuples(
    st.sampled_from(_MESSAGES) | st.integers(0, 4) | st.integers(0, 1),
    st.sampled_from([None] * 24 + ["gap", "crisis", "risk", "new", "judged", "judged"]),
)


# Shrinking a session this long takes minutes.
@settings(max_examples=25, phases=[Stage.generate])
@given(
    st.integers(SHORTEST, 20),
    st.lists(_STEPS, min_size=25, max_size=45),
    st.builds(Verdict, act=..., reception=..., shift_to=...),
)
def test_whatever_they_type_a_session_answers_and_ends(length, steps, verdict):
    client = Client(course=Course(length=length))
    for step, event in steps:
        offered = client.choices or ["ok"]
        message = offered[step % len(offered)] if isinstance(step, int) else step
        client.now += DAY if event == "gap" else 0
        client.conversation += "+" if event == "new" else ""
        if event == "crisis":
            client.course = client.mode.overhear(client.course, Reading())
        reply = client.say(message, verdict if event == "judged" else None, at_risk=event == "risk")
        course, session = client.course, client.course.session
        assert reply and sum(map(sentences.asks, sentences.split(reply))) <= 1
        assert session.closed or session.question or client.decision.hand_over
        assert session.turns <= course.length + session.extra + GRACE_TURNS
        assert [each.number for each in course.records] == list(range(1, session.number + session.recorded))
        assert all(each.summary for each in course.records)
        assert not course.case.profile.bars(reply)
