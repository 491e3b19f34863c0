"""Copying a home from SQLite to PostgreSQL: every table of the schema, checked before it is committed."""

import hashlib
from collections.abc import Iterator, Sequence
from contextlib import closing
from typing import Any

from sqlalchemy import Connection, Row, Table, delete, func, insert, select

from zhiyin.errors import InputError, SettingError, StoreError
from zhiyin.settings import Settings, describe
from zhiyin.settings.workers import POSTGRES_SCHEMES
from zhiyin.store import schema
from zhiyin.store.database import DATABASE_FILE, Store, migrate
from zhiyin.store.postgres import Postgres

_ROWS_AT_ONCE = 500
# All that `zhiyin doctor` or a first start leaves in a new database.
_UNUSED = (schema.people, schema.person_keys)


def move(settings: Settings) -> dict[str, int]:
    """How many rows each table has. The SQLite file is left as it is."""
    if not (settings.database_url or "").startswith(POSTGRES_SCHEMES):
        raise SettingError(f"Set {describe('database_url')} to the PostgreSQL database to move to.")
    if not (settings.home / DATABASE_FILE).is_file():
        raise InputError(f"There is nothing to move: {settings.home} has no {DATABASE_FILE}.")
    assert settings.database_url
    with (
        closing(Store(settings.model_copy(update={"database_url": None}))) as source,
        closing(Postgres(settings.database_url, 1)) as target,
        # As a writer, so that nothing is added behind the copy.
        source.engine.connect().execution_options(writes=True) as reading,
    ):
        target.prepare(migrate)
        return target.transact(True, lambda writing: _copy(reading, writing, target.location))


def _copy(source: Connection, target: Connection, location: str) -> dict[str, int]:
    tables = [table for table in schema.metadata.sorted_tables if table is not schema.leases]
    for table in tables:
        if (target.scalar(select(func.count()).select_from(table)) or 0) > (table in _UNUSED):
            raise InputError(f"The database {location} is in use ({table.name} has rows); nothing was moved.")
    target.execute(delete(schema.people))
    counts = {}
    for table in tables:
        for rows in _rows(source, table):
            target.execute(insert(table), [row._asdict() for row in rows])
        written = _fingerprint(target, table)
        if written != _fingerprint(source, table):
            raise StoreError(f"The table {table.name} did not arrive as it was sent; nothing was moved.")
        counts[table.name] = written[0]
    return counts


def _rows(connection: Connection, table: Table) -> Iterator[Sequence[Row[*tuple[Any, ...]]]]:
    return connection.execute(select(table).execution_options(yield_per=_ROWS_AT_ONCE)).partitions()


def _fingerprint(connection: Connection, table: Table) -> tuple[int, int]:
    """The number of rows and the sum of their digests, since the two databases sort differently."""
    count = total = 0
    for rows in _rows(connection, table):
        count += len(rows)
        total += sum(int.from_bytes(hashlib.sha256(ascii(tuple(row)).encode()).digest()) for row in rows)
    return count, total
