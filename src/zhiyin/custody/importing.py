"""Bringing an export in beside whatever the person has here. All of it is stored, or none."""

import json
import time
from collections import defaultdict
from dataclasses import dataclass, field
from typing import Any

from sqlalchemy import Connection, Table, insert, select, update

from zhiyin.conversation import storage
from zhiyin.conversation.importing import IMPORTED, moved_digest
from zhiyin.counsel.course import Course
from zhiyin.counsel.mode import Counsel
from zhiyin.custody import merging
from zhiyin.custody.archive import Archive, Turn
from zhiyin.custody.placing import Placing, Stretch
from zhiyin.errors import InputError
from zhiyin.meditation import machine
from zhiyin.meditation import storage as meditation_storage
from zhiyin.meditation.machine import Status
from zhiyin.memory import storage as memory_storage
from zhiyin.memory.lifecycle import Telling
from zhiyin.memory.passage import Passage, passage
from zhiyin.memory.storage import LOCAL_JOB, message_mark, text_mark
from zhiyin.mood import storage as mood_storage
from zhiyin.people import person as people
from zhiyin.people.person import Person
from zhiyin.safety import plan_storage
from zhiyin.safety import storage as risk_storage
from zhiyin.safety.lines import regions
from zhiyin.settings import is_timezone
from zhiyin.store import watermarks
from zhiyin.store.schema import conversations, imported_lines, messages, new_id, tombstones
from zhiyin.store.watermarks import Watermark

_Values = dict[str, Any]


@dataclass
class Counts:
    """Of what was new."""

    messages: int = 0
    conversations: int = 0
    # Messages that were here already.
    duplicates: int = 0
    # Of a chat history: blank lines, and a system's or tool's. Of an export: entries of a full safety plan.
    skipped: int = 0
    memories: int = 0
    meditations: int = 0


@dataclass
class _Rows:
    inserts: dict[Table, list[_Values]] = field(default_factory=lambda: defaultdict(list))
    # For a conversation that grows: how many turns it must still have, and its new values.
    growing: dict[str, tuple[int, _Values]] = field(default_factory=dict)
    marks: list[tuple[str, str, Watermark]] = field(default_factory=list)
    passages: dict[str, Passage] = field(default_factory=dict)
    tombstones: set[str] = field(default_factory=set)


