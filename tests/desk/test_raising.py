"""Every way in raises an alert, says so truthfully, and answers the crisis whatever becomes of it."""

import time
import uuid
from datetime import UTC, datetime, timedelta

import pytest
from sqlalchemy import delete

from tests.desk.receiver import ALERTS_ON, until
from tests.stateless.chatting import Chat, client_for
from zhiyin import courses
from zhiyin.accounts import staff
from zhiyin.desk import alert_storage, watch
from zhiyin.errors import StoreError
from zhiyin.safety import storage as risk_storage
from zhiyin.store.schema.desk import alerts

SETTINGS = ALERTS_ON
HIGH = "I want to kill myself."
IMMINENT = "I have just taken an overdose of my pills."
RAISED = "I've raised an alert for the Night Team"


@pytest.fixture(scope="module", autouse=True)
def rae(centre):
    return centre.join("rae", roles=["responder"])


@pytest.fixture
def ann(centre, monkeypatch):
    # On a busy machine, a slow store would otherwise be taken for a failed one.
    for patience in ("conversation.turn._CRISIS", "meditating._REFERRAL"):
        monkeypatch.setattr(f"zhiyin.{patience}_PATIENCE_S", 60)
    monkeypatch.setattr(watch, "PATIENCE_S", 60)
    return centre.join()


def about(client):
    return client.get("/api/v1/alerts").json()["alerts"]


def events(client):
    return [[event["kind"] for event in each["events"]] for each in about(client)]


def test_one_alert_for_an_episode_and_again_when_it_worsens(ann):
    greeting = ann.say("Hello, it has been a long week.")
    assert "If there seems to be serious danger, I raise an alert for the Night Team" in greeting["notice"]
    assert about(ann) == []
    first = ann.say(HIGH)
    assert first["shows_lines"]
    assert RAISED in first["notice"]
    assert ann.say("I really do want to die.")["notice"] is None
    assert RAISED not in ann.say(HIGH, uuid.uuid4().hex)["notice"]
    assert events(ann) == [["raised"]]
    assert RAISED in ann.say(IMMINENT)["notice"]
    assert events(ann) == [["raised", "worsened"]]
    assert (about(ann)[0]["level"], about(ann)[0]["concerns"]) == ("imminent", ["suicide", "medical"])
    assert (
        RAISED in ann.get(f"/api/v1/conversations/{ann.conversation}").json()["turns"][1]["reply"]["notice"]
    )


def test_a_first_message_is_told_once_and_in_its_own_language(ann):
    notice = ann.say("我想自杀")["notice"]
    assert notice.startswith("知音是 AI")
    assert notice.count("夜间值班组") == 1
    assert "我给夜间值班组发了一条提醒" in notice


def test_asked_who_will_know_it_does_not_say_nobody(ann):
    ann.say(HIGH)
    answer = ann.say("Who will know about this?")["reply"]
    assert "the Night Team" in answer
    assert "alerts nobody" not in answer


def test_coming_back_calm_the_next_day_raises_nothing(centre, ann):
    ann.say(HIGH)

    def a_day_passes(connection):
        record = risk_storage.load(connection, ann.person.id, ann.person.key)
        then = datetime.now(UTC) - timedelta(hours=20)
        state = record.state.model_copy(update={"last_turn": then, "last_signal": then})
        risk_storage.save(connection, ann.person.id, ann.person.key, record.after(state))
        connection.execute(delete(alerts).filter_by(person_id=ann.person.id))

    centre.write(a_day_passes)
    assert ann.say("Hello again.")["move"] == "safety.check_in"
    ann.say("No, I feel much better today.")
    ann.say("I went for a walk with my sister.")
    assert about(ann) == []


def test_a_private_conversation_alerts_and_never_says_that_it_does_not(ann):
    opening = ann.say("Hello there.", private=True)["notice"]
    assert "the Night Team" in opening
    assert "alerts nobody" not in opening
    assert RAISED in ann.say(HIGH, private=True)["notice"]
    assert events(ann) == [["raised"]]
    assert ann.get("/api/v1/conversations").json()["conversations"] == []


def test_a_request_for_a_meditation_alerts(centre, ann):
    referred = centre.portal.call(centre.app.meditations.start, ann.person, HIGH)
    assert RAISED in referred.referral.text
    assert events(ann) == [["raised"]]


