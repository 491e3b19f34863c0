"""When to say that this is an AI, and when to suggest a break. Worked out from the stored turns alone."""

from collections.abc import Sequence

from sqlalchemy import Connection, select

from zhiyin.conversation import storage, wording
from zhiyin.conversation.reply import INTERRUPTED_MOVE, Reply
from zhiyin.conversation.storage import Turn
from zhiyin.people.person import Person
from zhiyin.store.schema import conversations, messages
from zhiyin.text import sentences

_ABSENCE_S = 4 * 3600
_SILENCE_S = 30 * 60
_BREAK_S = 2 * 3600
_LONGEST_STRETCH_S = 48 * 3600


def attach(connection: Connection, person: Person, turn: Turn, reply: Reply, hosts: Sequence[str]) -> Reply:
    if not reply.risk.urgent and _break_due(connection, person, turn):
        return reply.model_copy(update={"notice": wording.notice("break", reply.language)})
    previous = connection.scalar(
        select(messages.c.created_at).where(
            messages.c.conversation_id == turn.conversation_id,
            messages.c.turn == turn.number - 1,
            messages.c.role == "user",
        )
    )
    return opening(reply, hosts) if previous is None or turn.created_at - previous >= _ABSENCE_S else reply


def opening(reply: Reply, hosts: Sequence[str]) -> Reply:
    """`hosts` are the model services that see even a private conversation."""
    private = [wording.privacy(reply.language, hosts, private=True)] if reply.private else []
    return reply.model_copy(
        update={"notice": sentences.join([wording.notice("ai", reply.language), *private])}
    )


def _break_due(connection: Connection, person: Person, turn: Turn) -> bool:
    """The first reply after each two-hour mark that is not at `high` or above carries the reminder."""
    since = turn.created_at - _LONGEST_STRETCH_S
    rows = connection.execute(
        select(messages.c.conversation_id, messages.c.turn, messages.c.created_at)
        .join_from(conversations, messages)
        .where(conversations.c.person_id == person.id, conversations.c.updated_at > since)
        .where(messages.c.role == "user", messages.c.id != turn.message_id)
        .where(messages.c.created_at.between(since, turn.created_at))
        .order_by(messages.c.created_at.desc())
    ).all()
    began = turn.created_at
    for row in rows:
        if began - row.created_at >= _SILENCE_S:
            break
        began = row.created_at
    mark = began + (turn.created_at - began) // _BREAK_S * _BREAK_S
    replies = (
        storage.turn(connection, person, row.conversation_id, row.turn).reply
        for row in rows
        if row.created_at >= mark
    )
    return mark > began and not any(
        reply and not reply.risk.urgent and reply.move != INTERRUPTED_MOVE for reply in replies
    )
