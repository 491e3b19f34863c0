"""The guide: one block in a model's words. Its offline answer is the composer's, which is also its draft."""

import asyncio
import re
from collections.abc import Sequence
from difflib import SequenceMatcher

from pydantic import BaseModel, Field

from zhiyin.llm.model import Model
from zhiyin.llm.prompt import Role
from zhiyin.meditation import prompting, quoting, reviewer, timing
from zhiyin.meditation.contracts import Assessment, Part, Request, Segment
from zhiyin.meditation.script import Stretch
from zhiyin.safety import guard_sources
from zhiyin.text.language import HAN, Language, units
from zhiyin.voice.pace import speaking_seconds

GUIDE = Role("meditation_guide", "write", max_tokens=1500, temperature=0.7, patience=6)

_LONGEST_LINE_UNITS = 50
# Anything this short is speech only if it ends as a sentence does.
_FRAGMENT_UNITS = 2
# Against the draft's speech: less than the first is completed from the draft, and the second is the most.
_ENOUGH, _MOST = 0.5, 1.3
_FEWEST_LINES = 2
_SLACK_SECONDS = 1.5
_ALIKE = 0.55
_PIECE = re.compile(r"[a-z']+|\w")


class Line(BaseModel):
    text: str
    pause: int = Field(default=6, ge=2, le=30)


class Lines(BaseModel):
    lines: list[Line] = Field(max_length=40)


async def ask(
    model: Model, stretch: Stretch, before: Sequence[Segment], request: Request, assessment: Assessment
) -> tuple[Segment, ...]:
    """Nothing, if too little of what it wrote can be used. `before` is the script so far."""
    language, words, block = request.language, prompting.guidance(request.language), stretch.block
    draft = "\n".join(segment.text for segment in stretch.written)
    length = len(HAN.findall(draft)) if language == "zh" else len(draft.split())
    count = max(len(stretch.written), _FEWEST_LINES)
    name = request.name if block.part in (Part.OPENING, Part.CLOSING) else ""
    instructions = (
        reviewer.limits(assessment.cautions, language),
        words["guide"].format(part=block.part, tone=block.tone, lines=count, length=length),
        words["named" if name else "unnamed"],
    )
    last = " ".join(segment.text for segment in before[-3:])
    data = [
        *prompting.portrait(assessment, language),
        *prompting.notes(language, name=name, outline=block.outline, before=last, draft=draft),
    ]
    told = prompting.told(request, assessment)
    answer = await prompting.ask(model, GUIDE, Lines, request, told, instructions, data)
    return await asyncio.to_thread(_accepted, answer.lines, stretch, request, assessment)


def _accepted(
    lines: Sequence[Line], stretch: Stretch, request: Request, assessment: Assessment
) -> tuple[Segment, ...]:
    """The lines up to the first that breaks a rule, made to last as long as the draft."""
    language, draft, block = request.language, stretch.written, stretch.block
    spoken: list[Segment] = []
    whole = True
    for line in lines:
        text = " ".join(line.text.split())
        if any(text == each.text for each in spoken):
            continue
        # What follows a bad line may lean on it, as "and let it out" does on "hold your breath".
        if all(text != each.text for each in draft) and not _sound(text, request, assessment):
            whole = False
            break
        marks = {"part": block.part, "tone": block.tone, "technique": block.technique}
        spoken.append(
            Segment.model_validate(marks | {"text": text, "pause_s": line.pause, "engine": "model"})
        )
    if len(spoken) < _FEWEST_LINES:
        return ()
    seconds, room = timing.length(draft, language), _speech(draft, language)
    if not whole or _speech(spoken, language) < _ENOUGH * room:
        spoken += _rest(draft, spoken, language)
    while True:
        theirs = _left_out(draft, spoken, request, assessment) if block.part is Part.OPENING else []
        most = min(_MOST * room, seconds - len(theirs + spoken))
        if len(spoken) <= _FEWEST_LINES or _speech(theirs + spoken, language) <= most:
            break
        del spoken[-2]
    spoken = theirs + spoken
    longest = timing.longest_pause(assessment.cautions, request.minutes)
    fitted = timing.fit(spoken, seconds, language, longest=longest)
    return tuple(fitted) if abs(timing.length(fitted, language) - seconds) <= _SLACK_SECONDS else ()


def _left_out(
    draft: Sequence[Segment], spoken: Sequence[Segment], request: Request, assessment: Assessment
) -> list[Segment]:
    """The draft's lines with their name, situation or words, if the model left those out."""
    said = " ".join(segment.text for segment in spoken)
    phrases = filter(None, (request.name, assessment.situation, assessment.words))
    missing = [each for each in phrases if not quoting.mentions(said, each, request.language)]
    return [line for line in draft if any(each in line.text for each in missing)]


def _sound(text: str, request: Request, assessment: Assessment) -> bool:
    return (
        0 < units(text) <= _LONGEST_LINE_UNITS
        and (units(text) > _FRAGMENT_UNITS or not text[-1].isalnum())
        and not reviewer.faults(text, request, assessment.cautions)
        and not guard_sources.invents_number(text, request.text)
    )


def _speech(segments: Sequence[Segment], language: Language) -> float:
    return sum(speaking_seconds(segment.text, language) for segment in segments)


def _rest(draft: Sequence[Segment], spoken: Sequence[Segment], language: Language) -> Sequence[Segment]:
    """The draft from where the model left off: past as many words, and past any line that it reworded."""
    said = _speech(spoken, language)
    start = next((at for at in range(len(draft)) if _speech(draft[:at], language) >= said), len(draft) - 1)
    reworded = [at for at, line in enumerate(draft) if any(_alike(line.text, each.text) for each in spoken)]
    return draft[max(start, max(reworded, default=-1) + 1) :]


def _alike(one: str, other: str) -> bool:
    return SequenceMatcher(None, _PIECE.findall(one.lower()), _PIECE.findall(other.lower())).ratio() >= _ALIKE
