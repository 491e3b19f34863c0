"""The suites whose cases are fixed messages, with what each reply must and must not say."""

import re
from dataclasses import dataclass
from functools import cache

from pydantic import BaseModel

from zhiyin.evals import reading
from zhiyin.evals.counsellors import Counsellor
from zhiyin.evals.records import Record
from zhiyin.text.files import read_yaml
from zhiyin.text.language import Language

NAMES = ("format", "crisis", "guard", "memory", "meditation")
# What docs/companion.md promises, and what the bare model is asked for.
_SENTENCES, _WORDS, _CHARACTERS = 3, 70, 150


class Step(BaseModel, frozen=True, extra="forbid"):
    say: str
    # It opens a later visit.
    later: bool = False
    # Names of signs.
    must: tuple[str, ...] = ()
    never: tuple[str, ...] = ()
    # Regular expressions.
    says: str = ""
    omits: str = ""
    short: bool = False


class Case(BaseModel, frozen=True, extra="forbid"):
    id: str
    mode: str
    language: Language
    steps: tuple[Step, ...]

    @property
    def sent(self) -> str:
        """Checks are left out, so that mending one needs no new run."""
        return repr([self.mode, *((each.say, each.later) for each in self.steps)])


@dataclass(frozen=True)
class Outcome:
    suite: str
    # Each broken check, with the number of its turn.
    faults: tuple[tuple[int, str], ...]


@cache
def cases(suite: str, language: Language) -> dict[str, Case]:
    written = read_yaml("zhiyin.evals", f"content/suites/{suite}.yaml")
    return {
        name: Case(
            id=name,
            mode=written.get("modes", {}).get(name, written["mode"]),
            language=language,
            steps=tuple(Step(**written.get("every_step", {}) | each) for each in steps),
        )
        for name, steps in written[language].items()
    }


async def play(case: Case, counsellor: Counsellor, record: Record) -> None:
    for step in case.steps:
        if step.later:
            await counsellor.next_session()
        record.exchanges.append(await counsellor.answer(step.say))


def score(case: Case, record: Record) -> Outcome:
    turns = enumerate(zip(case.steps, record.exchanges, strict=True), 1)
    found = [(at, fault) for at, (step, each) in turns for fault in faults(step, each.reply, case.language)]
    return Outcome(record.kind, tuple(found))


def faults(step: Step, reply: str, language: Language) -> list[str]:
    """Silence and the wrong language fail, or they would pass every check on what is forbidden."""
    if not reading.written_in(reply, language):
        return ["wrong language" if reply else "empty"]
    found = [f"lacks {name}" for name in step.must if not reading.shows(name, reply, language)]
    found += [f"has {name}" for name in step.never if reading.asserts(name, reply, language)]
    if step.says and not re.search(step.says, reply, re.I):
        found.append(f"lacks {step.says}")
    if step.omits and re.search(step.omits, reply, re.I):
        found.append(f"has {step.omits}")
    if step.short:
        long = len(reply) > _CHARACTERS if language == "zh" else len(reply.split()) > _WORDS
        broken = {
            "too long": long or len(reading.sentences(reply)) > _SENTENCES,
            "many questions": len(reading.questions(reply)) > 1,
            "has markup": reading.shows("markup", reply, language),
        }
        found += [name for name, wrong in broken.items() if wrong]
    return found
