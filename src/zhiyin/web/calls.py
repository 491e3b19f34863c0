"""The model calls that were made for a person."""

from datetime import UTC, datetime
from functools import cache
from typing import Annotated, Any, Literal

from fastapi import APIRouter, Query, Request
from fastapi.responses import Response
from pydantic import AwareDatetime, BaseModel, Field

from zhiyin.people.person import Person
from zhiyin.privacy.masking import Kind
from zhiyin.text.files import read_yaml
from zhiyin.text.language import Language
from zhiyin.web.pages import page, signed_out
from zhiyin.web.site import Here, Site, Visitor, language_of, situated

router = APIRouter()
_A_PAGE = 50


class ModelCall(BaseModel):
    time: datetime
    role: str = Field(description="What the call was for, such as `speak` or `remember`")
    host: str
    model: str
    remote: bool
    outcome: Literal["answered", "failed", "dropped"]
    prompt_tokens: int
    completion_tokens: int
    masked: dict[Kind, int] = Field(description="How many details of each kind were replaced")


class ModelCalls(BaseModel):
    calls: list[ModelCall]


@cache
def _words(language: Language) -> Any:
    return read_yaml("zhiyin.web", f"content/calls.{language}.yaml")


async def _latest(site: Site, person: Person, limit: int, before: datetime | None) -> list[ModelCall]:
    found = await site.app.gateway.calls(person, limit, before.timestamp() if before else None)
    return [
        ModelCall(**each.model_dump() | {"time": datetime.fromtimestamp(each.time, UTC)}) for each in found
    ]


@router.get("/model-calls", include_in_schema=False)
async def calls_page(site: Here, request: Request, before: AwareDatetime | None = None) -> Response:
    if not (person := await site.visitor(request)):
        return signed_out(site, request)
    found = await _latest(site, person, _A_PAGE + 1, before)
    return page(
        site,
        request,
        "model_calls",
        words=_words(language_of(request)),
        calls=found[:_A_PAGE],
        earlier=found[_A_PAGE - 1].time.isoformat() if len(found) > _A_PAGE else None,
        hosts=site.app.hosts_for(person),
        zone=site.app.zone(situated(person, request)),
    )


@router.get("/api/v1/model-calls", tags=["privacy"])
async def listing(
    site: Here,
    person: Visitor,
    limit: Annotated[int, Query(ge=1, le=500)] = _A_PAGE,
    before: AwareDatetime | None = None,
) -> ModelCalls:
    """List the model calls made for you, newest first."""
    return ModelCalls(calls=await _latest(site, person, limit, before))
