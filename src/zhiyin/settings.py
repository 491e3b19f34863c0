"""Settings: arguments, then ZHIYIN_* variables, then config.toml in the home, then defaults."""

import difflib
import os
import re
import tempfile
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any, Self
from urllib.parse import urlsplit
from zoneinfo import ZoneInfo

import httpx2
import platformdirs
import tomlkit
from pydantic import (
    AfterValidator,
    BaseModel,
    ConfigDict,
    Field,
    ValidationError,
    field_validator,
    model_validator,
)

from zhiyin.errors import SettingError, StoreError

CONFIG_FILE = "config.toml"


def _web_address(value: str) -> str:
    parts = urlsplit(value)
    if parts.scheme not in ("http", "https") or not parts.hostname or parts.port == 0:
        raise ValueError("must be an address that starts with http:// or https://")
    if not value.isprintable() or " " in value:
        raise ValueError("must not contain spaces or control characters")
    try:
        httpx2.URL(value)
    except httpx2.InvalidURL:
        raise ValueError("must have a valid host name or IP address") from None
    return value.rstrip("/")


def _header_safe(value: str) -> str:
    if not (value.isascii() and value.isprintable()):
        raise ValueError("must hold only printable ASCII characters")
    return value


def _absolute(path: str | Path) -> Path:
    # Unlike Path.expanduser, this leaves "~nobody" as it is rather than raising.
    return Path(os.path.expanduser(path)).absolute()  # noqa: PTH111


WebAddress = Annotated[str, AfterValidator(_web_address)]
Key = Annotated[str, AfterValidator(_header_safe)]
Folder = Annotated[Path, AfterValidator(_absolute)]


