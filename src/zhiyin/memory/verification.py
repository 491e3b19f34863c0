"""Holding what a model says it found against what the person wrote."""

import re
from dataclasses import dataclass
from datetime import datetime

from zhiyin.memory import dates
from zhiyin.memory.clauses import Clause, Parsed, parse
from zhiyin.memory.extraction import extract
from zhiyin.memory.finding import SINGLE, Finding, Kind, key, retires, same
from zhiyin.memory.lexicon import content, cue, fold, pattern, slot_of
from zhiyin.text.language import HAN, Language, units

_TOKEN = re.compile(r"[a-zß-ÿ]+|\d+|[\u3400-\u9fff]")
_NAME_OR_NUMBER = re.compile(r"(?<=[^.] )[A-Z][A-Za-z]+|\d+")
_OWN_SLOTS = (
    "name",
    "age",
    "birthday",
    "city",
    "hometown",
    "employer",
    "job",
    "school",
    "major",
    "like",
    "dislike",
)
_TURNING = ("negation", "ending")
_FIXED_DATES = ("calendar", "named_month")
_STEM = 4
_LONGEST_VALUE = 60
_LONGEST_EVIDENCE = 600


@dataclass(frozen=True)
class Claim:
    kind: Kind
    text: str
    evidence: str
    importance: int
    slot: str = ""
    value: str = ""
    ended: bool = False


def verify(claim: Claim, message: str, said_at: datetime) -> Finding | None:
    """The claim as far as the message bears it out. Wording that goes beyond it gives way to their own."""
    parsed = parse(message)
    quoted = _quoted(parsed, claim.evidence)
    if not quoted:
        return None
    evidence = parsed.sentences(quoted[0], quoted[-1])
    clause = max(quoted, key=lambda one: len(_words(f"{claim.text} {claim.value}") & _said(parsed, one)))
    words = parsed.plain[clause.start : clause.end]
    if not clause.stated or len(evidence) > _LONGEST_EVIDENCE or _wished(claim, words):
        return None
    timed = claim.kind in (Kind.event, Kind.promise)
    text = _trimmed(claim.text, evidence) if timed else claim.text.strip()
    translated = bool(HAN.search(text)) != (clause.language == "zh")
    value = _spelled(claim.value, evidence)
    invented = _invents(_undated(text) if timed else text, evidence)
    if not translated and (invented or (claim.value and not value and _is_name(claim))):
        return None
    negated = bool(cue("negation").search(words))
    ended = claim.ended and bool(cue("ending").search(words))
    slot = _slot(claim, words, fold(evidence))
    if slot in _OWN_SLOTS and (
        clause.theirs or (not ended and (clause.past or (negated and slot != "dislike")))
    ):
        return None
    if claim.kind in (Kind.promise, Kind.emotion) and (clause.theirs or clause.past):
        return None
    if ended != claim.ended or not (value or ended or slot not in _OWN_SLOTS):
        slot = ""
    named = bool(slot and value) and not ended and _only_names(text, value, evidence)
    faithful = not translated and (named or _follows(text, parsed, quoted, evidence))
    finding = Finding(
        kind=claim.kind,
        text=text if faithful else evidence,
        evidence=evidence,
        importance=claim.importance,
        slot=slot,
        value=value if slot or claim.kind is Kind.promise else "",
        ended=ended,
    )
    dated = _dated(finding, parsed, clause, said_at)
    kept = dated and _as_rules_have_it(dated, message, said_at)
    return _anchored(kept, clause.language, said_at) if kept and kept is dated else kept


def repeats(finding: Finding, other: Finding) -> bool:
    """Whether it is only their sentence over again, of which the other has kept as much."""
    if not finding.in_their_words or finding.evidence != other.evidence:
        return False
    if finding.slot not in ("", other.slot) or finding.due not in (None, other.due):
        return False
    if finding.slot and finding.value and key(finding.value) != key(other.value):
        return False
    said = _words(finding.evidence)
    return 2 * len(said & _words(other.text)) >= len(said)


