"""Meditate as the ways in use it: start one, follow it, play it, rate it."""

import asyncio
import contextlib
import time
from collections.abc import AsyncIterator
from dataclasses import replace
from datetime import UTC, datetime
from typing import Protocol

from pydantic import ValidationError
from sqlalchemy import Connection

from zhiyin.conversation import learning
from zhiyin.conversation.incoming import checked
from zhiyin.conversation.memories import Memories
from zhiyin.conversation.screen import Screen, Screened
from zhiyin.conversation.services import Offered
from zhiyin.conversation.tasks import Tasks
from zhiyin.desk.watch import Watch
from zhiyin.emotion.feeling import Emotion, Feeling
from zhiyin.errors import InputError, StoreError, ZhiyinError
from zhiyin.llm.failures import ModelError
from zhiyin.meditation import (
    analyst,
    assessor,
    conceptualiser,
    cues,
    gate,
    graph,
    machine,
    orchestrator,
    phrases,
    script,
    storage,
    undertones,
)
from zhiyin.meditation.analyst import Patterns
from zhiyin.meditation.conceptualiser import Leanings
from zhiyin.meditation.contracts import DEFAULT_MINUTES, Caution, Preference, Request, Segment, Target
from zhiyin.meditation.gate import Verdict
from zhiyin.meditation.machine import Meditation, Rating, Status
from zhiyin.meditation.orchestrator import Orchestrator, changed_or_poll, host_of
from zhiyin.meditation.request import validated
from zhiyin.mode import MEDITATE, Heard, Result
from zhiyin.people import person as people
from zhiyin.people.person import Person
from zhiyin.safety import rules
from zhiyin.safety import storage as risk_storage
from zhiyin.safety.lines import Helplines
from zhiyin.safety.risk import Risk
from zhiyin.safety.state import CrisisState
from zhiyin.store.schema import new_id
from zhiyin.text.language import LANGUAGES, Language, detect

# How long a person who is being referred is kept waiting for a store that is locked or failing.
_REFERRAL_PATIENCE_S = 0.5
_OFFERED_MINUTES = 5
# For a request that names no feeling, after a low check-in.
_LOW = Feeling(emotion=Emotion.SADNESS, intensity=5)


class Host(orchestrator.Host, Protocol):
    @property
    def screen(self) -> Screen: ...

    @property
    def memory(self) -> Memories: ...

    @property
    def watch(self) -> Watch: ...

    async def ready(self) -> None: ...


