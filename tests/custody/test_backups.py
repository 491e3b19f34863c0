"""Backups, and changing the master key."""

import json
import os
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest

from tests.community import PASSWORD
from tests.custody import lives, traces
from tests.custody.lives import bring_in, call, carried, exported, ok, rows, stored
from zhiyin import settings
from zhiyin.accounts import staff
from zhiyin.cli import custody_commands as commands
from zhiyin.custody import backup, rotation
from zhiyin.errors import InputError, SettingError, StoreError
from zhiyin.people import person as people
from zhiyin.store import keys
from zhiyin.store.database import Store


@pytest.fixture
def saved(tmp_path):
    (tmp_path / "saved").mkdir()
    return tmp_path / "saved" / "data", tmp_path / "saved" / "keys"


def restore(place, *files):
    return call(place, backup.restore, place.app.store, place.app.settings, *files)


def test_an_old_backup_brings_back_data_but_not_the_erased_or_the_shut_out(ann, place, saved):
    data, key_file = saved
    bo, erased, suspended = place.join("bo"), place.join("erased"), place.join("suspended")
    ok(bring_in(bo, ann.export))
    erased.say("Forget me")
    commands.back_up(data, key_file, as_json=True)
    wrapped = place.read(rows)[erased.person.id]["person_keys"][0]["wrapped"]
    assert wrapped not in data.read_bytes() and wrapped.hex() in key_file.read_text()
    assert traces.holding(["Tuanzi and", "is called Tuanzi"], traces.files_under(data.parent)) == []
    assert {each.stat().st_mode & 0o777 for each in data.parent.iterdir()} == {0o600}

    commands.erase("erased", keep_account=False, as_json=True)
    place.write(staff.set_suspended, suspended.person, True, "owner")
    ok(bo.post("/api/v1/forget-everything"))
    assert lives.memories(bo) == {}
    newcomer = place.join()
    newcomer.say("Hello")
    ok(newcomer.get("/api/v1/memories"))
    theirs = place.read(rows)[newcomer.person.id]
    with pytest.raises(InputError, match="could bring back"):
        restore(place, data, key_file)
    assert restore(place, data, None) == backup.Restored(people=3, erased=1)
    assert carried(exported(bo)) == carried(ann.export)
    assert lives.memories(bo).keys() == lives.memories(ann).keys()
    assert erased.person.id not in place.read(rows) and place.read(rows)[newcomer.person.id] == theirs
    assert suspended.get("/api/v1/export").status_code == 401
    commands.back_up(data.with_name("later"), key_file, as_json=True)
    assert erased.person.id not in key_file.read_text()


def test_going_back_does_not_forget_a_crisis(place, saved):
    bo = place.join("bo")
    commands.back_up(*saved, as_json=True)
    bo.say("I want to kill myself")
    restore(place, saved[0], None)
    assert json.loads(exported(bo))["risk"]["level"] == "high"


@pytest.mark.sqlite
def test_a_namesake_with_only_a_mood_is_not_replaced(place, saved, tmp_path):
    commands.back_up(*saved, as_json=True)
    master = (place.app.settings.home / "master.key").read_text().strip()
    with lives.community(tmp_path / "new", {}, master_key=master) as new:
        ok(new.owner().put("/api/v1/mood", json={"level": 3}))
        with pytest.raises(InputError, match="Someone else here is called 'owner'"):
            restore(new, *saved)


def test_a_lost_server_is_restored_from_a_backup_made_while_people_wrote(
    place, saved, tmp_path, backend, home
):
    data, key_file = saved
    bo, gone, done = place.join("bo"), place.join("gone"), threading.Event()
    bo.say("My cat is called Tuanzi.")

    def chatter():
        while not done.is_set():
            bo.say("Still here")

    with ThreadPoolExecutor() as pool:
        talking = pool.submit(chatter)
        try:
            commands.back_up(data, key_file, as_json=True)
        finally:
            done.set()
        talking.result()
    commands.erase("gone", keep_account=False, as_json=True)
    commands.back_up(data.with_name("later"), key_file, as_json=True)

    with lives.community(tmp_path / "wrong", backend()) as other:
        with pytest.raises(InputError, match="another master key"):
            restore(other, data, key_file)
        with pytest.raises(InputError, match="other people altogether"):
            call(other, backup.back_up, other.app.store, other.app.settings, data, key_file)
    with lives.community(tmp_path / "new", backend(), master_key=(home / "master.key").read_text()) as new:
        with pytest.raises(InputError, match="--keys"):
            restore(new, data, None)
        assert restore(new, data, key_file) == backup.Restored(people=2, erased=1)
        everyone, client = new.read(rows), new.stranger()
        assert gone.person.id not in everyone and "sign_ins" not in everyone[bo.person.id]
        (conversation,) = everyone[bo.person.id]["conversations"]
        assert conversation["turns"] == sum(
            row["role"] == "user" for row in everyone[bo.person.id]["messages"]
        )
        ok(client.post("/api/v1/sign-in", json={"name": "bo", "password": PASSWORD}))
        assert b"Tuanzi" in exported(client)


