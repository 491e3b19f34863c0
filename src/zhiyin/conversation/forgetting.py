"""Forgetting: taking something out of memories, the index, summaries, traces and later prompts.

The transcript stays for the person to read, until they delete the conversation. Nothing else reads it again.
"""

import json
import time
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from sqlalchemy import Connection, select

from zhiyin.conversation import storage, summary
from zhiyin.conversation.importing import IMPORTED
from zhiyin.conversation.reply import Reply, Trace
from zhiyin.conversation.storage import Turn
from zhiyin.memory import lifecycle
from zhiyin.memory import storage as memory_storage
from zhiyin.memory.echo import Echo
from zhiyin.memory.finding import Kind, key
from zhiyin.memory.lifecycle import Ledger, Memory, Telling
from zhiyin.people.person import Person
from zhiyin.store import watermarks
from zhiyin.store.schema import conversations


@dataclass(frozen=True)
class Target:
    """What to forget. Whatever repeats it goes too."""

    threads: frozenset[str] = frozenset()
    message_ids: frozenset[str] = frozenset()
    # Words that name it, such as "Tuanzi".
    name: str = field(default="", repr=False)
    everything: bool = False


@dataclass(frozen=True)
class Forgotten:
    memories: list[Memory]
    messages: int

    def __bool__(self) -> bool:
        return bool(self.memories or self.messages)


@dataclass(frozen=True)
class Survey:
    """The conversations that hold it, found without keeping writers waiting."""

    conversation_ids: set[str]
    begun: float


class _Search:
    def __init__(self, connection: Connection, person: Person, target: Target) -> None:
        self.everything = target.everything
        self.ledger = memory_storage.ledger(connection, person)
        tellings = self.ledger.tellings.values()
        named = Echo(names=[target.name])
        threads = target.threads | {
            each.thread
            for each in tellings
            if target.everything or each.message_id in target.message_ids or named.named_in(each.finding.text)
        }
        chosen = [each for each in tellings if each.thread in threads]
        said = memory_storage.messages_by_id(connection, person, target.message_ids)
        findings = [] if target.everything else [each.finding for each in chosen]
        self._echo = Echo(findings, [each.text for each in said.values()], [target.name])
        threads |= {each.thread for each in tellings if self._depends(each, chosen)}
        self.tellings = [each for each in tellings if each.thread in threads]
        self.message_ids = {*said, *(each.message_id for each in self.tellings if each.message_id)}

    def repeats(self, *texts: str) -> bool:
        return self.everything or any(self._echo.heard_in(text) for text in texts if text)

    def told(self, turn: Turn) -> bool:
        return turn.message_id in self.message_ids or self.repeats(turn.said)

    def answered(self, turn: Turn) -> bool:
        return self.repeats(turn.shown, *(turn.reply.recalled if turn.reply else ()))

    def traced(self, turn: Turn) -> bool:
        calls = turn.reply.trace.calls if turn.reply else []
        return self.repeats(
            *(text for call in calls for text in (call.guidance, call.output, *call.unreadable))
        )

    def _depends(self, telling: Telling, chosen: list[Telling]) -> bool:
        """The cat's visit to the vet goes with the cat, but a home town stays if the same city goes."""
        own = telling.finding
        return self._echo.named_in(own.text) and not (
            own.kind is Kind.fact
            and any(
                key(own.value) == key(each.finding.value) and own.slot != each.finding.slot for each in chosen
            )
        )


def survey(connection: Connection, person: Person, target: Target) -> Survey:
    begun, search = time.time(), _Search(connection, person, target)
    holding = set()
    for conversation_id in connection.scalars(
        select(conversations.c.id).filter_by(person_id=person.id)
    ).all():
        conversation = storage.conversation(connection, person, conversation_id)
        if search.repeats(conversation.summary, *_strings(json.loads(conversation.state or "{}"))) or any(
            search.told(turn) or search.answered(turn) or search.traced(turn)
            for turn in storage.turns(connection, person, conversation_id, 1, conversation.turns)
        ):
            holding.add(conversation_id)
    return Survey(holding, begun)


def forget(connection: Connection, person: Person, target: Target, surveyed: Survey) -> Forgotten:
    search = _Search(connection, person, target)
    told: list[Turn] = []
    mine = select(conversations.c.id, conversations.c.updated_at).filter_by(person_id=person.id)
    for row in connection.execute(mine).all():
        # A reply can be finished some minutes after its conversation was last added to.
        if row.id in surveyed.conversation_ids or row.updated_at > surveyed.begun - 600:
            told += _clear_conversation(connection, person, row.id, search)
    message_ids = {turn.message_id for turn in told}
    _trim_evidence(search.ledger, search)
    memory_storage.save(connection, person, search.ledger)
    memory_storage.erase(connection, person, [each.id for each in search.tellings], message_ids)
    return Forgotten(lifecycle.memories(search.tellings, time.time()), len(message_ids))


def remove_conversation(connection: Connection, person: Person, conversation_id: str) -> None:
    """Its tellings and passages go with its messages. What was also told elsewhere stays."""
    storage.remove(connection, person, conversation_id)
    memory_storage.advance(connection, person, erased=True)


def _clear_conversation(
    connection: Connection, person: Person, conversation_id: str, search: _Search
) -> list[Turn]:
    """Returns the turns in which the person told it."""
    conversation = storage.conversation(connection, person, conversation_id)
    covered = watermarks.load(connection, conversation_id, summary.KIND).turn
    stale = search.repeats(conversation.summary)
    told, marks = [], set()
    for turn in storage.turns(connection, person, conversation_id, 1, conversation.turns):
        said, answered = search.told(turn), search.answered(turn)
        if said:
            told.append(turn)
            marks |= {
                memory_storage.message_mark(person, turn.message_id),
                memory_storage.text_mark(person, turn.said),
            }
        if answered and turn.shown:
            marks.add(memory_storage.text_mark(person, turn.shown))
        if said or answered:
            storage.withhold(connection, conversation_id, turn.number, turn.number)
            stale |= turn.number <= covered
        if turn.reply and (said or answered or search.traced(turn)):
            storage.save_reply(connection, person, turn, _wordless(turn.reply))
    memory_storage.bury(connection, person, marks)
    if stale and conversation.summary:
        # Written again from the turns that are left.
        storage.save_conversation(connection, person, conversation_id, summary="")
        start = watermarks.load(connection, conversation_id, IMPORTED)
        watermarks.save(connection, person.id, conversation_id, summary.KIND, start)
    if conversation.state and search.repeats(*_strings(json.loads(conversation.state))):
        storage.save_conversation(connection, person, conversation_id, state="{}")
    return told


def _trim_evidence(ledger: Ledger, search: _Search) -> None:
    """Another memory from the same sentence stays, without the sentence."""
    gone = {each.id for each in search.tellings}
    for telling in list(ledger.tellings.values()):
        if telling.id not in gone and search.repeats(telling.finding.evidence):
            ledger.mark(telling, finding=telling.finding.model_copy(update={"evidence": ""}))


def _wordless(reply: Reply) -> Reply:
    """Its trace keeps only the fields that are known to hold nobody's words."""
    old, blank = reply.trace, {"guidance": "", "output": "", "unreadable": []}
    trace = Trace(
        screen=old.screen,
        local_feeling=old.local_feeling,
        feeling=old.feeling,
        move=old.move,
        calls=[call.model_copy(update=blank) for call in old.calls],
        timings_ms=old.timings_ms,
    )
    return reply.model_copy(update={"trace": trace, "recalled": [], "choices": []})


def _strings(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list):
        for each in value.values() if isinstance(value, dict) else value:
            yield from _strings(each)
