"""Opening the store, and running work against it off the event loop."""

import asyncio
import tempfile
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from hashlib import sha256
from typing import TYPE_CHECKING, Any, Concatenate, ParamSpec, TypeVar

from filelock import FileLock
from sqlalchemy import URL, Connection, Executable, inspect, text

from zhiyin.errors import StoreError
from zhiyin.settings import Settings
from zhiyin.store.keys import Key, unlock
from zhiyin.store.relay import Relay
from zhiyin.store.schema import metadata
from zhiyin.store.sqlite import Sqlite

if TYPE_CHECKING:
    from zhiyin.store.postgres import Postgres

P = ParamSpec("P")
T = TypeVar("T")

# Knowing the newest migration spares every start the import of Alembic. A test keeps it true.
REVISION = "0009"
DATABASE_FILE = "zhiyin.db"
_READERS = 4


class Store:
    _closed = False

    def __init__(self, settings: Settings) -> None:
        self._backend = _backend(settings)
        self.engine, self.location = self._backend.engine, self._backend.location
        self._writers = ThreadPoolExecutor(self._backend.writers, "store-write")
        self._readers = ThreadPoolExecutor(_READERS, "store-read")
        try:
            self.master = self._open(settings)
        except BaseException:
            self.close()
            raise
        # Installations that share a Redis keep apart by the names of their databases.
        self.relay = Relay(
            settings.redis_url, sha256(ascii(self.engine.url.database).encode()).hexdigest()[:12]
        )

    async def read(self, work: Callable[Concatenate[Connection, P], T], *args: P.args, **kw: P.kwargs) -> T:
        """Run `work` on one snapshot."""
        return await self._submit(
            self._readers, self._backend.transact, False, lambda connection: work(connection, *args, **kw)
        )

    async def write(self, work: Callable[Concatenate[Connection, P], T], *args: P.args, **kw: P.kwargs) -> T:
        """Run `work` in one transaction, as if no other were running. It may be run more than once."""
        return await self._submit(
            self._writers, self._backend.transact, True, lambda connection: work(connection, *args, **kw)
        )

    async def execute(self, statement: Executable, **values: Any) -> int:
        """Run one statement that is atomic by itself, and return how many rows it changed."""
        return await self._submit(self._writers, self._backend.execute, statement, values)

    async def scrub(self) -> None:
        """Get rid of what lingers of deleted rows, as far as the database allows."""
        await self._submit(self._writers, self._backend.scrub)

    def close(self) -> None:
        self._closed = True
        self._writers.shutdown()
        self._readers.shutdown()
        self._backend.close()

    def _open(self, settings: Settings) -> Key:
        try:
            settings.home.mkdir(mode=0o700, parents=True, exist_ok=True)
            tempfile.TemporaryFile(dir=settings.home).close()
            with FileLock(settings.home / ".store.lock"):
                self._backend.prepare(migrate)
                return self._backend.transact(False, lambda connection: unlock(connection, settings))
        except OSError as error:
            cause = "it is not a folder" if isinstance(error, FileExistsError) else error.strerror
            raise StoreError(f"Cannot write to the home folder {settings.home}: {cause}.") from None

    async def _submit(self, threads: ThreadPoolExecutor, work: Callable[..., T], *args: Any) -> T:
        if self._closed:
            raise StoreError(f"The database {self.location} has been closed.")
        loop = asyncio.get_running_loop()
        return await self._backend.attend(lambda: loop.run_in_executor(threads, work, *args))


class TransientStore(Store):
    """The same tables in memory, gone on closing. It has one connection, so one thread does all its work."""

    def __init__(self, master: Key) -> None:
        self._backend = Sqlite(None)
        self.engine, self.location, self.master = self._backend.engine, self._backend.location, master
        self.relay = Relay()
        self._writers = self._readers = ThreadPoolExecutor(1, "store-transient")
        self._writers.submit(self._backend.transact, True, metadata.create_all)


def _backend(settings: Settings) -> "Sqlite | Postgres":
    if not settings.database_url or settings.database_url.startswith("sqlite:"):
        return Sqlite(
            settings.database_url or URL.create("sqlite", database=str(settings.home / DATABASE_FILE))
        )
    from zhiyin.store.postgres import Postgres

    return Postgres(settings.database_url, Postgres.writers + _READERS)


def migrate(connection: Connection) -> None:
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


def damage(connection: Connection) -> str | None:
    """What SQLite's own check finds wrong with the file, if anything. PostgreSQL checks pages as it reads."""
    if connection.dialect.name != "sqlite":
        return None
    verdict = str(connection.exec_driver_sql("PRAGMA quick_check(1)").scalar())
    return None if verdict == "ok" else verdict
