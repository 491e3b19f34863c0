"""A provider that writes at a set pace, and agrees with the local reading or overturns it."""

import json
import random
import re
from collections.abc import Iterator
from itertools import cycle

from tests.provider import Provider, Stream
from zhiyin.text.language import HAN

# Model-written, in the length that Zhiyin's prompts ask for.
REPLIES = {
    "en": [
        "It sounds as if you have been carrying this on your own for quite a while. That is tiring.",
        "You are trying to keep everything going, and there is hardly any room left for you. No wonder.",
        "I can hear how much this matters to you. It makes sense that it keeps coming back.",
        "That is a lot to hold at once, especially when you can't yet see how it will turn out. No hurry.",
        "Part of you wants things to change, and part of you is worn out by trying. Both can be true.",
    ],
    "zh": [
        "听起来，这件事你已经一个人扛了挺久了。光是这样撑着，就很耗人。",
        "你一直在努力把每件事都顾好，留给自己的地方却很少。难怪会觉得沉。",
        "能感觉到这件事对你很要紧。它一再冒出来，也很自然。",
        "这么多事压在一起，又还看不清会怎么样，你心里一定不好受。可以慢慢说。",
        "你一边盼着事情能变一变，一边又已经试得很累了。这两种感觉可以同时都在。",
    ],
}
QUESTIONS = {
    "en": [
        " What is hardest?",
        " When did it begin?",
        " Who knows of it?",
        " What helps?",
        " What came next?",
    ],
    "zh": ["最难的是哪一块？", "是从什么时候开始的？", "有谁知道吗？", "什么会让你好受些？", "后来呢？"],
}
SUMMARY = "They have talked about work, sleep and the people close to them, and about feeling worn out. " * 6
_OVERTURNING = {"intent": "ask_opinion", "reception": "negative", "act": "ask_why"}
_PIECE = re.compile(r"[一-鿿]+| ?[A-Za-z]+|_[a-z]+|\d+| ?[^\w\s]+|.", re.S)


def tokens(text: str) -> Iterator[str]:
    """A word or a run of punctuation is a token, and three Chinese characters are two."""
    for piece in _PIECE.findall(text):
        sizes, at = cycle((2, 1)) if HAN.match(piece) else cycle([len(piece)]), 0
        while at < len(piece):
            yield piece[at : (at := at + next(sizes))]


class Simulated(Provider):
    def __init__(self, first_token_s: float = 0, tokens_per_s: float = 0, overturn: float = 0) -> None:
        super().__init__()
        self._first, self._each = first_token_s, 1 / tokens_per_s if tokens_per_s else 0
        self._overturn, self._random = overturn, random.Random(0)
        # For each message in hand: the appraisal that agrees with the local reading, and the reply.
        self.expected: dict[str, tuple[dict[str, object], str]] = {}
        self.always(appraise=self._appraise, speak=self._speak, summarise=json.dumps({"summary": SUMMARY}))

    def expect(self, message: str, language: str, turn: int, *, drafted: bool = True) -> None:
        overturned = drafted and self._random.random() < self._overturn
        reply = REPLIES[language][turn % 5] + QUESTIONS[language][turn % 5]
        self.expected[message] = (dict(_OVERTURNING) if overturned else {}, reply)

    def agree(self, message: str, **fields: object) -> None:
        if message in self.expected:
            known = self.expected[message][0]
            known |= fields | known

    def _for(self, request: dict) -> tuple[dict[str, object], str]:
        last = request["messages"][-1]["content"].partition("<guidance>")[0].rpartition("<person>")[2]
        found = max((each for each in list(self.expected) if each in last), key=len, default=None)
        return self.expected[found] if found else ({}, REPLIES["en"][0])

    def _appraise(self, request: dict) -> Stream:
        """Every field that the prompt's example has, spaced as it is."""
        example = request["messages"][0]["content"].strip().splitlines()[-1]
        fields, known = json.loads(example), self._for(request)[0]
        spacing = (", ", ": ") if '": ' in example else (",", ":")
        return self._paced(
            json.dumps({name: known.get(name, fields[name]) for name in fields}, separators=spacing)
        )

    def _speak(self, request: dict) -> Stream:
        return self._paced(self._for(request)[1])

    def _paced(self, text: str) -> Stream:
        if not self._each:
            return Stream([text])
        return Stream([self._first, *(step for token in tokens(text) for step in (token, self._each))])
