"""Runs the roles in turn, storing each step, so that any process can go on from where another stopped."""

import asyncio
import contextlib
import logging
from collections.abc import Callable
from datetime import UTC, datetime
from typing import Protocol

from sqlalchemy import Connection

from zhiyin.errors import ZhiyinError
from zhiyin.llm.failures import ModelError, Unavailable, Unusable
from zhiyin.llm.model import Model
from zhiyin.meditation import assessor, conceptualiser, gate, guide, machine, planner, reviewer, storage
from zhiyin.meditation.assessor import Reading
from zhiyin.meditation.contracts import Mood
from zhiyin.meditation.machine import Meditation, Status
from zhiyin.people.person import Person
from zhiyin.safety import storage as risk_storage
from zhiyin.safety.appraisal import reviewed
from zhiyin.safety.lines import Helplines
from zhiyin.safety.risk import Risk
from zhiyin.safety.rules import Concern, Screening
from zhiyin.store import counts, leases
from zhiyin.store.database import Store
from zhiyin.text.language import Language

# A step's result, applied to the meditation as it stands when it is committed.
Move = Callable[[Connection, Meditation], Meditation]

# How soon a change made by another process is seen.
POLL_S = 0.25
_log = logging.getLogger("zhiyin")


class Host(Protocol):
    @property
    def store(self) -> Store: ...

    def model_for(self, person: Person) -> Model | None: ...

    def helplines(self, language: Language, timezone: str | None, region: str | None = None) -> Helplines: ...


def host_of(model: Model | None) -> str | None:
    if model is None:
        return None
    endpoint = model.channels[0].endpoint
    return "embedded" if endpoint.embedded else endpoint.host


class Orchestrator:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._changed = asyncio.Event()

    def next_change(self) -> asyncio.Event:
        """Set at this process's next change to a meditation. Take it before reading, to miss none."""
        return self._changed

    def announce(self) -> None:
        self._changed.set()
        self._changed = asyncio.Event()

    async def commit(self, person: Person, meditation_id: str, move: Move) -> Meditation:
        def apply(connection: Connection) -> Meditation:
            return storage.change(connection, person, meditation_id, lambda now: move(connection, now))

        after = await self._host.store.write(apply)
        self.announce()
        return after

    async def run(self, person: Person, meditation_id: str) -> None:
        store = self._host.store
        async with leases.hold(store, f"meditation:{meditation_id}", person.id):
            try:
                while not (now := await store.read(storage.load, person, meditation_id)).status.finished:
                    if move := await self._unless_overtaken(person, now):
                        await self.commit(person, meditation_id, move)
            except ZhiyinError:
                raise
            except Exception:
                await self.commit(person, meditation_id, lambda _, now: machine.end(now, Status.FAILED))
                raise

    async def _unless_overtaken(self, person: Person, now: Meditation) -> Move | None:
        """A call is dropped when playback passes its block, or the meditation is cancelled or removed."""
        work = asyncio.create_task(self._step(person, now))
        work.add_done_callback(lambda _: self.announce())
        try:
            while not work.done():
                changed = self.next_change()
                latest = await self._host.store.read(storage.load, person, now.id)
                # An assessment may yet find a risk, which matters however little of the script is left.
                if latest.step != now.step and now.status is not Status.ASSESSING:
                    return None
                if not work.done():
                    await changed_or_poll(changed)
            return work.result()
        finally:
            work.cancel()

    async def _step(self, person: Person, now: Meditation) -> Move:
        model = self._host.model_for(person)
        # Their words go only to the endpoint that they were written for.
        if model is None or now.host != host_of(model):
            return lambda connection, latest: offline_step(connection, latest.but(host=None))
        try:
            with model.live_turn():
                return await self._ask(model, person, now)
        except ModelError as error:
            return _after_failure(now, error)

    async def _ask(self, model: Model, person: Person, now: Meditation) -> Move:
        request, assessment, concept = now.request, now.assessment, now.concept
        assert assessment
        assert concept
        if now.status is Status.ASSESSING:
            report = (await self._host.store.read(storage.patterns, person)).report
            reading = await assessor.ask(model, request, report.text if report else "")
            lines = self._host.helplines(request.language, person.profile.timezone, person.profile.region)
            return lambda connection, latest: _read(connection, person, latest, reading, lines)
        if now.status is Status.CONCEPTUALISING:
            chosen = await conceptualiser.ask(model, request, assessment, now.leanings, now.id)
            return lambda _, latest: machine.conceptualised(latest, chosen)
        if now.status is Status.PLANNING:
            earlier = [reason for rejection in now.rejections for reason in rejection]
            plan = await planner.ask(model, machine.written_plan(now), request, assessment, concept, earlier)
            return lambda _, latest: machine.planned(latest, plan)
        if now.draft and any(block.outline for block in now.draft.blocks):
            reasons = await asyncio.to_thread(reviewer.offline, now.draft, request, assessment.cautions)
            reasons = reasons or await reviewer.ask(model, now.draft, request, assessment, concept)
            return lambda connection, latest: _checked(connection, latest, reasons)
        if now.status is Status.GENERATING and (index := now.unwritten):
            before = [segment for stretch in now.script[:index] for segment in stretch.segments]
            segments = await guide.ask(model, now.script[index], before, request, assessment)
            return lambda _, latest: machine.worded(latest, index, segments)
        return offline_step


