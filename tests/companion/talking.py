"""Guided conversations without the store, the safety layer or an encoder."""

from zhiyin.companion.mode import Companion
from zhiyin.companion.state import Talk
from zhiyin.companion.wording import wording
from zhiyin.emotion import local
from zhiyin.mode import Heard
from zhiyin.text.language import detect


class Conversation:
    def __init__(self, *messages, seed="0"):
        self.state, self.replies, self.language, self.seed = Talk(), [], None, seed
        for text in messages:
            self.say(text)

    def hear(self, text):
        self.language = detect(text, self.language)
        seed, feeling = f"{self.seed}:{len(self.replies)}", local.read(text, self.language, None)
        return Heard(text, self.language, None, seed, self.replies, "Private.", feeling)

    def read(self, text):
        return Companion().read(self.state, self.hear(text))

    def say(self, text):
        feeling = local.read(text, detect(text, self.language), None)
        written = Companion().decide(self.state, self.hear(text), self.read(text), feeling, None).written
        self.state, self.choices = written.state, written.choices
        self.replies = [*self.replies, written.text]
        return written.text

    def said(self, pool):
        """Whether the latest reply has a line from the pool."""
        return any(line.text in self.replies[-1] for line in wording(self.language).pools[pool])
