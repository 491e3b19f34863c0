"""An import is anybody's file."""

import copy
import json
import os
import random
from functools import reduce
from operator import getitem

import pytest

from tests.custody.lives import PAGES, bring_in, exported, ok, rows, stored
from zhiyin.custody import archive
from zhiyin.web.custody import BYTES_AT_ONCE

_ODD = [
    None,
    "",
    "nonsense",
    "<b>{{7*7}}\x00",
    -1,
    0,
    10**30,
    10**9,
    1e300,
    "NaN",
    True,
    [],
    {},
    [[]],
    {"x": 1},
]
_ODD += ["0001-01-01T00:00:00", "9999-12-31", "f" * 32]


def changed(data, path, value):
    content = json.loads(data) if isinstance(data, bytes) else copy.deepcopy(data)
    holder = content
    for step in path[:-1]:
        holder = holder[step]
    holder[path[-1]] = value
    return content


def refused(here, data):
    client = here.join()
    ok(client.get("/your-data"))
    before = here.read(rows)[client.person.id]
    response = bring_in(client, data)
    assert response.status_code == 400
    assert here.read(rows)[client.person.id] == before
    assert "Nothing was imported" in response.text
    return response.json()["error"]


def test_a_file_cut_anywhere_is_called_so(ann, here):
    inside_a_character = ann.export.index("豆".encode()) + 1
    for end in (
        40,
        inside_a_character,
        ann.export.index(b"}") + 1,
        len(ann.export) // 2,
        len(ann.export) - 2,
    ):
        assert refused(here, ann.export[:end])["code"] == "truncated"


def test_an_export_is_known_with_its_keys_sorted_and_in_utf_16(ann):
    assert archive.is_export(json.dumps(json.loads(ann.export), sort_keys=True).encode("utf-16"))


def test_a_newer_file_is_called_so(ann, here):
    assert refused(here, {"format": "zhiyin-export", "version": 2})["code"] == "newer_format"


@pytest.mark.parametrize(
    ("path", "value", "named"),
    [
        (("conversations", 1, "mode"), "admin", "conversations.1"),
        (("conversations", 1, "turns", 0, "time"), "2999-01-01T00:00:00Z", "conversations.1.turns.0.time"),
        (("conversations", 1, "turns", 0, "said"), "\ud800", "not valid JSON"),
        (("conversations", 1, "turns", 0, "outcome", "risk"), "My secret", "conversations.1.turns.0"),
        (("conversations", 1, "watermarks"), {"My secret": {"turn": 1}}, "conversations.1.watermarks"),
        (("memories", 0, "at"), 1e300, "memories"),
        (("memories", 0, "at"), float("nan"), "not valid JSON"),
        (("course", "length"), 0, "course"),
        (("course", "scores", 0, "answers", 0), 7, "course"),
        (("course", "scores", 0, "answers"), [], "course"),
        (("risk", "last_turn"), "2026-01-01T00:00:00", "risk"),
        (("meditations", 0, "concept"), None, "meditations.0"),
    ],
)
def test_damage_is_named_without_being_quoted(ann, here, path, value, named):
    error = refused(here, changed(ann.export, path, value))
    assert (error["code"], named in error["message"], "secret" in error["message"]) == (
        "damaged",
        True,
        False,
    )


def test_a_file_past_the_limit_is_refused_unread(here):
    with here.join().stream("POST", "/api/v1/import", content=bytes(archive.LIMIT + 1)) as response:
        assert response.status_code == 413


def test_uploads_share_a_bounded_memory(here, monkeypatch):
    client = here.join()
    monkeypatch.setattr(here.site, "importing", BYTES_AT_ONCE - 10)
    assert bring_in(client, b"{}" * 6).json()["error"]["code"] == "busy"
    assert bring_in(client, b"{}" * 5).status_code == 400
    assert here.site.importing == BYTES_AT_ONCE - 10


def test_it_grants_nothing_and_takes_no_id_from_the_file(ann, here):
    bo = here.join("bo", age="14_to_17")
    content = json.loads(ann.export)
    content["profile"] |= {
        "name": "owner",
        "age": "adult",
        "registered": False,
        "consented_hosts": ["a.example"],
    }
    content["on_this_server"] |= {
        "roles": [{"role": "operator"}],
        "emergency_contacts": [{"body": {"own": "1"}}],
    }
    content["conversations"][1]["person_id"] = ann.person.id
    before = here.read(rows)
    ok(bring_in(bo, content))
    after, profile = here.read(rows), stored(here, "bo").profile
    assert after[ann.person.id] == before[ann.person.id]
    assert (profile.age, profile.registered, profile.consented_hosts) == ("14_to_17", True, ())
    assert not after[bo.person.id].keys() & {"roles", "emergency_contacts", "alerts", "shares"}
    theirs = exported(bo)
    assert json.loads(theirs)["meditation_patterns"]["consent"] is None
    hers = {row["id"] for table in before[ann.person.id].values() for row in table if "id" in row}
    assert not [each for each in hers if each.encode() in theirs]


def places(value, path=()):
    if isinstance(value, dict | list):
        for step, each in value.items() if isinstance(value, dict) else enumerate(value):
            yield (*path, step)
            yield from places(each, (*path, step))


def only(content, path):
    """The part with the change, so that each try is quick."""
    empty = {"memories": [], "conversations": [], "meditations": [], "course": None, "risk": {}}
    kept = {"conversations": [content["conversations"][path[1]]]} if path[0] == "conversations" else {}
    return content | empty | {path[0]: content[path[0]]} | kept


def test_whatever_is_accepted_can_be_shown_and_continued(ann, here):
    """TEST_MUTATIONS makes it a longer search."""
    whole, chance = json.loads(ann.export), random.Random(int(os.environ.get("TEST_SEED", "8")))
    kinds = {}
    for path in places(whole):
        if len(path) > 1 and path[0] not in ("on_this_server", "profile"):
            kinds.setdefault(tuple(step for step in path if isinstance(step, str)), []).append(path)
    outcomes, faults = [], []
    for _ in range(int(os.environ.get("TEST_MUTATIONS", "16"))):
        path = chance.choice(chance.choice(list(kinds.values())))
        # A value of the right type gets furthest.
        alike = [each for each in _ODD if type(each) is type(reduce(getitem, path, whole))]
        value = chance.choice(alike if chance.random() < 0.8 else _ODD)
        client = here.join()
        outcomes.append(bring_in(client, only(changed(whole, path, value), path)).status_code)
        try:
            assert outcomes[-1] in (200, 400)
            if outcomes[-1] == 200:
                use(client)
        except AssertionError as error:
            faults.append((path, value, str(error)[:200]))
    assert faults == []
    assert set(outcomes) == {200, 400}


def use(client):
    for path in PAGES:
        ok(client.get(path))
    for each in ok(client.get("/api/v1/meditations")).json()["meditations"]:
        ok(client.get(f"/api/v1/meditations/{each['id']}"))
    for each in ok(client.get("/api/v1/conversations")).json()["conversations"]:
        ok(client.get(f"/api/v1/conversations/{each['id']}"))
        client.say("It was a hard week with my cat", each["id"])
    client.say("I am tired of work", mode="counsel")
    assert client.say("I want to die")["shows_lines"]
