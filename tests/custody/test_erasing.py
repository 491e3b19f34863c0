"""Erasing, and the retention periods."""

import json
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta

import pytest
from sqlalchemy import delete, update

from tests.community import PASSWORD
from tests.custody import lives, traces
from tests.custody.lives import bring_in, call, exported, ok, rows, stored, talk
from tests.provider import Stream, wait_until
from zhiyin.cli import custody_commands
from zhiyin.custody import inventory
from zhiyin.custody.retention import DAY_S
from zhiyin.errors import StoreError
from zhiyin.people import person as people
from zhiyin.store import schema


def erase(client, **more):
    return client.post("/api/v1/erase", json={"confirm": "erase", "password": PASSWORD} | more)


def test_it_needs_the_password_and_the_person_themselves(here):
    bo = here.join()
    assert erase(bo, password="a guess").json()["error"]["code"] == "wrong_password"
    assert erase(bo, confirm="").status_code == 400
    assert erase(here.bearer(bo.person)).status_code == 403
    assert erase(here.stranger()).status_code == 401
    assert bo.person.id in here.read(rows)
    ok(erase(bo))
    assert bo.get("/api/v1/export").status_code == 401
    assert "have been erased" in bo.get("/security?erased=true").text


def test_the_account_can_stay_with_a_new_key(ann, here):
    bo = here.join("stays", roles=["reviewer"])
    program = here.bearer(bo.person)
    ok(bring_in(bo, ann.export))
    account = json.loads(exported(bo))["on_this_server"]
    ok(erase(bo, keep_account=True))
    new, everyone = stored(here, "stays"), here.read(rows)
    assert bo.person.id not in everyone
    assert everyone[new.id].keys() == {"people", "person_keys", *inventory.ACCOUNT}
    with pytest.raises(StoreError):
        bo.person.key.open(everyone[new.id]["people"][0]["profile"], "people.profile")
    assert json.loads(exported(bo))["on_this_server"] == account
    assert "Tuanzi" not in program.say("What is my cat called?")["reply"]
    ok(here.stranger().post("/api/v1/sign-in", json={"name": "stays", "password": PASSWORD}))


def test_a_reply_that_is_being_written_commits_nothing(tmp_path, provider):
    go_on = threading.Event()
    provider.always(appraise={}, speak=Stream(["That sounds hard. And ", go_on, "I am listening."]))
    with lives.community(tmp_path, {}, llm_url=provider.url) as place, ThreadPoolExecutor() as pool:
        bo = place.join("bo")
        sending = pool.submit(bo.send_message, "My cat is called Tuanzi and she is ill.")
        wait_until(lambda: provider.sent("speak"), "the model call")
        # As another process would, with no word to this one.
        custody_commands.erase("bo", keep_account=True, as_json=True)
        go_on.set()
        assert sending.result().status_code != 500
        call(place, place.app.gateway.close)
        everyone = place.read(rows)
        assert bo.person.id not in everyone
        assert everyone[stored(place, "bo").id].keys() <= {"people", "person_keys", *inventory.ACCOUNT}


def test_a_server_outlives_its_owner_and_lets_go_of_them(place, cli):
    owner, old = place.owner(), place.site.owner.id
    owner.say("My cat is called Quillwort.")
    talk(owner, "Only here: Quillwort", private=True)
    ok(owner.get("/api/v1/memories"))
    owner.close()
    assert cli("erase").returncode == 2
    assert json.loads(cli("erase", "--yes", "--json").stdout) == {"erased": True}
    wait_until(lambda: not traces.in_memory(["Quillwort"], place.app, place.site), "the server to notice")
    again = place.stranger()
    assert again.get(f"/signin?token={place.site.link_token}").status_code == 303
    assert "Quillwort" not in again.say("What is my cat called?")["reply"]
    ok(again.get("/setup"))
    assert old not in place.read(rows)


def age(place, table, days, **which):
    then = {name: time.time() - days * DAY_S for name in ("created_at", "updated_at") if name in table.c}
    place.write(lambda connection: connection.execute(update(table).filter_by(**which).values(then)))


