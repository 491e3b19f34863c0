"""Making a long-running process start sooner and stay smaller."""

import contextlib
import ctypes
import gc
import sys
from collections.abc import Iterator

_M_ARENA_MAX = -8


@contextlib.contextmanager
def starting() -> Iterator[None]:
    """Around the imports. What they make lives as long as the process, so it need never be scanned."""
    if sys.platform == "linux" and (mallopt := getattr(ctypes.CDLL(None), "mallopt", None)):
        # glibc would give each thread a heap of its own, and each heap keeps what was freed in it.
        mallopt(_M_ARENA_MAX, 1)
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()
