"""The cookies that the server sets."""

from urllib.parse import quote

from fastapi import Response

from zhiyin.people.sign_in import LIFETIME_S
from zhiyin.text.language import Language
from zhiyin.web.site import LANGUAGE_COOKIE, REGION_COOKIE, Site

_YEAR_S = 365 * 24 * 3600


def sign_in(site: Site, response: Response, token: str, *, stay: bool) -> None:
    _set(site, response, site.cookie, token, LIFETIME_S if stay else None)


def sign_out(site: Site, response: Response) -> None:
    _set(site, response, site.cookie, "", 0)


def device_name(site: Site) -> str:
    return f"{site.cookie}_device"


def mark_device(site: Site, response: Response, mark: str) -> None:
    _set(site, response, device_name(site), mark, _YEAR_S)


def prefer(site: Site, response: Response, *, language: Language | None = None, region: str | None) -> None:
    if language:
        # The page's own switch writes this one too, which it could not do to an HttpOnly cookie.
        response.set_cookie(LANGUAGE_COOKIE, language, max_age=_YEAR_S, secure=_secure(site))
    _set(site, response, REGION_COOKIE, quote(region or ""), _YEAR_S if region else 0)


def _set(site: Site, response: Response, name: str, value: str, max_age: int | None) -> None:
    response.set_cookie(name, value, max_age=max_age, httponly=True, samesite="lax", secure=_secure(site))


def _secure(site: Site) -> bool:
    return (site.app.settings.public_url or "").lower().startswith("https:")
