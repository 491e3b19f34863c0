"""Cues as WebVTT or SubRip. Both open with the notice that AI made the audio."""

import html
from collections.abc import Iterator, Sequence

from zhiyin.text.language import Language
from zhiyin.voice import label
from zhiyin.voice.performance import Cue

# SubRip has no escapes, and players take <i> and {\an8} as styling.
_LOOK_ALIKES = str.maketrans("<>{}", "‹›｛｝")


def webvtt(cues: Sequence[Cue], language: Language) -> str:
    blocks = (
        f"{_clock(start, '.')} --> {_clock(end, '.')}\n{html.escape(text, quote=False)}\n"
        for start, end, text in _captions(cues, language)
    )
    return "\n".join(["WEBVTT\n", *blocks])


def srt(cues: Sequence[Cue], language: Language) -> str:
    return "\n".join(
        f"{number}\n{_clock(start, ',')} --> {_clock(end, ',')}\n{text.translate(_LOOK_ALIKES)}\n"
        for number, (start, end, text) in enumerate(_captions(cues, language), 1)
    )


def _captions(cues: Sequence[Cue], language: Language) -> Iterator[tuple[float, float, str]]:
    yield 0, (cues and cues[0].start) or 2, f"[{label.notice(language)}]"
    for cue in cues:
        if cue.end > cue.start and (text := " ".join(cue.text.split())):
            yield cue.start, cue.end, text


def _clock(seconds: float, point: str) -> str:
    whole, milliseconds = divmod(round(seconds * 1000), 1000)
    return f"{whole // 3600:02}:{whole // 60 % 60:02}:{whole % 60:02}{point}{milliseconds:03}"
