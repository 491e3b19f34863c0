import re
from string import Formatter

import pytest

from tests.reframe.rethinking import DAY, EN, MODE, ZH, Conversation
from zhiyin.emotion.distortions import Distortion
from zhiyin.reframe import catalogue, cues, faults
from zhiyin.reframe.reading import Act
from zhiyin.reframe.wording import tapped, wording
from zhiyin.safety import guard
from zhiyin.text import sentences

both = pytest.mark.parametrize("script", [EN, ZH], ids=["en", "zh"])
languages = pytest.mark.parametrize("language", ["en", "zh"])


def said(talk, pool):
    lines = wording(talk.language).pools[pool]
    return any(max(re.split(r"\{\w+\}", line), key=len) in talk.replies[-1] for line in lines)


@both
def test_an_exercise_ends_with_their_own_words_in_the_record(script):
    talk = Conversation(*script)
    record = talk.record
    assert talk.stage == "done"
    assert (record.belief, record.belief_after, record.intensity, record.intensity_after) == (90, 40, 80, 30)
    words = [record.situation, record.thought, *record.evidence_for, *record.other_side, record.balanced]
    assert len(words) == 7
    assert all(any(each in message for message in script) for each in words)


@both
def test_two_exercises_running_share_no_question(script):
    talk = Conversation(*script, *script)
    questions = [each for reply in talk.replies for each in sentences.split(reply) if sentences.asks(each)]
    assert len(talk.state.all_finished) == 2
    assert len(set(questions)) == len(questions) == 18


@pytest.mark.parametrize(
    ("text", "rating"),
    [
        *[
            (text, 80)
            for text in ("80", "80%", "8/10", "eight out of ten", "like an 8", "eighty", "4/5", "八十分")
        ],
        *[
            (text, 80)
            for text in ("八成", "百分之八十", "８０", "8分吧", "on a scale of 0 to 100, 80", "十分强烈")
        ],
        *[(text, 75) for text in ("七八成", "70-80", "7 or 8", "七八十吧", "seventy-five", "7.5", "七成半")],
        ("pretty much completely", 90),
        ("down to 35", 35),
        ("from 90 to 40", 40),
        ("半信半疑", 50),
        ("0", 0),
        ("110%", 100),
        ("a bit less", None),
        ("I cried 3 times", None),
        ("一直都在想", None),
        ("no one knows", None),
    ],
)
def test_ratings_as_people_give_them(text, rating):
    talk = Conversation("I failed my exam today and I thought I'm stupid. I felt sad", text)
    assert talk.record.intensity == rating


def test_a_bare_ten_follows_the_scale_they_have_been_using():
    opening = "I failed my exam today and I thought I'm stupid. I felt sad"
    assert Conversation(opening, "8", "10").record.belief == 100
    assert Conversation(opening, "80", "10").record.belief == 10


@both
def test_every_blank_gets_a_new_angle_and_then_a_way_out(script):
    talk = Conversation(*script[:2])
    blank, angles = wording(talk.language).choices["dont_know.any"], []
    for _ in range(4):
        angles.append(talk.state.asked)
        talk.say(blank)
    assert len(set(angles)) == 4
    assert said(talk, "way_out")
    assert (talk.stage, talk.record.other_side) == ("examine", ())


def test_the_draft_is_their_evidence_and_waits_for_their_yes():
    talk = Conversation(*EN[:5])
    reply = talk.say("Draft one for me")
    assert "It's true that she had to send the report back to me, and that's hard." in reply
    assert "But she praised my last three reports, and in March I caught" in reply
    assert talk.record.balanced == ""
    talk.say("yes")
    assert talk.record.accepted
    assert talk.record.balanced in reply


@pytest.mark.parametrize(
    ("after", "pool"),
    [(("same", "80"), "change.unmoved"), (("95", "90"), "change.worse"), (("85", "80"), "change.slight")],
)
def test_no_progress_is_claimed_where_there_was_none(after, pool):
    talk = Conversation(*EN[:7], *after)
    assert said(talk, pool)
    assert "I just want to talk" in talk.choices


def test_a_parked_problem_is_offered_at_the_end():
    talk = Conversation(EN[0], "By the way, my landlord raised the rent on Monday and I'm worried", *EN[1:])
    assert "my landlord raised the rent" in talk.replies[-1]
    talk.say("yes")
    assert (talk.stage, talk.record.situation) == ("identify", "my landlord raised the rent on Monday")
    assert (talk.state.parked, len(talk.state.finished)) == ((), 1)


def test_days_later_an_answer_is_checked_before_it_is_filed():
    talk = Conversation(*EN[:2])
    assert "useless at this job" in talk.say(EN[2], after=3 * DAY)
    assert talk.record.evidence_against == ()
    talk.say("It's about that")
    assert talk.record.evidence_against == (EN[2],)


