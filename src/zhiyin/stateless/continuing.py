"""For a token with memory: which stored conversation a history goes on with, and whether this is a retry."""

import asyncio
import contextlib
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from sqlalchemy import Connection, select

from zhiyin.app import App
from zhiyin.conversation import storage
from zhiyin.conversation.incoming import checked
from zhiyin.conversation.live import LiveReply
from zhiyin.conversation.storage import Turn
from zhiyin.errors import StoreError
from zhiyin.people.person import Person
from zhiyin.safety import storage as risk_storage
from zhiyin.safety.risk import Risk
from zhiyin.safety.state import CrisisState
from zhiyin.stateless import history as histories
from zhiyin.stateless import trail as trails
from zhiyin.stateless.history import History, Past
from zhiyin.stateless.replay import SCREENED
from zhiyin.store.schema import conversations

# The same opening again within this time is a retry, and after it a new conversation.
RETRY_S = 10 * 60
_CONVERSATIONS = 50
_TURNS = 8
_COMPARED = 4


@dataclass(frozen=True)
class _Place:
    conversation_id: str
    # The history's last turn, if it is stored, and the turns stored after it.
    last: Turn | None
    since: Sequence[Turn]


async def send(app: App, person: Person, mode: str, history: History) -> LiveReply:
    place = None
    with contextlib.suppress(StoreError):  # the turn reports it, and answers a crisis all the same
        place = await app.store.read(_find, person, mode, history)
    if place is None:
        return await _begin(app, person, mode, history)
    # A client whose request failed sends that message again, ahead of the new one.
    unanswered, before = list(history.unanswered), place.last
    for turn in place.since:
        if f"\n{turn.said}".endswith("\n" + "\n".join(unanswered)):
            return app.send(person, turn.conversation_id, turn.said, mode=mode, send_id=turn.message_id)
        if turn.said == unanswered[0]:
            unanswered, before = unanswered[1:], turn
    text = History((), tuple(unanswered)).message
    send_id = histories.digest(before.message_id if before else place.conversation_id, text)
    return app.send(person, place.conversation_id, text, mode=mode, send_id=send_id)


async def _begin(app: App, person: Person, mode: str, history: History) -> LiveReply:
    """Turns that Zhiyin did not take are not stored, but a crisis in them is followed through."""
    trail = await asyncio.to_thread(trails.follow, trails.Trail(), histories.latest(history.past, *SCREENED))
    if trail.record.state.level is not Risk.NONE:
        with contextlib.suppress(StoreError):
            await app.store.write(_take_up, person, trail.record.state)
    text = trail.hears(checked(history.message))
    text = histories.clipped(text) if trail.owed else text
    # Tries that overlap must agree on these ids, since neither finds the other in the store.
    period = str(time.time() // RETRY_S)
    opening = person.key.digest(histories.digest(histories.digests(mode, history.past)[-1], text, period))
    return app.send(person, opening[:32], text, mode=mode, send_id=opening)


def _take_up(connection: Connection, person: Person, state: CrisisState) -> None:
    """A history can raise the person's level, and never lower it."""
    record = risk_storage.load(connection, person.id, person.key)
    if state.level.rank > record.state.level.rank:
        risk_storage.save(connection, person.id, person.key, record.after(state))


def _find(connection: Connection, person: Person, mode: str, history: History) -> _Place | None:
    """The turn that agrees with most of the history's last few; of equals, the latest."""
    best, agreed, retried = None, 0, None
    for stored_mode, turns in _recent(connection, person):
        for at in reversed(range(len(turns))):
            if (count := _agreeing(turns[: at + 1], history.past)) > agreed:
                best, agreed = (turns[at], turns[at + 1 :]), count
        first = turns[0]
        fresh = first.number == 1 and first.created_at > time.time() - RETRY_S
        if fresh and len(turns) <= len(history.unanswered) and stored_mode == mode and _opens(first, history):
            retried = retried or _Place(first.conversation_id, None, turns)
    if best is None:
        return retried
    last, since = best
    return _Place(last.reply.conversation_id if last.reply else last.conversation_id, last, since)


def _recent(connection: Connection, person: Person) -> Iterator[tuple[str, list[Turn]]]:
    theirs = select(conversations.c.id, conversations.c.mode, conversations.c.turns).filter_by(
        person_id=person.id
    )
    for row in connection.execute(
        theirs.order_by(conversations.c.updated_at.desc()).limit(_CONVERSATIONS)
    ).all():
        if turns := storage.turns(connection, person, row.id, row.turns - _TURNS + 1, row.turns):
            yield row.mode, turns


def _agreeing(turns: Sequence[Turn], past: Sequence[Past]) -> int:
    count = 0
    for turn, told in zip(reversed(turns), reversed(past[-_COMPARED:]), strict=False):
        # A reply may have been stopped in the client, or have had a notice put after it.
        shown = turn.shown.strip()
        if not (shown and (told.replied.startswith(shown) or shown.startswith(told.replied))):
            break
        if not _same(turn.said, told.said):
            break
        count += 1
    return count


def _opens(first: Turn, history: History) -> bool:
    return _same(first.said, history.message) or first.said == history.unanswered[0]


def _same(stored: str, sent: str) -> bool:
    """Either may have earlier messages joined to its front."""
    return f"\n{stored}".endswith(f"\n{sent}") or f"\n{sent}".endswith(f"\n{stored}")
