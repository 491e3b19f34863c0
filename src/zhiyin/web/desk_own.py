"""A person's own side of the desk: their alerts, contact and shares, and who has looked."""

import asyncio
import time
from datetime import datetime
from typing import Annotated

from fastapi import APIRouter, Path, Query, Request
from pydantic import AwareDatetime, BaseModel, Field
from sqlalchemy import Connection

from zhiyin.desk import accesses, alert_storage, contact, disclosure, shares
from zhiyin.desk.accesses import Access
from zhiyin.desk.alert import Happening, Outcome, State
from zhiyin.desk.alert_storage import Stored
from zhiyin.desk.contact import Contact
from zhiyin.desk.disclosure import Outlook
from zhiyin.desk.duty import Duty
from zhiyin.desk.shares import Line, Share, Transcript
from zhiyin.errors import InputError
from zhiyin.people.person import Person
from zhiyin.safety.risk import Risk
from zhiyin.safety.rules import Concern
from zhiyin.text.language import Language
from zhiyin.web.site import Here, InPerson, Site, Visitor, language_of

router = APIRouter(prefix="/api/v1", tags=["alerts"])
Id = Annotated[str, Path(pattern="^[0-9a-f]{32}$")]
A_PAGE = 50
_LAST_TURN = 1_000_000


class AlertEvent(BaseModel):
    kind: Happening
    at: datetime
    level: Risk
    by: str | None = Field(description="The responder's account name")


class AlertRecord(BaseModel):
    id: str
    state: State
    level: Risk
    concerns: list[Concern]
    outcome: Outcome | None
    called_at: datetime = Field(description="When it was last raised")
    escalations: int = Field(description="Since then")
    events: list[AlertEvent]


class OwnAlerts(BaseModel):
    disclosure: str = Field(description="Who is alerted and what they see, in words to show the person")
    outlook: Outlook | None = Field(description="What would become of an alert now; null if alerts are off")
    next_shift: datetime | None
    alerts: list[AlertRecord]


class OwnContact(BaseModel):
    contact: Contact | None


class Redacted(BaseModel):
    mode: str
    turn: int = Field(description="The last turn that it holds")
    lines: list[Line]


class Sharing(BaseModel, extra="forbid"):
    turn: int = Field(ge=1, le=_LAST_TURN, description="The last turn to share, as in the preview")


class OwnShare(BaseModel):
    conversation_id: str
    turn: int
    created_at: datetime


class OwnShares(BaseModel):
    shares: list[OwnShare]


class Accesses(BaseModel):
    accesses: list[Access]


def record_of(stored: Stored) -> AlertRecord:
    facts = stored.alert.model_dump() | {"id": stored.id, "called_at": stored.alert.called_at}
    return AlertRecord.model_validate(facts)


async def redacted(transcript: Transcript) -> Redacted:
    lines = await asyncio.to_thread(transcript.redacted)
    return Redacted(mode=transcript.mode, turn=transcript.turn, lines=lines)


def own_alerts(connection: Connection, site: Site, person: Person, language: Language) -> OwnAlerts:
    duty, now = Duty.of(site.app.settings), time.time()
    return OwnAlerts.model_validate(
        {
            "disclosure": disclosure.told_beforehand(site.app.settings, language),
            "outlook": site.app.watch.outlook(connection, duty) if duty else None,
            "next_shift": duty.next_start(now) if duty and not duty.staffed(now) else None,
            "alerts": [record_of(each) for each in alert_storage.of_person(connection, person, A_PAGE)],
        }
    )


def _own_share(share: Share) -> OwnShare:
    return OwnShare.model_validate(share, from_attributes=True)


@router.get("/alerts")
async def list_own_alerts(site: Here, person: Visitor, request: Request) -> OwnAlerts:
    """List the latest 50 alerts that were raised about you, and say who gets them."""
    return await site.app.store.read(own_alerts, site, person, language_of(request))


@router.get("/emergency-contact")
async def read_contact(site: Here, person: Visitor) -> OwnContact:
    """Read the contact details that a responder sees while an alert about you is not closed."""
    return OwnContact(contact=await site.app.store.read(contact.load, person))


@router.put("/emergency-contact")
async def give_contact(site: Here, person: InPerson, given: Contact) -> OwnContact:
    """Give or replace your contact details. Zhiyin itself never contacts anyone."""
    if not Duty.of(site.app.settings):
        raise InputError("This server raises no alerts, so nobody would see a contact.", "no_alerts")
    await site.app.store.write(contact.save, person, given)
    return OwnContact(contact=given)


@router.delete("/emergency-contact", status_code=204)
async def remove_contact(site: Here, person: Visitor) -> None:
    """Remove your contact details."""
    await site.app.store.write(contact.save, person, None)
    await site.app.store.scrub()


@router.get("/shares")
async def list_own_shares(site: Here, person: Visitor) -> OwnShares:
    """List the conversations that you are sharing with reviewers."""
    return OwnShares(
        shares=[_own_share(each) for each in await site.app.store.read(shares.of_person, person)]
    )


@router.get("/shares/{conversation_id}/preview")
async def preview_share(
    site: Here,
    person: Visitor,
    conversation_id: Id,
    turn: Annotated[int | None, Query(ge=1, le=_LAST_TURN)] = None,
) -> Redacted:
    """See a conversation as a reviewer would, up to a turn or its last. This shares nothing."""
    return await redacted(await site.app.store.read(shares.transcript, person, conversation_id, turn))


@router.put("/shares/{conversation_id}")
async def give_share(site: Here, person: InPerson, conversation_id: Id, sharing: Sharing) -> OwnShare:
    """Share a conversation with reviewers, up to a turn. Later turns stay unshared."""
    return _own_share(await site.app.store.write(shares.give, person, conversation_id, sharing.turn))


@router.delete("/shares/{conversation_id}", status_code=204)
async def revoke_share(site: Here, person: Visitor, conversation_id: Id) -> None:
    """Stop sharing a conversation."""
    await site.app.store.write(shares.revoke, person, conversation_id)


@router.get("/accesses")
async def list_accesses(
    site: Here,
    person: Visitor,
    limit: Annotated[int, Query(ge=1, le=500)] = A_PAGE,
    before: AwareDatetime | None = None,
) -> Accesses:
    """List each time that staff opened an alert about you or a conversation you shared, newest first."""
    return Accesses(accesses=await site.app.store.read(accesses.latest, person, limit, before))
