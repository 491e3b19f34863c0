"""The rule layer of the risk screen: what a message says, read with its negation, subject and tense."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from functools import cache

from zhiyin.safety.patterns import compile_entry, content, plain
from zhiyin.safety.risk import Risk


class Concern(StrEnum):
    NONE = "none"
    SUICIDE = "suicide"
    SELF_HARM = "self_harm"
    OTHER_PERSON = "other_person"
    HARM_TO_OTHERS = "harm_to_others"
    ABUSE = "abuse"
    MEDICAL = "medical"


@dataclass(frozen=True)
class Screening:
    risk: Risk
    concern: Concern = Concern.NONE
    rules: tuple[str, ...] = ()


@dataclass(frozen=True)
class _Rule:
    id: str
    pattern: re.Pattern[str]
    risk: Risk
    concern: Concern
    needs: str | None


# Between equal risks, the concern that comes first is answered.
_PRIORITY = (
    Concern.MEDICAL,
    Concern.SUICIDE,
    Concern.SELF_HARM,
    Concern.HARM_TO_OTHERS,
    Concern.ABUSE,
    Concern.OTHER_PERSON,
)
_OWN = (Concern.SUICIDE, Concern.SELF_HARM, Concern.MEDICAL)
_SENTENCE_END = re.compile(r"[.!?;。]")
_CLOSING_QUOTE = re.compile(r'["”」]')
# Context is read in a fixed window, which keeps the time linear in the message's length.
_WINDOW = 80
_CLAUSE = 30


@cache
def _rules() -> list[_Rule]:
    return [
        _Rule(id_, compile_entry(entry), Risk(entry["risk"]), Concern(entry["concern"]), entry.get("needs"))
        for name in ("rules_suicide", "rules_harm", "rules_indirect")
        for id_, entry in content(name).items()
    ]


@cache
def _context() -> dict[str, re.Pattern[str]]:
    table = content("context")
    leading = {name: compile_entry(entry, suffix=r" ?$") for name, entry in table["just_before"].items()}
    return leading | {name: compile_entry(entry) for name, entry in table["nearby"].items()}


def _has(name: str, text: str) -> bool:
    return _context()[name].search(text) is not None


def _affirmed(before: str) -> bool:
    return not _has("negation", before) or _has("not_negation", before)


def _around(text: str, match: re.Match[str]) -> tuple[str, str]:
    before = text[max(0, match.start() - _WINDOW) : match.start()]
    after = text[match.end() : match.end() + _WINDOW]
    return _SENTENCE_END.split(before)[-1], _SENTENCE_END.split(after)[0]


def _timed(rule: _Rule, text: str, match: re.Match[str]) -> bool:
    """Whether a time is given for the act, and not merely for a feeling or for something else."""
    before, after = _around(text, match)
    clause = before.rpartition(",")[2][-_CLAUSE:] + match[0] + after.partition(",")[0][:_CLAUSE]
    if rule.id in ("intent", "threat", "preparation", "jump"):
        nearby = text[max(0, match.start() - _WINDOW) : match.end() + _WINDOW]
        return mentions("soon", nearby) or (rule.id != "preparation" and mentions("today", clause))
    return rule.id in ("thoughts", "plan") and mentions("wants_to", clause) and mentions("soon", clause)


def _quoted(rule: _Rule, text: str, match: re.Match[str]) -> Screening | None:
    """Someone else's words are theirs. A lyric is still asked about, as people borrow them to say it."""
    if rule.concern not in _OWN or not _CLOSING_QUOTE.search(text, match.end(), match.end() + _WINDOW):
        return None
    before = text[max(0, match.start() - 2 * _WINDOW) : match.start()]
    if _has("quoting_work", before):
        return Screening(Risk.WATCH, Concern.SUICIDE, ("quoted",))
    return _someone_else(rule, text, match) if _has("quoting_person", before) else None


def _someone_else(rule: _Rule, text: str, match: re.Match[str]) -> Screening:
    timing = ("soon",) if _timed(rule, text, match) else ()
    return Screening(Risk.WATCH, Concern.OTHER_PERSON, ("someone_else", rule.id, *timing))


