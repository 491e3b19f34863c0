"""How often `zhiyin memory search` has an evidence turn in its top five, after `zhiyin import`.

    uv run python benchmarks/recall_quality.py FOLDER [--half report|study|both] [--no-encoder]

FOLDER holds recall-en.jsonl, LoCoMo's histories, one a line: `turns` (`id`, `conversation`, `time`,
`speaker`, `content`) and `questions` (`question`, `evidence`, `category`). The histories are split by the
hash of their line. The weights in memory/ranking.py were fitted on the `study` half.
"""

import argparse
import hashlib
import json
import os
import subprocess
import sys
import tempfile
from collections import Counter
from datetime import UTC, datetime
from pathlib import Path
from typing import Any


def zhiyin(env: dict[str, str], *arguments: str, lines: str = "") -> list[Any]:
    done = subprocess.run(
        [sys.executable, "-m", "zhiyin", *arguments, "--json"],
        input=lines,
        stdout=subprocess.PIPE,
        encoding="utf-8",
        env=os.environ | env,
        check=True,
    )
    return [json.loads(line) for line in done.stdout.split("\n") if line]


def as_line(turn: dict[str, str]) -> str:
    time = datetime.strptime(turn["time"], "%I:%M %p on %d %B, %Y").replace(tzinfo=UTC)
    content = f"{turn['speaker']}: {turn['content']}"
    place = {"id": turn["id"], "conversation": turn["conversation"], "time": time.isoformat()}
    return json.dumps({"role": "user", "content": content, **place})


def measure(history: dict[str, Any], user: str, env: dict[str, str]) -> Counter[str]:
    zhiyin(env, "import", "-", "--user", user, lines="\n".join(map(as_line, history["turns"])))
    queries = "\n".join(" ".join(each["question"].split()) for each in history["questions"])
    answers = zhiyin(env, "memory", "search", "--user", user, lines=queries)
    counts: Counter[str] = Counter()
    for question, answer in zip(history["questions"], answers, strict=True):
        counts["questions"] += 1
        counts["found"] += any(hit["source"] in question["evidence"] for hit in answer["hits"])
        counts["unanswered"] += not answer["hits"]
    return counts


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--half", choices=["report", "study", "both"], default="report")
    parser.add_argument("--no-encoder", action="store_true", help="search by words alone")
    arguments = parser.parse_args()
    total: Counter[str] = Counter()
    with tempfile.TemporaryDirectory() as home:
        env = {"ZHIYIN_HOME": home, "ZHIYIN_LLM": "off", "ZHIYIN_TIMEZONE": "UTC"}
        if arguments.no_encoder:
            env |= {"ZHIYIN_MODELS_DIR": str(Path(home) / "models"), "ZHIYIN_OFFLINE": "1"}
        for line in (arguments.folder / "recall-en.jsonl").read_bytes().splitlines():
            digest = hashlib.sha256(line.strip()).hexdigest()
            if arguments.half in ("both", ("study", "report")[int(digest, 16) % 2]):
                counts = measure(json.loads(line), digest[:8], env)
                print(f"{digest[:8]}: {counts['found']} of {counts['questions']}", flush=True)
                total += counts
    print(
        f"In the top five: {total['found']} of {total['questions']} "
        f"({total['found'] / total['questions']:.1%}). With no hits at all: {total['unanswered']}."
    )


if __name__ == "__main__":
    main()
