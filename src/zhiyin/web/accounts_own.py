"""A person's own account: where they are, their consent, their password and their API tokens."""

from typing import Annotated

from fastapi import APIRouter, Path, Request, Response
from pydantic import BaseModel, Field
from sqlalchemy import Connection

from zhiyin.accounts import consent, events, storage, tokens
from zhiyin.accounts.consent import Offer
from zhiyin.accounts.events import Event
from zhiyin.accounts.tokens import Token
from zhiyin.errors import InputError
from zhiyin.people import person as people
from zhiyin.people import sign_in
from zhiyin.people.person import AgeBand, Person
from zhiyin.people.roles import Role
from zhiyin.text.language import Language
from zhiyin.web import cookies
from zhiyin.web.accounts import Consents, Password, Region, known_region
from zhiyin.web.site import Here, InPerson, Site, roles_of

router = APIRouter(prefix="/api/v1/account", tags=["accounts"])


class Standing(Offer):
    agreed: bool
    answered: bool = Field(description="False while these terms have had neither a yes nor a no")


class Account(BaseModel):
    name: str
    age: AgeBand
    region: str | None
    language: Language | None
    roles: list[Role]
    has_password: bool
    sign_ins: int = Field(description="How many browsers are signed in")
    may_consent: bool
    offers: list[Standing]
    tokens: list[Token]
    events: list[Event] = Field(description="What was done to the account, newest first")


class Surroundings(BaseModel):
    region: Region | None = None
    language: Language | None = None


class Answer(BaseModel):
    consents: Consents


class PasswordChange(BaseModel):
    current: Password = ""
    new: Password


class TokenRequest(BaseModel):
    label: str = Field(max_length=256)
    remembers: bool = Field(description="Whether it acts as you, or keeps nothing and reaches only `/v1`")


class NewToken(BaseModel):
    id: str
    token: str = Field(description="Shown this once")


def runs_the_server(site: Site, person: Person) -> bool:
    """For them, choosing the endpoint is the consent."""
    return site.is_owner(person) and person.profile.consented_hosts is None


@router.get("")
async def account(site: Here, person: InPerson, request: Request) -> Account:
    """Your account."""
    app = site.app

    def read(connection: Connection) -> Account:
        now = people.load(connection, app.store.master, person.id)
        offered = consent.offers(app.engine.endpoints)
        waiting, hosts = consent.unanswered(now, offered), app.hosts_for(now)
        return Account(
            **now.profile.model_dump(include={"name", "age", "region", "language"}),
            roles=sorted(roles_of(request)),
            has_password=bool(storage.load(connection, now).password_hash),
            sign_ins=sign_in.count(connection, now),
            may_consent=consent.may_agree(app.settings, now.profile.age),
            offers=[
                Standing(**each.model_dump(), agreed=each.host in hosts, answered=each not in waiting)
                for each in offered
            ],
            tokens=tokens.listing(connection, now),
            events=events.listing(connection, now),
        )

    return await app.store.read(read)


@router.patch("")
async def change(
    site: Here, person: InPerson, request: Request, response: Response, form: Surroundings
) -> Account:
    """Change your region, which chooses your crisis lines, or your language."""
    changes = form.model_dump(exclude_none=True)
    if form.region is not None:
        changes["region"] = known_region(site, form.region)
    await site.app.store.write(people.note, person, **changes)
    now = await account(site, person, request)
    cookies.prefer(site, response, language=form.language, region=now.region)
    return now


@router.put("/consent")
async def answer(site: Here, person: InPerson, request: Request, form: Answer) -> Account:
    """Agree to the remote models that are listed, and withdraw from all others."""
    app = site.app
    if runs_the_server(site, person):
        raise InputError("You chose the model service yourself; change it in Settings.", "conflict")
    offered = consent.offers(app.engine.endpoints)
    offered = consent.open_to(app.settings, person.profile.age, offered, form.consents)
    await app.store.write(consent.answer, person, offered, form.consents)
    site.outage.forget(person.id)
    return await account(site, person, request)


@router.put("/password", status_code=204)
async def change_password(
    site: Here, person: InPerson, request: Request, response: Response, form: PasswordChange
) -> None:
    """Change your password, or set a first one. Your other sign-ins end."""
    keeping = request.cookies[site.cookie]
    device = await site.entrance.change_password(person, form.current, form.new, keeping=keeping)
    site.outage.forget(person.id)
    cookies.mark_device(site, response, device)


@router.post("/tokens", status_code=201)
async def make_token(site: Here, person: InPerson, form: TokenRequest) -> NewToken:
    """Make an API token."""
    token = await site.app.store.write(tokens.issue, person, label=form.label, remembers=form.remembers)
    return NewToken(id=tokens.id_of(token), token=token)


@router.delete("/tokens/{token_id}", status_code=204)
async def revoke_token(site: Here, person: InPerson, token_id: Annotated[str, Path(max_length=64)]) -> None:
    """Revoke an API token."""
    await site.app.store.write(tokens.revoke, person, token_id)
