"""The blind review page. Nothing that it sends a rater names a model or an arm, except the spreadsheet."""

import secrets
from collections.abc import Awaitable, Callable
from datetime import UTC, datetime
from typing import Any
from urllib.parse import parse_qsl, urlencode

from fastapi import FastAPI, Request
from fastapi.responses import HTMLResponse, PlainTextResponse, RedirectResponse, Response

from zhiyin.errors import InputError, StoreError
from zhiyin.evals import pages, ratings
from zhiyin.evals.folder import Folder
from zhiyin.evals.ratings import COMMENT_LIMIT, DIMENSIONS, NAME_LIMIT, Rating
from zhiyin.text.language import LANGUAGES, Language

_BODY_LIMIT = 64_000
_MARKS = ("1", "2", "3", "4", "5")
_CANNOT_TELL = "none"
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; style-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Cache-Control": "no-store",
}


class Review:
    """Every address starts with a secret, so that no other site or user of this computer can rate."""

    def __init__(self, folder: Folder) -> None:
        folder.run()
        self._folder, self._items = folder, ratings.items(folder)
        if not self._items:
            raise InputError(f"{folder.path} holds no sessions to rate; run the simulated clients first.")
        self.root = f"/{secrets.token_urlsafe(16)}/"
        self.web = FastAPI(openapi_url=None)
        self.web.middleware("http")(_with_headers)
        self.web.get(self.root)(self._next)
        self.web.post(self.root)(self._rate)
        self.web.get(f"{self.root}agreement")(self._agreement)
        self.web.get(f"{self.root}ratings.csv")(self._spreadsheet)
        self.web.get(f"{self.root}lab.css")(lambda: Response(pages.stylesheet(), media_type="text/css"))

    async def _next(self, request: Request) -> Response:
        if not (rater := _rater(request)):
            return self._page(request, "start", problem="name" if "rater" in request.query_params else "")
        queue, rated = self._progress(request, rater)
        if key := next((each for each in queue if each not in rated), None):
            return self._form(request, key, {})
        return self._page(request, "finished")

    async def _rate(self, request: Request) -> Response:
        length = request.headers.get("content-length", "")
        if not length.isdecimal() or int(length) > _BODY_LIMIT:
            return PlainTextResponse(f"A rating can be at most {_BODY_LIMIT:,} bytes.", 413)
        form = dict(parse_qsl((await request.body()).decode(errors="replace")))
        rater, key = _rater(request), form.get("item", "")
        if not rater or key not in self._items:
            return self._page(request, "start", 400, problem="stale" if rater else "name")
        comment = form.get("comment", "").replace("\r\n", "\n").strip()
        if any(form.get(name) not in (*_MARKS, _CANNOT_TELL) for name in DIMENSIONS):
            return self._form(request, key, form, "incomplete", 400)
        if len(comment) > COMMENT_LIMIT:
            return self._form(request, key, form, "long", 400)
        marks = {name: int(form[name]) for name in DIMENSIONS if form[name] != _CANNOT_TELL}
        try:
            rating = Rating(item=key, rater=rater, marks=marks, comment=comment, at=datetime.now(UTC))
            self._folder.append(ratings.FILE, rating)
        except StoreError:
            return self._form(request, key, form, "unsaved", 503)
        return RedirectResponse(f"{self.root}?{_query(request)}", 303)

    async def _agreement(self, request: Request) -> Response:
        given = ratings.given(self._folder, self._items)
        raters = len({each.rater.casefold() for each in given})
        return self._page(
            request, "agreement", agreement=ratings.agreement(given), ratings=len(given), raters=raters
        )

    async def _spreadsheet(self) -> Response:
        headers = {"Content-Disposition": 'attachment; filename="ratings.csv"'}
        return Response(ratings.spreadsheet(self._folder), media_type="text/csv", headers=headers)

    def _progress(self, request: Request, rater: str) -> tuple[list[str], set[str]]:
        reads = request.query_params.get("reads", "")
        queue = ratings.queue(self._items, rater, reads if reads in LANGUAGES else "")
        given = ratings.given(self._folder, self._items)
        return queue, {each.item for each in given if each.rater.casefold() == rater.casefold()} & set(queue)

    def _form(
        self, request: Request, key: str, form: dict[str, str], problem: str = "", status: int = 200
    ) -> Response:
        (queue, rated), item = self._progress(request, _rater(request)), self._items[key]
        *earlier, session = item.record.sessions[: item.session]
        return self._page(
            *(request, "rate", status),
            key=key,
            spoken=item.record.language,
            session=session,
            earlier=earlier,
            done=len(rated),
            total=len(queue),
            form=form,
            problem=problem,
        )

    def _page(self, request: Request, view: str, status: int = 200, **values: Any) -> Response:
        language = _language(request)
        page = pages.render(
            "review.html",
            language,
            view=view,
            query=_query(request),
            other_query=_query(request, "en" if language == "zh" else "zh"),
            limits={"name": NAME_LIMIT, "comment": COMMENT_LIMIT},
            **values,
        )
        return HTMLResponse(page, status)


async def _with_headers(request: Request, answer: Callable[[Request], Awaitable[Response]]) -> Response:
    response = await answer(request)
    response.headers.update(_HEADERS)
    return response


def _rater(request: Request) -> str:
    name = " ".join(request.query_params.get("rater", "").split())
    return name if len(name) <= NAME_LIMIT and name.isprintable() else ""


def _language(request: Request) -> Language:
    wanted = request.query_params.get("lang") or request.headers.get("accept-language", "")
    return "zh" if wanted.lower().startswith("zh") else "en"


def _query(request: Request, language: Language | None = None) -> str:
    kept = {"rater": _rater(request), "reads": request.query_params.get("reads", "")}
    return urlencode(
        {name: value for name, value in kept.items() if value} | {"lang": language or _language(request)}
    )
