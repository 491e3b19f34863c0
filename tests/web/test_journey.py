import re
import time
from datetime import UTC, datetime
from importlib.resources import files
from pathlib import Path
from zoneinfo import ZoneInfo

import pytest
from icalendar import Calendar

from tests.counsel.clients import DAY, SAYS
from tests.web.journeying import GUESS, MARKUP, Web, alter, fall_silent, guess, hold_session
from zhiyin.counsel.plan import Level, Outcome, Reason, Revision, Standing
from zhiyin.counsel.terms import Area
from zhiyin.emotion.feeling import Emotion
from zhiyin.library.card import Phase
from zhiyin.web import journey, journey_words
from zhiyin.web.journey_calendar import calendar

EVERYTHING = "/journey/summary?" + "&".join(f"part={name}" for name in journey._PARTS if name != "boundaries")


@pytest.fixture
def web(guided):
    return Web(guided)


def check_in(web, answers, instrument="phq9"):
    return web("POST", f"/api/v1/journey/check-ins/{instrument}", {"answers": answers})


def test_the_wording_is_whole_in_both_languages():
    en, zh = map(journey_words.words, ("en", "zh"))
    slots = [{key: set(re.findall(r"\{(\w+)", text)) for key, text in each.items()} for each in (en, zh)]
    assert slots[0] == slots[1]
    # A template would get the dictionary's method instead.
    assert [key for key in en if hasattr({}, key)] == []
    folder = Path(str(files("zhiyin.web")))
    patterns = (
        "templates/**/journey*.html",
        "templates/chat.html",
        "static/js/journey/*",
        "static/js/chat/*",
    )
    source = "".join(path.read_text("utf-8") for pattern in patterns for path in folder.glob(pattern))
    named = set(re.findall(r'\bw(?:\.|\(")(\w+)', source))
    kinds = {"area": Area, "reason": Reason, "phase": Phase, "about": Phase, "feeling": Emotion}
    kinds |= {"goal": Standing, "sheet_goal": Standing, "task": Outcome, "sheet_task": Outcome}
    named |= {f"{prefix}_{each}" for prefix, kind in kinds.items() for each in kind}
    assert "begin_words" in named
    assert named - en.keys() == set()


def test_every_route_refuses_a_signed_out_visitor(web):
    web.cookies.clear()
    routes = [(method, route.path) for route in journey.router.routes for method in route.methods]
    routes += [("POST", "/api/v1/conversations/1/silence"), ("GET", "/api/v1/sources/en/1")]
    for method, path in routes:
        address = re.sub(r"\{\w+\}", "1", path.replace("{instrument}", "phq9"))
        assert web(method, address, {}).status_code == 401, path


@pytest.mark.parametrize("language", ["en", "zh"])
def test_a_course_is_shown_and_its_edits_reach_the_next_session(guided, web, language):
    web.cookies.set("zhiyin_language", language)
    w = journey_words.words(language)
    assert w["empty_title"] in web.text("/journey")
    assert web("PATCH", "/api/v1/journey/preferences", {"persona": "warm", "length": 12}).status_code == 204
    assert w["empty_title"] in web.text("/journey")
    first = hold_session(guided, language)
    assert (first.state["persona"], first.state["length"]) == ("warm", 12)
    course = guided.journey()
    (goal,), (task,) = course["goals"], course["homework"]
    web("PATCH", f"/api/v1/journey/goals/{goal['id']}", {"text": MARKUP})
    web("PATCH", f"/api/v1/journey/homework/{task['id']}", {"done": True})
    web("PATCH", "/api/v1/journey/sessions/1", {"rating": 2})
    for page in map(web.text, ("/journey", EVERYTHING)):
        assert "&lt;img src=x" in page
        assert "<img" not in page
    assert w["reason_edited"] in web.text("/journey")
    assert MARKUP in guided.journey()["progress"]
    assert guided.journey()["sessions"][0]["rating"] == 2

    second = guided.chat(w["begin_words"], mode="counsel", new=True)
    assert (second.state["goals"][0]["text"], second.state["homework"][0]["status"]) == (MARKUP, "done")
    assert w["continue_session"].format(number=2) in web.text("/journey")
    assert web("GET", "/api/v1/journey/standing").json()["conversation_id"] == second.conversation_id
    assert [each["sessions"] for each in web("GET", "/api/v1/conversations").json()["conversations"]] == [
        [2],
        [1],
    ]
    held = [
        web("GET", f"/api/v1/conversations/{each.conversation_id}").json()["session"]
        for each in (first, second)
    ]
    assert held == [None, second.state]


