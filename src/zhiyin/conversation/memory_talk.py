"""Questions about what is remembered, and orders to forget. Code answers them, in every mode."""

import asyncio
import re
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from itertools import takewhile

from zhiyin.conversation import wording
from zhiyin.conversation.context import Context
from zhiyin.conversation.forgetting import Target
from zhiyin.conversation.memories import Memories
from zhiyin.conversation.recalling import VISIT_S, Item
from zhiyin.conversation.reply import CRISIS_MOVE, MEMORY_MOVE
from zhiyin.conversation.storage import Turn
from zhiyin.conversation.tasks import log_fault
from zhiyin.errors import ZhiyinError
from zhiyin.memory import answers, blanks, corrections, requests, words
from zhiyin.memory.finding import Finding, Kind
from zhiyin.memory.recall import MOST_HITS, Hit
from zhiyin.memory.requests import Asking, Forgetting, Request, Scope
from zhiyin.mode import Heard
from zhiyin.people.person import Person
from zhiyin.text import sentences
from zhiyin.text.language import HAN, Language, units

_CONFIRMING = "confirm_everything"
_INVITING = (MEMORY_MOVE + "unknown", MEMORY_MOVE + "nameless")
_LAST_QUESTION = re.compile(r"(?<=[.。”])[^.。”]*[?？]$")
_CLAUSE = re.compile(r"[^,，.。!！?？;；\n]+")
# Beside a request, this much is a message in its own right; less will do if it hurts.
_STORY_UNITS, _PAINFUL_UNITS = 12, 3
_SHORT_ANSWER_UNITS = 6
_TURNS_BACK = 3


@dataclass(frozen=True)
class Matter:
    """What a message wants of memory."""

    # None, with nothing below, when they were asked whether to forget everything and did not say yes.
    request: Request | None
    confirmed: bool = False
    # What else it says, if that needs the mode's answer too.
    rest: str = ""
    # Their bare answer to "you haven't told me".
    told: Finding | None = None
    # The thread of the memory that `told` corrects.
    replaces: str = ""
    # An order to forget that the crisis protocol answered, and that they have yet to hear about.
    unanswered: Turn | None = None

    @property
    def erasing(self) -> bool:
        return isinstance(self.request, Forgetting)


@dataclass(frozen=True)
class Settled:
    name: str
    text: str
    items: tuple[Item, ...] = ()
    choices: tuple[str, ...] = ()

    @property
    def move(self) -> str:
        return MEMORY_MOVE + self.name


def matter(context: Context, heard: Heard) -> Matter | None:
    last = context.earlier[-1] if context.earlier else None
    waiting = last and _move(last) == MEMORY_MOVE + _CONFIRMING and heard.at - last.created_at < VISIT_S
    if waiting and requests.confirms(heard.text):
        return Matter(Forgetting(Scope.everything), confirmed=True)
    request = requests.read(heard.text)
    if request is None and waiting:
        told = units(heard.text) > _SHORT_ANSWER_UNITS or _hurts(heard)
        return Matter(None, rest=heard.text if told else "")
    if request is None:
        return _left_open(context, heard)
    if isinstance(request, Forgetting):
        return Matter(request)
    rest = sentences.join([each for each in sentences.split(heard.text) if not requests.read(each)])
    return Matter(
        request, rest=rest if units(rest) >= (_PAINFUL_UNITS if _hurts(heard) else _STORY_UNITS) else ""
    )


async def correction(memory: Memories, person: Person, context: Context, heard: Heard) -> Matter | None:
    """A name put right, which is most often one that was just told or just said back."""
    if not (asked := await asyncio.to_thread(corrections.read, heard.text)):
        return None
    try:
        await memory.jobs.up_to_date(person)
        known = [each for each in await memory.listing(person) if not each.finding.sensitive]
    except ZhiyinError:
        return None
    turns = context.earlier[-(_TURNS_BACK if asked.wrong else 1) :]
    recent = [
        each.finding
        for each in known
        for turn in turns
        if each.finding.value in turn.shown or any(t.message_id == turn.message_id for t in each.tellings)
    ]
    # The rules may already have taken the right name from this very message, and retired the wrong one.
    own = context.turn.message_id
    earlier = [each for each in known if each.tellings[0].message_id != own]
    wrong = asked.target([each.finding for each in earlier], list(dict.fromkeys(recent)))
    if not wrong:
        return None
    thread = next(each.latest.thread for each in known if each.finding == wrong)
    return Matter(None, told=asked.applied(wrong, heard.text), replaces=thread)


