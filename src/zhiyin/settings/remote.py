"""The settings for a model beyond this computer."""

from pydantic import Field

from zhiyin.settings.kinds import Group


class Remote(Group):
    llm_remote: bool = Field(
        default=False,
        description="Treat endpoints on loopback as remote, as when they are a tunnel or a gateway",
    )
    llm_data_policy: str | None = Field(
        default=None,
        max_length=2000,
        description="What the endpoint's provider does with text, shown word for word when consent is asked",
    )
    fallback_data_policy: str | None = Field(
        default=None, max_length=2000, description="The same for the fallback"
    )
    llm_price_in: float = Field(
        default=0, ge=0, le=1e9, description="The price of a million prompt tokens, in any currency"
    )
    llm_price_out: float = Field(
        default=0, ge=0, le=1e9, description="The price of a million completion tokens"
    )
