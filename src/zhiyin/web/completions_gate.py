"""What OpenAI's clients expect around /v1: its kinds of error, and calls from a page on another site."""

import json

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import JSONResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

_TYPES = {401: "authentication_error", 403: "permission_error", 429: "rate_limit_error"}
_PARAMETERS = {"model_not_found": "model", "empty": "messages", "too_long": "messages"}
_ANY_SITE = {"Access-Control-Allow-Origin": "*"}


def openai_error(problem: dict[str, str], status: int) -> dict[str, object]:
    kind = "server_error" if status >= 500 else _TYPES.get(status, "invalid_request_error")
    return {"error": problem | {"type": kind, "param": _PARAMETERS.get(problem["code"])}}


class CompletionsGate:
    """Any site may call, since no cookie counts here. Without a good token it cannot read the answer, and so
    cannot learn that this person runs Zhiyin.
    """

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http" or not scope["path"].startswith("/v1/"):
            return await self._app(scope, receive, send)
        if scope["method"] == "OPTIONS":
            asked = Headers(scope=scope).get("access-control-request-headers", "authorization")
            return await Response(None, 204, _ANY_SITE | {"Access-Control-Allow-Headers": asked})(
                scope, receive, send
            )
        state, failed = scope.setdefault("state", {}), None

        async def adapt(message: Message) -> None:
            nonlocal failed
            if message["type"] == "http.response.start":
                if state.get("person"):
                    MutableHeaders(scope=message).update(_ANY_SITE)
                if message["status"] >= 400:
                    failed = message
                    return
            elif failed:
                problem = json.loads(message["body"])["error"]
                body = JSONResponse(openai_error(problem, failed["status"])).body
                MutableHeaders(scope=failed)["Content-Length"] = str(len(body))
                await send(failed)
                message = {**message, "body": body}
            await send(message)

        return await self._app(scope, receive, adapt)