def _left_open(context: Context, heard: Heard) -> Matter | None:
    """What the turns before this one have left for it."""
    for turn in takewhile(lambda each: _move(each).startswith(CRISIS_MOVE), reversed(context.earlier)):
        if isinstance(requests.read(turn.said), Forgetting):
            return Matter(None, rest=heard.text, unanswered=turn)
    last = context.earlier[-1] if context.earlier else None
    if not last or _move(last) not in _INVITING or heard.at - last.created_at >= VISIT_S:
        return None
    asking, now = requests.read(last.said), datetime.fromtimestamp(heard.at, UTC)
    told = blanks.filled(asking, heard.text, now) if isinstance(asking, Asking) else None
    return Matter(None, told=told) if told else None


class MemoryTalk:
    def __init__(self, memory: Memories, person: Person, context: Context, language: Language) -> None:
        self._memory = memory
        self._person = person
        self._context = context
        self._language = language
        # The first wording of each answer is the plainest.
        self._turn = sum(_move(turn).startswith(MEMORY_MOVE) for turn in context.earlier)

    async def settle(self, matter: Matter, *, private: bool) -> Settled:
        request = matter.request
        if not (request or matter.told or matter.unanswered):
            return Settled("kept", answers.kept(self._language, self._turn))
        kind = "forget" if matter.erasing or matter.unanswered else "ask"
        if private:
            return Settled("private", wording.memory(f"private_{kind}", self._language))
        try:
            await self._memory.jobs.up_to_date(self._person)
            if matter.told:
                return await self._note(matter.told, matter.replaces)
            if request is None:
                return self._account_for(matter.unanswered)
            if isinstance(request, Forgetting):
                return await self._forget(request, matter.confirmed)
            settled = await self._answer(request)
        except Exception as error:
            if not isinstance(error, ZhiyinError):
                log_fault(error)
            return Settled("failed", wording.memory(f"failed_{kind}", self._language))
        if not matter.rest:
            return settled
        # The mode goes on from here, and has the question.
        if not settled.items:
            return replace(settled, text=wording.memory("not_found", self._language))
        return replace(settled, text=_LAST_QUESTION.sub("", settled.text))

    async def _note(self, finding: Finding, replaces: str) -> Settled:
        threads = (replaces,) if replaces else ()
        memory = await self._memory.note(self._person, finding, self._context.turn, threads)
        if replaces:
            return Settled("corrected", answers.corrected(finding, self._language), (Item.of(memory),))
        return Settled("noted", answers.noted(finding, self._language, self._turn), (Item.of(memory),))

    def _account_for(self, order: Turn | None) -> Settled:
        request = requests.read(order.said) if order and order.withheld else None
        done = isinstance(request, Forgetting) and request.scope is Scope.about
        return Settled("belated", answers.belated(self._language, done=done))

    async def _answer(self, asking: Asking) -> Settled:
        language, turn = self._language, self._turn
        known = [
            each for each in await self._memory.listing(self._person) if asking.answered_by(each.finding)
        ]
        known.sort(key=lambda each: (not each.pinned, -each.importance))
        if not known and asking.about:
            exclude = [self._context.turn.message_id]
            hits = await self._memory.search(self._person, asking.about, exclude=exclude)
            named = words.whole(wording.subject(asking.about)) - wording.terms("naming")
            hits = [hit for hit in hits if _bears_on(hit, named, strictly=bool(asking.slot))]
            sure = [hit.memory for hit in hits if hit.memory and named and named <= words.whole(hit.text)]
            if hits and not sure:
                now, found = self._memory.now(self._person), hits[0]
                said = (found.memory and found.memory.finding.evidence) or found.text
                day = datetime.fromtimestamp(found.at, now.tzinfo).date()
                return Settled(
                    "quote", answers.quoting(said, day, now.date(), language, turn), (Item.of(found),)
                )
            known, asking = sure, replace(asking, slot="")
        known = known[:MOST_HITS]
        text = answers.known(asking, [each.finding for each in known], language, turn)
        name = "nameless" if answers.nameless(asking, [each.finding for each in known]) else "known"
        return Settled(name if known else "unknown", text, tuple(map(Item.of, known)))

    async def _forget(self, request: Forgetting, confirmed: bool) -> Settled:
        language, turn = self._language, self._turn
        if request.scope is Scope.everything and not confirmed:
            choices = wording.choices("confirm_everything", language)
            return Settled(_CONFIRMING, answers.confirm_everything(language, turn), choices=choices)
        if request.scope is Scope.everything:
            await self._memory.forget_everything(self._person)
            return Settled("forgotten", answers.forgotten(language, turn, everything=True))
        if request.scope is Scope.about:
            return await self._forget_about(request)
        if await asyncio.to_thread(_holds_its_own_secret, self._context.turn.said):
            target: Target | None = Target(message_ids=frozenset([self._context.turn.message_id]))
        else:
            target = await self._last()
        if target is None:
            return Settled("which", answers.which([], language, turn))
        await self._memory.forget_target(self._person, target)
        return Settled("forgotten", answers.forgotten(language, turn))

    async def _last(self) -> Target | None:
        """The last thing that they told, with any "yes" after it; or the one that was just said back."""
        ids = []
        for turn in self._context.earlier[: -_TURNS_BACK - 1 : -1]:
            if turn.reply and _move(turn).startswith(MEMORY_MOVE):
                sources = turn.reply.trace.recalled
                if len(sources) != 1:
                    return None
                if sources[0].kind == "message":
                    return Target(message_ids=frozenset([sources[0].id]))
                return Target(
                    threads=frozenset([(await self._memory.get(self._person, sources[0].id)).latest.thread])
                )
            ids.append(turn.message_id)
            if words.whole(turn.said):
                break
        return Target(message_ids=frozenset(ids)) if ids else None

    async def _forget_about(self, request: Forgetting) -> Settled:
        language, turn, own = self._language, self._turn, self._context.turn.message_id
        if await self._memory.forget_described(self._person, request, own):
            return Settled("forgotten", answers.forgotten(language, turn))
        hits = await self._memory.search(self._person, request.about, exclude=[own])
        if near := [hit.memory for hit in hits if hit.memory and not hit.sensitive][:2]:
            text = answers.which([each.finding for each in near], language, turn)
            return Settled("which", text, tuple(map(Item.of, near)))
        return Settled("nothing_to_forget", answers.nothing_to_forget(language, turn))


def _bears_on(hit: Hit, named: set[str], *, strictly: bool) -> bool:
    """By meaning alone, "my dog's name" is near "my cat is called Tuanzi", and one name is near another."""
    if any(term in hit.text if HAN.search(term) else term in words.whole(hit.text) for term in named):
        return True
    translated = bool(HAN.search(hit.text)) != bool(HAN.search("".join(named)))
    fact = hit.memory is not None and hit.memory.finding.kind is Kind.fact
    return not strictly and (translated or not (fact or len(named) == 1))


def _holds_its_own_secret(text: str) -> bool:
    """As in "I failed the test. Please don't remember that", where "that" is not the message before."""
    told = [clause for clause in _CLAUSE.findall(text) if not requests.read(clause.strip())]
    return len(words.whole(" ".join(told))) >= 2 and not wording.says("points_back", text)


def _hurts(heard: Heard) -> bool:
    return heard.feeling.emotion.painful


def _move(turn: Turn) -> str:
    return turn.reply.move if turn.reply else ""
