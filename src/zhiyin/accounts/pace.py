"""Rate limits that say when to come back."""

from zhiyin.errors import InputError
from zhiyin.store.limits import Limits


class TooFastError(InputError):
    def __init__(self, message: str, retry_after_s: int) -> None:
        super().__init__(message, "too_fast")
        self.retry_after_s = retry_after_s


async def keep_to(limits: Limits, kind: str, subject: str, times: int, seconds: int) -> None:
    if not await limits.allow(kind, subject, times, seconds):
        minutes = seconds // 60
        wait = "a minute" if minutes <= 1 else f"{minutes} minutes"
        raise TooFastError(f"Too many attempts; try again within {wait}.", seconds)
