"""People, their conversations, and what the turn needs to run."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def _table(name: str, key: list[str], *items: sa.schema.SchemaItem) -> None:
    op.create_table(
        name,
        sa.Column("person_id", sa.String(32), nullable=False),
        *items,
        sa.PrimaryKeyConstraint(*key, name=f"pk_{name}"),
        _cascade(name, "person_id", "people"),
    )


def _cascade(table: str, column: str, target: str) -> sa.ForeignKeyConstraint:
    return sa.ForeignKeyConstraint(
        [column], [f"{target}.id"], name=f"fk_{table}_{column}", ondelete="CASCADE"
    )


def upgrade() -> None:
    op.create_table(
        "people",
        sa.Column("id", sa.String(32), nullable=False),
        sa.Column("name_digest", sa.String(64), nullable=False),
        sa.Column("profile", sa.LargeBinary, nullable=False),
        sa.Column("created_at", sa.Double, nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_people"),
        sa.UniqueConstraint("name_digest", name="uq_people_name_digest"),
    )
    _table("person_keys", ["person_id"], sa.Column("wrapped", sa.LargeBinary, nullable=False))
    _table(
        "sign_ins",
        ["token_digest"],
        sa.Column("token_digest", sa.String(64), nullable=False),
        sa.Column("expires_at", sa.Double, nullable=False),
    )
    _table(
        "risk_states",
        ["person_id"],
        sa.Column("state", sa.LargeBinary, nullable=False),
        sa.Column("revision", sa.Integer, nullable=False),
    )
    _table(
        "conversations",
        ["id"],
        sa.Column("id", sa.String(32), nullable=False),
        sa.Column("mode", sa.String(16), nullable=False),
        sa.Column("state", sa.LargeBinary),
        sa.Column("summary", sa.LargeBinary),
        sa.Column("turns", sa.Integer, nullable=False),
        sa.Column("created_at", sa.Double, nullable=False),
        sa.Column("updated_at", sa.Double, nullable=False),
    )
    op.create_index("ix_conversations_person_id_updated_at", "conversations", ["person_id", "updated_at"])
    _table(
        "messages",
        ["id"],
        sa.Column("id", sa.String(32), nullable=False),
        sa.Column("conversation_id", sa.String(32), nullable=False),
        sa.Column("turn", sa.Integer, nullable=False),
        sa.Column("role", sa.String(16), nullable=False),
        sa.Column("text", sa.LargeBinary, nullable=False),
        sa.Column("send_digest", sa.String(64)),
        sa.Column("withheld", sa.Boolean, nullable=False),
        sa.Column("outcome", sa.LargeBinary),
        sa.Column("trace", sa.LargeBinary),
        sa.Column("created_at", sa.Double, nullable=False),
        _cascade("messages", "conversation_id", "conversations"),
        sa.UniqueConstraint("conversation_id", "turn", "role", name="uq_messages_conversation_id_turn_role"),
        sa.UniqueConstraint("person_id", "send_digest", name="uq_messages_person_id_send_digest"),
    )
    _table(
        "watermarks",
        ["conversation_id", "kind"],
        sa.Column("conversation_id", sa.String(32), nullable=False),
        sa.Column("kind", sa.String(16), nullable=False),
        sa.Column("turn", sa.Integer, nullable=False),
        sa.Column("failures", sa.Integer, nullable=False),
        sa.Column("redo", sa.Boolean, nullable=False),
        _cascade("watermarks", "conversation_id", "conversations"),
    )
    _table(
        "leases",
        ["name"],
        sa.Column("name", sa.String(80), nullable=False),
        sa.Column("holder", sa.String(32), nullable=False),
        sa.Column("expires_at", sa.Double, nullable=False),
    )
