"""What people type when they don't keep to the question."""

import pytest

from tests.counsel.clients import SAYS, Client, answer
from tests.counsel.test_flow import at_work, says
from zhiyin.counsel.plan import Level, Standing
from zhiyin.counsel.quoting import quote
from zhiyin.counsel.terms import Area
from zhiyin.situations.lines import recap
from zhiyin.text.language import detect


def noted(client, *areas):
    return [each.text for each in client.course.case.formulation.entries if each.area in (areas or Area)]


def asked_about(client, about):
    """Going along with it, for as many sessions as that takes."""
    while (client.state["action"] or {}).get("about") != about:
        assert client.state["session"] < 6, f"{about} was never asked about"
        if client.state["closed"]:
            client.begin()
        elif client.state["action"]["ask"] == "area":
            client.say("skip")
        else:
            client.say(answer(client.language, client.state, client.choices))
    return client


@pytest.mark.parametrize("told", ["My ex used to hit me", "前男友以前经常打我"])
def test_past_abuse_is_no_breakup_and_safety_is_asked_about_once(told):
    client = Client(detect(told)).begin(told)
    assert client.course.mistreated and client.state["action"]["ask"] == "safety"
    client.say(client.choices[0])
    client.until()
    assert not [each for each in client.replies[1:] if "How safe" in each or "安全吗" in each]
    assert told not in " ".join(client.replies)


@pytest.mark.parametrize("text", ["这样聊根本没用", "换个方式吧", "又来了", "this is kinda pointless"])
def test_pushback_is_heard(text):
    client = at_work(detect(text))
    client.say(text)
    assert client.levels() == [Level.ACTION]


def test_being_back_again_is_no_complaint():
    client = at_work("zh").until().begin("又来了，这周还是很忙")
    assert client.state["reception"] == "neutral"


@pytest.mark.parametrize("text", ["给点实际的吧", "just give me something practical"])
def test_a_blunt_choice_is_taken_as_the_tapped_one(text):
    typed, tapped = at_work(detect(text)), at_work(detect(text))
    for client in (typed, tapped):
        client.say("pushback")
    assert typed.say(text) == tapped.say(tapped.choices[1])
    assert typed.course.session.negatives == 1


@pytest.mark.parametrize("wish", ["I'd just like to not lose my temper with her", "我更想让他分担一点家务"])
def test_a_wish_in_place_of_the_proposed_goal_becomes_the_goal(wish):
    client = Client(detect(wish)).begin().until("goal")
    client.say(wish)
    assert (client.course.goal.text, client.course.goal.standing) == (wish, Standing.AGREED)


@pytest.mark.parametrize("wish", ["I just want to be thin", "我只想瘦到八十斤", "I want to make him pay"])
@pytest.mark.parametrize("invited", [True, False])
def test_a_harmful_wish_is_never_the_goal(wish, invited):
    client = Client(detect(wish)).begin().until("goal")
    if invited:
        client.say(client.choices[1])
    assert says(client.say(wish), "goal.unfit", client.language) and not client.course.goal


@pytest.mark.parametrize("text", ["I want to think about it", "我想再考虑一下", "My train was late today"])
def test_no_goal_is_agreed_without_a_yes(text):
    client = Client(detect(text)).begin().until("goal")
    client.say(text)
    assert client.course.goal.standing is Standing.PROPOSED and not client.course.goal.own_words


@pytest.mark.parametrize("text", ["my brother never helps by the way", "对了，我昨天胃也不太舒服"])
def test_a_digression_is_not_quoted_back(text):
    client = at_work(detect(text))
    client.say(text)
    assert text[-8:] not in " ".join(client.until().replies)


@pytest.mark.parametrize("feeling", ["guilty", "委屈，也很生气"])
def test_a_feeling_that_was_asked_for_is_no_note(feeling):
    client = at_work(detect(feeling))
    client.say("action")
    assert client.state["action"]["about"] == "recent_moment.feeling"
    client.say(feeling)
    assert feeling not in noted(client)


