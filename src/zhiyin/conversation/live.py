"""A reply as it is being written, which any number of listeners can follow from its start."""

import asyncio
from collections.abc import Awaitable, Callable

from zhiyin.conversation.reply import Reply
from zhiyin.errors import ZhiyinError

Show = Callable[[str], None]


class Shown:
    """What has been shown of a reply, which only ever grows."""

    def __init__(self, show: Show) -> None:
        self.text = ""
        self._show = show

    def extend_to(self, text: str) -> None:
        if text != self.text and text.startswith(self.text):
            piece, self.text = text[len(self.text) :], text
            self._show(piece)


class LiveReply:
    """The turn runs in a task of its own, so it finishes whether or not anyone is still listening."""

    def __init__(self, turn: Callable[[Show], Awaitable[Reply]]) -> None:
        self._pieces: list[str] = []
        self._changed = asyncio.Event()
        self._abandoned: ZhiyinError | None = None
        self.task = asyncio.ensure_future(turn(self._show))
        self.task.add_done_callback(lambda _: self._wake())

    async def piece(self, index: int) -> str | None:
        """Wait for a piece of the text, or None after the last. The pieces join up to exactly the reply."""
        while index >= len(self._pieces):
            if self.task.done():
                return None
            await self._changed.wait()
        return self._pieces[index]

    async def reply(self) -> Reply:
        await asyncio.wait([self.task])
        if self._abandoned:
            raise self._abandoned
        return self.task.result()

    async def passed_to(self, show: Show) -> Reply:
        sent = 0
        while (piece := await self.piece(sent)) is not None:
            show(piece)
            sent += 1
        return await self.reply()

    def abandon(self, why: ZhiyinError) -> None:
        """Stop the turn. Its listeners get this error."""
        self._abandoned = why
        self.task.cancel()

    def _show(self, piece: str) -> None:
        self._pieces.append(piece)
        self._wake()

    def _wake(self) -> None:
        self._changed.set()
        self._changed = asyncio.Event()
