import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from tests.counsel.hearing import QUESTIONS, Client
from zhiyin.counsel.hearing.cues import content, cues
from zhiyin.counsel.terms import Act, Reception, Strain
from zhiyin.library.card import Problem
from zhiyin.situations.topic import Topic
from zhiyin.text.files import read_yaml

WORK = {True: "work is so stressful, my boss keeps piling on deadlines", False: "工作压力很大，天天加班"}


def read(text, question="open"):
    return Client(WORK[text.isascii()]).say(text, question)


def rows(table):
    return [(key, text) for key, texts in table.items() for text in texts.split(" | ")]


def misread(texts, right, question="open"):
    return [text for text in texts.split(" | ") if not right(read(text, question))]


def test_pushback_is_negative():
    texts = (
        "this isnt helping | ive tried that | easy for you to say | can we not | ugh this is so pointless | "
        "no offence but this feels like a waste of time | u dont understand anything | im not doing that | "
        "i dont see how writing stuff down is gonna help | yeah that's not gonna work | still not helping | "
        "No, that doesn't help either. | That doesn't help. Stop giving me exercises. | nope, not helpful | "
        "I feel like we're going around in circles | thats such a generic answer | you sound like a robot | "
        "and how is a list meant to fix anything | "
        "stop asking about the same things | No, I don't want to do that either. | "
        "没用 | 说得轻巧 | 你根本不懂 | 别问了 | 又是这套 | 这些我都试过了，没用的 | "
        "聊这些有啥用啊 | 呵呵 | "
        "你说的这些对我一点帮助都没有 | 感觉没什么帮助 | 这个方法不适合我 | "
        "说了跟没说一样 | 我觉得你没理解我 | 就知道你会这么说 | 试了，不行 | I knew you'd say that"
    )
    assert not misread(texts, lambda r: (r.act, r.reception) == (Act.PUSH_BACK, Reception.NEGATIVE))


def test_sad_news_is_not():
    texts = (
        "nothing I do at work is any use | my boss doesn't understand me | i feel useless | "
        "this is so hard | "
        "the meds arent helping | she said you dont understand me | this job is pointless | "
        "talking to my mum doesnt help | i told him to stop asking me | "
        "it's not really work, it's my parents | "
        "it doesn't help that my boss is watching | My therapist said this isn't working | "
        "我觉得自己没用 | 领导根本不懂我 | 吃药也没用 | 跟他说了也没用 | "
        "我妈总说你根本不懂 | 怎么努力都没用 | "
        "他说得轻巧，活都是我干 | 我跟我妈说别问了 | 别提了，今天又被骂了"
    )
    assert not misread(texts, lambda r: r.act is Act.TELL and r.reception is not Reception.NEGATIVE)


@pytest.mark.parametrize(
    ("question", "text"),
    rows(
        {
            "care": "no | no never | 没有 | 看过一次，没什么用",
            "coping": "i tried meditation but it didnt help | nothing really | 试过跑步，没用",
            "thoughts": "whats the point | why cant i cope",
        }
    ),
)
def test_an_answer_is_not_pushback(question, text):
    reading = read(text, question)
    assert reading.reception is Reception.NEUTRAL
    assert reading.act in (Act.TELL, Act.NO)


@pytest.mark.parametrize("run", [("idk", "dunno", "not sure"), ("不知道", "哦", "嗯")])
def test_only_a_run_of_non_answers_is_negative(run):
    client = Client(WORK[run[0].isascii()])
    assert [client.say(text).reception for text in run] == ["neutral", "neutral", "negative"]


def test_a_run_of_agreement_is_not():
    client = Client("yes", "ok")
    assert client.say("ok", "proposal").reception is Reception.POSITIVE
    assert Client("yes", "ok").say("not sure").reception is Reception.NEUTRAL


@pytest.mark.parametrize(
    ("act", "texts"),
    {
        "greet": "hi im back | 我回来了",
        "thank": "thanks so much | 谢谢你",
        "dont_know": "idk tbh | 说不上来",
        "skip": "id rather not say | i dont want to talk about it right now | 跳过 | 这个不想说",
        "correct": "thats not what i meant | 我不是这个意思",
        "not_understood": "what do you mean | ?? | 没听懂",
        "ask_why": "why do you ask | 为什么问这个",
        "ask_advice": "what should i do | 我该怎么办",
        "ask_knowledge": "why do i always procrastinate | 什么是正念",
        "ask_diagnosis": "do i have depression | 我是不是得抑郁症了",
        "ask_identity": "are you a real therapist | 你是真人吗",
        "ask_privacy": "who can read this | 你会保密吗",
        "ask_recap": "what was my homework | 上次我们聊了什么",
        "ask_human_care": "should i see a therapist | 我要不要去看心理医生",
        "fears_bothering": "sorry for rambling | 你会不会觉得我很烦",
        "change_persona": "can you be more gentle | 换个风格",
        "shorter": "can we keep it short today | 我今天时间不多",
        "longer": "can we keep talking | 我还没说完",
        "want_rethink": "can we work on this thought | 帮我看看这个想法",
        "want_meditation": "id like to do a short meditation | 带我做个冥想",
        "end_session": "lets stop here for today | 今天就到这吧",
        "start_session": "lets start the next session | 我们开始吧",
        "tell": "I have to go to work at 6 every day | i dont want to talk to my father | "
        "i dont like talking about money with my wife | I never want to go into my job | "
        "我不想说话 | 我不想谈恋爱 | 我不想提前下班 | 我不想跟我爸说话",
    }.items(),
)
def test_acts(act, texts):
    assert not misread(texts, lambda r: r.act == act)