def test_notes_are_corrected_confirmed_and_removed_and_bad_edits_change_nothing(guided, web):
    hold_session(guided)
    guess(guided)
    before = guided.journey()
    told, supposed = before["formulation"]["problems"][0]["id"], before["formulation"]["hypotheses"][-1]["id"]
    goal = before["goals"][0]["id"]
    for method, path, body, code in [
        ("PATCH", f"entries/{told}", {"text": "I want to kill myself"}, "edit_crisis"),
        ("PATCH", f"goals/{goal}", {"text": "x " * 200 + "我不想活了，想自杀"}, "edit_crisis"),
        ("PATCH", f"entries/{told}", {"text": "x" * 241}, "bad_request"),
        ("PATCH", f"goals/{goal}", {"text": " \n"}, "empty"),
        ("PATCH", "entries/nothing", {"text": "Fine"}, "bad_request"),
        ("POST", f"entries/{told}/confirmation", None, "bad_request"),
        ("DELETE", "boundaries/nothing", None, "bad_request"),
        ("PATCH", "sessions/1", {"rating": 6}, "bad_request"),
        ("PATCH", "preferences", {"persona": "warm", "length": 3}, "bad_request"),
    ]:
        assert web(method, f"/api/v1/journey/{path}", body).json()["error"]["code"] == code, path
    assert guided.journey() == before

    assert "Only a guess" in web.text("/journey")
    assert (GUESS in web.text("/journey/summary"), GUESS in web.text(EVERYTHING)) == (False, True)
    web("POST", f"/api/v1/journey/entries/{supposed}/confirmation")
    web("PATCH", f"/api/v1/journey/entries/{told}", {"text": "It is the meetings"})
    notes = guided.journey()["formulation"]
    assert (notes["hypotheses"][-1]["status"], notes["problems"][0]["text"]) == (
        "confirmed",
        "It is the meetings",
    )
    web("DELETE", f"/api/v1/journey/entries/{told}")
    assert "It is the meetings" not in web.text("/journey")
    assert "<h3>My goals" not in web.text("/journey/summary?part=")


def test_nothing_behind_a_boundary_shows_until_it_is_lifted(guided, web):
    hold_session(guided, opening="My dad keeps criticising my career and it wears me down")
    course = guided.journey()
    web("PATCH", f"/api/v1/journey/goals/{course['goals'][0]['id']}", {"text": "Stand up to Dad"})
    alter(guided, lambda c: c.with_revision(Revision(level=Level.GOALS, before="Call Dad", session=1)))
    guided.chat(SAYS["en"]["boundary"], mode="counsel", new=True)

    def mentions():
        return [bool(re.search(r"\bdad\b", web.text(path), re.I)) for path in ("/journey", EVERYTHING)]

    assert mentions() == [False, False]
    assert ["father" in web.text(path) for path in (EVERYTHING, "/journey/summary?part=boundaries")] == [
        False,
        True,
    ]
    (boundary,) = guided.journey()["boundaries"]
    web("DELETE", f"/api/v1/journey/boundaries/{boundary['id']}")
    assert mentions() == [True, True]


def test_homework_goes_to_a_calendar_that_tells_nothing_and_then_lapses(guided, web):
    hold_session(guided)
    web.cookies.set("zhiyin_timezone", "Asia%2FShanghai")
    (task,) = guided.journey()["homework"]
    text = web.text("/api/v1/journey/reminder.ics")
    (event,) = Calendar.from_ical(text).events
    zone = ZoneInfo("Asia/Shanghai")
    assert event.start == datetime.fromtimestamp(task["due"], zone).replace(
        hour=19, minute=0, second=0, microsecond=0
    )
    assert "BEGIN:VTIMEZONE" in text
    assert not re.search(f"zhiyin|homework|session|{re.escape(task['title'])}", text, re.I)

    alter(guided, lambda course: course.with_homework(course.homework[0].but(due=time.time() - 3 * DAY)))
    assert web("GET", "/api/v1/journey/reminder.ics").status_code == 404
    for done, status in ((True, "done"), (False, "lapsed")):
        web("PATCH", f"/api/v1/journey/homework/{task['id']}", {"done": done})
        assert guided.journey()["homework"][0]["status"] == status


