"""Server-sent events."""

import asyncio
import json
from collections.abc import AsyncIterator

from fastapi.responses import StreamingResponse

from zhiyin.conversation.live import LiveReply
from zhiyin.errors import ZhiyinError

PING_S = 10
PING = ": ping\n\n"


class EventStream(StreamingResponse):
    media_type = "text/event-stream"

    def __init__(self, content: AsyncIterator[str], status_code: int = 200) -> None:
        # Without this header nginx holds the stream back and delivers it in lumps.
        super().__init__(content, status_code, {"X-Accel-Buffering": "no"})


def event(data: object, name: str = "") -> str:
    return (name and f"event: {name}\n") + f"data: {json.dumps(data)}\n\n"


async def pieces(live: LiveReply) -> AsyncIterator[str | None]:
    """The reply's text, with None wherever it is time for a ping."""
    sent = 0
    while True:
        try:
            async with asyncio.timeout(PING_S):
                piece = await live.piece(sent)
        except TimeoutError:
            yield None
            continue
        if piece is None:
            return
        sent += 1
        yield piece


def problem(error: Exception) -> dict[str, str]:
    """Of a turn that failed after its stream began. The task that raised it has logged it."""
    if isinstance(error, ZhiyinError):
        return {"code": error.code, "message": str(error)}
    return {"code": "error", "message": "Something went wrong in Zhiyin."}
