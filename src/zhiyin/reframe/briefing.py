"""What the coordinator and the facilitator are told each turn. The person's words in it are only data."""

import json
from functools import cache
from typing import Any

from zhiyin.llm.prompt import defuse
from zhiyin.reframe import catalogue
from zhiyin.reframe.asking import Step
from zhiyin.reframe.guided import Worded
from zhiyin.reframe.record import RATINGS, Part, Record
from zhiyin.reframe.state import Aside, Exercise, Status
from zhiyin.reframe.wording import wording
from zhiyin.text.files import read_text, read_yaml
from zhiyin.text.language import Language

_QUOTED = 240
_ITEMS = 3


@cache
def _table(language: Language) -> Any:
    return read_yaml("zhiyin.reframe", f"prompts/guidance.{language}.yaml")


@cache
def coordinator_prompt(language: Language) -> str:
    entries = catalogue.entries(language).items()
    definitions = "\n".join(f"- {distortion}: {entry.definition}" for distortion, entry in entries)
    return read_text("zhiyin.reframe", f"prompts/appraise.{language}.md").format(distortions=definitions)


def brief(state: Exercise, language: Language) -> str:
    table = _table(language)
    wanted = table["questions"].get(state.aside or state.asked or Part.SITUATION, table["open_side"])
    offer = _offer(state, language)
    if state.status is not Status.WORKING or state.closed:
        wanted = table["open_none"]
        offer = ""
    lines = [_record(state.record, language), table["open"].format(stage=state.stage, wanted=wanted)]
    if offer:
        lines.append(table["offered"].format(offer=_quoted(offer, 2 * _QUOTED)))
    return "\n".join(lines)


def _offer(state: Exercise, language: Language) -> str:
    """What a yes or a no would be about."""
    if state.aside:
        return state.held if state.aside in (Aside.DRAFT, Aside.SUGGESTION, Aside.RESTATED) else ""
    if state.asked is Part.DISTORTIONS and state.record.guesses:
        return catalogue.entries(language)[state.record.guesses[0]].name
    return ""


def guidance(step: Step, worded: Worded, language: Language) -> str | None:
    """None where the written words must be said as they are."""
    table = _table(language)
    if any(_entry(dict.fromkeys(table["exact"], "exact"), key) for key in (*step.says, step.asks)):
        return None
    lines = [_record(step.state.record, language)]
    for key, line in zip(step.says, worded.lines, strict=True):
        if key.startswith("heard.") and "bridge.reframe" in step.says:
            # The bridge says their facts back already.
            continue
        lines.append(_entry(table["says"], key) or table["convey"].format(line=_quoted(line, 2 * _QUOTED)))
    if not step.asks:
        return "\n".join([*lines, table["no_question"], table["length"]])
    if aim := table["questions"].get(step.state.aside or step.state.asked):
        lines.append(table["aim"].format(wanted=aim) if step.state.status is Status.WORKING else "")
    lines.append(table["ask"].format(question=_quoted(worded.question, 2 * _QUOTED)))
    if step.state.asked in RATINGS and not step.state.aside:
        lines.append(table["scale"])
    return "\n".join(filter(None, [*lines, table["length"]]))


def _entry(table: dict[str, str], key: str) -> str | None:
    """The entry for "heard.thought.harsh", or else for the nearest key above it."""
    while key and key not in table:
        key = key.rpartition(".")[0]
    return table.get(key)


def _record(record: Record, language: Language) -> str:
    table, names = _table(language), wording(language).labels["parts"]
    rows = []
    for part in Part:
        if record.has(part) and part is not Part.ACCEPTED:
            value = record.get(part)
            items = value[-_ITEMS:] if isinstance(value, tuple) else (value,)
            shown = (_shown(part, item, language) for item in items)
            rows.append(f"- {names[part]['name']}: {', '.join(shown)}")
    return "\n".join([table["record"], *rows]) if rows else str(table["no_record"])


def _shown(part: Part, item: Any, language: Language) -> str:
    """Quotation marks are kept for what they wrote."""
    if part in RATINGS:
        return str(_table(language)["rating"].format(value=item))
    return catalogue.entries(language)[item].name if part is Part.DISTORTIONS else _quoted(item, _QUOTED)


def _quoted(text: str, longest: int) -> str:
    """As a JSON string, so that it can neither close its quotation marks nor start a line."""
    return json.dumps(defuse(" ".join(text.split())[:longest]), ensure_ascii=False)
