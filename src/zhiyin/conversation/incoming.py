"""A message on its way in, and its limits."""

import time
import unicodedata
from dataclasses import dataclass, field

from zhiyin.errors import InputError
from zhiyin.people.person import Person
from zhiyin.safety.rules import screen

MESSAGE_LIMIT = 8000
# A long farewell must be answered, not bounced, so up to this length a message is screened first.
_CRISIS_LIMIT = 32000


@dataclass(frozen=True)
class Incoming:
    person: Person
    conversation_id: str
    mode: str
    # Chosen by the sender. The same id again is a resend.
    send_id: str
    text: str = field(repr=False)
    private: bool = False
    arrived: float = field(default_factory=time.perf_counter)

    @property
    def elapsed_ms(self) -> int:
        return round((time.perf_counter() - self.arrived) * 1000)


def checked(text: str) -> str:
    """The message as it is stored, or an error that says what is wrong with it."""
    if not isinstance(text, str):
        raise InputError(f"The message must be text, not {type(text).__name__}.", "invalid_text")
    text = text.replace("\r\n", "\n").strip()
    if len(text) > MESSAGE_LIMIT and not (
        len(text) <= _CRISIS_LIMIT and screen(_encodable(text)).risk.urgent
    ):
        raise InputError(
            f"The message is too long ({len(text):,} characters; the limit is {MESSAGE_LIMIT:,}).", "too_long"
        )
    if all(unicodedata.category(character) in ("Cc", "Cf", "Zs") for character in text):
        raise InputError("The message is empty.", "empty")
    return _encodable(text)


def _encodable(text: str) -> str:
    try:
        text.encode()
    except UnicodeEncodeError:
        raise InputError("The message is not valid UTF-8.", "invalid_text") from None
    return text
