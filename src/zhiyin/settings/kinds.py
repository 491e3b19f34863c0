"""The kinds of value that settings take."""

import os
from pathlib import Path
from typing import Annotated
from urllib.parse import urlsplit
from zoneinfo import ZoneInfo

import httpx2
from pydantic import AfterValidator, BaseModel, ConfigDict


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


def absolute(path: str | Path) -> Path:
    # Unlike Path.expanduser, this leaves "~nobody" as it is rather than raising.
    return Path(os.path.expanduser(path)).absolute()  # noqa: PTH111


WebAddress = Annotated[str, AfterValidator(_web_address)]
Key = Annotated[str, AfterValidator(_header_safe)]
Folder = Annotated[Path, AfterValidator(absolute)]


class Group(BaseModel):
    """Settings that belong together. Each has a description, from which the manual's table is made."""

    model_config = ConfigDict(frozen=True, extra="forbid", str_strip_whitespace=True, allow_inf_nan=False)


def is_timezone(name: str) -> bool:
    try:
        ZoneInfo(name)
    except (KeyError, ValueError, OSError):
        return False
    return True


def describe(name: str) -> str:
    return f"{name} (ZHIYIN_{name.upper()})"
