"""Telling facts from feelings and guesses, and which side of the thought a fact is on."""

from itertools import groupby

from zhiyin.reframe import cues
from zhiyin.reframe.cues import Clause
from zhiyin.reframe.reading import Snag
from zhiyin.reframe.record import EVIDENCE, Part
from zhiyin.text.language import units

_SHORTEST = 1.5
_RESTATES = 0.6
_MARKED = (*EVIDENCE, Part.BALANCED)


def parse(text: str, asked: Part | None, thought: str) -> tuple[dict[Part, str], Snag]:
    """With nothing asked, only what they label themselves ("the evidence against is...") is taken."""
    found: dict[Part, str] = {}
    snag = Snag.NONE
    for part, labelled, run in _passages(text, asked):
        flaws = [flaw(_unlabelled(clause.text), part, thought) for clause in run]
        snag = next((each for each in flaws if each is not Snag.NONE), snag)
        usable = [each is Snag.NONE and not is_blank(one.text) for each, one in zip(flaws, run, strict=True)]
        for keep, group in groupby(zip(usable, run, strict=True), key=lambda pair: pair[0]):
            words = _unlabelled(cues.span(text, [clause for _, clause in group]))
            size = units(words) + any(map(str.isdigit, words))
            if keep and size >= _SHORTEST and not cues.is_only("an_amount", words):
                side = part if labelled else _side(words, part, text)
                found[side] = max(found.get(side, ""), words, key=len)
    return found, Snag.NONE if found else snag


def is_blank(text: str) -> bool:
    """Whether it is "I can't think of any", or anything else that must never pass for evidence."""
    bare = _unlabelled(text)
    blanks = (
        "act.dont_know",
        "act.no",
        "act.yes",
        "act.skip",
        "act.complaint",
        "act.true",
        "vague",
        "no_change",
    )
    return any(cues.is_only(name, form) for name in blanks for form in (text, bare)) or is_hollow(bare)


def is_hollow(text: str) -> bool:
    """Whether it names nothing at all, like "it is what it is"."""
    return bool(text) and not content(text) and not cues.has("thought_shape", text)


def content(text: str, *, moods: bool = False) -> float:
    """How many words are left without the hollow ones. "Awful" counts only where `moods` do."""
    rest = cues.pattern("hollow" if moods else "hollow_or_mood").sub(" ", cues.fold(text))
    return units(rest) + any(map(str.isdigit, rest))


def flaw(text: str, part: Part, thought: str) -> Snag:
    if part is Part.BALANCED:
        return Snag.NONE
    if part is Part.FRIEND:
        return Snag.VERDICT_AS_EVIDENCE if cues.has("friend_agrees", text) else Snag.NONE
    if cues.has("rosy", text) and not cues.has("reported", text):
        return Snag.ROSY
    if cues.has("reported", text) or (part is not Part.FOR and leaning(text) > 0):
        return Snag.NONE
    if cues.has("felt", text):
        return Snag.FEELING_AS_EVIDENCE
    if cues.has("mind_reading", text) and part is not Part.ALTERNATIVES:
        return Snag.MIND_READING
    restates = cues.likeness(text, thought) >= _RESTATES and not cues.has("dated", text)
    if leaning(text) <= 0 and (restates or cues.has("verdict", text)):
        return Snag.VERDICT_AS_EVIDENCE
    return Snag.NONE


def leaning(text: str) -> int:
    """Above zero for good news, which tells against a painful thought, and below it for bad."""
    total = 0
    for clause in cues.clauses(text):
        folded = cues.fold(clause.text)
        total += 2 * cues.has("mitigating", folded)
        for name, sign in (("good", 1), ("bad", -1)):
            for match in cues.pattern(name).finditer(folded):
                total += -sign if cues.has("negated", folded[: match.start()]) else sign
    return total


def _side(words: str, asked: Part, whole: str) -> Part:
    if asked is Part.FOR and (_is_good_news(words) or _is_objection(words, whole)):
        return Part.AGAINST
    explains = cues.opens("perhaps", words) and not (cues.has("dated", words) or cues.has("advising", words))
    if asked is not Part.FOR and explains:
        return Part.ALTERNATIVES
    if asked is Part.ALTERNATIVES and _is_counter_example(words):
        return Part.AGAINST
    if asked not in (Part.FOR, Part.FRIEND) and not cues.has("recovery", words):
        lean = leaning(words)
        # One mishap can explain another, so there it must be added to the pile in so many words.
        setback = cues.has("setback", words) and (
            asked is not Part.ALTERNATIVES or cues.has("piling_on", words)
        )
        if (lean < 0 and setback) or (lean <= 0 and cues.has("lack", words)):
            return Part.FOR
    return asked


def _is_objection(words: str, whole: str) -> bool:
    """After "nothing really, actually" or "to be fair", a fact that is not bad news is for the other side."""
    return cues.opens("objecting", whole) and leaning(words) >= 0 and not cues.has("fading", words)


def _is_counter_example(text: str) -> bool:
    """Something good that happened, which tells against the thought and explains nothing."""
    explains = cues.has("mitigating", text) or cues.has("perhaps", text)
    return leaning(text) > 0 and cues.has("concrete", text) and not explains


def _is_good_news(text: str) -> bool:
    if cues.has("others_do_better", text) or cues.has("fading", text):
        return False
    return leaning(text) > 0 or (leaning(text) == 0 and cues.opens("concession", text))


def _passages(text: str, asked: Part | None) -> list[tuple[Part, bool, list[Clause]]]:
    """Runs of clauses, each with the part it is offered for and whether they said so themselves."""
    passages: list[tuple[Part, bool, list[Clause]]] = []
    for clause in cues.clauses(text):
        bare = cues.after("filler", clause.text)
        label = next((part for part in _MARKED if cues.opens(f"label.{part}", bare)), None)
        if label:
            passages.append((label, True, [clause]))
        elif passages and not _turns(text, passages[-1], clause):
            passages[-1][2].append(clause)
        elif passages:
            passages.append((passages[-1][0], False, [clause]))
        elif asked:
            passages.append((asked, False, [clause]))
    return passages


def _turns(text: str, passage: tuple[Part, bool, list[Clause]], clause: Clause) -> bool:
    """Whether a "but" starts on the other side. "I failed once but passed the resit" is all one point."""
    part, _, run = passage
    if part is not Part.FOR or not cues.opens("contrast", clause.text):
        return False
    return _is_good_news(cues.span(text, run)) != _is_good_news(clause.text)


def _unlabelled(text: str) -> str:
    text = cues.after("filler", text)
    for part in _MARKED:
        text = cues.after(f"label.{part}", text)
    return cues.tidy(cues.after("friend_lead", text))
