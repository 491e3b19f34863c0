"""Recognising a forgotten thing where it is repeated: in messages, replies, summaries and traces."""

import re
from collections.abc import Iterable

from zhiyin.memory import words
from zhiyin.memory.finding import Finding, Kind
from zhiyin.text.normalise import normalise

_SHARE_OF_WORDS = 0.7


class Echo:
    """It goes by wording: a name, a whole sentence, or most of a sentence's words."""

    def __init__(
        self, findings: Iterable[Finding] = (), texts: Iterable[str] = (), names: Iterable[str] = ()
    ):
        findings, texts = list(findings), list(texts)
        names = [*names, *(each.value for each in findings if each.kind in (Kind.fact, Kind.preference))]
        # "Will" and "25" are in too many sentences to stand for the fact by themselves.
        phrases = [name for name in names if words.whole(name)]
        sentences = [*texts, *(text for each in findings for text in (each.text, each.evidence))]
        self._word_sets = {frozenset(found) for found in map(words.whole, sentences) if len(found) > 1}
        phrases += [each for each in sentences if words.whole(each)]
        plain = {normalise(phrase).strip(".!。 ") for phrase in phrases}
        self._patterns = {
            # Apostrophes are gone by now, so "Tuanzi's" has become "tuanzis".
            phrase: re.compile(rf"(?<![a-z0-9]){re.escape(phrase)}s?(?![a-z0-9])" if phrase.isascii() else "")
            for phrase in plain
        }

    def named_in(self, text: str) -> bool:
        plain = normalise(text)
        return any(phrase in plain and pattern.search(plain) for phrase, pattern in self._patterns.items())

    def heard_in(self, text: str) -> bool:
        if self.named_in(text):
            return True
        present = set(words.terms(text)) if self._word_sets else set()
        return any(len(wanted & present) >= _SHARE_OF_WORDS * len(wanted) for wanted in self._word_sets)
