"""Driving the pages the way a person does."""

import json
from typing import Any

from playwright.sync_api import Locator, Page, Route, expect

PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}


def arrive(visit, place, client, path: str = "/", **options: Any) -> Page:
    """As one of a `Community`'s people."""
    page = visit("/health", server=place, signed_in=False, **options)
    cookie = {"name": place.site.cookie, "value": client.cookies[place.site.cookie], "url": place.url}
    page.context.add_cookies([cookie])
    page.goto(place.url + path)
    return page


def box(page: Page) -> Locator:
    return page.locator("#message")


def send(page: Page, text: str) -> None:
    box(page).fill(text)
    page.locator("#send").click()


def finished(page: Page) -> Locator:
    return page.locator(".turn [data-slot=byline]:visible")


def say(page: Page, text: str) -> None:
    """Send a message and wait until its reply is complete."""
    before = finished(page).count()
    send(page, text)
    expect(finished(page)).to_have_count(before + 1)


def hold(page: Page, pattern: str = "**/api/v1/messages") -> list[Route]:
    """Requests wait in the returned list until the test answers them or lets them through."""
    held: list[Route] = []

    def keep(route: Route) -> None:
        held.append(route)

    page.route(pattern, keep)
    return held


def events(*sentences: str, done: bool = True, **changes: Any) -> dict[str, str]:
    """Arguments for `Route.fulfill`: a reply of a kind that is hard to get from the server on demand."""
    reply = {
        "reply": "".join(sentences),
        "engine": "guided",
        "choices": [],
        "shows_lines": False,
        "language": "en",
        "stored": True,
    }
    sent = [("text", {"text": sentence}) for sentence in sentences]
    if done:
        sent.append(("done", reply | changes))
    body = "".join(f"event: {name}\ndata: {json.dumps(data)}\n\n" for name, data in sent)
    return {"content_type": "text/event-stream", "body": f": ping\n\n{body}"}


def refusal(code: str, status: int = 400) -> dict[str, Any]:
    return {"status": status, "json": {"error": {"code": code, "message": "Refused."}}}