class Settings(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", str_strip_whitespace=True, allow_inf_nan=False)

    home: Folder
    models_dir: Folder = Field(
        default_factory=lambda: platformdirs.user_cache_path("zhiyin", False) / "models"
    )
    mirror: WebAddress = "https://huggingface.co"
    offline: bool = False

    llm: str = "auto"
    llm_provider: str | None = None
    llm_url: WebAddress | None = None
    llm_model: str | None = None
    llm_judge_model: str | None = None
    llm_key: Key | None = Field(default=None, repr=False)
    llm_timeout: float = Field(default=30, gt=0, le=3600)
    llm_context: int | None = Field(default=None, ge=2048)
    fallback_provider: str | None = None
    fallback_url: WebAddress | None = None
    fallback_model: str | None = None
    fallback_key: Key | None = Field(default=None, repr=False)

    voice_en: str = "en_US-john-medium"
    voice_zh: str = "zf_xiaoxiao"

    region: str | None = None
    timezone: str | None = None
    public_url: WebAddress | None = None

    risk_watch: float = Field(default=0.3, gt=0, le=1)
    risk_high: float = Field(default=0.8, gt=0, le=1)

    database_url: str | None = Field(default=None, repr=False)
    redis_url: str | None = Field(default=None, repr=False)
    master_key: str | None = Field(default=None, repr=False)

    @field_validator("llm")
    @classmethod
    def _engine_choice(cls, value: str) -> str:
        if value.lower() in ("auto", "off"):
            return value.lower()
        path = _absolute(value)
        try:
            with path.open("rb") as file:
                magic = file.read(4)
        except OSError as error:
            raise ValueError(f"must be auto, off or a GGUF file ({value!r}: {error.strerror})") from None
        if magic != b"GGUF":
            raise ValueError(f"must be auto, off or a GGUF file ({value!r} is not in GGUF format)")
        return str(path)

    @field_validator("voice_en")
    @classmethod
    def _piper_voice(cls, value: str) -> str:
        if value.endswith(".onnx"):
            return str(_absolute(value))
        if not re.fullmatch(r"en_[A-Z]{2}-\w+-(x_low|low|medium|high)", value):
            raise ValueError("must be an English Piper voice such as en_US-john-medium, or its .onnx file")
        return value

    @field_validator("voice_zh")
    @classmethod
    def _kokoro_voice(cls, value: str) -> str:
        if value.endswith(".bin"):
            return str(_absolute(value))
        if not re.fullmatch(r"z[fm]_[a-z]+", value):
            raise ValueError("must be a Mandarin Kokoro voice such as zf_xiaoxiao, or its .bin file")
        return value

    @field_validator("region")
    @classmethod
    def _upper(cls, value: str | None) -> str | None:
        return value and value.upper()

    @field_validator("timezone")
    @classmethod
    def _known_zone(cls, value: str | None) -> str | None:
        if value is not None and not is_timezone(value):
            raise ValueError("must be an IANA time zone such as Asia/Shanghai")
        return value

    @model_validator(mode="after")
    def _supported(self) -> Self:
        if self.risk_watch > self.risk_high:
            raise ValueError(f"{describe('risk_watch')} must not be above {describe('risk_high')}")
        if self.redis_url:
            raise ValueError(f"{describe('redis_url')} is set, but this version does not use Redis")
        if self.database_url and not self.database_url.startswith("sqlite:///"):
            raise ValueError(f"{describe('database_url')} must be a sqlite:/// URL in this version")
        return self


# The hub's own variables are honoured, so that a mirror that is already set up just works.
_HUB_VARIABLES = {"mirror": "HF_ENDPOINT", "offline": "HF_HUB_OFFLINE"}


def is_timezone(name: str) -> bool:
    try:
        ZoneInfo(name)
    except (KeyError, ValueError, OSError):
        return False
    return True


def describe(name: str) -> str:
    return f"{name} (ZHIYIN_{name.upper()})"


def from_environment() -> dict[str, str]:
    found = {name: os.environ.get(variable, "") for name, variable in _HUB_VARIABLES.items()}
    for name in Settings.model_fields:
        found[name] = os.environ.get(f"ZHIYIN_{name.upper()}") or found.get(name, "")
    return {name: value for name, value in found.items() if value.strip()}


def ignored_variables() -> list[str]:
    """A line for each ZHIYIN_ variable that is no setting. The environment is shared, so it is no error."""
    names = (name for name in os.environ if name.startswith("ZHIYIN_"))
    known = {f"ZHIYIN_{name.upper()}" for name in Settings.model_fields}
    return [f"{name} is not a setting, so it is ignored." for name in names if name not in known]


def load(**arguments: Any) -> Settings:
    given = from_environment() | {name: value for name, value in arguments.items() if value is not None}
    home = _absolute(given.get("home") or platformdirs.user_data_path("zhiyin", False))
    saved = {name: value for name, value in _read_config(home).unwrap().items() if value != ""}
    return validate(saved | given | {"home": home})


def validate(values: Mapping[str, Any]) -> Settings:
    try:
        return Settings.model_validate(values)
    except ValidationError as error:
        problem = error.errors()[0]
    cause = problem["msg"].removeprefix("Value error, ")
    if not problem["loc"]:
        raise SettingError(f"Bad setting: {cause}.")
    name = str(problem["loc"][0])
    if problem["type"] == "extra_forbidden":
        near = difflib.get_close_matches(name.lower().removeprefix("zhiyin_"), Settings.model_fields, 1)
        raise SettingError(f"Unknown setting {name!r}." + (f" Did you mean {near[0]!r}?" if near else ""))
    raise SettingError(f"Bad setting {describe(name)}: {cause[0].lower()}{cause[1:]}.")


def save(home: Path, changes: Mapping[str, str | None]) -> None:
    """Change config.toml, keeping the owner's comments and other settings. None removes a setting."""
    config = _read_config(home)
    for name, value in changes.items():
        if value:
            config[name] = value
        else:
            config.pop(name, None)
    write_private(home / CONFIG_FILE, tomlkit.dumps(config))


def write_private(path: Path, text: str) -> None:
    """Replace a file whole, readable by its owner only."""
    try:
        with tempfile.NamedTemporaryFile("w", encoding="utf-8", dir=path.parent, delete=False) as draft:
            draft.write(text)
            draft.flush()
            os.fsync(draft.fileno())
        Path(draft.name).replace(path)
    except OSError as error:
        raise StoreError(f"Cannot write {path}: {error.strerror}.") from None


def _read_config(home: Path) -> tomlkit.TOMLDocument:
    path = home / CONFIG_FILE
    try:
        return tomlkit.parse(path.read_text(encoding="utf-8-sig"))
    except (FileNotFoundError, NotADirectoryError):
        return tomlkit.document()
    except OSError as error:
        raise SettingError(f"Cannot read {path}: {error.strerror}.") from None
    except UnicodeDecodeError:
        raise SettingError(f"{path} is not UTF-8 text; save it again as UTF-8.") from None
    except tomlkit.exceptions.TOMLKitError as error:
        raise SettingError(f"{path} is not valid TOML: {error}.") from None
