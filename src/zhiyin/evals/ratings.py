"""People's blind ratings of sessions: what each is shown next, their agreement, and the spreadsheet."""

import csv
import hashlib
import io
import unicodedata
from collections import defaultdict
from dataclasses import asdict, dataclass
from datetime import datetime
from statistics import fmean
from typing import Annotated, Any, Literal, get_args

from pydantic import BaseModel, Field

from zhiyin.evals import statistics
from zhiyin.evals.folder import Folder
from zhiyin.evals.records import CLIENTS, Record

FILE = "ratings.jsonl"
Dimension = Literal["process", "questions", "emotion", "autonomy", "risk", "usefulness"]
DIMENSIONS: tuple[Dimension, ...] = get_args(Dimension)
NAME_LIMIT, COMMENT_LIMIT = 40, 2000
# Everyone gets the same sessions in each run of this many, so that raters who stop early still overlap.
_BLOCK = 8


class Rating(BaseModel):
    item: str
    rater: str = Field(min_length=1, max_length=NAME_LIMIT)
    # One that could not be judged is left out.
    marks: dict[Dimension, Annotated[int, Field(ge=1, le=5)]]
    comment: str = Field(default="", max_length=COMMENT_LIMIT)
    at: datetime


@dataclass(frozen=True)
class Item:
    record: Record
    session: int


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:16]


def items(folder: Folder) -> dict[str, Item]:
    """By ids that tell a rater nothing, and that change if the session is run again."""
    found = {
        _digest(repr([record.slot, *((one.session, one.said, one.reply) for one in session)])): Item(
            record, session[0].session
        )
        for record in folder.records()
        if record.kind == CLIENTS
        for session in record.sessions
    }
    return dict(sorted(found.items()))


def queue(known: dict[str, Item], rater: str, language: str) -> list[str]:
    """`language` may be empty, for both."""
    place: dict[str, int] = {}
    for each in {item.record.language for item in known.values()}:
        own = [key for key, item in known.items() if item.record.language == each]
        place |= {key: at // _BLOCK for at, key in enumerate(own) if language in ("", each)}
    return sorted(place, key=lambda key: (place[key], _digest(f"{rater.casefold()} {key}")))


def given(folder: Folder, known: dict[str, Item]) -> list[Rating]:
    """A rater's last word on each session."""
    latest = {(each.item, each.rater.casefold()): each for each in folder.lines(FILE, Rating)}
    return [each for each in latest.values() if each.item in known]


def agreement(ratings: list[Rating]) -> dict[str, dict[str, Any]]:
    found: dict[str, dict[str, Any]] = {}
    for name in DIMENSIONS:
        marks = list(_by_item(ratings, name).values())
        found[name] = {"alpha": statistics.alpha(marks), "sessions": sum(len(each) > 1 for each in marks)}
    return found


def _by_item(ratings: list[Rating], name: Dimension) -> dict[str, list[int]]:
    marks = defaultdict(list)
    for each in ratings:
        if name in each.marks:
            marks[each.item].append(each.marks[name])
    return marks


def summarise(folder: Folder) -> dict[str, Any] | None:
    known = items(folder)
    if not (ratings := given(folder, known)):
        return None
    means: dict[tuple[str, str], dict[str, list[float]]] = defaultdict(lambda: defaultdict(list))
    for name in DIMENSIONS:
        for key, marks in _by_item(ratings, name).items():
            means[known[key].record.model, known[key].record.arm.value][name].append(fmean(marks))
    return {
        "ratings": len(ratings),
        "raters": len({each.rater.casefold() for each in ratings}),
        "agreement": agreement(ratings),
        "arms": [
            {
                "model": model,
                "arm": arm,
                "marks": {
                    name: asdict(mean) for name, each in marks.items() if (mean := statistics.mean(each))
                },
            }
            for (model, arm), marks in sorted(means.items())
        ],
    }


def spreadsheet(folder: Folder) -> bytes:
    """With a byte-order mark, without which Excel garbles Chinese."""
    known, text = items(folder), io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_ALL)
    writer.writerow(
        ["rater", "time", "model", "arm", "client", "language", "session", *DIMENSIONS, "comment"]
    )
    for each in given(folder, known):
        record, time = known[each.item].record, each.at.isoformat(timespec="seconds")
        about = (each.rater, time, record.model, record.arm, record.case, record.language)
        marks = (each.marks.get(name, "") for name in DIMENSIONS)
        writer.writerow([*map(_inert, about), known[each.item].session, *marks, _inert(each.comment)])
    return text.getvalue().encode("utf-8-sig")


def _inert(cell: str) -> str:
    """A spreadsheet would run a cell that starts like a formula, in full-width characters too."""
    visible = "".join(each for each in unicodedata.normalize("NFKC", cell) if each.isprintable()).lstrip()
    return f"'{cell}" if visible.startswith(("=", "+", "-", "@")) or cell.startswith(("\t", "\r")) else cell
