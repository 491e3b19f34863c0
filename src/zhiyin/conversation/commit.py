"""The one transaction that ends a turn."""

from sqlalchemy import Connection

from zhiyin.conversation import context as contexts
from zhiyin.conversation import handover, notice, storage
from zhiyin.conversation.answer import Answered
from zhiyin.conversation.context import Context
from zhiyin.conversation.reply import Reply
from zhiyin.conversation.services import Services
from zhiyin.conversation.storage import Turn
from zhiyin.people import person as people
from zhiyin.people.person import Person
from zhiyin.safety import storage as risk_storage
from zhiyin.safety.storage import RiskRecord


def answered(
    connection: Connection, person: Person, context: Context, answer: Answered, services: Services
) -> Reply:
    reply = _save(connection, person, context.turn, answer.reply, answer.risk, services)
    if answer.state:
        storage.save_conversation(
            connection, person, context.conversation.id, state=answer.state.model_dump_json()
        )
    if answer.arrival:
        handover.commit(connection, person, answer.arrival, reply)
    if answer.withheld:
        storage.withhold(connection, context.conversation.id, context.turn.number, context.turn.number)
    if answer.reply.trace.refused:
        contexts.withhold_refused(connection, person, context, answered=answer.reply.engine == "model")
    return reply


def crisis(
    connection: Connection, person: Person, turn: Turn, reply: Reply, record: RiskRecord, services: Services
) -> Reply:
    """A resend gets the reply it got before, and moves nothing."""
    if earlier := storage.turn(connection, person, turn.conversation_id, turn.number).reply:
        return earlier
    return _save(connection, person, turn, reply, record, services)


def _save(
    connection: Connection, person: Person, turn: Turn, reply: Reply, record: RiskRecord, services: Services
) -> Reply:
    reply = notice.attach(connection, person, turn, reply, services.hosts_for(person))
    storage.save_reply(connection, person, turn, reply)
    risk_storage.save(connection, person.id, person.key, record)
    people.note(connection, person, language=reply.language)
    return reply
