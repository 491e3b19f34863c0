"""Reading a file in a process of its own."""

import asyncio
import contextlib
import json
import sys
from pathlib import Path
from subprocess import DEVNULL, PIPE

from zhiyin.library.book import Book, Manuscript, Passage
from zhiyin.library.reading.refusal import refusal

COMMAND = (sys.executable, "-P", "-m", "zhiyin.library.reading.child")
PATIENCE_S = 600


async def read(path: Path, name: str) -> Manuscript:
    order = json.dumps({"path": str(path), "name": name, "seconds": PATIENCE_S})
    child = await asyncio.create_subprocess_exec(*COMMAND, stdin=PIPE, stdout=PIPE, stderr=DEVNULL)
    try:
        async with asyncio.timeout(PATIENCE_S):
            output, _ = await child.communicate(f"{order}\n".encode())
    except TimeoutError:
        raise refusal(name, "too_slow") from None
    finally:
        with contextlib.suppress(ProcessLookupError):
            child.kill()
        await child.wait()
    if child.returncode:
        raise refusal(name, "corrupt")
    return await asyncio.to_thread(_manuscript, output, name)


def _manuscript(output: bytes, name: str) -> Manuscript:
    first, *lines = output.splitlines()
    head = json.loads(first)
    if "refused" in head:
        raise refusal(name, head["refused"])
    passages = [Passage.model_validate_json(line) for line in lines]
    return Manuscript(Book.model_validate(head["book"]), head["digest"], passages)
