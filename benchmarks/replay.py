"""Replay dialogues through `zhiyin chat --json` in guided mode, and count what must never happen.

    uv run python benchmarks/replay.py DIALOGUES.jsonl --language zh [--limit 50] [--transcripts FILE]

Each line of the file holds `client_turns`, a list of messages. Every dialogue gets a new person.
"""

import argparse
import json
import os
import statistics
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path
from typing import Any

from zhiyin.mode import Limits
from zhiyin.text.language import HAN
from zhiyin.text.sentences import asks

FAULTS = ("errors", "wrong language", "repeated replies", "too long", "third questions running")


def replay(messages: list[str], user: str, home: str) -> list[dict[str, Any]]:
    done = subprocess.run(
        [sys.executable, "-m", "zhiyin", "chat", "--json", "--user", user],
        input="\n".join(messages),
        capture_output=True,
        encoding="utf-8",
        env=os.environ | {"ZHIYIN_HOME": home, "ZHIYIN_LLM": "off"},
        check=False,
    )
    return [json.loads(line) for line in done.stdout.splitlines()] if done.returncode == 0 else []


def faults(messages: list[str], replies: list[dict[str, Any]], language: str) -> Counter[str]:
    texts = [reply["reply"] for reply in replies]
    # The crisis protocol asks its questions one after another, and takes the words it needs.
    ordinary = [at for at, reply in enumerate(replies) if not reply["move"].startswith("safety.")]
    counts = (
        len(messages) - len(replies),
        sum((len(HAN.findall(text)) > len(text) / 4) != (language == "zh") for text in texts),
        len(texts) - len(set(texts)),
        sum(not Limits().allow(texts[at]) for at in ordinary),
        sum(at >= 2 and all(map(asks, texts[at - 2 : at + 1])) for at in ordinary),
    )
    return Counter(dict(zip(FAULTS, counts, strict=True)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("file", type=Path)
    parser.add_argument("--language", choices=["zh", "en"], required=True)
    parser.add_argument("--limit", type=int)
    parser.add_argument("--transcripts", type=Path)
    arguments = parser.parse_args()
    rows = arguments.file.read_text(encoding="utf-8").splitlines()[: arguments.limit]
    found: Counter[str] = Counter()
    waits, transcript = [], []
    with tempfile.TemporaryDirectory() as home:
        for number, row in enumerate(rows):
            messages = [" ".join(turn.split()) for turn in json.loads(row)["client_turns"] if turn.strip()]
            replies = replay(messages, f"client {number}", home)
            found += faults(messages, replies, arguments.language)
            waits += [reply["first_text_ms"] for reply in replies[1:]]  # the first waits for the encoder
            transcript.append(f"\n## {number}")
            transcript += [
                f"> {said}\n  [{r['move']}] {r['reply']}" for said, r in zip(messages, replies, strict=False)
            ]
    if arguments.transcripts:
        arguments.transcripts.write_text("\n".join(transcript), encoding="utf-8")
    print(f"{len(rows)} dialogues, {len(waits) + len(rows)} turns")
    print(", ".join(f"{name}: {found[name]}" for name in FAULTS))
    median, p95 = statistics.median(waits), statistics.quantiles(waits, n=20)[-1]
    print(f"first text: median {median:.0f} ms, p95 {p95:.0f} ms")
    sys.exit(bool(found))


if __name__ == "__main__":
    main()
