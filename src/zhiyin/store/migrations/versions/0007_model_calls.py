"""The model calls that were made for each person."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.create_table(
        "model_calls",
        sa.Column("id", sa.String(32), nullable=False),
        sa.Column("person_id", sa.String(32), nullable=False),
        sa.Column("body", sa.LargeBinary, nullable=False),
        sa.Column("created_at", sa.Double, nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_model_calls"),
        sa.ForeignKeyConstraint(
            ["person_id"], ["people.id"], name="fk_model_calls_person_id", ondelete="CASCADE"
        ),
    )
    op.create_index("ix_model_calls_person_id_created_at", "model_calls", ["person_id", "created_at"])
