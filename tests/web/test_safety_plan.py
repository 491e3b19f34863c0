import re
import sqlite3
from contextlib import closing

import pytest

from zhiyin.safety.plan import ENTRIES_PER_STEP, ENTRY_CHARACTERS, steps

PATH = "/api/v1/safety-plan"


def edit(visitor, *changes, step="people"):
    response = visitor.patch(PATH, json={"edits": [{"step": step, **change} for change in changes]})
    return response.json()[step]


def test_edits_keep_their_place_and_can_be_sent_twice(visit):
    visitor = visit(ZHIYIN_LLM="off")
    assert edit(visitor, {"new": " Mum\n"}, {"new": "Al"}, {"new": "姐姐"}) == ["Mum", "Al", "姐姐"]
    typing = [{"old": "Al", "new": "Ali"}, {"old": "Ali", "new": "Alice"}, {"old": "Mum"}]
    assert edit(visitor, *typing) == edit(visitor, *typing) == ["Alice", "姐姐"]
    assert edit(visitor, {"new": "Mum", "place": 0}) == ["Mum", "Alice", "姐姐"]
    assert edit(visitor, {"old": "removed elsewhere", "new": "Sam"})[-1] == "Sam"

    full = edit(visitor, *({"new": f"friend {n}"} for n in range(ENTRIES_PER_STEP)))
    assert (len(full), full[0]) == (ENTRIES_PER_STEP, "Mum")
    assert edit(visitor, {"old": "Mum", "new": "Dad"}) == ["Dad", *full[1:]]


def test_an_emergency_is_noticed_and_a_warning_sign_is_not(visit):
    visitor = visit(ZHIYIN_LLM="off")
    for entry, noticed in (("I start to want to die", False), ("我刚吞了两盒安眠药", True)):
        response = visitor.patch(PATH, json={"edits": [{"step": "signs", "new": entry}]})
        assert entry in response.json()["signs"]
        assert ("Zhiyin-Danger" in response.headers) is noticed


def test_the_page_and_the_conversation_write_one_plan(visit):
    visitor = visit(ZHIYIN_LLM="off")
    visitor.say("Make a safety plan")
    edit(visitor, {"new": "skipping meals"}, step="signs")
    visitor.say("I stop answering messages")
    assert edit(visitor, {"old": "skipping meals", "new": "skipping dinner"}, step="signs") == [
        "skipping dinner",
        "I stop answering messages",
    ]
    assert "skipping dinner" in visitor.say("Show my safety plan")[-1][1]["reply"]


@pytest.mark.sqlite
def test_a_plan_is_its_owners_alone_and_stays_text(visit, home):
    mine, theirs = visit(ZHIYIN_REGION="GB"), visit("--user", "Mei")
    words = "</script><b>quokka</b>"
    edit(mine, {"new": words})
    page = mine.get("/safety-plan").text
    assert "&lt;b&gt;quokka" in page
    assert "<b>" not in page
    assert {"tel:116123", "tel:999"} <= set(re.findall(r"tel:\d+", page.split("</main>")[0]))
    chinese = theirs.get("/safety-plan", headers={"Accept-Language": "zh-CN"}).text
    assert all(step.title in chinese for step in steps("zh"))
    assert "quokka" not in chinese + theirs.get(PATH).text

    removal = {"edits": [{"step": "people", "old": words}]}
    assert mine.patch(PATH, json=removal, headers={"Sec-Fetch-Site": "cross-site"}).status_code == 403
    with closing(sqlite3.connect(home / "zhiyin.db")) as database:
        (sealed,) = database.execute("SELECT plan FROM safety_plans").fetchone()
    assert mine.patch(PATH, json=removal).json()["people"] == []
    assert not any(sealed in path.read_bytes() for path in home.glob("zhiyin.db*"))


@pytest.mark.sqlite
def test_a_bad_edit_changes_nothing_and_a_broken_store_still_shows_the_lines(visit, home):
    visitor = visit(ZHIYIN_REGION="US")
    for bad in (
        {"step": "people", "new": "quokka" * ENTRY_CHARACTERS},
        {"step": "people", "new": ["quokka"]},
        {"step": "people", "new": "quokka", "place": -1},
        {"step": "quokka"},
    ):
        response = visitor.patch(PATH, json={"edits": [{"step": "signs", "new": "tired"}, bad]})
        assert (response.status_code, "quokka" in response.text) == (400, False)
    assert not any(visitor.get(PATH).json().values())

    with closing(sqlite3.connect(home / "zhiyin.db")) as database:
        database.execute("DROP TABLE safety_plans")
    page = visitor.get("/safety-plan").text.split("<main")[1].split("</main>")[0]
    assert "could not be loaded" in page
    assert "tel:988" in page
    assert visitor.get(PATH).status_code == 503
    assert "quokka" not in visitor.served.stop()
