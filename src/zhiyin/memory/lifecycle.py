"""From the things a person told to what is remembered now. Pure, and the same in any order of arrival."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from typing import Literal

from pydantic import BaseModel

from zhiyin.memory.finding import Finding, Kind, key, one_of_several, retires, same
from zhiyin.store.schema import new_id

Status = Literal["current", "retired", "lapsed"]
Author = Literal["guided", "model", "person"]

EMOTION_LIFE = timedelta(days=30)
_UNDATED_PROMISE = timedelta(days=2)
# Later than this, asking how it went would be odd.
_FOLLOW_UP_WINDOW = timedelta(days=14)


class Telling(BaseModel, frozen=True):
    id: str
    # Shared by the tellings that say one thing.
    thread: str
    finding: Finding
    # The message's time, never the time of processing.
    at: float
    by: Author = "guided"
    message_id: str | None = None
    conversation_id: str | None = None
    # Its place among the tellings of its message.
    place: int = 0
    # Stored rather than derived, so that forgetting the new employer does not bring back the old.
    retired_at: float | None = None
    pinned: bool = False
    followed_up: bool = False


@dataclass(frozen=True)
class Memory:
    """One thing that is remembered, with each time that it was told, oldest first."""

    tellings: tuple[Telling, ...]
    status: Status

    @property
    def id(self) -> str:
        return self.tellings[0].id

    @property
    def latest(self) -> Telling:
        return self.tellings[-1]

    @property
    def finding(self) -> Finding:
        return self.latest.finding

    @property
    def importance(self) -> int:
        return max(telling.finding.importance for telling in self.tellings)

    @property
    def pinned(self) -> bool:
        return any(telling.pinned for telling in self.tellings)

    @property
    def followed_up(self) -> bool:
        return any(telling.followed_up for telling in self.tellings)

    def is_due(self, now: datetime) -> bool:
        """Whether to ask how it went. `now` is in the person's zone."""
        finding, told = self.finding, datetime.fromtimestamp(self.tellings[0].at, now.tzinfo).date()
        if finding.kind not in (Kind.event, Kind.promise) or self.status != "current":
            return False
        if self.followed_up or finding.sensitive or finding.ended:
            return False
        day: date | None = finding.due or (told + _UNDATED_PROMISE if finding.kind is Kind.promise else None)
        return day is not None and told <= day < now.date() <= day + _FOLLOW_UP_WINDOW


def memories(tellings: Iterable[Telling], now: float) -> list[Memory]:
    """Newest first. Paris, then Berlin, then Paris again makes three."""
    groups: dict[tuple[str, float | None], list[Telling]] = defaultdict(list)
    for telling in sorted(tellings, key=lambda telling: (telling.at, telling.place)):
        groups[telling.thread, telling.retired_at].append(telling)
    found = [Memory(tuple(group), _status(group, now)) for group in groups.values()]
    return sorted(found, key=lambda memory: -memory.latest.at)


def _status(group: Sequence[Telling], now: float) -> Status:
    latest = group[-1]
    if latest.retired_at is not None:
        return "retired"
    old = latest.finding.kind is Kind.emotion and now - latest.at > EMOTION_LIFE.total_seconds()
    return "lapsed" if old and not any(telling.pinned for telling in group) else "current"