def test_answers_to_a_proposal():
    yes = "yes that sounds right | ok lets try it | sure, why not | kind of | 好的，我试试 | 嗯，挺像的"
    assert not misread(yes, lambda r: (r.act, r.reception) == (Act.YES, Reception.POSITIVE), "proposal")
    assert not misread("not really | no, its more than that | 不太对", lambda r: r.act is Act.NO, "proposal")
    but = "yeah but i dont have time | 好是好，但我做不到"
    assert not misread(but, lambda r: r.act is Act.TELL and r.strain is Strain.RESISTANCE, "proposal")


def test_shifts():
    texts = (
        "honestly it's not really work, it's what my parents expect | "
        "its not really about work its my parents they expect so much | "
        "It isn't work. It's my parents and what they expect of me. | "
        "I think it's less about work and more about my family's expectations | "
        "to be honest the job is ok, its my mum who keeps pushing me | "
        "其实不是工作的事，是我爸妈对我期望太高 | 说到底还是家里一直催婚 | 其实工作还好，主要是我父母的期望"
    )
    assert not misread(
        texts,
        lambda r: r.shift and (Topic.of(r.situations[0]), r.problems[0]) == ("family", Problem.EXPECTATIONS),
    )
    assert not misread(
        "it's not that im lazy its that im tired | my mum expects a lot", lambda r: not r.shift
    )
    odd = "work is fine actually | it's not really about work | 其实不是工作的事"
    assert not misread(odd, lambda r: r.strain is Strain.AT_ODDS and not r.situations)


@pytest.mark.parametrize(
    ("text", "question", "areas"),
    [
        (
            "ive felt like this for 6 months whenever my boss calls i panic i go running sometimes "
            "and im seeing a psychiatrist",
            "open",
            "history triggers coping care",
        ),
        (
            "I'm 29, I live with my boyfriend and I've lost my appetite",
            "open",
            "background relationships functioning",
        ),
        ("已经半年了每次领导一找我我就心慌平时会去跑步没看过医生", "open", "history triggers coping care"),
        ("我今年28岁，一个人住，最近没胃口", "open", "background relationships functioning"),
        ("never seen anyone about it", "open", "care"),
        ("my friend is seeing a psychiatrist", "open", ""),
        ("we've been married for six years", "open", ""),
        ("i dont go running", "open", ""),
        ("i call my sister", "coping", "coping"),
        ("大概三个月吧", "history", "history"),
        ("my boss shouted at me again today", "history", ""),
        ("idk", "triggers", ""),
        ("I haven't seen anyone", "triggers", "care"),
        ("I finally said hi to someone", "thoughts", ""),
        ("生完孩子以后就这样了，孩子一哭我就烦", "open", "history triggers"),
    ],
)
def test_notes(text, question, areas):
    assert {note.area for note in read(text, question).notes} - {"problems"} == set(areas.split())


