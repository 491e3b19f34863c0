"""Passwords: which will do, and argon2 away from the event loop."""

import asyncio
import secrets
import unicodedata
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from typing import TYPE_CHECKING, TypeVar

from zhiyin.errors import InputError

if TYPE_CHECKING:
    from pwdlib.hashers.argon2 import Argon2Hasher

T = TypeVar("T")

SHORTEST = 10
LONGEST = 256
AT_ONCE = 2
WAITING = 64
# A stretch of one of these, even with digits around it, is among the first guesses.
_RUNS = (
    "01234567890123456789",
    "abcdefghijklmnopqrstuvwxyz",
    "qwertyuiopasdfghjklzxcvbnm",
    "1q2w3e4r5t6y7u8i9o0p",
)
_WORDS = ("", "password", "qwerty", "iloveyou", "woaini", "zhiyin", "admin", "abc", "a", "qq", "1qaz2wsx3edc")


def check(password: str, name: str) -> None:
    plain = _normal(password).casefold()
    if not SHORTEST <= len(plain) <= LONGEST:
        raise InputError(f"A password must be {SHORTEST} to {LONGEST} characters long.", "password_length")
    stem = plain.strip("0123456789!@.")
    if (
        len(set(plain)) < 4
        or name.casefold() in (plain, stem)
        or plain in _WORDS
        or stem in _WORDS
        or any(stem in run or stem in run[::-1] for run in _RUNS if len(stem) > 2)
        or any(plain in run for run in _RUNS)
    ):
        raise InputError(
            "That password would be guessed quickly; try a few unrelated words.", "password_weak"
        )


class Hasher:
    """A flood of sign-ins gets two threads and a short queue, never the threads that conversations use."""

    def __init__(self) -> None:
        self._threads = ThreadPoolExecutor(AT_ONCE, "argon2")
        self._waiting = 0

    async def hash(self, password: str) -> str:
        return await self._run(lambda: hashed(password))

    async def matches(self, password: str, password_hash: str | None) -> bool:
        """It takes as long without a hash, so the time doesn't tell whether an account exists."""

        def verify() -> bool:
            decoy = _decoy()
            return _argon2().verify(_normal(password), password_hash or decoy)

        return await self._run(verify)

    async def _run(self, work: Callable[[], T]) -> T:
        if self._waiting >= WAITING:
            raise InputError("Many people are signing in just now; try again in a moment.", "busy")
        self._waiting += 1
        try:
            return await asyncio.get_running_loop().run_in_executor(self._threads, work)
        finally:
            self._waiting -= 1


def hashed(password: str) -> str:
    return _argon2().hash(_normal(password))


@cache
def _argon2() -> "Argon2Hasher":
    from pwdlib.hashers.argon2 import Argon2Hasher

    return Argon2Hasher(time_cost=2, memory_cost=19 * 1024, parallelism=1)


@cache
def _decoy() -> str:
    return hashed(secrets.token_urlsafe())


def _normal(password: str) -> str:
    """An input method may type full-width letters one day and plain ones the next."""
    return unicodedata.normalize("NFKC", password)
