"""The planner: the timed blocks, each with a tone and an outline. Its offline answer is `timing.plan`."""

from collections.abc import Sequence

from pydantic import BaseModel, Field

from zhiyin.llm.failures import Unusable
from zhiyin.llm.model import Model
from zhiyin.llm.prompt import Role
from zhiyin.meditation import graph, prompting, reviewer
from zhiyin.meditation.contracts import Assessment, Block, Concept, Part, Plan, Request, Target, Tone
from zhiyin.text.language import Language, units

PLAN = Role("meditation_plan", "judge", max_tokens=900, temperature=0.4, patience=4)

# How far the planner may move time between the blocks of the core.
_LEEWAY = 0.2
_OUTLINE_UNITS = range(3, 91)


class PlannedBlock(BaseModel):
    number: int = Field(ge=1, le=10)
    outline: str
    tone: Tone = "gentle"
    seconds: int = 0


class Planned(BaseModel):
    blocks: list[PlannedBlock] = Field(max_length=10)


async def ask(
    model: Model,
    plan: Plan,
    request: Request,
    assessment: Assessment,
    concept: Concept,
    reasons: Sequence[str],
) -> Plan:
    """`plan` is the written one, and `reasons` are why the last attempt was turned down."""
    language, words = request.language, prompting.guidance(request.language)
    blocks = [
        words["block"].format(
            number=number, part=block.part, seconds=round(block.seconds), about=_about(block, language)
        )
        for number, block in enumerate(plan.blocks, 1)
    ]
    instructions = (
        words["assessment"].format(**assessment.model_dump()),
        words["aim"].format(target=concept.target),
        reviewer.limits(assessment.cautions, language),
        words["plan"].format(blocks="\n".join(blocks)),
    )
    data = [*prompting.portrait(assessment, language), *prompting.notes(language, issue=concept.core_issue)]
    data += [words["rejected"], *reasons] if reasons else []
    told = prompting.told(request, assessment)
    answer = await prompting.ask(model, PLAN, Planned, request, told, instructions, data)
    return _applied(plan, answer, asleep=concept.target is Target.SLEEP)


def _about(block: Block, language: Language) -> str:
    if not block.technique:
        return str(prompting.guidance(language)["parts"][block.part])
    technique = graph.describe(block.technique, language)
    return f"{technique.title}: {'; '.join(technique.steps)}"


def _applied(plan: Plan, answer: Planned, *, asleep: bool) -> Plan:
    """The parts, the techniques and the total stay as they were."""
    given = {each.number: each for each in answer.blocks if round(units(each.outline)) in _OUTLINE_UNITS}
    if given.keys().isdisjoint(range(1, len(plan.blocks) + 1)):
        raise Unusable("no outline for any block")
    blocks = []
    for number, block in enumerate(plan.blocks, 1):
        changes: dict[str, object] = {}
        if planned := given.get(number):
            changes = {"outline": " ".join(planned.outline.split())}
            if not asleep and planned.tone != "drowsy":
                changes["tone"] = planned.tone
            if block.part is Part.CORE and planned.seconds > 0:
                low, high = block.seconds * (1 - _LEEWAY), block.seconds * (1 + _LEEWAY)
                changes["seconds"] = min(max(planned.seconds, low), high)
        blocks.append(block.model_copy(update=changes))
    scale = _core_seconds(plan.blocks) / _core_seconds(blocks)
    return Plan(
        blocks=tuple(
            each.model_copy(update={"seconds": each.seconds * scale}) if each.part is Part.CORE else each
            for each in blocks
        )
    )


def _core_seconds(blocks: Sequence[Block]) -> float:
    return sum(block.seconds for block in blocks if block.part is Part.CORE)
