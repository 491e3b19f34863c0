"""Mood check-ins."""

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    op.create_table(
        "moods",
        sa.Column("id", sa.String(32), nullable=False),
        sa.Column("person_id", sa.String(32), nullable=False),
        sa.Column("body", sa.LargeBinary, nullable=False),
        sa.Column("created_at", sa.Double, nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_moods"),
        sa.ForeignKeyConstraint(["person_id"], ["people.id"], name="fk_moods_person_id", ondelete="CASCADE"),
    )
    op.create_index("ix_moods_person_id_created_at", "moods", ["person_id", "created_at"])