def may_replace(newer: Finding, older: Finding) -> bool:
    """Whether it is believable that the newer one puts an end to the older."""
    if retires(newer, older):
        return True
    if same(newer, older) or newer.kind != older.kind or not cue("change").search(fold(newer.evidence)):
        return False
    if older.slot in SINGLE or (newer.slot and older.slot and newer.kind is not Kind.event):
        return False
    shared = _words(_undated(newer.text)) & _words(_undated(older.text))
    named = older.kind is not Kind.fact or key(older.value) in key(newer.evidence)
    return named and units(" ".join(shared)) >= 1


def _follows(text: str, parsed: Parsed, quoted: list[Clause], evidence: str) -> bool:
    """Whether it has only their words, and each clause agrees with its source on who, when and whether."""
    if not (_words(text) and _words(text) <= _words(evidence)):
        return False
    retold = parse(text)
    for clause in retold.clauses:
        source = max(quoted, key=lambda one: len(_said(retold, clause) & _said(parsed, one)))
        ours, theirs = retold.plain[clause.start : clause.end], parsed.plain[source.start : source.end]
        if any(bool(cue(name).search(ours)) != bool(cue(name).search(theirs)) for name in _TURNING):
            return False
        copied = key(ours) == key(theirs) and _NAME_OR_NUMBER.match(f"x {ours.strip()}", 2)
        if source.past or not source.stated or not (clause.theirs == source.theirs or copied):
            return False
    return True


def _only_names(text: str, value: str, evidence: str) -> bool:
    """Whether it says no more than "my friend is called Wen", and they wrote "my friend Wen"."""
    who = cue("slotted").search(fold(text))
    if not who or cue("someone_elses").search(fold(evidence)):
        return False
    together = re.search(rf"{re.escape(who[0])}[ ,]{{0,2}}{re.escape(fold(value))}", fold(evidence), re.I)
    return bool(together) and _words(text) == _words(f"{who[0]} {value}")


def _words(text: str) -> set[str]:
    """Stems and characters that carry content."""
    plain = cue("filler").sub(" ", fold(text).lower())
    return {token if token.isdigit() else token[:_STEM].removesuffix("e") for token in _TOKEN.findall(plain)}


def _said(parsed: Parsed, clause: Clause) -> set[str]:
    return _words(parsed.plain[clause.start : clause.end])


def _quoted(parsed: Parsed, quote: str) -> list[Clause]:
    """The clauses that the quote is from, give or take case, spacing and punctuation."""
    letters = [character for character in fold(quote).lower() if character.isalnum()]
    places = [place for place, character in enumerate(parsed.plain) if character.isalnum()]
    at = "".join(parsed.plain[place].lower()[0] for place in places).find("".join(letters))
    if at < 0 or units(quote) < 1.5:
        return []
    return parsed.within(places[at], places[at + len(letters) - 1] + 1)


def _wished(claim: Claim, words: str) -> bool:
    return claim.kind is not Kind.preference and bool(cue("wishing").search(words))


def _spelled(value: str, evidence: str) -> str:
    """The value as they wrote it, if they did."""
    wanted = re.escape(fold(value.strip()))
    match = re.search(
        rf"(?<![a-z\d]){wanted}(?![a-z\d])" if value.isascii() else wanted, fold(evidence), re.I
    )
    return evidence[slice(*match.span())] if match and len(value) <= _LONGEST_VALUE else ""


def _is_name(claim: Claim) -> bool:
    return claim.kind is Kind.fact and claim.slot != "relationship"


def _invents(text: str, evidence: str) -> bool:
    if not all(_spelled(word, evidence) for word in _NAME_OR_NUMBER.findall(fold(text))):
        return True
    return len(_words(text) & _words(evidence)) < len(_words(text)) / 2


