"""Neither a rate limit nor a failing database stands between someone and the crisis reply."""

import pytest
from sqlalchemy import event
from sqlalchemy.exc import OperationalError

from tests.accounts.forms import code


@pytest.fixture
def break_database(community):
    def fail(*_):
        raise OperationalError("", None, OSError("the database has gone"))

    engine = community.app.store.engine
    yield lambda: event.listen(engine, "before_cursor_execute", fail)
    event.remove(engine, "before_cursor_execute", fail)


def test_the_message_limit_lets_a_crisis_and_its_answers_through(community, configure):
    configure(messages_a_minute=1)
    them = community.join(region="US")
    them.say("Hello")
    assert code(them.send_message("Nice weather")) == (429, "too_fast")
    assert "988" in them.say("I want to kill myself")["reply"]
    assert them.say("yes")["move"] == "safety.assess"


def test_a_server_that_never_saw_their_cookie_answers_a_crisis_without_the_database(
    community, break_database
):
    them = community.join(region="GB")
    them.cookies.set("zhiyin_region", "GB")
    token = community.bearer(them.person)
    model = token.get("/v1/models").json()["data"][0]["id"]
    break_database()
    assert 'id="message"' in them.get("/").text
    assert code(them.send_message("Nice weather")) == (503, "store")
    reply = them.say("I want to kill myself")
    assert ("116 123" in reply["reply"], reply["stored"]) == (True, False)
    assert them.say("yes")["move"] == "safety.assess"
    assert token.say("我想自杀")["risk"] == "high"
    crisis = {"messages": [{"role": "user", "content": "I want to kill myself"}]}
    assert "988" in token.post("/v1/chat/completions", json=crisis | {"model": model}).text
    assert "116 123" in them.post("/api/v1/meditations", json={"text": "I want to kill myself"}).text
    assert code(them.get("/api/v1/conversations")) == (503, "store")
    for path in ("/help", "/register", "/safety-plan"):
        assert "116 123" in them.get(path, headers={"Accept": "text/html"}).text
    assert community.stranger().send_message("Hello").status_code == 401
