"""A reply as it is being written, which any number of listeners can follow from its start."""

import asyncio
from collections.abc import Awaitable, Callable

from zhiyin.conversation.reply import Reply

Show = Callable[[str], None]


class LiveReply:
    """The turn runs in a task of its own, so it finishes whether or not anyone is still listening."""

    def __init__(self, turn: Callable[[Show], Awaitable[Reply]]) -> None:
        self._pieces: list[str] = []
        self._changed = asyncio.Event()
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
        return await asyncio.shield(self.task)

    def _show(self, piece: str) -> None:
        self._pieces.append(piece)
        self._wake()

    def _wake(self) -> None:
        self._changed.set()
        self._changed = asyncio.Event()
