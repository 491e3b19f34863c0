"""The model calls that were made for a person."""

from sqlalchemy import Column, Index, LargeBinary, String, Table

from zhiyin.store.schema.base import metadata, moment, owner

model_calls = Table(
    "model_calls",
    metadata,
    Column("id", String(32), primary_key=True),
    owner(),
    Column("body", LargeBinary, nullable=False),
    moment("created_at"),
    Index(None, "person_id", "created_at"),
)
