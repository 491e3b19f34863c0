"""The running summary: a background job that covers the turns that no longer fit in a prompt."""

from dataclasses import asdict, dataclass, replace
from itertools import accumulate

from pydantic import BaseModel, Field
from sqlalchemy import Connection, delete, func, insert, select

from zhiyin.conversation import storage, wording
from zhiyin.conversation.context import HISTORY_TURNS, Context, exchanges
from zhiyin.conversation.reply import Reply
from zhiyin.conversation.services import Services
from zhiyin.conversation.storage import SUMMARY_JOB, Turn
from zhiyin.conversation.tasks import Tasks
from zhiyin.llm.call import Call
from zhiyin.llm.failures import ModelError, Refused
from zhiyin.llm.prompt import Exchange, Prompt, Role, clip, cost, window
from zhiyin.memory.storage import revision
from zhiyin.people import person as people
from zhiyin.people.person import Person
from zhiyin.store import leases, schema
from zhiyin.store.database import Store
from zhiyin.store.schema import conversations, watermarks
from zhiyin.text.language import detect, units
from zhiyin.workers import queue
from zhiyin.workers.queue import Job

SUMMARISE = Role("summarise", "judge", max_tokens=500, temperature=0.2, patience=4, background=True)
_FAILURES_ALLOWED = 3
_SUMMARY_TOKENS = 350
# Less than a prompt has for history, so the summary is there a little before it is needed.
_HISTORY_TOKENS = 1600


class Summary(BaseModel):
    summary: str = Field(min_length=1)


@dataclass(frozen=True)
class Watermark:
    turn: int = 0
    failures: int = 0
    # The offline answer stood in, so a model should go over it all again.
    redo: bool = False


@dataclass(frozen=True)
class _Work:
    person: Person
    mark: Watermark
    so_far: str
    turns: list[Turn]
    # The endpoints that were sent this conversation lately. No job sends it to any other.
    seen_by: set[str]
    erasures: int


class Summaries:
    def __init__(self, services: Services, store: Store) -> None:
        self._services = services
        self._store = store
        self._tasks = Tasks()
        self._busy: set[str] = set()

    def after(self, person_id: str, context: Context, reply: Reply) -> None:
        """A worker takes the job if there is one. Most turns still fit in a prompt, and need none."""
        history = exchanges([*context.earlier, replace(context.turn, shown=reply.reply)])
        if context.turn.number > HISTORY_TURNS or window(history, HISTORY_TURNS, _HISTORY_TOKENS) != history:
            job = Job(SUMMARY_JOB, person_id, context.conversation.id, redo=reply.engine == "model")
            self._tasks.add(self._dispatch(job))

    async def _dispatch(self, job: Job) -> None:
        if not await queue.hand_over(self._store.relay, job):
            await self.do(job)

    async def do(self, job: Job) -> None:
        """With `redo`, a summary that the offline answer stood in for is written again."""
        if job.conversation_id not in self._busy:
            self._busy.add(job.conversation_id)
            try:
                await self._catch_up(job.person_id, job.conversation_id, job.redo)
            finally:
                self._busy.discard(job.conversation_id)

    async def sweep(self) -> None:
        behind = await self._store.read(_behind)
        await self._tasks.each(self.do(Job(SUMMARY_JOB, *ids)) for ids in behind)

    async def close(self, patience: float | None) -> None:
        await self._tasks.close(patience)

    async def _catch_up(self, person_id: str, conversation_id: str, redo: bool) -> None:
        if not await self._store.read(self._due, person_id, conversation_id, redo):
            return
        async with leases.hold(self._store, f"jobs:{person_id}", person_id):
            while work := await self._store.read(self._due, person_id, conversation_id, redo):
                redo = False
                summary, mark = await self._summarise(work)
                await self._store.write(_commit, work, conversation_id, summary, mark)
                if mark.failures:
                    return

    def _due(self, connection: Connection, person_id: str, conversation_id: str, redo: bool) -> _Work | None:
        if not (person := people.first(connection, self._store.master, schema.people.c.id == person_id)):
            return None
        conversation = storage.conversation(connection, person, conversation_id)
        mark = _watermark(connection, conversation_id)
        afresh = redo and mark.redo
        first = 1 if afresh else mark.turn + 1
        uncovered = storage.bare_turns(connection, person, conversation_id, first, first + HISTORY_TURNS)
        fits = exchanges(uncovered)
        if afresh:
            uncovered = uncovered[:HISTORY_TURNS]
        elif len(uncovered) <= HISTORY_TURNS and window(fits, HISTORY_TURNS, _HISTORY_TOKENS) == fits:
            return None
        latest = storage.bare_turns(
            connection, person, conversation_id, conversation.turns - 3, conversation.turns
        )
        seen_by = {call.endpoint for turn in latest if turn.reply for call in turn.reply.trace.calls}
        erasures = revision(connection, person.id).erasures
        return _Work(
            person, mark, "" if afresh else conversation.summary, _one_call(uncovered), seen_by, erasures
        )

    async def _summarise(self, work: _Work) -> tuple[str | None, Watermark]:
        history, through = exchanges(work.turns), work.turns[-1].number
        covered = Watermark(through, redo=work.mark.redo and work.turns[0].number > 1)
        if not history:
            return work.so_far, covered
        model = self._services.model_for(work.person)
        if model and any(channel.endpoint.host in work.seen_by for channel in model.channels):
            language = detect(" ".join(exchange.said for exchange in history))
            system, guidance = (
                wording.system_prompt("summarise", language),
                wording.guidance("summarise", language),
            )
            prompt = Prompt(system, "", guidance, history, work.so_far, as_transcript=True)
            try:
                answer = await model.ask(SUMMARISE, prompt, Summary, Call(role=SUMMARISE.name))
                return clip(answer.summary, _SUMMARY_TOKENS), covered
            except Refused:
                # Quoting these turns would carry the refused words into every later prompt.
                return work.so_far, Watermark(through)
            except ModelError:
                if work.mark.failures + 1 < _FAILURES_ALLOWED:
                    return None, Watermark(work.mark.turn, work.mark.failures + 1, work.mark.redo)
        return _in_their_words(work.so_far, history), Watermark(through, redo=True)


