"""The work of `zhiyin memory` and `zhiyin import`. Neither starts or calls a language model."""

import contextlib
import sys
from collections.abc import Iterator
from dataclasses import asdict
from functools import partial
from pathlib import Path
from typing import Any, BinaryIO, Self

from anyio.from_thread import start_blocking_portal

from zhiyin import settings
from zhiyin.app import App
from zhiyin.cli.memory_view import JsonView, PlainView, progress
from zhiyin.cli.output import Notices, note
from zhiyin.custody.archive import FILE_LIMIT
from zhiyin.errors import InputError
from zhiyin.memory.lifecycle import Memory
from zhiyin.text.tables import decode


class Commands:
    def __init__(self, user: str | None, *, as_json: bool) -> None:
        chosen = settings.load(llm="off")
        with contextlib.ExitStack() as stack:
            portal = stack.enter_context(start_blocking_portal())
            self._call = portal.call
            self._app = stack.enter_context(portal.wrap_async_context_manager(portal.call(App, chosen)))
            self._person = portal.call(self._app.person, user)
            self._open = stack.pop_all()
        self._memory = self._app.memory
        zone = self._app.zone(self._person)
        self._view = JsonView(zone) if as_json else PlainView(zone, self._person.profile.language)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: Any) -> None:
        self._open.__exit__(*error)

    def import_history(self, file: Path) -> None:
        try:
            with contextlib.nullcontext(sys.stdin.buffer) if str(file) == "-" else file.open("rb") as source:
                data = _limited(source, file)
        except OSError as error:
            raise InputError(f"Cannot read {file}: {error.strerror}.") from None
        with progress() as report:
            counts = self._call(self._app.keeper.bring_in, self._person, data, str(file), report)
        self._catch_up(embed=True)
        self._view.counts("imported", asdict(counts))

    def listing(self, *, history: bool) -> None:
        self._catch_up(embed=False)
        found = self._call(partial(self._memory.listing, self._person, history=history))
        self._view.listing(found, self._call(self._memory.sources, self._person, found))

    def search(self, query: str | None) -> int:
        """Returns the exit status. Every piped line gets an answer, so that the two line up."""
        self._catch_up(embed=True)
        status = 0
        for number, line in enumerate([query] if query is not None else piped_lines(), 1):
            try:
                hits = self._call(self._memory.search, self._person, line)
            except InputError as error:
                if query is not None:
                    raise
                note(f"line {number}: {error}")
                hits, status = [], status if error.code == "empty" else 2
            self._view.hits(line.strip(), hits, heading=query is None)
        return status

    def show(self, memory_id: str) -> None:
        self._show(self._call(self._memory.get, self._person, memory_id))

    def correct(self, memory_id: str, text: str) -> None:
        self._show(self._call(self._memory.correct, self._person, memory_id, text))

    def pin(self, memory_id: str, *, pinned: bool) -> None:
        self._show(self._call(partial(self._memory.pin, self._person, memory_id, pinned=pinned)))

    def forget(self, memory_ids: list[str], mentions: str | None) -> None:
        """With neither, everything."""
        self._catch_up(embed=False)
        if memory_ids:
            gone = self._call(partial(self._memory.forget, self._person, *memory_ids))
        elif mentions is not None:
            gone = self._call(self._memory.forget_mentions, self._person, mentions)
        else:
            gone = self._call(self._memory.forget_everything, self._person)
        self._view.counts("forgotten", {"memories": len(gone.memories), "messages": gone.messages})

    def _show(self, memory: Memory) -> None:
        self._view.memory(memory, self._call(self._memory.sources, self._person, [memory]))

    def _catch_up(self, *, embed: bool) -> None:
        if embed:
            notices = Notices()
            notices.tell(self._app.notices())
            self._call(self._app.encoder_settled)
            notices.tell(self._app.notices())
        with progress() as report:
            self._call(partial(self._memory.jobs.catch_up, self._person, report, embed=embed))


def _limited(source: BinaryIO, file: Path) -> bytes:
    data = bytearray()
    while piece := source.read(2**20):
        data += piece
        if len(data) > FILE_LIMIT:
            raise InputError(f"{file} is larger than the limit of {FILE_LIMIT // 10**6:,} MB.", "too_long")
    return bytes(data)


def piped_lines() -> Iterator[str]:
    """Each is answered as it comes, unless the input turns out not to be UTF-8."""
    for raw in sys.stdin.buffer:
        try:
            line = raw.decode("utf-8-sig")
        except UnicodeDecodeError:
            yield from decode(raw + sys.stdin.buffer.read(), "Standard input").splitlines()
        else:
            yield line
