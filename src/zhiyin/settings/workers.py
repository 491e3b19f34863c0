"""The settings of a server that runs as many processes."""

from typing import Self

from pydantic import Field, model_validator

from zhiyin.settings.kinds import Group, describe


class Workers(Group):
    database_url: str | None = Field(default=None, repr=False)
    redis_url: str | None = Field(default=None, repr=False)

    @model_validator(mode="after")
    def _supported(self) -> Self:
        if self.redis_url:
            raise ValueError(f"{describe('redis_url')} is set, but this version does not use Redis")
        if self.database_url and not self.database_url.startswith("sqlite:///"):
            raise ValueError(f"{describe('database_url')} must be a sqlite:/// URL in this version")
        return self
