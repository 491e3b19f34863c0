"""Opening the store, and running work against it off the event loop."""

import asyncio
import contextlib
import sqlite3
import tempfile
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, Concatenate, ParamSpec, TypeVar

from filelock import FileLock
from sqlalchemy import URL, Connection, StaticPool, create_engine, event, inspect, select, text
from sqlalchemy.exc import DBAPIError

from zhiyin.errors import StoreError
from zhiyin.settings import Settings
from zhiyin.store.keys import Key, master_key
from zhiyin.store.schema import metadata, person_keys

P = ParamSpec("P")
T = TypeVar("T")

# Knowing the newest migration spares every start the import of Alembic. A test keeps it true.
REVISION = "0008"
DATABASE_FILE = "zhiyin.db"
_BUSY_TIMEOUT_S = 10


class Store:
    def __init__(self, settings: Settings) -> None:
        url = settings.database_url or URL.create("sqlite", database=str(settings.home / DATABASE_FILE))
        self.engine = create_engine(url, hide_parameters=True, connect_args={"timeout": _BUSY_TIMEOUT_S})
        event.listen(self.engine, "connect", _configure)
        event.listen(self.engine, "begin", _begin)
        self.location = str(self.engine.url.database)
        # SQLite has one writer at a time; queueing here is fairer than its own retrying, and keeps order.
        self._writer = ThreadPoolExecutor(1, "store-write")
        self._readers = ThreadPoolExecutor(4, "store-read")
        try:
            settings.home.mkdir(mode=0o700, parents=True, exist_ok=True)
            tempfile.TemporaryFile(dir=settings.home).close()
            with FileLock(settings.home / ".store.lock"):
                self._run(True, _migrate)
                self.master = self._run(False, lambda connection: _unlock(connection, settings))
        except OSError as error:
            cause = "it is not a folder" if isinstance(error, FileExistsError) else error.strerror
            raise StoreError(f"Cannot write to the home folder {settings.home}: {cause}.") from None

    async def read(self, work: Callable[Concatenate[Connection, P], T], *args: P.args, **kw: P.kwargs) -> T:
        return await asyncio.get_running_loop().run_in_executor(
            self._readers, self._run, False, lambda connection: work(connection, *args, **kw)
        )

    async def write(self, work: Callable[Concatenate[Connection, P], T], *args: P.args, **kw: P.kwargs) -> T:
        """Run `work` in one transaction."""
        return await asyncio.get_running_loop().run_in_executor(
            self._writer, self._run, True, lambda connection: work(connection, *args, **kw)
        )

    async def scrub(self) -> None:
        """Empty the write-ahead log, where deleted rows linger."""

        def checkpoint() -> None:
            with contextlib.closing(self.engine.raw_connection()) as connection:
                connection.cursor().execute("PRAGMA wal_checkpoint(TRUNCATE)")

        await asyncio.get_running_loop().run_in_executor(self._writer, checkpoint)

    def _run(self, writes: bool, work: Callable[[Connection], T]) -> T:
        try:
            with self.engine.connect().execution_options(writes=writes) as connection, connection.begin():
                return work(connection)
        except DBAPIError as error:
            raise StoreError(f"Cannot use the database {self.location}: {error.orig}.") from None

    def close(self) -> None:
        self._writer.shutdown()
        self._readers.shutdown()
        self.engine.dispose()


class TransientStore(Store):
    """The same tables in memory, gone on closing. It has one connection, so one thread does all its work."""

    def __init__(self, master: Key) -> None:
        self.engine = create_engine(
            "sqlite://", hide_parameters=True, poolclass=StaticPool, connect_args={"check_same_thread": False}
        )
        event.listen(self.engine, "connect", _configure)
        event.listen(self.engine, "connect", _keep_off_disk)
        event.listen(self.engine, "begin", _begin)
        self.location, self.master = "in memory", master
        self._writer = self._readers = ThreadPoolExecutor(1, "store-transient")
        self._writer.submit(self._run, True, metadata.create_all)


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


def _migrate(connection: Connection) -> None:
    current = None
    if inspect(connection).has_table("alembic_version"):
        current = connection.scalar(text("SELECT version_num FROM alembic_version"))
    if current == REVISION:
        return
    if current and current > REVISION:
        raise StoreError(f"This home was written by a newer Zhiyin (format {current}); upgrade to open it.")

    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", "zhiyin.store:migrations")
    command.upgrade(config, "head")


def _unlock(connection: Connection, settings: Settings) -> Key:
    someone = connection.execute(select(person_keys).limit(1)).first()
    master = master_key(settings, has_data=someone is not None)
    if someone:
        try:
            master.unwrap(someone.wrapped, someone.person_id)
        except StoreError:
            raise StoreError(
                f"The master key is not the one that {settings.home} was written with."
            ) from None
    return master


def damage(connection: Connection) -> str | None:
    """What SQLite's own check finds wrong with the file, if anything."""
    verdict = str(connection.exec_driver_sql("PRAGMA quick_check(1)").scalar())
    return None if verdict == "ok" else verdict
