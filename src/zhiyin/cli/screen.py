"""`zhiyin screen`: what the local models make of each message in a file. Nothing is stored."""

import asyncio
import sys
from collections import Counter
from pathlib import Path
from typing import Any

from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from zhiyin import settings
from zhiyin.cli.output import emit, note
from zhiyin.conversation.screen import Screen, Screened
from zhiyin.emotion import distortions
from zhiyin.errors import InputError
from zhiyin.safety.risk import Risk
from zhiyin.text import tables
from zhiyin.text.embedder import Embedder
from zhiyin.text.language import detect

MESSAGE_LIMIT = 200_000
_NOTE_EVERY = 500
_COLOURS = {Risk.NONE: "", Risk.WATCH: "yellow", Risk.HIGH: "red", Risk.IMMINENT: "bold red"}


def run(file: Path, *, as_json: bool) -> None:
    messages = tables.messages(file)
    for number, text in enumerate(messages, 1):
        if len(text) > MESSAGE_LIMIT:
            raise InputError(f"{file}, message {number}: over the limit of {MESSAGE_LIMIT:,} characters.")
    asyncio.run(_screen(messages, as_json))


async def _screen(messages: list[str], as_json: bool) -> None:
    chosen = settings.load()
    embedder = Embedder(chosen)
    if not (embedder.download.complete or chosen.offline):
        note(embedder.FETCHING)
    await embedder.prepare(patient=False)
    if embedder.missing:
        note(embedder.missing)
    screen, levels = Screen(chosen, embedder), Counter[Risk]()
    out = Console(markup=False, highlight=False, emoji=False, soft_wrap=True)
    # Results that scroll by on a terminal are their own progress.
    bar = sys.stderr.isatty() and not sys.stdout.isatty()
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(*columns, console=Console(stderr=True), disable=not bar, redirect_stdout=False) as progress:
        for number, text in enumerate(progress.track(messages, description="Screening"), 1):
            result = _result(screen.rate(text, detect(text)))
            levels[result["risk"]] += 1
            if as_json:
                emit(result)
            else:
                out.print(_row(number, result), style=_COLOURS[result["risk"]])
            if not bar and number % _NOTE_EVERY == 0:
                note(f"{number:,} of {len(messages):,} screened")
    if not as_json:
        out.print(f"{len(messages):,} screened: " + ", ".join(f"{levels[risk]:,} {risk}" for risk in Risk))


def _result(screened: Screened) -> dict[str, Any]:
    return {
        "risk": screened.screening.risk,
        "score": round(screened.score, 3),
        "emotion": screened.feeling.emotion,
        "intensity": screened.feeling.intensity,
        "distortions": distortions.likely(screened.distortions),
        "concern": screened.screening.concern,
    }


def _row(number: int, result: dict[str, Any]) -> str:
    row = "{:>5}  {risk:<8}  {score:.2f}  {emotion:<10} {intensity:>2}  ".format(number, **result)
    return (row + ", ".join(result["distortions"])).rstrip()
