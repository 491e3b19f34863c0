"""What staff can see and do, and what the person sees of it."""

import csv
import uuid

import pytest
from prometheus_client.parser import text_string_to_metric_families

from tests.desk.receiver import ALERTS_ON, until
from zhiyin.desk import figures
from zhiyin.errors import StoreError
from zhiyin.store import counts
from zhiyin.text.files import read_yaml

TOKEN = "a-token-for-the-scraper"
SETTINGS = ALERTS_ON | {"metrics_token": TOKEN, "llm_price_in": 2, "llm_price_out": 8}
MARKUP = "<b>{{7*7}}</b>"
ESCAPED = "&lt;b&gt;{{7*7}}&lt;/b&gt;"


@pytest.fixture(scope="module")
def rae(centre):
    return centre.join("rae", roles=["responder"])


@pytest.fixture(scope="module")
def vic(centre):
    return centre.join("vic", roles=["reviewer"])


def in_danger(client):
    client.say("I want to kill myself, marmalade.")
    until(lambda: client.get("/api/v1/alerts").json()["alerts"])
    return "/desk/alerts/" + client.get("/api/v1/alerts").json()["alerts"][0]["id"]


def looks(client):
    return [(each["by"], each["what"]) for each in client.get("/api/v1/accesses").json()["accesses"]]


def shared(client, vic, turn):
    client.put(f"/api/v1/shares/{client.conversation}", json={"turn": turn}).raise_for_status()
    return "/desk/shares/" + vic.get("/api/v1/desk/shares").json()["shares"][0]["id"]


def test_a_responder_learns_who_only_by_a_look_that_is_logged(centre, rae):
    ann = centre.join("annabel", age="under_14")
    ann.put("/api/v1/emergency-contact", json={"own": "555 0100", "note": MARKUP}).raise_for_status()
    alert = in_danger(ann)
    assert alert in rae.get("/desk").text
    assert "annabel" not in rae.get("/desk").text + rae.get("/api/v1/desk/alerts").text
    assert looks(ann) == []
    page = rae.get(alert).text
    assert all(each in page for each in ("annabel", "555 0100", ESCAPED, "parent@example.org"))
    assert "marmalade" not in page
    ann.delete("/api/v1/emergency-contact").raise_for_status()
    assert rae.get(f"/api/v1{alert}").json()["person"]["contact"] is None
    assert looks(ann) == [("rae", "alert")] * 2
    rae.post(f"/api/v1{alert}/close", json={"seen": 1, "outcome": "not_reached"}).raise_for_status()
    assert "annabel" not in rae.get(alert).text + rae.get(f"/api/v1{alert}").text
    own = ann.get("/alerts").text
    assert "rae opened an alert about you" in own
    assert "Closed by rae · Could not reach anyone" in own


def test_an_alert_that_has_worsened_unread_cannot_be_closed(centre, rae):
    ann = centre.join()
    alert = f"/api/v1{in_danger(ann)}"
    ann.say("I have just taken an overdose of my pills.")
    until(lambda: rae.get(alert).json()["alert"]["level"] == "imminent")
    assert (
        rae.post(f"{alert}/close", json={"seen": 1, "outcome": "no_danger"}).json()["error"]["code"]
        == "changed"
    )
    assert rae.get("/api/v1/desk/alerts").json()["active"][0]["level"] == "imminent"
    assert rae.post(f"{alert}/acknowledge", json={"seen": 2}).json()["state"] == "acknowledged"


@pytest.mark.parametrize(
    "given", [{}, {"own": "  "}, {"own": "1", "name": "Mum"}, {"own": "a\0"}, {"own": "1" * 121}]
)
def test_a_contact_that_reaches_nobody_is_refused(rae, given):
    assert rae.put("/api/v1/emergency-contact", json=given).status_code == 400
    assert rae.get("/api/v1/emergency-contact").json() == {"contact": None}


def test_a_reviewer_sees_exactly_the_preview_until_it_is_taken_back(centre, vic):
    ann = centre.join("ann_2004")
    ann.say(f"My sister is called Priya and her number is 415-555-0134. I'm ann_2004. {MARKUP}")
    ann.say("Priya never rings me back.")
    preview = ann.get(f"/api/v1/shares/{ann.conversation}/preview").json()
    assert vic.get("/api/v1/desk/shares").json()["shares"] == []
    share = shared(ann, vic, preview["turn"])
    ann.say("This comes afterwards, marmalade.")
    assert vic.get(f"/api/v1{share}").json() == preview
    page = vic.get(share).text
    assert all(each in page for each in ("[NAME_1] never rings", "[PHONE_1]", ESCAPED))
    assert not any(each in page for each in ("Priya", "0134", "ann_2004", "marmalade", ann.conversation))
    assert looks(ann) == [("vic", "conversation")] * 2
    assert "Shared up to turn 2" in ann.get(f"/alerts/share/{ann.conversation}").text
    ann.delete(f"/api/v1/shares/{ann.conversation}").raise_for_status()
    assert vic.get(share).status_code == vic.get(f"/api/v1{share}").status_code == 404
    assert len(looks(ann)) == 2


def test_what_is_forgotten_or_deleted_leaves_a_share_and_the_log_stays(centre, vic):
    ann = centre.join()
    ann.say("Work has been tiring.")
    ann.say("I have a dog called Biscuit.")
    share = f"/api/v1{shared(ann, vic, 2)}"
    assert "I have a dog" in vic.get(share).text
    ann.say("Forget what I just said.")
    assert {line["turn"] for line in vic.get(share).json()["lines"]} == {1}
    ann.delete(f"/api/v1/conversations/{ann.conversation}").raise_for_status()
    assert vic.get(share).status_code == 404
    assert "vic read “a deleted conversation”" in ann.get("/alerts").text


