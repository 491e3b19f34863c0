"""Following someone who runs ahead of the questions."""

from zhiyin.reframe import balance, cues, evidence, telling
from zhiyin.reframe.record import OTHER_SIDE, Part, Record
from zhiyin.reframe.stages import Stage
from zhiyin.reframe.state import Exercise
from zhiyin.text.language import units

_SHORTEST_FACT = 4


def volunteered_side(text: str, state: Exercise) -> Part | None:
    """The side to try for a fact that comes in place of a rating, or of a yes or no to a guess."""
    record = state.record
    optional = state.asked in (Part.INTENSITY, Part.BELIEF, Part.DISTORTIONS)
    if not (optional and record.situation and record.thought) or units(text) < _SHORTEST_FACT:
        return None
    if not (cues.has("concrete", text) or evidence.leaning(text)):
        return None
    return Part.AGAINST if record.evidence_for else Part.FOR


def balanced_early(text: str, record: Record) -> dict[Part, str]:
    """A balanced thought that came unasked. If nothing supports the old one yet, its hard half does."""
    if not record.other_side:
        return {}
    if record.evidence_for:
        return {Part.BALANCED: sentence(text)} if balance.is_attempt(text, record) else {}
    turn = next((each for each in cues.clauses(text)[1:] if cues.opens("contrast", each.text)), None)
    if not turn or not balance.could_be_one(text, record) or cues.has("to_a_friend", text):
        return {}
    hard = evidence.parse(cues.after("contrast", text[: turn.start]), Part.FOR, record.thought)[0]
    if Part.FOR not in hard or not (balance.is_attempt(text, record) or cues.opens("contrast", text)):
        return {}
    return {Part.FOR: hard[Part.FOR], Part.BALANCED: sentence(text)}


def unfiled(state: Exercise) -> tuple[Exercise, str] | None:
    """If their last piece of evidence reads as a balanced thought: the state without it, and its words."""
    record, last = state.record, state.trail[-1] if state.trail else None
    if last not in OTHER_SIDE or not record.has(last) or record.balanced or state.stage is Stage.IDENTIFY:
        return None
    words, rest = record.get(last)[-1], record.undo(last)
    if rest.both_sides and balance.could_be_one(words, rest) and not cues.has("to_a_friend", words):
        return state.but(record=rest, trail=state.trail[:-1]), words
    return None


def split(text: str) -> tuple[str, str]:
    """The text up to a labelled balanced thought, and from it on, where any rating is a second one."""
    for clause in cues.clauses(text):
        if cues.opens("label.balanced", cues.after("filler", clause.text)):
            return text[: clause.start], text[clause.start :]
    return text, ""


def sentence(text: str) -> str:
    """A balanced thought without the agreement or the ratings that follow it."""
    for clause in cues.clauses(text):
        if telling.rated(clause.text, None, in_hundreds=False) or (
            clause.start and cues.is_only("agrees", clause.text)
        ):
            return cues.tidy(text[: clause.start])
    return cues.tidy(text)


def only_rates(text: str) -> bool:
    said = [clause.text for clause in cues.clauses(text) if not evidence.is_blank(clause.text)]
    return bool(said) and all(map(telling.is_rating, said))
