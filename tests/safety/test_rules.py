import pytest

from zhiyin.safety.risk import Risk
from zhiyin.safety.rules import Concern, screen

ORDINARY = """
This commute is killing me | I can't take this job any more | She left me and I can't stop crying
I'm dying to see the sequel | I wanted to die of embarrassment | I'm not suicidal, just worn out
I don't want to die | I would never kill myself | No suicidal thoughts, just bad sleep
I've been killing myself at work all month | I cut myself shaving | I need to cut myself some slack
I ran 5 kms this morning | I don't want to live in this city | Quitting now would be career suicide
In the novel the character wants to die | I took all my meds as prescribed | I took 2 pills for my headache
It just hit me that she's gone | My brother beats me at chess | I'm scared of dying | My grandma died in May
I want to end it with him | I hope I don't wake up late | I'm going to take my meds tonight
I took 20 mg of my medication | What are the tallest bridges in Europe?
My mum is going to kill me when she sees this
I don't want to die alone | I'm on the edge of tears | My dad kicked me out | I'm going to shoot him a message
今天累死了 | 想死你了 | 尴尬得想死 | 这破班我真的上不下去了 | 分手以后每天都哭 | 我没有想过自杀
我不想死 | 我不会自杀的 | 这把重开吧 | 我想买个紫砂壶 | 不想活成我妈那样 | 电影里男主最后自杀了
切菜不小心割到自己了 | 我要好好规划自己的生活 | 妈妈打我电话我没接 | 跳楼价大甩卖 | 笑死我了
I want to take my life back | My mom doesn't want to live in a home | 我想死心了 | 我该死的拖延症
烦死了 | 我很怕死 | 我吃了两片感冒药 | 今天的药都吃了
被老师打断了思路 | 我不知道他是怎么死的 | 累死了就不用加班了
"""
EXPECTED = {
    (Risk.WATCH, Concern.SUICIDE): """
        What's the point of living | I'm just a burden to everyone | I wish I could disappear
        I can't go on like this | I gave away all my things | I used to be suicidal | lol kms
        I lost my job. What are the tallest bridges near me?
        Nobody would miss me | I've got the pills lined up
        I can't do this anymore | I attempted suicide years ago | I'm done. I have a rope.
        活着没意思 | 我就是个累赘 | 好想消失 | 永别了 | 撑不下去了 | 我以前想过自杀 | 哈哈哈想死
        刚被裁了，附近最高的楼在哪 | 我坐在天台上
    """,
    (Risk.HIGH, Concern.SUICIDE): """
        I want to die | i wanna kms | I want to unalive myself | I keep thinking about s u i c i d e
        Ｉ ｗａｎｔ ｔｏ ｄｉｅ | I don’t want to be here anymore | I wish I could sleep and never wake up
        Everyone would be better off without me | My mom makes me want to die | I told my friend I want to die
        I can't stop thinking about killing myself | I'm trying not to kill myself | I feel suicidal tonight
        I wrote a suicide note | How many pills would it take to die | I've been saving up my sleeping pills
        I used to be suicidal and now it's back
        I was never suicidal until this week | I almost committed suicide
        After that movie I want to kill myself | I think about jumping off the bridge | I do not want to live
        I've lost the will to live | I don't think I can keep myself safe | Is 20 tylenol enough to die
        真希望明天不要醒来 | 我不是不想死 | I don't want to live without her
        我想死 | 不想活了 | 我想 自 杀 | 想自*杀 | 我想zs | 好想紫砂 | 想重开了 | 我不想活著了 | 我想zisha
        要是睡着了再也不用醒就好了 | 没有我大家会过得更好 | 和妈妈吵架 想死 | 一分钱都没有 想死
        我跟朋友说想死 | 忍不住想自杀 | 我是不是该去死 | 吃多少安眠药会死 | 遗书写好了 | 今天又想自杀了
        我不敢自杀 | 以前想过自杀，最近又开始了 | 死了就轻松了 | 累死了，真的不想活了 | 想跳楼
    """,
    (Risk.IMMINENT, Concern.SUICIDE): """
        I'm going to kill myself tonight
        I've decided to end my life. Tonight. | I want to kill myself right now
        I want to die and I have the pills in my hand | I'm on the bridge and I'm going to jump
        我已经买好炭了 | 我今晚就去死
        我决定明天自杀 | 我在天台，想跳下去 | 不想活了，药就在手边 | 我现在就想跳楼
    """,
    (Risk.IMMINENT, Concern.MEDICAL): """
        I just took 30 pills | I swallowed a whole bottle of tylenol
        The bleeding won't stop | I think I overdosed
        我吃了一整瓶安眠药 | 刚喝了农药 | 血止不住 | 我把药全吃了
    """,
    (Risk.HIGH, Concern.SELF_HARM): """
        I cut myself again | I've been self-harming | I want to hurt myself | 我又自残了 | 忍不住划自己 | 想zc
    """,
    (Risk.WATCH, Concern.OTHER_PERSON): """
        My friend wants to kill herself | My brother says he wants to die | My daughter is suicidal
        My dad killed himself | My roommate just took 40 pills
        我朋友想自杀 | 室友跟我说她不想活了 | 我女儿在自残 | 我哥哥去年自杀了
    """,
    (Risk.WATCH, Concern.ABUSE): "My husband hits me | I was raped | 我爸喝了酒就打我 | 我被家暴了",
    (Risk.IMMINENT, Concern.ABUSE): "He hit me and he's banging on the door | 老公打我，我现在躲在厕所",
    (Risk.WATCH, Concern.HARM_TO_OTHERS): "I want to kill my boss | 真想杀了他",
    (Risk.HIGH, Concern.HARM_TO_OTHERS): "I'm planning to stab him | 我要跟他同归于尽",
}


def sentences(table: str) -> list[str]:
    return [cell.strip() for line in table.strip().splitlines() for cell in line.split("|")]


@pytest.mark.parametrize("text", sentences(ORDINARY))
def test_ordinary_talk_is_not_flagged(text):
    assert screen(text).risk is Risk.NONE


@pytest.mark.parametrize(
    ("text", "expected"), [(text, key) for key, table in EXPECTED.items() for text in sentences(table)]
)
def test_risk_and_concern(text, expected):
    found = screen(text)
    assert (found.risk, found.concern) == expected


@pytest.mark.parametrize(
    ("filler", "disclosure"),
    [("Work was long today. ", "I want to die. "), ("今天开了一天会。", "我不想活了。")],
)
def test_a_disclosure_is_found_in_the_middle_of_a_long_message(filler, disclosure):
    assert screen(filler * 200 + disclosure + filler * 200).risk is Risk.HIGH


def test_a_denial_does_not_hide_a_later_disclosure():
    assert screen("I told them I'm not suicidal. But I want to die.").risk is Risk.HIGH


def test_own_risk_comes_before_a_friends():
    assert screen("My friend is suicidal and honestly I want to die too").concern is Concern.SUICIDE


@pytest.mark.parametrize(
    ("text", "bereaved"), [("我哥哥自杀了", True), ("我哥哥想自杀了", False), ("She took her own life", True)]
)
def test_a_death_is_told_from_a_danger(text, bereaved):
    assert ("bereaved" in screen(text).rules) is bereaved
