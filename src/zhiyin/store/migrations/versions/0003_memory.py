"""Memories, the index of past messages, tombstones and imported lines."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def _table(name: str, key: list[str], *columns: sa.Column[Any]) -> None:
    parents = {"person_id": "people.id", "message_id": "messages.id"}
    columns = (sa.Column("person_id", sa.String(32), nullable=False), *columns)
    op.create_table(
        name,
        *columns,
        sa.PrimaryKeyConstraint(*key, name=f"pk_{name}"),
        *(
            sa.ForeignKeyConstraint([own], [parents[own]], name=f"fk_{name}_{own}", ondelete="CASCADE")
            for own in (column.name for column in columns)
            if own in parents
        ),
    )


def _index(table: str, *columns: str) -> None:
    op.create_index(f"ix_{table}_{'_'.join(columns)}", table, list(columns))


def upgrade() -> None:
    _table(
        "memory_revisions",
        ["person_id"],
        sa.Column("revision", sa.Integer, nullable=False),
        sa.Column("erasures", sa.Integer, nullable=False),
    )
    for name in ("tellings", "passages"):
        _table(
            name,
            ["id"],
            sa.Column("id", sa.String(32), nullable=False),
            sa.Column("message_id", sa.String(32)),
            sa.Column("body", sa.LargeBinary, nullable=False),
            sa.Column("encoder", sa.String(16), nullable=False),
            sa.Column("vector", sa.LargeBinary),
            sa.Column("revision", sa.Integer, nullable=False),
        )
        _index(name, "message_id")
        _index(name, "person_id", "revision")
        _index(name, "person_id", "encoder")
    _table("tombstones", ["person_id", "digest"], sa.Column("digest", sa.String(64), nullable=False))
    _table(
        "imported_lines",
        ["person_id", "digest"],
        sa.Column("digest", sa.String(64), nullable=False),
        sa.Column("message_id", sa.String(32), nullable=False),
        sa.Column("source", sa.LargeBinary),
    )
    _index("imported_lines", "message_id")