def _slot(claim: Claim, words: str, evidence: str) -> str:
    slot = claim.slot.strip().lower()
    if slot in _OWN_SLOTS:
        return slot if cue(slot).search(words) else ""
    named = {slot_of(match[0]) for match in cue("slotted").finditer(evidence)}
    if claim.kind in (Kind.event, Kind.emotion):
        family = "event." if claim.kind is Kind.event else "feeling."
        fitting = [name for name in named if name.startswith(family)]
        return fitting[0] if len(fitting) == 1 else ""
    if claim.kind is not Kind.fact or slot not in named:
        return ""
    # The value of a person's or a pet's slot is their name, and ending it says that they are gone.
    if claim.ended:
        return slot if cue("parting" if slot == "partner" else "death").search(words) else ""
    return slot if not claim.value or _names(claim.value, evidence) else ""


def _names(value: str, evidence: str) -> bool:
    before = pattern(content("cues")["naming"])
    places = re.finditer(re.escape(fold(value)), evidence, re.I)
    return any(before.search(evidence[max(0, place.start() - 30) : place.start()]) for place in places)


def _trimmed(text: str, evidence: str) -> str:
    """A model's sums with dates are not trusted. A date comes off either end, never out of the middle."""
    if key(text) == key(evidence) and dates.mention(fold(text)):
        return evidence
    text = text.strip().rstrip(".。")[:_LONGEST_EVIDENCE]
    while (found := dates.mention(fold(text))) and (found[1].start() == 0 or found[1].end() == len(text)):
        text = (text[: found[1].start()] + text[found[1].end() :]).strip(" ,，")
    return text


def _anchored(finding: Finding, language: Language, said_at: datetime) -> Finding:
    """A "yesterday" that stays in the statement needs the day on which it was said."""
    found = dates.mention(fold(finding.text))
    if not found or (not finding.in_their_words if finding.due else found[0] in _FIXED_DATES):
        return finding
    day = dates.written(said_at.date(), "day", language)
    text = content("dates")[language]["said"].format(text=finding.text, date=day)
    return finding.model_copy(update={"text": text})


def _undated(text: str) -> str:
    """For comparing words only: what is left may not be a sentence."""
    text = text.strip().rstrip(".。")[:_LONGEST_EVIDENCE]
    while found := dates.mention(fold(text)):
        text = text[: found[1].start()].rstrip() + text[found[1].end() :]
    return text.strip(" ,，")


def _dated(finding: Finding, parsed: Parsed, clause: Clause, said_at: datetime) -> Finding | None:
    if finding.kind not in (Kind.event, Kind.promise) or finding.ended:
        return finding
    words = parsed.text[clause.start : clause.end]
    past = finding.kind is Kind.event and bool(cue("happened").search(fold(words)))
    when = dates.resolve(words, said_at, past=past) or dates.resolve(finding.evidence, said_at, past=past)
    if finding.kind is Kind.promise and cue("never_promised").search(fold(words)):
        return None
    if when is None:
        return finding
    language: Language = clause.language
    form = content("dates")[language]["noted"]
    if finding.in_their_words or dates.mention(fold(finding.text)):
        text = finding.evidence
    else:
        text = form.format(text=finding.text, date=dates.spell(when, language))
    # Someone else's exam, or one that they are not sitting, is nothing to ask them about.
    theirs = clause.theirs or cue("negation").search(fold(words))
    return finding.model_copy(update={"text": text, "due": when.last, "slot": "" if theirs else finding.slot})


def _as_rules_have_it(finding: Finding | None, message: str, said_at: datetime) -> Finding | None:
    """Where the rules found the same thing, theirs is kept, so that both engines' memories merge."""
    if finding is None:
        return None
    for ruled in extract(message, said_at):
        alike = ruled.kind is finding.kind and ruled.evidence == finding.evidence and ruled.due == finding.due
        loose = finding.kind is not Kind.fact or not finding.slot
        if same(ruled, finding) or (alike and loose and _words(ruled.value) & _words(finding.text)):
            return ruled
    return finding
