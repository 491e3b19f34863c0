"""Anonymous daily counts, for the operator."""

from datetime import UTC, datetime

from sqlalchemy import Connection, func, insert, select, update

from zhiyin.store.schema import counts


def add(connection: Connection, name: str, times: int = 1) -> None:
    place = {"name": name, "day": datetime.now(UTC).date().isoformat()}
    if not connection.execute(
        update(counts).filter_by(**place).values(times=counts.c.times + times)
    ).rowcount:
        connection.execute(insert(counts).values(**place, times=times))


def totals(connection: Connection) -> dict[str, int]:
    rows = connection.execute(select(counts.c.name, func.sum(counts.c.times)).group_by(counts.c.name))
    return {name: int(times) for name, times in rows}
