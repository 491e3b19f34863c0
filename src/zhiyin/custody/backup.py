"""Backups, of either database, as a SQLite file that holds nobody's key.

The keys go in a small file of their own, which each backup replaces. So whoever has been erased is in no
key file after the next backup, and the old data files can never be read or restored for them.
"""

import shutil
import tempfile
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ValidationError
from sqlalchemy import URL, Connection, Table, delete, func, insert, select, update

from zhiyin.custody import erasing, files, inventory, rotation
from zhiyin.errors import InputError, StoreError
from zhiyin.people import person as people
from zhiyin.people.person import Person
from zhiyin.settings import Settings
from zhiyin.store import database, keys, schema
from zhiyin.store.database import Store
from zhiyin.store.keys import Key
from zhiyin.store.schema import memory_revisions, metadata, person_keys
from zhiyin.store.sqlite import Sqlite

_APPLICATION_ID = int.from_bytes(b"ZYBK")
_ROWS_A_BATCH = 500
# Far beyond any that a process has seen, so that its caches and jobs are void.
_LEAP = 1_000_000


class _KeyFile(BaseModel, ser_json_bytes="hex", val_json_bytes="hex"):
    format: Literal["zhiyin-keys"]
    version: Literal[1]
    wrapped: dict[str, bytes]


@dataclass(frozen=True)
class Restored:
    people: int
    # Those of the backup whose key is gone.
    erased: int


async def back_up(store: Store, settings: Settings, data: Path, key_file: Path) -> int:
    """From one snapshot, so servers may keep running. Returns how many people it holds."""
    files.check_targets(settings, data, key_file)

    def copy(source: Connection, backup: Sqlite) -> dict[str, bytes]:
        backup.transact(True, lambda target: _fill(source, target))
        return {row.person_id: row.wrapped for row in source.execute(select(person_keys))}

    with files.drafted(data) as draft, files.drafted(key_file) as key_draft:
        with closing(_opened(draft)) as backup:
            wrapped = await store.read(copy, backup)
        if not await store.read(erasing.so_far):
            _keep_from_strangers(key_file, wrapped)
        key_draft.write_text(_KeyFile(format="zhiyin-keys", version=1, wrapped=wrapped).model_dump_json())
    return len(wrapped)


def _keep_from_strangers(key_file: Path, wrapped: dict[str, bytes]) -> None:
    """A nightly backup of a server that has lost its database must not replace the only keys there are."""
    if key_file.exists() and (earlier := _read_keys(key_file)) and earlier.keys().isdisjoint(wrapped):
        raise InputError(f"{key_file} holds the keys of other people altogether; move it away first.")


async def restore(store: Store, settings: Settings, data: Path, key_file: Path | None) -> Restored:
    """In one transaction. People who are not in the backup stay as they are."""
    given = _under(store.master, _read_keys(key_file), settings, key_file) if key_file else None
    with tempfile.TemporaryDirectory(prefix=".restoring-", dir=settings.home) as folder:
        try:
            copy = shutil.copyfile(data, Path(folder, "backup"))
        except OSError as error:
            raise InputError(f"Cannot read {data}: {error.strerror}. Nothing was restored.") from None
        with closing(_opened(copy)) as backup:
            _check(backup, data)
            backup.prepare(database.migrate)
            restored = await store.write(_restore_from, backup, store.master, given)
    await store.scrub()
    return restored


def _opened(path: Path) -> Sqlite:
    return Sqlite(URL.create("sqlite", database=str(path)))


def _tables() -> Iterator[Table]:
    return (each for each in metadata.sorted_tables if each.name not in inventory.NOT_BACKED_UP)


def _fill(source: Connection, target: Connection) -> None:
    database.migrate(target)
    target.exec_driver_sql(f"PRAGMA application_id = {_APPLICATION_ID}")
    for table in _tables():
        _copy(source, target, table)


def _copy(source: Connection, target: Connection, table: Table, *, only_new: bool = False) -> None:
    held = set(map(tuple, target.execute(select(*table.primary_key)))) if only_new else set()
    for batch in (
        source.execute(select(table).execution_options(yield_per=_ROWS_A_BATCH)).mappings().partitions()
    ):
        if rows := [
            dict(row) for row in batch if tuple(row[each.name] for each in table.primary_key) not in held
        ]:
            target.execute(insert(table), rows)


