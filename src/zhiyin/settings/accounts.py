"""Who may join a shared server, and how fast."""

import ipaddress
from typing import Literal

from pydantic import Field, field_validator

from zhiyin.settings.kinds import Group

Network = ipaddress.IPv4Network | ipaddress.IPv6Network


def networks(written: str) -> list[Network]:
    return [ipaddress.ip_network(each, strict=False) for each in written.replace(",", " ").split()]


class Accounts(Group):
    registration: Literal["closed", "invitation", "open"] = Field(
        default="closed", description="Who may make an account: `closed`, `invitation` or `open`"
    )
    minimum_age: int = Field(
        default=0, description="The youngest who may register: 0 (under 14 with a guardian), 14 or 18"
    )
    minors_remote: bool = Field(default=False, description="Let people under 18 agree to a remote model")
    operator_contact: str | None = Field(
        default=None,
        max_length=300,
        description="Who runs the server and how to reach them, for forgotten passwords and complaints",
    )
    trusted_proxies: str = Field(
        default="127.0.0.1, ::1",
        description="Addresses or networks whose `X-Forwarded-For` is believed, separated by commas",
    )
    plain_http: bool = Field(
        default=False, description="Allow registration although `public_url` is neither https nor loopback"
    )
    messages_a_minute: int = Field(default=60, ge=1, description="For each person; a crisis is let through")
    sign_ins_a_minute: int = Field(default=60, ge=1, description="Attempts from one address")
    registrations_an_hour: int = Field(default=60, ge=1, description="Attempts from one address")

    @field_validator("minimum_age")
    @classmethod
    def _edge_of_a_band(cls, value: int) -> int:
        if value not in (0, 14, 18):
            raise ValueError("must be 0, 14 or 18")
        return value

    @field_validator("trusted_proxies")
    @classmethod
    def _addresses(cls, value: str) -> str:
        try:
            networks(value)
        except ValueError:
            raise ValueError("must be IP addresses or networks, such as 10.0.0.0/8, ::1") from None
        return value
