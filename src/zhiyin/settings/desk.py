"""The operator's desk: alerts and metrics."""

import base64
from typing import Annotated, Self

from pydantic import AfterValidator, Field, WrapValidator, model_validator

from zhiyin.settings import hours
from zhiyin.settings.kinds import Group, Key, WebAddress, describe, is_timezone

_SECRET_BYTES = range(24, 65)
_NEEDS = {
    "alert_responder": "alert_hours",
    "alert_responder_zh": "alert_responder",
    "alert_hours": "alert_responder",
    "alert_webhook": "alert_webhook_secret",
    "alert_escalation_webhook": "alert_webhook",
}


def signing_key(secret: str) -> bytes:
    try:
        key = base64.b64decode(secret.removeprefix("whsec_"), validate=True)
    except ValueError:
        key = b""
    if len(key) not in _SECRET_BYTES:
        raise ValueError("must be whsec_ and then 24 to 64 bytes in base64 (openssl rand -base64 32)")
    return key


def _secret(value: str) -> str:
    signing_key(value)
    return value


def _hours(value: str) -> str:
    hours.parse(value)
    return value


def _zone(value: str) -> str:
    if not is_timezone(value):
        raise ValueError("must be a time zone such as Asia/Shanghai")
    return value


def _one_line(value: str) -> str:
    if not value.isprintable():
        raise ValueError("must be one line of text")
    return value


_Name = Annotated[str, Field(min_length=1, max_length=80), AfterValidator(_one_line)]
# A final slash is kept, since a redirect to it would not be followed.
_Webhook = Annotated[WebAddress, WrapValidator(lambda value, check: check(value) and value.strip())]


class Desk(Group):
    alert_responder: _Name | None = Field(
        default=None, description="Who gets risk alerts, as people are told it. Setting it turns alerts on."
    )
    alert_responder_zh: _Name | None = Field(default=None, description="The same name in Chinese.")
    alert_hours: Annotated[str, AfterValidator(_hours)] | None = Field(
        default=None, description="When the responder is on duty: `Mon-Fri 09:00-17:00`, or `always`."
    )
    alert_timezone: Annotated[str, AfterValidator(_zone)] | None = Field(
        default=None, description="The time zone of those hours."
    )
    alert_escalate_minutes: float = Field(
        default=15, ge=1, le=1440, description="How long an alert may go unacknowledged before it escalates."
    )
    alert_webhook: _Webhook | None = Field(
        default=None, repr=False, description="The address to which each change to an alert is posted."
    )
    alert_escalation_webhook: _Webhook | None = Field(
        default=None, repr=False, description="A second address, which hears only of alerts that escalate."
    )
    alert_webhook_secret: Annotated[str, AfterValidator(_secret)] | None = Field(
        default=None, repr=False, description="Signs the webhooks: `whsec_` and 24 to 64 bytes in base64."
    )
    metrics_token: Annotated[Key, Field(min_length=16)] | None = Field(
        default=None, repr=False, description="A bearer token that reads `/metrics` and nothing else."
    )

    @model_validator(mode="after")
    def _alerts_complete(self) -> Self:
        for name, needed in (*_NEEDS.items(), ("alert_webhook", "alert_responder")):
            if getattr(self, name) and not getattr(self, needed):
                raise ValueError(f"{describe(name)} needs {describe(needed)}")
        always = hours.Hours((hours.ALWAYS,))
        if self.alert_hours and not self.alert_timezone and hours.parse(self.alert_hours) != always:
            raise ValueError(f"{describe('alert_hours')} needs {describe('alert_timezone')}")
        return self
