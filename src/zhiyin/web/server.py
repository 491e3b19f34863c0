"""The web application, put together."""

import mimetypes

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.staticfiles import StaticFiles
from starlette.exceptions import HTTPException
from starlette.responses import Response

from zhiyin.errors import ZhiyinError
from zhiyin.web import (
    accounts,
    calls,
    completions,
    custody,
    desk,
    journey,
    library,
    meditate,
    meditate_audio,
    memories,
    pages,
    rethink,
    safety_plan,
    setup,
    talk,
)
from zhiyin.web.gate import Gate, refusal
from zhiyin.web.site import Site


def create(site: Site) -> FastAPI:
    # Some Windows registries say text/plain, and browsers won't run a module served as that.
    mimetypes.add_type("text/javascript", ".js")
    web = FastAPI(openapi_url=None)
    web.state.site = site
    web.add_middleware(Gate, public_url=site.app.settings.public_url)
    for part in (
        pages,
        talk,
        setup,
        safety_plan,
        rethink,
        journey,
        memories,
        library,
        meditate,
        meditate_audio,
        accounts,
        custody,
        calls,
        desk,
        completions,
    ):
        web.include_router(part.router)
    web.mount("/static", StaticFiles(packages=[("zhiyin.web", "static")]))

    @web.exception_handler(ZhiyinError)
    async def named(_: Request, error: ZhiyinError) -> Response:
        return refusal(error.code, str(error))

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
