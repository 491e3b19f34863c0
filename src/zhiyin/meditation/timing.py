"""How long each part lasts, and the silences that make the words last that long."""

from collections.abc import Iterable, Sequence

import numpy as np

from zhiyin.errors import InputError
from zhiyin.meditation import graph
from zhiyin.meditation.contracts import (
    LONGEST_MINUTES,
    SHORTEST_MINUTES,
    Assessment,
    Block,
    Caution,
    Concept,
    Part,
    Plan,
    Segment,
    Target,
    Tone,
)
from zhiyin.text.language import Language
from zhiyin.voice.pace import speaking_seconds

SHORTEST_PAUSE, LONGEST_PAUSE = 1.0, 25.0
# A long silence leaves these listeners alone with what they came to get some distance from.
NEEDS_COMPANY = frozenset({Caution.TRAUMA, Caution.PANIC, Caution.SEVERE_DEPRESSION})

# Seconds at these lengths, and in proportion between them. The core has the rest.
_MINUTES = (3, 8, 9, 10, 15, 30)
_SECONDS = {
    Part.OPENING: (38, 55, 60, 60, 60, 90),
    Part.INTEGRATION: (30, 120, 120, 120, 180, 230),
    Part.CLOSING: (22, 50, 60, 60, 60, 75),
}
_MAIN_SHARE = 1.2


def plan(concept: Concept, minutes: float, *, avoid: Iterable[str] = ()) -> Plan:
    """Uses as many of the concept's techniques as the length has room for, and adds to them if too few."""
    if not SHORTEST_MINUTES <= minutes <= LONGEST_MINUTES:
        raise InputError(f"A meditation lasts from {SHORTEST_MINUTES} to {LONGEST_MINUTES} minutes.")
    cautions = concept.contraindications
    start = graph.enforce(concept.techniques, cautions)
    path = graph.choose(Assessment(cautions=cautions), concept.target, minutes, avoid=avoid, start=start)
    if not path:
        raise InputError("No meditation is safe while driving.")

    def block(part: Part, seconds: float, tone: Tone, technique: str = "") -> Block:
        tone = "drowsy" if concept.target is Target.SLEEP else tone
        return Block(part=part, seconds=round(seconds, 1), tone=tone, technique=technique)

    around = {part: float(np.interp(minutes, _MINUTES, seconds)) for part, seconds in _SECONDS.items()}
    shares = [_MAIN_SHARE, *[1.0] * (len(path) - 1)]
    unit = (minutes * 60 - sum(around.values())) / sum(shares)
    core = [
        block(Part.CORE, unit * share, graph.techniques()[each].tone, each)
        for each, share in zip(path, shares, strict=True)
    ]
    return Plan(
        blocks=(
            block(Part.OPENING, around[Part.OPENING], "gentle"),
            *core,
            block(Part.INTEGRATION, around[Part.INTEGRATION], "warm"),
            block(Part.CLOSING, around[Part.CLOSING], "gentle"),
        )
    )


def longest_pause(cautions: Iterable[Caution], minutes: float) -> float:
    if NEEDS_COMPANY.intersection(cautions):
        return 15.0
    return 40.0 if minutes >= 20 else LONGEST_PAUSE


def length(segments: Iterable[Segment], language: Language) -> float:
    return sum(speaking_seconds(segment.text, language) + segment.pause_s for segment in segments)


def fit(
    segments: Sequence[Segment], seconds: float, language: Language, *, longest: float = LONGEST_PAUSE
) -> list[Segment]:
    """Stretches or shrinks the pauses, in proportion, so that the whole lasts `seconds`.

    No pause leaves its bounds, so with far too many words or too few the result is longer or shorter.
    """
    silence = seconds - sum(speaking_seconds(segment.text, language) for segment in segments)
    weights = np.array([max(segment.pause_s, SHORTEST_PAUSE) for segment in segments])
    low, high = 0.0, longest / SHORTEST_PAUSE
    for _ in range(24):
        scale = (low + high) / 2
        pauses = np.clip(weights * scale, SHORTEST_PAUSE, longest)
        low, high = (scale, high) if pauses.sum() < silence else (low, scale)
    return [
        segment.model_copy(update={"pause_s": round(float(pause), 1)})
        for segment, pause in zip(segments, pauses, strict=True)
    ]
