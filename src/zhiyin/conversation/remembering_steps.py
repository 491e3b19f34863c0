"""The steps of the memory jobs: finding the turns that are due, reading them, and committing."""

import time
from dataclasses import dataclass
from datetime import datetime, tzinfo

from sqlalchemy import Connection, select

from zhiyin.conversation import storage
from zhiyin.conversation.importing import IMPORTED, UNSPOKEN
from zhiyin.conversation.reply import CRISIS_MOVE, MEMORY_MOVE
from zhiyin.conversation.storage import Turn
from zhiyin.conversation.tasks import log_fault
from zhiyin.errors import InputError
from zhiyin.llm.model import Model
from zhiyin.llm.prompt import estimate
from zhiyin.memory import discretion, extraction, lifecycle, requests, words
from zhiyin.memory import storage as memory_storage
from zhiyin.memory.finding import Finding
from zhiyin.memory.lifecycle import Author, Memory
from zhiyin.memory.passage import Passage, passage
from zhiyin.memory.storage import LOCAL_JOB, MODEL_JOB
from zhiyin.people.person import Person
from zhiyin.store import schema, watermarks
from zhiyin.store.watermarks import Watermark
from zhiyin.text import sentences
from zhiyin.text.encoder import Vector

# Where the stretch begins that the model gave up on.
_GAP = "memory.gap"
_KNOWN_A_CALL = 30
# After this long, a message with no reply is taken to have lost it.
_ABANDONED_S = 600
_TOKENS_A_CALL = 1200


@dataclass(frozen=True)
class Work:
    conversation_id: str
    kind: str
    mark: Watermark
    erasures: int
    through: int
    # Without those that have been forgotten.
    turns: list[Turn]


@dataclass(frozen=True)
class Found:
    turn: Turn
    finding: Finding
    replaces: tuple[str, ...] = ()


def unread(connection: Connection, vectors_too: bool) -> list[str]:
    """The people who have local work outstanding."""
    found = [person_id for person_id, _ in watermarks.all_behind(connection, LOCAL_JOB)]
    for table in (schema.tellings, schema.passages) if vectors_too else ():
        lacking = select(table.c.person_id).where(table.c.encoder != memory_storage.ENCODER)
        found += connection.scalars(lacking.distinct())
    return list(dict.fromkeys(found))


def due(connection: Connection, person: Person, conversation_id: str, kind: str, most: int) -> Work | None:
    mark = watermarks.load(connection, conversation_id, kind)
    first = mark.turn + 1
    turns = storage.bare_turns(connection, person, conversation_id, first, first + most - 1)
    if turns and turns[-1].reply is None and turns[-1].created_at > time.time() - _ABANDONED_S:
        turns.pop()
    if not turns:
        return None
    marks = {memory_storage.message_mark(person, turn.message_id): turn for turn in turns}
    buried = memory_storage.buried(connection, person, marks)
    kept = [
        turn for mark, turn in marks.items() if mark not in buried and not (turn.withheld and _imported(turn))
    ]
    erasures = memory_storage.revision(connection, person.id).erasures
    return Work(conversation_id, kind, mark, erasures, turns[-1].number, kept)


def read_locally(turns: list[Turn], zone: tzinfo) -> tuple[dict[str, Passage], list[Found]]:
    passages, found = {}, []
    for turn in turns:
        try:
            if turn.said == UNSPOKEN or _about_memory(turn):
                continue
            findings = extraction.extract(turn.said, datetime.fromtimestamp(turn.created_at, zone))
            hidden = _in_crisis(turn) or discretion.grave(turn.said)
            passages[turn.message_id] = passage(
                turn.said, turn.conversation_id, turn.number, turn.created_at, sensitive=hidden
            )
            found += [Found(turn, guarded(each, turn)) for each in findings]
        except Exception as error:  # one message that cannot be read must not hold up all those after it
            log_fault(error)
    return passages, found


def _imported(turn: Turn) -> bool:
    return turn.reply is not None and turn.reply.move == IMPORTED


def _about_memory(turn: Turn) -> bool:
    """An order to forget names what is to go, and a bare question would be its own best answer."""
    if (
        turn.reply
        and turn.reply.move.startswith(MEMORY_MOVE)
        and (turn.withheld or not words.whole(turn.said))
    ):
        return True
    request = None if _imported(turn) else requests.read(turn.said)
    return isinstance(request, requests.Forgetting) or (
        request is not None and len(sentences.split(turn.said)) == 1
    )


def _in_crisis(turn: Turn) -> bool:
    """Its words alone may not show it: "on Friday" can be the answer to "when?"."""
    return turn.reply is not None and (turn.reply.move.startswith(CRISIS_MOVE) or turn.reply.shows_lines)


def guarded(finding: Finding, turn: Turn) -> Finding:
    """What was told in a crisis, or refused by a filter, is not brought up unasked, but for their name."""
    hidden = (_in_crisis(turn) or turn.withheld) and finding.slot != "name"
    return finding.model_copy(update={"sensitive": True}) if hidden else finding


def for_one_call(work: Work, model: Model) -> tuple[list[Turn], int]:
    """The turns to send, and the last that this covers. A message goes only to a model that answered it."""
    hosts = {channel.endpoint.host for channel in model.channels}
    chosen: list[Turn] = []
    for turn in work.turns:
        seen = turn.reply and any(call.output and call.endpoint in hosts for call in turn.reply.trace.calls)
        if seen and not turn.withheld and not _about_memory(turn):
            if chosen and sum(estimate(each.said) for each in (*chosen, turn)) > _TOKENS_A_CALL:
                return chosen, turn.number - 1
            chosen.append(turn)
    return chosen, work.through


def known(connection: Connection, person: Person) -> list[Memory]:
    tellings = memory_storage.ledger(connection, person).tellings.values()
    current = [
        each
        for each in lifecycle.memories(tellings, time.time())
        if each.status == "current" and not each.finding.sensitive
    ]
    return sorted(current, key=lambda each: -each.importance)[:_KNOWN_A_CALL]


def rewind(connection: Connection, person: Person, conversation_id: str) -> None:
    if (gap := watermarks.load(connection, conversation_id, _GAP)).redo:
        watermarks.save(connection, person.id, conversation_id, MODEL_JOB, Watermark(gap.turn))
        watermarks.save(connection, person.id, conversation_id, _GAP, Watermark())


def commit(
    connection: Connection,
    person: Person,
    work: Work,
    mark: Watermark,
    found: list[Found],
    by: Author,
    passages: dict[str, Passage],
    vectors: dict[str, Vector],
) -> bool:
    """False if the work was overtaken: by another process, a forgetting or a deletion."""
    conversation_id = work.conversation_id
    try:
        storage.conversation(connection, person, conversation_id)
    except InputError:
        return False
    moved = watermarks.load(connection, conversation_id, work.kind) != work.mark
    if moved or memory_storage.revision(connection, person.id).erasures != work.erasures:
        return False
    memory_storage.add_passages(connection, person, passages, vectors)
    if found:
        ledger = memory_storage.ledger(connection, person)
        for each in found:
            source = {"message_id": each.turn.message_id, "conversation_id": conversation_id}
            ledger.tell(each.finding, each.turn.created_at, by=by, replaces=each.replaces, **source)
        memory_storage.save(connection, person, ledger)
    if mark.redo and not watermarks.load(connection, conversation_id, _GAP).redo:
        watermarks.save(connection, person.id, conversation_id, _GAP, Watermark(work.mark.turn, redo=True))
    watermarks.save(connection, person.id, conversation_id, work.kind, mark)
    return True