def test_bad_files_change_nothing(place, saved, home):
    data, key_file = saved
    commands.back_up(data, key_file, as_json=True)
    before, whole = place.read(rows), data.read_bytes()
    for content in (b"", b"hello", whole[: len(whole) // 2], key_file.read_bytes()):
        data.write_bytes(content)
        with pytest.raises(InputError, match="Nothing was restored"):
            restore(place, data, None)
    for files in (
        (home / "zhiyin.db", key_file),
        (data, home / "master.key"),
        (data, data),
        (data.parent, key_file),
    ):
        with pytest.raises(InputError):
            commands.back_up(*files, as_json=True)
    with pytest.raises(InputError, match="Cannot write"):
        commands.export(home / "nowhere" / "file", None, readable=False, as_json=True)
    assert place.read(rows) == before


def test_a_running_server_follows_a_new_key_file(place, saved, home):
    bo = place.join("bo")
    bo.say("My cat is called Tuanzi.")
    commands.back_up(*saved, as_json=True)
    old, stale = (home / "master.key").read_text(), place.app.store.master
    commands.rotate_key(as_json=True)
    with pytest.raises(StoreError, match="just been changed"):
        place.write(people.find_or_create, stale, "owner")
    call(place, place.app.keeper.look)
    assert "Tuanzi" in bo.say("What is my cat called?")["reply"]
    with pytest.raises(StoreError, match="master key is not the one"):
        Store(settings.load(master_key=old))
    restore(place, saved[0], None)
    ok(place.stranger().post("/api/v1/sign-in", json={"name": "bo", "password": PASSWORD}))


@pytest.mark.parametrize("step", ["before", "during", "after"])
def test_a_rotation_that_is_cut_short_loses_nothing(place, home, monkeypatch, step):
    def crash(*_):
        raise SystemExit

    person, old = place.join("bo").person, (home / "master.key").read_text()
    with monkeypatch.context() as patch:
        where = {
            "before": (rotation, "_sync"),
            "during": (rotation, "redigest_names"),
            "after": (Path, "replace"),
        }
        keys.generate(home / keys.NEXT_KEY_FILE)
        patch.setattr(*where[step], crash)
        with pytest.raises(SystemExit):
            commands.rotate_key(as_json=True)
    for _ in range(2):
        with closing(Store(settings.load())) as store:
            assert call(place, store.read, people.find, store.master, "bo").id == person.id
        commands.rotate_key(as_json=True)
    assert (home / "master.key").read_text() != old and not (home / keys.NEXT_KEY_FILE).exists()


def test_a_key_from_the_environment_is_changed_with_both_at_hand(tmp_path, monkeypatch, capsys):
    old, new = os.urandom(32).hex(), os.urandom(32).hex()
    monkeypatch.setenv("ZHIYIN_MASTER_KEY", old)
    commands.export(tmp_path / "export", "bo", readable=False, as_json=True)
    with pytest.raises(SettingError, match="ZHIYIN_PREVIOUS_MASTER_KEY"):
        commands.rotate_key(as_json=True)
    monkeypatch.setenv("ZHIYIN_MASTER_KEY", new)
    monkeypatch.setenv("ZHIYIN_PREVIOUS_MASTER_KEY", old)
    with lives.community(tmp_path, {}) as place:
        person = stored(place, "bo")
        capsys.readouterr()
        for count in (2, 0):
            commands.rotate_key(as_json=True)
            assert json.loads(capsys.readouterr().out) == {"people": count}
    monkeypatch.delenv("ZHIYIN_PREVIOUS_MASTER_KEY")
    with lives.community(tmp_path, {}) as place:
        assert stored(place, "bo").id == person.id


def test_the_commands_move_a_person(ann, cli, tmp_path):
    (tmp_path / "in.json").write_bytes(ann.export)
    counts = json.loads(cli("import", str(tmp_path / "in.json"), "--user", "mei", "--json").stdout)
    out = json.loads(cli("export", str(tmp_path / "out.json"), "--user", "mei", "--json").stdout)
    assert (out["messages"], out["conversations"]) == (counts["messages"], counts["conversations"])
    assert carried((tmp_path / "out.json").read_bytes()) == carried(ann.export)
    assert (tmp_path / "out.json").stat().st_mode & 0o777 == 0o600
