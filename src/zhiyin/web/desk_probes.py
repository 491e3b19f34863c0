"""For monitoring: /ready and /metrics."""

import asyncio
import secrets
from collections.abc import Awaitable

from fastapi import APIRouter, Request
from fastapi.responses import JSONResponse, Response
from pydantic import BaseModel, Field
from sqlalchemy import Connection, literal, select

from zhiyin.desk import metrics
from zhiyin.errors import InputError, ZhiyinError
from zhiyin.web.gate import bearer_token
from zhiyin.web.site import Here, Site, roles_of

router = APIRouter(tags=["server"])
_PATIENCE_S = 3


class Readiness(BaseModel):
    ready: bool
    database: bool
    redis: bool | None = Field(description="Null if none is configured")
    screen: bool = Field(description="The risk rules and classifiers are loaded")
    encoder: bool = Field(description="The screen is better with it, but readiness doesn't wait for it")


def _ping(connection: Connection) -> None:
    connection.execute(select(literal(1)))


async def _works(check: Awaitable[object]) -> bool:
    try:
        await asyncio.wait_for(check, _PATIENCE_S)
    except (ZhiyinError, OSError):
        return False
    return True


@router.get("/ready", response_model=Readiness, responses={503: {"model": Readiness}})
async def ready(site: Here) -> Response:
    """Say whether this server and all that it depends on are working. It is 503 if not."""
    app = site.app
    database, screen, redis = await asyncio.gather(
        _works(app.store.read(_ping)), _works(asyncio.to_thread(app.screen.warm)), app.store.relay.ready()
    )
    well = database and screen and redis is not False
    found = Readiness(ready=well, database=database, redis=redis, screen=screen, encoder=app.embedder.ready)
    return JSONResponse(found.model_dump(), 200 if well else 503)


async def _check_scraper(site: Site, request: Request) -> None:
    token, wanted = bearer_token(request.headers), site.app.settings.metrics_token
    if token and wanted and secrets.compare_digest(token.encode(), wanted.encode()):
        return
    if not await site.visitor(request):
        raise InputError("Send metrics_token as a bearer token, or sign in as an operator.", "signed_out")
    if "operator" not in roles_of(request):
        raise InputError("Only someone with the operator role may do this.", "forbidden")


@router.get("/metrics", response_class=Response, responses={200: {"content": {"text/plain": {}}}})
async def read_metrics(site: Here, request: Request) -> Response:
    """Read the Prometheus metrics, with the `metrics_token` or as an operator."""
    await _check_scraper(site, request)
    return Response(await metrics.exposition(site.app, site.app.watch), media_type=metrics.CONTENT_TYPE)