class Ledger:
    """A person's tellings, and which of them have changed since it was opened."""

    def __init__(self, tellings: Iterable[Telling] = ()) -> None:
        self.tellings: dict[str, Telling] = {}
        self.changed: set[str] = set()
        self._threads: dict[str, list[str]] = defaultdict(list)
        self._messages: dict[str | None, list[str]] = defaultdict(list)
        for telling in tellings:
            self._enter(telling)

    def tell(
        self,
        finding: Finding,
        at: float,
        *,
        by: Author = "guided",
        message_id: str | None = None,
        conversation_id: str | None = None,
        replaces: Iterable[str] = (),
    ) -> Telling | None:
        """None if the message has yielded this already. `replaces` names threads that it contradicts."""
        siblings = self._of(self._messages[message_id]) if message_id else []
        leads = {thread: self.tellings[ids[0]].finding for thread, ids in self._threads.items()}
        thread = next((thread for thread, lead in leads.items() if same(lead, finding)), None)
        repeat = next((each for each in siblings if _covers(each, finding, by)), None)
        for replaced in set(replaces) - {thread, repeat and repeat.thread}:
            self._retire((each for each in self._of(self._threads.get(replaced, [])) if each.at < at), at)
        if repeat:
            return None

        own_id = new_id()
        new = Telling(
            id=own_id,
            thread=thread or own_id,
            finding=finding,
            at=at,
            by=by,
            message_id=message_id,
            conversation_id=conversation_id,
            place=len(siblings),
        )
        kin = self._of(self._threads.get(new.thread, []))
        ends = [each.retired_at for each in kin if each.retired_at is not None and each.retired_at > at]
        for other, lead in leads.items() if finding.slot else ():
            if _ends(finding, lead):
                self._retire((each for each in self._of(self._threads[other]) if _follows(new, each)), at)
            if _ends(lead, finding):
                ends += [each.at for each in self._of(self._threads[other]) if _follows(each, new)]
        self._enter(new)
        self.mark(new, retired_at=min(ends, default=None))
        self._place_losses(new)
        return self.tellings[new.id]

    def _place_losses(self, new: Telling) -> None:
        """An unnamed death retires the only cat. Of two it retires neither, as a guess may be wrong."""
        slot = new.finding.slot
        if not slot.startswith(("pet.", "person.")):
            return
        alike = [each for each in self.tellings.values() if each.finding.slot == slot]
        named = [each.id for each in alike if each.finding.value and not each.finding.ended]
        losses = [each for each in alike if one_of_several(each.finding) and each.at >= new.at]
        for loss in sorted(losses, key=lambda each: each.at):
            living = [
                each
                for each in self._of(named)
                if _follows(loss, each) and (each.retired_at is None or each.retired_at >= loss.at)
            ]
            if len({each.thread for each in living}) == 1:
                self._retire(living, loss.at)
                continue
            for each in living:
                if each.retired_at == loss.at:
                    self.mark(each, retired_at=self._end_of(each))

    def _end_of(self, telling: Telling) -> float | None:
        later = (each for each in self.tellings.values() if _follows(each, telling))
        return min((each.at for each in later if _ends(each.finding, telling.finding)), default=None)

    def correct(self, memory: Memory, finding: Finding, now: float) -> Telling:
        """The old wording goes to the history, and with it the messages that it came from."""
        self._retire(memory.tellings, now)
        new = self.tell(finding, now, by="person")
        assert new
        return self.mark(
            new, pinned=memory.pinned, followed_up=memory.followed_up and finding.due == memory.finding.due
        )

    def mark(self, telling: Telling, **changes: object) -> Telling:
        self.tellings[telling.id] = self.tellings[telling.id].model_copy(update=changes)
        self.changed.add(telling.id)
        return self.tellings[telling.id]

    def _retire(self, tellings: Iterable[Telling], at: float) -> None:
        for telling in tellings:
            if telling.retired_at is None or at < telling.retired_at:
                self.mark(telling, retired_at=at)

    def _enter(self, telling: Telling) -> None:
        self.tellings[telling.id] = telling
        self._threads[telling.thread].append(telling.id)
        self._messages[telling.message_id].append(telling.id)

    def _of(self, ids: list[str]) -> list[Telling]:
        return [self.tellings[each] for each in ids]


def _ends(newer: Finding, older: Finding) -> bool:
    """Whatever else is known. A loss that names nobody depends on how many there were."""
    return retires(newer, older) and not (one_of_several(newer) and older.value)


def _follows(a: Telling, b: Telling) -> bool:
    if a.message_id and a.message_id == b.message_id:
        # In "I've joined Acme, I quit at last", what ended is not what was just told.
        return a.place > b.place and not a.finding.ended
    return a.at > b.at


def _covers(earlier: Telling, finding: Finding, by: Author) -> bool:
    """Whether a model has only reworded what was already taken from the same sentence."""
    old = earlier.finding
    if same(old, finding):
        return True
    if by == earlier.by or (old.kind, old.ended) != (finding.kind, finding.ended):
        return False
    differs = (old.slot and finding.slot and old.slot != finding.slot) or (
        old.kind is not Kind.emotion and old.value and key(old.value) not in key(finding.text + finding.value)
    )
    return not differs and (old.evidence in finding.evidence or finding.evidence in old.evidence)


def corrected(old: Finding, text: str, read: Sequence[Finding]) -> Finding:
    """The finding that a correction stands for. `read` is what extraction makes of its text."""
    changes: dict[str, object] = {"text": text, "evidence": text, "value": _edited_value(old, text)}
    if match := next((each for each in read if (each.kind, each.slot) == (old.kind, old.slot)), None):
        changes |= {"value": match.value, "ended": match.ended, "due": match.due or old.due}
    return old.model_copy(update=changes)


def _edited_value(old: Finding, text: str) -> str:
    before, found, after = old.text.partition(old.value) if old.value else ("", "", "")
    if found and (before or after) and text.startswith(before):
        return text[len(before) :].rstrip(".。").removesuffix(after.rstrip(".。")).strip()
    return old.value if old.value in text else ""
