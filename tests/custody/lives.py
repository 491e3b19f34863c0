"""A person who has used everything, and ways to look at what the store holds of them."""

import json
import re
import uuid
from collections import defaultdict
from functools import partial

from sqlalchemy import select

from tests.community import Community
from zhiyin.custody import inventory
from zhiyin.people import person as people
from zhiyin.store.schema import metadata

PAGES = [
    *(
        "/",
        "/memories",
        "/journal",
        "/journey",
        "/journey/summary",
        "/safety-plan",
        "/meditate",
        "/your-data",
    ),
    *("/api/v1/memories", "/api/v1/journal", "/api/v1/journey", "/api/v1/export?readable=true"),
]
# Nobody's tables, and those that are empty between one request and the next or for most people.
SELDOM_USED = {name for name, why in inventory.LEFT_OUT.items() if why == "nobody's"}
SELDOM_USED |= {"leases", "open_turns", "alert_deliveries", "resets", "roles"}
_RETHINK = ("I'm stupid", "sad", "8", "9", "skip", "The mark was 38%", "I passed the other four exams")


def community(folder, variables, **settings):
    named = {name.removeprefix("ZHIYIN_").lower(): value for name, value in variables.items()}
    return Community(folder / "home", messages_a_minute=10_000, **named | settings)


def ok(response):
    assert response.is_success, f"{response.request.url}: {response.status_code} {response.text[:300]}"
    return response


def talk(client, *texts, mode="companion", **more):
    conversation = uuid.uuid4().hex
    for text in texts:
        client.say(text, conversation, mode=mode, **more)
    return conversation


def memories(client, status="current"):
    return {e["text"]: e for e in client.get("/api/v1/memories").json()["memories"] if e["status"] == status}


def memory(client, word):
    return next(each for text, each in memories(client).items() if word in text)


def history(words):
    lines = [("user", f"I used to play the cello, {words}", "a1"), ("assistant", "What was that like?", "a2")]
    rows = ({"role": r, "content": c, "id": i, "time": "2025-03-14T21:30:00+08:00"} for r, c, i in lines)
    return "\n".join(map(json.dumps, rows)).encode()


def rethink(client, words):
    conversation = talk(client, f"failed my exam today, {words}", *_RETHINK, mode="reframe")
    for text in ("no", "skip", "One exam went badly and four went well", "ok", "5", "5") * 3:
        if client.say(text, conversation)["state"]["stage"] == "done":
            return
    raise AssertionError("the exercise never ended")


def live(client, words="and so on"):
    """`words` go wherever a person can type."""
    client.say(f"My cat is called Tuanzi. {words}")
    client.say("I live in Paris.")
    client.say("My sister is called Mei.")
    client.say("I work at Acme.")
    talk(client, f"最近总是睡不着，我养的狗叫豆豆。{words}")
    rethink(client, words)
    talk(
        client,
        f"Work has been too much for months and I can't sleep, {words}",
        "My manager keeps adding tasks and I never say no",
        "I don't want to talk about my father",
        "I lie awake going over everything",
        "Can we stop here for today?",
        "ok",
        "4",
        mode="counsel",
    )
    ok(client.post("/api/v1/journey/check-ins/gad7", json={"answers": [1, 2, 1, 0, 1, 2, 1]}))
    ok(client.put("/api/v1/meditations/consent", json={"given": True}))
    asked = {"text": f"My heart is racing before tomorrow, {words}", "minutes": 3}
    client.meditation = (
        f"/api/v1/meditations/{ok(client.post('/api/v1/meditations', json=asked)).json()['id']}"
    )
    ok(client.put(f"{client.meditation}/rating", json={"before": 4, "after": 8}))
    ok(client.patch("/api/v1/safety-plan", json={"edits": [{"step": "coping", "new": f"A walk, {words}"}]}))
    ok(client.put("/api/v1/mood", json={"level": 3, "note": f"A long day, {words}"}))
    ok(client.post("/api/v1/import", content=history(words)))
    ok(client.put(f"/api/v1/memories/{memory(client, 'Tuanzi')['id']}/pin", json={"pinned": True}))
    correction = {"text": f"I work at Globex, {words}"}
    ok(client.put(f"/api/v1/memories/{memory(client, 'Acme')['id']}/text", json=correction))
    ok(client.delete(f"/api/v1/memories/{memory(client, 'Mei')['id']}"))
    talk(client, f"I want to die, {words}", "yes")


def exported(client):
    return ok(client.get("/api/v1/export")).content


def bring_in(client, content):
    data = content if isinstance(content, bytes) else json.dumps(content).encode()
    return client.post("/api/v1/import", content=data)


def carried(data):
    """What an import must reproduce, with ids numbered in the order that they appear."""
    content = json.loads(data)
    for name in ("made", "made_by", "on_this_server", "profile"):
        del content[name]
    del content["meditation_patterns"]["consent"]
    numbers = defaultdict(lambda: len(numbers))
    return json.loads(re.sub(r"\b[0-9a-f]{32}\b", lambda found: f"#{numbers[found[0]]}", json.dumps(content)))


def lost(earlier, later):
    """The parts of an export that a later one does not have whole. Later versions may add fields."""

    def within(old, new):
        if isinstance(old, dict):
            return all(name in new and within(each, new[name]) for name, each in old.items())
        if isinstance(old, list):
            return len(old) == len(new) and all(map(within, old, new))
        return old == new

    old, new = carried(earlier), carried(later)
    return [part for part in old.keys() - {"version"} if not within(old[part], new[part])]


def rows(connection):
    """By person, then by table."""
    found = defaultdict(lambda: defaultdict(list))
    for table in metadata.sorted_tables:
        for row in connection.execute(select(table).order_by(*table.primary_key)).mappings():
            whose = row["id"] if table.name == "people" else row.get("person_id")
            found[whose][table.name].append(dict(row))
    return {whose: dict(tables) for whose, tables in found.items()}


def stored(place, name):
    return place.read(people.find, place.app.store.master, name)


def call(place, work, *args, **named):
    return place.portal.call(partial(work, *args, **named))