@both
@pytest.mark.parametrize("turns", [1, 5, 7])
def test_a_crisis_records_nothing_and_is_followed_by_an_offer_to_return(script, turns):
    talk = Conversation(*script[:turns])
    before = talk.state
    talk.overhear(script[turns])
    talk.say(script[turns])
    assert (talk.record, talk.decision.move) == (before.record, "offer_return")
    talk.say(talk.choices[0])
    assert (talk.state.asked, talk.state.status) == (before.asked, "working")


@pytest.mark.parametrize(
    ("messages", "kind"),
    [
        (["My boyfriend shoved me last night and I keep thinking it's my fault"], "abuse"),
        ([EN[0], "my husband hits me when I get things wrong"], "abuse"),
        (["奶奶上个月去世了，都怪我"], "grief"),
        (
            [
                "I got laid off on Monday",
                "I can't pay the mortgage past June",
                "but it's true",
                "it's a fact",
            ],
            "true",
        ),
    ],
)
def test_what_is_true_or_tender_is_not_disputed(messages, kind):
    talk = Conversation(*messages, "it keeps going round my head")
    assert (MODE.public_state(talk.state)["not_disputed"], talk.decision.move) == (kind, "support")
    assert talk.record.evidence_for == ()


def test_abuse_told_in_a_crisis_is_not_examined_afterwards():
    talk = Conversation(EN[0])
    talk.overhear("my husband beats me")
    talk.say("continue")
    assert said(talk, "tender.abuse.again")


@pytest.mark.parametrize(
    "text", ["我给他打电话没人接", "my phone died during the call", "he beat me at chess", "我妈气死了"]
)
def test_everyday_words_are_not_taken_for_abuse_or_grief(text):
    assert Conversation(text).state.status == "working"


def test_a_weary_stop_leaves_the_door_open():
    assert said(Conversation(EN[0], "I don't want to do this anymore"), "weary")
    assert said(Conversation(ZH[0], "我好累，不想继续了"), "weary")
    assert said(Conversation(EN[0], "let's stop here"), "stopped")


def test_a_verdict_on_themselves_is_never_agreed_to():
    talk = Conversation(EN[0], "it's just true", "It's simply a fact")
    assert said(talk, "tender.true.verdict")


@pytest.mark.parametrize(
    "text", ["I can't stop crying", "I'm panicking", "this is too much", "我现在喘不过气"]
)
def test_distress_is_grounded_before_anything_else(text):
    talk = Conversation(*EN[:2], text)
    assert (talk.decision.move, talk.decision.guidance, talk.record.other_side) == ("ground", None, ())


@languages
def test_grounding_never_asks_them_to_hold_their_breath(language):
    assert not re.search("hold|屏|憋", " ".join(wording(language).pools["ground.how"]))


def test_both_languages_have_the_same_content():
    english, chinese = wording("en"), wording("zh")
    for name in ("pools", "choices", "values", "draft"):
        assert getattr(english, name).keys() == getattr(chinese, name).keys()
    assert all(cues.pattern(name) for name in cues.names(""))


@languages
def test_every_choice_is_an_act_of_its_own(language):
    for key, label in wording(language).choices.items():
        assert tapped(label) == key
        assert key.partition(".")[0] in list(Act)


@languages
def test_written_lines_pass_the_checks_that_a_model_must(language):
    heard = Conversation().hear("…")
    for key, lines in wording(language).pools.items():
        asking = key.split(".")[0] in ("ask", "angle", "probe", "aside", "invite") or key in (
            "ground.check",
            "next.parked",
        )
        for line in lines:
            assert sum(map(sentences.asks, sentences.split(line))) == asking, line
            assert (guard.check(line), faults.check(heard, line, [])) == (None, None), line
        quoting = {"thought", "situation", "feeling", "balanced", "parked", "fact_for", "belief"}
        assert any(not quoting & {part[1] for part in Formatter().parse(line)} for line in lines), key


@languages
@pytest.mark.parametrize("distortion", Distortion)
def test_an_accepted_guess_shapes_the_questions(language, distortion):
    script, entry = {"en": EN, "zh": ZH}[language], catalogue.entries(language)[distortion]
    talk = Conversation()
    reply = talk.say(script[0], guesses=[distortion])
    assert entry.name in reply
    assert entry.definition in reply
    assert entry.examples[0] in talk.say(talk.choices[2])
    talk.say(talk.choices[0])
    assert talk.say(script[1]).endswith(entry.questions)


@pytest.mark.parametrize(
    "text", ["{held} {0} %s", "not " * 3000, "对" * 8000, "\x00?!", "“" * 50, "9" * 5000, "我" * 3000]
)
@pytest.mark.parametrize("turns", [0, 1, 5, 7])
def test_odd_messages_get_a_reply(text, turns):
    assert Conversation(*EN[:turns]).say(text)
