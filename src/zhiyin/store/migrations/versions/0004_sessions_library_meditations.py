"""Courses of sessions, meditations, the library and the operator's counts."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def _required(name: str, kind: Any) -> sa.Column[Any]:
    return sa.Column(name, kind, nullable=False)


def _id(name: str = "id") -> sa.Column[Any]:
    return _required(name, sa.String(32))


def _table(name: str, key: list[str], *parts: Any) -> None:
    parents = {"person_id": "people.id", "book_id": "books.id"}
    op.create_table(
        name,
        *parts,
        sa.PrimaryKeyConstraint(*key, name=f"pk_{name}"),
        *(
            sa.ForeignKeyConstraint([own], [parents[own]], name=f"fk_{name}_{own}", ondelete="CASCADE")
            for own in (part.name for part in parts)
            if own in parents
        ),
    )


def upgrade() -> None:
    _table(
        "mode_states",
        ["person_id", "mode"],
        _id("person_id"),
        _required("mode", sa.String(16)),
        _required("state", sa.LargeBinary),
    )
    _table(
        "meditations",
        ["id"],
        _id(),
        _id("person_id"),
        _required("status", sa.String(16)),
        _required("body", sa.LargeBinary),
        _required("created_at", sa.Double),
        _required("updated_at", sa.Double),
    )
    op.create_index("ix_meditations_person_id_created_at", "meditations", ["person_id", "created_at"])
    _table("meditation_patterns", ["person_id"], _id("person_id"), _required("body", sa.LargeBinary))
    _table(
        "books",
        ["id"],
        _id(),
        _required("digest", sa.String(64)),
        _required("body", sa.Text),
        _required("revision", sa.Integer),
        _required("created_at", sa.Double),
        sa.UniqueConstraint("digest", name="uq_books_digest"),
    )
    _table(
        "book_passages",
        ["book_id", "position"],
        _id("book_id"),
        _required("position", sa.Integer),
        _required("body", sa.Text),
        _required("carded", sa.String(16)),
    )
    _table(
        "cards",
        ["id"],
        _id(),
        _id("book_id"),
        _required("position", sa.Integer),
        _required("body", sa.Text),
        _required("encoder", sa.String(16)),
        sa.Column("vector", sa.LargeBinary),
    )
    op.create_index("ix_cards_book_id_position", "cards", ["book_id", "position"])
    _table(
        "counts",
        ["name", "day"],
        _required("name", sa.String(64)),
        _required("day", sa.String(10)),
        _required("times", sa.Integer),
    )
