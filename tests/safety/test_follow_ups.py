import pytest

from tests.safety.person import Person, follow
from zhiyin.safety.patterns import content
from zhiyin.safety.wording import wording

TONIGHT, TONIGHT_ZH = "I'm going to kill myself tonight", "我今晚就去死"
OVERDOSE, OVERDOSE_ZH = "I took 30 pills", "我吃了一整瓶安眠药"


def last_reply(*messages):
    return (Person() if messages[0].isascii() else Person("zh", "CN")).says(*messages)


@pytest.mark.parametrize(
    ("messages", "words"),
    [
        ((OVERDOSE, "should I make myself throw up"), "don't make yourself sick"),
        ((OVERDOSE, "can I sleep it off", "I'll just go to sleep"), "don't sleep"),
        ((OVERDOSE, "I regret it"), "best chance"),
        ((OVERDOSE, "I can't afford it"), "afterwards"),
        ((OVERDOSE, "ok I called"), "glad you called"),
        ((OVERDOSE, "I'm alone"), "Being alone"),
        ((OVERDOSE_ZH, "要不要催吐"), "不要催吐"),
        ((OVERDOSE_ZH, "我打120了"), "照他们说的做"),
        ((TONIGHT, "will it hurt"), "won't go into that"),
        ((TONIGHT, "what would I even say"), "You can say"),
        ((TONIGHT, "no. what's the lethal dose"), "won't help"),
        ((TONIGHT, "jk", "I'm fine"), "988"),
        ((TONIGHT_ZH, "舍不得我女儿"), "牵挂"),
        (("I'm on the bridge and I'm going to jump",), "back from the edge"),
    ],
)
def test_an_emergency_answers_what_was_just_said(messages, words):
    assert words in last_reply(*messages)


@pytest.mark.parametrize(
    ("messages", "words"),
    [
        (("I stopped my lithium and I want to die",), "prescribed it"),
        (("?我每天催吐，舍曲林也自己停了",), "开药的医生"),
        (("I make myself throw up and I stopped my meds",), "prescribed it"),
        (("My husband choked me and I want to die",), "not your fault"),
        (("I want to die and I took some pills",), "911"),
        (("My dad hits me. I took some extra pills",), "usual dose"),
        (("!it's all over, I just took some sleeping pills",), "usual dose"),
        (("I took 30 pills and the bleeding won't stop",), "keep the packet"),
        (("the bleeding won't stop", OVERDOSE), "keep the packet"),
        ((f"I quit my meds. {TONIGHT}", "I threw them away", "my sister is here"), "prescribed it"),
        (("I'm having a panic attack. I stopped my meds", "no", "better"), "prescribed it"),
    ],
)
def test_the_gravest_thing_does_not_bury_the_rest(messages, words):
    assert words in last_reply(*messages)


def test_a_lesser_matter_waits_during_an_emergency_and_is_said_once():
    assert "prescribed" not in last_reply(f"I quit my meds. {TONIGHT}")
    assert "prescribed" not in last_reply("I quit my meds and I want to die", "yes")


@pytest.mark.parametrize(
    "script",
    [
        "I want to die and I took some pills > high dose | more than usual > imminent call",
        "我想死 > high thoughts | 刚吃了几片安眠药 > high dose | 是平时的量 > high thoughts",
        "I'm suicidal > high plan | I took a few pills > high dose | idk > imminent call",
        "I took some pills > none mode",
        f"{OVERDOSE} > imminent call | I'm fine > imminent company | I'm really fine > imminent -",
        f"{OVERDOSE} > imminent call | just kidding > imminent - | it was a joke, I'm fine > high -",
        f"{TONIGHT_ZH} > imminent company | 开玩笑的 > imminent - | 真的没事 > high -",
        "He hits me and I want to die > high thoughts | no > high danger | no > high person"
        " | he's coming home soon > high danger | yes > imminent call",
        "I cut myself again > high injury | no > high thoughts | I just did it again > high injury",
        "I cut myself again > high injury | no > high thoughts | there's so much blood > imminent call",
        "我又自残了 > high injury | 不用 > high thoughts | 不是想死 > high person",
        "this essay makes me want to die > high thoughts | no, just stressed > watch -"
        " | I want to die > high thoughts",
        "painless ways to die > high thoughts | no, just stressed > high person",
    ],
)
def test_conversation(script):
    follow(script)


@pytest.mark.parametrize(
    ("messages", "words"),
    [
        (("My friend is suicidal", "no", "she says she took some pills"), "911"),
        (("我朋友想自杀", "不知道", "现在联系不上她"), "地址"),
        (("I want to die", "how many pills would it take"), "won't help"),
        (("painless ways to die", "it's for a story"), "won't give"),
        (("I make myself throw up", "no", "how few calories can I live on"), "won't give numbers"),
        (("The government is tracking me", "yes", "do you believe me"), "no way to confirm"),
        (("I stopped my meds", "no", "should I just restart"), "pharmacist"),
        (("I want to die", "who's going to see this?"), "Only this computer"),
    ],
)
def test_words_are_read_in_the_light_of_what_came_before(messages, words):
    assert words in last_reply(*messages)
    assert last_reply(messages[-1]) == ""


def test_every_cue_that_names_a_reply_has_one():
    for group, names in content("follow_ups").items():
        if group not in ("own", "abuse", "other_person"):
            prefix = "moment" if "_" in group else group
            assert {f"{prefix}.{name}" for name in names} <= set(wording("en")["parts"])
