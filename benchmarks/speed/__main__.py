"""The speed budget. See docs/speed.md.

    uv run python -m benchmarks.speed DATA [first_sentence] [long_use] [start]

DATA holds measure/dialogues-en.jsonl and dialogues-zh.jsonl, whose rows have `client_turns`.
"""

import argparse
import asyncio
import json
from pathlib import Path

from benchmarks.speed import first_sentence, long_use, start

PARTS = ("first_sentence", "long_use", "start")


def dialogues(data: Path, language: str) -> list[list[str]]:
    rows = (data / "measure" / f"dialogues-{language}.jsonl").read_text(encoding="utf-8").splitlines()
    return [[turn for turn in json.loads(row)["client_turns"] if turn.strip()] for row in rows]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("data", type=Path)
    parser.add_argument("parts", nargs="*", default=PARTS)
    parser.add_argument("--dialogues", type=int, default=6, help="for each language and mode")
    parser.add_argument(
        "--modes", nargs="+", default=list(first_sentence.MOST_TURNS), help="for first_sentence"
    )
    parser.add_argument("--messages", type=int, default=10_000, help="stored before the long conversation")
    parser.add_argument("--turns", type=int, default=500, help="of the long conversation")
    given = parser.parse_intermixed_args()
    said = {language: dialogues(given.data, language) for language in ("en", "zh")}
    if "first_sentence" in given.parts:
        asyncio.run(
            first_sentence.run(
                {language: rows[: given.dialogues] for language, rows in said.items()}, given.modes
            )
        )
    if "long_use" in given.parts:
        asyncio.run(long_use.run(said, given.messages, given.turns))
    if "start" in given.parts:
        start.run(said)


main()
