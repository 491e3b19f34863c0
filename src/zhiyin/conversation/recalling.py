"""What memory brings to a turn. Whatever goes wrong here, the turn goes on without it."""

import asyncio
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from datetime import datetime

from zhiyin.conversation import wording
from zhiyin.conversation.context import HISTORY_TURNS, Context
from zhiyin.conversation.memories import Memories
from zhiyin.conversation.reply import Source
from zhiyin.conversation.tasks import log_fault
from zhiyin.errors import StoreError, ZhiyinError
from zhiyin.llm.prompt import clip, window
from zhiyin.memory import answers, extraction, words
from zhiyin.memory.lexicon import relatives
from zhiyin.memory.lifecycle import Memory
from zhiyin.memory.recall import MOST_HITS, Hit
from zhiyin.mode import FollowUp, Heard, Remembered
from zhiyin.people.person import Person

# A silence this long ends a visit.
VISIT_S = 30 * 60
_PATIENCE_S = 15
_NEWS_S = 45 * 86400
_NOTE_TOKENS = 100
_INTRODUCTION_LENGTH = 200


@dataclass(frozen=True)
class Item:
    source: Source
    text: str = field(repr=False)
    at: float

    @classmethod
    def of(cls, found: Hit | Memory) -> "Item":
        if memory := found if isinstance(found, Memory) else found.memory:
            return cls(Source(kind="memory", id=memory.latest.id), memory.finding.text, memory.latest.at)
        assert isinstance(found, Hit)
        return cls(Source(kind="message", id=found.message_id or ""), found.text, found.at)


@dataclass(frozen=True)
class Recollection:
    remembered: Remembered = field(default_factory=Remembered)
    # What bears on the message, and the same as dated lines for a prompt.
    items: tuple[Item, ...] = ()
    notes: tuple[str, ...] = field(default=(), repr=False)
    name: Item | None = None
    due: Memory | None = None
    # Things that were due, and that they have brought up themselves.
    settled: tuple[Memory, ...] = ()

    def used(self, reply: str, *, by_model: bool, followed_up: bool) -> list[Item]:
        due = [Item.of(self.due)] if self.due and followed_up else []
        named = [self.name] if self.name and self.remembered.name in reply else []
        items = [each for each in self.items if by_model or each != self.name or not self.remembered.opening]
        return list(dict.fromkeys([*due, *named, *items]))[:MOST_HITS]


async def recollect(
    memory: Memories, person: Person, context: Context, heard: Heard, *, prompted: bool
) -> Recollection:
    """With `prompted`, a model will be given the latest turns anyway."""
    try:
        async with asyncio.timeout(_PATIENCE_S):
            return await _recollect(memory, person, context, heard, prompted)
    except (StoreError, TimeoutError):
        pass
    except Exception as error:
        log_fault(error)
    return Recollection()


async def claim(memory: Memories, person: Person, due: Memory) -> bool:
    """Whether this turn is the one to ask about it."""
    try:
        return await memory.claim_follow_up(person, due.id)
    except ZhiyinError:
        return False


def barred(memory: Memory, bars: Callable[[str], bool]) -> bool:
    return bars(f"{memory.finding.text} {memory.finding.evidence}")


async def _recollect(
    memory: Memories, person: Person, context: Context, heard: Heard, prompted: bool
) -> Recollection:
    now, visit = memory.now(person), _this_visit(context)
    in_prompt = {each.message_id for each in window(context.exchanges, HISTORY_TURNS)} if prompted else set()
    hits = await memory.recall(
        person, heard.text, heard.embedding, exclude={context.turn.message_id, *in_prompt}
    )
    hits = [hit for hit in hits if prompted or hit.memory or hit.message_id not in visit]
    bars = heard.learned.bars
    hits = [hit for hit in hits if not (barred(hit.memory, bars) if hit.memory else bars(hit.text))]
    known = [
        each for each in await memory.listing(person) if not (each.finding.sensitive or barred(each, bars))
    ]
    name = next((each for each in known if _is_name(each)), None)
    opening = len(visit) == 1

    items = [Item.of(hit) for hit in hits]
    if name and opening and name.latest.message_id not in in_prompt:
        items = list(dict.fromkeys([*items[: MOST_HITS - 1], Item.of(name)]))
    news = next((each for each in known if _is_news(each, known, visit, heard)), None)
    if news:
        items = list(dict.fromkeys([Item.of(news), *items]))[:MOST_HITS]
    due = sorted((each for each in known if each.is_due(now)), key=lambda each: -each.importance)
    settled = tuple(each for each in due if _brought_up(each, heard.text))
    asked = next((each for each in due if opening and each not in settled), None)
    question = asked and answers.follow_up(asked.finding, now.date(), heard.language, context.turn.number - 1)
    brief = len(heard.text) <= _INTRODUCTION_LENGTH
    remembered = Remembered(
        opening=opening,
        name=name.finding.value if name else "",
        earlier=[
            each.finding
            for each in known
            if each.tellings[0].message_id not in visit and not each.finding.ended
        ],
        told=await asyncio.to_thread(extraction.extract, heard.text, now) if brief else (),
        due=FollowUp(asked.finding.kind, question) if asked and question else None,
        news=answers.relatives_news(news.finding, heard.language) if news else "",
    )
    notes = _notes(items, now, heard)
    return Recollection(remembered, tuple(items), notes, Item.of(name) if name else None, asked, settled)


def _this_visit(context: Context) -> set[str]:
    """The ids of its messages, this one included."""
    ids, later = {context.turn.message_id}, context.turn.created_at
    for turn in reversed(context.earlier):
        if later - turn.created_at >= VISIT_S:
            break
        ids.add(turn.message_id)
        later = turn.created_at
    return ids


def _is_name(memory: Memory) -> bool:
    finding = memory.finding
    return (
        finding.slot == "name" and not finding.ended and bool(finding.value) and finding.value in finding.text
    )


def _is_news(memory: Memory, known: Sequence[Memory], visit: set[str], heard: Heard) -> bool:
    """Told lately, on an earlier visit, of a living relative whom this message mentions."""
    finding, told = memory.finding, memory.latest
    if finding.slot != "event.relative" or told.message_id in visit or heard.at - told.at > _NEWS_S:
        return False
    gone = {each.finding.slot for each in known if each.finding.ended}
    return bool(relatives(finding.text) & relatives(heard.text) - gone)


def _brought_up(due: Memory, text: str) -> bool:
    named = words.whole(due.finding.value or due.finding.text)
    return bool(named) and 2 * len(named & words.whole(text)) >= len(named)


def _notes(items: Sequence[Item], now: datetime, heard: Heard) -> tuple[str, ...]:
    def note(item: Item) -> str:
        day = datetime.fromtimestamp(item.at, now.tzinfo).date()
        return f"[{day}] {clip(' '.join(item.text.split()), _NOTE_TOKENS)}"

    today = wording.guidance("today", heard.language).format(date=now.date())
    return (today, *map(note, items)) if items else ()
