"""Added cards' vectors in pgvector, so that many processes don't each hold them all.

`cards.vector` stays the original, which backups and moves carry. This is an index of it.
"""

from collections.abc import Collection
from dataclasses import dataclass

import numpy as np
from sqlalchemy import BindParameter, Connection, Engine, bindparam, text
from sqlalchemy.exc import SQLAlchemyError

from zhiyin.memory.storage import ENCODER
from zhiyin.text.encoder import DIMENSIONS, Vector

# The most that pgvector's index gives in one search. A card further off is ranked by its words.
NEAREST = 1000

_IDS: BindParameter[list[str]] = bindparam("ids", expanding=True)
_MISSING = text(
    "SELECT id FROM cards WHERE encoder = :encoder "
    "AND NOT EXISTS (SELECT FROM card_vectors WHERE card_id = cards.id) LIMIT :most"
)
_SEARCH = text(
    "SELECT card_id, -(embedding <#> CAST(:vector AS vector)) FROM card_vectors "
    "ORDER BY embedding <#> CAST(:vector AS vector) LIMIT :most"
)


@dataclass(frozen=True)
class Nearest:
    engine: Engine

    def __call__(self, vector: Vector) -> dict[str, float]:
        """By card, the nearness of its nearest facet. Nothing if the database fails, as words still work."""
        try:
            with self.engine.connect() as connection:
                connection.exec_driver_sql(f"SET LOCAL hnsw.ef_search = {NEAREST}")
                rows = connection.execute(_SEARCH, {"vector": _literal(vector), "most": NEAREST}).all()
        except SQLAlchemyError:
            return {}
        return {card_id: nearness for card_id, nearness in reversed(rows)}  # noqa: C416


def available(connection: Connection) -> bool:
    if connection.dialect.name != "postgresql":
        return False
    from zhiyin.store.postgres import has_vectors

    return has_vectors(connection)


def indexed(connection: Connection, card_ids: Collection[str]) -> set[str]:
    if not available(connection):
        return set()
    wanted = text("SELECT card_id FROM card_vectors WHERE card_id IN :ids").bindparams(_IDS)
    return set(connection.scalars(wanted, {"ids": list(card_ids)}))


def index(connection: Connection, card_ids: Collection[str]) -> None:
    """Bring these cards' rows into step with the cards."""
    if not (card_ids and available(connection)):
        return
    these = {"ids": list(card_ids), "encoder": ENCODER}
    connection.execute(text("DELETE FROM card_vectors WHERE card_id IN :ids").bindparams(_IDS), these)
    stored = text("SELECT id, vector FROM cards WHERE id IN :ids AND encoder = :encoder").bindparams(_IDS)
    rows = [
        {"id": card_id, "facet": facet, "vector": _literal(vector)}
        for card_id, packed in connection.execute(stored, these)
        for facet, vector in enumerate(np.frombuffer(packed, "<f4").reshape(-1, DIMENSIONS))
    ]
    if rows:
        connection.execute(
            text("INSERT INTO card_vectors VALUES (:id, :facet, CAST(:vector AS vector))"), rows
        )


def catch_up(connection: Connection, most: int = 200) -> int:
    """Index some of those that came by a move or a restore, or before pgvector did, and say how many."""
    if not available(connection):
        return 0
    missing = connection.scalars(_MISSING, {"encoder": ENCODER, "most": most}).all()
    index(connection, missing)
    return len(missing)


def _literal(vector: Vector) -> str:
    return str(vector.tolist())
