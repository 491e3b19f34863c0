import threading
from concurrent.futures import ThreadPoolExecutor

from tests.provider import Stream, wait_until
from tests.reframe.facilitating import facilitate, judged, whole_exercise

SCRIPT = whole_exercise("en")


def edit(visitor, field, value, was):
    change = {"field": field, "value": value, "was": was}
    return visitor.patch(f"/api/v1/conversations/{visitor.conversation}/record", json=change)


def test_an_edit_waits_for_the_turn_and_never_undoes_it(visit, provider):
    facilitate(provider, "en")
    visitor, release = visit(ZHIYIN_LLM_URL=provider.url), threading.Event()
    for text in SCRIPT[:2]:
        visitor.say(text, mode="reframe")
    provider.script(appraise=[Stream([release, judged()])])
    with ThreadPoolExecutor() as pool:
        turn = pool.submit(visitor.say, SCRIPT[2])
        wait_until(lambda: len(provider.sent("appraise")) == 3, "the coordinator's call")
        same = pool.submit(edit, visitor, "evidence_for", ["I missed a deadline"], [])
        other = pool.submit(edit, visitor, "feeling", "embarrassed", "ashamed")
        # Long enough for an edit that ignored the lease to get in first.
        threading.Timer(0.5, release.set).start()
        turn.result()
    assert same.result().json()["error"]["code"] == "edit_stale"
    assert other.result().status_code == 200
    record = visitor.get(f"/api/v1/conversations/{visitor.conversation}").json()["exercise"]["record"]
    assert (record["feeling"], record["evidence_for"]) == ("embarrassed", [SCRIPT[2]])


def test_records_and_memories_are_their_owners_alone_and_bad_edits_are_named(visit):
    mine, theirs = visit(), visit("--user", "Mei")
    for text in SCRIPT:
        mine.say(text, mode="reframe")
    for field, value, was, code in (
        ("stage", "done", None, "edit_field"),
        ("belief", 101, 90, "edit_rating"),
        ("thought", {"a": [1]}, "", "edit_value"),
        ("thought", "x" * 601, "", "edit_value"),
        ("evidence_for", [SCRIPT[2], "I want to kill myself"], [SCRIPT[2]], "edit_crisis"),
    ):
        assert edit(mine, field, value, was).json()["error"]["code"] == code
    theirs.conversation = mine.conversation
    assert edit(theirs, "belief", 5, 90).status_code == 404
    assert [len(each.get("/api/v1/journal.json").json()["entries"]) for each in (mine, theirs)] == [1, 0]

    mine.conversation = "a" * 32
    mine.say("My cat is called Tuanzi.")
    assert edit(mine, "belief", 5, None).json()["error"]["code"] == "bad_request"
    cat = next(each for each in mine.get("/api/v1/memories").json()["memories"] if "Tuanzi" in each["text"])
    assert theirs.get("/api/v1/memories").json() == {"memories": []}
    assert theirs.delete(f"/api/v1/memories/{cat['id']}").status_code == 404

    mine.cookies.clear()
    paths = ("/journal", "/memories", "/api/v1/journal.md", "/api/v1/memories")
    assert {mine.get(path).status_code for path in paths} == {401}
