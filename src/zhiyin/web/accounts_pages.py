"""The pages for joining, for one's own account, and for managing people."""

from fastapi import APIRouter, Request
from fastapi.responses import RedirectResponse, Response

from zhiyin.accounts import invitations, passwords, staff
from zhiyin.people.roles import ROLES
from zhiyin.web import accounts, accounts_own
from zhiyin.web.accounts_staff import Offset
from zhiyin.web.pages import account_page, identified, signed_out
from zhiyin.web.site import Here, Operator, situated

router = APIRouter(include_in_schema=False)


@router.get("/register")
async def register(site: Here, request: Request) -> Response:
    if await identified(site, request):
        return RedirectResponse("/", 303)
    welcome = await accounts.welcome(site, request)
    return account_page(site, request, "register", welcome=welcome, shortest=passwords.SHORTEST)


@router.get("/reset")
async def reset(site: Here, request: Request) -> Response:
    welcome = await accounts.welcome(site, request)
    return account_page(site, request, "reset", welcome=welcome, shortest=passwords.SHORTEST)


@router.get("/account")
async def account(site: Here, request: Request) -> Response:
    if not (person := await site.visitor(request)):
        return signed_out(site, request)
    return account_page(
        site,
        request,
        "account",
        account=await accounts_own.account(site, person, request),
        welcome=await accounts.welcome(site, request),
        runs_the_server=accounts_own.runs_the_server(site, person),
        shortest=passwords.SHORTEST,
        zone=site.app.zone(situated(person, request)),
    )


@router.get("/desk/people")
async def people(
    site: Here, operator: Operator, request: Request, person: str = "", offset: Offset = 0
) -> Response:
    store = site.app.store
    if person:
        member = await store.read(staff.member, await store.read(staff.with_id, store.master, person))
        return account_page(site, request, "person", member=member, all_roles=ROLES)
    return account_page(
        site,
        request,
        "people",
        roll=await store.read(staff.roll, store.master, offset),
        offset=offset,
        staff=await store.read(staff.with_roles, store.master),
        invitations=await store.read(invitations.listing),
        zone=site.app.zone(situated(operator, request)),
    )