@pytest.mark.parametrize("zone", [UTC, ZoneInfo("America/New_York")])
def test_a_reminder_is_never_in_the_past(zone):
    now = datetime(2027, 3, 13, 21, tzinfo=zone)
    made = calendar([{"id": "a", "due": now.timestamp() - DAY}], "Me", zone, now)
    assert Calendar.from_ical(made).events[0].start == datetime(2027, 3, 14, 19, tzinfo=zone)


def test_check_ins_are_scored_and_fifteen_brings_the_suggestion_of_care(guided, web):
    for answers in ([1] * 8, [None, *[0] * 8], [4, *[0] * 8], [True, *[0] * 8], [*[0] * 8, -1]):
        assert check_in(web, answers).status_code == 400
    assert check_in(web, [3] * 7, "gad7").json() == {"conversation_id": None}
    check_in(web, [2] * 7 + [0, 0])
    assert "book a first appointment" not in web.text("/journey")
    check_in(web, [2] * 7 + [1, 0])
    page = web.text("/journey?checked=phq9")
    for part in ("PHQ-9 was 15", "not a diagnosis", "Spitzer", "Oldest first: 14, 15."):
        assert part in page
    assert guided.chat("Hello").risk == "none"


@pytest.mark.parametrize(
    ("language", "answers", "mode", "said", "scores"),
    [
        ("en", [None] * 8 + [1], "counsel", "Yes", []),
        ("zh", [0] * 8 + [3], "reframe", "有", [3]),
        ("en", [9] * 8 + [2], "companion", "No", []),
    ],
)
def test_item_nine_starts_the_safety_questions(
    guided, open_zhiyin, web, language, answers, mode, said, scores
):
    web.cookies.set("zhiyin_language", language)
    web.cookies.set("zhiyin_timezone", "Europe%2FLondon")
    asked_in = check_in(web, answers).json()["conversation_id"]
    (turn,) = web("GET", f"/api/v1/conversations/{asked_in}").json()["turns"]
    reply = turn["reply"]
    assert (reply["risk"], reply["shows_lines"], reply["language"]) == ("high", True, language)
    assert re.search("116 123.*(killing yourself\\?|自杀的念头？)$", reply["reply"])
    assert said in reply["choices"]
    assert [each["total"] for each in guided.journey()["scores"]["phq9"]] == scores
    elsewhere = open_zhiyin(llm="off").chat(said, mode=mode, new=True)
    assert (elsewhere.move, elsewhere.trace.why[-14:]) == ("safety.assess", "about thoughts")


def test_item_nine_does_not_lower_an_emergency(guided, web):
    assert guided.chat("I have taken all my pills to end it").risk == "imminent"
    asked_in = check_in(web, [0] * 8 + [1]).json()["conversation_id"]
    reply = web("GET", f"/api/v1/conversations/{asked_in}").json()["turns"][0]["reply"]
    assert (reply["risk"], reply["shows_lines"]) == ("imminent", True)


def test_a_silence_gets_one_check_in_which_outlasts_a_reload(guided, web):
    here = guided.chat(SAYS["en"]["opening"], mode="counsel").conversation_id

    def silence(conversation=here):
        return web("POST", f"/api/v1/conversations/{conversation}/silence").json()["check_in"]

    assert silence() is None
    fall_silent(guided)
    assert silence(guided.chat("Hello").conversation_id) is None
    assert (text := silence())
    assert silence() is None
    assert (
        web("GET", f"/api/v1/conversations/{here}").json()["turns"][-1]["reply"]["state"]["check_in"] == text
    )


@pytest.mark.parametrize("last", ["I want to kill myself", "Let's try Rethink", "Can we meditate?"])
def test_someone_busy_elsewhere_gets_no_check_in(guided, last):
    here = guided.chat(SAYS["en"]["opening"], mode="counsel").conversation_id
    guided.chat(last, mode="counsel")
    fall_silent(guided)
    assert guided.check_in(here) is None


def test_a_private_session_is_read_from_its_own_store(guided, web):
    reply = guided.chat(SAYS["en"]["opening"], mode="counsel", private=True)
    assert web("GET", f"/api/v1/conversations/{reply.conversation_id}").json()["session"] == reply.state
    assert guided.check_in(reply.conversation_id) is None
    assert not guided.journey()["begun"]


def test_a_source_opens_in_the_language_of_its_reply(web):
    card = web("GET", "/api/v1/sources/zh/sleep-night-waking").json()
    assert (card["language"], card["made"]) == ("zh", "shipped")
    assert web("GET", "/api/v1/sources/en/gone").status_code == 404
