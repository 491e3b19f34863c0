"""Puts a step of the crisis protocol into words, with numbers from the table."""

from dataclasses import dataclass

from zhiyin.safety.lines import Helplines, Line
from zhiyin.safety.patterns import content
from zhiyin.safety.state import Step
from zhiyin.text.language import Language


@dataclass(frozen=True)
class CrisisReply:
    text: str
    choices: tuple[str, ...]
    shows_lines: bool


def _item(how: str, line: Line, phrases: dict[str, str]) -> str:
    note = phrases["comma"].join(filter(None, (line.name, line.hours)))
    return phrases[how].format(number=line.number, note=note)


def _listed(lines: list[Line], phrases: dict[str, str]) -> str:
    named = [(line.how, line) for line in lines[:2]]
    if [how for how, _ in named] == ["call", "text"] and lines[0].number == lines[1].number:
        return _item("call_or_text", lines[0], phrases)
    items = (_item(how, line, phrases) for how, line in named)
    return phrases["or"].join(items)


def _numbers(lines: Helplines, phrases: dict[str, str]) -> dict[str, str]:
    general = [line for line in lines.lines if line.concern == "general"] or lines.lines
    for_abuse = [line for line in lines.lines if line.concern == "abuse"]
    for_youth = [line for line in lines.lines if line.concern == "youth"]
    written = [line for line in general if line.how != "call"]
    single = general if lines.region is None else _night_line(general)
    place = {"region": lines.region_name, "directory": lines.directory}
    frame = "unknown" if lines.region is None else "inferred" if lines.inferred else "set"

    def offer(found: list[Line]) -> str:
        return phrases[f"lines_{frame}"].format(lines=_listed(found, phrases), **place)

    def urgent(number: str) -> str:
        return phrases[f"emergency_{frame if number else 'unknown'}"].format(number=number, **place)

    return {
        "lines": offer(general),
        "line": offer(single),
        "line_too": phrases["lines_set" if frame == "set" else "lines_unknown"].format(
            lines=_listed(single, phrases), **place
        ),
        "abuse_lines": offer(for_abuse + for_youth + general),
        "in_writing": phrases["text_line" if written else "no_text_line"].format(
            lines=_listed(written[:1], phrases)
        ),
        "emergency": urgent(lines.emergency),
        "ambulance": urgent(lines.ambulance or lines.emergency),
        "police": urgent(lines.police or lines.emergency),
    }


def _night_line(lines: list[Line]) -> list[Line]:
    """When only one line is named, it is one that answers at any hour."""
    return [next((line for line in lines if "24" in line.hours), lines[0])]


def write(step: Step, language: Language, lines: Helplines, *, privacy: str) -> CrisisReply:
    wording = content(f"replies_{language}")
    values = _numbers(lines, wording["phrases"]) | {"privacy": privacy}
    sentences = (wording["parts"][part][variant].format(**values).strip() for part, variant in step.parts)
    choices = wording["choices"][step.question].values() if step.question else ()
    return CrisisReply(wording["phrases"]["space"].join(sentences), tuple(choices), step.shows_lines)
