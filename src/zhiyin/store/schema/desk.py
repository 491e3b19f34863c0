"""Alerts, shared conversations and the access log."""

from sqlalchemy import Boolean, Column, Double, Index, Integer, LargeBinary, String, Table

from zhiyin.store.schema.base import belongs_to, metadata, moment, owner

alerts = Table(
    "alerts",
    metadata,
    Column("id", String(32), primary_key=True),
    owner(),
    Column("body", LargeBinary, nullable=False),
    Column("state", String(16), nullable=False, index=True),
    # When it next escalates, if it will.
    Column("due_at", Double[float](), index=True),
    moment("created_at"),
    moment("updated_at"),
    Index(None, "person_id", "created_at"),
)

# Webhooks that have not been delivered. What one says is read from its alert's event.
alert_deliveries = Table(
    "alert_deliveries",
    metadata,
    Column("id", String(32), primary_key=True),
    owner(),
    belongs_to("alert_id", "alerts"),
    Column("event", Integer, nullable=False),
    Column("target", String(16), nullable=False),
    Column("attempts", Integer, nullable=False),
    Column("failing", Boolean, nullable=False),
    # Empty once it has been given up.
    Column("due_at", Double[float](), index=True),
)

emergency_contacts = Table(
    "emergency_contacts", metadata, owner(primary_key=True), Column("body", LargeBinary, nullable=False)
)

shares = Table(
    "shares",
    metadata,
    Column("id", String(32), primary_key=True),
    owner(),
    belongs_to("conversation_id", "conversations"),
    # The last turn that is shared.
    Column("turn", Integer, nullable=False),
    # Those in its text that were covered when it was shared. They stay so, whatever memory loses later.
    Column("names", LargeBinary, nullable=False),
    moment("created_at"),
    Index(None, "conversation_id", unique=True),
    Index(None, "person_id"),
)

# Each time that staff looked at something of a person's. It is the person's row, not the staff's.
accesses = Table(
    "accesses",
    metadata,
    Column("id", String(32), primary_key=True),
    owner(),
    Column("body", LargeBinary, nullable=False),
    moment("created_at"),
    Index(None, "person_id", "created_at"),
)
