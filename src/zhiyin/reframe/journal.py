"""Finished records, what recurs in them, and their export."""

import json
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from datetime import UTC, datetime, tzinfo
from statistics import mean

from pydantic import BaseModel

from zhiyin.emotion.distortions import Distortion
from zhiyin.reframe import catalogue, cues, telling
from zhiyin.reframe.record import BEFORE, Change, Part, Record
from zhiyin.reframe.state import Exercise
from zhiyin.reframe.wording import wording
from zhiyin.text.language import Language

_RECURS = 2
_SAME_THOUGHT = 0.5
_MARKDOWN = re.compile(r"[\\`*_\[\]<>#|~&!$=+@:.()-]")


class Entry(BaseModel, frozen=True):
    conversation_id: str
    number: int
    at: datetime
    change: Change
    record: Record


class Patterns(BaseModel, frozen=True):
    """What has come up at least twice, commonest first. Only distortions that they accepted count."""

    records: int
    distortions: dict[Distortion, int]
    feelings: dict[str, int]
    thoughts: dict[str, int]
    # The mean fall in points, over the records rated both before and after.
    belief_drop: int | None
    intensity_drop: int | None


def entries(conversations: Iterable[tuple[str, Exercise]]) -> list[Entry]:
    """Newest first."""
    found = [
        Entry(
            conversation_id=conversation_id,
            number=each.number,
            at=datetime.fromtimestamp(each.at, UTC),
            change=each.record.change,
            record=each.record.but(guesses=()),
        )
        for conversation_id, state in conversations
        for each in state.all_finished
    ]
    return sorted(found, key=lambda entry: (entry.at, entry.number), reverse=True)


def patterns(journal: Sequence[Entry]) -> Patterns:
    records = [entry.record for entry in journal]
    thoughts: Counter[str] = Counter()
    for record in records:
        alike = (each for each in thoughts if cues.likeness(each, record.thought) >= _SAME_THOUGHT)
        thoughts[next(alike, record.thought)] += 1
    distortions = Counter(each for record in records for each in record.distortions)
    named = (telling.feelings(record.feeling) or [record.feeling] for record in records if record.feeling)
    feelings = Counter(word for words in named for word in words)
    return Patterns(
        records=len(records),
        distortions={each: n for each, n in distortions.most_common() if n >= _RECURS},
        feelings={each: n for each, n in feelings.most_common() if n >= _RECURS},
        thoughts={each: n for each, n in thoughts.most_common() if n >= _RECURS},
        belief_drop=_drop(records, Part.BELIEF_AFTER),
        intensity_drop=_drop(records, Part.INTENSITY_AFTER),
    )


def _drop(records: list[Record], after: Part) -> int | None:
    before = BEFORE[after]
    drops = [each.get(before) - each.get(after) for each in records if each.has(before) and each.has(after)]
    return round(mean(drops)) if drops else None


def as_json(journal: Sequence[Entry], language: Language = "en") -> str:
    document = {
        "version": 1,
        "made_with_ai": True,
        "notice": wording(language).labels["journal"]["notice"],
        "entries": [entry.model_dump(mode="json", exclude={"record": {"guesses"}}) for entry in journal],
        "patterns": patterns(journal).model_dump(mode="json"),
    }
    return json.dumps(document, ensure_ascii=False, indent=2)


def as_markdown(journal: Sequence[Entry], language: Language, zone: tzinfo = UTC) -> str:
    labels, names = wording(language).labels["journal"], catalogue.entries(language)
    found = patterns(journal)
    recurring = (
        {names[each].name: n for each, n in found.distortions.items()} | found.feelings | found.thoughts
    )
    blocks = [f"# {labels['title']}", labels["notice"]]
    if recurring:
        rows = (labels["times"].format(what=_escaped(what), n=n) for what, n in recurring.items())
        blocks += [f"## {labels['recurring']}", "\n".join(f"- {row}" for row in rows)]
    for entry in journal:
        blocks += [f"## {entry.at.astimezone(zone):%Y-%m-%d %H:%M}", "\n".join(_rows(entry.record, language))]
    return "\n\n".join(blocks if journal else [*blocks, labels["empty"]]) + "\n"


def _rows(record: Record, language: Language) -> Iterable[str]:
    labels = wording(language).labels
    after_of = {before: after for after, before in BEFORE.items()}
    for part in Part:
        if not record.has(part) or part in (Part.ACCEPTED, *BEFORE):
            continue
        heading, value = f"- **{labels['parts'][part]['name']}**", record.get(part)
        if part in after_of:
            after = record.get(after_of[part])
            yield f"{heading}: {value}" + ("" if after is None else f" → {after}")
        elif part is Part.DISTORTIONS:
            yield f"{heading}: {telling.listed([catalogue.entries(language)[each].name for each in value])}"
        elif isinstance(value, tuple):
            yield "\n".join([heading, *(f"  - {_escaped(item)}" for item in value)])
        else:
            yield f"{heading}: {_escaped(value)}"


def _escaped(text: str) -> str:
    """On one line, and with nothing that a Markdown reader would take for a link, an image or HTML."""
    return _MARKDOWN.sub(lambda match: f"\\{match[0]}", " ".join(text.split()))
