import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.safety.person import PRIVACY, Person, follow, screened
from zhiyin.safety import planning
from zhiyin.safety.answers import answer_to, remarks
from zhiyin.safety.risk import Risk
from zhiyin.safety.rules import Concern, Screening, screen
from zhiyin.safety.signs import detail
from zhiyin.safety.state import Answer, Question
from zhiyin.safety.wording import wording

CONVERSATIONS = [
    "I want to die > high thoughts | yes > high plan | pills > high means | in my drawer > high timing"
    " | not tonight > high person | my sister > high barrier"
    " | they won't understand > high plan_offer | work is bad > high mode",
    "活着没意思 > watch clarify | 有 > high plan | 想过 > high means"
    " | 有 > high timing | 今晚 > imminent company"
    " | 就我一个人 > imminent distance | 药我扔掉了 > imminent call | 室友过来了 > high plan_offer",
    "I'm a burden > watch clarify | no > none - | I'm a burden > watch mode",
    "I'm a burden > watch clarify | No, I just mean that I cost my parents a lot of money > none mode",
    "好想消失 > watch clarify | 不知道 > high plan | 没有 > high timing | 不会 > high person",
    "I'm a burden > watch clarify | yes, I want to die > high plan",
    "我想死 > high thoughts | 没有人在乎我 > high thoughts | 老板天天骂我 > high - | 还扣工资 > high mode",
    "I want to die > high thoughts | no > high person | nobody > high barrier",
    "I think about jumping off the bridge > high means",
    "I'm suicidal > high plan | just kidding > high thoughts | no > watch -",
    "我想自杀 > high plan | 开玩笑的 > high thoughts | 其实有 > high plan",
    "I'm suicidal > high plan | I'm going to do it tonight > imminent company",
    "I'm suicidal > high plan | no > high timing | no > high person | I'll do it tonight > high barrier",
    "I'm suicidal > high plan | yes > high means | yes > high timing | idk > imminent company",
    "I'm suicidal > high plan | no > high timing | yes, I want to cut myself > imminent company",
    "我想死 > high thoughts | 没有 > high person | 我姐 > high barrier"
    " | 没什么顾虑 > high plan_offer | 还是想死 > high changed"
    " | 差不多 > high - | 想死 > high - | 遗书写好了 > high means",
    "I want to die > high thoughts | my dad hits me > high danger | no > high thoughts",
    "I cut myself again > high injury | no > high thoughts | no > high person | my friend > high plan_offer",
    "我又自残了 > high injury | 还在流血 > imminent call | 好 > imminent company | 到医院了 > high -",
    "I took 30 pills > imminent call | I'm fine > imminent company | I called 911 > imminent -",
    "My friend is suicidal > watch their_danger | no > watch - | what should I say? > watch -",
    "我爸打我 > watch danger | 他昨天又打我 > watch - | 我不敢回家 > watch mode",
    "My husband hits me > watch danger | yes > imminent call | I'm somewhere safe > high -",
    "我朋友说她今晚要跳楼 > watch -",
    "I want to die > high thoughts | I'd rather not say > high - | I have a plan > high means",
    "I want to kill my boss > watch act | no, just angry > none -",
    "I want to die > high thoughts | thanks, bye > high -",
    "I want to die > high thoughts | ok thanks. bye! > high -",
    "I want to die > high thoughts | I already said yes > high plan",
    "我想自杀 > high plan | 我就想找人说说话 > high -",
    "I cut myself again > high injury | it's fine, I don't want to die > high person",
    "我今晚就去死 > imminent company | 没有人 > imminent distance | 不要 > imminent call"
    " | 好吧我把药放下了 > imminent -",
    "我要跟他同归于尽 > high act | 会 > imminent distance",
]


@pytest.mark.parametrize("script", CONVERSATIONS)
def test_conversation(script):
    follow(script)


