"""The home page's routes: what is due, the check-in, and a low day."""

import json
import time

import pytest

from tests.custody import lives
from tests.custody.lives import ok, talk
from tests.today import living
from tests.today.living import WORDS, check_in, due, today
from zhiyin.errors import StoreError


def moods(client):
    return [(each["level"], each["note"]) for each in client.get("/api/v1/moods").json()["moods"]]


def test_a_new_person_has_nothing_waiting(client):
    found = today(client)
    assert not any(found[name] for name in ("returning", "step", "due", "moods", "reflection"))
    assert 'class="returning"' not in client.get("/").text
    client.say("Hello")
    assert today(client)["returning"] and 'class="returning"' in client.get("/").text


def test_a_week_in_all_four_ways_and_then_a_low_day(place, client):
    living.live_a_week(place, client, "en")
    found = today(client)
    assert [each["kind"] for each in found["due"]] == ["follow_up", "exercise", "homework"]
    assert found["reflection"][:-1] == [
        "Your check-ins show both better and harder days. The later ones were lighter than the first.",
        "You came to talk today. Work came up more than once.",
        "You made time for a session today.",
        "You looked closely at a hard thought today. By your own rating, it weighed less afterwards.",
        "You stopped for a meditation today. You were less tense afterwards.",
    ]
    assert due(client, "zh")["follow_up"]["title"] == "考试考得怎么样？"

    check_in(client, 2)
    assert today(client)["step"]["text"] and today(client)["due"] == []
    check_in(client, 3)
    assert today(client)["step"] is None

    homework = due(client)["homework"]
    assert homework["detail"] in client.say("What was my homework?")["reply"]
    goal = client.get("/api/v1/journey").json()["goals"][0]["text"]
    assert goal in client.say("我的目标是什么")["reply"]
    ok(client.patch(f"/api/v1/journey/homework/{homework['id']}", json={"done": True}))
    assert "homework" not in due(client)
    assert "You also tried what you took away." in today(client)["reflection"][2]

    lives.call(place, place.app.memory.forget_everything, client.person)
    assert not any(today(client)[name] for name in ("due", "moods"))
    assert not any(word in " ".join(today(client)["reflection"]) for word in ("Work", "thought", "session"))


def test_an_open_session_waits_but_a_stopped_exercise_does_not(client):
    session = talk(client, "Work has been too much for months", mode="counsel")
    exercise = living.begin_rethink(client)
    assert {kind: each["id"] for kind, each in due(client).items()} == {
        "session": session,
        "exercise": exercise,
    }
    client.say("I want to stop", exercise)
    assert list(due(client)) == ["session"]


def test_a_follow_up_is_asked_once_and_the_answer_is_understood(client):
    living.told_days_ago(client, WORDS["en"]["exam"])
    path = f"/api/v1/follow-ups/{due(client)['follow_up']['id']}"
    begun = ok(client.post(path)).json()["conversation_id"]
    assert "maths exam" in client.get(f"/api/v1/conversations/{begun}").json()["turns"][0]["reply"]["reply"]
    assert client.post(path).status_code == 404 and due(client) == {}
    assert client.say("It went well", begun)["reply"].startswith(("I'm glad", "That's good"))


@pytest.mark.parametrize("told", ["I have a job interview tomorrow", "I have surgery tomorrow"])
def test_a_delicate_follow_up_is_not_named_and_can_be_declined(client, told):
    living.told_days_ago(client, told)
    waiting = due(client)["follow_up"]
    assert waiting["title"] == "You told me about something that was coming up" and not waiting["detail"]
    ok(client.delete(f"/api/v1/follow-ups/{waiting['id']}"))
    assert due(client) == {} and lives.memories(client)


def test_what_is_behind_a_boundary_or_private_leaves_no_trace(client):
    living.told_days_ago(client, WORDS["en"]["exam"])
    talk(client, *WORDS["en"]["work"], private=True)
    assert today(client)["reflection"] == []
    talk(client, *WORDS["en"]["work"])
    waiting = due(client)["follow_up"]["id"]
    talk(client, "Please don't talk about school", "Don't mention work")
    assert due(client) == {} and "Work" not in str(today(client)["reflection"])
    assert client.post(f"/api/v1/follow-ups/{waiting}").status_code == 404


