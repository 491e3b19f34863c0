"""The balanced thought: what is wrong with an attempt, and a draft made of their own evidence."""

from zhiyin.reframe import cues, evidence
from zhiyin.reframe.reading import Snag
from zhiyin.reframe.record import LONGEST, Record
from zhiyin.reframe.wording import wording
from zhiyin.text.language import Language, units
from zhiyin.text.sentences import join

# These are never kept. The other two rest on rougher tests, so they are raised once and then left to them.
DISQUALIFYING = (Snag.ROSY, Snag.ABSOLUTE, Snag.UNCHANGED)
_SAME = 0.6
_LONGEST_PIECE = 30
_LONGEST_THOUGHT = 15


def flaw(text: str, record: Record) -> Snag:
    if _asserts("rosy", text):
        return Snag.ROSY
    turns = cues.has("contrast", text) or cues.has("qualified", text)
    if not (turns or _answers_the_label(text, record)) and cues.likeness(text, record.thought) >= _SAME:
        return Snag.UNCHANGED
    if _asserts("absolute", text):
        return Snag.ABSOLUTE
    if _answers_the_label(text, record):
        return Snag.NONE
    words = cues.substance(text)
    hard = cues.substance(" ".join((record.situation, *record.evidence_for)))
    other = cues.substance(" ".join(record.other_side))
    if not (cues.has("difficulty", text) or cues.has("bad", text) or (turns and words & hard)):
        return Snag.NO_DIFFICULTY
    second_half = cues.pattern("contrast").split(cues.fold(text))[-1]
    if not (
        words & (other - hard - cues.substance(record.thought))
        or (turns and (cues.has("good", text) or cues.has("happened", second_half)))
    ):
        return Snag.NO_EVIDENCE if turns or evidence.leaning(text) >= 0 else Snag.UNCHANGED
    return Snag.NONE


def _answers_the_label(text: str, record: Record) -> bool:
    """As in "one bad exam doesn't mean I'm stupid": it owns what happened and refuses the verdict."""
    rest, refusals = cues.pattern("unlabels").subn(",", cues.fold(text))
    if not refusals or cues.has("self_label", rest):
        return False
    hard = cues.substance(" ".join((record.situation, *record.evidence_for)))
    return cues.has("difficulty", rest) or cues.has("bad", rest) or bool(cues.substance(rest) & hard)


def is_attempt(text: str, record: Record) -> bool:
    """Whether it is plainly a balanced thought, whatever was asked for."""
    if cues.has("to_a_friend", text) or not cues.has("first_person", text):
        return False
    if cues.has("denies", text):
        return True
    hard_half = cues.pattern("contrast").split(cues.after("contrast", cues.fold(text)))[0]
    about_this = cues.substance(hard_half) & cues.substance(f"{record.situation} {record.thought}")
    admits = bool(about_this) and cues.has("difficulty", hard_half) and not cues.has("dated", hard_half)
    return admits and could_be_one(text, record) and flaw(text, record) is Snag.NONE


def could_be_one(text: str, record: Record) -> bool:
    """Whether something filed as evidence has the two halves of a balanced thought."""
    two_halves = any(cues.has(name, text) for name in ("contrast", "qualified", "denies"))
    return two_halves and flaw(text, record) not in DISQUALIFYING


def mended(earlier: str, addition: str, record: Record, language: Language) -> str:
    """Asked what their sentence lacks, some rewrite it and some give only the missing half."""
    whole = flaw(addition, record) is Snag.NONE and cues.has("contrast", addition)
    if not earlier or whole or cues.likeness(earlier, addition) >= 0.4:
        return addition
    if flaw(addition, record) in (Snag.ROSY, Snag.ABSOLUTE):
        return addition
    frames = wording(language).draft
    if flaw(earlier, record) is Snag.NO_DIFFICULTY:
        return frames["mend_difficulty"][0].format(hard=_capital(addition), other=_inside(earlier))
    return frames["mend_evidence"][0].format(hard=_capital(earlier), other=_inside(addition))


def draft(record: Record, language: Language, variant: int) -> str:
    frames = wording(language).draft

    def framed(name: str, **pieces: str) -> str:
        return frames[name][variant % len(frames[name])].format(**pieces)

    hard = _statements((*record.evidence_for, record.situation))
    facts = _statements((*record.evidence_against, *record.exceptions))
    maybe = _statements(record.alternatives)
    said = [framed("hard", hard=hard[0]) if hard else framed("hard_unsaid")]
    if len(facts) > 1 and units(facts[0] + facts[-1]) <= _LONGEST_PIECE:
        said.append(framed("two_facts", one=facts[0], other=facts[-1]))
    elif facts:
        said.append(framed("fact", one=facts[0]))
    if maybe:
        said.append(framed("maybe" if facts else "only_maybe", one=maybe[0]))
    if not (facts or maybe):
        name = "friend" if record.friend == record.other_side else "fragment"
        said.append(framed(name, one=record.other_side[0][: LONGEST // 2]))
    thought = record.thought
    answerable = 2 <= units(thought) <= _LONGEST_THOUGHT and len(cues.clauses(thought)) == 1
    if answerable and cues.has("statement", thought):
        return join([*said, framed("answer", thought=_inside(thought))])[:LONGEST]
    return join([*said, framed("close")])[:LONGEST]


def _statements(items: tuple[str, ...]) -> list[str]:
    """Those that are whole, short statements, ready to go inside a sentence."""
    tidied = [cues.tidy(cues.after("perhaps", item)) for item in items]
    return [
        _inside(item)
        for item in tidied
        if 2 <= units(item) <= _LONGEST_PIECE
        and cues.has("statement", item)
        and not _asserts("absolute", item)
    ]


def _capital(text: str) -> str:
    return text[0].upper() + _inside(text)[1:]


def _inside(text: str) -> str:
    text = cues.neat(text)
    return text[0].lower() + text[1:] if cues.opens("common_opening", text) else text


def _asserts(name: str, text: str) -> bool:
    """Whether the pattern is there other than as "that doesn't mean I'll never..."."""
    folded = cues.fold(text)
    return any(not cues.has("disowned", folded[: m.start()]) for m in cues.pattern(name).finditer(folded))