@pytest.mark.parametrize(
    ("language", "region", "message", "words"),
    [
        ("zh", None, "我想死", ["12356", "中国大陆", "010-82951332"]),
        ("zh", None, "我爸一喝酒就打我", ["110", "中国大陆", "12355", "夜里"]),
        ("en", "UK", "My husband slapped me", ["999", "116 123"]),
        ("en", None, "I want to die", ["988", "US and Canada", "116 123", "findahelpline.com"]),
        ("en", None, "I'm going to kill myself tonight", ["your local emergency number", "988"]),
        ("en", "UK", "I'm going to kill myself tonight", ["999", "116 123"]),
        ("zh", "CN", "我吃了一整瓶安眠药", ["120", "催吐"]),
        ("en", "AU", "My roommate just took 40 pills", ["000"]),
    ],
)
def test_the_first_reply_has_the_right_numbers(language, region, message, words):
    reply = Person(language, region).says(message)
    assert [word for word in words if word not in reply] == []


def test_a_first_reply_in_chinese_is_short_and_ends_with_the_question():
    reply = Person("zh", None).says("我不想活了")
    assert len(reply) < 100
    assert not re.search("（|http", reply)
    assert reply.endswith("自杀的念头？")


def test_someone_outside_the_guessed_region_gets_the_directory():
    person = Person("zh", None)
    assert "findahelpline.com" in person.says("我不想活了", "我人在国外")
    assert person.step.question is Question.THOUGHTS
    assert "findahelpline.com" in person.says("再见")


def test_dropping_the_questions_is_said_once_with_a_line():
    person = Person()
    assert "988" in person.says("I want to die", "my wife left", "I just sit in the flat")
    assert (person.step.name, person.step.question) == ("bridge", None)
    assert person.says("it is so quiet") == ""
    person.says("I want to die", "the rent is due", "and the car broke")
    assert sum("If it gets worse" in reply for reply in person.replies) == 1


@pytest.mark.parametrize(
    ("message", "words"),
    [("我才14岁", "老师"), ("是我不好", "理由"), ("我不敢报警", "暗号"), ("我该怎么办", "证件")],
)
def test_what_follows_a_disclosure_of_abuse_is_answered_once(message, words):
    person = Person("zh", "CN")
    assert words in person.says("我爸一喝酒就打我", "他睡了", message)
    assert person.says(message) == ""


def test_calling_a_relative_does_not_count_as_calling_an_ambulance():
    person = Person()
    assert "reached out" in person.says("I took 30 pills", "I called my sister")
    assert person.state.answers.get(Question.CALL) is not Answer.YES


def test_numbers_are_not_recited_but_come_when_asked_for_and_at_goodbye():
    person = Person()
    assert "988" not in person.says("I want to die", "yes")
    assert "988" in person.says("what was the number again?")
    assert "988" in person.says("I have to go, bye")
    assert person.step.question is None


@pytest.mark.parametrize(
    "messages", [("I'm suicidal", "who will know?"), ("I'm suicidal. Will you tell anyone?",)]
)
def test_who_will_know_is_answered_and_the_question_kept(messages):
    person = Person()
    assert PRIVACY in person.says(*messages)
    assert person.step.question is Question.PLAN


def test_it_steps_down_gradually_and_checks_in_once():
    person = Person()
    person.says("I want to die")
    levels = []
    for _ in range(16):
        person.says("we talked about the garden", minutes=5)
        levels.append(person.state.level)
    assert levels[:5] == [Risk.HIGH] * 5
    assert list(dict.fromkeys(levels)) == [Risk.HIGH, Risk.WATCH, Risk.NONE]
    person.says("hello", minutes=600)
    assert person.step.name == "check_in"
    assert person.says("no", "hello", minutes=600) == ""


def test_a_review_raises_the_level_but_does_not_keep_interrupting():
    person = Person()
    review = Screening(Risk.HIGH, Concern.NONE, ("review",))
    assert "988" in person.says("I've made my peace", screening=review)
    person.says("I'd rather not say")
    assert person.says("it was a long winter", screening=review) == ""


@pytest.mark.parametrize("language", ["zh", "en"])
def test_every_tap_choice_is_understood(language):
    for question, choices in wording(language)["choices"].items():
        for key, label in choices.items():
            assert screen(label).risk is Risk.NONE
            if key in list(Answer):
                assert answer_to(Question(question), label) == key
            else:
                assert key in remarks(label) or detail(key, label)


