"""The settings of every installation."""

import re
from typing import Self

import platformdirs
from pydantic import Field, field_validator, model_validator

from zhiyin.settings.kinds import Folder, Group, Key, WebAddress, absolute, describe, is_timezone


class Core(Group):
    home: Folder = Field(
        description="All personal data; by default the user's data folder, `~/.local/share/zhiyin` on Linux. "
        "Not settable in `config.toml`"
    )
    region: str | None = Field(
        default=None,
        description="Whose [crisis lines](safety.md): `CN`, `US`, ... Else inferred from the time zone, "
        "then the language",
    )
    timezone: str | None = Field(
        default=None, description="An IANA name; else the browser's, or the computer's"
    )
    risk_watch: float = Field(
        default=0.3,
        gt=0,
        le=1,
        description="The [risk score](safety.md#the-screen) from which a message is `watch`. "
        "Lower values catch more and interrupt more",
    )
    risk_high: float = Field(default=0.8, gt=0, le=1, description="The score from which it is `high`")

    llm: str = Field(default="auto", description="`auto`, `off`, or a GGUF file; see [Models](models.md)")
    llm_provider: str | None = Field(default=None, description="A [preset](models.md#an-endpoint)")
    llm_url: WebAddress | None = Field(default=None, description="An OpenAI-compatible endpoint")
    llm_model: str | None = Field(default=None, description="The model's name there")
    llm_judge_model: str | None = Field(
        default=None, description="Another model for appraisals and summaries"
    )
    llm_key: Key | None = Field(default=None, repr=False, description="The endpoint's key")
    llm_timeout: float = Field(default=30, gt=0, le=3600, description="Seconds to wait for a first token")
    llm_context: int | None = Field(
        default=None, ge=2048, description="The model's context in tokens, if not the preset's"
    )
    fallback_provider: str | None = Field(default=None, description="The fallback's preset")
    fallback_url: WebAddress | None = Field(
        default=None, description="An endpoint to try when a call fails, or the embedded model is not there"
    )
    fallback_model: str | None = Field(default=None, description="The fallback's model")
    fallback_key: Key | None = Field(default=None, repr=False, description="The fallback's key")

    models_dir: Folder = Field(
        default_factory=lambda: platformdirs.user_cache_path("zhiyin", False) / "models",
        description="Downloaded models; by default in the user's cache folder",
    )
    mirror: WebAddress = Field(
        default="https://huggingface.co", description="Where models come from. `HF_ENDPOINT` sets it too"
    )
    offline: bool = Field(default=False, description="Download nothing. `HF_HUB_OFFLINE` sets it too")
    voice_en: str = Field(
        default="en_US-john-medium",
        description="An English Piper voice, or the path of its `.onnx` file with the `.onnx.json` beside it",
    )
    voice_zh: str = Field(
        default="zf_xiaoxiao", description="A Mandarin Kokoro voice, or the path of its `.bin` file"
    )

    public_url: WebAddress | None = Field(
        default=None, description="The address people open, when it is not loopback"
    )
    master_key: str | None = Field(
        default=None,
        repr=False,
        description="32 bytes in base64 or hex; else the file `master.key` in the home",
    )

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
