"""What every request passes through: Host, Origin and size checks, and the security headers."""

from urllib.parse import urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from zhiyin.conversation.tasks import log_fault
from zhiyin.custody import archive
from zhiyin.library.reading.refusal import FILE_LIMIT
from zhiyin.llm.endpoint import is_loopback

BODY_LIMIT = 256_000
# A chat client sends its whole history each time, and an import is all of someone's data.
_LONGER = {"/v1/chat/completions": 2_000_000, "/api/v1/import": archive.LIMIT}
# The one address that takes a larger body: a book.
UPLOAD_PATH = "/api/v1/library/books"
_STATUS = {
    "signed_out": 401,
    "wrong_sign_in": 401,
    "forbidden": 403,
    "suspended": 403,
    "wrong_password": 403,
    "registration_closed": 403,
    "too_young": 403,
    "not_found": 404,
    "model_not_found": 404,
    "conflict": 409,
    "name_taken": 409,
    "terms_changed": 409,
    "too_long": 413,
    "too_large": 413,
    "too_fast": 429,
    "error": 500,
    "store": 503,
    "busy": 503,
    "voice": 503,
}
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
        "media-src 'self'; manifest-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
}


def refusal(code: str, message: str) -> JSONResponse:
    return JSONResponse({"error": {"code": code, "message": message}}, _STATUS.get(code, 400))


def bearer_token(headers: Headers) -> str | None:
    scheme, _, token = headers.get("authorization", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else None


class Gate:
    def __init__(self, app: ASGIApp, public_url: str | None) -> None:
        self._app = app
        self._public = urlsplit((public_url or "").lower())
        self._headers = dict(_HEADERS)
        if self._public.scheme == "https":
            self._headers["Strict-Transport-Security"] = "max-age=31536000"

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return
        started = False
        # Where a page that was opened before an upgrade still sends its requests.
        if scope["path"].startswith("/ui/"):
            scope["path"] = "/api/v1" + scope["path"].removeprefix("/ui")

        async def send_with_headers(message: Message) -> None:
            nonlocal started
            if message["type"] == "http.response.start":
                started = True
                caching = "no-cache" if scope["path"].startswith("/static/") else "no-store"
                MutableHeaders(scope=message).update(self._headers | {"Cache-Control": caching})
            await send(message)

        try:
            await (self._objection(scope) or self._app)(scope, receive, send_with_headers)
        except Exception as error:
            log_fault(error)
            if not started:
                await refusal("error", "Something went wrong in Zhiyin.")(scope, receive, send_with_headers)

    def _objection(self, scope: Scope) -> JSONResponse | None:
        headers = Headers(scope=scope)
        host = headers.get("host", "").lower()
        if not self._is_ours(host):
            return refusal("bad_request", "This host name is not Zhiyin's; to use it, set public_url.")
        if scope["method"] in ("GET", "HEAD"):
            return None
        # No browser adds a bearer token by itself, and the cookies of a request that has one are ignored.
        if bearer_token(headers) is None and not self._is_same_origin(headers, host):
            return refusal("forbidden", "Requests from other sites are not accepted.")
        if "transfer-encoding" in headers:
            return refusal("bad_request", "A request must state its Content-Length.")
        length = int(headers.get("content-length", 0))
        if scope["path"] == UPLOAD_PATH:
            if length > FILE_LIMIT:
                return refusal("too_large", f"The file is too large: the limit is {FILE_LIMIT // 10**6} MB.")
        elif length > (limit := _LONGER.get(scope["path"], BODY_LIMIT)):
            return refusal("too_long", f"The request is too long (the limit is {limit:,} bytes).")
        return None

    def _is_same_origin(self, headers: Headers, host: str) -> bool:
        public = f"{self._public.scheme}://{self._public.netloc}"
        ours = (None, public) if host == self._public.netloc else (None, public, f"http://{host}")
        fetched_from = headers.get("sec-fetch-site", "none")
        return headers.get("origin") in ours and fetched_from in ("same-origin", "none")

    def _is_ours(self, host: str) -> bool:
        """Any other name may be a DNS rebinding."""
        try:
            return is_loopback(urlsplit(f"//{host}").hostname or "") or (
                bool(host) and host == self._public.netloc
            )
        except ValueError:
            return False
