"""Joining, signing in and signing out."""

from contextlib import suppress
from typing import Annotated

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, Field
from sqlalchemy import Connection

from zhiyin.accounts import consent, entrance, joining, passwords
from zhiyin.accounts.consent import Offer
from zhiyin.accounts.entrance import Admitted
from zhiyin.accounts.pace import keep_to
from zhiyin.accounts.storage import Guardian
from zhiyin.app import LINES_FILE, lines_for
from zhiyin.desk.disclosure import told_beforehand
from zhiyin.errors import InputError, SettingError
from zhiyin.people import sign_in
from zhiyin.people.person import AgeBand, clean_name
from zhiyin.safety.lines import ELSEWHERE, region_names
from zhiyin.text.language import Language
from zhiyin.web import cookies
from zhiyin.web.site import Here, InPerson, Site, language_of

router = APIRouter(prefix="/api/v1", tags=["accounts"])

# Looser than the rules, which say better what is wrong.
Name = Annotated[str, Field(max_length=256)]
Password = Annotated[str, Field(max_length=1024, repr=False)]
Code = Annotated[str, Field(max_length=500, repr=False)]
Region = Annotated[str, Field(max_length=32, description="A code from `GET /registration`, or `ZZ` for none")]
Consents = Annotated[
    list[Annotated[str, Field(max_length=64)]],
    Field(max_length=8, description="The `terms` of each offer that is agreed to"),
]


class Welcome(BaseModel):
    registration: str = Field(description="`open`, `invitation` or `closed`")
    minimum_age: int
    minors_remote: bool = Field(description="Whether someone under 18 may agree to an offer")
    operator_contact: str | None
    alerts: str = Field(description="What happens when someone seems to be in danger. Show it before joining")
    offers: list[Offer] = Field(description="The remote models, each of which needs its own consent")
    regions: dict[str, str]


class Application(BaseModel):
    name: Name
    password: Password
    age: AgeBand
    region: Region
    language: Language
    consents: Consents = []
    invitation: Code = ""
    guardian: Guardian | None = Field(default=None, description="Needed under 14")
    stay: bool = Field(default=False, description="Stay signed in for 30 days instead of 12 hours")


class Credentials(BaseModel):
    name: Name
    password: Password
    stay: bool = Field(default=False, description="Stay signed in for 30 days instead of 12 hours")


class Reset(BaseModel):
    code: Code
    password: Password


class SignedIn(BaseModel):
    name: str


def known_region(site: Site, region: str) -> str:
    with suppress(SettingError):
        if region.strip():
            return lines_for(site.app.settings, "en", None, region).region or ELSEWHERE
    raise InputError(f"That region is not known; use {ELSEWHERE} for anywhere else.", "bad_region")


@router.get("/registration")
async def welcome(site: Here, request: Request) -> Welcome:
    """What someone must be told before they join."""
    settings, language = site.app.settings, language_of(request)
    return Welcome(
        **settings.model_dump(include={"registration", "minimum_age", "minors_remote", "operator_contact"}),
        alerts=told_beforehand(settings, language),
        offers=consent.offers(site.app.engine.endpoints),
        regions=region_names(language, settings.home / LINES_FILE),
    )


@router.post("/register", status_code=201)
async def register(site: Here, request: Request, response: Response, form: Application) -> SignedIn:
    """Make an account, and sign in to it by cookie."""
    app, settings = site.app, site.app.settings
    joining.check_welcome(settings, form.age)
    name, region = clean_name(form.name), known_region(site, form.region)
    passwords.check(form.password, name)
    offered = consent.open_to(settings, form.age, consent.offers(app.engine.endpoints), form.consents)
    await keep_to(app.limits, "register", site.address(request), settings.registrations_an_hour, 3600)
    password_hash = await site.entrance.hasher.hash(form.password)

    def join(connection: Connection) -> Admitted:
        person = joining.register(
            connection,
            app.store.master,
            name,
            password_hash=password_hash,
            age=form.age,
            region=region,
            language=form.language,
            guardian=form.guardian,
            invitation=form.invitation if settings.registration == "invitation" else None,
            offered=offered,
            yes=form.consents,
        )
        return entrance.admit(connection, person, password_hash, _lifetime(form.stay))

    return await _let_in(site, request, response, await app.store.write(join), stay=form.stay)


@router.post("/sign-in")
async def enter(site: Here, request: Request, response: Response, form: Credentials) -> SignedIn:
    """Sign in by cookie. A wrong name and a wrong password get the same answer."""
    admitted = await site.entrance.sign_in(
        form.name,
        form.password,
        address=site.address(request),
        device=request.cookies.get(cookies.device_name(site), ""),
        lifetime_s=_lifetime(form.stay),
    )
    return await _let_in(site, request, response, admitted, stay=form.stay)


@router.post("/reset")
async def reset(site: Here, request: Request, response: Response, form: Reset) -> SignedIn:
    """Choose a password with an operator's one-time code. Every other sign-in and API token ends."""
    admitted = await site.entrance.reset(form.code, form.password, address=site.address(request))
    site.outage.forget(admitted.person.id)
    return await _let_in(site, request, response, admitted, stay=False)


@router.post("/sign-out", status_code=204)
async def leave(site: Here, request: Request, response: Response) -> None:
    """End this browser's sign-in, if it has one."""
    await _end(site, request)
    cookies.sign_out(site, response)


@router.post("/sign-out-everywhere", status_code=204)
async def leave_everywhere(site: Here, person: InPerson, response: Response) -> None:
    """End every sign-in of yours, and revoke your API tokens."""
    await site.app.store.write(entrance.sign_out_everywhere, person)
    site.outage.forget(person.id)
    cookies.sign_out(site, response)


def _lifetime(stay: bool) -> int:
    return sign_in.LIFETIME_S if stay else sign_in.SHORT_LIFETIME_S


async def _end(site: Site, request: Request) -> None:
    if token := request.cookies.get(site.cookie):
        site.outage.saw(token, None)
        await site.app.store.write(sign_in.end, token)


async def _let_in(
    site: Site, request: Request, response: Response, admitted: Admitted, *, stay: bool
) -> SignedIn:
    await _end(site, request)
    cookies.sign_in(site, response, admitted.token, stay=stay)
    cookies.mark_device(site, response, admitted.device)
    profile = admitted.person.profile
    cookies.prefer(site, response, language=profile.language, region=profile.region)
    return SignedIn(name=profile.name)