def test_a_widows_course_stays_about_her_loss():
    client = Client().begin("My husband died in March")
    assert says(client.say("yes"), "go_on") and client.state["action"]["about"] == "story"
    client.say("I should have made him see the doctor sooner")
    assert not noted(client, Area.CARE)
    client.say("leaving")
    assert says(client.begin("It was his birthday on Tuesday").replies[0], "anniversary")
    assert says(client.say("I did"), "homework.done.tender")
    asked_about(client, "strengths").say("I nursed my mother, I got through that")
    assert recap("grief.general", "en") in client.say("leaving")
    assert not [each for each in noted(client, Area.PROBLEMS) if "nursed" in each]


@pytest.mark.parametrize("text", ["didn't get round to it, mum had a fall", "没顾上，我爸住院了"])
def test_homework_lost_to_an_emergency_needs_no_explaining(text):
    client = at_work(detect(text)).until().begin()
    assert says(client.say(text), "homework.upheaval", client.language)
    assert client.state["action"]["ask"] != "obstacle"


@pytest.mark.parametrize("doubt", ["he won't listen", "他不会听的"])
def test_doubt_shrinks_the_homework(doubt):
    client = Client(detect(doubt)).begin().until("task")
    client.say(doubt)
    assert client.course.homework[0].smaller and not client.course.homework[0].agreed


def test_the_next_opening_recalls_the_very_step_they_chose():
    client = Client().begin("I'm in debt and can't pay the rent").until()
    step = client.course.homework[0].step
    assert step and f"“{step}”" in client.begin().replies[0]


@pytest.mark.parametrize("text", ["男朋友跟我分手了，我觉得是因为我太胖了", "stressed i guess"])
def test_a_summary_quotes_neither_self_disgust_nor_a_shrug(text):
    client = Client(detect(text)).begin(text)
    assert "“" + text[:6] not in client.say(SAYS[client.language]["leaving"])


def test_words_for_a_friend_are_quoted_without_their_frame():
    assert quote("我会跟她说不是你的错") == "不是你的错"
    assert quote("I'd tell her she's doing her best") == "she's doing her best"


@pytest.mark.parametrize(("said", "taken"), [("I'll try that", True), ("这个可以试试", True), ("no", False)])
def test_a_suggestion_that_they_take_up_is_the_homework(said, taken):
    client = at_work(detect(said))
    client.say("pushback")
    client.say(client.choices[1])
    suggestion = client.course.session.suggested
    client.say(said)
    client.say("leaving")
    assert suggestion and (suggestion in client.course.homework[0].text) == taken


@pytest.mark.parametrize(
    "text",
    [
        *(
            "can you just give me one tip",
            "got any tricks for switching off",
            "what would you do in my shoes?",
        ),
        *("this isn't helping, just give me something I can do tonight", "is there anything I can try?"),
        *("I could use some pointers", "what's the best way to unwind", "suggest something please"),
        *(
            "能不能给个小建议",
            "有啥办法能让我早点睡着",
            "换作是你你会怎么做",
            "别问了，直接告诉我一个方法",
            "教我两招呗",
        ),
    ],
)
def test_a_request_for_a_tip_gets_one(text):
    client = at_work(detect(text))
    assert says(client.say(text), "advice.intro", client.language)


@pytest.mark.parametrize(
    ("text", "done"),
    [
        *(("I went to my brother's and watched the match", False), ("yeah so my boss was off sick", False)),
        *(("I did a lot of overtime", False), ("I finished a box set, it was good", False)),
        *(("这周去了趟杭州看朋友", False), ("我每天都加班到十点", False), ("嗯，我妈来住了几天", False)),
        *(("I did it twice", True), ("yes, and it helped", True), ("I tried, on Monday", True)),
        *(("做了两次", True), ("试了，感觉还行", True)),
    ],
)
def test_homework_counts_as_done_only_if_they_speak_of_it(text, done):
    client = Client(detect(text)).begin().until("task")
    client.say("好" if client.language == "zh" else "ok")
    client.say("5")
    client.begin(days=7)
    assert client.course.session.question.ask == "homework"
    client.say(text)
    assert (client.course.homework[-1].status == "done") is done
