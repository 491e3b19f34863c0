"""How far each kind of background job has got in a conversation."""

from dataclasses import dataclass

from sqlalchemy import Connection, bindparam, func, insert, select, text

from zhiyin.store.schema import conversations, watermarks

_LOAD = select(watermarks).filter_by(conversation_id=bindparam("conversation_id"), kind=bindparam("kind"))
_SAVE = text(
    "INSERT INTO watermarks (person_id, conversation_id, kind, turn, failures, redo) "
    "VALUES (:person_id, :conversation_id, :kind, :turn, :failures, :redo) "
    "ON CONFLICT (conversation_id, kind) "
    "DO UPDATE SET turn = excluded.turn, failures = excluded.failures, redo = excluded.redo"
)


@dataclass(frozen=True)
class Watermark:
    turn: int = 0
    failures: int = 0
    redo: bool = False


def load(connection: Connection, conversation_id: str, kind: str) -> Watermark:
    row = connection.execute(_LOAD, {"conversation_id": conversation_id, "kind": kind}).first()
    return Watermark(row.turn, row.failures, row.redo) if row else Watermark()


def save(connection: Connection, person_id: str, conversation_id: str, kind: str, mark: Watermark) -> None:
    place = {"person_id": person_id, "conversation_id": conversation_id, "kind": kind}
    connection.execute(_SAVE, place | vars(mark))


def start(connection: Connection, person_id: str, kind: str, turns: dict[str, int]) -> None:
    """Set the first mark of many conversations at once."""
    first = insert(watermarks).values(person_id=person_id, kind=kind, failures=0, redo=False)
    connection.execute(first, [{"conversation_id": id_, "turn": turn} for id_, turn in turns.items()])


def behind(connection: Connection, person_id: str, kind: str, before: float = float("inf")) -> dict[str, int]:
    """How many turns each conversation has beyond its mark, of those last added to before that time."""
    marked = (watermarks.c.conversation_id == conversations.c.id) & (watermarks.c.kind == kind)
    left = conversations.c.turns - func.coalesce(watermarks.c.turn, 0)
    rows = connection.execute(
        select(conversations.c.id, left)
        .outerjoin_from(conversations, watermarks, marked)
        .where(conversations.c.person_id == person_id, conversations.c.updated_at < before, left > 0)
        .order_by(conversations.c.created_at)
    )
    return {conversation_id: count for conversation_id, count in rows}  # noqa: C416  (a result has `keys`)


def all_behind(
    connection: Connection, kind: str, since: float = 0, before: float = float("inf")
) -> list[tuple[str, str]]:
    """Person and conversation, for everyone's that are beyond their mark and were last added to then."""
    marked = (watermarks.c.conversation_id == conversations.c.id) & (watermarks.c.kind == kind)
    rows = connection.execute(
        select(conversations.c.person_id, conversations.c.id)
        .outerjoin_from(conversations, watermarks, marked)
        .where(conversations.c.turns > func.coalesce(watermarks.c.turn, 0))
        .where(conversations.c.updated_at >= since, conversations.c.updated_at < before)
        .order_by(conversations.c.updated_at)
    )
    return [(row.person_id, row.id) for row in rows]
