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
    | {"safety_plans", "tellings", "passages", "tombstones", "meditations", "meditation_patterns"}
)
# Exported, by these columns, for the person to read. They are what this server did or was allowed to do,
# so no file may bring them to another.
RECORDED: Mapping[str, tuple[str, ...]] = {
    "accounts": ("guardian", "suspended"),
    "roles": ("role",),
    "api_tokens": ("created_at", "label", "remembers"),
    "account_events": ("created_at", "body"),
    "model_calls": ("created_at", "body"),
}
LEFT_OUT: Mapping[str, str] = {
    "person_keys": "a secret",
    "sign_ins": "secrets",
    "resets": "secrets",
    "leases": "locks that last seconds",
    "memory_revisions": "counters for caches",
    "invitations": "nobody's",
    "books": "nobody's",
    "book_passages": "nobody's",
    "cards": "nobody's",
    "counts": "nobody's",
}

# What stays when a person erases their data and keeps their account.
ACCOUNT = ("accounts", "roles", "sign_ins", "api_tokens", "account_events")
# Restoring these would let in whoever has been shut out since, or undo an erasure.
NOT_BACKED_UP = frozenset({"person_keys", "sign_ins", "resets", "api_tokens", "invitations", "leases"})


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
