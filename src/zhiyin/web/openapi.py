"""The API's description of itself."""

from collections.abc import Iterator
from importlib.metadata import version
from typing import Annotated, Any, get_args

from fastapi import APIRouter, FastAPI, Request
from fastapi.dependencies.models import Dependant
from fastapi.openapi.utils import get_openapi
from fastapi.routing import APIRoute, RouteContext, iter_route_contexts
from pydantic import BaseModel, Field

from zhiyin.web.gate import BODY_LIMIT
from zhiyin.web.site import Caller, InPerson, Site, Visitor

router = APIRouter()
# By the dependency that a route names.
_WAYS_IN = ((Visitor, ("token", "cookie")), (InPerson, ("cookie",)), (Caller, ("token",)))


Time = Annotated[str, Field(json_schema_extra={"format": "date-time"})]


class Words(BaseModel):
    # Any bound also has pydantic refuse text that is not valid Unicode. Each route has a closer one.
    text: str = Field(max_length=BODY_LIMIT)


class Shape(BaseModel, extra="allow"):
    """An answer. Later versions may add fields."""


class ErrorDetail(Shape):
    code: str = Field(description="For programs, such as `signed_out`, `not_found` or `too_fast`")
    message: str = Field(description="One line that names the cause. It never quotes the request")


class Error(BaseModel):
    error: ErrorDetail


def media(*types: str) -> dict[int | str, dict[str, Any]]:
    """The `responses` of a route that answers with a file."""
    return {200: {"content": {each: {} for each in types}}}


def upload() -> dict[str, Any]:
    """The `openapi_extra` of a route whose body is a file."""
    file = {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}}
    return {"requestBody": {"required": True, "content": file}}


@router.get("/api/v1/openapi.json", tags=["server"])
async def description(request: Request) -> dict[str, Any]:
    """Get this document."""
    web = request.app
    web.openapi_schema = web.openapi_schema or _document(web, web.state.site)
    found: dict[str, Any] = web.openapi_schema
    return found


def routes(web: FastAPI) -> list[RouteContext]:
    """Every route, pages too."""
    return [each for each in iter_route_contexts(web.routes) if isinstance(each.original_route, APIRoute)]


def ways_in(route: RouteContext) -> tuple[str, ...]:
    """The security schemes that a route takes. With none, it is open or looks for itself."""
    calls = {each.call for each in _below(route.dependant)}
    return next((ways for kind, ways in _WAYS_IN if get_args(kind)[1].dependency in calls), ())


def _below(dependant: Dependant) -> Iterator[Dependant]:
    for each in dependant.dependencies:
        yield each
        yield from _below(each)


def _document(web: FastAPI, site: Site) -> dict[str, Any]:
    document = get_openapi(title="Zhiyin", version=version("zhiyin"), routes=web.routes)
    schemas, error = (
        document["components"]["schemas"],
        Error.model_json_schema(ref_template="#/components/schemas/{model}"),
    )
    for unused in ("HTTPValidationError", "ValidationError"):
        schemas.pop(unused, None)
    schemas |= error.pop("$defs") | {"Error": error}
    failure = {"application/json": {"schema": {"$ref": "#/components/schemas/Error"}}}
    for route in (each for each in routes(web) if each.include_in_schema):
        for method in route.methods or ():
            operation = document["paths"][route.path_format][method.lower()]
            operation["summary"], _, more = operation.pop("description", "").partition("\n\n")
            operation |= {"security": [{way: []} for way in ways_in(route)]}
            operation |= {"description": more} if more else {}
            operation["responses"].pop("422", None)
            operation["responses"]["default"] = {"description": "An error", "content": failure}
    document["components"]["securitySchemes"] = {
        "token": {
            "type": "http",
            "scheme": "bearer",
            "description": "An API token. One that keeps nothing reaches only /v1.",
        },
        "cookie": {
            "type": "apiKey",
            "in": "cookie",
            "name": site.cookie,
            "description": "Set by signing in.",
        },
    }
    return document
