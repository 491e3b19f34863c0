"""What is said beside a reply: that this is an AI, that a break is due, that an alert was raised."""

from sqlalchemy import Connection, bindparam, select

from zhiyin.conversation import storage, wording
from zhiyin.conversation.reply import INTERRUPTED_MOVE, Reply
from zhiyin.conversation.services import Services
from zhiyin.conversation.storage import Turn
from zhiyin.desk import disclosure
from zhiyin.people.person import Person
from zhiyin.store.schema import conversations, messages
from zhiyin.text import sentences
from zhiyin.text.language import Language

_ABSENCE_S = 4 * 3600
_SILENCE_S = 30 * 60
_BREAK_S = 2 * 3600
_MINORS_BREAK_S = 3600
_LONGEST_STRETCH_S = 48 * 3600
_SENT_AT = select(messages.c.created_at).filter_by(
    conversation_id=bindparam("conversation"), turn=bindparam("turn"), role="user"
)
_LATELY = (
    select(messages.c.conversation_id, messages.c.turn, messages.c.created_at)
    .join_from(conversations, messages)
    .where(conversations.c.person_id == bindparam("person"), conversations.c.updated_at > bindparam("since"))
    .where(messages.c.role == "user", messages.c.id != bindparam("message"))
    .where(messages.c.created_at.between(bindparam("since"), bindparam("until")))
    .order_by(messages.c.created_at.desc())
)


def attach(connection: Connection, person: Person, turn: Turn, reply: Reply, services: Services) -> Reply:
    if not reply.risk.urgent and _break_due(connection, person, turn):
        return reply.model_copy(update={"notice": wording.notice("break", reply.language)})
    previous = connection.scalar(_SENT_AT, {"conversation": turn.conversation_id, "turn": turn.number - 1})
    if previous is not None and turn.created_at - previous < _ABSENCE_S:
        return reply
    if person.guest:
        kept = privacy(services, person, reply.language, private=True)
        return _with(reply, wording.notice("ai", reply.language), kept)
    return opening(reply, person, services, disclosure.in_brief(services.settings, reply.language))


def opening(reply: Reply, person: Person, services: Services, alerts: str = "") -> Reply:
    """`alerts` forewarns of those."""
    hosts, unkept = services.hosts_for(person), person.guest or person.stand_in
    if reply.private:
        alerts = wording.privacy(reply.language, hosts, private=True, alerts=alerts, unkept=unkept)
    return _with(reply, wording.notice("ai", reply.language), alerts)


def of_alert(reply: Reply, word: str, services: Services) -> Reply:
    """Word of an alert takes the place of the forewarning."""
    if not word:
        return reply
    forewarning = disclosure.in_brief(services.settings, reply.language)
    told = _with(reply, (reply.notice or "").replace(forewarning, "").strip(), word)
    return told.model_copy(update={"alerted": True})


def privacy(services: Services, person: Person, language: Language, *, private: bool) -> str:
    """The answer to "who can see this?"."""
    alerts = "" if person.stand_in else disclosure.in_brief(services.settings, language)
    hosts, unkept = services.hosts_for(person), person.guest or person.stand_in
    return wording.privacy(language, hosts, private=private, alerts=alerts, unkept=unkept)


def _with(reply: Reply, *parts: str) -> Reply:
    return reply.model_copy(update={"notice": sentences.join([part for part in parts if part])})


def _break_due(connection: Connection, person: Person, turn: Turn) -> bool:
    """The first reply after each mark that is not at `high` or above carries the reminder."""
    span = {"since": turn.created_at - _LONGEST_STRETCH_S, "until": turn.created_at}
    rows = connection.execute(_LATELY, span | {"person": person.id, "message": turn.message_id}).all()
    began = turn.created_at
    for row in rows:
        if began - row.created_at >= _SILENCE_S:
            break
        began = row.created_at
    every = _MINORS_BREAK_S if person.profile.minor else _BREAK_S
    mark = began + (turn.created_at - began) // every * every
    replies = (
        storage.turn(connection, person, row.conversation_id, row.turn).reply
        for row in rows
        if row.created_at >= mark
    )
    return mark > began and not any(
        reply and not reply.risk.urgent and reply.move != INTERRUPTED_MOVE for reply in replies
    )
