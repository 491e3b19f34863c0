"""The desk's routes for responders, reviewers and operators."""

import time
from collections.abc import Callable
from datetime import datetime
from typing import Annotated

from fastapi import APIRouter, Query
from fastapi.responses import Response
from pydantic import BaseModel, Field
from sqlalchemy import Connection

from zhiyin.accounts import storage as account_storage
from zhiyin.desk import accesses, alert, alert_storage, contact, deliveries, figures, shares, watch, webhook
from zhiyin.desk.alert import Alert, Outcome
from zhiyin.desk.contact import Contact
from zhiyin.desk.deliveries import Backlog, Target
from zhiyin.desk.duty import Duty
from zhiyin.desk.figures import Figures
from zhiyin.errors import InputError
from zhiyin.people.person import AgeBand, Person
from zhiyin.store.schema import new_id
from zhiyin.text.language import Language
from zhiyin.web.desk_own import A_PAGE, AlertRecord, Id, Redacted, record_of, redacted
from zhiyin.web.site import Here, Operator, Responder, Reviewer, Site

router = APIRouter(prefix="/api/v1/desk", tags=["desk"])
Days = Annotated[int, Query(ge=1, le=3660, description="How many days, counting today")]
Offset = Annotated[int, Query(ge=0, le=1_000_000)]
_LATELY_CLOSED = 10
_TESTS_A_MINUTE = 6


class Queue(BaseModel):
    active: list[AlertRecord] = Field(description="The unacknowledged first, then the gravest")
    closed: list[AlertRecord] = Field(description="The latest ten")


class Concerned(BaseModel):
    name: str
    age: AgeBand
    language: Language | None
    contact: Contact | None
    guardian: str | None


class OpenedAlert(BaseModel):
    alert: AlertRecord
    person: Concerned | None = Field(description="Null once the alert is closed")


class Acknowledgement(BaseModel, extra="forbid"):
    seen: int = Field(
        ge=1,
        le=1_000_000,
        description="How many of its events you have read. If it was raised again: `changed`",
    )


class Closing(Acknowledgement):
    outcome: Outcome


class SharedConversation(BaseModel):
    id: str
    mode: str
    turn: int
    created_at: datetime


class SharedConversations(BaseModel):
    shares: list[SharedConversation]


class DeskStatus(BaseModel):
    alerts_on: bool
    staffed: bool
    responders: bool = Field(description="Whether any account can open an alert")
    unacknowledged: int
    webhooks: dict[Target, Backlog]


class WebhookTrial(BaseModel):
    faults: dict[Target, str | None] = Field(description="For each address, null if it took the event")


def queue(connection: Connection, site: Site) -> Queue:
    master = site.app.store.master
    return Queue(
        active=[record_of(each) for each in alert_storage.active(connection, master)],
        closed=[record_of(each) for each in alert_storage.lately_closed(connection, master, _LATELY_CLOSED)],
    )


def opened(connection: Connection, site: Site, responder: Person, alert_id: str) -> OpenedAlert:
    found = alert_storage.load(connection, site.app.store.master, alert_id)
    if found.alert.state == "closed":
        return OpenedAlert(alert=record_of(found), person=None)
    person, profile = found.person, found.person.profile
    accesses.record(connection, person, responder, "alert", alert_id)
    guardian = account_storage.load(connection, person).guardian
    concerned = Concerned(
        name=profile.name,
        age=profile.age,
        language=profile.language,
        contact=contact.load(connection, person),
        guardian=guardian and f"{guardian.name}, {guardian.contact}",
    )
    return OpenedAlert(alert=record_of(found), person=concerned)


def shared(connection: Connection, offset: int) -> list[SharedConversation]:
    found = shares.listing(connection, limit=A_PAGE, offset=offset)
    return [SharedConversation.model_validate(each, from_attributes=True) for each in found]


def status(connection: Connection, site: Site) -> DeskStatus:
    duty, targets = Duty.of(site.app.settings), deliveries.addresses(site.app.settings)
    return DeskStatus(
        alerts_on=duty is not None,
        staffed=duty is not None and duty.staffed(time.time()),
        responders=watch.responders(connection),
        unacknowledged=alert_storage.tally(connection).get("open", (0, 0))[0],
        webhooks={target: deliveries.backlog(connection, target) for target in targets},
    )


