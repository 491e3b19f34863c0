"""Measuring the local models on whichever public sets a folder holds."""

import asyncio
import hashlib
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Any

from zhiyin.conversation.screen import Screen
from zhiyin.errors import InputError
from zhiyin.evals import classifiers, public_data, recall
from zhiyin.evals.folder import RECORDS, Folder, Run
from zhiyin.evals.homes import Homes
from zhiyin.evals.records import DATA, Record
from zhiyin.evals.runner import Progress
from zhiyin.text.embedder import Embedder

SETS = (*classifiers.SETS, recall.SET)


class Data:
    """Every file is read and checked before any is measured."""

    def __init__(self, folder: Path, names: Sequence[str], half: str) -> None:
        files = {name: public_data.find(folder, name) for name in names or SETS}
        missing = [f"{name}.jsonl" for name, file in files.items() if not file]
        if len(missing) == len(files) or (names and missing):
            raise InputError(f"Neither {folder} nor its measure folder holds {', '.join(missing)}.")
        self._sets: list[tuple[Record, list[Any]]] = []
        for name, file in files.items():
            if file:
                rows = (
                    recall.half_of(file, half)
                    if name == recall.SET
                    else classifiers.half_of(file, name, half)
                )
                edition = f"{half} {hashlib.sha256(file.read_bytes()).hexdigest()[:10]}"
                blank = Record(
                    kind=DATA, case=name, language="zh" if name.endswith("zh") else "en", edition=edition
                )
                self._sets.append((blank, rows))

    async def run(self, folder: Folder, homes: Homes, progress: Progress) -> None:
        folder.enter(Run(encoder=homes.encoder is not None))
        embedder = Embedder(homes.owner)
        embedder.encoder = homes.encoder
        screen, held = Screen(homes.owner, embedder), {(each.slot, each.edition) for each in folder.records()}
        for record, rows in self._sets:
            if (record.slot, record.edition) not in held:
                step = partial(_step, progress, record.case)
                if record.case == recall.SET:
                    record.figures = await recall.measure(rows, homes, step)
                else:
                    record.figures = classifiers.Measures(screen, step).of(record.case, rows)
                folder.append(RECORDS, record)


def _step(progress: Progress, name: str, done: int, total: int) -> None:
    # Rating never awaits, so this is its only chance to notice Ctrl-C.
    if (task := asyncio.current_task()) and task.cancelling():
        raise asyncio.CancelledError
    progress(name, done, total)
