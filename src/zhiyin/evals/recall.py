"""How often a search has an evidence turn in its top five, after a history in LoCoMo's form is imported.

The histories are split by the hash of their line. The weights in memory/ranking.py were fitted on `study`.
"""

import hashlib
import json
from collections.abc import Callable
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from zhiyin.errors import InputError
from zhiyin.evals import public_data
from zhiyin.evals.classifiers import share
from zhiyin.evals.homes import Homes
from zhiyin.evals.records import Figure

SET = "recall-en"


@dataclass(frozen=True)
class History:
    lines: bytes
    # Each with the ids of its evidence.
    questions: list[tuple[str, list[str]]]


def half_of(file: Path, half: str) -> list[History]:
    found = []
    for number, (line, row) in enumerate(public_data.rows(file, turns=list, questions=list), 1):
        try:
            questions = [
                (" ".join(each["question"].split()), list(each["evidence"])) for each in row["questions"]
            ]
            history = History("\n".join(map(_as_line, row["turns"])).encode(), questions)
        except (LookupError, TypeError, ValueError, AttributeError):
            raise InputError(
                f"{file}, history {number}: a turn needs id, conversation, speaker, content and a time like "
                '"1:56 pm on 8 May, 2023", and a question needs question and evidence.'
            ) from None
        if public_data.HALVES[hashlib.sha256(line.encode()).digest()[-1] % 2] == half:
            found.append(history)
    return found


def _as_line(turn: dict[str, Any]) -> str:
    time = datetime.strptime(turn["time"], "%I:%M %p on %d %B, %Y").replace(tzinfo=UTC)
    place = {"id": turn["id"], "conversation": turn["conversation"], "time": time.isoformat()}
    return json.dumps({"role": "user", "content": f"{turn['speaker']}: {turn['content']}", **place})


async def measure(
    histories: list[History], homes: Homes, progress: Callable[[int, int], object]
) -> list[Figure]:
    found, unanswered = [], []
    total = sum(len(each.questions) for each in histories)
    for history in histories:
        with homes.new() as home:
            async with homes.app(home, "en") as app:
                person = await app.person()
                await app.memory.import_history(person, history.lines, SET)
                for question, evidence in history.questions:
                    hits = await app.memory.search(person, question)
                    found.append(any(hit.source in evidence for hit in hits))
                    unanswered.append(not hits)
                    progress(len(found), total)
    return [*share("top_five", found), *share("no_hits", unanswered)]