def _one_call(turns: list[Turn]) -> list[Turn]:
    """As many turns as one call can read."""
    totals = accumulate(sum(map(cost, exchanges([turn]))) for turn in turns)
    return [turn for turn, total in zip(turns, totals, strict=True) if total <= _HISTORY_TOKENS] or turns[:1]


def _in_their_words(so_far: str, history: list[Exchange]) -> str:
    """The offline answer: the messages in which the person told most."""
    fullest = sorted(history, key=lambda exchange: units(exchange.said), reverse=True)[:4]
    quotes = [f"“{clip(exchange.said, 50)}”" for exchange in history if exchange in fullest]
    return clip(" ".join(filter(None, [so_far, *quotes])), _SUMMARY_TOKENS)


def _watermark(connection: Connection, conversation_id: str) -> Watermark:
    mine = (watermarks.c.conversation_id == conversation_id) & (watermarks.c.kind == SUMMARY_JOB)
    row = connection.execute(select(watermarks).where(mine)).first()
    return Watermark(row.turn, row.failures, row.redo) if row else Watermark()


def _commit(
    connection: Connection, work: _Work, conversation_id: str, summary: str | None, mark: Watermark
) -> None:
    person = work.person
    storage.conversation(connection, person, conversation_id)  # raises if it was deleted meanwhile
    if revision(connection, person.id).erasures != work.erasures:
        return
    if summary is not None:
        storage.save_conversation(connection, person, conversation_id, summary=summary)
    place = {"conversation_id": conversation_id, "kind": SUMMARY_JOB}
    connection.execute(delete(watermarks).filter_by(**place))
    connection.execute(insert(watermarks).values(person_id=person.id, **place, **asdict(mark)))


def _behind(connection: Connection) -> list[tuple[str, str]]:
    marked = (watermarks.c.conversation_id == conversations.c.id) & (watermarks.c.kind == SUMMARY_JOB)
    behind = conversations.c.turns - func.coalesce(watermarks.c.turn, 0) > HISTORY_TURNS
    rows = connection.execute(
        select(conversations.c.person_id, conversations.c.id)
        .outerjoin_from(conversations, watermarks, marked)
        .where(behind | (watermarks.c.failures > 0))
    )
    return [(row.person_id, row.id) for row in rows]
