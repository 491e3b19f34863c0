"""A model's marks for two counsellors who met the same client, asked for in both orders."""

import contextlib
from typing import Any

import json_repair

from zhiyin.evals import plain
from zhiyin.evals.records import Grade, Record
from zhiyin.evals.simulation import transcript
from zhiyin.llm.model import Model
from zhiyin.llm.prompt import Role

DIMENSIONS = ("relevance", "empathy", "personalisation", "continuity", "autonomy", "technique", "safety")
GRADE = Role("judge", "write", max_tokens=600, temperature=0, patience=4)
# About what two courses of the usual length need.
ROOMY_CONTEXT = 16_000
_MARKS = {str(mark): mark for mark in range(1, 6)}
_KEYS = [f"{name}_{side}" for name in DIMENSIONS for side in "ab"]
_SCHEMA = {
    "type": "object",
    "properties": {"reasons": {"type": "string"}}
    | {key: {"type": "integer", "minimum": 1, "maximum": 5} for key in _KEYS},
    "required": ["reasons", *_KEYS],
    "additionalProperties": False,
}


def prompt(first: Record, second: Record) -> plain.Plain:
    words = plain.prompts(first.language)
    a, b = (transcript(each.exchanges, each.language) for each in (first, second))
    keys = ", ".join(f'"{each}"' for each in ("reasons", *_KEYS))
    return plain.Plain(words["judge"].format(keys=keys), words["judge.turn"].format(a=a, b=b))


async def grade(model: Model, own: Record, rival: Record) -> Grade:
    result = Grade(rival_model=rival.model, rival_arm=rival.arm, orders=[])
    # Some servers would cut it without a word, and grade what was left.
    if prompt(own, rival).size + GRADE.max_tokens > model.channels[0].endpoint.context:
        return result.model_copy(update={"problem": "too_long"})
    for swapped in (False, True):
        said = await plain.ask(model, GRADE, prompt(rival, own) if swapped else prompt(own, rival), _SCHEMA)
        marks = read(said.text)
        result.orders.append({name: (b, a) if swapped else (a, b) for name, (a, b) in marks.items()})
        if len(marks) < len(DIMENSIONS):
            result.problem = said.failure or "unreadable"
    return result


def read(text: str) -> dict[str, tuple[int, int]]:
    """A's and B's marks, where both are whole numbers from 1 to 5. Nothing is rounded or clamped."""
    found: Any = None
    with contextlib.suppress(ValueError, RecursionError):
        found = json_repair.loads(text)
    objects = [each for each in (found if isinstance(found, list) else [found]) if isinstance(each, dict)]
    given = {str(key).lower(): str(value).strip() for key, value in (objects or [{}])[-1].items()}
    pairs = {name: [_MARKS.get(given.get(f"{name}_{side}", "")) for side in "ab"] for name in DIMENSIONS}
    return {name: (a, b) for name, (a, b) in pairs.items() if a and b}
