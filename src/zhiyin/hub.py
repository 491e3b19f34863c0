"""Model files from the hub or its mirror: resumable, verified and cancellable."""

import asyncio
import contextlib
import hashlib
import re
import shutil
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

import httpx2
from filelock import FileLock, Timeout

from zhiyin.settings import Settings

_TIMEOUT = httpx2.Timeout(60, connect=5)
_ATTEMPTS = 4
_SHA256 = re.compile(r"\b[0-9a-f]{64}\b")
# Where the hub is blocked every attempt hangs until it times out; one-shot commands shouldn't each pay that.
_REMEMBER_TIMEOUT_S = 600


@dataclass(frozen=True)
class HubModel:
    repo: str
    files: tuple[str, ...]
    revision: str = "main"

    def folder(self, settings: Settings) -> Path:
        return settings.models_dir / self.repo.split("/")[1]


class _Refused(Exception):
    """A failure that trying again would not mend."""


class Download:
    def __init__(self, model: HubModel, settings: Settings) -> None:
        self.model = model
        self.settings = settings
        self.folder = model.folder(settings)
        self.state: Literal["missing", "running", "ready", "failed", "cancelled"] = (
            "ready" if self.complete else "missing"
        )
        # Of the file being fetched, or the one that failed.
        self.file: str | None = None
        self.done = 0
        self.total = 0
        self.error: str | None = None

    @property
    def wanted(self) -> list[str]:
        return [name for name in self.model.files if not (self.folder / name).is_file()]

    @property
    def complete(self) -> bool:
        return not self.wanted

    @property
    def remedy(self) -> str:
        files = " and ".join(self.model.files)
        return f"Set HF_ENDPOINT to a mirror, or put {files} from {self.model.repo} in {self.folder}."

    async def run(self, *, patient: bool = True) -> bool:
        """Fetch what is missing. An impatient caller doesn't wait again for a hub that just timed out."""
        self.state, self.error = "ready" if self.complete else "running", None
        try:
            if self.state == "running":
                await self._fetch_all(patient)
        except asyncio.CancelledError:
            self.state = "cancelled"
            raise
        except _Refused as refusal:
            self.error = str(refusal)
        except httpx2.HTTPError as error:
            self.error = f"{httpx2.URL(self.settings.mirror).host} could not be reached"
            if isinstance(error, httpx2.TimeoutException):
                with contextlib.suppress(OSError):
                    self._timeout_mark.touch()
        except (ValueError, httpx2.InvalidURL):
            self.error = "the proxy set in the environment cannot be used"
        except OSError as error:
            self.error = f"cannot write to {self.folder} ({error.strerror})"
        self.state = "failed" if self.error else "ready"
        return self.error is None

    @property
    def _timeout_mark(self) -> Path:
        return self.folder / f".timed-out-{hashlib.sha256(self.settings.mirror.encode()).hexdigest()[:8]}"

    async def _fetch_all(self, patient: bool) -> None:
        if self.settings.offline:
            raise _Refused("downloads are switched off")
        mark = self._timeout_mark
        if not patient and mark.exists() and time.time() - mark.stat().st_mtime < _REMEMBER_TIMEOUT_S:
            raise _Refused("the model hub timed out a moment ago")
        self.folder.mkdir(parents=True, exist_ok=True)
        lock = FileLock(self.folder / ".download.lock", blocking=False)
        while not lock.is_locked:
            try:
                lock.acquire()
            except Timeout:
                await asyncio.sleep(0.5)
        try:
            async with httpx2.AsyncClient(timeout=_TIMEOUT, follow_redirects=True) as client:
                for name in self.wanted:
                    await self._fetch(client, name)
        finally:
            lock.release()

    async def _fetch(self, client: httpx2.AsyncClient, name: str) -> None:
        url = f"{self.settings.mirror}/{self.model.repo}/resolve/{self.model.revision}/{name}"
        part = self.folder / f"{name}.part"
        part.parent.mkdir(parents=True, exist_ok=True)
        self.file, self.done, self.total = name, 0, 0
        for attempt in range(1, _ATTEMPTS + 1):
            try:
                expected = await self._continue(client, url, part)
                break
            except httpx2.TransportError:
                if attempt == _ATTEMPTS or not self.done:
                    raise
        if expected and await asyncio.to_thread(_digest, part) != expected:
            await asyncio.to_thread(part.unlink)
            raise _Refused(f"{name} arrived damaged")
        await asyncio.to_thread(part.replace, self.folder / name)

    async def _continue(self, client: httpx2.AsyncClient, url: str, part: Path) -> str | None:
        """Append the rest of the file to `part`, and return the SHA-256 that the hub gives for it."""
        # The last byte is asked for again, so that a file that is already whole is no range error.
        start = max(_size(part) - 1, 0)
        headers = {"Range": f"bytes={start}-", "Accept-Encoding": "identity"}
        async with client.stream("GET", url, headers=headers) as response:
            if response.status_code not in (200, 206):
                raise _Refused(f"{httpx2.URL(url).host} answered HTTP {response.status_code}")
            if "html" in response.headers.get("content-type", ""):
                raise _Refused(f"{httpx2.URL(url).host} sent a web page in place of the file")
            self.done = start if response.status_code == 206 else 0
            self.total = self.done + int(response.headers.get("content-length", 0))
            if self.total - self.done > shutil.disk_usage(self.folder).free:
                raise _Refused(f"{self.folder} has no room for {self.total // 10**6} MB")
            with part.open("ab") as file:
                file.truncate(self.done)
                async for chunk in response.aiter_bytes():
                    file.write(chunk)
                    self.done += len(chunk)
        # Only the hub's own answer holds the file's digest: a CDN behind it sends a different etag.
        tags = [hop.headers.get("x-linked-etag", "") for hop in (*response.history, response)]
        found = _SHA256.search(" ".join(tags))
        return found[0] if found else None


def _size(path: Path) -> int:
    return path.stat().st_size if path.exists() else 0


def _digest(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
