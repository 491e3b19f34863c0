"""Turning an imported history into conversations. All of it is stored, or none."""

import json
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from sqlalchemy import Connection, func, insert, select

from zhiyin.conversation import storage
from zhiyin.conversation.history_file import Line
from zhiyin.conversation.reply import Reply
from zhiyin.emotion.feeling import Emotion
from zhiyin.memory import storage as memory_storage
from zhiyin.people.person import Person
from zhiyin.safety.risk import Risk
from zhiyin.store import schema, watermarks
from zhiyin.store.schema import conversations, imported_lines, messages, new_id
from zhiyin.store.watermarks import Watermark
from zhiyin.text.language import detect

# The move of an imported reply, and the kind of the watermark that says how many turns were imported.
IMPORTED = "imported"
# Stands for the person's side of a turn that the assistant opened.
UNSPOKEN = "…"
_MODE = "companion"
_NEW_CONVERSATION_S = 6 * 3600
# Lines with one time, or none, are set this far apart, so that the later one still counts as later.
_TICK_S = 0.0001
_MOVED, _LIKENESS = "moved:", 32
_Values = dict[str, Any]


@dataclass(frozen=True)
class _Placed:
    line: Line
    digest: str
    at: float


@dataclass
class Batch:
    """Rows that are sealed and ready, so that the transaction only has to insert them."""

    conversations: list[_Values] = field(default_factory=list)
    messages: list[_Values] = field(default_factory=list)
    lines: list[_Values] = field(default_factory=list)
    # For the tombstone of each text, the rows of the turns that hold it.
    turns_by_mark: dict[str, list[list[_Values]]] = field(default_factory=lambda: defaultdict(list))


def prepare(connection: Connection, person: Person, lines: Sequence[Line], now: float) -> Batch:
    known = set(connection.scalars(select(imported_lines.c.digest).filter_by(person_id=person.id)))
    moved = {digest.removeprefix(_MOVED)[:_LIKENESS] for digest in known if digest.startswith(_MOVED)}
    batch = Batch()
    for group in _conversations(_placed(person, lines, now)):
        turns = _turns([each for each in group if each.digest not in known])
        if new := [turn for turn in turns if not (moved and _moved(person, turn[0]) in moved)]:
            _add_conversation(batch, person, new)
    return batch


def moved_digest(person: Person, source: str | None, said: str, at: float, message_id: str) -> str:
    """For a line that came in an export, which cannot carry its first digest: that was under another key."""
    return _MOVED + _likeness(person, source, said, at) + message_id[: 64 - len(_MOVED) - _LIKENESS]


def _likeness(person: Person, source: str | None, said: str, at: float) -> str:
    return person.key.digest(json.dumps(["moved", source or round(at, 1), said]))[:_LIKENESS]


def _moved(person: Person, first: _Placed) -> str:
    line = first.line
    spoken = line.role == "user"
    return _likeness(person, line.id if spoken else None, line.content if spoken else UNSPOKEN, first.at)


def commit(connection: Connection, person: Person, batch: Batch) -> None:
    if not batch.lines:
        return
    for mark in memory_storage.buried(connection, person, batch.turns_by_mark):
        for said, answer in batch.turns_by_mark[mark]:
            said["withheld"] = answer["withheld"] = True
    # Whatever its dates, it must not displace the conversation that the person is having.
    imported = select(schema.watermarks.c.conversation_id).filter_by(person_id=person.id, kind=IMPORTED)
    live = (conversations.c.person_id == person.id) & (
        conversations.c.id.not_in(imported) | conversations.c.state.is_not(None)
    )
    if ceiling := connection.scalar(select(func.max(conversations.c.updated_at)).where(live)):
        for row in batch.conversations:
            row["updated_at"] = min(row["updated_at"], ceiling - 1)
    connection.execute(insert(conversations), batch.conversations)
    connection.execute(insert(messages), batch.messages)
    connection.execute(insert(imported_lines), batch.lines)
    # Recall covers these turns, so no job has a reason to send them to a model.
    for kind in (IMPORTED, storage.SUMMARY_JOB, memory_storage.MODEL_JOB):
        watermarks.start(
            connection, person.id, kind, {row["id"]: row["turns"] for row in batch.conversations}
        )


