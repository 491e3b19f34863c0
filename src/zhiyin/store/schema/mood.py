"""Mood check-ins. The level is sealed with the note."""

from sqlalchemy import Column, Index, LargeBinary, String, Table

from zhiyin.store.schema.base import metadata, moment, owner

moods = Table(
    "moods",
    metadata,
    Column("id", String(32), primary_key=True),
    owner(),
    Column("body", LargeBinary, nullable=False),
    moment("created_at"),
    Index(None, "person_id", "created_at"),
)
