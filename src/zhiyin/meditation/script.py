"""A script as stretches that playback takes in turn, and rewriting those that it has not reached."""

from collections.abc import Sequence

from pydantic import BaseModel

from zhiyin.meditation import composer, conceptualiser, timing
from zhiyin.meditation.conceptualiser import Leanings
from zhiyin.meditation.contracts import (
    NEEDS_HELP,
    Assessment,
    Block,
    Caution,
    Concept,
    Part,
    Plan,
    Request,
    Segment,
    Target,
)

_EVERY_CAUTION = tuple(each for each in Caution if each is not Caution.DRIVING)
# The frame would speak of trauma and depression to someone who may have neither. The rest bar the same lines.
_UNSPOKEN = tuple(each for each in _EVERY_CAUTION if each not in NEEDS_HELP)


class Stretch(BaseModel, frozen=True):
    """A block, or the settling-in that comes before the rest of the opening."""

    block: Block
    written: tuple[Segment, ...]
    # The guide's version, if there is one.
    personal: tuple[Segment, ...] = ()
    # Its words will not change.
    final: bool = False

    @property
    def segments(self) -> tuple[Segment, ...]:
        return self.personal or self.written


def holding(request: Request, target: Target, leanings: Leanings, seed: str) -> tuple[Stretch, ...]:
    """What may be played until the model has assessed the request: only what is safe under every caution."""
    target = target if target is Target.SLEEP else Target.GROUNDING
    concept = conceptualiser.concept(target, request, Assessment(cautions=_EVERY_CAUTION), leanings, seed)
    plan = timing.plan(concept, request.minutes)
    concept = concept.model_copy(update={"contraindications": _UNSPOKEN})
    return written((), plan, request, Assessment(cautions=_UNSPOKEN), concept, seed)


def written(
    heard: Sequence[Stretch],
    plan: Plan,
    request: Request,
    assessment: Assessment,
    concept: Concept,
    seed: str,
) -> tuple[Stretch, ...]:
    """The written script of the plan, going on from the stretches that playback has taken."""
    settling = tuple(composer.settling(request.language))
    if not heard:
        block = Block(part=Part.OPENING, seconds=timing.length(settling, request.language))
        heard = [Stretch(block=block, written=settling, final=True)]
    past = [stretch.block for stretch in heard[1:]]
    coming = _coming(past, plan)
    composed = composer.write(Plan(blocks=(*past, *coming)), request, assessment, concept, seed)
    composed[0] = composed[0][len(settling) :]
    rest = list(zip(coming, composed[len(past) :], strict=True))
    if not past:
        return (*heard, *(Stretch(block=block, written=tuple(segments)) for block, segments in rest))
    left = request.minutes * 60 - sum(timing.length(each.segments, request.language) for each in heard)
    lengths = [timing.length(segments, request.language) for _, segments in rest]
    longest = timing.longest_pause(assessment.cautions, request.minutes)
    stretches = list(heard)
    for (block, segments), length in zip(rest, lengths, strict=True):
        fitted = timing.fit(segments, left * length / sum(lengths), request.language, longest=longest)
        stretches.append(Stretch(block=block, written=tuple(fitted)))
    return tuple(stretches)


def _coming(past: Sequence[Block], plan: Plan) -> list[Block]:
    """The plan's blocks that are still to come. What is left of the core goes to its first techniques."""
    practised = [block for block in past if block.part is Part.CORE]
    over = {block.part for block in past}
    core = [block for block in plan.blocks if block.part is Part.CORE]
    left = sum(block.seconds for block in core) - sum(block.seconds for block in practised)
    fresh = [block for block in core if all(block.technique != each.technique for each in practised)]
    fresh = [] if Part.INTEGRATION in over else fresh[: max(len(core) - len(practised), 0)]
    total = sum(block.seconds for block in fresh)
    fresh = [block.model_copy(update={"seconds": left * block.seconds / total}) for block in fresh]
    frame = [block for block in plan.blocks if block.part is not Part.CORE and block.part not in over]
    return sorted([*frame, *fresh], key=lambda block: list(Part).index(block.part))