def untouched(connection: Connection, conversation_id: str) -> bool:
    """Whether it was imported and has not been continued since."""
    turns = connection.scalar(select(conversations.c.turns).filter_by(id=conversation_id))
    return watermarks.load(connection, conversation_id, IMPORTED) == Watermark(turns or -1)


def _placed(person: Person, lines: Sequence[Line], now: float) -> list[_Placed]:
    """A line with no time takes that of the one before it in its conversation, or the first, or now."""
    clocks = {line.conversation: line.time for line in reversed(lines) if line.time}
    repeats: Counter[str] = Counter()
    ticks: Counter[float] = Counter()
    placed = []
    for line in lines:
        time = clocks[line.conversation] = (
            line.time or clocks.get(line.conversation) or now - len(lines) * _TICK_S
        )
        identity = json.dumps([line.conversation, line.id, line.written_time, line.role, line.content])
        # The same words twice are two messages, unless they have one id.
        repeats[identity] += 1
        if line.id is None or repeats[identity] == 1:
            digest = person.key.digest(f"line:{repeats[identity]}:{identity}")
            placed.append(_Placed(line, digest, time + ticks[time] * _TICK_S))
            ticks[time] += 1
    return placed


def _conversations(placed: list[_Placed]) -> Iterator[list[_Placed]]:
    """By name. Lines with none are parted at long silences."""
    named: dict[str, list[_Placed]] = defaultdict(list)
    unnamed: list[_Placed] = []
    for each in sorted(placed, key=lambda each: each.at):
        if each.line.conversation:
            named[each.line.conversation].append(each)
            continue
        if unnamed and each.at - unnamed[-1].at > _NEW_CONVERSATION_S:
            yield unnamed
            unnamed = []
        unnamed.append(each)
    yield unnamed
    yield from named.values()


def _turns(placed: list[_Placed]) -> list[list[_Placed]]:
    """Each line of the person's starts a turn."""
    turns: list[list[_Placed]] = []
    for each in placed:
        if each.line.role == "user" or not turns:
            turns.append([])
        turns[-1].append(each)
    return turns


def _add_conversation(batch: Batch, person: Person, turns: list[list[_Placed]]) -> None:
    conversation_id = new_id()
    times = {"created_at": turns[0][0].at, "updated_at": turns[-1][-1].at}
    batch.conversations.append(
        {"id": conversation_id, "person_id": person.id, "mode": _MODE, "turns": len(turns), **times}
    )
    for number, turn in enumerate(turns, 1):
        said = turn[0].line.content if turn[0].line.role == "user" else UNSPOKEN
        answer = "\n\n".join(each.line.content for each in turn if each.line.role == "assistant")
        place = {"conversation_id": conversation_id, "turn": number, "created_at": turn[0].at}
        # Every turn gets a finished reply, even an empty one: a page sends an unanswered message again.
        rows = {
            "user": _message(person, place, "user", text=said),
            "assistant": _message(
                person, place, "assistant", text=answer, outcome=_outcome(said, conversation_id), trace="{}"
            ),
        }
        batch.messages += rows.values()
        for text in filter(None, (said, answer)):
            batch.turns_by_mark[memory_storage.text_mark(person, text)].append(list(rows.values()))
        for each in turn:
            source = each.line.id and person.key.seal(each.line.id, f"imported_lines.source:{each.digest}")
            ids = {"person_id": person.id, "message_id": rows[each.line.role]["id"]}
            batch.lines.append({**ids, "digest": each.digest, "source": source})


def _message(person: Person, place: _Values, role: str, **texts: str) -> _Values:
    message_id = new_id()
    sealed = {name: person.key.seal(text, f"messages.{name}:{message_id}") for name, text in texts.items()}
    blank = {"withheld": False, "outcome": None, "trace": None}
    return {"id": message_id, "person_id": person.id, "role": role, **place, **blank, **sealed}


def _outcome(said: str, conversation_id: str) -> str:
    reply = Reply(
        reply="",
        engine="guided",
        risk=Risk.NONE,
        emotion=Emotion.NEUTRAL,
        intensity=1,
        move=IMPORTED,
        language=detect(said),
        conversation_id=conversation_id,
    )
    return reply.model_dump_json(exclude={"reply"}, exclude_defaults=True)
