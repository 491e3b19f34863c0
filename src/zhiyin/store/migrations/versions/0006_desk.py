"""Alerts, shared conversations and the access log."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def _create(table: str, *columns: sa.Column[Any], key: str = "id", **parents: str) -> None:
    parents = {"person_id": "people"} | parents
    op.create_table(
        table,
        *(sa.Column(name, sa.String(32), nullable=False) for name in dict.fromkeys([key, *parents])),
        *columns,
        sa.PrimaryKeyConstraint(key, name=f"pk_{table}"),
        *(
            sa.ForeignKeyConstraint([name], [f"{parent}.id"], name=f"fk_{table}_{name}", ondelete="CASCADE")
            for name, parent in parents.items()
        ),
    )


def _index(table: str, *columns: str, unique: bool = False) -> None:
    op.create_index("_".join(["ix", table, *columns]), table, list(columns), unique=unique)


def upgrade() -> None:
    _create(
        "alerts",
        sa.Column("body", sa.LargeBinary, nullable=False),
        sa.Column("state", sa.String(16), nullable=False),
        sa.Column("due_at", sa.Double),
        sa.Column("created_at", sa.Double, nullable=False),
        sa.Column("updated_at", sa.Double, nullable=False),
    )
    _index("alerts", "state")
    _index("alerts", "due_at")
    _index("alerts", "person_id", "created_at")
    _create(
        "alert_deliveries",
        sa.Column("event", sa.Integer, nullable=False),
        sa.Column("target", sa.String(16), nullable=False),
        sa.Column("attempts", sa.Integer, nullable=False),
        sa.Column("failing", sa.Boolean, nullable=False),
        sa.Column("due_at", sa.Double),
        alert_id="alerts",
    )
    _index("alert_deliveries", "due_at")
    _create("emergency_contacts", sa.Column("body", sa.LargeBinary, nullable=False), key="person_id")
    _create(
        "shares",
        sa.Column("turn", sa.Integer, nullable=False),
        sa.Column("names", sa.LargeBinary, nullable=False),
        sa.Column("created_at", sa.Double, nullable=False),
        conversation_id="conversations",
    )
    _index("shares", "conversation_id", unique=True)
    _index("shares", "person_id")
    _create(
        "accesses",
        sa.Column("body", sa.LargeBinary, nullable=False),
        sa.Column("created_at", sa.Double, nullable=False),
    )
    _index("accesses", "person_id", "created_at")
