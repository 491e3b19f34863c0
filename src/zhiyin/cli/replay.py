"""`zhiyin replay`: a stored conversation, a turn at a time, with what was decided and why."""

import asyncio
import json
import os
import re
import sys
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime, tzinfo
from typing import Any

from rich.console import Console
from rich.table import Table
from rich.text import Text

from zhiyin import exercises, settings
from zhiyin.app import App
from zhiyin.cli.output import note
from zhiyin.conversation import storage
from zhiyin.conversation.reply import Trace
from zhiyin.errors import InputError
from zhiyin.text.files import read_yaml
from zhiyin.text.language import Language

_SHORT_ID = 8
_SHORTEST_ID = 4
# What a terminal would obey, or use to reorder a line. A newline is laid out by the table.
_UNSAFE = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")
_Fields = dict[str, Any]


@dataclass(frozen=True)
class _Found:
    language: Language | None
    conversations: list[_Fields]
    turns: list[_Fields]


def run(wanted: str | None, user: str | None, *, listing: bool, as_json: bool) -> None:
    if listing and wanted is not None:
        raise InputError("Give a conversation or --list, not both.")
    found = asyncio.run(_read(wanted, user, listing=listing))
    spoken = found.language or ("zh" if os.environ.get("LANG", "").startswith("zh") else "en")
    words = read_yaml("zhiyin.cli", "replay.yaml")[spoken]
    if not found.conversations:
        note(words["nothing"])
    elif as_json:
        for each in found.conversations if listing else found.turns:
            line = json.dumps(each, ensure_ascii=False)
            print(_UNSAFE.sub(lambda match: f"\\u{ord(match[0]):04x}", line))
    else:
        console = Console(markup=False, highlight=False, emoji=False)
        _show_conversations(console, found.conversations)
        _step_through(console, found.turns, words)


async def _read(wanted: str | None, user: str | None, *, listing: bool) -> _Found:
    # Never entered, so it neither fetches nor starts a model.
    app = App(settings.load(llm="off"))
    try:
        person = await app.person(user)
        zone, turns = app.zone(person), []
        known = await app.store.read(storage.listing, person)
        modes = await app.store.read(exercises.modes, person)
        if not listing:
            known = known[:1] if wanted is None else [_one(known, wanted)]
            for each in known:
                turns = await app.store.read(storage.turns, person, each.id, 1, sys.maxsize)
    finally:
        app.store.close()
    return _Found(
        person.profile.language,
        [
            {
                "id": each.id,
                "mode": modes.get(each.id),
                "time": _time(each.updated_at, zone),
                "title": each.title,
            }
            for each in known
        ],
        [_fields(turn, zone) for turn in turns],
    )


def _one(known: list[storage.Listing], wanted: str) -> storage.Listing:
    found = [each for each in known if each.id.startswith(wanted.lower())]
    if not found or len(wanted) < _SHORTEST_ID:
        raise InputError("There is no such conversation; `zhiyin replay --list` shows them.", "not_found")
    if len(found) > 1:
        raise InputError("More than one conversation's id starts that way; give more of it.")
    return found[0]


def _fields(turn: storage.Turn, zone: tzinfo) -> _Fields:
    reply = turn.reply
    trace = reply.trace if reply else Trace()
    # The crisis protocol answers on the screen's word, before anything else reads the message.
    verdicts = {"model": trace.appraisal, "local": trace.reading, "screen": trace.screen}
    by = next((name for name, verdict in verdicts.items() if verdict), None)
    return {
        "conversation_id": turn.conversation_id,
        "turn": turn.number,
        "time": _time(turn.created_at, zone),
        "message": turn.said,
        "reply": turn.shown,
        "finished": reply is not None,
        "engine": reply.engine if reply else None,
        "risk": reply.risk if reply else None,
        "move": reply.move if reply else None,
        "why": trace.why or None,
        "verdict": verdicts[by] if by else None,
        "verdict_by": by,
        "stage": reply.state.get("stage") if reply else None,
    }


def _time(at: float, zone: tzinfo) -> str:
    return datetime.fromtimestamp(at, zone).isoformat(timespec="seconds")


def _show_conversations(console: Console, conversations: list[_Fields]) -> None:
    table = Table.grid(padding=(0, 2))
    for style in ("cyan", "dim", "magenta"):
        table.add_column(style=style, no_wrap=True)
    table.add_column(overflow="fold")
    for each in conversations:
        table.add_row(each["id"][:_SHORT_ID], _minute(each["time"]), each["mode"], _safe(each["title"]))
    console.print(table)


def _step_through(console: Console, turns: list[_Fields], words: Mapping[str, str]) -> None:
    pausing = sys.stdin.isatty() and sys.stdout.isatty()
    for turn in turns:
        console.print()
        console.print(f"{turn['turn']}/{len(turns)}  {_minute(turn['time'])}", style="bold")
        console.print(_table(turn, words))
        if pausing and turn is not turns[-1]:
            try:
                key = console.input(Text(f"{words['keys']} ", "dim")).strip().lower()
            except EOFError:
                console.print()
                return
            if key == "q":
                return
            pausing = key != "a"


def _table(turn: _Fields, words: Mapping[str, str]) -> Table:
    verdict = turn["verdict"] and f"({words[turn['verdict_by']]}) {_pairs(turn['verdict'])}"
    unfinished = "" if turn["finished"] else f" ({words['unfinished']})"
    cells = turn | {"reply": (turn["reply"] + unfinished).strip(), "verdict": verdict}
    table = Table.grid(padding=(0, 2))
    table.add_column(style="magenta", no_wrap=True)
    table.add_column(overflow="fold")
    for name in ("message", "reply", "move", "why", "verdict", "stage"):
        if cells[name]:
            table.add_row(
                words[name], _safe(cells[name]), style="" if name in ("message", "reply") else "dim"
            )
    return table


def _pairs(values: Mapping[str, Any]) -> str:
    """Only what was found: an empty field and a "none" say nothing."""
    shown = []
    for name, value in values.items():
        if isinstance(value, Mapping):
            shown.append(f"{name}=({inner})" if (inner := _pairs(value)) else "")
        elif isinstance(value, list):
            shown.append(f"{name}={','.join(map(str, value))}" if value else "")
        elif value is not False and value not in (None, "", "none"):
            shown.append(f"{name}={value}")
    return "  ".join(filter(None, shown))


def _minute(time: str) -> str:
    return time[:16].replace("T", " ")


def _safe(text: str) -> Text:
    return Text(_UNSAFE.sub(lambda match: ascii(match[0])[1:-1], text.replace("\r\n", "\n")))
