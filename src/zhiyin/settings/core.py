"""The settings of every installation."""

import re
from typing import Self

import platformdirs
from pydantic import Field, field_validator, model_validator

from zhiyin.settings.kinds import Folder, Group, Key, WebAddress, absolute, describe, is_timezone


class Core(Group):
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

    master_key: str | None = Field(default=None, repr=False)

    @field_validator("llm")
    @classmethod
    def _engine_choice(cls, value: str) -> str:
        if value.lower() in ("auto", "off"):
            return value.lower()
        path = absolute(value)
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
            return str(absolute(value))
        if not re.fullmatch(r"en_[A-Z]{2}-\w+-(x_low|low|medium|high)", value):
            raise ValueError("must be an English Piper voice such as en_US-john-medium, or its .onnx file")
        return value

    @field_validator("voice_zh")
    @classmethod
    def _kokoro_voice(cls, value: str) -> str:
        if value.endswith(".bin"):
            return str(absolute(value))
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
    def _ordered(self) -> Self:
        if self.risk_watch > self.risk_high:
            raise ValueError(f"{describe('risk_watch')} must not be above {describe('risk_high')}")
        return self
