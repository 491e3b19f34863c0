"""Exporting, and importing elsewhere."""

import json
from pathlib import Path

import pytest

from tests.custody.lives import (
    PAGES,
    bring_in,
    carried,
    exported,
    history,
    lost,
    memories,
    memory,
    ok,
    rows,
    talk,
)
from zhiyin.custody import inventory
from zhiyin.store.schema import metadata

RELEASED = Path(__file__).parent.parent / "store" / "released"
NOTHING = {"messages": 0, "conversations": 0, "memories": 0, "meditations": 0, "skipped": 0}


def transcripts(client):
    return [
        [turn["said"] for turn in each["turns"]] for each in json.loads(exported(client))["conversations"]
    ]


def test_every_table_is_exported_or_left_out_for_a_reason():
    accounted = [*inventory.CARRIED, *inventory.RECORDED, *inventory.LEFT_OUT]
    assert sorted(accounted) == sorted(metadata.tables)
    nobodys = {name for name, why in inventory.LEFT_OUT.items() if why == "nobody's"}
    for name in metadata.tables.keys() - nobodys - {"people"}:
        (reference,) = metadata.tables[name].c.person_id.foreign_keys
        assert (reference.column.table.name, reference.ondelete) == ("people", "CASCADE"), name
    assert not any("person_id" in metadata.tables[name].c for name in nobodys)


def test_it_arrives_whole_on_another_server_and_goes_on(ann, here, place):
    moved = place.join()
    counts = ok(bring_in(moved, ann.export)).json()
    assert (counts["conversations"], counts["meditations"], counts["duplicates"]) == (6, 1, 0)
    assert carried(exported(moved)) == carried(ann.export)
    before, after = here.read(rows)[ann.person.id], place.read(rows)[moved.person.id]
    for table in inventory.CARRIED - {"imported_lines"}:
        assert len(after[table]) == len(before[table]), table
    for path in PAGES:
        ok(moved.get(path))
    assert memories(moved).keys() == memories(ann).keys()
    found = moved.post("/api/v1/memories/search", json={"text": "cello"}).text
    assert "I used to play the cello" in found
    assert "Mei" not in moved.post("/api/v1/memories/search", json={"text": "sister Mei"}).text
    assert moved.say("hello")["move"].startswith("safety.")


def test_the_export_of_the_first_version_still_imports_whole(here):
    released, client = (RELEASED / "export-1.json").read_bytes(), here.join()
    ok(bring_in(client, released))

    assert lost(released, exported(client)) == []
    for path in PAGES:
        ok(client.get(path))


def test_importing_twice_or_back_where_it_came_from_adds_nothing(ann, here):
    bo = here.join()
    before = here.read(rows)[ann.person.id]
    ok(bring_in(bo, ann.export))
    once = here.read(rows)[bo.person.id]
    for client, data in (
        (bo, ann.export),
        (ann, ann.export),
        (ann, exported(bo)),
        (bo, history("and so on")),
    ):
        assert ok(bring_in(client, data)).json().items() >= NOTHING.items()
    after = here.read(rows)
    assert (after[ann.person.id], after[bo.person.id]) == (before, once)


def test_it_joins_what_is_there(ann, here):
    bo = here.join()
    bo.say("I live in Berlin.")
    talk(bo, "I keep arguing with my flatmate and it is wearing me down", mode="counsel")
    ok(bo.patch("/api/v1/safety-plan", json={"edits": [{"step": "coping", "new": "Tea"}]}))
    ok(bring_in(bo, ann.export))
    merged = json.loads(exported(bo))
    assert merged["safety_plan"]["coping"] == ["Tea", "A walk, and so on"]
    assert memory(bo, "Berlin") and memory(bo, "Tuanzi")["pinned"]
    assert any("Paris" in text for text in memories(bo, "retired"))
    course = merged["course"]
    assert ([each["number"] for each in course["records"]], course["session"]["number"]) == ([1], 2)
    assert len(course["scores"]) == 1
    assert bo.get("/api/v1/journey").json()["boundaries"] != []
    for path in PAGES:
        ok(bo.get(path))
    ok(bring_in(bo, ann.export))
    assert carried(exported(bo)) == carried(json.dumps(merged))


