"""Changing the master key. Whenever it is cut short, one of the two keys at hand opens everything."""

import os
from pathlib import Path

from filelock import FileLock, Timeout
from sqlalchemy import Connection, select, update

from zhiyin.errors import InputError, SettingError, StoreError
from zhiyin.people import person as people
from zhiyin.settings import Settings, describe
from zhiyin.store import keys, schema
from zhiyin.store.database import Store
from zhiyin.store.keys import MASTER_KEY_FILE, NEXT_KEY_FILE, Key
from zhiyin.store.schema import person_keys


async def rotate(store: Store, settings: Settings) -> int:
    """Returns how many people's keys were wrapped anew."""
    if settings.master_key:
        if not settings.previous_master_key:
            raise SettingError(
                f"Set {describe('previous_master_key')} to the present key and {describe('master_key')} to a "
                "new one (openssl rand -base64 32), restart every server and worker, then run this again."
            )
        return await store.write(_rewrap, settings, keys.master_key(settings, has_data=True))
    following = settings.home / NEXT_KEY_FILE
    try:
        with FileLock(settings.home / ".rotation.lock", timeout=0):
            # One that is there already may be the only key to the database.
            if not following.exists():
                keys.generate(following)
            _sync(settings.home)
            count = await store.write(_rewrap, settings, keys.from_file(following))
            following.replace(settings.home / MASTER_KEY_FILE)
            _sync(settings.home)
    except Timeout:
        raise InputError("The master key is already being changed.", "busy") from None
    except OSError as error:
        raise StoreError(f"Cannot write to {settings.home}: {error.strerror}. Run this again.") from None
    return count


def _rewrap(connection: Connection, settings: Settings, new: Key) -> int:
    old = keys.unlock(connection, settings)
    if old.digest("") == new.digest(""):
        return 0
    rows = connection.execute(select(person_keys)).all()
    for row in rows:
        wrapped = old.rewrap(row.wrapped, row.person_id, new)
        connection.execute(update(person_keys).filter_by(person_id=row.person_id).values(wrapped=wrapped))
    redigest_names(connection, new)
    return len(rows)


def redigest_names(connection: Connection, master: Key) -> None:
    for person in people.every(connection, master):
        digest = master.digest(person.profile.name.casefold())
        connection.execute(update(schema.people).filter_by(id=person.id).values(name_digest=digest))


def _sync(folder: Path) -> None:
    """So that a new name in it survives a power cut. Windows has no way to, and needs none."""
    if os.name == "posix":
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
