"""The settings of a server that runs as many processes."""

from typing import Annotated
from urllib.parse import urlsplit

from pydantic import AfterValidator, Field

from zhiyin.settings.kinds import Group

POSTGRES_SCHEMES = ("postgresql", "postgres", "postgresql+psycopg")


def _server(url: str, schemes: tuple[str, ...], expected: str) -> str:
    """No error quotes the URL, and none is let through whose password could be taken for its host."""
    if url.partition("://")[0] not in schemes or "://" not in url:
        raise ValueError(f"must be {expected}")
    try:
        parts = urlsplit(url)
        sound = url.isprintable() and parts.port != 0 and url.count("@") == ("@" in parts.netloc)
    except ValueError:
        sound = False
    if not sound:
        raise ValueError("must have one host and a valid port, with any @ : / ? # in its password %-encoded")
    return url


def _database(url: str) -> str:
    if url.startswith("sqlite:///"):
        return url
    return _server(url, POSTGRES_SCHEMES, "a postgresql:// or sqlite:/// URL")


def _redis(url: str) -> str:
    return _server(url, ("redis", "rediss", "unix"), "a redis://, rediss:// or unix:// URL")


class Workers(Group):
    database_url: Annotated[str, AfterValidator(_database)] | None = Field(
        default=None,
        repr=False,
        description="PostgreSQL, as `postgresql://user:password@host/database`. SQLite if unset.",
    )
    redis_url: Annotated[str, AfterValidator(_redis)] | None = Field(
        default=None,
        repr=False,
        description="Redis, as `redis://:password@host`, to share limits, jobs and live replies.",
    )
