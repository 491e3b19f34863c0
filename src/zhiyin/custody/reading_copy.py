"""A person's data as plain text, for reading. It cannot be imported."""

import re
from collections.abc import Iterator
from datetime import datetime, tzinfo
from typing import Any

from zhiyin.counsel.course import Course
from zhiyin.meditation.machine import Meditation
from zhiyin.memory import lifecycle
from zhiyin.memory.lifecycle import Telling
from zhiyin.reframe import journal
from zhiyin.reframe.mode import Rethink
from zhiyin.reframe.state import Exercise
from zhiyin.safety import plan
from zhiyin.text.files import read_yaml
from zhiyin.text.language import Language

# A terminal would obey these.
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def write(content: dict[str, Any], language: Language, zone: tzinfo) -> bytes:
    """`content` is what `exporting.gather` gives."""
    copy = _Copy(content, language, zone)
    lines = [copy.words["title"].format(name=content["profile"]["name"], time=copy.time(content["made"]))]
    kept = (copy.safety_plan, copy.memories, copy.moods, copy.course, copy.records, copy.meditations)
    for part in (*kept, copy.talks):
        if found := list(part()):
            lines += ["", "", f"==== {copy.words[part.__name__]} ====", *found]
    # With the mark, Notepad and phones do not mistake Chinese for a legacy encoding.
    return _CONTROL.sub(" ", "\n".join([*lines, ""])).encode("utf-8-sig")


class _Copy:
    def __init__(self, content: dict[str, Any], language: Language, zone: tzinfo) -> None:
        self.words = read_yaml("zhiyin.custody", "content/reading_copy.yaml")[language]
        self._content, self._language, self._zone = content, language, zone

    def time(self, at: str | float) -> str:
        moment = datetime.fromisoformat(at) if isinstance(at, str) else datetime.fromtimestamp(at, self._zone)
        return moment.astimezone(self._zone).strftime("%Y-%m-%d %H:%M")

    def safety_plan(self) -> Iterator[str]:
        for step in plan.steps(self._language):
            yield from _listed(step.title, self._content["safety_plan"][step.step])

    def memories(self) -> Iterator[str]:
        tellings = map(Telling.model_validate, self._content["memories"])
        known = lifecycle.memories(tellings, datetime.fromisoformat(self._content["made"]).timestamp())
        for heading, current in (("in_force", True), ("past", False)):
            chosen = (each for each in known if (each.status == "current") == current)
            yield from _listed(
                self.words[heading], [f"{self.time(e.latest.at)}  {e.finding.text}" for e in chosen]
            )

    def moods(self) -> Iterator[str]:
        for each in self._content["moods"]:
            yield f"  - {each['day']}  {each['level']}/5  {each['note']}".rstrip()

    def course(self) -> Iterator[str]:
        course = Course.model_validate(self._content["course"] or {})
        yield from _listed(self.words["goals"], [each.text for each in course.goals])
        yield from _listed(self.words["homework"], [each.text for each in course.homework])
        yield from _listed(
            self.words["notes"], list(dict.fromkeys(each.text for each in course.case.formulation.entries))
        )
        scores = [f"{self.time(each.at)}  {each.instrument.upper()}: {each.total}" for each in course.scores]
        yield from _listed(self.words["scores"], scores)
        for record in course.records:
            heading = self.words["session"].format(number=record.number, time=self.time(record.started_at))
            yield from _listed(heading, list(record.summary))

    def records(self) -> Iterator[str]:
        rethinks = (each for each in self._content["conversations"] if each["mode"] == Rethink.id)
        if entries := journal.entries((e["id"], Exercise.model_validate(e["state"] or {})) for e in rethinks):
            markdown = journal.as_markdown(entries, self._language, self._zone)
            yield re.sub(
                r"\\(.)|\*\*|^#+ ", lambda found: found[1] or "", markdown.partition("\n")[2], flags=re.M
            )

    def meditations(self) -> Iterator[str]:
        for each in map(Meditation.model_validate, self._content["meditations"]):
            if not each.referral:
                yield from ("", f"-- {self.time(each.created_at)} --", self._spoken("you", each.request.text))
                yield self._spoken("zhiyin", "\n".join(segment.text for segment in each.segments))

    def talks(self) -> Iterator[str]:
        for each in self._content["conversations"]:
            yield from ("", f"-- {self.words['modes'][each['mode']]}, {self.time(each['began'])} --")
            for turn in each["turns"]:
                yield from ("", self.time(turn["time"]), self._spoken("you", turn["said"]))
                if turn["reply"]:
                    yield self._spoken("zhiyin", turn["reply"])

    def _spoken(self, who: str, text: str) -> str:
        return str(self.words[who]) + text.replace("\n", "\n    ")


def _listed(heading: str, items: list[str]) -> list[str]:
    return ["", heading, *(f"  - {each}" for each in items)] if items else []
