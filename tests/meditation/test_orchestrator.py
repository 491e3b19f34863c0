import json
import re
import threading

import pytest

from tests.meditation.team import OUTLINE, OWN_LINE, Service, Team, draft, lines, outlines, sent
from tests.provider import Fail, Provider, Stream, error, wait_until
from zhiyin import Zhiyin
from zhiyin.errors import InputError
from zhiyin.meditation import conceptualiser, graph, reviewer
from zhiyin.meditation.contracts import Caution

NERVES = "I'm nervous about my exam tomorrow"
EVERY_CAUTION = set(Caution) - {Caution.DRIVING}


@pytest.fixture
def team(provider):
    return Team(provider)


@pytest.fixture
def release():
    event = threading.Event()
    yield event
    event.set()


def held(release, answer):
    return Stream([release, json.dumps(answer)])


def test_the_roles_run_in_order_and_nothing_is_stored_in_the_clear(modelled, team, home):
    team.script(assess=[{"risk": "none", "emotion": "shame", "intensity": 7, "situation": "your big exam"}])
    seen = []
    meditation = modelled.meditate(NERVES, 5, name="Priya", on_progress=lambda now: seen.append(now.status))
    assert list(team.calls().items()) == [
        ("assess", 1),
        ("conceptualise", 1),
        ("plan", 1),
        ("review", 1),
        ("guide", 4),
    ]
    assert seen == sorted(seen, key=list(type(seen[0])).index)
    assert seen[-1] == "completed"
    assert (meditation.assessment.situation, meditation.concept.target) == (
        "your big exam",
        "self_compassion",
    )
    assert all(words in sent(team.asked["guide"][0]) for words in ("Priya", OUTLINE["en"], "your big exam"))
    # OpenAI refuses a schema whose name has anything else in it.
    names = [
        each["response_format"]["json_schema"]["name"] for asked in team.asked.values() for each in asked
    ]
    assert all(re.fullmatch(r"[\w-]+", name) for name in names)
    stored = b"".join(file.read_bytes() for file in home.glob("zhiyin.db*"))
    assert b"Priya" not in stored
    assert b"big exam" not in stored


def test_a_model_adds_cautions_and_only_the_assessor_reads_of_a_trauma(modelled, team):
    team.script(assess=[{"risk": "none", "trauma": True, "situation": "the night at the quarry"}])
    meditation = modelled.meditate("I have asthma, and I can't settle after the night at the quarry", 5)
    assert meditation.assessment.cautions == ("breathless", "trauma")
    assert "quarry" not in json.dumps(
        [meditation.summary(), *(team.asked[r] for r in team.asked if r != "assess")]
    )
    assert "counsellor" in meditation.notes[0]
    assert {segment.engine for segment in meditation.segments if segment.part == "closing"} == {"guided"}


def test_junk_in_every_field_loses_nothing(modelled, team):
    junk = {"situation": "string", "sensation": "x", "thought": "lorem ipsum", "intensity": 1}
    team.standing |= {
        "assess": {"risk": "none", "emotion": "unrecognised", **junk},
        "conceptualise": {"core_issue": "string", "target": "suggested"},
        "plan": outlines(""),
        "guide": lines("string", "text", ""),
    }
    meditation = modelled.meditate(NERVES, 5)
    assessment = meditation.assessment
    assert (assessment.emotion, assessment.situation, assessment.thoughts) == (
        "anxiety",
        "your exam tomorrow",
        (),
    )
    assert assessment.intensity > 1
    assert (meditation.status, meditation.engine) == ("completed", "guided")
    assert "string" not in json.dumps(meditation.summary())


def test_a_plan_goes_back_twice_with_reasons_and_then_the_written_script_is_used(modelled, team):
    team.script(plan=[outlines("Tell them to just let it go.")])
    team.standing["review"] = {"problem": "misfit", "reason": "It ignores the exam."}
    meditation = modelled.meditate(NERVES, 5)
    assert team.calls() == {"assess": 1, "conceptualise": 1, "plan": 3, "review": 2}
    assert reviewer.why("dismissing", "en") in sent(team.asked["plan"][1])
    assert "It ignores the exam." in sent(team.asked["plan"][2])
    assert (meditation.status, meditation.engine) == ("completed", "guided")


def test_short_long_and_failed_blocks_still_fit_the_length(modelled, team):
    endless = [
        f"Stay here a little longer, as long as you like, {'and on ' * (n % 5)}{'again ' * (n // 5)}now."
        for n in range(40)
    ]
    short = lambda request, _: lines(OWN_LINE["en"], draft(request)[0])  # noqa: E731
    team.script(guide=[lines(*endless), short, *["no"] * 4])
    meditation = modelled.meditate(NERVES, 8)
    engines = [{segment.engine for segment in stretch.segments} for stretch in meditation.script[1:]]
    assert engines == [{"guided", "model"}, {"model", "guided"}, {"guided"}, {"model"}]
    # The model wrote an opening for nobody in particular, so the written line about them stays.
    assert "your exam tomorrow" in meditation.script[1].segments[0].text
    assert meditation.seconds == pytest.approx(480, abs=6)


