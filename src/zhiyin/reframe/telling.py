"""Sorting what someone tells into the situation, the thought and the feeling."""

from dataclasses import dataclass
from enum import Enum, auto
from itertools import groupby

from zhiyin.reframe import cues, ratings
from zhiyin.reframe.cues import Clause
from zhiyin.reframe.record import Part
from zhiyin.text.language import HAN, units

_MOST_FEELINGS = 3
_SHORTEST_EVENT = 2


class _Kind(Enum):
    OTHER = auto()
    EVENT = auto()
    # Introduced as a thought ("I keep thinking..."), or only shaped like one.
    STATED = auto()
    THOUGHT = auto()
    QUESTION = auto()
    FEELING = auto()
    RATING = auto()
    VAGUE = auto()


@dataclass(frozen=True)
class Told:
    situation: str = ""
    thought: str = ""
    # They introduced the thought as one.
    stated: bool = False
    feeling: str = ""
    question: str = ""
    # What was none of these, and may be whatever was asked for.
    rest: str = ""
    vague: bool = False


def parse(text: str) -> Told:
    parts = cues.clauses(text)
    kinds = _in_context(parts, [_kind(clause) for clause in parts])
    runs: dict[_Kind, list[str]] = {}
    for kind, group in groupby(zip(kinds, parts, strict=True), key=lambda pair: pair[0]):
        runs.setdefault(kind, []).append(cues.span(text, [clause for _, clause in group]))

    def longest(kind: _Kind) -> str:
        return cues.tidy(max(runs.get(kind, [""]), key=len))

    thoughts = [*runs.get(_Kind.STATED, ()), *runs.get(_Kind.THOUGHT, ())]
    situation = cues.after("situation_lead", longest(_Kind.EVENT))
    return Told(
        situation=situation if units(situation) >= _SHORTEST_EVENT else "",
        thought=next(filter(None, map(as_thought, thoughts)), ""),
        stated=_Kind.STATED in runs,
        feeling=listed(feelings(text)),
        question=longest(_Kind.QUESTION),
        rest=longest(_Kind.OTHER),
        vague=_Kind.VAGUE in runs,
    )


def as_thought(text: str) -> str:
    """Without "I keep thinking that"."""
    return cues.tidy(cues.after("thought_lead", cues.after("filler", text)))


def feelings(text: str) -> list[str]:
    """The feelings that they name as their own and don't deny."""
    found: dict[str, str] = {}
    for clause in cues.clauses(text):
        folded = cues.fold(clause.text)
        for match in cues.pattern("feeling").finditer(folded):
            if not cues.has("not_their_feeling", folded[: match.start()]):
                found.setdefault(match[0], clause.text[match.start() : match.end()].lower())
    return list(found.values())[:_MOST_FEELINGS]


def listed(words: list[str]) -> str:
    return ("、" if HAN.search("".join(words)) else ", ").join(words)


def restated(question: str) -> str:
    """The fear inside "what if I fail?", where it can be had by taking words away."""
    if not cues.has("fear_frame", question):
        return ""
    keep = [True] * len(question)
    for match in cues.pattern("fear_frame").finditer(cues.fold(question)):
        keep[match.start() : match.end()] = [False] * len(match[0])
    fear = cues.tidy("".join(each for each, kept in zip(question, keep, strict=True) if kept))
    if units(fear) < _SHORTEST_EVENT:
        return ""
    subject = cues.pattern("subject_needing_will").match(cues.fold(fear))
    return f"{fear[: subject.end()]}'ll{fear[subject.end() :]}" if subject else fear