def _check(backup: Sqlite, name: Path) -> None:
    def sound(connection: Connection) -> bool:
        ours = connection.exec_driver_sql("PRAGMA application_id").scalar() == _APPLICATION_ID
        return ours and database.damage(connection) is None

    try:
        usable = backup.transact(False, sound)
    except StoreError:
        usable = False
    if not usable:
        raise InputError(f"{name} is damaged, or was not made by `zhiyin backup`. Nothing was restored.")


def _read_keys(path: Path) -> dict[str, bytes]:
    try:
        return _KeyFile.model_validate_json(path.read_bytes()).wrapped
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}.") from None
    except ValidationError:
        raise InputError(f"{path} is not a key file made by `zhiyin backup`.") from None


def _under(master: Key, wrapped: dict[str, bytes], settings: Settings, name: Path) -> dict[str, bytes]:
    for candidate in keys.candidates(settings, has_data=True):
        if all(candidate.wraps(each, person_id) for person_id, each in wrapped.items()):
            return {
                person_id: candidate.rewrap(each, person_id, master) for person_id, each in wrapped.items()
            }
    raise InputError(
        f"{name} was made under another master key; give that one as ZHIYIN_PREVIOUS_MASTER_KEY. "
        "Nothing was restored."
    )


def _restore_from(
    target: Connection, backup: Sqlite, master: Key, given: dict[str, bytes] | None
) -> Restored:
    keys.check(target, master)
    live = {row.person_id: row.wrapped for row in target.execute(select(person_keys))}
    with backup.engine.connect() as source:  # never committed, so that this can be tried again
        everyone = set(source.scalars(select(schema.people.c.id)))
        wrapped = _keys_for(everyone, live, given)
        for person_id in everyone - wrapped.keys():
            source.execute(delete(schema.people).filter_by(id=person_id))
        source.execute(
            insert(person_keys), [{"person_id": id_, "wrapped": key} for id_, key in wrapped.items()]
        )
        rotation.redigest_names(source, master)
        for column in (memory_revisions.c.revision, memory_revisions.c.erasures):
            source.execute(update(memory_revisions).values({column: column + _LEAP}))
        for person in people.every(source, master):
            if person.id in live:
                _keep_standing(target, source, person.id)
            elif person.profile.consented_hosts is not None:
                people.note(source, person, consented_hosts=(), answered_terms=())
            _make_way(target, master, person)
        for row in target.execute(select(schema.books.c.id, schema.books.c.digest)).all():
            source.execute(delete(schema.books).filter_by(digest=row.digest))
        for table in metadata.sorted_tables:
            _copy(source, target, table, only_new=table is schema.counts)
    return Restored(len(wrapped), len(everyone) - len(wrapped))


def _keys_for(everyone: set[str], live: dict[str, bytes], given: dict[str, bytes] | None) -> dict[str, bytes]:
    if given is not None and not everyone.isdisjoint(live):
        raise InputError(
            "This database still has its keys, and a key file could bring back someone who has been erased. "
            "Leave out --keys. Nothing was restored."
        )
    found = {id_: key for id_, key in (live if given is None else given).items() if id_ in everyone}
    if not found:
        hint = " If the database was lost, give the latest key file with --keys." if given is None else ""
        raise InputError(f"Nobody in the backup has a key, so nothing was restored.{hint}")
    return found


def _keep_standing(live: Connection, backup: Connection, person_id: str) -> None:
    """Going back must not undo a new password, a suspension or a withdrawn consent, or forget a crisis."""
    profile = live.scalar(select(schema.people.c.profile).filter_by(id=person_id))
    backup.execute(update(schema.people).filter_by(id=person_id).values(profile=profile))
    for table in map(inventory.table, inventory.NEVER_ROLLED_BACK):
        backup.execute(delete(table).filter_by(person_id=person_id))
        if rows := live.execute(select(table).filter_by(person_id=person_id)).mappings().all():
            backup.execute(insert(table), list(map(dict, rows)))


def _make_way(connection: Connection, master: Key, person: Person) -> None:
    """For them, and for the owner that a new server makes as it starts."""
    connection.execute(delete(schema.people).filter_by(id=person.id))
    if namesake := people.find(connection, master, person.profile.name):
        kept = map(inventory.table, inventory.CARRIED - {"people"})
        if namesake.profile.registered or any(
            connection.scalar(select(func.count()).select_from(each).filter_by(person_id=namesake.id))
            for each in kept
        ):
            raise InputError(
                f"Someone else here is called {person.profile.name!r}; restore into an empty database. "
                "Nothing was restored."
            )
        erasing.erase(connection, namesake.id)