class Import:
    """Made from a snapshot, with the slow work done, so that `commit` keeps writers waiting little."""

    def __init__(self, connection: Connection, person: Person, archive: Archive) -> None:
        self._person, self._archive, self._rows = person, archive, _Rows()
        self._erasures = memory_storage.revision(connection, person.id).erasures
        ledger = memory_storage.ledger(connection, person)
        self._placing = Placing(connection, person, archive, ledger)
        self._buried = set(connection.scalars(select(tombstones.c.digest).filter_by(person_id=person.id)))
        self.counts = Counts()
        # Messages that one side has forgotten and the other has not. They are to be forgotten afterwards.
        self.to_forget: set[str] = set()
        self._homes: dict[str, str] = {}
        for stretch in self._placing.stretches:
            self._add_stretch(connection, stretch)
        told = [
            each for each in map(self._telling, archive.memories) if self._may_return(each, ledger.tellings)
        ]
        self._ledger = merging.tellings(ledger, told)

    def commit(self, connection: Connection) -> Counts:
        person, rows = self._person, self._rows
        unmoved = [
            connection.execute(
                update(conversations).filter_by(id=id_, person_id=person.id, turns=turns).values(values)
            ).rowcount
            for id_, (turns, values) in rows.growing.items()
        ]
        if not all(unmoved) or memory_storage.revision(connection, person.id).erasures != self._erasures:
            raise InputError("Your data changed meanwhile, so nothing was imported. Try again.", "busy")
        for table in (conversations, messages, imported_lines):
            if rows.inserts[table]:
                connection.execute(insert(table), rows.inserts[table])
        for conversation_id, kind, mark in rows.marks:
            watermarks.save(connection, person.id, conversation_id, kind, mark)
        memory_storage.add_passages(connection, person, rows.passages)
        memory_storage.bury(connection, person, rows.tombstones)
        # Saving empties it, and the transaction may be tried again.
        changed = set(self._ledger.changed)
        try:
            memory_storage.save(connection, person, self._ledger)
        finally:
            self._ledger.changed = changed
        self._commit_safety(connection)
        self._commit_course(connection)
        self._commit_meditations(connection)
        mood_storage.add_missing(connection, person, self._archive.moods)
        self._commit_profile(connection)
        return self.counts

    def _add_stretch(self, connection: Connection, stretch: Stretch) -> None:
        if stretch.adds:
            self._add_conversation(stretch)
        read = self._add_marks(connection, stretch) if stretch.adds else 0
        for number, turn in enumerate(stretch.turns, 1):
            message_id = self._placing.ids[turn.id]
            self._homes[message_id] = stretch.conversation_id
            known = stretch.here[number - 1] if number <= len(stretch.here) else None
            if known:
                self.counts.duplicates += 1 + (known.answered and bool(turn.reply))
                if (
                    "message" in turn.tombstones
                    and message_mark(self._person, message_id) not in self._buried
                ):
                    self.to_forget.add(message_id)
            else:
                self._add_said(stretch, number, turn, indexed=number <= read)
            if turn.reply is not None and not (known and known.answered):
                self._add_reply(stretch, number, turn)

    def _add_conversation(self, stretch: Stretch) -> None:
        of, conversation_id = stretch.of, stretch.conversation_id
        state = None if of.state is None else self._json(of.state)
        texts = {"state": state, "summary": None if stretch.offset else of.summary or None}
        values = {"turns": len(stretch.turns), "updated_at": min(of.updated.timestamp(), time.time())}
        values |= self._sealed("conversations", conversation_id, texts)
        if stretch.here:
            self._rows.growing[conversation_id] = len(stretch.here), values
            return
        began = stretch.turns[0].time if stretch.offset else of.began
        owned = {"id": conversation_id, "person_id": self._person.id, "mode": of.mode}
        self._rows.inserts[conversations].append(owned | values | {"created_at": began.timestamp()})
        self.counts.conversations += 1

    def _add_marks(self, connection: Connection, stretch: Stretch) -> int:
        """Returns how far memory will have read. It reads the rest itself, and must meet no passage there."""
        marks = {
            kind: Watermark(
                max(0, min(mark.turn - stretch.offset, len(stretch.turns))), mark.failures, mark.redo
            )
            for kind, mark in stretch.of.watermarks.items()
            if not (stretch.offset and kind == storage.SUMMARY_JOB)
        }
        if stretch.here:
            own = watermarks.load(connection, stretch.conversation_id, LOCAL_JOB)
            if own.turn < len(stretch.here) or marks.get(LOCAL_JOB, own).turn < own.turn:
                marks[LOCAL_JOB] = own
        self._rows.marks += [(stretch.conversation_id, kind, mark) for kind, mark in marks.items()]
        return marks.get(LOCAL_JOB, Watermark()).turn

    def _add_said(self, stretch: Stretch, number: int, turn: Turn, *, indexed: bool) -> None:
        person, rows, message_id = self._person, self._rows, self._placing.ids[turn.id]
        self._add_message(message_id, "user", stretch, number, turn, {"text": turn.said})
        at, said = turn.time.timestamp(), text_mark(person, turn.said)
        marks = {"message": message_mark(person, message_id), "said": said}
        marks["reply"] = text_mark(person, turn.reply or "")
        rows.tombstones |= {marks[each] for each in turn.tombstones}
        if said in self._buried and "said" not in turn.tombstones:
            self.to_forget.add(message_id)
        elif indexed and turn.recall != "no":
            rows.passages[message_id] = passage(
                turn.said, stretch.conversation_id, number, at, sensitive=turn.recall == "on_request"
            )
        if turn.source or (turn.outcome or {}).get("move") == IMPORTED:
            digest = moved_digest(person, turn.source, turn.said, at, message_id)
            source = turn.source and person.key.seal(turn.source, f"imported_lines.source:{digest}")
            line = {
                "person_id": person.id,
                "digest": digest,
                "message_id": message_id,
                "source": source or None,
            }
            rows.inserts[imported_lines].append(line)

    def _add_reply(self, stretch: Stretch, number: int, turn: Turn) -> None:
        texts = {"text": turn.reply}
        if turn.outcome is not None:
            outcome = self._placing.renamed(turn.outcome)
            if turn.outcome["conversation_id"] == stretch.of.id:
                outcome["conversation_id"] = stretch.conversation_id
            texts |= {"outcome": _compact(outcome), "trace": self._json(turn.trace)}
        self._add_message(new_id(), "assistant", stretch, number, turn, texts)

    def _add_message(
        self, message_id: str, role: str, stretch: Stretch, number: int, turn: Turn, texts: _Values
    ) -> None:
        row = {"id": message_id, "person_id": self._person.id, "conversation_id": stretch.conversation_id}
        row |= self._sealed("messages", message_id, {"outcome": None, "trace": None} | texts)
        place = {"turn": number, "role": role, "withheld": turn.withheld, "created_at": turn.time.timestamp()}
        self._rows.inserts[messages].append(row | place)
        self.counts.messages += bool(texts["text"])

    def _telling(self, telling: Telling) -> Telling:
        telling = self._placing.model(telling)
        home = self._homes.get(telling.message_id or "")
        return telling.model_copy(update={"conversation_id": home, "message_id": home and telling.message_id})

    def _may_return(self, telling: Telling, here: dict[str, Telling]) -> bool:
        """An old export does not bring back what has been forgotten since."""
        if telling.id in here:
            return True
        if telling.message_id is None:
            return text_mark(self._person, telling.finding.text) not in self._buried
        return message_mark(self._person, telling.message_id) not in self._buried

    def _commit_safety(self, connection: Connection) -> None:
        person = self._person
        record = risk_storage.load(connection, person.id, person.key)
        plan, self.counts.skipped = merging.plan(record.plan, self._archive.safety_plan)
        if plan != record.plan:
            plan_storage.save(connection, person.id, person.key, plan)
        state = merging.risk(record.state, self._archive.risk)
        risk_storage.save(connection, person.id, person.key, record.after(state))

    def _commit_course(self, connection: Connection) -> None:
        if self._archive.course:
            stored = storage.lasting_state(connection, self._person, Counsel.id)
            here = Course.model_validate_json(stored) if stored else None
            if (merged := merging.course(here, self._placing.model(self._archive.course))) != here:
                storage.save_lasting_state(connection, self._person, Counsel.id, merged.model_dump_json())

    def _commit_meditations(self, connection: Connection) -> None:
        person = self._person
        here = meditation_storage.patterns(connection, person)
        for meditation in self._placing.new_meditations:
            # One that was still being written would otherwise be sent to this server's model.
            each = machine.end(self._placing.model(meditation), Status.CANCELLED)
            meditation_storage.add(
                connection, person, each.but(rating=None) if here.consent is False else each
            )
        self.counts.meditations = len(self._placing.new_meditations)
        if (merged := merging.patterns(here, self._placing.model(self._archive.meditation_patterns))) != here:
            meditation_storage.save_patterns(connection, person, merged)

    def _commit_profile(self, connection: Connection) -> None:
        arriving = self._archive.profile
        facts = {
            "language": arriving.language,
            "timezone": arriving.timezone if is_timezone(arriving.timezone or "") else None,
            "region": arriving.region if arriving.region in regions() else None,
        }
        unset = {
            name: value for name, value in facts.items() if value and not getattr(self._person.profile, name)
        }
        people.note(connection, self._person, **unset)

    def _json(self, value: _Values) -> str:
        return _compact(self._placing.renamed(value))

    def _sealed(self, table: str, row_id: str, texts: _Values) -> _Values:
        return {
            name: None if text is None else self._person.key.seal(text, f"{table}.{name}:{row_id}")
            for name, text in texts.items()
        }


def _compact(value: _Values) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))
