"""Each person's safety plan."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table(
        "safety_plans",
        sa.Column("person_id", sa.String(32), nullable=False),
        sa.Column("plan", sa.LargeBinary, nullable=False),
        sa.PrimaryKeyConstraint("person_id", name="pk_safety_plans"),
        sa.ForeignKeyConstraint(
            ["person_id"], ["people.id"], name="fk_safety_plans_person_id", ondelete="CASCADE"
        ),
    )
