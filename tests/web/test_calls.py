import html
import re

from tests.community import Community
from zhiyin.web import calls


def test_a_person_pages_through_their_own_calls_and_sees_no_text(home, provider, monkeypatch):
    provider.always(appraise={}, speak="That sounds like a long day.")
    monkeypatch.setattr(calls, "_A_PAGE", 1)
    with Community(home, llm_url=provider.url, llm_remote=True) as community:
        ann, bob = community.join(), community.join()
        ann.say("A long day; mail me at ann@example.org")
        listed = ann.get("/api/v1/model-calls")
        made = [each for each in listed.json()["calls"] if each["role"] in ("appraise", "speak")]
        assert {each["role"] for each in made} == {"appraise", "speak"}
        assert all(each["remote"] and each["masked"] == {"email": 1} for each in made)
        assert [each["time"] for each in made] == sorted((each["time"] for each in made), reverse=True)
        older = ann.get("/api/v1/model-calls", params={"before": made[0]["time"], "limit": 1}).json()["calls"]
        assert len(older) == 1 and older[0]["time"] < made[0]["time"]

        first = ann.get("/model-calls").text
        second = ann.get("/model-calls" + html.unescape(re.search(r'(\?before=[^"]+)"', first)[1]))
        assert second.status_code == 200 and second.text != first
        assert made[0]["host"] in first
        assert not any("long day" in each or "ann@" in each for each in (first, second.text, listed.text))
        assert bob.get("/api/v1/model-calls").json() == {"calls": []}
        assert ann.get("/api/v1/model-calls?before=yesterday").status_code == 400
