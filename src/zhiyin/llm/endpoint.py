"""Endpoints: where a model is, and the preset that describes its provider."""

import ipaddress
import tomllib
from dataclasses import dataclass, field
from functools import cache
from typing import Any, Literal
from urllib.parse import urlsplit

from pydantic import BaseModel

from zhiyin.errors import SettingError
from zhiyin.settings import Settings, describe
from zhiyin.text.files import read_text

Output = Literal["json_schema", "json_object", "plain"]
LimitField = Literal["max_tokens", "max_completion_tokens"]


class Preset(BaseModel, frozen=True, extra="forbid"):
    name: str
    url: str = ""
    hosts: tuple[str, ...] = ()
    model: str = ""
    local: bool = False
    key_header: str = "Authorization"
    output: Output = "json_schema"
    limit_field: LimitField = "max_tokens"
    temperature: bool = True
    no_thinking: tuple[dict[str, Any], ...] = ()
    passing_codes: tuple[str, ...] = ()
    context: int = 4096


@cache
def presets() -> dict[str, Preset]:
    table = tomllib.loads(read_text("zhiyin.llm", "presets.toml"))
    return {name: Preset(**fields) for name, fields in table.items()}


@dataclass(frozen=True)
class Endpoint:
    url: str
    preset: Preset
    timeout: float
    context: int
    model: str | None = None
    judge_model: str | None = None
    key: str | None = field(default=None, repr=False)
    embedded: bool = False
    tokens_per_s: float | None = None
    # Its address is loopback, but the text goes further.
    forwards: bool = False
    data_policy: str | None = None

    @property
    def host(self) -> str:
        return "embedded" if self.embedded else urlsplit(self.url).netloc.rpartition("@")[2]

    @property
    def on_this_computer(self) -> bool:
        return is_loopback(urlsplit(self.url).hostname or "")

    @property
    def remote(self) -> bool:
        return self.forwards or not self.on_this_computer

    @property
    def headers(self) -> dict[str, str]:
        name = self.preset.key_header
        return {name: f"Bearer {self.key}" if name == "Authorization" else self.key} if self.key else {}

    def address(self, path: str) -> str:
        parts = urlsplit(self.url)
        return parts._replace(path=parts.path.removesuffix("/chat/completions").rstrip("/") + path).geturl()


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def configured(settings: Settings) -> tuple[Endpoint | None, Endpoint | None]:
    """The main endpoint and the fallback."""
    return _endpoint(settings, "llm", settings.llm_judge_model), _endpoint(settings, "fallback", None)


def _endpoint(settings: Settings, prefix: str, judge_model: str | None) -> Endpoint | None:
    provider, url, model, key = (
        getattr(settings, f"{prefix}_{part}") for part in ("provider", "url", "model", "key")
    )
    if not (provider or url):
        return None
    preset = presets().get(provider.lower().replace(".", "")) if provider else _recognise(url)
    if preset is None:
        raise SettingError(
            f"Bad setting {describe(f'{prefix}_provider')}: use one of {', '.join(presets())}."
        )
    url, model = url or preset.url, model or preset.model
    for part, missing in (("url", not url), ("model", not (model or preset.local))):
        if missing:
            raise SettingError(f"The setting {describe(f'{prefix}_{part}')} is needed for {preset.name}.")
    context = (settings.llm_context if prefix == "llm" else None) or preset.context
    return Endpoint(
        url,
        preset,
        settings.llm_timeout,
        context,
        model or None,
        judge_model,
        key,
        forwards=settings.llm_remote,
        data_policy=getattr(settings, f"{prefix}_data_policy"),
    )


def _recognise(url: str) -> Preset:
    host = urlsplit(url).netloc.lower()
    return next((preset for preset in presets().values() if host.endswith(preset.hosts)), presets()["custom"])
