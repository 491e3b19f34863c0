"""Conversations, and replies as server-sent events."""

import asyncio
import json
from collections.abc import AsyncIterator
from contextlib import suppress
from typing import Any

from fastapi import APIRouter, Request
from fastapi.responses import StreamingResponse
from pydantic import BaseModel
from sqlalchemy import Connection

from zhiyin import courses, exercises
from zhiyin.conversation import storage
from zhiyin.conversation.importing import UNSPOKEN
from zhiyin.conversation.live import LiveReply
from zhiyin.errors import InputError, StoreError, ZhiyinError
from zhiyin.library import shipped, shown
from zhiyin.library import storage as library_storage
from zhiyin.people.person import Person
from zhiyin.text.language import Language
from zhiyin.web.site import Here, Visitor, iso, situated

router = APIRouter(prefix="/api/v1")
_PING_S = 10


class Message(BaseModel):
    conversation_id: str
    message_id: str
    text: str
    mode: str = "companion"
    private: bool = False


@router.get("/conversations")
async def conversations(site: Here, person: Visitor) -> dict[str, Any]:
    return {"conversations": await site.app.store.read(_listing, person)}


@router.get("/conversations/{conversation_id}")
async def conversation(site: Here, person: Visitor, conversation_id: str) -> dict[str, Any]:
    return await site.app.store_for(conversation_id).read(_whole, person, conversation_id)


@router.delete("/conversations/{conversation_id}", status_code=204)
async def delete(site: Here, person: Visitor, conversation_id: str) -> None:
    await site.app.remove_conversation(person, conversation_id)


@router.post("/conversations/{conversation_id}/silence")
async def silence(site: Here, person: Visitor, conversation_id: str) -> dict[str, str | None]:
    return {"check_in": await courses.after_silence(site.app, person, conversation_id)}


@router.get("/sources/{language}/{card_id}")
async def source(site: Here, _: Visitor, language: Language, card_id: str) -> dict[str, Any]:
    """A card that a reply drew on. A shipped one has the same id in both languages."""
    own = (each for each in await asyncio.to_thread(shipped.cards, language) if each.id == card_id)
    if not (card := next(own, None) or await site.app.store.read(library_storage.card, card_id)):
        raise InputError("That card is no longer in the library.", "not_found")
    return shown.card(card)


@router.post("/messages")
async def send(site: Here, person: Visitor, request: Request, message: Message) -> StreamingResponse:
    await site.admit(person, message.text)
    live = site.app.send(
        situated(person, request),
        message.conversation_id,
        message.text,
        mode=message.mode,
        send_id=message.message_id,
        private=message.private,
    )
    # Without this header nginx holds the stream back and delivers it in lumps.
    return StreamingResponse(
        _events(live), media_type="text/event-stream", headers={"X-Accel-Buffering": "no"}
    )


async def _events(live: LiveReply) -> AsyncIterator[str]:
    sent = 0
    while True:
        try:
            async with asyncio.timeout(_PING_S):
                piece = await live.piece(sent)
        except TimeoutError:
            yield ": ping\n\n"
            continue
        if piece is None:
            break
        sent += 1
        yield _event("text", {"text": piece})
    try:
        yield _event("done", (await live.reply()).model_dump(mode="json"))
    except ZhiyinError as error:
        yield _event("error", {"code": error.code, "message": str(error)})
    except Exception:  # already logged, by the task that raised it
        yield _event("error", {"code": "error", "message": "Something went wrong in Zhiyin."})


def _event(name: str, data: dict[str, Any]) -> str:
    return f"event: {name}\ndata: {json.dumps(data)}\n\n"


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
