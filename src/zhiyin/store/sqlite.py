"""SQLite: a file in the home, with one writer at a time."""

import asyncio
import contextlib
import sqlite3
from collections.abc import Callable
from typing import Any, TypeVar

from sqlalchemy import URL, Connection, Engine, Executable, StaticPool, create_engine, event
from sqlalchemy.exc import DBAPIError

from zhiyin.errors import StoreError

T = TypeVar("T")
_BUSY_TIMEOUT_S = 10


class Sqlite:
    # Queueing for one thread is fairer than SQLite's own retrying.
    writers = 1

    def __init__(self, url: URL | str | None) -> None:
        """With no URL it is in memory, on one connection."""
        options: dict[str, Any] = (
            {"connect_args": {"timeout": _BUSY_TIMEOUT_S}}
            if url
            else {"poolclass": StaticPool, "connect_args": {"check_same_thread": False}}
        )
        self.engine: Engine = create_engine(url or "sqlite://", hide_parameters=True, **options)
        self.location = str(self.engine.url.database) if url else "in memory"
        event.listen(self.engine, "connect", _configure)
        event.listen(self.engine, "begin", _begin)
        if not url:
            event.listen(self.engine, "connect", _keep_off_disk)

    def prepare(self, migrate: Callable[[Connection], None]) -> None:
        self.transact(True, migrate)

    def transact(self, writes: bool, work: Callable[[Connection], T]) -> T:
        try:
            with self.engine.connect().execution_options(writes=writes) as connection, connection.begin():
                return work(connection)
        except DBAPIError as error:
            raise StoreError(f"Cannot use the database {self.location}: {error.orig}.") from None

    def execute(self, statement: Executable, values: dict[str, Any]) -> int:
        return self.transact(True, lambda connection: connection.execute(statement, values).rowcount)

    async def attend(self, start: "Callable[[], asyncio.Future[T]]") -> T:
        return await start()

    def scrub(self) -> None:
        """Empty the write-ahead log, where deleted rows linger."""
        with contextlib.closing(self.engine.raw_connection()) as connection:
            connection.cursor().execute("PRAGMA wal_checkpoint(TRUNCATE)")

    def close(self) -> None:
        self.engine.dispose()


def _keep_off_disk(connection: sqlite3.Connection, _: Any) -> None:
    connection.execute("PRAGMA temp_store=MEMORY")


def _configure(connection: sqlite3.Connection, _: Any) -> None:
    connection.isolation_level = None
    for pragma in ("journal_mode=WAL", "foreign_keys=ON", "secure_delete=ON"):
        connection.execute(f"PRAGMA {pragma}")


def _begin(connection: Connection) -> None:
    # A transaction that reads first and writes later fails at once, without waiting, if it meets a writer.
    connection.exec_driver_sql(
        "BEGIN IMMEDIATE" if connection.get_execution_options().get("writes") else "BEGIN"
    )
