"""Memories and search hits, as JSON or for a person to read."""

import contextlib
import os
import re
from collections.abc import Iterator, Mapping
from datetime import datetime, tzinfo
from typing import Any

from rich.console import Console
from rich.progress import Progress as Bars
from rich.progress import TaskID
from rich.table import Table
from rich.text import Text

from zhiyin.cli.output import emit, note
from zhiyin.conversation.remembering import Progress
from zhiyin.memory.lifecycle import Memory
from zhiyin.memory.recall import Hit
from zhiyin.text.files import read_yaml
from zhiyin.text.language import Language

_SHORT_ID = 8
_EXCERPT = 300
# An imported file may hold escape sequences, which a terminal would obey.
_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f]+")
_STEPS_REPORTED = 10
_WORTH_REPORTING = 50


class JsonView:
    def __init__(self, zone: tzinfo) -> None:
        self._zone = zone

    def counts(self, _: str, counts: dict[str, int]) -> None:
        emit(dict(counts))

    def listing(self, memories: list[Memory], sources: Mapping[str, str]) -> None:
        for memory in memories:
            emit(self._fields(memory, sources))

    def memory(self, memory: Memory, sources: Mapping[str, str]) -> None:
        tellings = [
            {
                "evidence": each.finding.evidence,
                "time": self._time(each.at),
                "by": each.by,
                "source": sources.get(each.message_id or ""),
                "conversation_id": each.conversation_id,
            }
            for each in memory.tellings
        ]
        emit(self._fields(memory, sources) | {"tellings": tellings})

    def hits(self, _: str, hits: list[Hit], *, heading: bool) -> None:
        found = [
            {
                "text": hit.text,
                "source": hit.source,
                "kind": hit.memory.finding.kind if hit.memory else "message",
                "id": hit.memory and hit.memory.id,
                "time": self._time(hit.at),
                "conversation_id": hit.conversation_id,
            }
            for hit in hits
        ]
        emit({"hits": found})

    def _fields(self, memory: Memory, sources: Mapping[str, str]) -> dict[str, Any]:
        finding = memory.finding
        return {
            "id": memory.id,
            "text": finding.text,
            "kind": finding.kind,
            "importance": memory.importance,
            "time": self._time(memory.latest.at),
            "evidence": finding.evidence,
            "source": sources.get(memory.latest.message_id or ""),
            "status": memory.status,
            "pinned": memory.pinned,
            "due": finding.due and finding.due.isoformat(),
            "sensitive": finding.sensitive,
        }

    def _time(self, at: float) -> str:
        return datetime.fromtimestamp(at, self._zone).isoformat(timespec="seconds")


class PlainView:
    def __init__(self, zone: tzinfo, language: Language | None) -> None:
        self._zone = zone
        spoken = language or ("zh" if os.environ.get("LANG", "").startswith("zh") else "en")
        self._words = read_yaml("zhiyin.cli", "memory.yaml")[spoken]
        self._console = Console(markup=False, highlight=False, emoji=False)

    def counts(self, what: str, counts: dict[str, int]) -> None:
        self._console.print(self._words[what].format(**counts), soft_wrap=True)

    def listing(self, memories: list[Memory], _: Mapping[str, str]) -> None:
        self._table([self._row(each) for each in memories], "no_memories")

    def memory(self, memory: Memory, sources: Mapping[str, str]) -> None:
        rows = [self._row(memory)]
        for each in memory.tellings:
            quote = Text(
                f"“{_plain(each.finding.evidence)}”" if each.finding.evidence else self._words["no_evidence"]
            )
            if source := sources.get(each.message_id or ""):
                quote.append(f"  {_plain(source)}", "dim")
            label = self._words["corrected" if each.by == "person" else "message"]
            rows.append(("", self._day(each.at), label, quote))
        self._table(rows, "no_memories")

    def hits(self, query: str, hits: list[Hit], *, heading: bool) -> None:
        if heading:
            self._console.print(_plain(query), style="bold")
        rows = [
            self._row(hit.memory)
            if hit.memory
            else ("", self._day(hit.at), self._words["message"], Text(_plain(hit.text)))
            for hit in hits
        ]
        self._table(rows, "no_hits")

    def _row(self, memory: Memory) -> tuple[str, str, str, Text]:
        text = Text(_plain(memory.finding.text))
        for mark in ("pinned" if memory.pinned else None, memory.status):
            if mark in self._words:
                text.append(f"  [{self._words[mark]}]", "yellow")
        return memory.id[:_SHORT_ID], self._day(memory.latest.at), self._words[memory.finding.kind], text

    def _table(self, rows: list[tuple[str, str, str, Text]], otherwise: str) -> None:
        table = Table.grid(padding=(0, 2))
        for style in ("cyan", "dim", "magenta"):
            table.add_column(style=style, no_wrap=True)
        table.add_column(overflow="fold")
        for row in rows:
            table.add_row(*row)
        self._console.print(table if rows else self._words[otherwise])

    def _day(self, at: float) -> str:
        return datetime.fromtimestamp(at, self._zone).date().isoformat()


def _plain(text: str) -> str:
    text = _CONTROL.sub(" ", text)
    return text if len(text) <= _EXCERPT else text[:_EXCERPT] + "…"


@contextlib.contextmanager
def progress(fewest: int = _WORTH_REPORTING) -> Iterator[Progress]:
    """On standard error: bars at a terminal, and otherwise a line for each tenth."""
    console = Console(stderr=True)
    bars = Bars(console=console, transient=True)
    tasks: dict[str, TaskID] = {}
    steps: dict[str, int] = {}

    def report(stage: str, done: int, total: int) -> None:
        if total < fewest:
            return
        if console.is_terminal:
            if stage not in tasks:
                bars.start()
                tasks[stage] = bars.add_task(stage.capitalize())
            bars.update(tasks[stage], completed=done, total=total)
        elif steps.get(stage) != (step := _STEPS_REPORTED * done // total):
            steps[stage] = step
            note(f"{stage}: {done:,} of {total:,}")

    try:
        yield report
    finally:
        if tasks:
            bars.stop()