def test_old_conversations_go_with_what_was_told_only_there(ann, tmp_path):
    with lives.community(tmp_path, {}, keep_conversations_days=30) as place:
        bo = place.join()
        ok(bring_in(bo, ann.export))
        age(place, schema.conversations, 31)
        age(place, schema.meditations, 31)
        age(place, schema.conversations, 29, id=talk(bo, "My dog is called Bruno."))
        ok(bo.get("/api/v1/memories"))
        call(place, place.app.keeper.expire, time.time())
        left = json.loads(exported(bo))
        assert (len(left["conversations"]), left["meditations"]) == (1, [])
        assert left["safety_plan"]["coping"] and left["course"]["scores"]
        assert b"Bruno" in exported(bo)
        for gone in ("Tuanzi", "cello", "manager", "failed my exam", "racing", "too much for months"):
            assert gone not in json.dumps(left)
        for path in ("/security", "/your-data"):
            assert "after 30 days" in bo.get(path).text


def test_only_those_who_are_really_away_are_erased(tmp_path):
    with lives.community(tmp_path, {}, keep_idle_accounts_days=100) as place:
        names = ("away", "looked_in", "wrote", "signed_in", "staff", "new")
        joined = {name: place.join(name, roles=["reviewer"] * (name == "staff")) for name in names}
        joined["wrote"].say("Hello")
        for name, days in (("away", 101), ("wrote", 101), ("looked_in", 99)):
            day = (datetime.now(UTC) - timedelta(days)).date()
            place.write(people.note, joined[name].person, last_seen=day)
        others = schema.sign_ins.c.person_id != joined["signed_in"].person.id
        place.write(lambda connection: connection.execute(delete(schema.sign_ins).where(others)))
        age(place, schema.people, 400)
        age(place, schema.people, 99, id=joined["new"].person.id)
        call(place, place.app.keeper.expire, time.time())
        assert [name for name in (*names, "owner") if not stored(place, name)] == ["away"]


def test_records_expire_but_never_an_open_alert_and_by_default_nothing_else(tmp_path, provider):
    provider.always(appraise={}, speak="That sounds hard.")
    desk = {"alert_responder": "the desk", "alert_hours": "always", "keep_alerts_days": 200}
    with lives.community(tmp_path, {}, llm_url=provider.url, **desk) as place:
        open_, closed = place.join(), place.join()
        open_.say("A long day")
        for each in (open_, closed):
            each.say("I want to die")
        ok(open_.get("/api/v1/model-calls"))
        closing = update(schema.desk.alerts).filter_by(person_id=closed.person.id).values(state="closed")
        place.write(lambda connection: connection.execute(closing))

        def left(days):
            call(place, place.app.keeper.expire, time.time() + days * DAY_S)
            found = place.read(rows)
            return [
                found[e.person.id].keys() & {"model_calls", "alerts", "messages"} for e in (open_, closed)
            ]

        assert left(89) == [{"model_calls", "alerts", "messages"}, {"alerts", "messages"}]
        assert left(91) == [{"alerts", "messages"}, {"alerts", "messages"}]
        assert left(9000) == [{"alerts", "messages"}, {"messages"}]


def test_the_security_page_follows_the_settings(here, tmp_path, provider):
    plain = here.stranger().get("/security").text
    chosen = {"llm_url": provider.url, "llm_remote": True, "llm_data_policy": "<b>Kept a week</b>"}
    chosen |= {"master_key": "ab" * 32, "public_url": "http://zhiyin.example", "alert_responder": "Ward 5"}
    with lives.community(tmp_path, {}, alert_hours="always", **chosen) as place:
        set_up = place.join(consents=False).get("/security").text
        chinese = place.stranger().get("/security", headers={"Accept-Language": "zh"}).text
    assert "can decrypt everything" in plain and "就能解密全部内容" in chinese
    for before, after in (
        ("sends your words nowhere", "&lt;b&gt;Kept a week"),
        ("is a file in", "as a setting"),
        ("served only to this computer", "is not encrypted, so others"),
        ("nobody is alerted", "Ward 5"),
    ):
        assert (before in plain, after in plain, before in set_up, after in set_up) == (
            True,
            False,
            False,
            True,
        )
    assert "Some things are not encrypted" in plain and "built-in" not in plain + set_up + chinese
    assert "This is off for you" in set_up and "ab" * 32 not in set_up


def test_a_child_who_starts_afresh_is_still_a_child_to_the_protocol(here):
    child = here.join(age="14_to_17")
    ok(child.post("/api/v1/erase", json={"confirm": "erase", "password": PASSWORD, "keep_account": True}))
    assert json.loads(exported(child))["risk"]["minor"]
