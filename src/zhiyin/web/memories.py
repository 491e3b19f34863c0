"""Seeing, searching, correcting, pinning and forgetting what is remembered."""

from typing import Any

from fastapi import APIRouter, Request
from fastapi.responses import Response
from pydantic import BaseModel, Field

from zhiyin.conversation.memories import CORRECTION_LIMIT
from zhiyin.errors import InputError
from zhiyin.memory.finding import Kind, retires
from zhiyin.memory.lifecycle import Memory
from zhiyin.memory.storage import messages_by_id
from zhiyin.web.openapi import Shape, Time, Words
from zhiyin.web.pages import page, signed_out
from zhiyin.web.site import Here, Visitor, iso, situated

router = APIRouter(tags=["memory"])


class Pin(BaseModel):
    pinned: bool


class ShownMemory(Shape):
    id: str
    kind: Kind
    text: str
    evidence: str = Field(description="Your own words")
    sensitive: bool
    status: str
    pinned: bool
    time: Time
    corrected: bool
    conversation_id: str | None
    replaced: list[str] = Field(description="The texts of the memories whose place it took")


class Memories(Shape):
    memories: list[ShownMemory]


class FoundMessage(Shape):
    id: str
    text: str
    time: Time
    conversation_id: str | None


class FoundMemories(Shape):
    memories: list[str] = Field(description="Ids, the best first")
    messages: list[FoundMessage]


class Correction(Shape):
    id: str = Field(description="The memory's id from now on")


@router.get("/memories", include_in_schema=False)
async def memories_page(site: Here, request: Request) -> Response:
    if not await site.visitor(request):
        return signed_out(site, request)
    return page(site, request, "memories", kinds=list(Kind), limit=CORRECTION_LIMIT)


@router.get("/api/v1/memories", response_model=Memories)
async def listing(site: Here, person: Visitor) -> dict[str, Any]:
    """List what is remembered, with what is no longer in force."""
    found = await site.app.memory.listing(person, history=True)
    replaced = _replaced(found)
    return {"memories": [_shown(each, replaced.get(each.id, [])) for each in found]}


# A POST, so that their words stay out of the address and of any proxy's log.
@router.post("/api/v1/memories/search", response_model=FoundMemories)
async def search(site: Here, person: Visitor, request: Request, query: Words) -> dict[str, Any]:
    """Search your memories and past messages."""
    hits = await site.app.memory.search(situated(person, request), query.text)
    return {
        "memories": [hit.memory.id for hit in hits if hit.memory],
        "messages": [
            {
                "id": hit.message_id,
                "text": hit.text,
                "time": iso(hit.at),
                "conversation_id": hit.conversation_id,
            }
            for hit in hits
            if not hit.memory
        ],
    }


@router.put("/api/v1/memories/{memory_id}/text", response_model=Correction)
async def correct(
    site: Here, person: Visitor, request: Request, memory_id: str, new: Words
) -> dict[str, str]:
    """Correct a memory."""
    return {"id": (await site.app.memory.correct(situated(person, request), memory_id, new.text)).id}


@router.put("/api/v1/memories/{memory_id}/pin", status_code=204)
async def pin(site: Here, person: Visitor, memory_id: str, wanted: Pin) -> None:
    """Pin or unpin a memory."""
    await site.app.memory.pin(person, memory_id, pinned=wanted.pinned)


@router.delete("/api/v1/memories/{memory_id}", status_code=204)
async def forget(site: Here, person: Visitor, memory_id: str) -> None:
    """Forget a memory."""
    await site.app.memory.forget(person, memory_id)


@router.delete("/api/v1/remembered-messages/{message_id}", status_code=204)
async def forget_message(site: Here, person: Visitor, message_id: str) -> None:
    """Keep a past message out of recall and of every prompt."""
    if not await site.app.store.read(messages_by_id, person, [message_id]):
        raise InputError("There is no such message.", "not_found")
    await site.app.memory.forget_messages(person, message_id)


# An address of its own, which a memory's address with the id missing can't be redirected to.
@router.post("/api/v1/forget-everything", status_code=204)
async def forget_everything(site: Here, person: Visitor) -> None:
    """Forget everything that is remembered."""
    await site.app.memory.forget_everything(person)


def _shown(memory: Memory, replaced: list[Memory]) -> dict[str, Any]:
    finding, latest = memory.finding, memory.latest
    return {
        "id": memory.id,
        **finding.model_dump(mode="json", include={"kind", "text", "evidence", "sensitive"}),
        "status": memory.status,
        "pinned": memory.pinned,
        "time": iso(latest.at),
        "corrected": latest.by == "person",
        "conversation_id": latest.conversation_id,
        "replaced": [each.finding.text for each in replaced],
    }


def _replaced(memories: list[Memory]) -> dict[str, list[Memory]]:
    """By the id of the memory that took their place, which was told at the moment that they were retired."""
    told_at: dict[float | None, list[Memory]] = {}
    for memory in memories:
        for telling in memory.tellings:
            told_at.setdefault(telling.at, []).append(memory)
    found: dict[str, list[Memory]] = {}
    for old in memories:
        rivals = [each for each in told_at.get(old.latest.retired_at, []) if each is not old]
        heirs = [each for each in rivals if retires(each.finding, old.finding)]
        # A correction or a model can retire what no rule would. Of several, none is guessed at.
        if heirs or len(rivals) == 1:
            found.setdefault((heirs or rivals)[0].id, []).append(old)
    return found
