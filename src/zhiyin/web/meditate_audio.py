"""A meditation's sound: the stream that the player hears, and files to keep."""

import asyncio
import contextlib
import re
from typing import Any

from fastapi import APIRouter, Request
from fastapi.responses import Response, StreamingResponse

from zhiyin.errors import InputError
from zhiyin.people.person import Person
from zhiyin.playback import files
from zhiyin.playback.studio import Sound
from zhiyin.voice.encoding import MP3_BYTES_PER_S
from zhiyin.web.meditate import Id, Start
from zhiyin.web.meditate_shapes import ExportProgress
from zhiyin.web.openapi import media
from zhiyin.web.site import Here, Site, Visitor

router = APIRouter(prefix="/api/v1/meditations/{meditation_id}", tags=["meditation"])

_MP3 = files.MEDIA_TYPES["mp3"]
_RANGE = re.compile(r"bytes=(\d{0,12})-(\d{0,12})")
_ARRIVAL_S, _LOOK_S = 20, 0.05
# Well inside any proxy's patience.
_EXPORT_POLL_S = 2


@router.get("/audio", response_class=Response, responses=media(_MP3))
async def audio(
    site: Here,
    person: Visitor,
    request: Request,
    meditation_id: Id,
    sound: Sound = "none",
    start: Start = 0,
    new: bool = False,
) -> Response:
    """Stream a meditation as MP3, while it is being written.

    `new` says that the request to start it was sent at the same time, and may not have been answered.
    """
    if new:
        await _arrival(site, person, meditation_id)
    recording = await site.app.studio.open(person, meditation_id, sound, start)
    wanted = _RANGE.fullmatch(request.headers.get("range", ""))
    if recording.done:
        return _ranged(recording.mp3(start), wanted)
    # Its length is not known yet, so a range cannot be answered. A 200 makes Safari's probe for bytes 0-1
    # treat it as a radio stream, and a browser that is reconnecting skips the bytes that it has had.
    had = int(wanted[1] or 0) / MP3_BYTES_PER_S if wanted else 0
    headers = {"Accept-Ranges": "none", "X-Accel-Buffering": "no"}
    return StreamingResponse(recording.stream(start, had), media_type=_MP3, headers=headers)


@router.post("/export", response_model=ExportProgress)
async def export(site: Here, person: Visitor, meditation_id: Id, sound: Sound = "none") -> dict[str, Any]:
    """Work on the whole recording for a moment.

    Ask until it is `done`, and the download is then quick.
    """
    recording = None
    with contextlib.suppress(TimeoutError):
        async with asyncio.timeout(_EXPORT_POLL_S):
            recording = await site.app.studio.whole(person, meditation_id, sound)
            await recording.finish()
    return {"done": bool(recording and recording.done), "share": recording.share if recording else 0}


@router.get("/export.{kind}", response_class=Response, responses=media(*files.MEDIA_TYPES.values()))
async def download(
    site: Here, person: Visitor, meditation_id: Id, kind: files.Kind, sound: Sound = "none"
) -> Response:
    """Download a meditation's audio or subtitles."""
    recording = await site.app.studio.whole(person, meditation_id, sound)
    await recording.finish()
    headers = {"Content-Disposition": f'attachment; filename="zhiyin-ai-{meditation_id[:6]}.{kind}"'}
    content = await asyncio.to_thread(files.content, recording, kind)
    return Response(content, media_type=files.MEDIA_TYPES[kind], headers=headers)


async def _arrival(site: Site, person: Person, meditation_id: str) -> None:
    with contextlib.suppress(TimeoutError):
        async with asyncio.timeout(_ARRIVAL_S):
            while True:
                with contextlib.suppress(InputError):
                    await site.app.meditations.get(person, meditation_id)
                    return
                await asyncio.sleep(_LOOK_S)


def _ranged(whole: bytes, wanted: re.Match[str] | None) -> Response:
    headers, size = {"Accept-Ranges": "bytes"}, len(whole)
    if not wanted or not any(wanted.groups()):
        return Response(whole, media_type=_MP3, headers=headers)
    if wanted[1]:
        first, last = int(wanted[1]), min(int(wanted[2] or size), size - 1)
    else:
        first, last = max(size - int(wanted[2]), 0), size - 1
    if first > last:
        return Response(status_code=416, headers={"Content-Range": f"bytes */{size}"})
    headers["Content-Range"] = f"bytes {first}-{last}/{size}"
    return Response(whole[first : last + 1], 206, headers, _MP3)
