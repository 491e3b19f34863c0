"""`zhiyin meditate`: a script for this moment and its sound, or a referral."""

from itertools import groupby
from typing import Any

from rich.console import Console

from zhiyin.api import Zhiyin
from zhiyin.cli.output import Notices, emit, note
from zhiyin.conversation.incoming import MESSAGE_LIMIT
from zhiyin.errors import InputError, VoiceError
from zhiyin.meditation import graph
from zhiyin.meditation.machine import Meditation
from zhiyin.meditation.messages import messages
from zhiyin.playback import files
from zhiyin.safety import rules
from zhiyin.text.files import read_yaml


def run(
    text: str,
    user: str | None,
    *,
    as_json: bool,
    audio: str | None,
    sound: str,
    subtitles: str | None,
    **options: Any,
) -> None:
    # A slip in a file's name must not turn a crisis away.
    if not rules.screen(text[:MESSAGE_LIMIT]).risk.urgent:
        _check(audio, sound, subtitles)
    notices = Notices()

    def progress(now: Meditation) -> None:
        if not now.status.finished:
            notices.tell([messages(now.request.language)["progress"][now.status] + "…"])

    with Zhiyin() as zhiyin:
        notices.tell(zhiyin.notices())
        meditation = zhiyin.meditate(text, user=user, on_progress=progress, **options)
        notices.tell(zhiyin.notices())
        summary = meditation.summary()
        if not as_json:
            show(meditation)
        if audio is not None and not meditation.referral:
            summary |= _speak(zhiyin, meditation, audio, user=user, sound=sound, subtitles=subtitles)
        if as_json:
            emit(summary)


def _check(audio: str | None, sound: str, subtitles: str | None) -> None:
    if audio is not None:
        files.Order.checked(audio, subtitles, sound)
    elif subtitles is not None or sound != "none":
        raise InputError("--sound and --subtitles go with --audio FILE.")


def _speak(zhiyin: Zhiyin, meditation: Meditation, audio: str, **options: Any) -> dict[str, Any]:
    """What it changes in the summary. With no voice, the script is still worth having."""
    words, notices = read_yaml("zhiyin.cli", "meditate.yaml")[meditation.request.language], Notices()

    def progress(stage: files.Stage, share: float) -> None:
        notices.tell([words[stage].format(percent=int(share * 10) * 10)])

    try:
        seconds = zhiyin.save_audio(meditation, audio, on_progress=progress, **options)
    except VoiceError as error:
        note(f"No audio was saved. {error}")
        return {"audio": None}
    note(words["saved"].format(file=audio))
    return {"audio": audio, "seconds": round(seconds, 1)}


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
    for aside in meditation.notes:
        console.print(f"\n{aside}", style="yellow")
    for (part, technique), segments in groupby(meditation.segments, lambda each: (each.part, each.technique)):
        console.print(f"\n{titles.get(technique, words['parts'][part])}", style="bold")
        for segment in segments:
            console.print(f"  {segment.text}", end="")
            console.print(f"  … {words['pause'].format(seconds=round(segment.pause_s))}", style="dim")
