"""Finding what is worth remembering in a message, by rules alone."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from functools import cache

from zhiyin.memory import dates
from zhiyin.memory.clauses import Clause, Parsed, parse
from zhiyin.memory.dates import When
from zhiyin.memory.discretion import discreet
from zhiyin.memory.finding import Finding, Kind, key, retires
from zhiyin.memory.lexicon import content, cue, pattern, slot_of
from zhiyin.memory.words import is_proper
from zhiyin.text.language import Language

# How far past its clause a pattern may read: "I have a cat. Her name is Mochi."
_REACH = 120
_MOST = 40
_FLAGS = frozenset({"ended", "anywhere", "about", "timeless", "moved", "proper", "pointing"})


@dataclass(frozen=True)
class _Rule:
    kind: Kind
    importance: int
    slot: str
    value: str
    tense: str
    flags: frozenset[str]
    statement: str
    patterns: tuple[re.Pattern[str], ...]


@cache
def _rules(language: Language) -> list[_Rule]:
    return [
        _Rule(
            Kind(entry.get("kind", "fact")),
            int(entry["importance"]),
            entry.get("slot", ""),
            entry.get("value", ""),
            entry.get("tense", ""),
            _FLAGS.intersection(entry),
            entry[language][0],
            tuple(map(pattern, entry[language][1:])),
        )
        for name in ("facts", "plans", "tastes")
        for entry in content(name)
        if language in entry
    ]


def extract(text: str, said_at: datetime) -> list[Finding]:
    """In the order told. `said_at` is in the person's own time zone."""
    parsed = parse(text)
    found: dict[object, Finding] = {}
    for index, clause in enumerate(parsed.clauses):
        if clause.stated and len(found) < _MOST:
            for finding in (*_states(parsed, index), *_plans(parsed, index, said_at)):
                identity = (finding.kind, finding.slot, key(finding.value), finding.ended, finding.due)
                found.setdefault(identity, finding)
    findings = list(found.values())
    return discreet([finding for finding in findings if not _outdone(finding, findings)], text)


def _applies(rule: _Rule, clause: Clause) -> bool:
    return (not clause.theirs or "about" in rule.flags) and (not clause.past or "timeless" in rule.flags)


def _states(parsed: Parsed, index: int) -> Iterator[Finding]:
    clause, plain = parsed.clauses[index], parsed.plain
    reach = clause.end + _REACH
    for rule in _rules(clause.language):
        if rule.kind in (Kind.event, Kind.promise) or not _applies(rule, clause):
            continue
        if "pointing" in rule.flags and _points_elsewhere(parsed, index):
            continue
        for expression in rule.patterns:
            if "anywhere" in rule.flags:
                matches = list(expression.finditer(plain, clause.start, reach))
            else:
                matches = list(filter(None, [expression.match(plain, clause.start, reach)]))
            for match in matches:
                following = parsed.clauses[index + 1 : index + 6]
                covered = [clause, *(other for other in following if other.start < match.end())]
                whole = match.start() < clause.end and match.end() < reach
                named = "proper" not in rule.flags or is_proper(match["value"])
                if whole and named and covered[-1].stated and not _hearsay(parsed, index, match):
                    evidence = parsed.sentences(clause, covered[-1])
                    yield _finding(rule, match, parsed.text, evidence, "")


def _points_elsewhere(parsed: Parsed, index: int) -> bool:
    """In "I used to be at Tesco, I don't work there now", it is not the present job that has ended."""
    before = parsed.clauses[max(0, index - 3) : index]
    return any(each.past or cue("somewhere").search(parsed.plain[each.start : each.end]) for each in before)


def _hearsay(parsed: Parsed, index: int, match: re.Match[str]) -> bool:
    """Whether it is within someone's words, or a bare 父亲去世了 in the middle of someone else's story."""
    clause = parsed.clauses[index]
    before = parsed.plain[clause.start : match.start()]
    if any(cue(name).search(before) for name in ("reporting", "wishing", "two_objects")):
        return True
    after_them = index > 0 and parsed.clauses[index - 1].theirs
    return after_them and clause.language == "zh" and not cue("speaker").search(match[0])


