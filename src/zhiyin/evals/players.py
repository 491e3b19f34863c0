"""The models that take part: as a counsellor, a client or a judge."""

import contextlib
import os
import tomllib
from collections.abc import AsyncIterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from zhiyin import settings as configuration
from zhiyin.errors import InputError, SettingError
from zhiyin.evals.folder import Entrant
from zhiyin.evals.records import GUIDED
from zhiyin.hub import Download
from zhiyin.llm import embedded
from zhiyin.llm.endpoint import Endpoint, configured, presets
from zhiyin.settings import Settings
from zhiyin.text.tables import decode

_KEYS = ("url", "provider", "model", "judge_model", "key_env", "timeout", "context", "price_in", "price_out")
# As for the embedded model before its speed is known.
_SLOWEST_TOKENS_PER_S = 5.0


@dataclass(frozen=True)
class Player:
    """With neither an endpoint nor a file, it is guided mode."""

    name: str
    endpoint: Endpoint | None = None
    file: Path | None = None
    price_in: float = 0
    price_out: float = 0

    @property
    def has_model(self) -> bool:
        return bool(self.endpoint or self.file)

    @property
    def source(self) -> str:
        if self.endpoint:
            return f"{self.endpoint.model or 'the model'} at {self.endpoint.host}"
        return self.file.name if self.file else GUIDED

    @property
    def entrant(self) -> Entrant:
        return Entrant(source=self.source, price_in=self.price_in, price_out=self.price_out)

    @contextlib.asynccontextmanager
    async def running(self, settings: Settings, home: Path) -> AsyncIterator[Endpoint | None]:
        """A file is served whatever its fitness, which is safe only here, where no person is answered."""
        if not self.file:
            yield self.endpoint
            return
        context, preset = settings.llm_context or embedded.CONTEXT, presets()["llamacpp"]
        async with contextlib.aclosing(embedded.supervise(self.file, home, context)) as addresses:
            async for address in addresses:
                if address:
                    yield Endpoint(
                        *(address.url, preset, settings.llm_timeout, context, "embedded"),
                        key=address.key,
                        embedded=True,
                        tokens_per_s=_SLOWEST_TOKENS_PER_S,
                    )
                    return
        raise SettingError(f"{self.file.name} will not run; the file may be damaged, or memory short.")


class Roster:
    def __init__(self, settings: Settings, file: Path | None) -> None:
        self._settings = settings
        self.listed = {name: _listed(settings, file, name, table) for name, table in _read(file).items()}

    def usual(self) -> list[Player]:
        """Guided mode, then the models of the file, or else the one that Zhiyin is set to use."""
        return [Player(GUIDED), *(self.listed.values() or filter(None, [self._configured()]))]

    def find(self, spec: str) -> Player:
        if spec in self.listed:
            return self.listed[spec]
        if spec == GUIDED:
            return Player(GUIDED)
        if spec in ("configured", "fallback"):
            fallback = configured(self._settings)[1]
            found = self._configured() if spec == "configured" else fallback and _at(fallback)
            if not found:
                raise SettingError(f"There is no {spec} model; see `zhiyin doctor`.")
            return found
        name, at, rest = spec.partition("@http")
        if at and name:
            # The owner's key is for the owner's endpoint, and is never sent to another.
            context = self._settings.llm_context
            return _from(self._settings, name, {"url": f"http{rest}", "model": name, "context": context})
        if spec.lower().endswith(".gguf"):
            file = Path(configuration.validate({"home": self._settings.home, "llm": spec}).llm)
            return Player(file.stem, file=file)
        known = ", ".join([GUIDED, "configured", "fallback", *self.listed])
        raise InputError(f"There is no model {spec!r}; use {known}, NAME@URL or a .gguf file.")

    def _configured(self) -> Player | None:
        settings = self._settings
        if settings.llm == "off":
            return None
        if endpoint := configured(settings)[0]:
            return _at(endpoint, settings.llm_price_in, settings.llm_price_out)
        default = Download(embedded.DEFAULT_MODEL, settings).folder / embedded.DEFAULT_MODEL.files[0]
        file = default if settings.llm == "auto" else Path(settings.llm)
        return Player(file.stem, file=file) if file.is_file() else None


def _at(endpoint: Endpoint, price_in: float = 0, price_out: float = 0) -> Player:
    return Player(endpoint.model or endpoint.host, endpoint, None, price_in, price_out)


def _read(file: Path | None) -> dict[str, Any]:
    try:
        return tomllib.loads(decode(file.read_bytes(), str(file))) if file else {}
    except OSError as error:
        raise InputError(f"Cannot read {file}: {error.strerror}.") from None
    except tomllib.TOMLDecodeError as error:
        raise InputError(f"{file} is not valid TOML: {error}.") from None


def _listed(settings: Settings, file: Path | None, name: str, table: Any) -> Player:
    place = f"{file}, [{name}]"
    if name == GUIDED or not isinstance(table, dict):
        raise InputError(f"{place}: each model is a table, with a name other than {GUIDED}.")
    if unknown := sorted(table.keys() - set(_KEYS)):
        raise InputError(f"{place}: there is no key {unknown[0]!r}; use {', '.join(_KEYS)}.")
    if not table.keys() & {"url", "provider"}:
        raise InputError(f"{place}: it needs a url or a provider.")
    if variable := table.pop("key_env", None):
        table["key"] = os.environ.get(str(variable))
        if not table["key"]:
            raise InputError(f"{place}: the variable that key_env names is not set.")
    try:
        return _from(settings, name, table)
    except SettingError as error:
        raise InputError(f"{place}: {error}") from None


def _from(settings: Settings, name: str, table: dict[str, Any]) -> Player:
    given = {f"llm_{key}": value for key, value in table.items()}
    own = configuration.validate({"home": settings.home, "llm_timeout": settings.llm_timeout} | given)
    return Player(name, configured(own)[0], None, own.llm_price_in, own.llm_price_out)
