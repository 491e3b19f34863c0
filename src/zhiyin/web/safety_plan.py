"""Reading and editing the safety plan. A page sends what changed, so that changes made elsewhere survive."""

import asyncio
from typing import Annotated

from fastapi import APIRouter, Request, Response
from pydantic import AfterValidator, BaseModel, Field
from sqlalchemy import Connection

from zhiyin.people.person import Person
from zhiyin.safety import plan as plans
from zhiyin.safety import plan_storage, rules
from zhiyin.safety.plan import ENTRIES_PER_STEP, ENTRY_CHARACTERS, PlanStep, SafetyPlan, StepWording, one_line
from zhiyin.safety.risk import Risk
from zhiyin.web.site import Here, Visitor, language_of

router = APIRouter(prefix="/api/v1", tags=["safety"])
_SCREENED = ENTRIES_PER_STEP * len(PlanStep)
_Text = Annotated[str, Field(max_length=ENTRY_CHARACTERS), AfterValidator(one_line)]


class PlanEdit(BaseModel):
    """With no `old` it adds an entry, and with no `new` it removes one."""

    step: PlanStep
    old: _Text = ""
    new: _Text = ""
    place: int = Field(ENTRIES_PER_STEP, ge=0, description="Where `new` goes if it replaces nothing")


class PlanEdits(BaseModel):
    edits: list[PlanEdit]


class PlanSteps(BaseModel):
    steps: list[StepWording]


@router.get("/safety-plan")
async def read(site: Here, person: Visitor) -> SafetyPlan:
    """Get your safety plan."""
    return await site.app.store.read(plan_storage.load, person.id, person.key)


@router.get("/safety-plan/steps")
async def steps(_: Visitor, request: Request) -> PlanSteps:
    """Get each step's title, question and examples."""
    return PlanSteps(steps=plans.steps(language_of(request)))


@router.patch("/safety-plan")
async def change(site: Here, person: Visitor, changes: PlanEdits, response: Response) -> SafetyPlan:
    """Add, replace or remove entries.

    Safe to send twice. An entry that found its step full is missing from the plan that comes back.
    If a new entry tells of an emergency, the response has the header `Zhiyin-Danger: true`.
    """
    if await asyncio.to_thread(_tell_of_danger, changes.edits[-_SCREENED:]):
        response.headers["Zhiyin-Danger"] = "true"
    plan = await site.app.store.write(_apply, person, changes.edits)
    if any(not edit.new for edit in changes.edits):
        await site.app.store.scrub()
    return plan


def _tell_of_danger(edits: list[PlanEdit]) -> bool:
    """Thoughts of suicide belong in a plan, as a warning sign, so only an emergency counts."""
    return any(rules.screen(edit.new).risk is Risk.IMMINENT for edit in edits)


def _apply(connection: Connection, person: Person, edits: list[PlanEdit]) -> SafetyPlan:
    stored = plan_storage.load(connection, person.id, person.key)
    steps = {step.value: list(stored.entries(step)) for step in PlanStep}
    for edit in edits:
        held = steps[edit.step]
        place = min(edit.place, len(held))
        if edit.old in held:
            place = held.index(edit.old)
            del held[place]
        if edit.new and edit.new not in held and len(held) < ENTRIES_PER_STEP:
            held.insert(place, edit.new)
    plan = SafetyPlan.model_validate(steps)
    plan_storage.save(connection, person.id, person.key, plan)
    return plan
