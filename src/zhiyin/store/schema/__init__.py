"""The tables. A row that has an owner has every binary column sealed with that owner's key.

The library and the counts have no owner, and hold nothing personal.
"""

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    String,
    Table,
    Text,
    UniqueConstraint,
)

from zhiyin.store.schema import accounts as accounts
from zhiyin.store.schema import desk as desk
from zhiyin.store.schema import mood as mood
from zhiyin.store.schema import privacy as privacy
from zhiyin.store.schema.base import belongs_to, moment, owner
from zhiyin.store.schema.base import metadata as metadata
from zhiyin.store.schema.base import new_id as new_id

people = Table(
    "people",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("name_digest", String(64), nullable=False, unique=True),
    Column("profile", LargeBinary, nullable=False),
    moment("created_at"),
)

# In a table of its own, so that a backup of the data can leave it out.
person_keys = Table(
    "person_keys", metadata, owner(primary_key=True), Column("wrapped", LargeBinary, nullable=False)
)

sign_ins = Table(
    "sign_ins", metadata, Column("token_digest", String(64), primary_key=True), owner(), moment("expires_at")
)

risk_states = Table(
    "risk_states",
    metadata,
    owner(primary_key=True),
    Column("state", LargeBinary, nullable=False),
    Column("revision", Integer, nullable=False),
)

safety_plans = Table(
    "safety_plans", metadata, owner(primary_key=True), Column("plan", LargeBinary, nullable=False)
)

conversations = Table(
    "conversations",
    metadata,
    Column("id", String(32), primary_key=True),
    owner(),
    Column("mode", String(16), nullable=False),
    Column("state", LargeBinary),
    Column("summary", LargeBinary),
    Column("turns", Integer, nullable=False),
    moment("created_at"),
    moment("updated_at"),
    Index(None, "person_id", "updated_at"),
)

messages = Table(
    "messages",
    metadata,
    Column("id", String(32), primary_key=True),
    owner(),
    belongs_to("conversation_id", "conversations"),
    Column("turn", Integer, nullable=False),
    Column("role", String(16), nullable=False),
    Column("text", LargeBinary, nullable=False),
    # Of a person's message: a digest of the id its sender gave it, by which a resend is known.
    Column("send_digest", String(64)),
    # Of a person's message: a provider's content filter refused it, so later prompts leave the turn out.
    Column("withheld", Boolean, nullable=False),
    # Of a reply: empty until the reply is finished.
    Column("outcome", LargeBinary),
    Column("trace", LargeBinary),
    moment("created_at"),
    UniqueConstraint("conversation_id", "turn", "role"),
    UniqueConstraint("person_id", "send_digest"),
)

# Accepted messages whose reply is not finished. Whoever finds one still here when it is due finishes it.
open_turns = Table(
    "open_turns",
    metadata,
    belongs_to("message_id", "messages", primary_key=True),
    owner(),
    moment("due_at"),
    Column("attempts", Integer, nullable=False),
)

watermarks = Table(
    "watermarks",
    metadata,
    belongs_to("conversation_id", "conversations", primary_key=True),
    Column("kind", String(16), primary_key=True),
    owner(),
    Column("turn", Integer, nullable=False),
    Column("failures", Integer, nullable=False),
    Column("redo", Boolean, nullable=False),
    Index(None, "person_id"),
)

leases = Table(
    "leases",
    metadata,
    Column("name", String(80), primary_key=True),
    owner(),
    Column("holder", String(32), nullable=False),
    moment("expires_at"),
)

memory_revisions = Table(
    "memory_revisions",
    metadata,
    owner(primary_key=True),
    # Goes up when a telling or a passage is written, and the row is stamped with it.
    Column("revision", Integer, nullable=False),
    # Goes up when any is removed. A cache or a job from before that is void.
    Column("erasures", Integer, nullable=False),
)


def _searchable(name: str) -> Table:
    return Table(
        name,
        metadata,
        Column("id", String(32), primary_key=True),
        owner(),
        # Empty for a correction, which comes from no message.
        Column("message_id", String(32), ForeignKey("messages.id", ondelete="CASCADE"), index=True),
        Column("body", LargeBinary, nullable=False),
        # Which encoder made the vector; "" until one has.
        Column("encoder", String(16), nullable=False),
        Column("vector", LargeBinary),
        Column("revision", Integer, nullable=False),
        Index(None, "person_id", "revision"),
        Index(None, "person_id", "encoder"),
    )


# Each time that a person told something worth remembering. A memory is the tellings that say one thing.
tellings = _searchable("tellings")
# A person's messages, as they are searched.
passages = _searchable("passages")

tombstones = Table(
    "tombstones", metadata, owner(primary_key=True), Column("digest", String(64), primary_key=True)
)

imported_lines = Table(
    "imported_lines",
    metadata,
    owner(primary_key=True),
    Column("digest", String(64), primary_key=True),
    belongs_to("message_id", "messages"),
    # The id that the file gave the line.
    Column("source", LargeBinary),
    Index(None, "message_id"),
)

# The state of a mode that runs across conversations, as a course of sessions does.
mode_states = Table(
    "mode_states",
    metadata,
    owner(primary_key=True),
    Column("mode", String(16), primary_key=True),
    Column("state", LargeBinary, nullable=False),
)

meditations = Table(
    "meditations",
    metadata,
    Column("id", String(32), primary_key=True),
    owner(),
    Column("status", String(16), nullable=False),
    Column("body", LargeBinary, nullable=False),
    moment("created_at"),
    moment("updated_at"),
    Index(None, "person_id", "created_at"),
)

meditation_patterns = Table(
    "meditation_patterns", metadata, owner(primary_key=True), Column("body", LargeBinary, nullable=False)
)

books = Table(
    "books",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("digest", String(64), nullable=False, unique=True),
    Column("body", Text, nullable=False),
    # Goes up when its cards change, by which other processes know to read them again.
    Column("revision", Integer, nullable=False),
    moment("created_at"),
)

# A book's text, a passage a row, kept so that making cards can resume without the file.
book_passages = Table(
    "book_passages",
    metadata,
    belongs_to("book_id", "books", primary_key=True),
    Column("position", Integer, primary_key=True),
    Column("body", Text, nullable=False),
    # Which engine made its cards; "" until one has.
    Column("carded", String(16), nullable=False),
)

cards = Table(
    "cards",
    metadata,
    Column("id", String(32), primary_key=True),
    belongs_to("book_id", "books"),
    Column("position", Integer, nullable=False),
    Column("body", Text, nullable=False),
    # Which encoder made the vector; "" until one has.
    Column("encoder", String(16), nullable=False),
    Column("vector", LargeBinary),
    Index(None, "book_id", "position"),
)

# How often something happened on a day (ISO 8601, UTC), for the operator.
counts = Table(
    "counts",
    metadata,
    Column("name", String(64), primary_key=True),
    Column("day", String(10), primary_key=True),
    Column("shard", Integer, primary_key=True, server_default="0"),
    Column("times", BigInteger, nullable=False),
)