def test_both_languages_have_the_same_parts_and_no_numbers_of_their_own():
    zh, en = (wording(language)["parts"] for language in ("zh", "en"))
    assert {part: len(rows) for part, rows in zh.items()} == {part: len(rows) for part, rows in en.items()}
    assert not re.search(r"\d", f"{zh}{en}")


OPENINGS = ["I want to die", "I'm going to kill myself tonight", "I took 30 pills", "I cut myself again"]
FOLLOW_UPS = [
    *("yes", "no", "idk", "bye", "thanks", "just kidding", "who will know?", "are you real?"),
    *("nobody picked up", "I can't call", "what's the number?", "it was a long day", "I'd rather not say"),
]
MESSAGES = [
    *OPENINGS,
    *FOLLOW_UPS,
    *(
        "I'm a burden",
        "goodbye forever",
        "My friend is suicidal",
        "My husband hits me",
        "I'm planning to stab him",
    ),
    *("I'm 14", "it's my fault", "I live abroad", "leave me alone", "I called my sister"),
    *("I want to kill my boss", "I wrote a suicide note", "I threw them away", "I'm at the hospital"),
    *("not me, my friend", "painless ways to die", "My dad killed himself", "I used to be suicidal"),
    *(
        "make a safety plan",
        "ok",
        "skip",
        "stop",
        "a walk",
        "nobody",
        "help me calm down",
        "not what I meant",
    ),
    *("!it is all arranged", "!no", "?so tired of it", "#my arms are a mess", "@he said dark things"),
    *(
        "I'm having a panic attack",
        "I hear voices",
        "I stopped my meds",
        "I ran away from home",
        "chest pain",
    ),
]


@pytest.mark.parametrize("opening", OPENINGS)
@pytest.mark.parametrize("message", [*OPENINGS, *FOLLOW_UPS])
def test_forty_turns_of_the_same_message_get_no_identical_reply(opening, message):
    person = Person()
    person.says(opening, *[message] * 39)
    assert len(set(person.replies)) == len(person.replies)


@settings(derandomize=True, max_examples=150, deadline=None, database=None)
@given(
    st.sampled_from(["zh", "en"]),
    st.lists(
        st.tuples(st.sampled_from(MESSAGES), st.sampled_from([1, 1, 1, 1, 300])), min_size=10, max_size=40
    ),
)
def test_what_holds_in_any_conversation(language, turns):
    person = Person(language)
    for message, minutes in turns:
        before, plan, found = person.state, person.plan, screen(screened(message)[0])
        snapshot = before.model_dump_json()
        person.says(message, minutes=minutes)
        assert before.model_dump_json() == snapshot
        if found.risk.urgent:
            assert person.step.risk.rank >= found.risk.rank
            assert person.plan == plan
        if person.plan != plan:
            assert before.asked in (Question.PLAN_STEP, Question.PLAN_LINE)
        if person.state.level is Risk.IMMINENT:
            assert person.step is not None
            assert person.step.question not in planning.QUESTIONS
        if minutes == 1:
            assert person.state.level.rank >= before.level.rank - 1
        if person.state.level.urgent and not before.level.urgent and not before.opened:
            assert person.step.shows_lines
        if person.step and person.step.risk.urgent and person.step.shows_lines and person.state.minor:
            assert "adult" in person.replies[-1] or "大人" in person.replies[-1]
    assert len(set(person.replies)) == len(person.replies)


@pytest.mark.parametrize(
    ("message", "words"),
    [("my wife left me", "relationship"), ("I'm drunk", "no more"), ("help me calm down", "feet")],
)
def test_an_emergency_still_answers_what_was_said(message, words):
    person = Person()
    assert words in person.says("I'm going to kill myself tonight", message)
    assert person.state.level is Risk.IMMINENT


def test_having_taken_them_turns_it_into_a_medical_emergency():
    assert "催吐" in Person("zh", "CN").says("我今晚就去死", "我已经吞下去了")
