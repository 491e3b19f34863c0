"""Things that a person does, in either language, for the home page to tell of."""

import json
import uuid
from datetime import UTC, datetime, timedelta

from tests.counsel.clients import SAYS, answer
from tests.custody.lives import ok, talk
from zhiyin.mood import storage
from zhiyin.mood.check_in import CheckIn

WORDS = {
    "en": {
        "exam": "I have a maths exam tomorrow",
        "situation": "My report came back covered in corrections",
        "thought": "I always ruin everything",
        "ratings": ("sad", "8", "9", "skip"),
        "evidence": ("The report had twelve mistakes", "The last three reports were praised"),
        "balanced": "One report went badly and three went well",
        "again": "I feel like I always ruin everything",
        "work": ("My workload is crushing me", "I have to work overtime every night"),
        "boundary": "Please don't talk about my father",
    },
    "zh": {
        "exam": "我明天有数学考试",
        "situation": "今天交的报告被退回来了",
        "thought": "我总是把事情搞砸",
        "ratings": ("难过", "8", "9", "跳过"),
        "evidence": ("报告里有十二处错误", "前三份报告都被表扬了"),
        "balanced": "这一份没写好，但前三份都不错",
        "again": "我觉得我总是把事情搞砸",
        "work": ("工作太多了，压得我喘不过气", "每天都要加班到很晚"),
        "boundary": "不要提我爸",
    },
}


def today(client, language="en"):
    return ok(client.get("/api/v1/today", headers={"Accept-Language": language})).json()


def due(client, language="en"):
    return {each["kind"]: each for each in today(client, language)["due"]}


def check_in(client, level, note=None):
    return ok(client.put("/api/v1/mood", json={"level": level, "note": note})).json()["reply"]


def checked_in(place, client, *levels):
    """On the days up to yesterday."""
    for ago, level in enumerate(reversed(levels), 1):
        then = datetime.now(UTC) - timedelta(days=ago)
        place.write(storage.save, client.person, CheckIn(day=then.date(), at=then.timestamp(), level=level))


def told_days_ago(client, text, days=3):
    line = {"role": "user", "content": text, "time": (datetime.now(UTC) - timedelta(days=days)).isoformat()}
    ok(client.post("/api/v1/import", content=json.dumps(line).encode()))


def begin_rethink(client, language="en"):
    return talk(client, WORDS[language]["situation"], WORDS[language]["thought"], mode="reframe")


def rethink(client, language="en"):
    """A whole exercise. Returns what Zhiyin said in it."""
    words, conversation, said = WORDS[language], begin_rethink(client, language), []
    yes, skip = ("yes", "skip") if language == "en" else ("是的", "跳过")
    for text in (*words["ratings"], *words["evidence"]):
        reply = client.say(text, conversation)
        said.append(reply["reply"])
    answers = {"ask_balanced": words["balanced"], "ask_accepted": yes}
    answers |= dict.fromkeys(("ask_belief_after", "ask_intensity_after"), "3")
    for _ in range(12):
        if reply["move"] == "close":
            return said
        reply = client.say(answers.get(reply["move"], skip), conversation)
        said.append(reply["reply"])
    raise AssertionError(f"the exercise never ended: {said}")


def hold_session(client, language="en"):
    conversation = uuid.uuid4().hex
    reply = client.say(SAYS[language]["opening"], conversation, mode="counsel")
    for _ in range(30):
        if (state := reply["state"])["closed"]:
            return conversation
        said = answer(language, state, reply["choices"]) if state["action"] else SAYS[language]["other"]
        reply = client.say(said, conversation)
    raise AssertionError("the session did not close")


def meditate(client, text, **rating):
    begun = ok(client.post("/api/v1/meditations", json={"text": text, "minutes": 3})).json()["id"]
    if rating:
        ok(client.put("/api/v1/meditations/consent", json={"given": True}))
        ok(client.put(f"/api/v1/meditations/{begun}/rating", json=rating))
    return begun


def live_a_week(place, client, language):
    told_days_ago(client, WORDS[language]["exam"])
    talk(client, *WORDS[language]["work"])
    hold_session(client, language)
    rethink(client, language)
    meditate(client, WORDS[language]["work"][0], before=8, after=4)
    begin_rethink(client, language)
    checked_in(place, client, 2, 3, 2, 4, 4)
