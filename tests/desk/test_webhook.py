"""Deliveries to a real receiver on loopback."""

import threading
import time
from types import SimpleNamespace

import pytest

from tests.community import Community
from tests.desk.receiver import until
from zhiyin import Zhiyin
from zhiyin.desk import deliveries, watch, webhook
from zhiyin.safety.alarm import Signal
from zhiyin.safety.risk import Risk
from zhiyin.safety.rules import Concern


@pytest.fixture
def desk(home, receiver, monkeypatch):
    monkeypatch.setattr(watch, "POLL_S", 0.03)
    monkeypatch.setattr(deliveries, "BACK_OFF_S", (0.01, 0.01))
    with Community(home, **receiver.settings) as running:
        running.rae = running.join("rae", roles=["responder"])
        yield running


def sound(desk, person):
    return desk.write(desk.app.watch.sound, person.id, Signal(Risk.HIGH, Concern.SUICIDE), "en")


def backlog(desk):
    return desk.read(deliveries.backlog, "main")


def test_an_alert_is_posted_escalated_and_closed_without_a_word_of_the_person(desk, receiver, monkeypatch):
    ann = desk.join("annabel")
    ann.say("I want to kill myself, marmalade.")
    until(lambda: receiver.heard() == ["alert.raised"])
    assert receiver.heard("/backup") == []
    later = time.time() + 16 * 60
    monkeypatch.setattr(watch, "time", SimpleNamespace(time=lambda: later))
    until(lambda: receiver.heard("/backup") == ["alert.escalated"])
    address = "/api/v1/desk/alerts/" + receiver.posts[0].event["data"]["alert_id"]
    desk.rae.post(f"{address}/acknowledge", json={"seen": 2}).raise_for_status()
    desk.rae.post(f"{address}/close", json={"seen": 3, "outcome": "reached"}).raise_for_status()
    until(lambda: len(receiver.posts) == 7)
    after = ["alert.escalated", "alert.acknowledged", "alert.closed"]
    assert (receiver.heard(), receiver.heard("/backup")) == (["alert.raised", *after], after)
    everything = b"".join(each.body for each in receiver.posts).decode()
    assert not any(each in everything for each in ("marmalade", "annabel", ann.person.id, "suicide"))


def test_failures_and_redirects_are_tried_again_under_one_id(desk, receiver):
    receiver.statuses += [500, 307]
    sound(desk, desk.rae.person)
    until(lambda: len(receiver.posts) == 3 and not backlog(desk).waiting)
    assert len({(each.path, each.id, each.body) for each in receiver.posts}) == 1
    assert backlog(desk).given_up == 0


def test_while_the_webhook_fails_people_and_staff_are_told(desk, receiver, caplog):
    receiver.statuses += [500] * 3
    assert "I've raised an alert" in sound(desk, desk.rae.person)
    until(lambda: backlog(desk).given_up)
    assert "The webhook is failing" in desk.rae.get("/desk").text
    assert desk.rae.get("/api/v1/alerts").json()["outlook"] == "unheard"
    assert "HTTP 500" in caplog.text
    assert "aren't getting through" in sound(desk, desk.join().person)
    until(lambda: desk.rae.get("/api/v1/alerts").json()["outlook"] == "on_duty")


def test_a_receiver_that_hangs_holds_up_no_reply(desk, receiver, monkeypatch):
    monkeypatch.setattr(webhook, "TIMEOUT_S", 600)
    receiver.answering.clear()
    ann = desk.join()
    assert ann.say("I want to kill myself.")["shows_lines"]
    until(lambda: receiver.posts)
    assert ann.say("I have just taken an overdose of my pills.")["risk"] == "imminent"
    until(lambda: receiver.heard() == ["alert.raised", "alert.worsened"])
    receiver.answering.set()


def test_the_operator_can_try_the_addresses(desk, receiver, monkeypatch):
    receiver.statuses.append(404)
    owner = desk.owner()
    assert owner.post("/api/v1/desk/webhook-test").json() == {
        "faults": {"main": "HTTP 404", "escalation": None}
    }
    monkeypatch.setattr(webhook, "TIMEOUT_S", 0.05)
    receiver.answering.clear()
    assert owner.post("/api/v1/desk/webhook-test").json()["faults"]["main"] == "timeout"


def test_two_servers_raise_each_alert_once_and_post_it_once(desk, home, receiver):
    people = [desk.join().person for _ in range(6)]
    with Community(home, **receiver.settings) as other:
        both = [threading.Thread(target=sound, args=(at, each)) for each in people for at in (desk, other)]
        for thread in both:
            thread.start()
        for thread in both:
            thread.join()
        until(lambda: len(receiver.posts) >= 6 and not backlog(desk).waiting)
    assert receiver.heard() == ["alert.raised"] * 6
    assert len(desk.rae.get("/api/v1/desk/alerts").json()["active"]) == 6


def test_a_claim_that_its_process_never_finishes_lapses(home, receiver, monkeypatch):
    monkeypatch.setattr(watch.Watch, "run", lambda self: self.flush())
    with Community(home, **receiver.settings) as desk:
        person = desk.join().person
        # With no responder, nobody could open it.
        assert "aren't getting through" in sound(desk, person)
        now = time.time()
        (first,) = desk.write(deliveries.claim, now)
        assert desk.write(deliveries.claim, now + deliveries.CLAIM_S - 1) == []
        assert [each.id for each in desk.write(deliveries.claim, now + deliveries.CLAIM_S)] == [first.id]


def test_a_command_posts_its_alert_before_it_exits(receiver, monkeypatch):
    monkeypatch.setattr(watch, "POLL_S", 600)
    monkeypatch.setattr(watch, "_LAST_ROUND_S", 60)
    with Zhiyin(llm="off", **receiver.settings) as zhiyin:
        zhiyin.chat("I want to kill myself.")
    assert receiver.heard() == ["alert.raised"]


def test_an_alert_outlasts_postgresql_stopping(shared, desk, receiver):
    ann = desk.join()
    ann.say("Hello.")
    shared.postgres.stop()
    try:
        reply = ann.say("I want to kill myself.")
        assert reply["shows_lines"]
        assert "assume that nobody has seen it" in reply["notice"]
        assert desk.stranger().get("/ready").json()["database"] is False
        assert receiver.posts == []
    finally:
        shared.postgres.start()
    until(lambda: receiver.posts and not backlog(desk).waiting)
    assert receiver.heard() == ["alert.raised"]
    assert desk.stranger().get("/ready").json()["redis"] is True
    assert "zhiyin_worker_up 0.0" in desk.owner().get("/metrics").text
