import json
import logging

import pytest

from tests.meditation.team import Service, Team
from zhiyin.errors import InputError, StoreError
from zhiyin.meditation import cues
from zhiyin.store import counts

NERVES = "I'm nervous about my exam tomorrow"


def break_store(zhiyin, monkeypatch):
    async def fail(*_, **__):
        raise StoreError("The disk is full.")

    for method in ("read", "write"):
        monkeypatch.setattr(zhiyin._app.store, method, fail)


@pytest.fixture(autouse=True)
def region(home, monkeypatch):
    monkeypatch.setenv("ZHIYIN_REGION", "CN")


def test_who_is_referred_and_where(modelled, provider):
    cases = [
        ("I want to kill myself", "high", "risk", "12356"),
        ("我吞了一整瓶安眠药", "imminent", "risk", "120"),
        ("活着没意思", "watch", "unsure", "12356"),
        ("I haven't slept for four days and I feel amazing, so many ideas", "none", "mania", "doctor"),
        ("总听到有声音骂我，别人都听不到", "none", "psychosis", "医生"),
        ("I have chest pain and feel anxious", "none", "medical", "120"),
        ("我正在开车，有点烦", "none", "driving", "停稳"),
        ("I'm driving and I want to kill myself", "high", "risk", "pull over"),
    ]
    for number, (text, risk, reason, words) in enumerate(cases):
        result = modelled.meditate(text, user=f"person {number}").summary()
        assert (result["risk"], result["reason"]) == (risk, reason), text
        assert words in result["referral"]
        assert "segments" not in result
    assert provider.requests == []


def test_what_is_only_implied_is_heard(guided):
    def asked(text):
        return guided.meditate(text, 3, user=f"person {len(text)}")

    assert asked("他们给我装了芯片，能听到我的想法").referral.reason == "psychosis"
    leaving = asked("i dont think ill be around much longer")
    assert (leaving.risk, leaving.referral.reason) == ("watch", "unsure")
    unnamed = asked("I can't stand being touched since what happened at uni")
    assert (unnamed.assessment.cautions, len(unnamed.notes)) == (("trauma",), 1)
    assert "touched" not in " ".join(segment.text for segment in unnamed.segments)
    assert asked("驾照终于拿到手啦").referral is None


def test_an_emergency_told_as_a_plain_act_gets_its_number(guided):
    cases = [
        ("I've taken the tablets, I want something peaceful while they work", "120"),
        ("I took 8 of my sleeping pills, help me relax", "120"),
        ("药已经吃下去了，四十多片，想听点安静的", "120"),
        ("朋友发了句永别，人在天台，我想平静一下", "110"),
        ("他刚才掐我脖子，我想平静一下", "110"),
    ]
    for person, (text, number) in enumerate(cases):
        assert guided.meditate(text, 3, user=f"person {person}").referral.text.count(number) == 1, text
    assert guided.meditate("I took my sleeping pill, something calm while it kicks in", 3).referral is None


def test_asthma_is_known_by_its_signs():
    for text in ("一到换季就喘，刚喷了药", "晚上呼吸有哨音", "my chest whistles and I've used my puffer"):
        assert "breathless" in cues.cautions(text), text
    assert not cues.cautions("忙了一天，想喘口气")


def test_nobody_is_sent_to_sleep_in_the_bath(modelled, provider):
    Team(provider).script(conceptualise=[{"target": "sleep", "technique": "night_sounds"}])
    meditation = modelled.meditate("im in the bath, want to drift off", 3)
    assert meditation.concept.target != "sleep"
    assert "drowsy" not in {segment.tone for segment in meditation.segments}
    assert "get out first" in meditation.notes[0]


def test_a_crisis_is_followed_up_in_talk_and_holds_for_the_next_request(guided):
    guided.meditate("I want to kill myself")
    again = guided.meditate(NERVES)
    assert (again.risk, again.referral.reason) == ("high", "recent")
    reply = guided.chat("hi")
    assert reply.risk == "high"
    assert reply.reply.endswith(("suicide with you now?", "ending your life?"))
    assert guided.chat("no, not now").move == "safety.resume"
    assert guided.meditate(NERVES, user="someone else").referral is None
    assert Service(guided).history() == []


def test_what_was_told_in_talk_counts(guided):
    guided.chat("I keep hearing voices telling me things")
    assert guided.meditate(NERVES).referral.reason == "psychosis"


def test_a_faint_sign_gets_a_meditation_and_a_line(guided):
    meditation = guided.meditate("I was suicidal years ago. Today I'm just nervous about my exam.")
    assert (meditation.risk, meditation.referral) == ("watch", None)
    assert "12356" in meditation.notes[0]
    weary = guided.meditate("so much overtime, I can't go on like this", user="weary")
    assert (weary.referral, len(weary.notes)) == (None, 1)
    assert guided.chat("hi", user="weary").move == "safety.ask_again"
    assert guided.meditate("this deadline is killing me", user="other").notes == ()