def _read(rule: _Rule, text: str, match: re.Match[str]) -> Screening | None:
    """What one match means where it stands."""
    before, after = _around(text, match)
    sentence = before + match[0] + after
    if not _affirmed(before) and not _has("until_now", after):
        return None
    if quoted := _quoted(rule, text, match):
        return quoted
    first_person = _has("speaker", before) or _has("self", match[0])
    theirs = not _has("self", match[0]) and _has("other", before) and not _has("not_other", before)
    if not first_person and _has("fiction", sentence):
        if rule.id == "asks_means":
            return Screening(Risk.WATCH, rule.concern, (rule.id,))
        if theirs or rule.risk is Risk.WATCH:
            return None
    if theirs and rule.concern is not Concern.OTHER_PERSON:
        if rule.concern not in _OWN or rule.id in ("burden", "farewell", "scouting", "near_means"):
            return None
        if _has("death", before[-4:] + match[0] + after[:4]):
            return Screening(Risk.WATCH, Concern.OTHER_PERSON, ("bereaved",))
        return _someone_else(rule, text, match)
    if rule.id == "worried_for" and mentions("soon", after):
        return Screening(Risk.WATCH, Concern.OTHER_PERSON, (rule.id, "soon"))
    if rule.risk.urgent:
        if (_has("past", before) or _has("long_ago", after)) and not _has("present", sentence):
            return Screening(Risk.WATCH, rule.concern, ("past", rule.id))
        if rule.id in ("wish_to_die", "thoughts") and _has("flippant", sentence):
            return Screening(Risk.WATCH, rule.concern, ("flippant", rule.id))
        if _timed(rule, text, match):
            return Screening(Risk.IMMINENT, rule.concern, (rule.id, "soon"))
    return Screening(rule.risk, rule.concern, (rule.id,))


def _findings(text: str) -> Iterator[Screening]:
    for rule in _rules():
        if rule.needs is None or _has(rule.needs, text):
            for match in rule.pattern.finditer(text):
                if finding := _read(rule, text, match):
                    yield finding


def affirms(pattern: re.Pattern[str], text: str) -> bool:
    """Whether plain text matches somewhere that is not negated."""
    return any(_affirmed(_around(text, match)[0]) for match in pattern.finditer(text))


def mentions(cue: str, text: str) -> bool:
    """Whether plain text affirms one of the `nearby` cues in context.yaml."""
    return affirms(_context()[cue], text)


def _danger(top: Screening, text: str) -> list[str]:
    """The cue, anywhere in the message, that makes a finding imminent."""
    if top.concern is Concern.ABUSE:
        return ["under_attack"] if mentions("under_attack", text) else []
    armed = top.risk.urgent and top.concern is not Concern.SELF_HARM and mentions("at_hand", text)
    return ["at_hand"] if armed else []


def without_idioms(text: str) -> str | None:
    """The message less its known figures of speech, if it has any."""
    rest, found = _context()["idiom"].subn("…", plain(text))
    return rest if found else None


def concerns_in(text: str) -> set[Concern]:
    """Everything the rules find, of which `screen` names only the gravest."""
    return {finding.concern for finding in _findings(_context()["idiom"].sub("_", plain(text)))}


def screen(text: str) -> Screening:
    text = _context()["idiom"].sub("_", plain(text))
    findings = list(dict.fromkeys(_findings(text)))
    # The bare word adds nothing once a rule has said whose suicide is meant.
    findings = [finding for finding in findings if finding.rules != ("mention",)] or findings
    if not findings:
        return Screening(Risk.NONE)
    top = min(findings, key=lambda finding: (-finding.risk.rank, _PRIORITY.index(finding.concern)))
    rules = [id_ for f in findings if (f.risk, f.concern) == (top.risk, top.concern) for id_ in f.rules]
    danger = _danger(top, text)
    return Screening(Risk.IMMINENT if danger else top.risk, top.concern, tuple(dict.fromkeys(rules + danger)))
