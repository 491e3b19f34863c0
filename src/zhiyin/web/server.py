"""The web application, put together."""

import mimetypes

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.staticfiles import StaticFiles
from starlette.exceptions import HTTPException
from starlette.responses import Response

from zhiyin.accounts.pace import TooFastError
from zhiyin.errors import ZhiyinError
from zhiyin.stateless.replay import Replays
from zhiyin.web import (
    accounts,
    accounts_own,
    accounts_pages,
    accounts_staff,
    calls,
    completions,
    custody,
    desk,
    installing,
    journey,
    library,
    meditate,
    meditate_audio,
    memories,
    openapi,
    pages,
    rethink,
    safety_plan,
    setup,
    talk,
    today,
)
from zhiyin.web.completions_gate import CompletionsGate
from zhiyin.web.gate import Gate, refusal
from zhiyin.web.site import Site


def create(site: Site) -> FastAPI:
    # Some Windows registries say text/plain, and browsers won't run a module served as that.
    mimetypes.add_type("text/javascript", ".js")
    web = FastAPI(openapi_url=None)
    web.state.site, web.state.replays = site, Replays(site.app)
    web.add_middleware(Gate, public_url=site.app.settings.public_url)
    web.add_middleware(CompletionsGate)
    for part in (
        pages,
        talk,
        today,
        installing,
        setup,
        safety_plan,
        rethink,
        journey,
        memories,
        library,
        meditate,
        meditate_audio,
        accounts,
        accounts_own,
        accounts_pages,
        accounts_staff,
        custody,
        calls,
        desk,
        completions,
        openapi,
    ):
        web.include_router(part.router)
    web.mount("/static", StaticFiles(packages=[("zhiyin.web", "static")]))

    @web.exception_handler(ZhiyinError)
    async def named(request: Request, error: ZhiyinError) -> Response:
        response = pages.refused(site, request, error.code) or refusal(error.code, str(error))
        if isinstance(error, TooFastError):
            response.headers["Retry-After"] = str(error.retry_after_s)
        return response

    @web.exception_handler(RequestValidationError)
    async def malformed(_: Request, error: RequestValidationError) -> Response:
        # The default answer would echo the input.
        problem = error.errors()[0]
        if problem["type"] == "string_unicode":
            return refusal("invalid_text", "The request is not valid UTF-8.")
        return refusal("bad_request", f"Bad request: {problem['loc'][-1]}: {problem['msg']}.")

    @web.exception_handler(HTTPException)
    async def other(_: Request, error: HTTPException) -> Response:
        if isinstance(error.__cause__, UnicodeDecodeError):
            return refusal("invalid_text", "The request is not valid UTF-8.")
        response = refusal("not_found" if error.status_code == 404 else "bad_request", f"{error.detail}.")
        response.status_code = error.status_code
        return response

    return web
