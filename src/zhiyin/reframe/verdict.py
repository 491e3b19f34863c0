"""The coordinator's verdict, and how much of it is believed."""

from difflib import SequenceMatcher
from enum import StrEnum
from typing import Literal

from pydantic import BaseModel

from zhiyin.emotion.distortions import Distortion
from zhiyin.mode import Heard
from zhiyin.reframe import cues, evidence, guessing, telling
from zhiyin.reframe.reading import Act, Reading, Snag
from zhiyin.reframe.record import EVIDENCE, LONGEST, OTHER_SIDE, TOLD, Part
from zhiyin.reframe.stages import Stage
from zhiyin.reframe.state import Exercise, Tender

_COPIED = 0.85
_SEARCHED = 3000
_SNAGS = {
    "vague": (Snag.VAGUE, (Part.SITUATION, Part.THOUGHT)),
    "only_a_feeling": (Snag.FEELING_AS_EVIDENCE, (Part.FOR, Part.AGAINST)),
    "guess_as_evidence": (Snag.MIND_READING, (Part.FOR, Part.AGAINST)),
    "too_rosy": (Snag.ROSY, (Part.BALANCED,)),
}

Guess = StrEnum("Guess", {"NONE": "none"} | {each.name: each.value for each in Distortion})  # type: ignore[misc]


class Pace(StrEnum):
    CARRY_ON = "carry_on"
    DIG_DEEPER = "dig_deeper"
    MOVE_ON = "move_on"


class Verdict(BaseModel):
    """Ratings are not here: code reads them, so a model can't invent one."""

    act: Literal[
        "answer",
        "yes",
        "no",
        "dont_know",
        "correct",
        "back",
        "skip",
        "pause",
        "resume",
        "stop",
        "other_problem",
        "asks_why",
        "meaning",
        "complaint",
        "suggest",
        "distress",
    ]
    situation: str = ""
    thought: str = ""
    feeling: str = ""
    evidence_for: str = ""
    evidence_against: str = ""
    balanced: str = ""
    caveat: Literal[
        "none", "vague", "only_a_feeling", "guess_as_evidence", "too_rosy", "plain_fact", "grief", "abuse"
    ]
    distortion: Guess
    step: Pace
    why: str = ""


def own_words(quoted: str, message: str) -> str:
    """The passage of the message that the model quoted, or nothing if it made the words up."""
    wanted, folded = cues.fold(cues.trim(quoted[:LONGEST])), cues.fold(message[:_SEARCHED])
    if len(wanted) < 2:
        return ""
    if (start := folded.find(wanted)) >= 0:
        return message[start : start + len(wanted)]
    blocks = SequenceMatcher(None, folded, wanted, autojunk=False).get_matching_blocks()
    blocks = [block for block in blocks if block.size > 1]
    if not blocks:
        return ""
    start, end = blocks[0].a, blocks[-1].a + blocks[-1].size
    copied = sum(block.size for block in blocks) / max(len(wanted), end - start)
    return cues.trim(message[start:end]) if copied >= _COPIED else ""


def merged(state: Exercise, heard: Heard, local: Reading, verdict: Verdict) -> Reading:
    """The model has the context, so it wins; but its nothing-to-report values leave the local reading."""
    if local.tapped:
        return local
    act = Act.WHY if verdict.act == "asks_why" else Act(verdict.act)
    if act is Act.ANSWER or local.act in (Act.DISTRESS, Act.PRIVACY, Act.ABOUT_AI, Act.STOP, Act.NEW):
        act = local.act
    quoted = _quoted(state, heard.text, local, verdict, correcting=act is Act.CORRECT)
    words, snag = local.words, local.snag
    if quoted:
        # It may have sorted the same words differently, so the local sorting of those goes.
        apart = {part: said for part, said in words.items() if not _overlaps(said, part, quoted)}
        words, snag = apart | quoted, Snag.NONE
    elif act is not local.act and act not in (Act.YES, Act.NO, Act.CORRECT):
        words, snag = {}, Snag.NONE
    objection, about = _SNAGS.get(verdict.caveat, (Snag.NONE, ()))
    asked = state.asked or Part.SITUATION
    # It may object once to an answer. After that it would be holding the person up.
    if asked in about and not state.missed(asked) and (asked not in quoted or objection is Snag.ROSY):
        words, snag = {part: said for part, said in words.items() if part is not asked}, objection
    tender = local.tender
    if verdict.caveat in (Tender.GRIEF, Tender.ABUSE) and tender is not Tender.ABUSE:
        tender = Tender(verdict.caveat)
    elif verdict.caveat == "plain_fact" and act is Act.ANSWER and Part.THOUGHT in words:
        act = Act.TRUE
    guesses = guessing.guesses(heard, quoted[Part.THOUGHT]) if Part.THOUGHT in quoted else local.guesses
    if verdict.distortion != "none":
        guesses = tuple(dict.fromkeys((Distortion(verdict.distortion), *guesses)))
    changes = {"act": act, "words": words, "snag": snag, "tender": tender, "guesses": guesses}
    return local.model_copy(update=changes)


def _quoted(
    state: Exercise, message: str, local: Reading, verdict: Verdict, *, correcting: bool
) -> dict[Part, str]:
    found: dict[Part, str] = {}
    for field in (*TOLD, Part.FOR, Part.AGAINST, Part.BALANCED):
        said = own_words(getattr(verdict, field), message)
        if not said or evidence.is_blank(said):
            continue
        part = state.asked if field is Part.AGAINST and state.asked in OTHER_SIDE else field
        if part in EVIDENCE:
            sorted_locally = evidence.parse(said, part, state.record.thought)[0]
            if not sorted_locally:
                continue
            if part is Part.ALTERNATIVES and Part.AGAINST in sorted_locally:
                part = Part.AGAINST
        if part in local.words or _expected(part, state, correcting):
            found[part] = telling.as_thought(said) or said if part is Part.THOUGHT else said
    if Part.FOR in found and any(found.get(part) == found[Part.FOR] for part in OTHER_SIDE):
        # One fact can't be both sides.
        return {}
    return found


def _expected(part: Part, state: Exercise, correcting: bool) -> bool:
    """Small models fill every field they can, so a part counts only when it is due."""
    if part in TOLD:
        return correcting or state.closed or not state.record.has(part)
    return state.stage is (Stage.EXAMINE if part in EVIDENCE else Stage.REFRAME) and (
        part in EVIDENCE or not state.record.accepted
    )


def _overlaps(said: str, part: Part, quoted: dict[Part, str]) -> bool:
    others = [words for each, words in quoted.items() if Part.FEELING not in (each, part)]
    return any(said in words or words in said for words in others)
