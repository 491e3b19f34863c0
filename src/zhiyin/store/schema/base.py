"""What the tables are made of."""

import uuid

from sqlalchemy import Column, Double, ForeignKey, MetaData, String

metadata = MetaData(
    naming_convention={
        "pk": "pk_%(table_name)s",
        "fk": "fk_%(table_name)s_%(column_0_name)s",
        "uq": "uq_%(table_name)s_%(column_0_N_name)s",
        "ix": "ix_%(table_name)s_%(column_0_N_name)s",
    }
)


def new_id() -> str:
    return uuid.uuid4().hex


def belongs_to(name: str, table: str, *, primary_key: bool = False) -> Column[str]:
    target = ForeignKey(f"{table}.id", ondelete="CASCADE")
    return Column(name, String(32), target, nullable=False, primary_key=primary_key)


def owner(*, primary_key: bool = False) -> Column[str]:
    return belongs_to("person_id", "people", primary_key=primary_key)


def moment(name: str) -> Column[float]:
    """Seconds since 1970, UTC."""
    return Column(name, Double[float](), nullable=False)
