"""Books, their passages and their cards in the store. They belong to no one, so nothing is sealed."""

import time
from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from enum import StrEnum

import numpy as np
from pydantic import BaseModel
from sqlalchemy import Connection, delete, func, insert, select, update

from zhiyin.library import nearest
from zhiyin.library.book import Book, Holding, Passage
from zhiyin.library.card import Card
from zhiyin.library.index import Entry
from zhiyin.memory.storage import ENCODER
from zhiyin.store.schema import book_passages, books, cards, new_id
from zhiyin.text.encoder import DIMENSIONS, Vector

_IDS_A_QUERY = 500


class Carded(StrEnum):
    """How far a passage has got."""

    WAITING = ""
    PASSAGE = "passage"
    # It has a passage card, and a model is yet to read it.
    QUEUED = "queued"
    MODEL = "model"
    WITHHELD = "withheld"


class _Body(BaseModel):
    card: Card
    terms: str


def add_book(connection: Connection, book: Book, digest: str, bodies: Sequence[str]) -> tuple[str, bool]:
    """Its id, and whether it is new. `bodies` are its passages as JSON, made outside the transaction."""
    if known := connection.scalar(select(books.c.id).where(books.c.digest == digest)):
        return known, False
    book_id = new_id()
    row = {"id": book_id, "digest": digest, "body": book.model_dump_json(), "revision": 0}
    connection.execute(insert(books).values(**row, created_at=time.time()))
    rows = [
        {"book_id": book_id, "position": at, "body": body, "carded": Carded.WAITING}
        for at, body in enumerate(bodies)
    ]
    connection.execute(insert(book_passages), rows)
    return book_id, True


def remove_book(connection: Connection, book_id: str) -> None:
    connection.execute(delete(books).where(books.c.id == book_id))


def holdings(connection: Connection) -> list[Holding]:
    """Oldest first."""
    states: dict[str, Counter[str]] = defaultdict(Counter)
    by = (book_passages.c.book_id, book_passages.c.carded)
    for book_id, state, count in connection.execute(select(*by, func.count()).group_by(*by)):
        states[book_id][state] = count
    counted = connection.execute(select(cards.c.book_id, func.count()).group_by(cards.c.book_id))
    made = {book_id: count for book_id, count in counted}  # noqa: C416
    return [
        Holding(
            id=row.id,
            book=Book.model_validate_json(row.body),
            passages=states[row.id].total(),
            waiting=states[row.id][Carded.WAITING],
            queued=states[row.id][Carded.QUEUED],
            distilled=states[row.id][Carded.MODEL],
            withheld=states[row.id][Carded.WITHHELD],
            cards=made.get(row.id, 0),
        )
        for row in connection.execute(select(books).order_by(books.c.created_at))
    ]


def passages(
    connection: Connection, book_id: str, state: Carded, limit: int, after: int
) -> dict[int, Passage]:
    wanted = select(book_passages).where(book_passages.c.book_id == book_id, book_passages.c.carded == state)
    later = wanted.where(book_passages.c.position > after)
    rows = connection.execute(later.order_by(book_passages.c.position).limit(limit))
    return {row.position: Passage.model_validate_json(row.body) for row in rows}


def passage_text(connection: Connection, book_id: str, position: int) -> str:
    there = (book_passages.c.book_id == book_id, book_passages.c.position == position)
    body = connection.scalar(select(book_passages.c.body).where(*there))
    return Passage.model_validate_json(body).text if body else ""


def next_queued(connection: Connection, book_id: str, after: int) -> tuple[int, Card] | None:
    """The next passage that a model is yet to read, with its passage card."""
    for position in passages(connection, book_id, Carded.QUEUED, 1, after):
        return position, browse(connection, book_id, position, position + 1)[0]
    return None


def move(connection: Connection, book_id: str, before: Carded, after: Carded, at: int | None = None) -> bool:
    """Move the passage at that position, or all of them. False if none was in the state `before`."""
    these = update(book_passages).where(book_passages.c.book_id == book_id, book_passages.c.carded == before)
    these = these if at is None else these.where(book_passages.c.position == at)
    return connection.execute(these.values(carded=after)).rowcount > 0


