"""Expiring locks in the database, so that processes sharing a home take turns."""

import asyncio
import contextlib
import time
from collections.abc import AsyncIterator

from sqlalchemy import Connection, delete, insert, select, update

from zhiyin.errors import StoreError
from zhiyin.store.database import Store
from zhiyin.store.schema import leases, new_id

TERM_S = 15.0
_POLL_S = 0.1


@contextlib.asynccontextmanager
async def hold(store: Store, name: str, person_id: str) -> AsyncIterator[None]:
    """Wait for the lease and keep it renewed. If this process dies, it lapses after `TERM_S`."""
    holder = new_id()
    while not await store.write(_take, name, person_id, holder):  # noqa: ASYNC110
        await asyncio.sleep(_POLL_S)
    renewing = asyncio.create_task(_keep(store, name, holder))
    try:
        yield
    finally:
        renewing.cancel()
        with contextlib.suppress(StoreError):
            await asyncio.shield(store.write(_release, name, holder))


async def _keep(store: Store, name: str, holder: str) -> None:
    while True:
        await asyncio.sleep(TERM_S / 3)
        with contextlib.suppress(StoreError):
            await store.write(_renew, name, holder)


def _take(connection: Connection, name: str, person_id: str, holder: str) -> bool:
    now = time.time()
    connection.execute(delete(leases).where(leases.c.name == name, leases.c.expires_at < now))
    if connection.scalar(select(leases.c.holder).where(leases.c.name == name)):
        return False
    connection.execute(
        insert(leases).values(name=name, person_id=person_id, holder=holder, expires_at=now + TERM_S)
    )
    return True


def _renew(connection: Connection, name: str, holder: str) -> None:
    mine = update(leases).where(leases.c.name == name, leases.c.holder == holder)
    connection.execute(mine.values(expires_at=time.time() + TERM_S))


def _release(connection: Connection, name: str, holder: str) -> None:
    connection.execute(delete(leases).where(leases.c.name == name, leases.c.holder == holder))
