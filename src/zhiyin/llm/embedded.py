"""Keeping the embedded model running: one copy for all the processes that share a home."""

import asyncio
import contextlib
import hashlib
import json
import secrets
import sys
import time
from collections.abc import AsyncGenerator
from dataclasses import asdict, dataclass, field
from pathlib import Path

from filelock import FileLock, Timeout

from zhiyin.hub import HubModel
from zhiyin.settings import write_private

DEFAULT_MODEL = HubModel("unsloth/Qwen3-4B-Instruct-2507-GGUF", ("Qwen3-4B-Instruct-2507-Q4_K_M.gguf",))
CONTEXT = 4096
_LOAD_LIMIT_S = 600
_QUICK_DEATHS = 3
_QUICK_S = 60
_POLL_S = 0.5


@dataclass(frozen=True)
class Address:
    url: str
    key: str = field(repr=False)
    pid: int


async def supervise(file: Path, home: Path, context: int) -> AsyncGenerator[Address | None]:
    """Yield the model's address whenever it comes up, and None whenever it goes down.

    Whoever holds the lock runs it and publishes the address; the others use that, and take over
    when the holder leaves. Ends when the model keeps dying.
    """
    stem = home / f".embedded-{hashlib.sha256(bytes(file)).hexdigest()[:12]}"
    lock, published = FileLock(stem.with_suffix(".lock"), blocking=False), stem.with_suffix(".json")
    seen = None
    while not lock.is_locked:
        try:
            lock.acquire()
        except Timeout:
            if (address := _read(published)) != seen:
                yield (seen := address)
            await asyncio.sleep(_POLL_S)
    try:
        deaths = 0
        while deaths < _QUICK_DEATHS:
            published.unlink(missing_ok=True)
            yield None
            await asyncio.sleep(deaths * _POLL_S)
            started = time.monotonic()
            async with _child(file, context) as (process, address):
                if address:
                    write_private(published, json.dumps(asdict(address)))
                    yield address
                    await process.wait()
            deaths = deaths + 1 if time.monotonic() - started < _QUICK_S or not address else 1
    finally:
        published.unlink(missing_ok=True)
        lock.release()


@contextlib.asynccontextmanager
async def _child(
    file: Path, context: int
) -> AsyncGenerator[tuple[asyncio.subprocess.Process, Address | None]]:
    key = secrets.token_urlsafe(24)
    process = await asyncio.create_subprocess_exec(
        *(sys.executable, "-P", "-m", "zhiyin.llm.child"),
        stdin=asyncio.subprocess.PIPE,
        stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.DEVNULL,  # its log can quote prompts
        start_new_session=True,
    )
    try:
        assert process.stdin and process.stdout
        process.stdin.write(json.dumps({"file": str(file), "context": context, "key": key}).encode() + b"\n")
        address = None
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(_LOAD_LIMIT_S):
                async for line in process.stdout:
                    if line.startswith(b"listening "):
                        address = Address(f"{line.split()[1].decode()}/v1", key, process.pid)
                        break
        yield process, address
    finally:
        with contextlib.suppress(ProcessLookupError):
            process.kill()
        await process.wait()


def _read(published: Path) -> Address | None:
    try:
        return Address(**json.loads(published.read_text(encoding="utf-8")))
    except (OSError, ValueError, TypeError):
        return None
