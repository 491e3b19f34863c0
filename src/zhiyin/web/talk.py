"""Conversations, and replies as server-sent events."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import suppress
from typing import Any

from fastapi import APIRouter, Request
from sqlalchemy import Connection

from zhiyin import courses, exercises
from zhiyin.companion.wording import wording
from zhiyin.conversation import storage
from zhiyin.conversation.importing import UNSPOKEN
from zhiyin.conversation.live import LiveReply
from zhiyin.errors import InputError, StoreError
from zhiyin.library import shipped, shown
from zhiyin.library import storage as library_storage
from zhiyin.people.person import Person
from zhiyin.text.language import Language
from zhiyin.web import events
from zhiyin.web import talk_shapes as shapes
from zhiyin.web.events import EventStream
from zhiyin.web.library_shapes import ShownCard
from zhiyin.web.site import Here, Visitor, iso, language_of, situated

router = APIRouter(prefix="/api/v1", tags=["conversations"])


@router.get("/conversations", response_model=shapes.Conversations)
async def conversations(site: Here, person: Visitor) -> dict[str, Any]:
    """List your conversations, the latest first."""
    return {"conversations": await site.app.store.read(_listing, person)}


@router.get("/conversations/{conversation_id}", response_model=shapes.WholeConversation)
async def conversation(site: Here, person: Visitor, conversation_id: str) -> dict[str, Any]:
    """Get a conversation with all its turns."""
    return await site.app.store_for(conversation_id).read(_whole, person, conversation_id)


@router.delete("/conversations/{conversation_id}", status_code=204)
async def delete(site: Here, person: Visitor, conversation_id: str) -> None:
    """Delete a conversation, and whatever was remembered only from it."""
    await site.app.remove_conversation(person, conversation_id)


@router.post("/conversations/{conversation_id}/silence", response_model=shapes.SilenceCheckIn)
async def silence(site: Here, person: Visitor, conversation_id: str) -> dict[str, str | None]:
    """Get what to say into a long silence: once in a session, and otherwise null."""
    return {"check_in": await courses.after_silence(site.app, person, conversation_id)}


@router.get("/sources/{language}/{card_id}", response_model=ShownCard)
async def source(site: Here, _: Visitor, language: Language, card_id: str) -> dict[str, Any]:
    """Get a card that a reply drew on.

    A shipped one has the same id in both languages.
    """
    own = (each for each in await asyncio.to_thread(shipped.cards, language) if each.id == card_id)
    if not (card := next(own, None) or await site.app.store.read(library_storage.card, card_id)):
        raise InputError("That card is no longer in the library.", "not_found")
    return shown.card(card)


@router.post("/messages", response_class=EventStream)
async def send(site: Here, person: Visitor, request: Request, message: shapes.Message) -> EventStream:
    """Send a message, and get the reply as server-sent events.

    Each `text` event has a piece of it. The last event is `done`, with the whole `Reply`, or `error`.
    To resume, send the same request again: the events start from the first.
    """
    await site.admit(person, message.text)
    live = site.app.send(
        situated(person, request),
        message.conversation_id,
        message.text,
        mode=message.mode,
        send_id=message.message_id,
        private=message.private,
    )
    return EventStream(_events(live))


@router.get("/starters")
async def starters(_: Visitor, request: Request) -> shapes.Starters:
    """List some ways to begin, for someone who doesn't know what to say."""
    return shapes.Starters(starters=list(wording(language_of(request)).starters))


async def _events(live: LiveReply) -> AsyncIterator[str]:
    async for piece in events.pieces(live):
        yield events.PING if piece is None else events.event({"text": piece}, "text")
    try:
        yield events.event((await live.reply()).model_dump(mode="json"), "done")
    except Exception as error:
        yield events.event(events.problem(error), "error")


def _listing(connection: Connection, person: Person) -> list[dict[str, Any]]:
    modes, sessions = exercises.modes(connection, person), {}
    with suppress(StoreError):  # a damaged course must not hide the other conversations
        sessions = courses.numbers(connection, person)
    return [
        {
            "id": each.id,
            "title": "" if each.title == UNSPOKEN else each.title,
            "mode": modes[each.id],
            "sessions": sessions.get(each.id, []),
            "updated_at": iso(each.updated_at),
        }
        for each in storage.listing(connection, person)
    ]


def _whole(connection: Connection, person: Person, conversation_id: str) -> dict[str, Any]:
    found = storage.conversation(connection, person, conversation_id)
    turns = storage.turns(connection, person, conversation_id, 1, found.turns)
    rethinking, in_course = found.mode == exercises.MODE, found.mode == courses.MODE
    return {
        "id": conversation_id,
        "mode": found.mode,
        "exercise": exercises.shown(connection, person, conversation_id) if rethinking else None,
        "session": courses.session_in(connection, person, conversation_id) if in_course else None,
        "turns": [
            {
                "message_id": turn.message_id,
                "text": turn.said,
                "created_at": iso(turn.created_at),
                "reply": turn.reply,
            }
            for turn in turns
        ],
    }
