"""A message as clauses, each marked with whether it states something, of whom, and of when."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from zhiyin.memory.lexicon import cue, fold, pattern
from zhiyin.text.language import HAN, Language

_SENTENCE_END = re.compile(
    r"[。!?\n][。!?\n.]*|(?<!\bdr)(?<!\bmr)(?<!\bms)(?<!\bmrs)(?<!\bst)(?<![ap]\.m)\.+(?![a-z0-9.])", re.I
)
_QUOTED = re.compile(
    r'"[^"]{1,400}"|“[^“”]{1,400}”?|「[^「」]{1,400}」?|『[^『』]{1,400}』|《[^《》]{1,60}》'
    r"|(?<![a-z0-9])'(?:[^'\n]|(?<=[a-z])'(?=[a-z])){1,200}'(?![a-z])|^>.*",
    re.I | re.M,
)
_LONGEST_CLAUSE = 300
_JOKE_REACH = 40


@dataclass(frozen=True)
class Clause:
    # Where its own words begin, after "well", "and" or 其实.
    start: int
    end: int
    sentence: tuple[int, int]
    language: Language
    # Not a question, wish, supposition, joke or report of someone's words.
    stated: bool
    # Its subject, spoken or carried over, is someone else.
    theirs: bool
    past: bool


@dataclass(frozen=True)
class Parsed:
    text: str
    # The text folded, with quotations blanked out. Offsets are the same in both.
    plain: str
    clauses: list[Clause]

    def within(self, start: int, end: int) -> list[Clause]:
        return [clause for clause in self.clauses if clause.start < end and start < clause.end]

    def sentences(self, first: Clause, last: Clause) -> str:
        return self.text[first.sentence[0] : last.sentence[1]].strip()


def parse(text: str) -> Parsed:
    plain = _QUOTED.sub(_blank, fold(text))
    fiction = cue("fiction").search(plain)
    clauses: list[Clause] = []
    for sentence in _sentences(plain):
        theirs = bool(clauses) and clauses[-1].theirs
        real = not (fiction and fiction.start() < sentence[1])
        clauses += _clauses(plain, sentence, theirs, real)
    return Parsed(text, plain, clauses)


def _blank(quoted: re.Match[str]) -> str:
    """A name in quotation marks is still the person's own word."""
    return quoted[0] if pattern("<quoted_name>").fullmatch(quoted[0]) else "_" * len(quoted[0])


def _sentences(plain: str) -> Iterator[tuple[int, int]]:
    start = 0
    for end in (*(match.end() for match in _SENTENCE_END.finditer(plain)), len(plain)):
        if plain[start:end].strip():
            yield start, end
        start = end


def _spans(plain: str, start: int, end: int) -> Iterator[tuple[int, int]]:
    for pause in (*pattern("<pause>").finditer(plain, start, end), None):
        stop = pause.start() if pause else end
        if any(map(str.isalnum, plain[start:stop].replace("_", "x"))):
            yield start, stop
        start = pause.end() if pause else end


def _clauses(plain: str, sentence: tuple[int, int], theirs: bool, real: bool) -> Iterator[Clause]:
    spans = list(_spans(plain, *sentence))
    whole = plain[slice(*sentence)]
    if cue("joke").search(plain, sentence[0], sentence[1] + _JOKE_REACH) or cue("doubt").search(whole):
        real = False
    past = unreal = False
    for start, end in spans:
        words = plain[start:end].strip()
        lead = pattern("<lead>").match(plain, start, end)
        begin = lead.end() if lead else start
        body = plain[begin:end]
        asked = bool(cue("question").search(body)) or ("?" in words and (start, end) == spans[-1])
        real = real and not cue("supposing").search(words) and not cue("inverted").match(body)
        own = bool(cue("own_subject").match(body))
        theirs = bool(cue("other_subject").match(body)) or (theirs and not own)
        now = bool(cue("present").search(words))
        past = bool(cue("past").search(words)) or (past and not now)
        unreal = unreal and not own and not now
        stated = real and not asked and not unreal and end - start <= _LONGEST_CLAUSE
        language: Language = "zh" if HAN.search(words) else "en"
        yield Clause(begin, end, sentence, language, stated, theirs, past)
        # What follows may leave out its subject, or be what someone said.
        unreal = unreal or bool(cue("unrealised").search(words))
        theirs = theirs or bool(cue("introduces").search(words))
        real = real and not cue("reporting").search(plain[start : end + 1])
