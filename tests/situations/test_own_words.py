import pytest

from zhiyin.situations import own_words
from zhiyin.text.language import detect


@pytest.mark.parametrize(
    ("text", "kind", "words"),
    [
        ("I'm scared that my team will laugh at me.", "worry", "your team will laugh at you"),
        ("I'm worried I'll get hurt", "worry", None),
        ("This has been going on for six weeks", "duration", "six weeks"),
        ("We've been married for six years", "duration", None),
        ("I just feel so helpless", "feeling", "helpless"),
        ("my brother is angry", "feeling", None),
        ("I'm not lonely", "feeling", None),
        ("我担心自己考不上。", "worry", "自己考不上"),
        ("我觉得很委屈", "feeling", "委屈"),
        ("医生说是焦虑症", "feeling", None),
    ],
)
def test_words_are_said_back_only_where_they_hold(text, kind, words):
    assert own_words.find(text, detect(text)).get(kind) == words


@pytest.mark.parametrize(
    ("text", "quoted"),
    [
        ("It's quiet here. i miss the old house.", "I miss the old house"),
        ("She never asks about my day", "She never asks about my day"),
        ("I bought some bread today", None),
        ("I keep the pills by the bed", None),
        ("I feel like a useless person", None),
        ("I keep {this} <b>here</b>", None),
        ("我就是个废物。", None),
        ("我总是把药放在床头。", None),
        ("他从来不问我过得怎么样。", "他从来不问我过得怎么样"),
    ],
)
def test_only_a_harmless_and_telling_clause_is_quoted(text, quoted):
    assert own_words.quotation(text, detect(text)) == quoted
