"""Which engine speaks: a configured endpoint, else the embedded model, else guided mode."""

import asyncio
from contextlib import aclosing
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal, Protocol

from zhiyin.hub import Download
from zhiyin.llm import embedded
from zhiyin.llm.endpoint import Endpoint, configured, presets
from zhiyin.llm.fitness import Fitness, Verdict
from zhiyin.llm.model import Model
from zhiyin.settings import Settings

Source = Literal["endpoint", "embedded", "off"]
# Until its speed has been measured, the embedded model is given the time that the slowest usable one needs.
_SLOWEST_TOKENS_PER_S = 5.0


class Examiner(Protocol):
    @property
    def edition(self) -> str: ...

    async def examine(self, model: Model) -> Fitness: ...


@dataclass(frozen=True)
class Status:
    engine: Literal["model", "guided"]
    source: Source
    model: str | None
    reason: str | None
    detail: str


class Engine:
    def __init__(self, settings: Settings, examiner: Examiner) -> None:
        self.settings = settings
        self._main: Model | None = None
        self.fitness: Fitness | None = None
        self.download: Download | None = None
        self.file: Path | None = None
        self._examiner = examiner
        self._stage = "starting"
        self._settled = asyncio.Event()
        self._task: asyncio.Task[None] | None = None
        self._endpoint, fallback = configured(settings)
        self._fallbacks = [fallback] if fallback else []
        self.source: Source = "off" if settings.llm == "off" else "endpoint" if self._endpoint else "embedded"
        if self.source == "embedded" and settings.llm == "auto":
            self.download = Download(embedded.DEFAULT_MODEL, settings)
            self.file = self.download.folder / embedded.DEFAULT_MODEL.files[0]
        elif self.source == "embedded":
            self.file = Path(settings.llm)
        elif self._endpoint and self.source == "endpoint":
            self._main = Model(self._endpoint, *self._fallbacks)
        self._spare = Model(fallback) if fallback and self.source == "embedded" else None

    @property
    def model(self) -> Model | None:
        """The fallback also stands in for an embedded model that isn't there, or isn't fit."""
        return self._main or self._spare

    @property
    def endpoints(self) -> list[Endpoint]:
        """The configured endpoints that a person's messages may be sent to."""
        return [] if self.source == "off" else [*filter(None, [self._endpoint]), *self._fallbacks]

    def start(self, *, recheck: bool = False) -> None:
        """Bring up the embedded model, if it is the engine and its file is there."""
        if self.file and self.file.is_file() and self._task is None:
            self._task = asyncio.create_task(self._run(self.file, recheck))
            self._task.add_done_callback(lambda _: self._settled.set())

    async def settled(self) -> None:
        """Wait until the embedded model either answers or is known not to."""
        if self._task:
            await self._settled.wait()

    def status(self) -> Status:
        name = self.file.name if self.file else None
        if self.model and not self.model.serial:
            speaking = self.model.channels[0].endpoint
            name = speaking.model or speaking.host
        if self.model and not self.model.trouble:
            return Status("model", self.source, name, None, f"Replies are written by {name}.")
        reason, cause = self._why_guided(name)
        return Status(
            "guided", self.source, name if self.source != "off" else None, reason, f"Guided mode: {cause}"
        )

    def _why_guided(self, name: str | None) -> tuple[str, str]:
        if self.source == "off":
            return "off", "the language model is switched off."
        if self.model:
            return "unreachable", f"{name} is not answering ({self.model.trouble})."
        if self.download and self._task is None:
            remedy = self.download.remedy
            match self.download.state:
                case "running":
                    return "downloading", "the chat model is still downloading."
                case "failed":
                    return "download_failed", f"the chat model is missing: {self.download.error}. {remedy}"
                case "cancelled":
                    return "cancelled", "the chat model's download was cancelled."
                case "missing":
                    return (
                        "not_downloaded",
                        "there is no chat model yet; run `zhiyin` to fetch or choose one.",
                    )
        faults = self.fitness.faults if self.fitness else ""
        return self._stage, {
            "starting": f"{name} is starting.",
            "checking": f"{name} is sitting its fitness check.",
            "unfit": f"{name} failed its fitness check, so it does not answer people ({faults}).",
            "crashed": f"{name} will not run; the file may be damaged, or memory short.",
        }[self._stage]

    async def _run(self, file: Path, recheck: bool) -> None:
        verdict = Verdict(self.settings.home, file, self._examiner.edition)
        self.fitness = None if recheck else verdict.read()
        if self.fitness and not self.fitness.passed:
            self._stage = "unfit"
            return
        context = self.settings.llm_context or embedded.CONTEXT
        try:
            async with aclosing(embedded.supervise(file, self.settings.home, context)) as addresses:
                async for address in addresses:
                    await self._drop_model()
                    if address and not await self._admit(self._embedded(address, context), verdict):
                        self._stage = "unfit"
                        return
        finally:
            await self._drop_model()
            if self._stage != "unfit":
                self._stage = "crashed"

    def _embedded(self, address: embedded.Address, context: int) -> Endpoint:
        preset, timeout = presets()["llamacpp"], self.settings.llm_timeout
        return Endpoint(address.url, preset, timeout, context, "embedded", key=address.key, embedded=True)

    async def _admit(self, endpoint: Endpoint, verdict: Verdict) -> bool:
        if self.fitness is None:
            self._stage = "checking"
            self.fitness = await examine(
                self._examiner, replace(endpoint, tokens_per_s=_SLOWEST_TOKENS_PER_S)
            )
            if self.fitness.error is None:
                verdict.write(self.fitness)
        if self.fitness.passed:
            speed = self.fitness.tokens_per_s or _SLOWEST_TOKENS_PER_S
            self._main = Model(replace(endpoint, tokens_per_s=speed), *self._fallbacks)
            self._settled.set()
        return self.fitness.passed

    async def _drop_model(self) -> None:
        model, self._main = self._main, None
        if self._stage != "unfit":
            self._stage = "starting"
        if model:
            await model.aclose()

    async def close(self) -> None:
        if self._task:
            self._task.cancel()
            await asyncio.wait([self._task])
        await self._drop_model()
        if self._spare:
            await self._spare.aclose()


async def examine(examiner: Examiner, endpoint: Endpoint) -> Fitness:
    """Check one endpoint by itself, so that a fallback can't answer for it."""
    async with aclosing(Model(endpoint)) as model:
        return await examiner.examine(model)