def _moved(connection: Connection, site: Site, alert_id: str, move: Callable[[Alert], Alert]) -> AlertRecord:
    found = alert_storage.load(connection, site.app.store.master, alert_id)
    return record_of(
        alert_storage.save(connection, site.app.settings, found.person, found, move(found.alert))
    )


@router.get("/alerts")
async def list_alerts(site: Here, _: Responder) -> Queue:
    """List the alerts, without saying whom they are about. For responders."""
    return await site.app.store.read(queue, site)


@router.get("/alerts/{alert_id}")
async def open_alert(site: Here, responder: Responder, alert_id: Id) -> OpenedAlert:
    """See whom an alert is about and how to reach them. They can see that you did. For responders."""
    return await site.app.store.write(opened, site, responder, alert_id)


@router.post("/alerts/{alert_id}/acknowledge")
async def acknowledge_alert(
    site: Here, responder: Responder, alert_id: Id, body: Acknowledgement
) -> AlertRecord:
    """Take an alert on, which stops it escalating. For responders."""
    by = responder.profile.name
    return await site.app.store.write(
        _moved, site, alert_id, lambda now: alert.acknowledged(now, by, body.seen, time.time())
    )


@router.post("/alerts/{alert_id}/close")
async def close_alert(site: Here, responder: Responder, alert_id: Id, body: Closing) -> AlertRecord:
    """Close an alert with its outcome, which the person can see. For responders."""
    by = responder.profile.name
    return await site.app.store.write(
        _moved, site, alert_id, lambda now: alert.closed(now, by, body.outcome, body.seen, time.time())
    )


@router.get("/shares")
async def list_shared(site: Here, _: Reviewer, offset: Offset = 0) -> SharedConversations:
    """List 50 of the conversations that people have chosen to share, newest first. For reviewers."""
    return SharedConversations(shares=await site.app.store.read(shared, offset))


@router.get("/shares/{share_id}")
async def review_share(site: Here, reviewer: Reviewer, share_id: Id) -> Redacted:
    """Read a shared conversation, redacted. Its person can see that you did. For reviewers."""
    return await redacted(
        await site.app.store.write(shares.review, site.app.store.master, reviewer, share_id)
    )


@router.get("/status")
async def desk_status(site: Here, _: Operator) -> DeskStatus:
    """Say whether alerts can reach anyone. For operators."""
    return await site.app.store.read(status, site)


@router.get("/counts")
async def read_counts(site: Here, _: Operator, days: Days = 30) -> Figures:
    """Read the anonymous daily counts and their totals. For operators."""
    return await site.app.store.read(figures.over, site.app.settings, days)


@router.get("/counts.csv", response_class=Response, responses={200: {"content": {"text/csv": {}}}})
async def download_counts(site: Here, operator: Operator, days: Days = 30) -> Response:
    """Download the same counts as CSV. For operators."""
    sheet = figures.as_csv((await read_counts(site, operator, days)).counts)
    headers = {"Content-Disposition": 'attachment; filename="zhiyin-counts.csv"'}
    return Response(sheet, media_type="text/csv", headers=headers)


@router.post("/webhook-test")
async def try_webhooks(site: Here, operator: Operator) -> WebhookTrial:
    """Post a signed `test` event to each configured address. For operators."""
    settings = site.app.settings
    if not (settings.alert_webhook and settings.alert_webhook_secret):
        raise InputError("No webhook is configured; set alert_webhook.", "no_webhook")
    if not await site.app.limits.allow("webhook_test", operator.id, _TESTS_A_MINUTE, 60):
        raise InputError(f"Too many tests (the limit is {_TESTS_A_MINUTE} a minute).", "too_fast")
    faults, event = {}, webhook.message("test", time.time(), {})
    for target, address in deliveries.addresses(settings).items():
        faults[target] = await webhook.post(address, settings.alert_webhook_secret, new_id(), event)
        if faults[target] is None:
            await site.app.store.write(deliveries.mended, target)
    return WebhookTrial(faults=faults)
