"""The operator's management of people and invitations."""

from typing import Annotated

from fastapi import APIRouter, Path, Query, Request
from pydantic import BaseModel, Field
from sqlalchemy import Connection

from zhiyin.accounts import invitations, staff
from zhiyin.accounts.invitations import MOST_DAYS, MOST_USES, Invitation
from zhiyin.accounts.staff import Member, Roll
from zhiyin.errors import InputError
from zhiyin.people.person import AgeBand
from zhiyin.people.roles import Role
from zhiyin.web.accounts import Name, Password
from zhiyin.web.site import Here, Operator, Site

router = APIRouter(prefix="/api/v1", tags=["accounts"])
Id = Annotated[str, Path(max_length=64)]
Offset = Annotated[int, Query(ge=0, le=10**9)]


class Sought(BaseModel):
    name: Name


class Changes(BaseModel):
    roles: list[Role] | None = Field(default=None, max_length=3)
    suspended: bool | None = None
    age: AgeBand | None = None


class Confirmation(BaseModel):
    password: Password = Field(default="", description="The operator's own, if they have one")


class Link(BaseModel):
    link: str = Field(description="Shown this once. Its code is what follows the `#`")


class Invitations(BaseModel):
    invitations: list[Invitation]


class Extent(BaseModel):
    uses: int = Field(default=1, ge=1, le=MOST_USES)
    days: int = Field(default=14, ge=1, le=MOST_DAYS)


class NewInvitation(Invitation, Link):
    pass


@router.get("/people")
async def roll(site: Here, _: Operator, offset: Offset = 0) -> Roll:
    """List people, fifty at a time, newest first."""
    return await site.app.store.read(staff.roll, site.app.store.master, offset)


@router.post("/people/find")
async def find(site: Here, _: Operator, sought: Sought) -> Member:
    """Find someone by their whole name. It is a POST so that no proxy logs the name."""
    store = site.app.store
    return await store.read(staff.member, await store.read(staff.named, store.master, sought.name))


@router.patch("/people/{person_id}")
async def change(site: Here, operator: Operator, person_id: Id, changes: Changes) -> Member:
    """Change someone's roles or age band, or suspend or restore them."""
    master, by = site.app.store.master, operator.profile.name
    steps_down = changes.suspended or (changes.roles is not None and "operator" not in changes.roles)
    if person_id == operator.id and steps_down:
        raise InputError("Another operator must suspend you or take your operator's role.", "conflict")

    def apply(connection: Connection) -> Member:
        person = staff.with_id(connection, master, person_id)
        # Roles need an adult, so they go before the age falls and come after it rises.
        if changes.roles == []:
            staff.set_roles(connection, person, [], by)
        if changes.age:
            staff.set_age(connection, person, changes.age, by)
            person = staff.with_id(connection, master, person_id)
        if changes.roles:
            staff.set_roles(connection, person, changes.roles, by)
        if changes.suspended is not None:
            staff.set_suspended(connection, person, changes.suspended, by)
        return staff.member(connection, person)

    member = await site.app.store.write(apply)
    site.outage.forget(person_id)
    return member


@router.post("/people/{person_id}/reset", status_code=201)
async def reset(site: Here, operator: Operator, request: Request, person_id: Id, form: Confirmation) -> Link:
    """Make a link with which someone can choose a new password, once, within a day."""
    store = site.app.store
    person = await store.read(staff.with_id, store.master, person_id)
    if (person.is_owner or site.is_owner(person)) and person.id != operator.id:
        raise InputError("The owner's password is reset on the server's command line.", "conflict")
    await site.entrance.confirm(operator, form.password)
    code = await store.write(staff.begin_reset, person, operator.profile.name)
    return Link(link=staff.reset_link(_url(site, request), code))


@router.get("/invitations")
async def listing(site: Here, _: Operator) -> Invitations:
    """List the invitations that can still be used."""
    return Invitations(invitations=await site.app.store.read(invitations.listing))


@router.post("/invitations", status_code=201)
async def invite(site: Here, _: Operator, request: Request, extent: Extent) -> NewInvitation:
    """Make an invitation for one person or many."""
    made, code = await site.app.store.write(invitations.issue, uses=extent.uses, days=extent.days)
    return NewInvitation(**made.model_dump(), link=invitations.link(_url(site, request), code))


@router.delete("/invitations/{invitation_id}", status_code=204)
async def revoke(site: Here, _: Operator, invitation_id: Id) -> None:
    """Revoke an invitation. Those who have used it keep their accounts."""
    await site.app.store.write(invitations.revoke, invitation_id)


def _url(site: Site, request: Request) -> str:
    return site.app.settings.public_url or str(request.base_url)
