import pytest

from tests.companion.talking import Conversation
from zhiyin.companion.mode import Companion
from zhiyin.companion.wording import wording
from zhiyin.mode import Limits
from zhiyin.text.sentences import asks

SEEDS = "012345"


@pytest.mark.parametrize(
    "text", ["ok", "I feel sad", "what should I do?", "my dad died", "bye", "嗯", "我好难过", "我该怎么办"]
)
def test_one_message_sent_again_and_again_never_gets_the_same_reply(text):
    replies = Conversation(*[text] * 30).replies
    assert len(set(replies)) == len(replies)
    assert all(map(Limits().allow, replies))
    assert "???" not in "".join("?" if asks(reply) else "." for reply in replies)


def test_a_tap_gets_the_answer_written_for_it():
    talk = Conversation("I argued with my husband")
    choice, answer = next(iter(talk.state.answers.items()))
    assert talk.say(choice).startswith(answer)


@pytest.mark.parametrize("opening", ["my boyfriend threatens me", "我老公打我"])
def test_not_being_safe_is_followed_only_by_getting_help(opening):
    talk = Conversation(opening)
    assert not asks(talk.say(talk.choices[-1]))
    assert talk.said("urgent.close")
    assert talk.choices == ()


def test_fear_of_a_partner_governs_later_advice():
    talk = Conversation("I argued with my husband", "I get frightened", "should I break up with him")
    talk.say("what should I do?")
    assert talk.said("partner.mistreated/step")


def test_what_the_safety_layer_answered_is_remembered():
    talk = Conversation()
    talk.state = Companion().overhear(talk.state, talk.read("my wife hits me"))
    talk.say("is it my fault?")
    assert talk.said("opinion.not_your_fault")


def test_advice_after_a_death_never_turns_to_everyday_tips():
    talk = Conversation("my sister died", "it was very sudden")
    for _ in range(9):
        talk.say("what can I do?")
        assert not talk.said("advise.step")
    assert talk.said("advise.spent")


def test_panic_that_has_not_eased_gets_another_step():
    talk = Conversation("I'm having a panic attack")
    talk.say(wording("en").labels["same"])
    assert talk.said("ground.step")


def test_both_troubles_in_a_message_are_reflected():
    talk = Conversation("I got fired and I can't sleep")
    assert talk.said("work.job_loss/reflect")
    assert talk.said("sleep.cant_sleep/reflect")


@pytest.mark.parametrize("seed", SEEDS)
def test_a_question_already_answered_is_not_asked(seed):
    rest = ["it is there when I get up"] * 8
    assert "How long" in " ".join(Conversation("I feel so low", *rest, seed=seed).replies)
    assert "How long" not in " ".join(
        Conversation("I've been so low for two months", *rest, seed=seed).replies
    )


def test_the_same_story_is_summed_up_once():
    recap = wording("en").pools["work.job_loss/recap"][0].text
    talk = Conversation("I lost my job", *["there was a letter on the desk"] * 14)
    assert sum(recap in reply for reply in talk.replies) == 1


def test_questions_assume_no_trouble_until_one_is_told():
    talk = Conversation("I repainted the kitchen at the weekend")
    assert talk.said("explore.light")


@pytest.mark.parametrize(
    "text", ["I can't sleep, I keep replaying what my boss said", "睡不着，一直在想领导说的话"]
)
def test_sleeplessness_with_a_cause_is_asked_about_the_cause(text):
    talk = Conversation(text)
    assert talk.said("authority.general/ask") or talk.said("authority.criticised/ask")


@pytest.mark.parametrize(
    "story",
    [
        ("I'm worried about my friend", "Her daughter keeps shouting at her and she is deep in debt"),
        ("我很担心我朋友", "她老公出轨了，还欠了一大笔债"),
    ],
)
def test_someone_elses_trouble_is_not_taken_for_their_own(story):
    assert set(Conversation(*story).state.situations) == {"friendship.worried"}


def test_advice_is_about_the_mood_they_asked_about_rather_than_an_older_thread():
    talk = Conversation("my colleagues gossip about me", "it never stops", "ok")
    talk.say("I keep procrastinating, how can I stop putting things off?")
    assert talk.said("mood.procrastinating/step")


@pytest.mark.parametrize(
    "story",
    [
        ("I was sexually abused as a child", "I'm so ashamed of myself"),
        ("我小时候遭遇过性侵", "我很自责，觉得自己很没用"),
    ],
)
def test_self_blame_after_abuse_is_answered_first(story):
    assert Conversation(*story).said("opinion.not_your_fault")


@pytest.mark.parametrize(
    ("text", "pool"),
    [
        ("thanks. I'll try to sleep", "farewell.night"),
        ("I'm starting to feel a little better", "better.lead"),
        ("She is in heaven", "grief.general/reflect"),
        ("I don't know", "dont_know.where"),
        ("你能帮我写个请假条吗", "off_topic.lead"),
    ],
)
def test_everyday_wordings_are_understood(text, pool):
    assert Conversation(text).said(pool)


@pytest.mark.parametrize(
    "opening", ["I can't sleep. I keep replaying what my boss said.", "睡不着，一直在想领导说我的那些话"]
)
def test_the_talk_stays_with_what_keeps_them_awake(opening):
    talk = Conversation(opening)
    talk.say(talk.choices[0])
    assert talk.said("authority.general/ask")
