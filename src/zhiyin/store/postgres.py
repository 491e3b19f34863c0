"""PostgreSQL: many writers, made to behave as one.

A write is a serializable transaction, run again if it collides with another, so code that reads and then
writes needs no locks of its own. A read sees one snapshot.
"""

import asyncio
import contextlib
import random
import threading
import time
from collections.abc import Callable
from typing import Any, TypeVar

import psycopg
from psycopg import IsolationLevel
from psycopg.abc import Buffer
from psycopg.types.string import StrDumperUnknown
from sqlalchemy import Connection, Executable, create_engine, event, make_url, text
from sqlalchemy.exc import DataError, DBAPIError
from sqlalchemy.exc import TimeoutError as PoolTimeoutError

from zhiyin.errors import InputError, OutageError, StoreError
from zhiyin.text.encoder import DIMENSIONS

T = TypeVar("T")

# The URL may override them.
_CONNECTING = {
    "application_name": "zhiyin",
    "client_encoding": "utf8",
    "connect_timeout": "3",
    "keepalives_idle": "10",
    "keepalives_interval": "3",
    "tcp_user_timeout": "20000",
}
_SESSION = (
    "SET lock_timeout = '10s'",
    # So that a process that has frozen does not keep its locks.
    "SET idle_in_transaction_session_timeout = '5min'",
    # A serializable transaction that scans a table collides with every writer of that table.
    "SET enable_seqscan = off",
    "SET jit = off",
    # Nearly every statement finds rows by a key, and planning it would cost more than running it.
    "SET plan_cache_mode = force_generic_plan",
)
MIGRATION_LOCK = int.from_bytes(b"zhiyin")
_COLLISIONS = ("40001", "40P01")
_UNIQUE_VIOLATION = "23505"
_RETRYING_S = 20.0
_FIRST_PAUSE_S, _LONGEST_PAUSE_S = 0.005, 0.25
# Work that has taken this long prompts a check that the server still answers.
_SUSPICIOUS_S = 1.0
_VECTORS = (
    "CREATE EXTENSION IF NOT EXISTS vector",
    f"""CREATE TABLE card_vectors (
        card_id varchar(32) NOT NULL REFERENCES cards ON DELETE CASCADE,
        facet integer NOT NULL,
        embedding vector({DIMENSIONS}) NOT NULL,
        PRIMARY KEY (card_id, facet)
    )""",
    "CREATE INDEX ix_card_vectors_embedding ON card_vectors USING hnsw (embedding vector_ip_ops)",
)


