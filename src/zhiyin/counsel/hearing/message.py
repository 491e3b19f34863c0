"""A message as clauses, whether or not it was typed with punctuation."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache

from zhiyin.counsel.hearing.cues import Cues, cues, cues_for
from zhiyin.text.language import Language, units

# Of a very long message, the start and the end are read.
_END_CLAUSES = 12
_LONGEST_CLAUSE = 300
_SHORTEST_RUN = 2
_BREAK = re.compile(r"(?:[,;!?，。；！？\n…—~～]|\.(?!\d)|(?<=[\u3400-\u9fff]) +(?=[\u3400-\u9fff])| - )+")
_EDGES = re.compile(r"^[\W_]+|[\W_]+$")


@dataclass(frozen=True)
class Clause:
    start: int
    end: int
    # As typed.
    words: str
    # As the patterns read it, without "well" and "lol".
    plain: str
    asks: bool
    # Its subject, spoken or carried over, is someone else.
    theirs: bool
    # Nothing but a guess at the grammar parts it from the clause before.
    run_on: bool


@dataclass(frozen=True)
class Message:
    text: str
    cues: Cues
    clauses: tuple[Clause, ...]

    @cached_property
    def lines(self) -> str:
        """A clause to a line."""
        return "\n".join(clause.plain for clause in self.clauses)

    @cached_property
    def whole(self) -> str:
        return (" " if self.cues.language == "en" else "").join(clause.plain for clause in self.clauses)

    @property
    def opening(self) -> str:
        return self.clauses[0].plain if self.clauses else ""

    def has(self, name: str) -> bool:
        """In a clause, or across a break that was only a guess."""
        brief = 1 < len(self.clauses) <= 3
        return self.cues.has(name, self.lines) or (brief and self.cues.has(name, self.whole))

    def is_only(self, name: str) -> bool:
        pattern = self.cues.pattern(name)
        return bool(pattern.fullmatch(self.whole)) or (
            bool(self.clauses) and all(pattern.fullmatch(clause.plain) for clause in self.clauses)
        )

    def keeping(self, clauses: list[Clause]) -> "Message":
        return Message(self.text, self.cues, tuple(clauses))

    def words(self) -> str:
        """The first unbroken run of its clauses, as typed."""
        end = self.clauses[0].end
        for clause in self.clauses[1:]:
            if any(map(str.isalnum, self.text[end : clause.start])):
                break
            end = clause.end
        typed = self.text[self.clauses[0].start : end]
        lead = re.match(self.cues.source("connective"), typed, re.I)
        return typed[lead.end() :] if lead else typed


@lru_cache(maxsize=16)
def parse(text: str, language: Language = "zh") -> Message:
    table = cues_for(text, language)
    spans = list(_spans(text, table))
    if len(spans) > 2 * _END_CLAUSES:
        spans = spans[:_END_CLAUSES] + spans[-_END_CLAUSES:]
    clauses: list[Clause] = []
    for begins, end, closing in spans:
        start = begins
        plain = _bare(text[start:end], table)
        if not plain:
            continue
        last = clauses[-1] if clauses else None
        if last and _leans_on_next(last, text[last.end : start], table):
            start, plain = last.start, _bare(text[last.start : end], table)
            clauses.pop()
        joined = bool(clauses) and not text[clauses[-1].end : start].strip(" ")
        run_on = (
            joined
            and table.language == "en"
            and not re.match(table.source("connective"), text[start:end], re.I)
        )
        carried = bool(clauses) and clauses[-1].theirs and not table.has("mine", plain)
        asks = "?" in closing or "？" in closing or table.has("asking", plain)
        clauses.append(
            Clause(start, end, text[start:end], plain, asks, carried or table.has("theirs", plain), run_on)
        )
    return Message(text, table, tuple(clauses))


def _leans_on_next(clause: Clause, gap: str, table: Cues) -> bool:
    near = len(gap) <= 2 and not gap.strip(",， ")
    return near and len(clause.words) < _LONGEST_CLAUSE / 3 and table.has("subordinate", clause.plain)


@cache
def _patterns(language: Language) -> tuple[re.Pattern[str], re.Pattern[str], re.Pattern[str]]:
    table = cues(language)
    filler, trailing = table.source("filler"), table.source("trailing")
    edge = r"\b" if language == "en" else ""
    padding = re.compile(rf"^(?:(?:{filler}){edge}[ ,]*)+|[ ,]*{edge}(?:{trailing})$")
    return padding, re.compile(table.source("joint"), re.I), re.compile(table.source("subject"), re.I)


def _bare(words: str, table: Cues) -> str:
    padding = _patterns(table.language)[0]
    return _EDGES.sub("", padding.sub("", _EDGES.sub("", table.plain(words))))


def _spans(text: str, table: Cues) -> Iterator[tuple[int, int, str]]:
    """Where each clause starts and ends, and the punctuation after it."""
    _, joint, subject = _patterns(table.language)
    start = 0
    for mark in _BREAK.finditer(text + "\n"):
        start += len(text[start : mark.start()]) - len(text[start : mark.start()].lstrip())
        end = min(mark.start(), start + 4 * _LONGEST_CLAUSE)
        sure = {match.span() for match in joint.finditer(text, start, end)}
        for before, after in sorted(sure | {match.span() for match in subject.finditer(text, start, end)}):
            head = text[start:before]
            if table.has("half_a_subject", head[-40:].lower()):
                continue
            if (before, after) in sure or _finished(head, table):
                yield start, min(before, start + _LONGEST_CLAUSE), ""
                start = after
        yield start, start + len(text[start:end][:_LONGEST_CLAUSE].rstrip()), mark[0]
        start = mark.end()


def _finished(head: str, table: Cues) -> bool:
    plain = _bare(head[-_LONGEST_CLAUSE:], table)
    return units(plain) >= _SHORTEST_RUN and not table.has("unfinished", table.plain(head[-40:]))