class Meditations:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._store = host.store
        self._orchestrator = Orchestrator(host)
        self._runs: dict[str, asyncio.Future[None]] = {}
        self._writing, self._chores = Tasks(), Tasks()

    async def start(
        self,
        person: Person,
        text: str,
        minutes: float = DEFAULT_MINUTES,
        *,
        name: str = "",
        preference: str = Preference.NONE,
        heart_rate: float | None = None,
        hrv: float | None = None,
        language: Language | None = None,
        came_from: str | None = None,
        meditation_id: str | None = None,
    ) -> Meditation:
        """Returns, without waiting for a model, a referral or a script that can be played at once.

        `language` is for a text that doesn't show its own. `meditation_id` is a random one, from a caller
        that must know it beforehand.
        """
        text = checked(text)
        language = detect(text, language or person.profile.language)
        try:
            request = validated(text, language, minutes, name, preference, heart_rate, hrv)
        except InputError:
            if not rules.screen(text).risk.urgent:
                raise
            request = Request(text=text, language=language)
        screened = await self._host.screen.read(text, language)
        lines = self._host.helplines(language, person.profile.timezone, person.profile.region)
        state = CrisisState()
        with contextlib.suppress(StoreError):
            state = (await self._store.read(risk_storage.load, person.id, person.key)).state
        screening, noticed = await asyncio.to_thread(
            gate.overheard, text, screened.embedding, screened.screening
        )
        screened = replace(screened, screening=screening)
        verdict = await asyncio.to_thread(
            gate.judge, request, screening, state, lines, datetime.now(UTC), noticed=noticed
        )
        new = Meditation(
            id=meditation_id or new_id(),
            created_at=time.time(),
            request=request,
            came_from=came_from,
            screening=screening,
            risk=verdict.risk,
        )
        if verdict.referral:
            referred = machine.refer(new, verdict.risk, verdict.referral)
            saving = self._chores.add(self._store.write(_save, person, referred, verdict))
            await asyncio.wait([saving], timeout=_REFERRAL_PATIENCE_S)
            if saving.done() and not saving.cancelled() and not saving.exception():
                return saving.result()
            word = self._host.watch.hold(person.id, verdict.signal, language) if verdict.signal else ""
            return referred.but(referral=verdict.referral.adding(word))
        await self._host.ready()
        known_as, told = await self._remembered(person)
        request = request.model_copy(
            update={"name": request.name or phrases.name(text, language) or known_as}
        )
        new = new.but(request=request, host=host_of(self._host.model_for(person)))
        new = await self._store.read(_prepared, person, new, screened, told, lines)
        new = await self._store.write(_save, person, new, verdict)
        self._wake(person, new)
        return new

    async def offer(self, person: Person, subject: str, language: Language, came_from: str) -> Offered:
        """Start a short one that a conversation has led to."""
        new = await self.start(person, subject, _OFFERED_MINUTES, language=language, came_from=came_from)
        return Offered(new.id, new.risk, new.referral.text if new.referral else "")

    async def result(self, person: Person, meditation_id: str) -> Result:
        try:
            found = await self._store.read(storage.load, person, meditation_id)
        except ZhiyinError:  # deleted since
            return Result(MEDITATE)
        rating = found.rating or Rating()
        title = graph.describe(found.techniques[0], found.request.language).title if found.techniques else ""
        played = bool(found.rating) or found.claimed >= len(found.script) > 0
        return Result(MEDITATE, played, title, before=rating.before, after=rating.after)

    async def get(self, person: Person, meditation_id: str) -> Meditation:
        """Opening one that a stopped process left unfinished resumes it."""
        meditation = await self._store.read(storage.load, person, meditation_id)
        self._wake(person, meditation)
        return meditation

    async def watch(self, person: Person, meditation_id: str) -> AsyncIterator[Meditation]:
        """As it stands, and again at each change, until it is finished, whichever process writes it."""
        last, run = None, None
        while not (last and last.status.finished):
            changed = self._orchestrator.next_change()
            if (
                run
                and run.done()
                and not run.cancelled()
                and isinstance(error := run.exception(), ZhiyinError)
            ):
                raise error
            now = await self.get(person, meditation_id)
            run = self._runs.get(meditation_id)
            if now != last:
                yield (last := now)
            else:
                await changed_or_poll(changed)

    async def claim(
        self, person: Person, meditation_id: str, index: int, *, patience: float = 0
    ) -> tuple[Segment, ...] | None:
        """The segments to play as stretch `index`, which never change afterwards.

        They are the guide's if those are ready within `patience` seconds, and otherwise the written ones.
        None means stop: the script is over, or has given way to a referral.
        """
        if index < 0:
            raise InputError("A meditation's stretches are numbered from 0.")
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(patience):
                async for now in self.watch(person, meditation_id):
                    if index >= len(now.script) or now.script[index].final:
                        break
        now = await self._orchestrator.commit(person, meditation_id, lambda _, now: machine.claim(now, index))
        self._wake(person, now)
        return now.script[index].segments if index < len(now.script) else None

    async def cancel(self, person: Person, meditation_id: str) -> Meditation:
        """Stop writing it. It stays in the history, and can be played as it is."""
        return await self._orchestrator.commit(
            person, meditation_id, lambda _, now: machine.end(now, Status.CANCELLED)
        )

    async def history(self, person: Person, limit: int | None = None) -> list[Meditation]:
        return await self._store.read(storage.history, person, limit)

    async def remove(self, person: Person, meditation_id: str) -> None:
        await self._store.write(storage.remove, person, meditation_id)
        self._orchestrator.announce()
        await self._store.scrub()

    async def rate(self, person: Person, meditation_id: str, **scores: object) -> bool:
        """`scores` are any of `Rating`'s fields. Returns whether they were kept, which needs `consent`."""
        try:
            rating = Rating.model_validate(scores, strict=True, extra="forbid")
        except ValidationError:
            raise InputError(
                "Tension (before, after) is a whole number from 1 to 10, relevance and professionalism "
                "from 1 to 5, and felt_worse is true or false.",
                "out_of_range",
            ) from None
        if kept := await self._store.write(storage.rate, person, meditation_id, rating):
            await self._analyse(person)
        return kept

    async def consent(self, person: Person, given: bool) -> None:
        """To keeping ratings. Withdrawing it deletes them, and the report."""
        await self._store.write(storage.consent, person, given)
        if not given:
            await self._store.scrub()

    async def patterns(self, person: Person) -> Patterns:
        return await self._store.read(storage.patterns, person)

    def warm(self) -> None:
        """Load and compile now what the first request would otherwise wait for."""
        for language in LANGUAGES:
            request = Request(text="知音 Zhiyin", language=language)
            heard = Heard(request.text, language, None, "", (), "", Feeling())
            found = assessor.cautions(heard, rules.screen(request.text))
            assessor.offline(request, heard, found, (), Preference.NONE)
            script.holding(request, Target.GROUNDING, Leanings(), "")

    async def sweep(self) -> None:
        for person_id, meditation_id in await self._store.read(storage.unfinished):
            with contextlib.suppress(InputError):
                await self.get(
                    await self._store.read(people.load, self._store.master, person_id), meditation_id
                )

    async def close(self, patience: float | None) -> None:
        """Writing is not waited for, since the next process to open the meditation goes on with it."""
        await self._writing.close(0)
        await self._chores.close(patience)

    async def _remembered(self, person: Person) -> tuple[str, list[str]]:
        """Their name, and what they have told that may rule a practice out."""
        memory = self._host.memory
        facts = [each.finding for each in await memory.listing(person) if not each.finding.ended]
        found = await asyncio.gather(*(memory.search(person, words) for words in cues.searches()))
        told = [
            *(each.evidence or each.text for each in facts),
            *(hit.text for hits in found for hit in hits),
        ]
        return next((each.value for each in facts if each.slot == "name"), ""), told

    def _wake(self, person: Person, meditation: Meditation) -> None:
        if not meditation.status.finished and meditation.id not in self._runs:
            run = self._runs[meditation.id] = self._writing.add(self._run(person, meditation.id))
            run.add_done_callback(lambda _: self._runs.pop(meditation.id))

    async def _run(self, person: Person, meditation_id: str) -> None:
        await self._host.ready()
        await self._orchestrator.run(person, meditation_id)

    async def _analyse(self, person: Person) -> None:
        """The offline report is there at once. A model adds to it in the background."""
        history, patterns = await self.history(person), await self.patterns(person)
        if not (analyst.due(history, patterns) and (report := analyst.offline(history, patterns))):
            return
        await self._store.write(storage.save_report, person, report)
        model = self._host.model_for(person)
        # Only what this endpoint has been told already.
        shared = [each for each in analyst.rated(history) if each.host == host_of(model)]

        async def improve() -> None:
            assert model
            with contextlib.suppress(ModelError):
                await self._store.write(storage.save_report, person, await analyst.ask(model, shared, report))

        if model and len(shared) >= analyst.EVERY:
            self._chores.add(improve())


