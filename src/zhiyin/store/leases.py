"""Expiring locks, so that processes take turns.

They are rows, even where there is Redis: a transaction can then check that its lease still holds, and a
restart of Redis frees none. Redis tells those who wait that one has been released.
"""

import asyncio
import contextlib
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from dataclasses import dataclass

from sqlalchemy import Connection, bindparam, delete, select, text

from zhiyin.errors import StoreError
from zhiyin.store.database import Store
from zhiyin.store.schema import leases, new_id

TERM_S = 15.0
_POLL_S, _POLL_WITH_REDIS_S = 0.1, 0.5

_TAKE = text(
    "INSERT INTO leases (name, person_id, holder, expires_at) VALUES (:name, :person_id, :holder, :until) "
    "ON CONFLICT (name) DO UPDATE SET holder = excluded.holder, expires_at = excluded.expires_at "
    "WHERE leases.expires_at < :now OR leases.holder = excluded.holder"
)
_RENEW = text("UPDATE leases SET expires_at = :until WHERE name = :name AND holder = :holder")
_MINE = (leases.c.name == bindparam("name"), leases.c.holder == bindparam("holder"))
_RELEASE = delete(leases).where(*_MINE)
# For a statement that is to change nothing once the lease is lost.
HELD = select(leases.c.name).where(*_MINE).with_for_update(read=True)


@dataclass(frozen=True)
class Lease:
    name: str
    holder: str

    def holds(self, connection: Connection) -> bool:
        """If so, nobody can take it before this write ends. It is lost by stalling for a whole term."""
        return connection.scalar(HELD, vars(self)) is not None


@contextlib.asynccontextmanager
async def hold(
    store: Store, name: str, person_id: str, meanwhile: Callable[[], Awaitable[object]] | None = None
) -> AsyncIterator[Lease]:
    """Wait for the lease and keep it renewed. If this process dies, it lapses after `TERM_S`.

    `meanwhile` is called again and again while another has it, and at once when its name is announced.
    """
    lease = Lease(name, new_id())
    with store.relay.watching(name) as sleep:
        while not await take(store, lease, person_id):
            if meanwhile:
                await meanwhile()
            await sleep(_POLL_WITH_REDIS_S if store.relay.configured else _POLL_S)
    renewing = asyncio.create_task(_keep(store, lease))
    try:
        yield lease
    finally:
        renewing.cancel()
        with contextlib.suppress(StoreError):
            await asyncio.shield(store.execute(_RELEASE, **vars(lease)))
            store.relay.announce(name)


async def take(store: Store, lease: Lease, person_id: str) -> bool:
    now = time.time()
    return bool(await store.execute(_TAKE, **vars(lease), person_id=person_id, now=now, until=now + TERM_S))


def taken(connection: Connection, name: str) -> bool:
    lasting = select(leases.c.name).where(leases.c.name == name, leases.c.expires_at >= time.time())
    return connection.scalar(lasting) is not None


async def _keep(store: Store, lease: Lease) -> None:
    while True:
        await asyncio.sleep(TERM_S / 3)
        with contextlib.suppress(StoreError):
            await store.execute(_RENEW, **vars(lease), until=time.time() + TERM_S)