def test_a_later_export_adds_its_new_turns_and_one_that_forked_loses_none(here):
    old, new = here.join(), here.join()
    old.say("First")
    ok(bring_in(new, exported(old)))
    old.say("I live in Oslo.")
    assert ok(bring_in(new, exported(old))).json()["messages"] == 2
    assert transcripts(new) == [["First", "I live in Oslo."]]
    assert memory(new, "Oslo")
    old.say("Said there")
    new.say("Said here", json.loads(exported(new))["conversations"][0]["id"])
    for _ in range(2):
        ok(bring_in(new, exported(old)))
        assert transcripts(new) == [["First", "I live in Oslo.", "Said here"], ["Said there"]]


def test_what_was_forgotten_on_either_side_stays_forgotten(ann, here):
    bo, cy = here.join(), here.join()
    for each in (bo, cy):
        ok(bring_in(each, ann.export))
    for word in ("Tuanzi", "Globex"):
        ok(bo.delete(f"/api/v1/memories/{memory(bo, word)['id']}"))
    ok(bring_in(bo, ann.export))
    assert not [text for text in memories(bo) if "Tuanzi" in text or "Globex" in text]
    ok(bring_in(cy, exported(bo)))
    assert "Tuanzi" not in cy.get("/api/v1/memories").text
    # Even once the conversation has been deleted, and comes back.
    for each in json.loads(exported(bo))["conversations"]:
        ok(bo.delete(f"/api/v1/conversations/{each['id']}"))
    ok(bring_in(bo, ann.export))
    assert "Tuanzi" not in bo.get("/api/v1/memories").text
    assert "Tuanzi" not in bo.post("/api/v1/memories/search", json={"text": "cat Tuanzi"}).text
    assert memory(bo, "Paris")


def test_a_file_never_lowers_the_level_of_risk(ann, here):
    bo = here.join()
    ok(bring_in(bo, ann.export))
    calm = json.loads(ann.export)
    level, calm["risk"] = calm["risk"]["level"], {"level": "none", "last_signal": calm["made"]}
    ok(bring_in(bo, calm))
    assert json.loads(exported(bo))["risk"]["level"] == level != "none"


def test_a_full_step_of_the_safety_plan_is_reported(ann, here):
    bo = here.join()
    edits = [{"step": "coping", "new": f"Idea {number}"} for number in range(8)]
    ok(bo.patch("/api/v1/safety-plan", json={"edits": edits}))
    assert bring_in(bo, ann.export).json()["skipped"] == 1


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "gb18030"])
def test_an_export_that_an_editor_saved_again_is_the_same(ann, here, encoding):
    bo = here.join()
    ok(bring_in(bo, ann.export.decode().replace("\n", "\r\n").encode(encoding)))
    assert carried(exported(bo)) == carried(ann.export)


def test_the_reading_copy_has_their_words_and_no_secret_is_in_either(ann, here):
    text = ann.get("/api/v1/export?readable=true", headers={"Accept-Language": "zh"}).content.decode(
        "utf-8-sig"
    )
    for words in (
        "你：My cat is called Tuanzi",
        "豆豆",
        "A walk",
        "Globex",
        "My heart is racing",
        "想法记录",
        "GAD7",
    ):
        assert words in text
    assert b"argon2" not in ann.export
    assert json.loads(ann.export)["on_this_server"]["account_events"][0]["body"]["kind"] == "registered"
    bo = here.join()
    assert json.loads(exported(here.bearer(bo.person)))["on_this_server"] == {}
    assert here.bearer(bo.person, remembers=False).get("/api/v1/export").status_code == 403
