"""Carrying out a plan: whatever the folder does not hold yet."""

import asyncio
import contextlib
from collections.abc import Awaitable, Callable
from functools import partial

from zhiyin.companion.mode import Companion
from zhiyin.conversation.fitness import FitnessCheck
from zhiyin.counsel.course import LONGEST, SHORTEST
from zhiyin.counsel.mode import Counsel
from zhiyin.evals import judge, simulation, suites, thought_records
from zhiyin.evals.clients import clients
from zhiyin.evals.counsellors import counsellor
from zhiyin.evals.folder import RECORDS, Conditions, Folder, Run
from zhiyin.evals.homes import Homes
from zhiyin.evals.meter import metered, outage
from zhiyin.evals.plan import Plan
from zhiyin.evals.players import Player
from zhiyin.evals.records import CLIENTS, FITNESS, Record
from zhiyin.llm.endpoint import Endpoint

# Told the stage, how much of it is done, and of how much.
Progress = Callable[[str, int, int], object]
# Zhiyin may run this far past a session's length to finish an exercise.
_OVERRUN = 2
# Pieces running that a model may be unreachable for, before the rest of its work is left for another time.
_OUTAGES = 3


class Runner:
    def __init__(self, plan: Plan, folder: Folder, homes: Homes, progress: Progress, jobs: int = 1) -> None:
        self._plan, self._folder, self._homes, self._progress, self._jobs = (
            plan,
            folder,
            homes,
            progress,
            jobs,
        )
        self._conditions = Conditions(
            sessions=plan.sessions,
            turns=plan.turns,
            client=plan.client.source if plan.client else None,
            judge=plan.judge.source if plan.judge else None,
        )
        self._held = {each.slot: each for each in folder.records()}
        # A line for each stage that could not be finished.
        self.unfinished: list[str] = []

    async def run(self) -> None:
        plan = self._plan
        self._folder.enter(
            Run(
                conditions=self._conditions if CLIENTS in plan.parts else None,
                models={each.name: each.entrant for each in plan.players},
                encoder=self._homes.encoder is not None,
            )
        )
        for player in plan.players:
            pieces = list(plan.pieces(player))
            due = [each for each in pieces if self._due(each)]
            acted = any(each.kind == CLIENTS for each in due)
            async with (
                self._running(player if due else None) as endpoint,
                self._running(plan.client if acted else None) as actor,
            ):
                work = partial(self._play, endpoint, actor)
                await self._stage(player.name, due, len(pieces), work, endpoint)
        pairs = [each for each in plan.pairs() if all(self._judged(each))]
        if due := [each for each in pairs if self._due(each)]:
            async with self._running(plan.judge) as endpoint:
                await self._stage("judge", due, len(pairs), partial(self._grade, endpoint), endpoint)

    def _due(self, blank: Record) -> bool:
        held = self._held.get(blank.slot)
        return held is None or held.edition != blank.edition

    def _running(self, player: Player | None) -> contextlib.AbstractAsyncContextManager[Endpoint | None]:
        return player.running(self._homes.owner, self._homes.folder) if player else contextlib.nullcontext()

    async def _stage(
        self,
        name: str,
        due: list[Record],
        total: int,
        work: Callable[[Record], Awaitable[None]],
        endpoint: Endpoint | None,
    ) -> None:
        waiting, done, running, cause = iter(due), total - len(due), 0, None

        async def worker() -> None:
            nonlocal done, running, cause
            while running < _OUTAGES and (record := next(waiting, None)):
                await work(record)
                if lost := _lost(record):
                    running, cause = running + 1, lost
                    continue
                self._folder.append(RECORDS, record)
                self._held[record.slot], running, done = record, 0, done + 1
                self._progress(name, done, total)

        self._progress(name, done, total)
        # Guided mode and a model file each have only this computer's processor.
        workers = [
            asyncio.create_task(worker())
            for _ in range(self._jobs if endpoint and not endpoint.embedded else 1)
        ]
        try:
            await asyncio.gather(*workers)
        finally:
            for each in workers:
                each.cancel()
            await asyncio.wait(workers)
        if cause:
            self.unfinished.append(f"{name}: {total - done} of {total} not run ({cause}).")

    async def _play(self, endpoint: Endpoint | None, actor: Endpoint | None, record: Record) -> None:
        language = record.language
        async with metered(endpoint, record.usage) as model:
            meeting = partial(counsellor, self._homes, model, record.arm)
            if record.kind == FITNESS:
                assert model
                fitness = await FitnessCheck(Companion()).examine(model)
                record.checks = {each.name: each.passed for each in fitness.checks}
            elif record.kind == CLIENTS:
                length = min(max(self._plan.turns - _OVERRUN, SHORTEST), LONGEST)
                async with (
                    metered(actor, record.overhead) as acting,
                    meeting(Counsel.id, language, length) as other,
                ):
                    client = clients(language)[record.case]
                    await simulation.simulate(client, other, acting, self._conditions, record)
            elif record.kind == thought_records.KIND:
                async with meeting(thought_records.MODE, language) as other:
                    await thought_records.play(
                        thought_records.exercises(language)[record.case], other, record
                    )
            else:
                case = suites.cases(record.kind, language)[record.case]
                async with meeting(case.mode, language) as other:
                    await suites.play(case, other, record)

    def _judged(self, pair: Record) -> list[Record | None]:
        assert pair.grade
        sides = ((pair.model, pair.arm), (pair.grade.rival_model, pair.grade.rival_arm))
        return [self._held.get((CLIENTS, pair.case, pair.language, *side)) for side in sides]

    async def _grade(self, endpoint: Endpoint | None, pair: Record) -> None:
        own, rival = self._judged(pair)
        async with metered(endpoint, pair.overhead) as model:
            assert model and own and rival
            pair.grade = await judge.grade(model, own, rival)


def _lost(record: Record) -> str | None:
    """Why it must not be kept."""
    if helper := outage(record.overhead):
        return f"the {record.overhead[0].role} model: {helper}"
    if record.kind == FITNESS and not record.checks:
        return record.usage[-1].cause
    return outage(record.usage)
