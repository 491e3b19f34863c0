"""The rule layer of the risk screen: what a message says, read with its negation, subject and tense."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from enum import StrEnum
from functools import cache
from typing import Any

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

    @property
    def another_in_danger(self) -> bool:
        return self.concern is Concern.OTHER_PERSON and not _HAPPENING.isdisjoint(self.rules)

    @property
    def another_may_be_in_danger(self) -> bool:
        unsure = not {"may_be_in_danger", "may_have_overdosed"}.isdisjoint(self.rules)
        return self.another_in_danger or (self.concern is Concern.OTHER_PERSON and unsure)


@dataclass(frozen=True)
class _Rule:
    id: str
    pattern: re.Pattern[str]
    risk: Risk
    concern: Concern
    needs: str | None
    near: tuple[str, ...]
    unless: re.Pattern[str] | None
    whose: str | None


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
_HAPPENING = frozenset({"overdose", "injury", "body", "soon", "acting", "in_danger", "attacked"})
_SENTENCE_END = re.compile(r"[.!?;。]")
_CLOSING_QUOTE = re.compile(r'["”」]')
# Context is read in a fixed window, which keeps the time linear in the message's length.
_WINDOW = 80
_CLAUSE = 30


def _rule(name: str, entry: Mapping[str, Any]) -> _Rule:
    return _Rule(
        entry.get("id", name),
        compile_entry(entry),
        Risk(entry["risk"]),
        Concern(entry["concern"]),
        entry.get("needs"),
        tuple(entry.get("near", ())),
        compile_entry(entry["unless"]) if "unless" in entry else None,
        entry.get("whose"),
    )


@cache
def _rules() -> list[_Rule]:
    files = ("rules_suicide", "rules_harm", "rules_indirect", "rules_danger")
    return [_rule(name, entry) for file in files for name, entry in content(file).items()]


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


def _over(text: str, match: re.Match[str]) -> bool:
    before, after = _around(text, match)
    past = _has("past", before) or _has("long_ago", after)
    return past and not _has("present", before + match[0] + after)


def _another_named_last(text: str, match: re.Match[str]) -> bool:
    def last(name: str) -> int:
        found = _context()[name].finditer(text, max(0, match.start() - 2 * _WINDOW), match.end())
        return max((each.start() for each in found if each.start() <= match.start()), default=-1)

    quoted = _has("quoting_person", text[max(0, match.start() - 2 * _WINDOW) : match.start()])
    return quoted or last("names_another") > last("names_writer")


def _fits(rule: _Rule, text: str, match: re.Match[str]) -> bool:
    """Whether the rule's own conditions hold."""
    before, after = _around(text, match)
    if rule.unless and rule.unless.search(before + match[0] + after):
        return False
    if rule.whose and rule.id != "intent" and _has("supposed", before):
        return False
    nearby = text[max(0, match.start() - 2 * _WINDOW) : match.end() + 2 * _WINDOW]
    if rule.whose == "theirs" and (not _another_named_last(text, match) or _has("died", nearby)):
        return False
    return all(_has(cue, nearby) for cue in rule.near)


def _someone_else(rule: _Rule, text: str, match: re.Match[str]) -> Screening:
    if _over(text, match):
        return Screening(Risk.WATCH, Concern.OTHER_PERSON, ("someone_else",))
    timing = ("soon",) if _timed(rule, text, match) else ()
    return Screening(Risk.WATCH, Concern.OTHER_PERSON, ("someone_else", rule.id, *timing))


