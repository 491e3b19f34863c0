"""The two streams: results on standard output, everything else on standard error."""

import json
import sys
from typing import Any


def emit(result: dict[str, Any]) -> None:
    line = json.dumps(result, ensure_ascii=False)
    # JSON allows these raw, but many readers of lines would split at them.
    for separator in "\x85\u2028\u2029":
        line = line.replace(separator, f"\\u{ord(separator):04x}")
    print(line, flush=True)


def note(line: str) -> None:
    print(f"zhiyin: {line}", file=sys.stderr, flush=True)


class Notices:
    """Says each thing once."""

    def __init__(self) -> None:
        self._said: set[str] = set()

    def tell(self, lines: list[str]) -> None:
        for line in lines:
            if line not in self._said:
                self._said.add(line)
                note(line)
