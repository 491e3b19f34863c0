"""The appraisal: safety's review, the emotion in context and the mode's judgement, in one typed call."""

import contextlib
import json
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import Any

from pydantic import BaseModel, ValidationError, create_model

from zhiyin.conversation import wording
from zhiyin.conversation.reply import Trace
from zhiyin.emotion.feeling import FeelingInContext
from zhiyin.emotion.fusion import CONTEXT_TURNS
from zhiyin.llm.call import Call
from zhiyin.llm.failures import Unusable
from zhiyin.llm.model import Model
from zhiyin.llm.prompt import BLOCK_TURNS, Exchange, Prompt, Role, window
from zhiyin.llm.typed import parse, schema_of, so_far
from zhiyin.mode import AnyMode, Steered
from zhiyin.safety.appraisal import RiskReview
from zhiyin.safety.risk import Risk, highest
from zhiyin.text.files import read_text
from zhiyin.text.language import Language

APPRAISE = Role("appraise", "judge", max_tokens=160, temperature=0.1, patience=1.5)


@dataclass(frozen=True)
class Appraisal:
    review: RiskReview
    feeling: FeelingInContext
    judgement: BaseModel

    def as_dict(self) -> dict[str, object]:
        return {
            name: value
            for part in vars(self).values()
            for name, value in part.model_dump(mode="json").items()
        }


async def appraise(
    model: Model,
    mode: AnyMode,
    text: str,
    language: Language,
    history: Sequence[Exchange],
    call: Call,
    brief: str = "",
) -> Appraisal:
    # Turns leave in blocks, so this many keeps at least the last ten in view, counting this one.
    recent = window(history, CONTEXT_TURNS + BLOCK_TURNS - 2)
    prompt = Prompt(
        system_prompt(mode, language),
        text,
        "\n".join(filter(None, [brief, wording.guidance("appraise", language)])),
        recent,
        as_transcript=True,
    )
    role = replace(APPRAISE, max_tokens=mode.judging_tokens)
    answer = (await model.ask(role, prompt, _output(mode), call)).model_dump()
    return Appraisal(
        RiskReview.model_validate(answer),
        FeelingInContext.model_validate(answer),
        mode.judgement_type.model_validate(answer),
    )


def steering(mode: Steered, judgement: type[BaseModel], arrived: str) -> BaseModel | None:
    """The start of a judgement, once the review has found no risk and the steering fields are in."""
    found = so_far(arrived)
    with contextlib.suppress(KeyError, ValidationError):
        if found["risk"] == Risk.NONE:
            return judgement.model_validate({name: found[name] for name in mode.steering})
    return None


class _RiskAlone(BaseModel):
    risk: Risk


def salvaged_risk(call: Call) -> Risk:
    """The highest risk named in answers that were otherwise unreadable. A wrong topic must not hide it."""
    risks = [Risk.NONE]
    for text in call.unreadable:
        with contextlib.suppress(Unusable):
            risks.append(parse(text, _RiskAlone)[0].risk)
    return highest(*risks)


def unreviewable(trace: Trace) -> bool:
    """A content filter kept the message from the risk review, which must not be taken for "no risk"."""
    return APPRAISE.name in trace.fallbacks and trace.calls[0].refused


def system_prompt(mode: AnyMode, language: Language) -> str:
    parts = (
        read_text("zhiyin.safety", f"prompts/review.{language}.md"),
        read_text("zhiyin.emotion", f"prompts/context.{language}.md"),
        mode.judging_prompt(language),
    )
    fields = schema_of(_output(mode))["properties"]
    ordinary = {
        name: field["enum"][0]
        if "enum" in field
        else field.get("minimum", "" if field["type"] == "string" else False)
        for name, field in fields.items()
    }
    # Models copy the example's spacing, and the reply waits for every token of it.
    example = json.dumps(ordinary, separators=(",", ":"))
    return wording.system_prompt("appraise", language).format(
        fields="\n\n".join(part.strip() for part in parts), example=example
    )


@cache
def _output(mode: AnyMode) -> type[BaseModel]:
    taken = RiskReview.model_fields.keys() | FeelingInContext.model_fields.keys()
    if clash := taken & mode.judgement_type.model_fields.keys():
        raise TypeError(f"The judgement of {mode.id} would hide the appraisal's own {sorted(clash)}.")
    fields = RiskReview.model_fields | FeelingInContext.model_fields | mode.judgement_type.model_fields
    first = (*RiskReview.model_fields, *(mode.steering if isinstance(mode, Steered) else ()))
    ordered: dict[str, Any] = {name: (fields[name].annotation, fields[name]) for name in (*first, *fields)}
    return create_model("Appraisal", **ordered)