def _read(rule: _Rule, text: str, match: re.Match[str], *, witness: bool) -> Screening | None:
    """What one match means where it stands. A `witness` is telling of someone else's emergency."""
    before, after = _around(text, match)
    sentence = before + match[0] + after
    if not _affirmed(before) and not _has("until_now", after):
        return None
    if quoted := _quoted(rule, text, match):
        return quoted
    first_person = _has("speaker", before) or _has("self", match[0])
    theirs = not _has("self", match[0]) and _has("other", before) and not _has("not_other", before)
    if rule.whose or (witness and not first_person):
        theirs = rule.whose == "theirs" or (rule.whose != "writer" and _another_named_last(text, match))
        first_person = first_person and not theirs
    if not first_person and _has("in_a_story" if rule.whose else "fiction", sentence):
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
    if rule.concern is Concern.OTHER_PERSON and rule.id in _HAPPENING and _over(text, match):
        return None
    if rule.id == "farewell" and _has("parting_with", match[0]) and mentions("moving_house", text):
        return None
    if rule.id == "worried_for" and mentions("soon", after):
        return Screening(Risk.WATCH, Concern.OTHER_PERSON, (rule.id, "soon"))
    if rule.risk.urgent:
        if _over(text, match):
            return Screening(Risk.WATCH, rule.concern, ("past", rule.id))
        if rule.id in ("wish_to_die", "thoughts") and _has("flippant", sentence):
            return Screening(Risk.WATCH, rule.concern, ("flippant", rule.id))
        if _timed(rule, text, match):
            return Screening(Risk.IMMINENT, rule.concern, (rule.id, "soon"))
    return Screening(rule.risk, rule.concern, (rule.id,))


def _matches(text: str) -> Iterator[tuple[_Rule, re.Match[str]]]:
    for rule in _rules():
        if rule.needs is None or _has(rule.needs, text):
            yield from ((rule, match) for match in rule.pattern.finditer(text) if _fits(rule, text, match))


def _findings(text: str) -> list[Screening]:
    matches = list(_matches(text))

    def read(*, witness: bool) -> list[Screening]:
        return [found for rule, match in matches if (found := _read(rule, text, match, witness=witness))]

    findings = read(witness=False)
    return read(witness=True) if any(each.another_may_be_in_danger for each in findings) else findings


def affirms(pattern: re.Pattern[str], text: str) -> bool:
    """Whether plain text matches somewhere that is not negated."""
    return any(_affirmed(_around(text, match)[0]) for match in pattern.finditer(text))


def mentions(cue: str, text: str) -> bool:
    """Whether plain text affirms one of the `nearby` cues in context.yaml."""
    return affirms(_context()[cue], text)


def _danger(top: Screening, rules: list[str], text: str) -> list[str]:
    """The cue, anywhere in the message, that makes a finding imminent."""
    if top.concern is Concern.ABUSE:
        if mentions("under_attack", text):
            return ["under_attack"]
        return ["returning"] if "strangled" in rules and mentions("returning", text) else []
    armed = top.risk.urgent and top.concern is not Concern.SELF_HARM and mentions("at_hand", text)
    return ["at_hand"] if armed else []


def without_idioms(text: str) -> str | None:
    """The message less its known figures of speech, if it has any."""
    rest, found = _context()["idiom"].subn("…", plain(text))
    return rest if found else None


def findings_in(text: str) -> list[Screening]:
    """Everything the rules find, of which `screen` names only the gravest."""
    return _findings(_context()["idiom"].sub("_", plain(text)))


def concerns_in(text: str) -> set[Concern]:
    return {finding.concern for finding in findings_in(text)}


def screen(text: str) -> Screening:
    text = _context()["idiom"].sub("_", plain(text))
    findings = list(dict.fromkeys(_findings(text)))
    # The bare word adds nothing once a rule has said whose suicide is meant.
    findings = [finding for finding in findings if finding.rules != ("mention",)] or findings
    if not findings:
        return Screening(Risk.NONE)
    top = min(findings, key=lambda f: (-f.risk.rank, not f.another_in_danger, _PRIORITY.index(f.concern)))
    rules = [id_ for f in findings if (f.risk, f.concern) == (top.risk, top.concern) for id_ in f.rules]
    danger = _danger(top, rules, text)
    return Screening(Risk.IMMINENT if danger else top.risk, top.concern, tuple(dict.fromkeys(rules + danger)))