def put_cards(
    connection: Connection, book_id: str, before: Carded, made: dict[int, tuple[Carded, list[Entry]]]
) -> None:
    """Replace these passages' cards, except where another process has got there first."""
    for position, (after, entries) in made.items():
        if move(connection, book_id, before, after, position):
            connection.execute(delete(cards).where(cards.c.book_id == book_id, cards.c.position == position))
            for entry in entries:
                body = _Body(card=entry.card, terms=entry.terms).model_dump_json()
                row = {"id": entry.card.id, "book_id": book_id, "position": position, "body": body}
                connection.execute(insert(cards).values(row | _vector_columns(entry.vectors)))
            nearest.index(connection, [entry.card.id for entry in entries if entry.vectors is not None])
    _touch(connection, book_id)


def unembedded(connection: Connection, limit: int) -> list[Card]:
    rows = connection.scalars(select(cards.c.body).where(cards.c.encoder != ENCODER).limit(limit))
    return [_Body.model_validate_json(body).card for body in rows]


def put_vectors(connection: Connection, vectors: dict[str, Vector]) -> None:
    for card_id, vector in vectors.items():
        connection.execute(update(cards).where(cards.c.id == card_id).values(_vector_columns(vector)))
    nearest.index(connection, vectors)
    for book_id in set(connection.scalars(select(cards.c.book_id).where(cards.c.id.in_(vectors)))):
        _touch(connection, book_id)


def revisions(connection: Connection) -> dict[str, int]:
    return {row.id: row.revision for row in connection.execute(select(books.c.id, books.c.revision))}


def entries(connection: Connection, known: dict[str, Entry]) -> dict[str, Entry]:
    """Every card, in the order of the books. Only those that differ from `known` are read."""
    order = (books.c.created_at, cards.c.position, cards.c.id)
    listed = connection.execute(select(cards.c.id, cards.c.encoder).join(books).order_by(*order)).all()
    stale = [
        card_id
        for card_id, encoder in listed
        if card_id not in known or (encoder == ENCODER and not known[card_id].embedded)
    ]
    found = dict(known)
    for at in range(0, len(stale), _IDS_A_QUERY):
        found |= _read(connection, stale[at : at + _IDS_A_QUERY])
    return {row.id: found[row.id] for row in listed}


def browse(connection: Connection, book_id: str, start: int, end: int) -> list[Card]:
    """The cards made from the passages from `start` up to `end`."""
    wanted = select(cards.c.body).where(cards.c.book_id == book_id, cards.c.position.between(start, end - 1))
    rows = connection.scalars(wanted.order_by(cards.c.position, cards.c.id))
    return [_Body.model_validate_json(body).card for body in rows]


def card(connection: Connection, card_id: str) -> Card | None:
    entry = _read(connection, [card_id]).get(card_id)
    return entry.card if entry else None


def _read(connection: Connection, ids: Collection[str]) -> dict[str, Entry]:
    found, indexed, search = {}, nearest.indexed(connection, ids), nearest.Nearest(connection.engine)
    for row in connection.execute(select(cards).where(cards.c.id.in_(ids))):
        body = _Body.model_validate_json(row.body)
        if row.encoder != ENCODER:
            found[row.id] = Entry(body.card, body.terms)
        elif row.id in indexed:
            found[row.id] = Entry(body.card, body.terms, nearest=search)
        else:
            vectors = np.frombuffer(row.vector, "<f4").reshape(-1, DIMENSIONS)
            found[row.id] = Entry(body.card, body.terms, vectors)
    return found


def _vector_columns(vectors: Vector | None) -> dict[str, str | bytes | None]:
    if vectors is None:
        return {"encoder": "", "vector": None}
    return {"encoder": ENCODER, "vector": vectors.astype("<f4").tobytes()}


def _touch(connection: Connection, book_id: str) -> None:
    connection.execute(update(books).where(books.c.id == book_id).values(revision=books.c.revision + 1))
