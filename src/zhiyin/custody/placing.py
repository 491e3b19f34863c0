"""Where an export's conversations, memories and meditations go among those that a person has here.

No id in a file is ever stored. A thing that they already have is known by its time and its words, and
anything else gets a new id, so a file cannot name another person's row.
"""

from collections import defaultdict
from collections.abc import Hashable
from dataclasses import dataclass
from datetime import datetime
from typing import Any, TypeVar

from pydantic import BaseModel
from sqlalchemy import Connection, select

from zhiyin.custody.archive import Archive, Conversation, Turn, moment
from zhiyin.memory.lifecycle import Ledger, Telling
from zhiyin.people.person import Person
from zhiyin.store.schema import conversations, meditations, messages, new_id

Model = TypeVar("Model", bound=BaseModel)
_REFERENCES = frozenset({"conversation_id", "message_id", "came_from", "meditation", "thread"})


@dataclass(frozen=True)
class Said:
    id: str
    time: datetime
    text: str
    answered: bool


@dataclass(frozen=True)
class Stretch:
    """Turns of an exported conversation that make up one conversation here."""

    of: Conversation
    # How many of its turns come before these.
    offset: int
    turns: list[Turn]
    conversation_id: str
    # What that conversation holds now.
    here: list[Said]

    @property
    def adds(self) -> bool:
        return len(self.turns) > len(self.here)


class Placing:
    def __init__(self, connection: Connection, person: Person, archive: Archive, ledger: Ledger) -> None:
        self.ids: dict[str, str] = defaultdict(new_id)
        self._here = _transcripts(connection, person)
        self.stretches = [stretch for each in archive.conversations for stretch in self._place(each)]
        rows = connection.execute(
            select(meditations.c.id, meditations.c.created_at).filter_by(person_id=person.id)
        )
        known = {row.created_at: row.id for row in rows}
        self.new_meditations = [each for each in archive.meditations if each.created_at not in known]
        for each in archive.meditations:
            self.ids[each.id] = known.get(each.created_at) or new_id()
        told = {_telling(each, each.message_id): each.id for each in ledger.tellings.values()}
        for telling in archive.memories:
            source = telling.message_id and self.ids.get(telling.message_id)
            self.ids[telling.id] = told.get(_telling(telling, source)) or new_id()

    def renamed(self, value: Any, name: str = "") -> Any:
        """With the ids that its references have here."""
        if isinstance(value, dict):
            return {self.ids.get(key, key): self.renamed(each, key) for key, each in value.items()}
        if isinstance(value, list):
            return [self.renamed(each) for each in value]
        if isinstance(value, str) and value and (name in _REFERENCES or value in self.ids):
            return self.ids[value]
        return value

    def model(self, of: Model) -> Model:
        return type(of).model_validate(self.renamed(of.model_dump(mode="json")))

    def _place(self, conversation: Conversation) -> list[Stretch]:
        """If it went on differently in the two places, the file's ending becomes another conversation."""
        stretches: list[Stretch] = []
        offset = 0
        while turns := conversation.turns[offset:]:
            alike = self._here.get((conversation.mode, turns[0].time, turns[0].said))
            conversation_id, here = alike.pop(0) if alike else (new_id(), [])
            pairs = enumerate(zip(turns, here, strict=False))
            fork = next((at for at, (a, b) in pairs if (a.time, a.said) != (b.time, b.text)), len(turns))
            stretches.append(Stretch(conversation, offset, turns[:fork], conversation_id, here))
            for place, turn in enumerate(turns[:fork]):
                self.ids[turn.id] = here[place].id if place < len(here) else new_id()
            offset += fork
        self.ids[conversation.id] = stretches[-1].conversation_id
        return stretches


def _telling(telling: Telling, message_id: str | None) -> Hashable:
    return message_id, moment(telling.at), telling.finding.kind, telling.finding.text


def _transcripts(connection: Connection, person: Person) -> dict[Hashable, list[tuple[str, list[Said]]]]:
    """By mode and first message."""
    theirs = messages.c.person_id == person.id
    places = select(messages.c.conversation_id, messages.c.turn).where(theirs, messages.c.role == "assistant")
    answered = {(row.conversation_id, row.turn) for row in connection.execute(places)}
    said: dict[tuple[str, str], list[Said]] = defaultdict(list)
    for row in connection.execute(
        select(messages, conversations.c.mode)
        .join_from(messages, conversations)
        .where(theirs, messages.c.role == "user")
        .order_by(conversations.c.created_at, conversations.c.id, messages.c.turn)
    ):
        text = person.key.open(row.text, f"messages.text:{row.id}")
        said[row.conversation_id, row.mode].append(
            Said(row.id, moment(row.created_at), text, (row.conversation_id, row.turn) in answered)
        )
    found = defaultdict(list)
    for (conversation_id, mode), turns in said.items():
        found[mode, turns[0].time, turns[0].text].append((conversation_id, turns))
    return dict(found.items())
