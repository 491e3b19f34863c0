"""Accounts, invitations and API tokens."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def _owned(table: str, key: tuple[str, ...], *parts: Any) -> None:
    op.create_table(
        table,
        sa.Column("person_id", sa.String(32), nullable=False),
        *parts,
        sa.PrimaryKeyConstraint(*key, name=f"pk_{table}"),
        sa.ForeignKeyConstraint(
            ["person_id"], ["people.id"], name=f"fk_{table}_person_id", ondelete="CASCADE"
        ),
    )


def _token(table: str) -> tuple[Any, ...]:
    return (
        sa.Column("token_digest", sa.String(64), nullable=False),
        sa.UniqueConstraint("token_digest", name=f"uq_{table}_token_digest"),
    )


def upgrade() -> None:
    _owned(
        "accounts",
        ("person_id",),
        sa.Column("password", sa.LargeBinary),
        sa.Column("guardian", sa.LargeBinary),
        sa.Column("suspended", sa.Boolean, nullable=False),
    )
    _owned("roles", ("person_id", "role"), sa.Column("role", sa.String(16), nullable=False))
    op.create_table(
        "invitations",
        sa.Column("id", sa.String(32), nullable=False),
        *_token("invitations"),
        sa.Column("uses_left", sa.Integer, nullable=False),
        sa.Column("created_at", sa.Double, nullable=False),
        sa.Column("expires_at", sa.Double, nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_invitations"),
    )
    _owned("resets", ("person_id",), *_token("resets"), sa.Column("expires_at", sa.Double, nullable=False))
    _owned(
        "api_tokens",
        ("id",),
        sa.Column("id", sa.String(32), nullable=False),
        *_token("api_tokens"),
        sa.Column("label", sa.LargeBinary, nullable=False),
        sa.Column("remembers", sa.Boolean, nullable=False),
        sa.Column("created_at", sa.Double, nullable=False),
    )
    op.create_index("ix_api_tokens_person_id", "api_tokens", ["person_id"])
    _owned(
        "account_events",
        ("id",),
        sa.Column("id", sa.String(32), nullable=False),
        sa.Column("body", sa.LargeBinary, nullable=False),
        sa.Column("by_operator", sa.Boolean, nullable=False),
        sa.Column("created_at", sa.Double, nullable=False),
    )
    op.create_index("ix_account_events_person_id_created_at", "account_events", ["person_id", "created_at"])