def test_a_block_cut_short_does_not_say_its_steps_twice(modelled, team):
    def terse(request, _):
        return lines(
            *(" ".join(line.split()[len(line.split()) // 4 :]) for line in draft(request)[:-1]),
            "Just let it go.",
        )

    team.script(guide=[lines(), terse])
    core = modelled.meditate(NERVES, 5).script[2]
    assert [segment.text for segment in core.personal if segment.engine == "guided"] == [
        core.written[-1].text
    ]


def test_a_failed_step_is_retried_alone(modelled, team):
    team.script(plan=["not json", "nor this"])
    meditation = modelled.meditate(NERVES, 5)
    assert team.calls() == {"assess": 1, "conceptualise": 1, "plan": 3, "review": 1, "guide": 4}
    assert meditation.script[1].block.outline == OUTLINE["en"]


def test_a_failed_step_goes_to_the_fallback(open_zhiyin, provider, team):
    spare = Provider()
    try:
        second = Team(spare)
        team.standing["plan"] = Fail(500, error("down"))
        meditation = open_zhiyin(llm_url=provider.url, fallback_url=spare.url).meditate(NERVES, 5)
    finally:
        spare.stop()
    assert (second.calls(), meditation.engine) == ({"plan": 1}, "model")


def test_an_endpoint_that_is_down_is_not_asked_at_every_step(modelled, team):
    team.standing["assess"] = Fail(401, error("no"))
    meditation = modelled.meditate(NERVES, 5)
    assert (team.calls(), meditation.status, meditation.engine) == ({"assess": 1}, "completed", "guided")
    assert "your exam tomorrow" in " ".join(segment.text for segment in meditation.segments)


def test_a_fault_of_our_own_ends_it_with_a_script(modelled, team, monkeypatch):
    monkeypatch.setattr(conceptualiser, "ask", None)
    meditation = modelled.meditate(NERVES, 5)
    assert (meditation.status, round(meditation.seconds / 60)) == ("failed", 5)


@pytest.mark.parametrize("by", ["sweep", "opening"])
def test_a_restart_goes_on_from_the_step_that_was_cut_off(open_zhiyin, provider, team, release, by):
    team.script(plan=[held(release, {})])
    with Zhiyin(llm_url=provider.url) as first:
        meditation = Service(first).start(NERVES, 5)
        wait_until(lambda: team.asked["plan"], "the planner is asked")
    service = Service(open_zhiyin(llm_url=provider.url))
    if by == "sweep":
        service.run(service.app.meditations.sweep)
        wait_until(lambda: service.history()[0].status.finished, "it is finished")
    assert service.finished(meditation).engine == "model"
    assert team.calls() == {"assess": 1, "conceptualise": 1, "plan": 2, "review": 1, "guide": 4}


def test_two_processes_watch_and_one_writes(open_zhiyin, provider, team, release):
    team.script(assess=[held(release, {"risk": "none"})])
    one, other = (Service(open_zhiyin(llm_url=provider.url)) for _ in range(2))
    meditation = one.start(NERVES, 5)
    wait_until(lambda: team.asked["assess"], "the assessor is asked")
    assert other.get(meditation.id).status == "assessing"
    release.set()
    assert other.finished(meditation) == one.finished(meditation)
    assert team.calls() == {"assess": 1, "conceptualise": 1, "plan": 1, "review": 1, "guide": 4}


def test_playback_ahead_of_the_assessor_hears_only_what_is_safe_for_anyone(modelled, team, release):
    team.script(assess=[held(release, {"risk": "none", "trauma": True})])
    service = Service(modelled)
    meditation = service.start(NERVES, 16)
    heard = [segment for index in range(3) for segment in service.claim(meditation.id, index)]
    assert {segment.technique for segment in heard} - {""} <= set(graph.allowed(EVERY_CAUTION))
    assert "exam" not in " ".join(segment.text for segment in heard)
    release.set()
    index = 3
    while segments := service.claim(meditation.id, index, patience=60):
        heard, index = [*heard, *segments], index + 1
    stored = service.get(meditation.id)
    assert (stored.segments, stored.engine) == (heard, "model")
    assert len(set(stored.techniques)) == len(stored.techniques) == 3
    assert stored.seconds == pytest.approx(960, rel=0.02)


def test_a_late_block_is_played_as_written_and_the_guide_moves_on(modelled, team, release):
    team.script(guide=[held(release, lines("Too late.", "Much too late."))])
    service = Service(modelled)
    meditation = service.start(NERVES, 5)
    wait_until(lambda: team.asked["guide"], "the guide is asked")
    opening = service.claim(meditation.id, 1)
    stored = service.finished(meditation)
    assert stored.script[1].segments == opening
    assert [bool(stretch.personal) for stretch in stored.script] == [False, False, True, True, True]


def test_cancelling_stops_the_writing_and_keeps_a_script(modelled, team, release):
    team.script(plan=[held(release, {})])
    service = Service(modelled)
    meditation = service.start(NERVES, 5)
    wait_until(lambda: team.asked["plan"], "the planner is asked")
    assert service.cancel(meditation.id).status == "cancelled"
    wait_until(lambda: not service.app.meditations._runs, "the run ends")
    assert "guide" not in team.calls()
    assert service.claim(meditation.id, 2)


def test_a_meditation_is_its_owners_alone(guided):
    theirs = guided.meditate(NERVES, user="someone else")
    service = Service(guided)
    for call in (
        service.get,
        service.cancel,
        service.remove,
        service.rate,
        lambda id_: service.claim(id_, 0),
    ):
        with pytest.raises(InputError, match="no such"):
            call(theirs.id)


def test_their_name_is_masked_for_a_remote_model_and_still_spoken(open_zhiyin, provider, team):
    zhiyin = open_zhiyin(llm_url=provider.url, llm_remote=True)
    meditation = zhiyin.meditate(f"{NERVES}. Poor Oluwaseun.", 3, name="Oluwaseun")
    assert team.calls().keys() == {"assess", "conceptualise", "plan", "review", "guide"}
    assert "Oluwaseun" not in json.dumps(provider.requests)
    assert any("Oluwaseun" in each.text for each in meditation.segments if each.engine == "model")
