"""`zhiyin meditate`: a script for this moment, or a referral."""

from itertools import groupby
from typing import Any

from rich.console import Console

from zhiyin.api import Zhiyin
from zhiyin.cli.output import Notices, emit
from zhiyin.meditation import graph
from zhiyin.meditation.machine import Meditation
from zhiyin.meditation.messages import messages


def run(text: str, user: str | None, *, as_json: bool, **options: Any) -> None:
    notices = Notices()

    def progress(now: Meditation) -> None:
        if not now.status.finished:
            notices.tell([messages(now.request.language)["progress"][now.status] + "…"])

    with Zhiyin() as zhiyin:
        notices.tell(zhiyin.notices())
        meditation = zhiyin.meditate(text, user=user, on_progress=progress, **options)
        notices.tell(zhiyin.notices())
        if as_json:
            emit(meditation.summary())
        else:
            show(meditation)


def show(meditation: Meditation) -> None:
    console = Console(markup=False, highlight=False, emoji=False, soft_wrap=True)
    if meditation.referral:
        console.print(meditation.referral.text)
        return
    language = meditation.request.language
    words = messages(language)
    titles = {each: graph.describe(each, language).title for each in meditation.techniques}
    heading = words["heading"].format(
        minutes=f"{meditation.request.minutes:g}", techniques=words["report"]["between"].join(titles.values())
    )
    console.print(heading, style="bold green")
    console.print(words["label"][meditation.engine], style="dim")
    for note in meditation.notes:
        console.print(f"\n{note}", style="yellow")
    for (part, technique), segments in groupby(meditation.segments, lambda each: (each.part, each.technique)):
        console.print(f"\n{titles.get(technique, words['parts'][part])}", style="bold")
        for segment in segments:
            console.print(f"  {segment.text}", end="")
            console.print(f"  … {words['pause'].format(seconds=round(segment.pause_s))}", style="dim")
