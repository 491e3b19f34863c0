"""Conversations, and replies as server-sent events."""

import asyncio
import json
from collections.abc import AsyncIterator
from dataclasses import replace
from datetime import UTC, datetime
from typing import Any

from fastapi import APIRouter, Request
from fastapi.responses import StreamingResponse
from pydantic import BaseModel
from sqlalchemy import Connection

from zhiyin.conversation import storage
from zhiyin.conversation.live import LiveReply
from zhiyin.errors import InputError, ZhiyinError
from zhiyin.people.person import Person
from zhiyin.web.site import MESSAGES_A_MINUTE, Here, Visitor, language_of, timezone_of

router = APIRouter(prefix="/ui")
_PING_S = 10


class Message(BaseModel):
    conversation_id: str
    message_id: str
    text: str


@router.get("/conversations")
async def conversations(site: Here, person: Visitor) -> dict[str, Any]:
    found = await site.app.store.read(storage.listing, person)
    return {
        "conversations": [{"id": c.id, "title": c.title, "updated_at": _iso(c.updated_at)} for c in found]
    }


@router.get("/conversations/{conversation_id}")
async def conversation(site: Here, person: Visitor, conversation_id: str) -> dict[str, Any]:
    turns = await site.app.store.read(_whole, person, conversation_id)
    return {
        "id": conversation_id,
        "title": storage.title(turns[0].said),
        "turns": [
            {
                "message_id": turn.message_id,
                "text": turn.said,
                "created_at": _iso(turn.created_at),
                "reply": turn.reply,
            }
            for turn in turns
        ],
    }


@router.delete("/conversations/{conversation_id}", status_code=204)
async def delete(site: Here, person: Visitor, conversation_id: str) -> None:
    await site.app.store.write(storage.remove, person, conversation_id)
    await site.app.store.scrub()


@router.post("/messages")
async def send(site: Here, person: Visitor, request: Request, message: Message) -> StreamingResponse:
    if site.too_fast(person):
        raise InputError(f"Too many messages (the limit is {MESSAGES_A_MINUTE} a minute).", "too_fast")
    surroundings = {"language": language_of(request), "timezone": timezone_of(request)}
    person = replace(person, profile=person.profile.model_copy(update=surroundings))
    live = site.app.send(person, message.conversation_id, message.text, send_id=message.message_id)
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


def _whole(connection: Connection, person: Person, conversation_id: str) -> list[storage.Turn]:
    count = storage.conversation(connection, person, conversation_id).turns
    return storage.turns(connection, person, conversation_id, 1, count)


def _iso(seconds: float) -> str:
    return datetime.fromtimestamp(seconds, UTC).isoformat()
