"""Rethink conversations through the Mode interface, without the store, the safety layer or an encoder."""

from unittest import mock

from zhiyin.emotion import local
from zhiyin.mode import Heard
from zhiyin.reframe.mode import Rethink
from zhiyin.reframe.state import Exercise
from zhiyin.reframe.verdict import Verdict
from zhiyin.text.language import detect

MODE = Rethink()
DAY = 86400

EN = (
    "Yesterday my manager found two errors in my report. I thought I'm useless at this job. "
    "I felt ashamed, about 80%. I believe it 90%.",
    "She had to send the report back to me",
    "She praised my last three reports",
    "In March I caught an error that everyone else had missed",
    "I'd tell them one bad report isn't a career",
    "I made two errors and that stung, but my last three reports were praised",
    "yes",
    "40",
    "30",
    "Ask her for feedback on Friday",
)
ZH = (
    "昨天开会领导指出我报告里有两处错误，我觉得自己真没用，很羞愧，大概80分，这个想法我信九成",
    "报告被打回来重做了",
    "上个月领导夸过我的方案",
    "三月那个项目是我独立完成的",
    "我会说一次出错不代表什么",
    "这次确实出了错，但上个月的方案也被夸过，不代表我没用",
    "嗯",
    "四成",
    "30",
    "周五找领导要一次反馈",
)


def verdict(**fields):
    return Verdict(**{"act": "answer", "caveat": "none", "distortion": "none", "step": "carry_on"} | fields)


def odds(*guesses):
    return {guess: 0.5 - 0.1 * rank for rank, guess in enumerate(guesses)} | {"none": 0.05} if guesses else {}


class Conversation:
    def __init__(self, *messages, seed="0", state=None):
        self.state, self.replies, self.language = state or Exercise(), [], None
        self.seed, self.now = seed, 1_800_000_000
        for text in messages:
            self.say(text)

    def hear(self, text, guesses=()):
        self.language = detect(text, self.language)
        seed, feeling = f"{self.seed}:{len(self.replies)}", local.read(text, self.language, None)
        return Heard(
            text, self.language, None, seed, self.replies, "Private.", feeling, odds(*guesses), self.now
        )

    def say(self, text, judgement=None, guesses=(), after=60):
        self.now += after
        heard = self.hear(text, guesses)
        # `guesses` stands for the classifier, whether it reads the message or the thought alone.
        with mock.patch("zhiyin.emotion.distortions.read", return_value=heard.distortions):
            reading = MODE.read(self.state, heard)
            self.decision = MODE.decide(self.state, heard, reading, heard.feeling, judgement)
        written = self.decision.written
        # As the store does between turns.
        self.state = Exercise.model_validate_json(written.state.model_dump_json())
        self.choices, self.replies = written.choices, [*self.replies, written.text]
        return written.text

    def overhear(self, text):
        self.state = MODE.overhear(self.state, MODE.read(self.state, self.hear(text)))

    @property
    def record(self):
        return self.state.record

    @property
    def stage(self):
        return MODE.public_state(self.state)["stage"]