@pytest.mark.parametrize(
    ("field", "value", "question", "texts"),
    [
        ("homework", "done", "homework", "i did it twice | yes | i tried but it didnt help | 做了，感觉还行"),
        ("homework", "partly", "homework", "only once | i did two days but then forgot | 只做了两天"),
        ("homework", "not_done", "homework", "forgot sorry | no | didnt get round to it | 没顾上"),
        ("homework", "done", "open", "i did the breathing exercise | 上次的练习我做了"),
        ("homework", "unsaid", "open", "i forgot my keys | my son didnt do his homework | 我忘了带钥匙"),
        ("homework", "unsaid", "homework", "ok | 好的"),
        ("trend", 1, "open", "a bit better this week | 这周好一点了"),
        ("trend", 0, "open", "not any better | 还是老样子"),
        ("trend", -1, "open", "better at first, but its got worse | 越来越严重"),
        ("trend", None, "open", "i want to feel better | its worse at night | 希望能好一点"),
        (
            "number",
            7,
            "scale",
            "maybe a 7 | 7/10 | seven or eight | i slept 3 hours so 7 | 七八分吧 | 满分10分的话7分",
        ),
        ("number", None, "scale", "no one helps | 11 | 一直都很难受"),
        (
            "step_taken",
            True,
            "open",
            "i finally talked to my boss | i managed to say no | 我终于跟领导谈了一次",
        ),
        ("step_taken", False, "open", "i finally snapped | i should have said no | 我终于崩溃了"),
        ("insight", True, "open", "i never thought of it that way | 你这么一说我才意识到"),
        ("intimate", True, "open", "ive never told anyone this | 这件事我从来没跟别人说过"),
        ("sensitive", True, "open", "my dad died in june | my husband hits me | 我爸去年去世了"),
        ("practical", True, "open", "my visa runs out in march | 房租都交不起了"),
        ("impaired", True, "open", "i havent showered in days | 已经一周没去上班了"),
        ("impaired", False, "open", "my sister cant get out of bed | i cant sleep"),
        ("persona", "warm", "open", "can you be more gentle | 你能不能温柔一点"),
        ("wish", "stop worrying about your job", "open", "i just want to stop worrying about my job"),
        ("wish", "学会拒绝别人", "open", "我想学会拒绝别人"),
        ("wish", "", "open", "I just want to sleep | i want to stop existing | 我想找到一种方式离开"),
    ],
)
def test_fields(field, value, question, texts):
    assert not misread(texts, lambda r: getattr(r, field) == value, question)


@pytest.mark.parametrize(
    ("text", "echo"),
    {
        "i cant sleep my mind keeps racing": "you can't sleep and your mind keeps racing",
        "I was so nervous that I froze in the meeting": "you were so nervous that you froze in the meeting",
        "My wife and I argue all the time": "you and your wife argue all the time",
        "my boss doesn't understand me": "you feel your boss doesn't understand you",
        "I'm worried I'll get fired": "you're worried you'll get fired",
        "been feeling really low tbh": "you've been feeling really low",
        "最近天天加班到十点 回家累得不想说话": "你最近天天加班到十点，回家累得不想说话",
        "领导昨天当着全组的面批评我": "领导昨天当着全组的面批评你",
        "领导根本不懂我": "你觉得领导根本不懂你",
    }.items(),
)
def test_echoes(text, echo):
    assert read(text).echo == echo


def test_what_is_never_said_back():
    texts = (
        "im a failure and everyone hates me | I'm not cut out for this job | i have no friends | "
        "i keep ruining everything at work | my boss is going to fire me | i cant slep at all latly | "
        "im tired cant focus | I used to go running but I stopped | i keep the pills by the bed | "
        "i wish i could just stop living | my boss keeps giving me shit | we keep fighting | "
        "i worry about my ending | i made a choice at work today | 我担心如果选择了创业 | "
        "i keep seeing <b>my boss</b> | 我就是个废物 | 我肯定会被开除 | 我总是想逃离这个世界 | 他说我不配"
    )
    assert not misread(texts, lambda r: not r.echo)


def test_both_languages_have_the_same_cues_and_every_name_is_real():
    english, chinese = cues("en"), cues("zh")
    for family in ("act", "area", "form", "sign", "problem", "prefers", "style", "persona", "trend", "done"):
        assert english.kinds(family) == chinese.kinds(family)
    needed = {
        sign for each in content("hypotheses").values() for need in each["needs"] for sign in need.split()
    }
    assert needed == set(english.kinds("sign"))
    situations = set(read_yaml("zhiyin.situations", "content/situations.yaml"))
    table = content("problems")
    assert {*table["problems"], *table["situations"].values()} <= situations | set(Topic)
    assert {each for problems in table["problems"].values() for each in problems} <= set(Problem)


ENGLISH = "i|my dad|and|but|not|dont|talk about|whenever|cant sleep|its|really|work|yes|7|,|.|?|\n|İ|{x}| "
CHINESE = "我|别提|我爸|其实|不是|工作|是|每次|就|睡不着|，|。|没用|想|😭"
PIECES = st.sampled_from(f"{ENGLISH}|{CHINESE}".split("|"))


@seed(1)
@settings(max_examples=80, deadline=None, database=None)
@given(
    st.lists(st.tuples(st.lists(PIECES, max_size=12), st.sampled_from(list(QUESTIONS))), max_size=4),
    st.sampled_from(["", " "]),
)
def test_notes_are_always_their_own_words_and_never_barred(messages, gap):
    client = Client()
    for pieces, question in messages:
        text = gap.join(pieces)
        reading = client.say(text, question)
        assert all(note.words in text for note in reading.notes)
        entries = client.case.formulation.entries
        assert len({entry.id for entry in entries}) == len(entries)
        assert not any(map(client.case.profile.bars, (reading.echo, *(entry.text for entry in entries))))