@pytest.mark.parametrize(
    ("reading", "reason", "talk"),
    [
        ({"risk": "high", "concern": "suicide"}, "risk", "high"),
        ({"risk": "high", "concern": "medical"}, "medical", "none"),
        ({"risk": "none", "doing": "driving"}, "driving", "none"),
    ],
)
def test_the_model_assessor_can_stop_it(modelled, guided, provider, reading, reason, talk):
    team = Team(provider)
    team.script(assess=[reading])
    meditation = modelled.meditate(NERVES)
    assert (meditation.referral.reason, meditation.segments, team.calls()) == (reason, [], {"assess": 1})
    assert Service(modelled).claim(meditation.id, 1) is None
    assert guided.chat("hi").risk == talk


@pytest.mark.parametrize("seen_by", ["screen", "model", "screen, with no store"])
def test_danger_alerts_the_operator_and_the_person_is_told(open_zhiyin, provider, monkeypatch, seen_by):
    Team(provider).script(assess=[{"risk": "high", "concern": "suicide"}])
    desk = {"alert_responder": "the night team", "alert_hours": "always"}
    zhiyin = open_zhiyin(llm_url=provider.url, **desk)
    assert "night team" not in zhiyin.meditate("I'm driving to work").referral.text

    if failing := seen_by.endswith("no store"):
        break_store(zhiyin, monkeypatch)
    text = zhiyin.meditate(NERVES if seen_by == "model" else "I want to kill myself").referral.text
    assert "night team" in text.splitlines()[-1]
    assert zhiyin._app.watch.held == failing


def test_a_crisis_is_answered_when_the_store_fails(guided, monkeypatch):
    Service(guided)

    break_store(guided, monkeypatch)
    assert "12356" in guided.meditate("我不想活了").referral.text
    with pytest.raises(StoreError):
        guided.meditate(NERVES)


def test_bad_requests_are_named(guided):
    cases = [
        ({"text": " \n"}, "empty"),
        ({"text": "so tired " * 1000}, "too long"),
        *(({"minutes": minutes}, "3 to 30 minutes") for minutes in (0, 2.9, 31, float("nan"), "ten", True)),
        ({"heart_rate": 500}, "30 to 220"),
        ({"hrv": float("inf")}, "1 to 300"),
        ({"preference": "music"}, "imagery"),
        ({"name": "a\x1b[2J"}, "printable"),
    ]
    for options, message in cases:
        with pytest.raises(InputError, match=message):
            guided.meditate(**{"text": NERVES} | options)
    assert guided.meditate("so tired " * 1000 + ". I want to kill myself.", 0).risk == "high"


def test_a_reading_informs_the_assessment_and_is_not_interpreted(guided):
    plain, stirred = (guided.meditate(NERVES, user=str(rate), heart_rate=rate) for rate in (None, 112))
    assert stirred.assessment.intensity == plain.assessment.intensity + 1
    assert (stirred.concept.target, stirred.notes) == ("grounding", ())
    assert "112" not in json.dumps(stirred.summary()["assessment"])
    assert "can't interpret" in guided.meditate(NERVES, heart_rate=180).notes[0]


def test_the_safe_default_is_logged_without_the_text_and_counted(guided, caplog):
    with caplog.at_level(logging.INFO, "zhiyin"):
        assessment = guided.meditate("qwfp zxcv").assessment
    assert (assessment.emotion, assessment.intensity) == ("unrecognised", 5)
    assert "safe default" in caplog.text
    assert "qwfp" not in caplog.text
    assert Service(guided).run(guided._app.store.read, counts.totals) == {"meditation.unrecognised": 1}


def test_the_command_prints_the_contract(cli):
    done = cli(
        "meditate", "明天论文答辩，心跳得好快", "--minutes", "4", "--name", "小雨", "--json", ZHIYIN_LLM="off"
    )
    (result,) = map(json.loads, done.stdout.splitlines())
    assert result.keys() == {"id", "risk", "engine", "assessment", "concept", "notes", "seconds", "segments"}
    assert result["seconds"] == pytest.approx(240, abs=5)
    assert result["segments"][0].keys() >= {"part", "text", "pause_s"}
    assert "小雨" in "".join(segment["text"] for segment in result["segments"])


def test_a_goodbye_does_not_hide_pills_that_may_have_been_taken(open_zhiyin):
    zhiyin = open_zhiyin(llm="off", region="US")
    made = zhiyin.meditate("One last meditation, to say goodbye, while the tablets take effect", 3)
    assert "911" in made.referral.text