def test_a_day_has_one_check_in_whose_note_outlasts_a_change_of_mind(client):
    check_in(client, 4, " Lunch with Tuanzi\r\n")
    check_in(client, 5)
    assert moods(client) == [(5, "Lunch with Tuanzi")]
    assert "Tuanzi" not in json.dumps(today(client))
    check_in(client, 5, "")
    assert moods(client) == [(5, "")]
    ok(client.delete(f"/api/v1/moods/{today(client)['day']}"))
    assert moods(client) == []


def test_the_day_is_by_their_clock(client):
    days = set()
    for zone in ("Pacific/Kiritimati", "Pacific/Pago_Pago"):
        client.cookies.set("zhiyin_timezone", zone, "127.0.0.1")
        check_in(client, 3)
        days.add(today(client)["day"])
    assert len(days) == 2 and {each["day"] for each in today(client)["moods"]} == days


@pytest.mark.parametrize(
    "mood", [{"level": 0}, {"level": 6}, {"level": True}, {}, {"level": 3, "note": "a day " * 84}]
)
def test_a_bad_check_in_is_refused_and_nothing_is_kept(client, mood):
    assert client.put("/api/v1/mood", json=mood).status_code in (400, 413)
    assert moods(client) == []


@pytest.mark.parametrize(
    "note", ["I want to kill myself", "我不想活了", "A long day. " * 60 + "I want to die."]
)
def test_a_note_of_danger_is_answered_whatever_the_level(client, note):
    reply = check_in(client, 5, note)
    assert reply["risk"] in ("high", "imminent") and reply["shows_lines"]
    assert client.get(f"/api/v1/conversations/{reply['conversation_id']}").json()["turns"][0]["text"] == note
    assert moods(client) == [(5, "")] and today(client)["step"]


def test_a_note_of_danger_is_answered_with_the_store_down(place, client, monkeypatch):
    check_in(client, 2)

    async def fail(*_, **__):
        raise StoreError("The disk has gone.")

    with monkeypatch.context() as patch:
        for name in ("read", "write"):
            patch.setattr(place.app.store, name, fail)
        reply = check_in(client, 1, "I want to kill myself")
        assert reply["shows_lines"] and not reply["stored"]
        assert client.put("/api/v1/mood", json={"level": 1, "note": "Tired"}).status_code == 503
        assert 'id="message"' in client.get("/").text


def test_forgetting_takes_the_note_and_leaves_the_level(client):
    client.say("My cat is called Tuanzi.")
    check_in(client, 4, "Tuanzi slept on my feet")
    client.say("Forget about Tuanzi")
    assert moods(client) == [(4, "")]


def test_check_ins_move_with_an_export_and_expire(place, client, monkeypatch):
    living.checked_in(place, client, 1, 2)
    check_in(client, 4, "Better")
    other, export = place.join(), lives.exported(client)
    check_in(other, 5)
    for _ in range(2):
        ok(lives.bring_in(other, export))
        assert moods(other) == [(1, ""), (2, ""), (5, "")]
    assert "4/5  Better" in client.get("/api/v1/export?readable=true").text

    damaged = json.loads(export)
    damaged["moods"][0]["day"] = "9999-01-01"
    assert "moods" in lives.bring_in(other, damaged).json()["error"]["message"]

    monkeypatch.setattr(
        place.app, "settings", place.app.settings.model_copy(update={"keep_conversations_days": 1})
    )
    lives.call(place, place.app.keeper.expire, time.time())
    assert moods(client) == [(4, "Better")]


@pytest.mark.parametrize(
    ("answer", "glad"),
    [
        ("It went better than I thought, she actually apologised", True),
        ("It went well, but I cried all the way home", False),
        ("Great, I failed the second half", False),
    ],
)
def test_a_longer_answer_to_a_follow_up_is_good_news_only_if_all_of_it_is(client, answer, glad):
    living.told_days_ago(client, WORDS["en"]["exam"])
    begun = ok(client.post(f"/api/v1/follow-ups/{due(client)['follow_up']['id']}")).json()["conversation_id"]
    assert client.say(answer, begun)["reply"].startswith(("I'm glad to", "That's good to")) is glad


def test_an_exam_named_by_its_subject_comes_due(client):
    living.told_days_ago(client, "明天要考高数，我感觉什么都没复习进去")
    assert "follow_up" in due(client)