def _prepared(
    connection: Connection,
    person: Person,
    new: Meditation,
    screened: Screened,
    told: list[str],
    lines: Helplines,
) -> Meditation:
    """With the local assessment and concept, and something to play."""
    history, patterns = storage.history(connection, person), storage.patterns(connection, person)
    request, text, language = new.request, new.request.text, new.request.language
    feeling = screened.feeling
    if feeling.emotion is Emotion.NEUTRAL and learning.feeling_low(connection, person, new.created_at):
        feeling = _LOW
    heard = Heard(text, language, screened.embedding, new.id, (), "", feeling, screened.distortions)
    found = assessor.cautions(heard, screened.screening)
    known = analyst.known_cautions(history, new.created_at)
    known.update(*(cues.cautions(each, lasting=True) for each in told))
    with contextlib.suppress(StoreError):
        if learning.course_of(connection, person, new.created_at).mistreated:
            known.add(Caution.TRAUMA)
    usual = patterns.report.preference if patterns.report else Preference.NONE
    assessment = assessor.offline(request, heard, found, known, usual)
    if screened.screening.risk is not Risk.NONE:
        assessment = assessment.model_copy(update={"words": ""})
    leanings = analyst.leanings(history, patterns)
    if Caution.TRAUMA in undertones.heard(text, screened.embedding, faintly=True):
        searching = [each for each in graph.techniques() if each not in graph.allowed([Caution.TRAUMA])]
        leanings = leanings.model_copy(update={"avoid": (*leanings.avoid, *searching)})
    concept = conceptualiser.offline(request, assessment, leanings, new.id)
    return new.but(
        notes=gate.notes(request, screened.screening, found, lines),
        found=tuple(sorted(found)),
        lasting=tuple(sorted(cues.cautions(text, lasting=True))),
        leanings=leanings,
        assessment=assessment,
        concept=concept,
        script=script.holding(request, concept.target, leanings, new.id) if new.host else (),
    )


def _save(connection: Connection, person: Person, new: Meditation, verdict: Verdict) -> Meditation:
    """With no model to wait for, every step is taken now."""
    new = new.but(referral=gate.record(connection, person, verdict, new.request.language))
    while not (new.host or new.status.finished):
        new = orchestrator.offline_step(connection, new)
    storage.add(connection, person, new)
    return new
