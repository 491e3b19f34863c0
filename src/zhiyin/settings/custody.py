"""How long personal data is kept, and changing the master key."""

from pydantic import Field

from zhiyin.settings.kinds import Group

_LONGEST_DAYS = 36500


class Custody(Group):
    keep_conversations_days: int | None = Field(
        default=None,
        ge=1,
        le=_LONGEST_DAYS,
        description="[Delete](privacy.md#retention) a conversation, meditation or mood idle so many days",
    )
    keep_idle_accounts_days: int | None = Field(
        default=None,
        ge=30,
        le=_LONGEST_DAYS,
        description="Erase a person who has been away for so many days, unless they are staff or the owner",
    )
    keep_model_calls_days: int = Field(
        default=90, ge=1, le=_LONGEST_DAYS, description="How long the record of a model call is kept"
    )
    keep_alerts_days: int | None = Field(
        default=None,
        ge=30,
        le=_LONGEST_DAYS,
        description="How long a closed alert, and the record of a look by staff, are kept",
    )
    previous_master_key: str | None = Field(
        default=None,
        repr=False,
        description="The old master key, while [changing to a new one](privacy.md#changing-the-master-key)",
    )