async def changed_or_poll(changed: asyncio.Event) -> None:
    with contextlib.suppress(TimeoutError):
        async with asyncio.timeout(POLL_S):
            await changed.wait()


def offline_step(connection: Connection, now: Meditation) -> Meditation:
    """The present step, by its role's offline answer."""
    if now.status.finished:
        return now
    assert now.assessment
    if now.status is Status.PENDING:
        return machine.begin(now)
    if now.status is Status.ASSESSING:
        return _counted(connection, machine.assessed(now, now.assessment))
    if now.status is Status.CONCEPTUALISING:
        return machine.conceptualised(now, None)
    if now.status is Status.PLANNING:
        return machine.planned(now, None)
    if now.draft:
        return _checked(connection, now, reviewer.offline(now.draft, now.request, now.assessment.cautions))
    return machine.worded(now, now.unwritten or 0, ())


def _after_failure(failed: Meditation, error: ModelError) -> Move:
    """The step is tried again alone, and then answered offline. An endpoint that is down gets no more."""
    _log.info("A meditation's %s step failed (%s).", failed.status, error.kind)

    def move(connection: Connection, now: Meditation) -> Meditation:
        if now.step != failed.step:
            return now
        if isinstance(error, Unavailable | Unusable) and now.failures + 1 < machine.TRIES:
            return now.but(failures=now.failures + 1)
        counts.add(connection, "meditation.model_failed")
        return offline_step(connection, now if isinstance(error, Unusable) else now.but(host=None))

    return move


def _read(
    connection: Connection, person: Person, now: Meditation, reading: Reading, lines: Helplines
) -> Meditation:
    """The model's assessment goes through the gate as the request did."""
    screening = reviewed(now.screening, reading)
    if reading.stop == "medical" and screening.risk is Risk.HIGH:
        # The protocol's `high` is for harm that someone intends.
        screening = Screening(Risk.WATCH, Concern.MEDICAL, screening.rules)
    record = risk_storage.load(connection, person.id, person.key)
    verdict = gate.judge(now.request, screening, record.state, lines, datetime.now(UTC), noticed=reading.stop)
    if referral := gate.record(connection, person, verdict, now.request.language):
        return machine.refer(now, verdict.risk, referral)
    assert now.assessment
    found = {*now.found, *reading.cautions}
    assessment = assessor.merged(now.assessment, reading, now.request, found)
    notes = gate.notes(now.request, screening, found, lines)
    now = now.but(screening=screening, risk=verdict.risk, found=tuple(sorted(found)), notes=notes)
    return _counted(connection, machine.assessed(now, assessment))


def _counted(connection: Connection, now: Meditation) -> Meditation:
    if now.assessment and now.assessment.emotion is Mood.UNRECOGNISED:
        _log.warning("No feeling was recognised in a meditation request, so the safe default was used.")
        counts.add(connection, "meditation.unrecognised")
    return now


def _checked(connection: Connection, now: Meditation, reasons: list[str]) -> Meditation:
    if reasons:
        counts.add(connection, "meditation.plan_rejected")
    return machine.checked(now, reasons)