def rated(text: str, asked: Part | None, *, in_hundreds: bool) -> dict[Part, ratings.Rated]:
    """Ratings of belief and intensity. `asked` is whichever of the two an unlabelled one is for."""
    found: dict[Part, ratings.Rated] = {}
    subject = asked
    by_feeling: dict[str, ratings.Rated] = {}
    for clause in cues.clauses(text):
        named = _subject(clause.text)
        numbers = ratings.numbers(clause.text, in_hundreds=in_hundreds)
        if not numbers:
            if named is Part.BELIEF and not cues.has("thought_shape", clause.text):
                amount = ratings.in_words(clause.text) if cues.has("believes_it", clause.text) else None
                found = ({named: amount} if amount else {}) | found
            subject = asked or named or (Part.BELIEF if _kind(clause) is _Kind.STATED else None)
        elif (part := named or subject) and is_rating(clause.text, asked=bool(asked)):
            found[part], subject = numbers[-1], part
            if part is Part.INTENSITY and (named_feelings := feelings(clause.text)):
                # The strongest stands for them all, so the order they come in changes nothing.
                by_feeling[named_feelings[0]] = numbers[-1]
                found[part] = max(by_feeling.values(), key=lambda each: each.value)
            if cues.has("both", clause.text) and len(feelings(clause.text)) < 2:
                found = dict.fromkeys((Part.BELIEF, Part.INTENSITY), numbers[-1])
    amounts = (ratings.in_words(clause.text) for clause in cues.clauses(text) if _says_little(clause.text, 3))
    if asked and not found and units(text) <= 12 and (amount := next(filter(None, amounts), None)):
        found[asked] = amount
    return found


def _subject(text: str) -> Part | None:
    if cues.has("belief", text):
        return Part.BELIEF
    return Part.INTENSITY if cues.has("strength", text) or feelings(text) else None


def is_rating(text: str, *, asked: bool = False) -> bool:
    """A clause that gives a rating and little else, unlike "I got 40% in the exam"."""
    if not ratings.numbers(text) or cues.has("a_score", text):
        return False
    return _says_little(text, 4 if asked else 2 if _subject(text) else 0)


def _says_little(text: str, most: int) -> bool:
    rest = ratings.without(text)
    for name in ("feeling", "belief", "strength", "rating_talk"):
        rest = cues.pattern(name).sub(" ", rest)
    return len(cues.substance(rest)) <= most


def _kind(clause: Clause) -> _Kind:
    text = cues.after("filler", clause.text)
    inner = as_thought(text)
    if is_rating(text) or cues.is_only("believes_it", text):
        return _Kind.RATING
    if cues.is_only("vague", inner or text):
        return _Kind.VAGUE
    if cues.has("self_question", inner) or ("?" in clause.closing and cues.has("thought_shape", text)):
        return _Kind.QUESTION
    if feelings(text) and _only_feeling(inner):
        return _Kind.FEELING
    if cues.opens("thought_lead", text):
        return _Kind.STATED
    if cues.has("thought_shape", text) and not cues.has("reported", text):
        return _Kind.THOUGHT
    return _Kind.EVENT if cues.has("concrete", text) else _Kind.OTHER


def _only_feeling(text: str) -> bool:
    rest = cues.pattern("feeling_talk").sub(" ", cues.pattern("feeling").sub(" ", cues.fold(text)))
    return len(cues.substance(rest)) <= 1 and not cues.has("thought_shape", rest)


def _in_context(parts: list[Clause], kinds: list[_Kind]) -> list[_Kind]:
    """A clause with no character of its own goes with its neighbours."""
    for i in range(1, len(parts)):
        before, joined = kinds[i - 1], not parts[i - 1].ends_sentence
        bare_lead = before is _Kind.STATED and not as_thought(parts[i - 1].text)
        carries_on = joined and kinds[i] in (_Kind.OTHER, _Kind.THOUGHT)
        if bare_lead and kinds[i] is not _Kind.QUESTION:
            kinds[i] = _Kind.STATED
        elif before in (_Kind.STATED, _Kind.THOUGHT) and carries_on and cues.tidy(parts[i].text):
            kinds[i] = before
        elif before is _Kind.EVENT and kinds[i] is _Kind.OTHER:
            kinds[i] = _Kind.EVENT
    for i in reversed(range(len(parts) - 1)):
        if kinds[i] is _Kind.OTHER and kinds[i + 1] is _Kind.EVENT and not parts[i].ends_sentence:
            kinds[i] = _Kind.EVENT
    return kinds