def _plans(parsed: Parsed, index: int, said_at: datetime) -> Iterator[Finding]:
    clause = parsed.clauses[index]
    start = _with_leading_date(parsed, index)
    words = parsed.text[start : clause.end]
    ahead = dates.resolve(words, said_at)
    if ahead is None and dates.mention(parsed.plain[start : clause.end]):
        return
    text, plain = _without(ahead, words, parsed.plain[start : clause.end], clause.language)
    evidence = parsed.sentences(clause, clause)
    for rule in _rules(clause.language):
        if rule.kind not in (Kind.event, Kind.promise) or not _applies(rule, clause):
            continue
        match = next(filter(None, (expression.match(plain) for expression in rule.patterns)), None)
        if match is None or (rule.kind is Kind.promise and cue("no_promise").search(match["value"])):
            continue
        when = dates.resolve(words, said_at, past=True) if rule.tense == "past" else ahead
        if not _in_tense(rule, when, said_at):
            continue
        finding = _finding(rule, match, text, evidence, dates.spell(when, clause.language) if when else "")
        if "moved" in rule.flags:
            moved = content("answers")[clause.language]["moved"].format(value=finding.value)
            yield finding.model_copy(update={"ended": True, "text": moved, "importance": 1})
        yield finding.model_copy(update={"due": when.last if when and not finding.ended else None})


def _with_leading_date(parsed: Parsed, index: int) -> int:
    """Where the clause starts, counting a date set off before it: "Tomorrow, I have an exam"."""
    clause, before = parsed.clauses[index], parsed.clauses[index - 1]
    if index and before.sentence == clause.sentence:
        words = parsed.plain[before.start : before.end].strip()
        if (found := dates.mention(words)) and found[1][0] == words:
            return before.start
    return clause.start


def _without(when: When | None, text: str, plain: str, language: Language) -> tuple[str, str]:
    if when is None:
        return text, plain
    left, right = len(plain[: when.start].rstrip()), len(plain) - len(plain[when.end :].lstrip(", "))
    gap = " " if language == "en" and left else ""
    return text[:left] + gap + text[right:], plain[:left] + gap + plain[right:]


def _in_tense(rule: _Rule, when: When | None, said_at: datetime) -> bool:
    if when is None or not rule.tense:
        return rule.tense in ("", "open")
    return when.first <= said_at.date() if rule.tense == "past" else when.last >= said_at.date()


def _finding(rule: _Rule, match: re.Match[str], text: str, evidence: str, date: str) -> Finding:
    groups = match.groupdict()
    parts = defaultdict(str, {name: text[slice(*match.span(name))].strip() for name in groups})
    one = re.sub("ies$", "y", parts["who"]).removesuffix("s") if cue("plural").fullmatch(parts["who"]) else ""
    statement = " ".join(
        rule.statement.format_map(parts | {"date": date, "one": one or parts["who"]}).split()
    )
    return Finding(
        kind=rule.kind,
        text=statement[0].upper() + statement[1:] if rule.kind is Kind.event else statement,
        evidence=evidence,
        importance=rule.importance,
        slot=rule.slot or slot_of(groups.get("who") or ""),
        value=rule.value or parts["value"],
        ended="ended" in rule.flags,
    )


def _outdone(finding: Finding, findings: list[Finding]) -> bool:
    """Whether the same message says it more fully, or says what has happened since."""
    if finding.kind is not Kind.fact:
        return False
    for other in findings:
        if other.slot != finding.slot or other is finding:
            continue
        if not finding.value and other.value and finding.ended == other.ended:
            return True
        if finding.ended != other.ended:
            ending, current = (finding, other) if finding.ended else (other, finding)
            fresh = current.slot == "employer" and cue("fresh").search(current.evidence)
            if retires(ending, current) and finding is (ending if fresh and not ending.value else current):
                return True
    return False
