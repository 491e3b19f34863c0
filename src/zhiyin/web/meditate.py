"""The Meditate page: starting one, following it, rating it, and the history."""

import asyncio
from functools import cache
from typing import Annotated, Any

from fastapi import APIRouter, Path, Query, Request
from fastapi.responses import Response

from zhiyin.conversation.incoming import MESSAGE_LIMIT
from zhiyin.meditation import composer, graph
from zhiyin.meditation.contracts import DEFAULT_MINUTES, LONGEST_MINUTES, SHORTEST_MINUTES
from zhiyin.meditation.machine import Meditation, Rating, Status
from zhiyin.meditation.messages import messages
from zhiyin.meditation.request import HEART_RATE, HRV
from zhiyin.playback.studio import SOUNDS, Sound
from zhiyin.text.files import read_yaml
from zhiyin.text.language import LANGUAGES, Language
from zhiyin.voice.pace import speaking_seconds
from zhiyin.web import meditate_shapes as shapes
from zhiyin.web.pages import page, signed_out
from zhiyin.web.site import Here, Site, Visitor, iso, language_of, situated

router = APIRouter(tags=["meditation"])

_HISTORY = 100
_UNASSESSED = (Status.PENDING, Status.ASSESSING)
_EITHER = shapes.ShownMeditation | shapes.ReferredMeditation
Id = Annotated[str, Path(pattern="^[0-9a-f]{32}$")]
Start = Annotated[float, Query(alias="from", ge=0, le=2 * LONGEST_MINUTES * 60)]


@cache
def _words(language: Language) -> Any:
    return read_yaml("zhiyin.web", f"content/meditate.{language}.yaml")


@router.get("/meditate", include_in_schema=False)
async def meditate_page(site: Here, request: Request) -> Response:
    if not (person := await site.visitor(request)):
        return signed_out(site, request)
    language = language_of(request)
    site.app.studio.prepare(language)
    facts = {
        "words": _words(language),
        "voices": {each: _voice(site, each) for each in LANGUAGES},
        "limit": MESSAGE_LIMIT,
    }
    context = await options(site, person, request)
    return page(site, request, "meditate", w=_words(language), facts=facts, **context)


@router.get("/api/v1/meditation-options", response_model=shapes.MeditationOptions)
async def options(site: Here, person: Visitor, request: Request) -> dict[str, Any]:
    """Get what may be asked for."""
    return {
        "limits": {"minutes": (SHORTEST_MINUTES, LONGEST_MINUTES), "heart_rate": HEART_RATE, "hrv": HRV},
        "usual": DEFAULT_MINUTES,
        "sounds": SOUNDS,
        "hosts": site.app.hosts_for(person),
        "grounding": await asyncio.to_thread(composer.grounding, language_of(request)),
    }


@router.post("/api/v1/meditations", response_model=_EITHER)
async def start(site: Here, person: Visitor, request: Request, wish: shapes.Wish) -> dict[str, Any]:
    """Start writing a meditation.

    The answer comes at once; get the meditation until it is `finished`, or has a `referral`.
    """
    await site.admit(person, wish.text)
    meditation = await site.app.meditations.start(
        situated(person, request),
        wish.text,
        wish.minutes,
        preference=wish.preference,
        heart_rate=wish.heart_rate,
        hrv=wish.hrv,
        meditation_id=wish.id,
    )
    return _shown(site, request, meditation)


@router.get("/api/v1/meditations", response_model=shapes.MeditationHistory)
async def history(site: Here, person: Visitor, request: Request) -> dict[str, Any]:
    """List your latest meditations."""
    patterns = await site.app.meditations.patterns(person)
    past = await site.app.meditations.history(person, _HISTORY)
    return {
        "meditations": [_listed(each, language_of(request)) for each in past],
        "consent": patterns.consent,
        "report": patterns.report and patterns.report.text,
    }


@router.put("/api/v1/meditations/consent", status_code=204)
async def consent(site: Here, person: Visitor, choice: shapes.PatternsConsent) -> None:
    """Say whether your ratings may shape later meditations."""
    await site.app.meditations.consent(person, choice.given)


