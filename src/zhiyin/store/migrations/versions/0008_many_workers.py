"""What many workers on one database need."""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    earlier = op.get_bind().execute(sa.text("SELECT name, day, 0 AS shard, times FROM counts")).mappings()
    kept = [dict(row) for row in earlier]
    op.drop_table("counts")
    counts = op.create_table(
        "counts",
        sa.Column("name", sa.String(64), nullable=False),
        sa.Column("day", sa.String(10), nullable=False),
        sa.Column("shard", sa.Integer, nullable=False, server_default="0"),
        sa.Column("times", sa.BigInteger, nullable=False),
        sa.PrimaryKeyConstraint("name", "day", "shard", name="pk_counts"),
    )
    op.bulk_insert(counts, kept)
    op.create_table(
        "open_turns",
        sa.Column("message_id", sa.String(32), nullable=False),
        sa.Column("person_id", sa.String(32), nullable=False),
        sa.Column("due_at", sa.Double, nullable=False),
        sa.Column("attempts", sa.Integer, nullable=False),
        sa.PrimaryKeyConstraint("message_id", name="pk_open_turns"),
        sa.ForeignKeyConstraint(
            ["message_id"], ["messages.id"], name="fk_open_turns_message_id", ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(
            ["person_id"], ["people.id"], name="fk_open_turns_person_id", ondelete="CASCADE"
        ),
    )
    op.create_index("ix_watermarks_person_id", "watermarks", ["person_id"])
