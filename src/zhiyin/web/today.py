"""The home page's routes, and the page for the week."""

import time
from datetime import date
from typing import Annotated

from fastapi import APIRouter, Query, Request
from fastapi.responses import Response
from pydantic import BaseModel, Field
from sqlalchemy import Connection

from zhiyin.conversation import learning
from zhiyin.conversation.reply import Reply
from zhiyin.counsel.course import DAY_S
from zhiyin.meditation import storage as meditation_storage
from zhiyin.mood import storage
from zhiyin.mood.check_in import HIGHEST, LOWEST, NOTE_LIMIT
from zhiyin.people.person import Person
from zhiyin.today import checking_in, following_up, overview
from zhiyin.today.overview import MoodOfDay, Today
from zhiyin.web import today_words
from zhiyin.web.pages import page, signed_out
from zhiyin.web.site import Here, Visitor, language_of, situated

router = APIRouter(tags=["home"])


class MoodCheckIn(BaseModel):
    level: int = Field(ge=LOWEST, le=HIGHEST, strict=True, description="From 1, very low, to 5, very good")
    note: str | None = Field(
        default=None,
        description=f"At most {NOTE_LIMIT} characters, unless it shows risk. Null leaves today's as it is",
    )


class MoodTaken(BaseModel):
    reply: Reply | None = Field(description="If the note showed risk: its answer, in a new conversation")


class NotedMood(MoodOfDay):
    note: str


class Moods(BaseModel):
    moods: list[NotedMood]


class FollowUpAsked(BaseModel):
    conversation_id: str


class BalancedThought(BaseModel):
    text: str | None


@router.get("/week", include_in_schema=False)
async def week_page(site: Here, request: Request) -> Response:
    if not await site.visitor(request):
        return signed_out(site, request)
    return page(site, request, "week", **today_words.context(language_of(request)))


@router.get("/api/v1/today")
async def today(site: Here, person: Visitor, request: Request) -> Today:
    """Get the home page: what is due or one small step, your moods, and the week's reflection."""
    return await overview.today(site.app, situated(person, request), language_of(request))


@router.put("/api/v1/mood")
async def check_in(site: Here, person: Visitor, request: Request, mood: MoodCheckIn) -> MoodTaken:
    """Say how today is, in place of what you said earlier today.

    The note is screened like a message. One that shows risk is sent to Talk and answered there.
    """
    await site.admit(person, mood.note or "")
    return MoodTaken(
        reply=await checking_in.check_in(site.app, situated(person, request), mood.level, mood.note)
    )


@router.get("/api/v1/moods")
async def moods(site: Here, person: Visitor, days: Annotated[int, Query(ge=1, le=3660)] = 28) -> Moods:
    """List your check-ins with their notes, oldest first."""
    found = await site.app.store.read(storage.since, person, time.time() - days * DAY_S)
    return Moods(moods=[NotedMood(day=each.day, level=each.level, note=each.note) for each in found])


@router.delete("/api/v1/moods/{day}", status_code=204)
async def remove(site: Here, person: Visitor, day: date) -> None:
    """Delete a day's check-in, if there is one."""
    await site.app.store.write(storage.remove, person, day)
    await site.app.store.scrub()


@router.post("/api/v1/follow-ups/{memory_id}")
async def take_up(site: Here, person: Visitor, request: Request, memory_id: str) -> FollowUpAsked:
    """Start a conversation in which Zhiyin asks how something went."""
    begun = await following_up.ask(site.app, situated(person, request), memory_id, language_of(request))
    return FollowUpAsked(conversation_id=begun)


@router.delete("/api/v1/follow-ups/{memory_id}", status_code=204)
async def decline(site: Here, person: Visitor, memory_id: str) -> None:
    """Have Zhiyin not ask how something went. The memory stays."""
    await site.app.memory.claim_follow_up(person, memory_id)


@router.get("/api/v1/meditations/{meditation_id}/balanced-thought")
async def balanced_thought(site: Here, person: Visitor, meditation_id: str) -> BalancedThought:
    """Get what you arrived at in Rethink, if this meditation is about a thought that you examined there."""
    return BalancedThought(text=await site.app.store.read(_balanced, person, meditation_id) or None)


def _balanced(connection: Connection, person: Person, meditation_id: str) -> str:
    meditation, now = meditation_storage.load(connection, person, meditation_id), time.time()
    found = learning.balanced_thought(connection, person, meditation.request.text, now)
    barred = learning.course_of(connection, person, now).case.profile.bars(found)
    return "" if barred or meditation.referral else found
