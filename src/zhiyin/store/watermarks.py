"""How far each kind of background job has got in a conversation."""

from dataclasses import asdict, dataclass

from sqlalchemy import Connection, delete, func, insert, select

from zhiyin.store.schema import conversations, watermarks


@dataclass(frozen=True)
class Watermark:
    turn: int = 0
    failures: int = 0
    redo: bool = False


def load(connection: Connection, conversation_id: str, kind: str) -> Watermark:
    row = connection.execute(select(watermarks).filter_by(conversation_id=conversation_id, kind=kind)).first()
    return Watermark(row.turn, row.failures, row.redo) if row else Watermark()


def save(connection: Connection, person_id: str, conversation_id: str, kind: str, mark: Watermark) -> None:
    place = {"conversation_id": conversation_id, "kind": kind}
    connection.execute(delete(watermarks).filter_by(**place))
    connection.execute(insert(watermarks).values(person_id=person_id, **place, **asdict(mark)))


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