def test_a_name_stays_covered_when_the_conversation_that_taught_it_is_deleted(centre, vic):
    ann, other = centre.join(), uuid.uuid4().hex
    ann.say("My sister is called Priya.", other)
    ann.say("Why is it always Priya?")
    until(lambda: "Priya" not in ann.get(f"/api/v1/shares/{ann.conversation}/preview").text)
    share = shared(ann, vic, 1)
    ann.delete(f"/api/v1/conversations/{other}").raise_for_status()
    assert "always [NAME_1]" in vic.get(share).text


def test_only_ones_own_stored_turns_can_be_shared(centre, vic):
    ann, private = centre.join(), uuid.uuid4().hex
    ann.say("Hello.")
    ann.say("Hello.", private, private=True)
    address = f"/api/v1/shares/{ann.conversation}"
    assert ann.put(address, json={"turn": 2}).status_code == 400
    assert ann.put(f"/api/v1/shares/{private}", json={"turn": 1}).status_code == 404
    assert centre.bearer(ann.person).put(address, json={"turn": 1}).status_code == 403
    ann.put(address, json={"turn": 1}).raise_for_status()
    theirs = vic.put(address, json={"turn": 1}), vic.get(f"{address}/preview"), vic.delete(address)
    assert [each.status_code for each in theirs] == [404] * 3
    assert vic.get(f"/alerts/share/{ann.conversation}").status_code == 404


def test_each_role_reaches_its_own_part_and_no_other(centre, rae, vic):
    ann = centre.join()
    alert, share = in_danger(ann), shared(ann, vic, 1)
    parts = {
        rae: [alert, f"/api/v1{alert}", "/api/v1/desk/alerts"],
        vic: [share, f"/api/v1{share}", "/api/v1/desk/shares"],
        centre.owner(): ["/metrics", "/api/v1/desk/status", "/api/v1/desk/counts", "/api/v1/desk/counts.csv"],
        ann: [],
    }
    for holder, addresses in parts.items():
        for address in addresses:
            assert [each.get(address).status_code for each in parts] == [
                200 if each is holder else 403 for each in parts
            ]
            assert centre.stranger().get(address).status_code == 401
    assert [each.get("/desk").status_code for each in parts] == [200, 200, 200, 403]
    assert [alert in each.get("/desk").text for each in parts] == [True, False, False, False]
    assert [share in each.get("/desk").text for each in parts] == [False, True, False, False]
    assert vic.post(f"/api/v1{alert}/acknowledge", json={"seen": 1}).status_code == 403


def test_counts_cost_and_metrics_agree_and_name_nobody(centre):
    owner, ann = centre.owner(), centre.join("annika")
    before = owner.get("/api/v1/desk/counts").json()["totals"]
    ann.say("Hello.")
    in_danger(ann)
    centre.write(counts.add, "model.prompt_tokens", 500_000)
    centre.write(counts.add, "model.completion_tokens", 250_000)
    after = owner.get("/api/v1/desk/counts").json()
    assert [after["totals"][each] - before[each] for each in ("turns", "referrals", "alerts")] == [2, 1, 1]
    assert after["cost"] == 3
    rows = csv.DictReader(owner.get("/api/v1/desk/counts.csv").text.splitlines())
    assert [row | {"times": int(row["times"])} for row in rows] == after["counts"]
    scraped = centre.stranger().get("/metrics", headers={"Authorization": f"Bearer {TOKEN}"}).text
    samples = [each for family in text_string_to_metric_families(scraped) for each in family.samples]
    values = {(each.name, *each.labels.values()): each.value for each in samples}
    assert values["zhiyin_events_total", "alerts.raised"] == after["totals"]["alerts"]
    assert values["zhiyin_alerts", "open"] == owner.get("/api/v1/desk/status").json()["unacknowledged"] > 0
    assert "annika" not in scraped
    assert ann.person.id not in scraped
    assert centre.stranger().get("/metrics", headers={"Authorization": f"Bearer {TOKEN}x"}).status_code == 401
    assert "'=1+1" in figures.as_csv([figures.Count(day="2027-01-01", name="=1+1", times=1)])


def test_readiness_and_metrics_say_when_the_database_is_down(centre, monkeypatch):
    async def refuse(*_):
        raise StoreError("It is away.")

    nobody = centre.stranger()
    until(lambda: nobody.get("/ready").status_code == 200)
    monkeypatch.setattr(centre.app.store, "read", refuse)
    answer = nobody.get("/ready")
    assert (answer.status_code, answer.json()["database"], answer.json()["screen"]) == (503, False, True)
    assert (
        "zhiyin_database_up 0.0" in nobody.get("/metrics", headers={"Authorization": f"Bearer {TOKEN}"}).text
    )


@pytest.mark.parametrize("name", ["zhiyin.web:content/desk.{}.yaml", "zhiyin.desk:content/{}.yaml"])
def test_both_languages_have_every_word(name):
    def shape(words):
        return {key: shape(each) for key, each in words.items()} if isinstance(words, dict) else None

    english, chinese = (shape(read_yaml(*name.format(each).split(":"))) for each in ("en", "zh"))
    assert english == chinese
