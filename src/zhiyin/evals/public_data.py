"""Reading the public sets that the local models are measured on. None of them ships with Zhiyin."""

import json
from pathlib import Path
from typing import Any

from zhiyin.errors import InputError
from zhiyin.text.tables import FILE_LIMIT, decode

HALVES = ("study", "report")


def find(folder: Path, name: str) -> Path | None:
    """Only under `measure`, or in the folder itself: what is under `train` has been trained on."""
    places = (folder / "measure", *([folder] if folder.resolve().name != "train" else []))
    return next((file for each in places if (file := each / f"{name}.jsonl").is_file()), None)


def rows(file: Path, **fields: type) -> list[tuple[str, dict[str, Any]]]:
    """Each line with its object, which has these fields."""
    try:
        if file.stat().st_size > FILE_LIMIT:
            raise InputError(f"{file} is larger than the limit of {FILE_LIMIT // 10**6} MB.")
        text = decode(file.read_bytes(), str(file))
    except OSError as error:
        raise InputError(f"Cannot read {file}: {error.strerror}.") from None
    found = []
    for number, line in enumerate(map(str.strip, text.split("\n")), 1):
        if not line:
            continue
        try:
            row = json.loads(line)
        except (ValueError, RecursionError):
            raise InputError(f"{file}, line {number}: not valid JSON.") from None
        for name, kind in fields.items():
            if not (isinstance(row, dict) and isinstance(row.get(name), kind)):
                wanted = "a list" if kind is list else "a text"
                raise InputError(f"{file}, line {number}: it needs `{name}`, {wanted}.")
        found.append((line, row))
    return found
