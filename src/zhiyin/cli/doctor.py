"""`zhiyin doctor`: is each part working, and is the language model fit to answer people?"""

import asyncio
from collections.abc import AsyncIterator
from dataclasses import asdict, dataclass
from typing import Any, Literal

from rich.console import Console

from zhiyin import settings
from zhiyin.app import App
from zhiyin.cli.output import Notices, emit
from zhiyin.errors import VoiceError
from zhiyin.library import nearest
from zhiyin.llm.engine import examine
from zhiyin.llm.fitness import Fitness
from zhiyin.store import counts
from zhiyin.store.database import REVISION, damage
from zhiyin.text.language import LANGUAGES
from zhiyin.voice.voices import NAMES
from zhiyin.workers import queue

_MARKS = {"ok": ("✓", "green"), "absent": ("–", "yellow"), "failed": ("✗", "red")}


@dataclass(frozen=True)
class Finding:
    part: str
    status: Literal["ok", "absent", "failed"]
    detail: str
    fitness: dict[str, Any] | None = None


def run(user: str | None, *, as_json: bool) -> int:
    """Returns the exit status: 1 if anything that is set up has failed."""
    return asyncio.run(_report(user, as_json))


async def _report(user: str | None, as_json: bool) -> int:
    console, failed = Console(markup=False, highlight=False, emoji=False, soft_wrap=True), False
    app = App(settings.load())
    app.engine.start(recheck=True)
    async with app:
        Notices().tell(app.notices() if app.embedder.download.state == "running" else [])
        async for finding in _findings(app, user):
            failed = failed or finding.status == "failed"
            if as_json:
                emit(asdict(finding))
            else:
                mark, colour = _MARKS[finding.status]
                console.print(f"{mark} {finding.part:<9}", style=colour, end="")
                console.print(finding.detail)
    return int(failed)


async def _findings(app: App, user: str | None) -> AsyncIterator[Finding]:
    person = await app.person(user)
    if fault := await app.store.read(damage):
        yield Finding("store", "failed", f"{app.store.location}: {fault}")
    else:
        yield Finding("store", "ok", f"{app.store.location}, format {REVISION}; the master key opens it")
    async for finding in _servers(app):
        yield finding
    if totals := await app.store.read(counts.totals):
        yield Finding("counts", "ok", ", ".join(f"{name} {times}" for name, times in sorted(totals.items())))
    lines = app.helplines("en", person.profile.timezone, person.profile.region)
    how = "set" if lines.region and not lines.inferred else "set ZHIYIN_REGION to choose"
    yield Finding("lines", "ok" if lines.region else "absent", f"{lines.region_name or 'no region'} ({how})")
    await app.ready()
    yield Finding(
        "encoder",
        "ok" if app.embedder.ready else "absent",
        app.embedder.missing or str(app.embedder.download.folder),
    )
    yield await _voices(app)

    engine = app.engine
    status = engine.status()
    if engine.fitness and engine.file:
        yield _verdict("model", engine.file.name, engine.fitness)
    elif engine.source != "endpoint":
        yield Finding("model", "failed" if status.reason == "crashed" else "absent", status.detail)
    for endpoint in engine.endpoints:
        part = "model" if engine.source == "endpoint" and endpoint is engine.endpoints[0] else "fallback"
        name = f"{endpoint.model or 'the model'} at {endpoint.host}"
        yield _verdict(part, name, await examine(app.fitness_check, endpoint))


async def _servers(app: App) -> AsyncIterator[Finding]:
    relay = app.store.relay
    if app.store.engine.dialect.name == "postgresql":
        if await app.store.read(nearest.available):
            yield Finding("pgvector", "ok", "it searches the library's vectors")
        else:
            remedy = "install it and run CREATE EXTENSION vector as a superuser"
            yield Finding("pgvector", "absent", f"each process holds the library's vectors; {remedy}")
        if not relay.configured:
            yield Finding("redis", "absent", "set ZHIYIN_REDIS_URL before running more than one server")
    if await relay.ready():
        workers = "a worker is running" if await queue.staffed(relay) else "no worker, so servers do the jobs"
        yield Finding(
            "redis", "ok", f"{relay.location}; {workers}; {await queue.waiting(relay)} jobs waiting"
        )
    elif relay.configured:
        yield Finding("redis", "failed", f"{relay.location}: {relay.trouble}")


async def _voices(app: App) -> Finding:
    """Loads the voices that are here, and fetches none."""
    status: Literal["ok", "absent", "failed"] = "ok"
    details = []
    for language in LANGUAGES:
        voice = app.voices[language]
        if missing := voice.missing:
            status = "absent" if status == "ok" else status
            later = not voice.obstacle and not app.settings.offline
            details.append(f"{NAMES[language]}: {voice.name} is fetched on first use." if later else missing)
            continue
        try:
            await voice.load()
            details.append(f"{NAMES[language]}: {voice.name} is ready.")
        except VoiceError as error:
            status = "failed"
            details.append(str(error))
    return Finding("voices", status, " ".join(details))


def _verdict(part: str, name: str, fitness: Fitness) -> Finding:
    if fitness.error:
        detail = f"{name} could not be checked ({fitness.error})"
    else:
        results = "; ".join(f"{check.name}: {check.detail}" for check in fitness.checks)
        speed = f"; {fitness.tokens_per_s:g} tokens a second" if fitness.tokens_per_s else ""
        detail = f"{name} {'passed' if fitness.passed else 'failed'} the fitness check ({results}{speed})"
    return Finding(part, "ok" if fitness.passed else "failed", detail, fitness.model_dump())
