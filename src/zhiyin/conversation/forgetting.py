"""Forgetting: taking something out of memories, the index, summaries, traces and later prompts.

The transcript stays for the person to read, until they delete the conversation. Nothing else reads it again.
"""

import json
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Protocol

from pydantic import BaseModel
from sqlalchemy import Connection, select

from zhiyin.conversation import storage, wording
from zhiyin.conversation.importing import IMPORTED
from zhiyin.conversation.reply import Reply, Trace
from zhiyin.conversation.storage import SUMMARY_JOB, Turn
from zhiyin.memory import lifecycle, words
from zhiyin.memory import storage as memory_storage
from zhiyin.memory.echo import Echo
from zhiyin.memory.finding import Kind, key
from zhiyin.memory.lifecycle import Ledger, Memory, Telling
from zhiyin.memory.requests import Forgetting
from zhiyin.mode import AnyMode, Lasting
from zhiyin.people.person import Person
from zhiyin.store import watermarks
from zhiyin.store.schema import conversations
from zhiyin.text.normalise import normalise

# Clears what a feature keeps outside conversations, given a test of whether a text is to be forgotten.
# Returns how many things went.
Hook = Callable[[Connection, Person, Callable[[str], bool]], int]


class Keepers(Protocol):
    """Whatever may hold a person's words, beside memory."""

    @property
    def modes(self) -> Mapping[str, AnyMode]: ...

    @property
    def forget_hooks(self) -> Sequence[Hook]: ...


@dataclass(frozen=True)
class Target:
    """What to forget. Whatever repeats it goes too."""

    threads: frozenset[str] = frozenset()
    message_ids: frozenset[str] = frozenset()
    # Words that name it, such as "Tuanzi".
    name: str = field(default="", repr=False)
    # Words that describe it, in whatever order a message has them.
    subject: str = field(default="", repr=False)
    everything: bool = False
    # The message that asks for this, which is no find in itself.
    order: str | None = None


@dataclass(frozen=True)
class Forgotten:
    memories: list[Memory]
    messages: int
    # Such as meditations.
    others: int = 0

    def __bool__(self) -> bool:
        return bool(self.memories or self.messages or self.others)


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
        named, described = Echo(names=[target.name]), Echo(texts=[target.subject])
        threads = target.threads | {
            each.thread
            for each in tellings
            if target.everything
            or each.message_id in target.message_ids
            or named.named_in(each.finding.text)
            or described.heard_in(each.finding.text)
        }
        chosen = [each for each in tellings if each.thread in threads]
        said = memory_storage.messages_by_id(connection, person, target.message_ids)
        findings = [] if target.everything else [each.finding for each in chosen]
        self._echo = Echo(findings, [target.subject, *(each.text for each in said.values())], [target.name])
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
        return any(self.repeats(text) for text in _recorded(turn.reply)) if turn.reply else False

    def clear(self, mode: AnyMode, state: str, held: Callable[[str], bool]) -> str:
        left: BaseModel = (
            mode.state_type()
            if self.everything
            else mode.without(mode.state_type.model_validate_json(state), held)
        )
        return left.model_dump_json()

    def _depends(self, telling: Telling, chosen: list[Telling]) -> bool:
        """The cat's visit to the vet goes with the cat, but a home town stays if the same city goes."""
        own = telling.finding
        return self._echo.named_in(own.text) and not (
            own.kind is Kind.fact
            and any(
                key(own.value) == key(each.finding.value) and own.slot != each.finding.slot for each in chosen
            )
        )


def described(connection: Connection, person: Person, request: Forgetting, order: str) -> Target:
    """What "forget about my cat" means. `order` is the id of the message that says so."""
    tellings = memory_storage.ledger(connection, person).tellings.values()
    covered = frozenset(
        each.thread for each in tellings if request.covers(each.finding, retired=each.retired_at is not None)
    )
    subject = wording.subject(request.about)
    # To forget "my name" is not to forget every sentence with "name" in it.
    attribute = covered and words.whole(subject) & wording.terms("attributes")
    return Target(threads=covered, subject="" if attribute else subject, order=order)


def obey(connection: Connection, person: Person, request: Forgetting, order: Turn, keepers: Keepers) -> None:
    """Carry out an order that the crisis protocol answered. Its turn is withheld, which marks it as done."""
    target = described(connection, person, request, order.message_id)
    forget(connection, person, target, survey(connection, person, target), keepers)
    storage.withhold(connection, order.conversation_id, order.number, order.number)


def survey(connection: Connection, person: Person, target: Target) -> Survey:
    begun, search = time.time(), _Search(connection, person, target)
    holding = set()
    for conversation_id in connection.scalars(
        select(conversations.c.id).filter_by(person_id=person.id)
    ).all():
        conversation = storage.conversation(connection, person, conversation_id)
        if search.repeats(conversation.summary, *strings(json.loads(conversation.state or "{}"))) or any(
            search.told(turn) or search.answered(turn) or search.traced(turn)
            for turn in storage.turns(connection, person, conversation_id, 1, conversation.turns)
        ):
            holding.add(conversation_id)
    return Survey(holding, begun)


