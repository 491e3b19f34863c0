"""The one transaction that ends a turn."""

from sqlalchemy import Connection

from zhiyin.conversation import context as contexts
from zhiyin.conversation import handover, notice, storage
from zhiyin.conversation.answer import Answered
from zhiyin.conversation.context import Context
from zhiyin.conversation.reply import CRISIS_MOVE, Reply
from zhiyin.conversation.services import Services
from zhiyin.conversation.storage import Turn
from zhiyin.desk import disclosure
from zhiyin.people import person as people
from zhiyin.people.person import Person
from zhiyin.safety import alarm
from zhiyin.safety import storage as risk_storage
from zhiyin.safety.alarm import Signal
from zhiyin.safety.rules import Concern
from zhiyin.safety.state import CrisisState
from zhiyin.safety.storage import RiskRecord
from zhiyin.store import counts

# The protocol notes a signal when it welcomes someone back, though they have only said hello.
_CHECK_IN = f"{CRISIS_MOVE}check_in"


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


async def alerted(services: Services, person: Person, reply: Reply) -> Reply:
    """For a reply that has been shown: raise the alert that its own transaction could not.

    That of a private conversation is in a store of its own, and that of an unsaved reply has failed.
    """
    forewarning = disclosure.in_brief(services.settings, reply.language)
    if not forewarning or person.stand_in or (reply.stored and not reply.private):
        return reply
    if not reply.stored and reply.notice:
        reply = notice.opening(reply, person, services, forewarning)
    danger = reply.trace.danger
    # With no stored state to compare, any step of the protocol counts.
    if not reply.stored and danger is None and reply.move.startswith(CRISIS_MOVE) and reply.move != _CHECK_IN:
        danger = Concern(reply.trace.screen.get("concern", Concern.NONE))
    if danger is None or not reply.risk.urgent:
        return reply
    signal = Signal(reply.risk, danger)
    if reply.private:
        word = await services.watch.sound_apart(person.id, signal, reply.language)
    else:
        word = services.watch.hold(person.id, signal, reply.language)
    return notice.of_alert(reply, word, services)


def _save(
    connection: Connection, person: Person, turn: Turn, reply: Reply, record: RiskRecord, services: Services
) -> Reply:
    reply = notice.attach(connection, person, turn, reply, services)
    state = record.state
    if state.level.urgent and _afresh(
        risk_storage.load(connection, person.id, person.key).state, state, reply
    ):
        reply.trace.danger = state.concern
        word = alarm.sound(connection, person.id, Signal(state.level, state.concern), reply.language)
        reply = notice.of_alert(reply, word, services)
    storage.save_reply(connection, person, turn, reply)
    risk_storage.save(connection, person.id, person.key, record)
    people.note(connection, person, language=reply.language)
    _count(connection, reply)
    return reply


def _afresh(before: CrisisState, after: CrisisState, reply: Reply) -> bool:
    if after.level.rank > before.level.rank:
        return True
    later = after.last_signal and (before.last_signal is None or after.last_signal > before.last_signal)
    return bool(later) and reply.move != _CHECK_IN


def _count(connection: Connection, reply: Reply) -> None:
    counts.add(connection, f"turns.{reply.engine}")
    if reply.shows_lines:
        counts.add(connection, f"referrals.{reply.risk}")
    for role in sorted(reply.trace.fallbacks):
        counts.add(connection, f"fallbacks.{role}")