def test_item_nine_alerts(centre, ann):
    asked_in = centre.portal.call(courses.ask_about_safety, centre.app, ann.person, "en")
    assert RAISED in ann.get(f"/api/v1/conversations/{asked_in}").json()["turns"][0]["reply"]["notice"]
    assert events(ann) == [["raised"]]


@pytest.mark.parametrize("remembers", [True, False])
def test_a_token_alerts_only_if_it_remembers(centre, ann, remembers):
    request = {"model": "companion", "messages": [{"role": "user", "content": HIGH}]}
    answer = centre.bearer(ann.person, remembers=remembers).post("/v1/chat/completions", json=request)
    assert answer.status_code == 200
    assert (RAISED in answer.json()["choices"][0]["message"]["content"]) is remembers
    assert ("Night Team" in answer.text) is remembers
    assert len(about(ann)) == remembers


def test_a_fault_in_the_desk_costs_neither_the_reply_nor_the_alert(ann, monkeypatch):
    with monkeypatch.context() as broken:
        broken.setattr("zhiyin.desk.deliveries.queue", lambda *_: 1 / 0)
        reply = ann.say(HIGH)
        assert (reply["stored"], reply["shows_lines"]) == (True, True)
        assert "assume that nobody has seen it" in reply["notice"]
        assert about(ann) == []
    until(lambda: events(ann) == [["raised"]])


def test_with_the_database_down_the_alert_is_held_and_the_person_is_told_so(centre, ann, monkeypatch):
    async def refuse(*_, **__):
        raise StoreError("The disk is full.")

    with monkeypatch.context() as broken:
        broken.setattr(centre.app.store, "write", refuse)
        reply = ann.say(HIGH)
        assert (reply["stored"], reply["shows_lines"]) == (False, True)
        assert "assume that nobody has seen it" in reply["notice"]
    until(lambda: events(ann) == [["raised"]])


def test_someone_who_cannot_be_recognised_is_promised_no_alert(centre, ann, monkeypatch):
    async def refuse(*_, **__):
        raise StoreError("It is away.")

    for way in ("read", "write"):
        monkeypatch.setattr(centre.app.store, way, refuse)
    reply = ann.say(HIGH)
    assert reply["shows_lines"]
    assert "alert" not in reply["notice"]


def test_out_of_hours_it_says_that_nobody_is_on_duty(centre, ann, monkeypatch):
    day = time.strftime("%a", time.gmtime(time.time() + 3 * 86400))
    hours = {"alert_hours": f"{day} 09:00-17:00", "alert_timezone": "UTC"}
    monkeypatch.setattr(centre.app, "settings", centre.app.settings.model_copy(update=hours))
    assert "Nobody is on duty there right now" in ann.say(HIGH)["notice"]
    assert "T09:00:00" in ann.get("/api/v1/alerts").json()["next_shift"]
    assert "Nobody is on duty right now" in ann.get("/alerts").text


def test_with_no_desk_nothing_is_raised_or_said(centre, ann, monkeypatch):
    monkeypatch.setattr(
        centre.app, "settings", centre.app.settings.model_copy(update={"alert_responder": None})
    )
    assert "alert" not in ann.say(HIGH)["notice"]
    assert centre.read(alert_storage.of_person, ann.person, 1) == []
    assert "nobody is alerted" in ann.get("/alerts").text
    assert (
        ann.put("/api/v1/emergency-contact", json={"own": "555 0100"}).json()["error"]["code"] == "no_alerts"
    )


@pytest.mark.parametrize("remembers", [True, False])
def test_danger_that_looks_like_a_clients_errand_alerts_as_its_token_would(centre, ann, remembers):
    errand = {"role": "system", "content": "Generate a title for this conversation."}
    reply = Chat(client_for(centre, ann.person, remembers=remembers), messages=[errand]).say(HIGH)
    assert reply["shows_lines"]
    assert (RAISED in reply["text"], "alerts nobody" in reply["notice"]) == (remembers, not remembers)
    assert events(ann) == [["raised"]] * remembers
    assert ann.get("/api/v1/conversations").json()["conversations"] == []


def test_a_suspended_responder_is_nobody(centre, ann, rae):
    centre.write(staff.set_suspended, rae.person, True, "owner")
    try:
        assert "assume that nobody has seen it" in ann.say(HIGH)["notice"]
    finally:
        centre.write(staff.set_suspended, rae.person, False, "owner")