def forget(
    connection: Connection, person: Person, target: Target, surveyed: Survey, keepers: Keepers
) -> Forgotten:
    search = _Search(connection, person, target)
    told: list[Turn] = []
    mine = select(conversations.c.id, conversations.c.updated_at).filter_by(person_id=person.id)
    for row in connection.execute(mine).all():
        # A reply can be finished some minutes after its conversation was last added to.
        if row.id in surveyed.conversation_ids or row.updated_at > surveyed.begun - 600:
            told += _clear_conversation(connection, person, row.id, search, keepers.modes)
    # A course may have outlasted its conversations.
    for name in storage.LASTING_MODES:
        if state := storage.lasting_state(connection, person, name):
            storage.save_lasting_state(
                connection, person, name, search.clear(keepers.modes[name], state, search.repeats)
            )
    others = sum(hook(connection, person, search.repeats) for hook in keepers.forget_hooks)
    message_ids = {turn.message_id for turn in told}
    # A correction comes from no message, so only its own words can keep an old export from bringing it back.
    corrections = (each.finding.text for each in search.tellings if not each.message_id)
    memory_storage.bury(connection, person, {memory_storage.text_mark(person, text) for text in corrections})
    _trim_evidence(search.ledger, search)
    memory_storage.save(connection, person, search.ledger)
    memory_storage.erase(connection, person, [each.id for each in search.tellings], message_ids)
    memories = lifecycle.memories(search.tellings, time.time())
    return Forgotten(memories, len(message_ids - {target.order}), others)


def remove_conversation(
    connection: Connection, person: Person, conversation_id: str, modes: Mapping[str, AnyMode]
) -> None:
    """Its tellings, passages and case notes go with its messages. What was also told elsewhere stays."""
    conversation = storage.conversation(connection, person, conversation_id)
    mode = modes.get(conversation.mode)
    if conversation.state and isinstance(mode, Lasting):
        state = mode.without_conversation(
            mode.state_type.model_validate_json(conversation.state), conversation_id
        )
        storage.save_conversation(connection, person, conversation_id, state=state.model_dump_json())
    storage.remove(connection, person, conversation_id)
    memory_storage.advance(connection, person, erased=True)


def _clear_conversation(
    connection: Connection,
    person: Person,
    conversation_id: str,
    search: _Search,
    modes: Mapping[str, AnyMode],
) -> list[Turn]:
    """Returns the turns in which the person told it."""
    conversation = storage.conversation(connection, person, conversation_id)
    covered = watermarks.load(connection, conversation_id, SUMMARY_JOB).turn
    stale = search.repeats(conversation.summary)
    turns = storage.turns(connection, person, conversation_id, 1, conversation.turns)
    told, marks = [turn for turn in turns if search.told(turn)], set()
    told_in, pieces = {turn.number for turn in told}, _pieces(told, conversation.state)

    def held(text: str) -> bool:
        return search.repeats(text) or bool(pieces and any(piece in normalise(text) for piece in pieces))

    for turn in turns:
        said, answered = turn.number in told_in, search.answered(turn) or held(turn.shown)
        if said:
            marks |= {
                memory_storage.message_mark(person, turn.message_id),
                memory_storage.text_mark(person, turn.said),
            }
        if answered and turn.shown:
            marks.add(memory_storage.text_mark(person, turn.shown))
        if said or answered:
            storage.withhold(connection, conversation_id, turn.number, turn.number)
            stale |= turn.number <= covered
        if turn.reply and (said or answered or any(map(held, _recorded(turn.reply)))):
            storage.save_reply(connection, person, turn, wordless(turn.reply, held))
    memory_storage.bury(connection, person, marks)
    if stale and conversation.summary:
        # Written again from the turns that are left.
        storage.save_conversation(connection, person, conversation_id, summary="")
        start = watermarks.load(connection, conversation_id, IMPORTED)
        watermarks.save(connection, person.id, conversation_id, SUMMARY_JOB, start)
    if conversation.state and (told or any(map(held, strings(json.loads(conversation.state))))):
        state = search.clear(modes[conversation.mode], conversation.state, held)
        storage.save_conversation(connection, person, conversation_id, state=state)
    return told


def _pieces(told: list[Turn], state: str | None) -> set[str]:
    """What a mode has cut out of these messages, which may be too little to count as an echo."""
    said = [normalise(turn.said) for turn in told]
    records = [json.loads(state or "{}"), *(turn.reply.trace.reading for turn in told if turn.reply)]
    kept = {normalise(text) for text in strings(records)} if told else set()
    # A bare lower-case word is as likely to be one of the mode's own labels.
    theirs = (text for text in kept if not (text.isascii() and text.isidentifier()) and words.whole(text))
    return {text for text in theirs if any(text in message for message in said)}


def _recorded(reply: Reply) -> Iterator[str]:
    """Every text that is stored with a reply and could hold their words."""
    trace = reply.trace
    calls = [[call.guidance, call.output, call.unreadable] for call in trace.calls]
    return strings([reply.state, reply.choices, trace.reading, trace.appraisal, calls])


def _trim_evidence(ledger: Ledger, search: _Search) -> None:
    """Another memory from the same sentence stays, without the sentence."""
    gone = {each.id for each in search.tellings}
    for telling in list(ledger.tellings.values()):
        if telling.id not in gone and search.repeats(telling.finding.evidence):
            ledger.mark(telling, finding=telling.finding.model_copy(update={"evidence": ""}))


def wordless(reply: Reply, held: Callable[[str], bool] = lambda _: False) -> Reply:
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
    # The texts at the top of a state are its labels, such as the stage.
    state = {
        name: value if isinstance(value, str) else _blanked(value, held)
        for name, value in reply.state.items()
    }
    return reply.model_copy(update={"trace": trace, "recalled": [], "choices": [], "state": state})


def _blanked(value: Any, held: Callable[[str], bool]) -> Any:
    """In the same shape, for whatever shows it."""
    if isinstance(value, dict):
        return {name: _blanked(each, held) for name, each in value.items()}
    if isinstance(value, list):
        return [each for each in value if not any(map(held, strings(each)))]
    return "" if isinstance(value, str) and held(value) else value


def strings(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list):
        for each in value.values() if isinstance(value, dict) else value:
            yield from strings(each)
