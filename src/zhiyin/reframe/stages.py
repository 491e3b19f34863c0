"""What each stage needs, and the only way from one stage to another."""

from enum import StrEnum

from zhiyin.emotion.distortions import Distortion
from zhiyin.reframe import cues
from zhiyin.reframe.record import BEFORE, Part, Record

_ABOUT_CAUSES = (Distortion.MIND_READING, Distortion.PERSONALIZING, Distortion.BLAMING)


class Stage(StrEnum):
    IDENTIFY = "identify"
    EXAMINE = "examine"
    REFRAME = "reframe"
    DONE = "done"

    @property
    def rank(self) -> int:
        return list(Stage).index(self)


def transition(stage: Stage, wanted: Stage, record: Record) -> Stage:
    """The wanted stage, but at most one ahead, and never beyond the first that still needs something."""
    supported = next((each for each in Stage if needs(each, record)), Stage.DONE)
    return list(Stage)[min(wanted.rank, stage.rank + 1, supported.rank)]


def needs(stage: Stage, record: Record) -> list[Part]:
    """In the order they are asked for."""
    parts = {
        Stage.IDENTIFY: (
            *(Part.SITUATION, Part.THOUGHT, Part.FEELING),
            *(Part.INTENSITY, Part.BELIEF, Part.DISTORTIONS),
        ),
        Stage.EXAMINE: (Part.FOR, Part.AGAINST, wider_angles(record)[0], Part.FRIEND),
        Stage.REFRAME: (Part.BALANCED, Part.ACCEPTED, *BEFORE),
        Stage.DONE: (),
    }
    return [part for part in parts[stage] if not _met(part, record)]


def wider_angles(record: Record) -> tuple[Part, Part]:
    """Exceptions and other explanations, the one that suits the thought first."""
    about_causes = any(cues.has(name, record.thought) for name in ("self_blame", "mind_reading"))
    if about_causes or set(record.distortions) & set(_ABOUT_CAUSES):
        return Part.ALTERNATIVES, Part.EXCEPTIONS
    return Part.EXCEPTIONS, Part.ALTERNATIVES


def _met(part: Part, record: Record) -> bool:
    match part:
        case Part.SITUATION | Part.THOUGHT | Part.FOR | Part.BALANCED | Part.ACCEPTED:
            return record.has(part)
        case Part.AGAINST:
            return bool(record.other_side)
        case Part.EXCEPTIONS | Part.ALTERNATIVES:
            return any(record.has(each) or each in record.skipped for each in wider_angles(record))
        case Part.DISTORTIONS if not record.guesses:
            return True
        case Part.INTENSITY if Part.FEELING in record.skipped:
            return True
        case Part.BELIEF_AFTER | Part.INTENSITY_AFTER if not record.has(BEFORE[part]):
            return True
    return record.has(part) or part in record.skipped
