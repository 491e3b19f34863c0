"""Zhiyin as an installed app: the manifest, the service worker and the page that works offline."""

import hashlib
import json
from functools import cache
from importlib.resources import files
from typing import Literal

from fastapi import APIRouter, Request
from fastapi.responses import JSONResponse, Response

from zhiyin.text.files import read_text
from zhiyin.text.language import Language
from zhiyin.web import today_words
from zhiyin.web.pages import identified, page
from zhiyin.web.site import Here, language_of

router = APIRouter(include_in_schema=False)
# All that the offline page loads, and so all that a browser keeps beside it.
OFFLINE_FILES = (
    *(f"css/{name}.css" for name in ("theme", "base", "shell", "help")),
    *(f"js/{name}.js" for name in ("before-paint", "api", "dom", "page", "storage")),
    *(f"js/shell/{name}.js" for name in ("main", "cover", "dialogs", "helplines", "offline", "preferences")),
    *("mark.svg", "calendar.svg"),
)
_PAPER = {"zhiyin": "#f6f1e7", "calendar": "#ffffff"}


@router.get("/manifest.webmanifest")
async def manifest(language: Language = "en", look: Literal["zhiyin", "calendar"] = "zhiyin") -> Response:
    """Browsers fetch it without cookies. It has no description, since a home screen is seen by others."""
    name = today_words.context(language)["h"]["app_names"][look]
    icons = [
        {
            "src": f"/static/icons/{look}-{size}.png",
            "sizes": f"{size}x{size}",
            "type": "image/png",
            "purpose": use,
        }
        for size in (192, 512)
        for use in ("any", "maskable")
    ]
    content = {
        "id": "/",
        "name": name,
        "short_name": name,
        "lang": "zh-Hans" if language == "zh" else "en",
        "start_url": "/?covered" if look == "calendar" else "/",
        "scope": "/",
        "display": "standalone",
        "background_color": _PAPER[look],
        "theme_color": _PAPER[look],
        "icons": icons,
    }
    return JSONResponse(content, media_type="application/manifest+json")


@router.get("/service-worker.js")
async def service_worker() -> Response:
    return Response(_worker(), media_type="text/javascript")


@router.get("/offline")
async def offline(site: Here, request: Request) -> Response:
    """Made without looking up who asks, since a browser keeps it. The region comes from its own cookie."""
    return page(site, request, "offline", **today_words.context(language_of(request)))


@router.get("/install")
async def install(site: Here, request: Request) -> Response:
    await identified(site, request)
    return page(site, request, "install", **today_words.context(language_of(request)))


@cache
def _worker() -> str:
    """Its bytes change with any file's, which is what makes a browser fetch them again."""
    digest = hashlib.sha256(
        b"".join(files("zhiyin.web").joinpath(f"static/{e}").read_bytes() for e in OFFLINE_FILES)
    )
    kept = {"version": digest.hexdigest()[:16], "files": [f"/static/{each}" for each in OFFLINE_FILES]}
    return f"const KEPT = {json.dumps(kept)};\n{read_text('zhiyin.web', 'static/js/service-worker.js')}"