@router.get("/api/v1/meditations/{meditation_id}", response_model=_EITHER)
async def follow(
    site: Here, person: Visitor, request: Request, meditation_id: Id, sound: Sound = "none", start: Start = 0
) -> dict[str, Any]:
    """Get a meditation as it stands.

    With the cues of the sound that the same query gets from the audio route.
    """
    meditation = await site.app.meditations.get(person, meditation_id)
    shown = _shown(site, request, meditation)
    if recording := site.app.studio.find(meditation, sound, start):
        shown["recording"] = {
            "cues": [{"start": round(cue.start, 2), "text": cue.text} for cue in recording.cues],
            "end": recording.made if recording.done else None,
            "waited": recording.waited,
            "late": recording.late,
            "failed": recording.error is not None,
        }
    return shown


@router.delete("/api/v1/meditations/{meditation_id}", status_code=204)
async def remove(site: Here, person: Visitor, meditation_id: Id) -> None:
    """Delete a meditation."""
    await site.app.studio.remove(person, meditation_id)


@router.post("/api/v1/meditations/{meditation_id}/stretches/{index}", response_model=shapes.Stretch)
async def claim(site: Here, person: Visitor, meditation_id: Id, index: int) -> dict[str, Any]:
    """Take the next stretch of the script, to read it out yourself.

    Count from 0. No lines means that it is over.
    """
    segments = await site.app.meditations.claim(person, meditation_id, index) or ()
    language = (await site.app.meditations.get(person, meditation_id)).request.language
    return {
        "lines": [
            {"text": each.text, "speech": speaking_seconds(each.text, language), "pause": each.pause_s}
            for each in segments
        ]
    }


@router.post("/api/v1/meditations/{meditation_id}/stop", status_code=204)
async def stop(site: Here, person: Visitor, meditation_id: Id) -> None:
    """Stop a meditation that is being written.

    One that is still being assessed is left open, since a risk may yet be found.
    """
    if (await site.app.meditations.get(person, meditation_id)).status not in _UNASSESSED:
        await site.app.meditations.cancel(person, meditation_id)


@router.put("/api/v1/meditations/{meditation_id}/rating", response_model=shapes.RatingKept)
async def rate(site: Here, person: Visitor, meditation_id: Id, rating: Rating) -> dict[str, bool]:
    """Rate a meditation."""
    scores = rating.model_dump(exclude_unset=True)
    return {"kept": await site.app.meditations.rate(person, meditation_id, **scores)}


@router.get("/api/v1/voices/{language}", response_model=shapes.VoiceState)
async def voice(site: Here, _: Visitor, language: Language) -> dict[str, Any]:
    """See whether a language's voice is ready."""
    return _voice(site, language)


@router.post("/api/v1/voices/{language}", response_model=shapes.VoiceState)
async def fetch_voice(site: Here, _: Visitor, language: Language) -> dict[str, Any]:
    """Try again to fetch a language's voice."""
    site.app.studio.prepare(language, again=True)
    return _voice(site, language)


def _voice(site: Site, language: Language) -> dict[str, Any]:
    spoken = site.app.voices[language]
    download, missing = spoken.download, spoken.missing
    fetching = "running" if download.state == "running" else "failed" if download.error else "missing"
    state = "ready" if not missing else "unusable" if spoken.obstacle else fetching
    return {"state": state, "done": download.done, "total": download.total, "detail": missing}


def _listed(meditation: Meditation, language: Language) -> dict[str, Any]:
    titles = (graph.describe(each, language).title for each in dict.fromkeys(meditation.techniques))
    return {
        "id": meditation.id,
        "created_at": iso(meditation.created_at),
        "text": meditation.request.text,
        "minutes": meditation.request.minutes,
        "title": " · ".join(titles),
        "rating": meditation.rating,
    }


def _shown(site: Site, request: Request, meditation: Meditation) -> dict[str, Any]:
    language, viewer = meditation.request.language, language_of(request)
    shared = {"id": meditation.id, "language": language, "came_from": meditation.came_from}
    if meditation.referral:
        return shared | {"referral": meditation.referral}
    return (
        shared
        | _listed(meditation, viewer)
        | {
            "status": meditation.status,
            "finished": meditation.status.finished,
            "label": messages(viewer)["label"][meditation.engine if meditation.status.finished else "model"],
            "notes": meditation.notes,
            "lines": [each.text for each in meditation.segments],
            "voice": _voice(site, language),
            "busy": site.app.studio.busy,
        }
    )
