"""The process that reads one file, so that a parser that hangs, swells or crashes harms nothing else.

It takes a line of JSON with `path`, `name` and `seconds`. It prints a line with `refused`, or with `book` and
`digest` and then a line for each passage.
"""

import contextlib
import json
import sys
from pathlib import Path

from zhiyin.library.reading import formats
from zhiyin.library.reading.refusal import Unreadable

_MEMORY = 3 << 30


def main() -> None:
    order = json.loads(sys.stdin.readline())
    _restrain(order["seconds"])
    try:
        manuscript = formats.read(Path(order["path"]), order["name"])
    except Unreadable as error:
        print(json.dumps({"refused": error.cause}))
    except MemoryError:
        print(json.dumps({"refused": "too_slow"}))
    else:
        print(json.dumps({"book": manuscript.book.model_dump(), "digest": manuscript.digest}))
        sys.stdout.flush()
        for passage in manuscript.passages:
            sys.stdout.buffer.write(f"{passage.model_dump_json()}\n".encode())


def _restrain(seconds: int) -> None:
    """Leave memory for the server, and end even if whoever started this has been killed."""
    if sys.platform != "win32":
        import resource

        limits = {resource.RLIMIT_CORE: 0, resource.RLIMIT_CPU: seconds + 5, resource.RLIMIT_AS: _MEMORY}
        for kind, limit in limits.items():
            with contextlib.suppress(ValueError, OSError):
                resource.setrlimit(kind, (limit, limit))


if __name__ == "__main__":
    main()
