"""Exporting, importing and erasing a person, and deleting what has passed its retention period."""

import asyncio
import contextlib
import time
from collections.abc import Callable, Mapping
from dataclasses import asdict
from datetime import tzinfo
from typing import Any, Protocol

from sqlalchemy import Connection

from zhiyin.conversation import forgetting
from zhiyin.conversation.memories import Memories
from zhiyin.conversation.remembering import Progress
from zhiyin.conversation.storage import lease_name
from zhiyin.conversation.tasks import log_fault
from zhiyin.counsel.mode import Counsel
from zhiyin.custody import archive, erasing, exporting, reading_copy, retention, vetting
from zhiyin.custody.importing import Counts, Import
from zhiyin.custody.retention import DAY_S
from zhiyin.errors import ZhiyinError
from zhiyin.meditation import storage as meditation_storage
from zhiyin.mode import AnyMode
from zhiyin.mood import storage as mood_storage
from zhiyin.people.person import Person
from zhiyin.settings import Settings
from zhiyin.store import keys, leases
from zhiyin.store.database import Store
from zhiyin.store.limits import Limits
from zhiyin.text.language import Language

# How soon a process notices an erasure, or a new master key, that another has made.
WATCH_S = 2.0
_EXPIRE_S = 3600


class Host(Protocol):
    @property
    def settings(self) -> Settings: ...

    @property
    def store(self) -> Store: ...

    @property
    def limits(self) -> Limits: ...

    @property
    def memory(self) -> Memories: ...

    @property
    def modes(self) -> Mapping[str, AnyMode]: ...


class Keeper:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._hooks: list[Callable[[str], object]] = []
        self._erasures = 0
        # An export or an import is held in memory whole.
        self._room = asyncio.Semaphore(2)

    def on_erase(self, *hooks: Callable[[str], object]) -> None:
        """Each is given the id of a person who has gone, and drops whatever this process holds of them."""
        self._hooks += hooks

    async def export(self, person: Person, *, with_account: bool = True) -> bytes:
        async with self._room:
            content = await self._gather(person)
            return await asyncio.to_thread(
                archive.write, content if with_account else content | {"on_this_server": {}}
            )

    async def readable(self, person: Person, language: Language, zone: tzinfo) -> bytes:
        async with self._room:
            return await asyncio.to_thread(reading_copy.write, await self._gather(person), language, zone)

    async def _gather(self, person: Person) -> dict[str, Any]:
        await self._host.memory.jobs.settled(person)
        return await self._host.store.read(exporting.gather, self._host.store.master, person)

    async def bring_in(
        self, person: Person, data: bytes, name: str, progress: Progress | None = None
    ) -> Counts:
        """An export or a chat history. `name` is the file's, for errors."""
        async with self._room:
            if await asyncio.to_thread(archive.is_export, data):
                return await self._import(person, data, name, progress)
            return Counts(**asdict(await self._host.memory.import_history(person, data, name, progress)))

    async def _import(self, person: Person, data: bytes, name: str, progress: Progress | None) -> Counts:
        store, memory = self._host.store, self._host.memory
        content = await asyncio.to_thread(archive.read, data, name)
        await asyncio.to_thread(vetting.vet, content, name, self._host.modes)
        await memory.jobs.catch_up(person, progress, embed=False)
        before = {each.latest.thread for each in await memory.listing(person, history=True)}
        async with leases.hold(store, f"import:{person.id}", person.id):
            prepared = await store.read(Import, person, content)
            async with leases.hold(store, lease_name(person, Counsel.id), person.id):
                counts = await store.write(prepared.commit)
        if prepared.to_forget:
            await memory.forget_messages(person, *prepared.to_forget)
        await memory.jobs.catch_up(person, progress, embed=False)
        counts.memories = len({each.latest.thread for each in await memory.listing(person)} - before)
        return counts

    async def erase(self, person: Person, *, keep_account: bool = False) -> None:
        await erasing.carry_out(self._host.store, person.id, keep_account=keep_account)
        self._let_go({person.id})

    async def watch(self) -> None:
        """For as long as any process runs."""
        while True:
            await asyncio.sleep(WATCH_S)
            with contextlib.suppress(ZhiyinError):
                await self.look()

    async def look(self) -> None:
        store = self._host.store
        master = store.master
        if not await store.read(keys.fits, master):
            store.master = await store.read(keys.unlock, self._host.settings)
            store.master.opened = master.opened
        if (erasures := await store.read(erasing.so_far)) != self._erasures:
            self._let_go(await store.read(erasing.gone, list(master.opened)))
            self._erasures = erasures

    async def run(self) -> None:
        """For as long as a server or a worker does."""
        while True:
            try:
                if await self._host.limits.allow("expire", "", 1, _EXPIRE_S / 2):
                    await self.expire(time.time())
            except ZhiyinError:
                pass
            except Exception as error:  # the periods are a promise, so the next round must come
                log_fault(error)
            await asyncio.sleep(_EXPIRE_S)

    async def expire(self, now: float) -> None:
        """Each deletion checks again that it is due, so any number of processes may do this at once."""
        settings, store = self._host.settings, self._host.store
        if days := settings.keep_idle_accounts_days:
            for person in await store.read(retention.idle, store.master, now - days * DAY_S):
                await store.write(self._erase_if_idle, person, now - days * DAY_S)
            await self.look()
        if days := settings.keep_conversations_days:
            for person in await store.read(retention.with_old_things, store.master, now - days * DAY_S):
                # One person's damaged row, or their leaving, must not hold up the rest.
                with contextlib.suppress(ZhiyinError):
                    async with leases.hold(store, lease_name(person, Counsel.id), person.id):
                        await store.write(self._delete_old, person, now - days * DAY_S)
        records = await store.write(retention.delete_records, settings, now)
        if records or settings.keep_idle_accounts_days or settings.keep_conversations_days:
            await store.scrub()

    async def close(self) -> None:
        self._hooks.clear()

    def _erase_if_idle(self, connection: Connection, person: Person, before: float) -> None:
        if retention.idle(connection, self._host.store.master, before, person.id):
            erasing.erase(connection, person.id)

    def _delete_old(self, connection: Connection, person: Person, before: float) -> None:
        for conversation_id in retention.old_conversations(connection, person, before):
            forgetting.remove_conversation(connection, person, conversation_id, self._host.modes)
        for meditation_id in retention.old_meditations(connection, person, before):
            meditation_storage.remove(connection, person, meditation_id)
        mood_storage.remove_before(connection, person, before)

    def _let_go(self, person_ids: set[str]) -> None:
        for person_id in person_ids:
            for hook in self._hooks:
                hook(person_id)
            self._host.store.master.opened.discard(person_id)
        if person_ids:
            erasing.empty_text_caches()
            # A compiled statement keeps the values that it was first run with, which may be a wrapped key.
            self._host.store.engine.clear_compiled_cache()
