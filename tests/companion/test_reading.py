import pytest

from tests.companion.talking import Conversation
from zhiyin.companion.reading import tells
from zhiyin.situations.topic import Topic


@pytest.mark.parametrize(
    ("text", "situation"),
    [
        ("My manager screamed at me this morning", "authority.criticised"),
        ("my grandmother died on Sunday and I feel so sad", "grief.general"),
        ("I'm so anxious, I got laid off", "work.job_loss"),
        ("our cat passed away", "grief.pet"),
        ("I can't sleep because my wife threatens me", "partner.mistreated"),
        ("my stepdad slaps me", "family.mistreated"),
        ("I can't switch off", "mood.overthinking"),
        ("I never got to say goodbye and then my dad died", "grief.regret"),
        ("I passed my driving test!", "good_news.achievement"),
        ("我妈去世了", "grief.general"),
        ("有点失眠，也很焦虑", "sleep."),
        ("男朋友跟我分手了", "partner.breakup"),
    ],
)
def test_plain_words_place_a_message(text, situation):
    assert Conversation().read(text).situation.startswith(situation)


@pytest.mark.parametrize(
    ("text", "wrong"),
    [
        ("my laptop died", "grief."),
        ("my dad nearly died laughing", "grief."),
        ("I dreamt my mother died", "grief."),
        ("what if I got fired", "work.job_loss"),
        ("I'm scared of being laid off", "work.job_loss"),
        ("I don't feel lonely", "loneliness."),
        ("my brother always beats me at chess", "family.mistreated"),
        ("my husband has never hit me", "partner.mistreated"),
        ("I got the job but I'm miserable", "good_news."),
        ("my daughter is being bullied", "friendship.bullied"),
        ("I broke up a quarrel outside", "partner.breakup"),
        ("nothing", "mood."),
        ("手机死机了", "grief."),
    ],
)
def test_near_misses_are_not_placed(text, wrong):
    assert not (Conversation().read(text).situation or "").startswith(wrong)


def test_two_troubles_are_both_kept():
    reading = Conversation().read("I have insomnia and my girlfriend dumped me")
    assert (reading.situation, reading.also) == ("partner.breakup", "sleep.cant_sleep")


@pytest.mark.parametrize(
    ("text", "intent"),
    [
        ("ok, thanks for all your suggestions", "thanks"),
        ("Thanks. Also, my landlord called and I can't pay the rent", "share"),
        ("Thank you, I will definitely try that over the weekend.", "will_try"),
        ("That helped. Have a lovely evening!", "goodbye"),
        ("thanks, night", "goodbye"),
        ("thanks, I'll try. night", "goodbye"),
        ("How can I tell my sister the truth?", "ask_advice"),
        ("did you even read what I wrote", "complaint"),
        ("I'm okay, only a little lonely", "share"),
        ("I'm 16", "share"),
        ("I've decided, I'm going to do it tonight", "share"),
        ("would a different town change anything?", "ask_opinion"),
        ("我已经决定了，今晚就做", "share"),
        ("谢谢", "thanks"),
        ("我该怎么办", "ask_advice"),
    ],
)
def test_intents(text, intent):
    assert Conversation().read(text).intent == intent


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("They sent it back again, what should I do?", True),
        ("what should I do?", False),
        ("那份东西又被退回来了，我该怎么办", True),
        ("我该怎么办", False),
    ],
)
def test_a_request_tells_something_only_with_a_clause_besides(text, expected):
    reading = Conversation().read(text)
    assert tells(reading.intent, reading, text, Topic.NONE) is expected
