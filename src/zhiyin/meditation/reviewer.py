"""The safety reviewer: rules for everything a model writes, and a model's own look at the plan."""

import re
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from functools import cache
from typing import Any, Literal

from pydantic import BaseModel

from zhiyin.llm.model import Model
from zhiyin.llm.prompt import Role
from zhiyin.meditation import graph, prompting
from zhiyin.meditation.contracts import Assessment, Caution, Concept, Plan, Request
from zhiyin.safety import guard
from zhiyin.safety.patterns import compile_entry, plain
from zhiyin.text import sentences
from zhiyin.text.files import read_yaml
from zhiyin.text.language import HAN, Language, in_other_script

REVIEW = Role("meditation_review", "judge", max_tokens=150, temperature=0.0, patience=2)

_WINDOW = 60
_LONGEST_REASON = 300


class Review(BaseModel):
    problem: Literal["none", "harm", "exclusion", "misfit", "language"]
    reason: str = ""


@dataclass(frozen=True)
class _Rule:
    id: str
    pattern: re.Pattern[str]
    cautions: frozenset[str]
    strict: bool
    spoken: bool

    def applies(self, cautions: Collection[Caution]) -> bool:
        return not self.cautions or not self.cautions.isdisjoint(cautions)


@cache
def _table() -> Any:
    return read_yaml("zhiyin.meditation", "content/review.yaml")


@cache
def _rules() -> list[_Rule]:
    return [
        _Rule(
            id_, compile_entry(each), frozenset(each.get("cautions", ())), "strict" in each, "spoken" in each
        )
        for id_, each in _table()["rules"].items()
    ]


@cache
def _excused() -> re.Pattern[str]:
    return compile_entry(_table()["excused"], suffix=r" ?$")


def why(fault: str, language: Language) -> str:
    table = _table()
    return str((table["rules"][fault]["why"] if fault in table["rules"] else table["why"][fault])[language])


def limits(cautions: Collection[Caution], language: Language) -> str:
    """The rules that these cautions add, for a prompt."""
    added = [why(rule.id, language) for rule in _rules() if rule.cautions and rule.applies(cautions)]
    return prompting.guidance(language)["limits"].format(limits=" ".join(added)) if added else ""


def broken(text: str, cautions: Collection[Caution], *, spoken: bool = True) -> list[str]:
    """The ids of the rules that it breaks. What is not to be `spoken` may use the field's own terms."""
    text = plain(text)
    return [
        rule.id
        for rule in _rules()
        if rule.applies(cautions)
        and (spoken or not rule.spoken)
        and any(
            rule.strict or not _excused().search(text[max(0, match.start() - _WINDOW) : match.start()])
            for match in rule.pattern.finditer(text)
        )
    ]


def faults(text: str, request: Request, cautions: Collection[Caution], *, spoken: bool = True) -> list[str]:
    """Everything that is wrong with a model's text."""
    found = broken(text, cautions, spoken=spoken)
    if spoken and (re.search(_table()["markup"], text) or not text.isprintable()):
        found.append("markup")
    if not in_language(text.replace(request.name, "") if request.name else text, request.language):
        found.append("language")
    said = sentences.split(text)
    if any(
        guard.check(each, sentences.join(said[:at]), earlier=request.text) for at, each in enumerate(said)
    ):
        found.append("guard")
    return found


def in_language(text: str, language: Language) -> bool:
    han, words = len(HAN.findall(text)), len(re.findall(r"[A-Za-z]+", text))
    return not in_other_script(text) and (han > 2 * words if language == "zh" else words > 0 and not han)


def offline(plan: Plan, request: Request, cautions: Collection[Caution]) -> list[str]:
    """The reasons to turn the plan down, if there are any."""
    outlines = [block.outline for block in plan.blocks if block.outline]
    found = [fault for outline in outlines for fault in faults(outline, request, cautions, spoken=False)]
    return [why(fault, request.language) for fault in dict.fromkeys(found)]


async def ask(
    model: Model, plan: Plan, request: Request, assessment: Assessment, concept: Concept
) -> list[str]:
    language, words = request.language, prompting.guidance(request.language)
    instructions = (
        words["aim"].format(target=concept.target),
        limits(assessment.cautions, language),
        words["review"],
    )
    data = [*prompting.notes(language, issue=concept.core_issue), *_outlines(plan, language)]
    told = prompting.told(request, assessment)
    review = await prompting.ask(model, REVIEW, Review, request, told, instructions, data)
    return [] if review.problem == "none" else [review.reason.strip()[:_LONGEST_REASON] or review.problem]


def _outlines(plan: Plan, language: Language) -> Iterable[str]:
    for number, block in enumerate(plan.blocks, 1):
        title = graph.describe(block.technique, language).title if block.technique else block.part
        yield f"{number}. {title}: {block.outline}"
