"""People who don't read the questions: those who run ahead, and those who say nothing."""

import pytest

from tests.reframe.rethinking import DAY, EN, MODE, ZH, Conversation, verdict
from zhiyin.reframe import panel

# Situation, thought, feeling, for, against, balanced thought, agreement and new ratings; the ratings kept.
IN_ORDER = [
    (
        "My friend didn't reply for two days|I keep thinking she hates me|I feel sad, 70%. I believe it 85%|"
        "She read the message and did not answer|She invited me to dinner last week|"
        "She may just be busy. One late reply doesn't mean she hates me|Yes, I agree with that|"
        "I believe the original thought 30% now and I feel about 25",
        (30, 25),
    ),
    (
        "I sent a client an email with a typo today|They will think I am unprofessional|Embarrassed, 7/10|"
        "There was a typo in the first line|The client answered normally|"
        "It was a small mistake, and most people make typos sometimes|That sounds right to me|"
        "Now I believe it about 30 and my embarrassment is 20",
        (30, 20),
    ),
    (
        "期中考试数学没及格|我永远都学不好|沮丧，8分|这次只考了52分，上次小测也不好|高一数学也及格过|"
        "一次没考好让人难受，但我以前及格过|我接受这个新的想法|现在大概3分",
        (None, 30),
    ),
    (
        "今天给客户的邮件里写错了字|他们肯定觉得我很不专业|尴尬，70分，相信程度80|第一行就有错别字|客户正常回复了|"
        "虽然写错了字，但这只是小失误，谁都会犯|嗯，我觉得有道理|相信程度30尴尬20",
        (30, 20),
    ),
]
HOLLOW = {
    "en": "ok|I don't know|whatever|stuff like that|it is what it is|I don't really know what to say|"
    "lots of things|you know how it goes|hard to explain|yes|things in general|could be|if you say so|meh|"
    "life is hard|I see|same old story|who cares|not sure|that's about it",
    "zh": "好的|不知道|随便|就那样吧|反正就是那些事|很多事情|一言难尽|你懂的|嗯|无所谓了|"
    "也就那么回事吧|你说是就是吧|各种各样的吧|知道了|大概就这些|说不清楚|"
    "没什么特别的|生活好难|可能吧|乱七八糟的",
}


@pytest.mark.parametrize("guesses", [(), ("labeling", "mind_reading")], ids=["no guess", "guesses"])
@pytest.mark.parametrize(("script", "ratings"), IN_ORDER, ids=range(len(IN_ORDER)))
def test_the_usual_order_finishes_whatever_was_asked(script, ratings, guesses):
    talk, lines = Conversation(), script.split("|")
    for line in lines:
        talk.say(line, guesses=guesses)
    record = talk.record
    assert (record.evidence_for, record.other_side, record.balanced) == ((lines[3],), (lines[4],), lines[5])
    assert (talk.stage, record.belief_after, record.intensity_after) == ("done", *ratings)


def test_a_whole_record_in_one_message_is_kept_and_not_asked_for_again():
    talk = Conversation(
        f"{EN[0]} Evidence for: {EN[1]}. Evidence against: {EN[2]}. Balanced thought: {EN[5]}. "
        "I agree with it. Now I believe it 30% and the shame is 40."
    )
    record = talk.record
    assert (record.belief, record.intensity, record.belief_after, record.intensity_after) == (90, 80, 30, 40)
    assert (record.balanced, record.accepted) == (EN[5], True)
    talk.say("no")
    talk.say("no")
    assert talk.stage == "done"


@pytest.mark.parametrize("turns", [0, 1, 2, 5])
@pytest.mark.parametrize(("script", "language"), [(EN, "en"), (ZH, "zh")], ids=["en", "zh"])
def test_saying_nothing_twenty_times_moves_nothing(script, language, turns):
    talk = Conversation(*script[:turns])
    before = (talk.stage, set(talk.record.words))
    for line in HOLLOW[language].split("|"):
        talk.say(line)
        assert (talk.stage, set(talk.record.words)) == before, line


def test_ok_does_not_turn_an_exception_into_a_balanced_thought():
    talk = Conversation(*EN[:3], "In March I made an error but I fixed it the same day", "ok")
    assert (talk.stage, talk.record.balanced, len(talk.record.exceptions)) == ("examine", "", 1)


def test_a_feeling_is_left_out_only_when_they_say_so():
    talk = Conversation("My boss ignored me today", "I'm worthless", *["I don't know"] * 4)
    assert talk.stage == "identify" and "Skip this" in talk.choices
    talk.say("skip")
    assert talk.state.asked == "belief"


def test_the_order_of_two_rated_feelings_changes_nothing():
    story = ("My boss ignored me today", "I'm worthless")
    rated = [Conversation(*story, each).record.intensity for each in ("sad 80, angry 50", "angry 50, sad 80")]
    assert rated == [80, 80]


@pytest.mark.parametrize("judged", [False, True])
def test_a_counter_example_is_not_filed_as_an_explanation(judged):
    talk = Conversation(EN[0].replace("I'm useless at this job", "she hates me"), *EN[1:3])
    assert talk.state.asked == "alternatives"
    fact = "She invited me to lunch last week"
    talk.say(fact, verdict(evidence_against=fact) if judged else None)
    assert (talk.record.evidence_against[-1], talk.state.asked) == (fact, "friend")


def test_a_draft_answers_the_thought_and_gives_way_to_their_own():
    talk = Conversation(*EN[:5], "draft")
    assert "prove that I'm useless at this job" in talk.replies[-1]
    assert talk.say(EN[5]).endswith("in place of my draft?")


def test_the_experiment_is_offered_once_the_record_is_done():
    talk = Conversation(*EN[:-1])
    assert (talk.stage, talk.state.asked, MODE.finished(talk.state)) == ("done", "experiment", False)
    assert panel.edit(talk.state, "experiment", "Ask her", "en").closed
    talk.say(EN[-1])
    assert (talk.record.experiment, MODE.finished(talk.state)) == (EN[-1], True)


@pytest.mark.parametrize(
    ("text", "after"),
    [("I froze in my interview today. I'm an idiot", 60), ("My sister shouted at me last night", DAY)],
)
def test_another_story_is_not_taken_for_the_experiment(text, after):
    talk = Conversation(*EN[:-1])
    talk.say(text, after=after)
    assert (talk.state.number, talk.state.finished[0].record.experiment) == (2, "")
