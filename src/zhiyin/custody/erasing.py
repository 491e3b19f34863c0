"""Erasing a person: their key, and with it every row that names them."""

import sys

from sqlalchemy import Connection, delete, func, insert, select

from zhiyin.custody import inventory
from zhiyin.people import person as people
from zhiyin.people.person import Person
from zhiyin.safety import storage as risk_storage
from zhiyin.safety.state import CrisisState
from zhiyin.store import counts, keys, schema
from zhiyin.store.database import Store
from zhiyin.store.keys import Key

# Every process watches this count, and when it moves looks for who has gone.
ERASED = "people.erased"
_IDS_A_QUERY = 500


async def carry_out(store: Store, person_id: str, *, keep_account: bool) -> None:
    if keep_account:
        await store.write(start_afresh, store.master, person_id)
    else:
        await store.write(erase, person_id)
    await store.scrub()


def erase(connection: Connection, person_id: str) -> bool:
    """Whatever is still at work for them can then write nothing, since every row needs its person."""
    if gone := connection.execute(delete(schema.people).filter_by(id=person_id)).rowcount:
        counts.add(connection, ERASED)
    return bool(gone)


def start_afresh(connection: Connection, master: Key, person_id: str) -> Person | None:
    """Erase them, and give their account to a new person with a new key."""
    keys.check(connection, master)
    if not (old := people.first(connection, master, schema.people.c.id == person_id)):
        return None
    kept = {
        table: connection.execute(select(table).filter_by(person_id=old.id)).mappings().all()
        for table in map(inventory.table, inventory.ACCOUNT)
    }
    erase(connection, old.id)
    new = people.create(connection, master, old.profile)
    assert new
    if new.profile.minor:
        risk_storage.save(connection, new.id, new.key, risk_storage.RiskRecord(CrisisState(minor=True)))
    for table, rows in kept.items():
        for row in rows:
            values = dict(row) | {"person_id": new.id}
            for column in row:
                if row[column] is not None and inventory.is_sealed(table, column):
                    values[column] = new.key.seal(*inventory.opened(old.key, table, column, row))
            connection.execute(insert(table).values(values))
    return new


def so_far(connection: Connection) -> int:
    return int(connection.scalar(select(func.sum(schema.counts.c.times)).filter_by(name=ERASED)) or 0)


def gone(connection: Connection, person_ids: list[str]) -> set[str]:
    missing = set(person_ids)
    for start in range(0, len(person_ids), _IDS_A_QUERY):
        some = schema.people.c.id.in_(person_ids[start : start + _IDS_A_QUERY])
        missing.difference_update(connection.scalars(select(schema.people.c.id).where(some)))
    return missing


def empty_text_caches() -> None:
    """Readers of text remember their latest inputs, whoever's. An unbounded cache holds only content."""
    for name, module in list(sys.modules.items()):
        for each in list(vars(module).values()) if name.startswith("zhiyin.") else ():
            if hasattr(type(each), "cache_clear") and each.cache_parameters()["maxsize"]:
                each.cache_clear()
