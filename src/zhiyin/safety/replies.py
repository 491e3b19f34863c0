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


def _always_open(line: Line) -> bool:
    return "24" in line.hours


def _item(line: Line, phrases: dict[str, str], form: str = "") -> str:
    return phrases[form or line.how].format(number=line.number, name=line.name)


def _first_choice(lines: list[Line], phrases: dict[str, str]) -> str:
    """One line, and a second only when the first may not answer at night."""
    first = lines[0]
    by_text_too = first.how == "call" and any(
        (line.how, line.number) == ("text", first.number) for line in lines
    )
    said = _item(first, phrases, "call_or_text" if by_text_too else "")
    night = next(filter(_always_open, lines), first)
    if night is first:
        return said
    return said + phrases["no_answer"] + _item(night, phrases, "number" if night.how == "call" else "")


def _numbers(lines: Helplines, phrases: dict[str, str]) -> dict[str, str]:
    general = [line for line in lines.lines if line.concern == "general"] or lines.lines
    written = [line for line in general if line.how != "call"]
    frame = "unknown" if lines.region is None else "inferred" if lines.inferred else "set"
    place = {"region": lines.region_name, "directory": lines.directory}

    if lines.region is None:
        offer = brief = phrases["or"].join(_item(line, phrases, "abroad") for line in general)
    else:
        offer = _first_choice(general, phrases)
        brief = _item(next(filter(_always_open, general), general[0]), phrases)

    for_abuse = [line for kind in ("abuse", "youth") for line in lines.lines if line.concern == kind][:2]
    abuse = phrases["or"].join(_item(line, phrases) for line in for_abuse)
    if for_abuse and not any(map(_always_open, for_abuse)):
        abuse += phrases["daytime"]

    # The police number, in the same sentence, has already named the region.
    abuse_frame = "set" if lines.emergency else frame

    def urgent(kind: str, number: str) -> str:
        return phrases[f"emergency_{frame if number else 'unknown'}"].format(
            kind=phrases[kind], number=number.replace(" / ", phrases["or_number"]), **place
        )

    return {
        "lines": phrases[f"lines_{frame}"].format(lines=offer, **place),
        "line_too": brief,
        "abuse_lines": phrases[f"lines_{abuse_frame}"].format(lines=abuse or offer, **place),
        "directory": lines.directory,
        "in_writing": (
            phrases["text_line"].format(lines=_item(written[0], phrases))
            if written
            else phrases["no_text_line"]
        ),
        "emergency": urgent("emergency", lines.emergency),
        "ambulance": urgent("ambulance", lines.ambulance or lines.emergency),
        "police": urgent("police", lines.police or lines.emergency),
    }


def write(step: Step, language: Language, lines: Helplines, *, privacy: str) -> CrisisReply:
    wording = content(f"replies_{language}")
    values = _numbers(lines, wording["phrases"]) | {"privacy": privacy}
    sentences = (wording["parts"][part][variant].format(**values).strip() for part, variant in step.parts)
    choices = wording["choices"][step.question].values() if step.question else ()
    return CrisisReply(wording["phrases"]["space"].join(sentences), tuple(choices), step.shows_lines)
