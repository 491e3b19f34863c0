"""Hearing a question about what is remembered, or an order to forget."""

import re
from dataclasses import dataclass
from enum import StrEnum

from zhiyin.memory.clauses import parse
from zhiyin.memory.finding import Finding, Kind
from zhiyin.memory.lexicon import content, cue, either, fold, pattern, slot_of
from zhiyin.text.language import HAN


@dataclass(frozen=True)
class Asking:
    """With neither a slot nor a subject, they ask for all that is known of them."""

    slot: str = ""
    # What to search for, in their words.
    about: str = ""
    # They ask what the slot held before it changed.
    former: bool = False

    @property
    def everything(self) -> bool:
        return not self.slot and not self.about

    def answered_by(self, finding: Finding) -> bool:
        if self.everything:
            return not (finding.sensitive or finding.ended or finding.kind is Kind.emotion)
        return _under(self.slot, finding) and (not self.former or (finding.ended and bool(finding.value)))


class Scope(StrEnum):
    last = "last"
    about = "about"
    everything = "everything"


@dataclass(frozen=True)
class Forgetting:
    scope: Scope
    about: str = ""
    slot: str = ""

    def covers(self, finding: Finding, *, retired: bool = False) -> bool:
        """Whether it is in the slot that they named. An ex was a partner when first told of."""
        ex = self.slot == "person.ex" and finding.slot == "partner" and (finding.ended or retired)
        return ex or _under(self.slot, finding)


Request = Asking | Forgetting


def _under(slot: str, finding: Finding) -> bool:
    return bool(slot) and (finding.slot == slot or finding.slot.startswith(f"{slot}."))


def read(text: str) -> Request | None:
    parsed = parse(text)
    for clause in parsed.clauses:
        before = parsed.plain[max(clause.sentence[0], clause.start - 80) : clause.start]
        if cue("reporting").search(before) and not cue("own_subject").match(before.lstrip()):
            continue
        for entry in content("requests")["forms"]:
            for source in entry.get(clause.language, ()):
                match = pattern(source).match(parsed.plain, clause.start, clause.sentence[1])
                if not match or ("forget" in entry and _narrated(before, match[0])):
                    continue
                if request := _request(entry, match, text, len(parsed.clauses)):
                    return request
    return None


def _narrated(before: str, words: str) -> bool:
    """Whether it goes on from a subject: "I get nervous and forget my name"."""
    if cue("joined").search(before):
        return not cue("addressing").search(words)
    subject = cue("own_subject").match(before.lstrip()) or cue("other_subject").match(before.lstrip())
    return bool(subject and HAN.search(words) and not cue("addressing").search(before[-2:] + words))


def confirms(text: str) -> bool:
    """Whether it is a plain yes to "shall I forget everything?". Anything less keeps the memories."""
    return bool(pattern(content("requests")["yes"]).fullmatch(fold(text).strip()))


def _request(entry: dict[str, str], match: re.Match[str], text: str, clauses: int) -> Request | None:
    if "alone" in entry and clauses > int(entry["alone"]):
        return None
    about = text[slice(*match.span("about"))].strip() if match.groupdict().get("about") else ""
    slot = _slot(fold(about)) if about else ""
    if entry.get("ask") == "told":
        return _as_told(about, match.groupdict().get("wh") or "")
    if "forget" in entry:
        return Forgetting(Scope(entry["forget"]), about, slot)
    if "former" in entry:
        return Asking(entry["former"], about, former=True)
    if "slotted" in entry and not slot:
        return None
    return Asking(slot, about)


def _as_told(about: str, question_word: str) -> Asking:
    """In "where did I say I worked?", the slot is that of "where I work"."""
    plain = fold(about)
    for past, present in content("requests")["in_the_present"].items():
        plain = pattern(past).sub(present, plain)
    slot = _slot(f"{question_word} {plain}".strip()) or _slot(plain)
    return Asking(slot, pattern(content("requests")["padding"]).sub("", about).strip() or about)


def _slot(about: str) -> str:
    """Only when the words ask for no more than the slot holds: "my sister's job" is not "person.sister"."""
    for slot, entry in content("requests")["slots"].items():
        if match := either(entry).fullmatch(about):
            who = next(filter(None, match.groups()), "")
            return slot_of(who) if who else str(slot)
    return ""
