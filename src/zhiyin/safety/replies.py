"""Puts a step of the crisis protocol into words, with numbers from the table."""

from dataclasses import dataclass

from zhiyin.safety.lines import Helplines, Line, Service
from zhiyin.safety.plan import ENTRY_CHARACTERS, HELPFUL, Entry, PlanStep, SafetyPlan, steps
from zhiyin.safety.rules import Concern
from zhiyin.safety.state import Step
from zhiyin.safety.wording import wording
from zhiyin.text.language import Language

_LOCAL_OFFERS = 3


@dataclass(frozen=True)
class CrisisReply:
    text: str
    choices: tuple[str, ...]
    shows_lines: bool
    # What the step adds to the safety plan.
    entry: Entry | None = None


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


def _specialist(lines: list[Line], phrases: dict[str, str]) -> str:
    said = phrases["or"].join(_item(line, phrases) for line in lines)
    return said + phrases["daytime"] if lines and not any(map(_always_open, lines)) else said


def _local(lines: Helplines, concern: Concern, phrases: dict[str, str]) -> str:
    """The operator's own services that need no phone call."""
    audiences = ("general", "abuse") if concern is Concern.ABUSE else ("general",)
    found: list[tuple[str, Line | Service]] = [
        (_item(line, phrases), line) for line in lines.lines if line.local and line.how != "call"
    ]
    found += [
        (phrases[each.how].format(name=each.name, address=each.address), each) for each in lines.services
    ]
    offers = [
        phrases["hours"].format(service=said, hours=each.hours) if each.hours else said
        for said, each in found
        if each.concern in audiences
    ]
    return phrases["local"].format(services=phrases["or"].join(offers[:_LOCAL_OFFERS])) if offers else ""


def _numbers(lines: Helplines, phrases: dict[str, str]) -> dict[str, str]:
    general = [line for line in lines.lines if line.concern == "general"] or lines.lines
    written = [line for line in general if line.how != "call" and not line.local]
    frame = "unknown" if lines.region is None else "inferred" if lines.inferred else "set"
    place = {"region": lines.region_name, "directory": lines.directory}

    if lines.region is None:
        offer = brief = phrases["or"].join(_item(line, phrases, "abroad") for line in general)
    else:
        offer = _first_choice(general, phrases)
        brief = _item(next(filter(_always_open, general), general[0]), phrases)

    for_abuse = [line for kind in ("abuse", "youth") for line in lines.lines if line.concern == kind][:2]
    youth = [line for line in lines.lines if line.concern == "youth"][:1]
    abuse = _specialist(for_abuse, phrases)
    for_a_child = _specialist(youth or for_abuse, phrases)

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
        "young_lines": phrases[f"lines_{abuse_frame}"].format(lines=for_a_child or offer, **place),
        "youth_line": phrases["youth_line"].format(line=_item(youth[0], phrases)) if youth else "",
        "plan_line": (
            phrases["plan_line"].format(**next(filter(_always_open, general), general[0]).model_dump())
            if lines.region
            else phrases["plan_any_line"].format(**place)
        ),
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


def _entry(step: Step, language: Language, line: str) -> Entry | None:
    if not (writes := step.writes):
        return None
    if writes.example is not None:
        return Entry(writes.step, wording(language)["steps"][writes.step]["examples"][writes.example])
    return Entry(writes.step, writes.text or line[:ENTRY_CHARACTERS], writes.removes)


def _plan(step: Step, plan: SafetyPlan, language: Language) -> dict[str, str]:
    phrases = wording(language)["phrases"]
    between = phrases["plan_between"]
    current = wording(language)["steps"][step.plan_step or PlanStep.SIGNS]
    rows = (
        phrases["plan_row"].format(
            number=number,
            title=each.title,
            entries=between.join(plan.entries(each.step)) or phrases["plan_blank"],
        )
        for number, each in enumerate(steps(language), 1)
    )
    helpful = [entry for each in HELPFUL for entry in plan.entries(each)]
    variant = dict(step.parts).get("plan.recall", 0)
    return {
        "plan": "\n".join(rows),
        "written": step.writes.text if step.writes else "",
        "prompt": current["prompt"],
        "examples": between.join(current["examples"]),
        "entry": helpful[variant % len(helpful)] if helpful else "",
    }


def write(
    step: Step, language: Language, lines: Helplines, *, privacy: str, paused: bool = False
) -> CrisisReply:
    """`paused` says that the protocol interrupted something, to which it can offer to return."""
    words = wording(language)
    phrases = words["phrases"]
    values = _numbers(lines, phrases) | {"privacy": privacy, "local": _local(lines, step.concern, phrases)}
    entry = _entry(step, language, values["plan_line"])
    values |= _plan(step, step.plan.adding(entry) if entry else step.plan, language)
    swaps = {"invite": "invite.back"} if paused and step.name == "resume" else {}
    text = ""
    for part, variant in step.parts:
        gap = "" if not text or text.endswith("\n") else phrases["space"]
        text += gap + words["parts"][swaps.get(part, part)][variant].format(**values).strip(" ")
    choices = words["choices"][step.question].values() if step.question else ()
    return CrisisReply(text.strip(), tuple(choices), step.shows_lines, entry)
