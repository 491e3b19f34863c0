"""What becomes of each table in an export, an erasure and a backup. A test holds it to the schema."""

from collections.abc import Mapping
from typing import Any

from sqlalchemy import LargeBinary, Table

from zhiyin.errors import StoreError
from zhiyin.store.keys import Key
from zhiyin.store.schema import metadata

# Exported, and imported elsewhere.
CARRIED = frozenset(
    {"people", "conversations", "messages", "watermarks", "imported_lines", "mode_states", "risk_states"}
    | {"safety_plans", "tellings", "passages", "tombstones", "meditations", "meditation_patterns", "moods"}
)
# Exported, by these columns, for the person to read. They are what this server did or was allowed to do,
# so no file may bring them to another.
RECORDED: Mapping[str, tuple[str, ...]] = {
    "accounts": ("guardian", "suspended"),
    "roles": ("role",),
    "api_tokens": ("created_at", "label", "remembers"),
    "account_events": ("created_at", "body"),
    "model_calls": ("created_at", "body"),
    "alerts": ("created_at", "state", "body"),
    "emergency_contacts": ("body",),
    "shares": ("created_at", "conversation_id", "turn"),
    "accesses": ("created_at", "body"),
}
LEFT_OUT: Mapping[str, str] = {
    "person_keys": "a secret",
    "sign_ins": "secrets",
    "resets": "secrets",
    "leases": "locks that last seconds",
    "open_turns": "work in hand; the message itself is exported",
    "alert_deliveries": "work in hand; the alert itself is exported",
    "memory_revisions": "counters for caches",
    "invitations": "nobody's",
    "books": "nobody's",
    "book_passages": "nobody's",
    "cards": "nobody's",
    "counts": "nobody's",
}

# What stays when a person erases their data and keeps their account.
ACCOUNT = ("accounts", "roles", "sign_ins", "api_tokens", "account_events")
# What a restore leaves as it is now, for whoever is still here.
NEVER_ROLLED_BACK = (*ACCOUNT, "risk_states", "alerts", "alert_deliveries", "emergency_contacts", "accesses")
# Restoring these would undo an erasure, a signing out or a withdrawal, or do old work again.
NOT_BACKED_UP = frozenset(
    {"person_keys", "sign_ins", "resets", "api_tokens", "invitations", "shares"}
    | {"leases", "open_turns", "alert_deliveries"}
)


def table(name: str) -> Table:
    return metadata.tables[name]


def is_sealed(of: Table, column: str) -> bool:
    return isinstance(of.c[column].type, LargeBinary)


def opened(key: Key, of: Table, column: str, row: Mapping[Any, Any]) -> tuple[str, str]:
    """A sealed value and its place, which names the row unless the person has only the one."""
    place = f"{of.name}.{column}"
    if "id" in row:
        try:
            return key.open(row[column], f"{place}:{row['id']}"), f"{place}:{row['id']}"
        except StoreError:
            pass
    return key.open(row[column], place), place