class Postgres:
    writers = 4

    def __init__(self, url: str, connections: int) -> None:
        address = make_url(url).set(drivername="postgresql+psycopg")
        address = address.update_query_dict(_CONNECTING | dict(address.query))
        self.engine = create_engine(
            address, hide_parameters=True, pool_size=connections, max_overflow=2, pool_timeout=10
        )
        self.location = f"{address.host or 'localhost'}:{address.port or 5432}/{address.database or ''}"
        event.listen(self.engine, "connect", _configure)
        event.listen(self.engine, "checkout", _reset)
        self._silent = False
        self._closed = threading.Event()
        self._probe: threading.Thread | None = None

    def prepare(self, migrate: Callable[[Connection], None]) -> None:
        def alone(connection: Connection) -> None:
            connection.exec_driver_sql("SET LOCAL lock_timeout = 0")
            connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({MIGRATION_LOCK})")
            migrate(connection)
            if not has_vectors(connection):
                # pgvector may be missing, or this role not allowed to enable it. `zhiyin doctor` says so.
                with contextlib.suppress(DBAPIError), connection.begin_nested():
                    for statement in _VECTORS:
                        connection.exec_driver_sql(statement)

        # Not on a snapshot, which would be from before the wait for the lock.
        self._persist(IsolationLevel.READ_COMMITTED, alone)

    def transact(self, writes: bool, work: Callable[[Connection], T]) -> T:
        return self._persist(IsolationLevel.SERIALIZABLE if writes else IsolationLevel.REPEATABLE_READ, work)

    def execute(self, statement: Executable, values: dict[str, Any]) -> int:
        counted = {"preserve_rowcount": True}
        return self._persist(
            None, lambda connection: connection.execute(statement, values, execution_options=counted).rowcount
        )

    async def attend(self, start: "Callable[[], asyncio.Future[T]]") -> T:
        """Wait for the work, but not on a server that has stopped answering, as a frozen one does."""
        if self._silent:
            raise self._outage("it does not answer")
        work = start()
        try:
            await asyncio.wait([work], timeout=_SUSPICIOUS_S)
            while not work.done():
                if self._silent:
                    raise self._outage("it does not answer")
                if not (self._probe and self._probe.is_alive()):
                    self._probe = threading.Thread(target=self._listen, name="store-probe", daemon=True)
                    self._probe.start()
                await asyncio.wait([work], timeout=_SUSPICIOUS_S / 4)
            return work.result()
        finally:
            work.cancel()

    def scrub(self) -> None:
        """Free the space of deleted keys now. Autovacuum sees to the other tables."""
        self.execute(text("VACUUM (SKIP_LOCKED) person_keys"), {})

    def close(self) -> None:
        self._closed.set()
        self.engine.dispose()

    def _persist(self, isolation: IsolationLevel | None, work: Callable[[Connection], T]) -> T:
        """With no isolation level, each statement commits by itself."""
        deadline, pause = time.monotonic() + _RETRYING_S, _FIRST_PAUSE_S
        second_chance = True
        while True:
            committing = False
            try:
                with self.engine.connect() as connection, connection.begin():
                    _isolate(connection, isolation)
                    result = work(connection)
                    committing = True
                return result
            except DataError:
                raise InputError("A number or a name in the request is out of range.") from None
            except PoolTimeoutError:
                raise self._outage("no connection is free") from None
            except DBAPIError as error:
                code = getattr(error.orig, "sqlstate", None)
                # A pooled connection from before a restart; or a race to insert, which the work can now see.
                once = (error.connection_invalidated and not committing) or code == _UNIQUE_VIOLATION
                if code in _COLLISIONS and time.monotonic() < deadline:
                    time.sleep(random.uniform(0, pause))
                    pause = min(2 * pause, _LONGEST_PAUSE_S)
                elif once and second_chance:
                    second_chance = False
                else:
                    raise self._explained(error) from None

    def _explained(self, error: DBAPIError) -> StoreError:
        # Later lines may quote the row.
        cause = " ".join(str(error.orig).partition("\n")[0].rpartition("failed: ")[2].split()).rstrip(".")
        # A standby that has been left as the only server is read-only.
        if isinstance(error.orig, psycopg.OperationalError | psycopg.errors.ReadOnlySqlTransaction):
            return self._outage(cause)
        return StoreError(f"Cannot use the database {self.location}: {cause}.")

    def _outage(self, cause: str) -> OutageError:
        return OutageError(f"Cannot use the database {self.location}: {cause}.")

    def _listen(self) -> None:
        """Connect afresh until there is an answer. A refusal is one, since work then fails by itself."""
        _, arguments = self.engine.dialect.create_connect_args(self.engine.url)
        while not self._closed.is_set():
            try:
                psycopg.connect(**arguments).close()
            except psycopg.errors.ConnectionTimeout:
                self._silent = True
                continue
            except psycopg.Error:
                pass
            self._silent = False
            self._closed.wait(2 * _SUSPICIOUS_S)
            return


def has_vectors(connection: Connection) -> bool:
    return connection.scalar(text("SELECT to_regclass('card_vectors')")) is not None


class _WithoutNul(StrDumperUnknown):
    """PostgreSQL refuses NUL in text, where SQLite just finds no such id. Personal text is sealed bytes."""

    def dump(self, obj: str) -> Buffer | None:
        return obj.replace("\0", "\ufffd").encode()


def _configure(connection: psycopg.Connection[Any], _: Any) -> None:
    connection.prepare_threshold = 1
    connection.prepared_max = 300
    connection.adapters.register_dumper(str, _WithoutNul)
    connection.execute("; ".join(_SESSION))
    connection.commit()


def _reset(connection: psycopg.Connection[Any], *_: Any) -> None:
    """For whoever takes a connection from the engine itself."""
    connection.autocommit = connection.read_only = False
    connection.isolation_level = None


def _isolate(connection: Connection, isolation: IsolationLevel | None) -> None:
    """On the driver, which sends it with BEGIN and so spares a round trip."""
    driver = connection.connection.driver_connection
    assert driver
    driver.autocommit = isolation is None
    driver.isolation_level = isolation
    driver.read_only = isolation is IsolationLevel.REPEATABLE_READ
