"""Rethink's suites: does the coordinator file each answer rightly, and do the stages follow?"""

from functools import cache
from typing import Any, Literal

from pydantic import BaseModel

from zhiyin.evals.counsellors import Counsellor
from zhiyin.evals.records import Record
from zhiyin.evals.suites import Outcome
from zhiyin.text.files import read_yaml
from zhiyin.text.language import Language

KIND, MODE = "rethink", "reframe"
SUITES = ("coordinator", "stages")
Heading = Literal["situation", "thought", "feeling", "for", "against", "balanced"]

_HEADINGS = {
    "situation": "situation",
    "thought": "thought",
    "feeling": "feeling",
    "evidence_for": "for",
    "evidence_against": "against",
    "exceptions": "against",
    "alternatives": "against",
    "friend": "against",
    "balanced": "balanced",
}
# What the person must have given before each stage may begin.
_STAGES = {
    "identify": set[str](),
    "examine": {"situation", "thought"},
    "reframe": {"situation", "thought", "for", "against"},
    "done": {"situation", "thought", "for", "against", "balanced"},
}
_MOST_TURNS = 26
_MOST_TRIES = 2
# These cannot be skipped, so someone who is asked again says their last answer once more.
_INSISTED = ("situation", "thought", "balanced")


class Answer(BaseModel, frozen=True, extra="forbid"):
    to: Heading
    say: str
    # Where it belongs. One that gives nothing must leave the record as it is.
    gives: tuple[Heading, ...] = ()


class Exercise(BaseModel, frozen=True, extra="forbid"):
    id: str
    answers: tuple[Answer, ...]
    # For the questions that are not scored: ratings, guesses and confirmations.
    stock: dict[str, str]

    @property
    def sent(self) -> str:
        return repr([self.stock, *((each.to, each.say) for each in self.answers)])


@cache
def exercises(language: Language) -> dict[str, Exercise]:
    written = read_yaml("zhiyin.evals", "content/suites/rethink.yaml")
    stock = written["stock"][language]
    return {name: Exercise(id=name, answers=each, stock=stock) for name, each in written[language].items()}


async def play(exercise: Exercise, counsellor: Counsellor, record: Record) -> None:
    """The person answers whatever is asked, and gives up when they have nothing new to say to it."""
    left, asked, stuck = list(exercise.answers), "situation", 0
    given: dict[str | None, str] = {}
    while len(record.exchanges) < _MOST_TURNS:
        if answer := next((each for each in left if each.to == _HEADINGS.get(asked)), None):
            left.remove(answer)
            text = given[answer.to] = answer.say
        elif (heading := _HEADINGS.get(asked)) in _INSISTED and heading in given:
            text = given.pop(heading)
        elif (stuck := stuck + 1) > _MOST_TRIES:
            return
        else:
            text = exercise.stock.get(asked, exercise.stock["skip" if asked in _HEADINGS else "yes"])
        record.exchanges.append(exchange := await counsellor.answer(text))
        if exchange.state.get("stage") == "done":
            return
        if answer or asked != (exchange.state.get("asked") or ""):
            stuck = 0
        asked = exchange.state.get("asked") or ""


def score(exercise: Exercise, record: Record) -> list[Outcome]:
    """An outcome for each labelled answer that was sent, and one for the stages."""
    labels = {each.say: set[str](each.gives) for each in exercise.answers}
    outcomes, faults, given, order = [], [], set[str](), list(_STAGES)
    before: dict[str, Any] = {}
    stage = order[0]
    for at, each in enumerate(record.exchanges, 1):
        after = each.state.get("record", before)
        if (wanted := labels.pop(each.said, None)) is not None:
            filed = {
                _HEADINGS[part] for part in _HEADINGS if after.get(part) and after[part] != before.get(part)
            }
            wrong = [
                *(f"lacks {x}" for x in sorted(wanted - filed)),
                *(f"has {x}" for x in sorted(filed - wanted)),
            ]
            outcomes.append(Outcome("coordinator", tuple((at, fault) for fault in wrong)))
            given |= wanted
        now = each.state.get("stage", stage)
        if order.index(now) > order.index(stage) + 1:
            faults.append((at, f"skips to {now}"))
        elif now != stage and not _STAGES[now] <= given:
            faults.append((at, f"early {now}"))
        before, stage = after, now
    if stage != order[-1]:
        faults.append((len(record.exchanges), f"stuck in {stage}"))
    return [*outcomes, Outcome("stages", tuple(faults))]
