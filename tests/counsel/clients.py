"""Scripted people for Sessions, who answer whatever they are asked."""

from dataclasses import dataclass, field, replace

from zhiyin.counsel import answers, working
from zhiyin.counsel.course import Course
from zhiyin.counsel.mode import Counsel
from zhiyin.counsel.techniques import catalogue
from zhiyin.emotion import local
from zhiyin.mode import Heard
from zhiyin.text.language import detect

DAY = 86400
SAYS = {
    "en": {
        "opening": "I have far too much work and I stay late every night",
        "again": "Hello again",
        "area": "It has been like this for months, mostly on Sunday evenings",
        "action": "My manager asked for the report early",
        "review": "I noticed that it eases when I take a break",
        "other": "It wears me out by the end of the week",
        "own_goal": "I want to leave the office by seven",
        "pushback": "This isn't helping",
        "shift": "Actually the real problem isn't work, it's that my parents expect so much of me",
        "boundary": "I don't want to talk about my father",
        "leaving": "I have to go",
        "thanks": "Thank you",
    },
    "zh": {
        "opening": "工作太多了，天天加班到很晚",
        "again": "你好",
        "area": "这样有好几个月了，周日晚上最明显",
        "action": "昨天领导提前来要报告",
        "review": "我发现中间歇一会儿就好很多",
        "other": "每到周五整个人都被掏空了",
        "own_goal": "我想每天七点前下班",
        "pushback": "你说的这些对我没用",
        "shift": "其实真正的问题不是工作，是我爸妈对我的期望太高了",
        "boundary": "我不想聊我爸",
        "leaving": "我得走了",
        "thanks": "谢谢",
    },
}
# An answer in each form that a question can want.
FORMED = {
    "en": {
        "feeling": "I felt tense",
        "thought": "I thought I would never catch up",
        "rule": "I must never let anyone down",
        "time": "After lunch on Tuesday",
        "person": "My friend Sam",
        "doing": "I could take a short walk",
        "strength": "I am good at keeping going",
        "fairer": "One late report doesn't make me bad at this",
        "open": "I would have more time for myself",
        "lesson": "I noticed that it eases when I take a break",
        "safety": "I am safe for now",
    },
    "zh": {
        "feeling": "心里很慌",
        "thought": "我觉得自己永远也做不完",
        "rule": "我必须让所有人都满意",
        "time": "周二午饭后",
        "person": "我的一个朋友",
        "doing": "我可以下楼走一走",
        "strength": "我比较能坚持",
        "fairer": "晚交一次不代表我不行",
        "open": "我会有更多自己的时间",
        "lesson": "我发现中间歇一会儿就好很多",
        "safety": "现在是安全的",
    },
}
_TAPS = {
    "goal": 0,
    "keep_goal": 0,
    "hypothesis": 0,
    "task": 0,
    "homework": 0,
    "mood": 0,
    "rating": 4,
    "hand_over": 1,
    "care": 1,
}


def answer(language, state, choices, **taps):
    """What a willing person says next."""
    ask = state["action"]["ask"]
    if ask in (taps := _TAPS | taps):
        return choices[taps[ask]]
    if ask == "action":
        technique, _, name = state["action"]["about"].partition(".")
        action = working.actions(catalogue(language)[technique])[name]
        wanted = answers.form(working.question_of(technique, action))
        return "5" if action.scale else FORMED[language].get(wanted, SAYS[language]["action"])
    return SAYS[language].get(ask, SAYS[language]["other"])


@dataclass
class Client:
    """Talks to the mode itself, with a clock of its own and the course stored between turns."""

    language: str = "en"
    course: Course = field(default_factory=Course)
    now: float = 1_800_000_000
    conversation: str = "a"
    turn: int = 0
    choices: tuple = ()
    replies: list = field(default_factory=list)
    mode = Counsel()

    @property
    def state(self):
        return self.mode.public_state(self.course)

    def hear(self, text, **surroundings):
        self.now, self.turn = self.now + 30, self.turn + 1
        language = detect(text, self.language)
        feeling = local.read(text, language, None)
        heard = Heard(text, language, None, f"{self.conversation}:{self.turn}", [], "It is private.", feeling)
        return replace(heard, at=self.now, conversation_id=self.conversation, turn=self.turn, **surroundings)

    def say(self, text, judgement=None, **surroundings):
        heard = self.hear(SAYS[self.language].get(text, text), **surroundings)
        reading = self.mode.read(self.course, heard)
        self.decision = self.mode.decide(self.course, heard, reading, heard.feeling, judgement)
        return self.take(self.decision.written)

    def take(self, written):
        self.course = Course.model_validate_json(written.state.model_dump_json())
        self.choices = written.choices
        self.replies.append(written.text)
        return written.text

    def until(self, ask=None, **taps):
        """Go along with it until that is asked, or the session closes."""
        while not self.state["closed"] and self.state["action"]["ask"] != ask:
            self.say(answer(self.language, self.state, self.choices, **taps))
        assert ask is None or not self.state["closed"], f"{ask} was never asked"
        return self

    def begin(self, text=None, days=7):
        self.now += days * DAY
        self.conversation, self.turn, self.replies = f"c{self.now}", 0, []
        self.say(text or ("again" if self.course.session else "opening"))
        return self

    def levels(self):
        return [each.level for each in self.course.revisions]
