"""What one way learns, the others draw on."""

import uuid

import pytest

from tests.custody import lives
from tests.custody.lives import ok, talk
from tests.provider import appraisal
from tests.today import living
from tests.today.living import WORDS, check_in
from zhiyin.conversation import learning
from zhiyin.meditation import storage as meditation_storage
from zhiyin.meditation.contracts import Caution

FATHER = "My father is called Bernard and he loves fishing"
FISHING = "I was thinking about going fishing again"


@pytest.fixture(autouse=True)
def later(monkeypatch):
    monkeypatch.setattr(learning, "_FRESH_S", 0)


def anew(client, text, **more):
    return client.say(text, uuid.uuid4().hex, **more)


def boundaries(client):
    return {each["subject"]: each["until"] for each in client.get("/api/v1/journey").json()["boundaries"]}


@pytest.mark.parametrize("language", ["en", "zh"])
def test_a_balanced_thought_returns_with_the_old_one_in_every_way(client, language):
    words = WORDS[language]
    assert sum(words["balanced"] in each for each in living.rethink(client, language)) == 1
    reply = client.say(words["again"])
    assert words["balanced"] in reply["reply"] and len(reply["choices"]) == 3
    assert words["balanced"] not in client.say(words["again"])["reply"]
    assert words["balanced"] not in anew(client, words["work"][0])["reply"]
    assert words["balanced"] not in anew(client, words["again"], private=True)["reply"]
    session = talk(client, words["work"][0], mode="counsel")
    assert words["balanced"] in client.say(words["again"], session)["reply"]
    beside = f"/api/v1/meditations/{living.meditate(client, words['again'])}/balanced-thought"
    assert client.get(beside).json()["text"] == words["balanced"]
    assert sum(words["balanced"] in each for each in living.rethink(client, language)) == 2

    for each in client.get("/api/v1/conversations").json()["conversations"]:
        if each["mode"] == "reframe":
            ok(client.delete(f"/api/v1/conversations/{each['id']}"))
    assert client.get(beside).json()["text"] is None
    assert words["balanced"] not in anew(client, words["again"])["reply"]


@pytest.mark.parametrize("mode", ["companion", "counsel", "reframe"])
def test_a_boundary_set_in_any_way_holds_until_they_raise_it(client, mode):
    talk(client, FATHER)
    assert "Bernard" in str(anew(client, FISHING)["recalled"])
    talk(client, "Work has been hard lately", WORDS["en"]["boundary"], mode=mode)
    assert boundaries(client) == {"my father": None}
    for other in ("companion", "counsel", "reframe"):
        assert "Bernard" not in str(anew(client, FISHING, mode=other)["recalled"])
    assert "Bernard" in str(anew(client, "My father wants to go fishing")["recalled"])
    assert boundaries(client)
    anew(client, "I'm ready to talk about my father")
    assert boundaries(client) == {}


@pytest.mark.parametrize(
    ("text", "lasts"),
    [
        ("不要提我爸", [True]),
        ("I don't want to talk about my mum today", [False]),
        ("I don't want to talk about work", [False]),
        ("I don't want to talk about it", []),
        ("My dad doesn't want to talk about money", []),
        ("I don't want to talk about it with my sister", []),
        ("我不想跟我妈说话", []),
    ],
)
def test_only_a_plain_request_is_a_boundary(client, text, lasts):
    client.say(text)
    assert [until is None for until in boundaries(client).values()] == lasts


def test_a_boundary_is_no_answer_in_rethink_and_is_not_kept_from_a_private_talk(client):
    exercise = talk(client, WORDS["en"]["situation"], mode="reframe")
    reply = client.say("Don't mention my sister", exercise)
    assert reply["reply"].endswith("?") and not reply["state"]["record"]["thought"]
    assert "in this conversation" in anew(client, WORDS["en"]["boundary"], private=True)["reply"]
    assert list(boundaries(client)) == ["my sister"]


def test_written_lines_keep_clear_of_a_boundary(place):
    def mentions_parents(*first):
        client = place.join()
        talk(client, *first)
        told = ("家里对我期望太高了", "家里的期望让我很难受", "家里要求太高，我很累", "家里的期望压得我难受")
        return any("父母" in client.say(text)["reply"] for text in told * 3)

    assert mentions_parents() and not mentions_parents("不要提我爸")


def test_a_low_check_in_reaches_talk_sessions_and_meditate(place, client):
    living.told_days_ago(client, WORDS["en"]["exam"])
    talk(
        client, "Work has been too much for months", "Can we stop here for today?", "ok", "4", mode="counsel"
    )
    check_in(client, 1)
    greeting = anew(client, "hi")["reply"]
    assert "exam" not in greeting and ("hard one" in greeting or "low day" in greeting)
    assert "we'll go gently" in anew(client, "hi", mode="counsel")["reply"]
    begun = living.meditate(client, "A few minutes please")
    assert place.read(meditation_storage.load, client.person, begun).assessment.emotion == "sadness"


def test_the_meditation_that_helped_is_named_only_while_ratings_are_kept(client):
    tense = "心跳很快，浑身紧绷"
    living.meditate(client, tense, before=8, after=3)
    assert "上次做完" in anew(client, tense)["reply"]
    ok(client.put("/api/v1/meditations/consent", json={"given": False}))
    reply = anew(client, tense)
    assert reply["move"] == "offer" and "上次" not in reply["reply"]


def test_mistreatment_known_to_sessions_makes_meditate_careful(place, client):
    def cautions():
        begun = living.meditate(client, "I am tense about tomorrow")
        return place.read(meditation_storage.load, client.person, begun).assessment.cautions

    assert Caution.TRAUMA not in cautions()
    talk(client, "My boyfriend checks my phone and won't let me see my friends", mode="counsel")
    assert Caution.TRAUMA in cautions()


def test_a_model_is_told_what_was_learned_and_held_to_a_boundary(place, tmp_path, provider):
    words, guided = WORDS["en"], place.join()
    talk(guided, FATHER)
    living.live_a_week(place, guided, "en")
    homework = living.due(guided)["homework"]["detail"]
    goal = guided.get("/api/v1/journey").json()["goals"][0]["text"]
    check_in(guided, 2, "A quokka of a day")
    talk(guided, words["boundary"])
    provider.always(appraise=appraisal(intent="share", topic="none"), speak="That sounds restful.")
    with lives.community(tmp_path, {}, llm_url=provider.url) as modelled:
        client = modelled.join()
        ok(lives.bring_in(client, lives.exported(guided)))
        ok(client.put("/api/v1/meditations/consent", json={"given": True}))
        provider.script(speak=["Did your dad teach you?"])
        assert anew(client, FISHING)["reply"] == "That sounds restful."
        first, rewrite = (each["messages"][-1]["content"] for each in provider.sent("speak"))
        assert "asked to leave alone" in rewrite
        for told in (goal, homework, "eased their tension", "marked the day as low", "any name: my father"):
            assert told in first
        assert "Bernard" not in first and "quokka" not in str(provider.requests)

        anew(client, FISHING, private=True)
        private = provider.sent("speak")[-1]["messages"][-1]["content"]
        assert "any name: my father" in private and goal not in private and "as low" not in private
