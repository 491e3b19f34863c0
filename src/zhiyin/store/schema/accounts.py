"""Accounts, invitations and API tokens. Of every token only a digest is stored."""

from sqlalchemy import Boolean, Column, Index, Integer, LargeBinary, String, Table

from zhiyin.store.schema.base import metadata, moment, owner

accounts = Table(
    "accounts",
    metadata,
    owner(primary_key=True),
    # An argon2 hash, sealed as well, so that the database alone gives nothing to guess against.
    Column("password", LargeBinary),
    Column("guardian", LargeBinary),
    Column("suspended", Boolean, nullable=False),
)

roles = Table("roles", metadata, owner(primary_key=True), Column("role", String(16), primary_key=True))

invitations = Table(
    "invitations",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("token_digest", String(64), nullable=False, unique=True),
    Column("uses_left", Integer, nullable=False),
    moment("created_at"),
    moment("expires_at"),
)

resets = Table(
    "resets",
    metadata,
    owner(primary_key=True),
    Column("token_digest", String(64), nullable=False, unique=True),
    moment("expires_at"),
)

api_tokens = Table(
    "api_tokens",
    metadata,
    Column("id", String(32), primary_key=True),
    owner(),
    Column("token_digest", String(64), nullable=False, unique=True),
    Column("label", LargeBinary, nullable=False),
    Column("remembers", Boolean, nullable=False),
    moment("created_at"),
    Index(None, "person_id"),
)

# What was done to an account, for its person to read.
account_events = Table(
    "account_events",
    metadata,
    Column("id", String(32), primary_key=True),
    owner(),
    Column("body", LargeBinary, nullable=False),
    # Done by an operator. Such events are never pushed out by the person's own.
    Column("by_operator", Boolean, nullable=False),
    moment("created_at"),
    Index(None, "person_id", "created_at"),
)
