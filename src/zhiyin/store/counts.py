"""Anonymous daily counts, for the operator. A day's count is the sum of its shards."""

from datetime import UTC, datetime

from sqlalchemy import Connection, func, select, text

from zhiyin.store.schema import counts

_ADD = (
    "INSERT INTO counts (name, day, shard, times) VALUES (:name, :day, {shard}, :times) "
    "ON CONFLICT (name, day, shard) DO UPDATE SET times = counts.times + excluded.times"
)
# Every turn adds to the same few counts. With a row for each connection, nearly, turns don't collide there.
_ADDING = {
    "sqlite": text(_ADD.format(shard="0")),
    "postgresql": text(_ADD.format(shard="pg_backend_pid() % 61")),
}


def add(connection: Connection, name: str, times: int = 1) -> None:
    today = datetime.now(UTC).date().isoformat()
    connection.execute(_ADDING[connection.dialect.name], {"name": name, "day": today, "times": times})


def totals(connection: Connection) -> dict[str, int]:
    rows = connection.execute(select(counts.c.name, func.sum(counts.c.times)).group_by(counts.c.name))
    return {name: int(times) for name, times in rows}
