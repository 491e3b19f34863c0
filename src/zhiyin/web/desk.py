"""The desk's pages: /alerts for a person, and /desk for staff."""

import time
from datetime import datetime
from functools import cache
from typing import Any

from fastapi import APIRouter, Request
from fastapi.responses import Response
from pydantic import AwareDatetime
from sqlalchemy import Connection

from zhiyin.conversation import storage
from zhiyin.desk import accesses, contact, disclosure, figures, shares
from zhiyin.desk.duty import Duty
from zhiyin.errors import InputError
from zhiyin.people.person import Person
from zhiyin.text.files import read_yaml
from zhiyin.text.language import Language
from zhiyin.web import desk_own, desk_probes, desk_staff
from zhiyin.web.desk_own import A_PAGE, Id, redacted
from zhiyin.web.desk_staff import Days, Offset
from zhiyin.web.pages import page, signed_out
from zhiyin.web.site import Here, Site, language_of, roles_of, situated

router = APIRouter()
for _part in (desk_own, desk_staff, desk_probes):
    router.include_router(_part.router)

_OFFERED = 10


@cache
def _words(language: Language) -> Any:
    return read_yaml("zhiyin.web", f"content/desk.{language}.yaml")


def _page(
    site: Site, request: Request, person: Person, name: str, code: int = 200, **context: Any
) -> Response:
    words, zone = _words(language_of(request)), site.app.zone(situated(person, request))

    def clock(moment: datetime | float) -> str:
        at = moment.timestamp() if isinstance(moment, datetime) else moment
        return datetime.fromtimestamp(at, zone).strftime("%Y-%m-%d %H:%M")

    def ago(moment: datetime) -> str:
        minutes = max(0, int(time.time() - moment.timestamp()) // 60)
        unit = "now" if minutes < 1 else "minutes" if minutes < 120 else "hours" if minutes < 2880 else "days"
        return str(words["ago"][unit].format(minutes=minutes, hours=minutes // 60, days=minutes // 1440))

    return page(site, request, name, code, words=words, clock=clock, ago=ago, **context)


def _refused(site: Site, request: Request, person: Person, why: str) -> Response:
    return _page(site, request, person, "desk_refused", 404 if why == "gone" else 403, why=why)


@router.get("/alerts", include_in_schema=False)
async def alerts_page(site: Here, request: Request, before: AwareDatetime | None = None) -> Response:
    if not (person := await site.visitor(request)):
        return signed_out(site, request)

    def gather(connection: Connection) -> dict[str, Any]:
        listed, given = storage.listing(connection, person), shares.of_person(connection, person)
        shared = {each.conversation_id for each in given}
        offered = [each for each in listed if each.id not in shared] if shares.reviewers(connection) else None
        looks = accesses.latest(connection, person, A_PAGE + 1, before)
        return {
            "own": desk_own.own_alerts(connection, site, person, language_of(request)),
            "told": disclosure.paragraphs(site.app.settings, language_of(request)),
            "contact": contact.load(connection, person),
            "shares": given,
            "offered": offered,
            "titles": {each.id: each.title for each in listed},
            "looks": looks[:A_PAGE],
            "earlier": looks[A_PAGE - 1].time.isoformat() if len(looks) > A_PAGE else None,
        }

    found = await site.app.store.read(gather)
    return _page(site, request, person, "alerts", limit=contact.LIMIT, first=_OFFERED, **found)


@router.get("/alerts/share/{conversation_id}", include_in_schema=False)
async def preview_page(site: Here, request: Request, conversation_id: Id) -> Response:
    if not (person := await site.visitor(request)):
        return signed_out(site, request)
    store = site.app.store
    try:
        shown = await redacted(await store.read(shares.transcript, person, conversation_id, None))
    except InputError:
        return _refused(site, request, person, "gone")
    given = {each.conversation_id: each.turn for each in await store.read(shares.of_person, person)}
    facts: dict[str, Any] = {"id": conversation_id, "shared": given.get(conversation_id), "shown": shown}
    return _page(site, request, person, "alerts_share", reviewers=await store.read(shares.reviewers), **facts)


@router.get("/desk", include_in_schema=False)
async def desk_page(site: Here, request: Request, days: Days = 30, offset: Offset = 0) -> Response:
    if not (person := await site.visitor(request)):
        return signed_out(site, request)
    if not (held := roles_of(request)):
        return _refused(site, request, person, "staff")

    def gather(connection: Connection) -> dict[str, Any]:
        return {
            "state": desk_staff.status(connection, site) if held & {"responder", "operator"} else None,
            "queue": desk_staff.queue(connection, site) if "responder" in held else None,
            "shared": desk_staff.shared(connection, offset) if "reviewer" in held else None,
            "figures": figures.over(connection, site.app.settings, days) if "operator" in held else None,
        }

    duty, found = Duty.of(site.app.settings), await site.app.store.read(gather)
    hours = disclosure.hours(duty, language_of(request)) if duty else ""
    return _page(site, request, person, "desk", hours=hours, days=days, offset=offset, size=A_PAGE, **found)


@router.get("/desk/alerts/{alert_id}", include_in_schema=False)
async def alert_page(site: Here, request: Request, alert_id: Id) -> Response:
    if not (person := await site.visitor(request)):
        return signed_out(site, request)
    if "responder" not in roles_of(request):
        return _refused(site, request, person, "responder")
    try:
        found = await site.app.store.write(desk_staff.opened, site, person, alert_id)
    except InputError:
        return _refused(site, request, person, "gone")
    return _page(site, request, person, "desk_alert", alert=found.alert, about=found.person)


@router.get("/desk/shares/{share_id}", include_in_schema=False)
async def review_page(site: Here, request: Request, share_id: Id) -> Response:
    if not (person := await site.visitor(request)):
        return signed_out(site, request)
    if "reviewer" not in roles_of(request):
        return _refused(site, request, person, "reviewer")
    try:
        shown = await desk_staff.review_share(site, person, share_id)
    except InputError:
        return _refused(site, request, person, "gone")
    return _page(site, request, person, "desk_share", shown=shown)
