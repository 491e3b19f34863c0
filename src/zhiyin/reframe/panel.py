"""What the interface shows of an exercise, and the changes that it may make to one."""

from collections.abc import Sequence
from typing import Any

from zhiyin.emotion.distortions import Distortion
from zhiyin.errors import InputError
from zhiyin.reframe import balance, catalogue, cues, evidence, telling
from zhiyin.reframe.detours import revised
from zhiyin.reframe.record import BEFORE, EVIDENCE, LONGEST, MOST_ITEMS, RATINGS, Part, Record
from zhiyin.reframe.stages import needs
from zhiyin.reframe.state import Exercise, Status, Tender
from zhiyin.reframe.wording import wording
from zhiyin.text.language import LANGUAGES, Language


def public_state(state: Exercise) -> dict[str, Any]:
    """Wording comes in both languages, since the page's may not be the conversation's."""
    record = state.record
    guess = record.guesses[:1] if record.thought and not record.distortions else ()
    tags = {"accepted": record.distortions, "guess": guess, "rejected": record.rejected}
    return {
        "stage": state.stage.value,
        "status": state.status.value,
        "exercise": state.number,
        "asked": state.asked.value if state.asked else None,
        "needs": [
            {"part": part.value, **_label(part, "name"), **_label(part, "why")}
            for part in needs(state.stage, record)
        ],
        "record": record.model_dump(mode="json", include={*map(str, Part), "skipped"}),
        "tags": [_tag(each, standing) for standing, group in tags.items() for each in group],
        "change": record.change.value,
        "not_disputed": None if state.tender is Tender.NONE else state.tender.value,
        "parked": list(state.parked),
        "finished": len(state.all_finished),
    }


def vocabulary(language: Language) -> dict[str, Any]:
    """What a page needs to lay out any record."""
    labels = wording(language).labels
    return {
        "parts": labels["parts"],
        "distortions": catalogue.entries(language),
        "notice": labels["journal"]["notice"],
        "longest": LONGEST,
        "blank": public_state(Exercise()),
        "carry_on": {each: wording(each).choices["resume"] for each in LANGUAGES},
    }


def _label(part: Part, key: str) -> dict[str, dict[Language, str]]:
    return {key: {language: wording(language).labels["parts"][part][key] for language in LANGUAGES}}


def _tag(distortion: Distortion, standing: str) -> dict[str, Any]:
    entries = {language: catalogue.entries(language)[distortion] for language in LANGUAGES}
    return {
        "id": distortion.value,
        "standing": standing,
        "name": {language: entry.name for language, entry in entries.items()},
        "definition": {language: entry.definition for language, entry in entries.items()},
    }


def edit(state: Exercise, field: str, value: object, language: Language) -> Exercise:
    """The state with one field replaced, or emptied by None. The stage follows the record, a step at most."""
    if field not in list(Part):
        raise refusal("field", language)
    part, record = Part(field), state.record
    clean = Record().get(part) if value is None else _cleaned(part, value)
    if clean is None and value is not None:
        raise refusal("rating" if part in RATINGS else "value", language)
    if value is not None and (reason := _objection(part, clean, record)):
        raise refusal(reason, language)
    record = revised(record, part, clean)
    if part is Part.DISTORTIONS:
        dropped = (*record.rejected, *state.record.distortions, *record.guesses[:1])
        record = record.but(
            guesses=(), rejected=tuple(each for each in dict.fromkeys(dropped) if each not in clean)
        )
    if record == state.record:
        return state
    after = state.noting(part, record).moved()
    if state.status is Status.SUPPORTING:
        return after
    due = needs(after.stage, record)
    answered = part is state.asked is Part.EXPERIMENT
    if not answered and after.stage is state.stage and due[:1] == needs(state.stage, state.record)[:1]:
        return after
    # The question on the screen is no longer the open one, so the next message must not be filed under it.
    return after.but(asked=None, aside=None, held="")


def refusal(reason: str, language: Language) -> InputError:
    return InputError(wording(language).labels["errors"][reason], f"edit_{reason}")


def new_words(value: object, was: object) -> str:
    """The text that an edit brings in, which has passed no screen."""
    new, old = (each if isinstance(each, list) else [each] for each in (value, was))
    return "\n".join(filter(None, (_text(each) for each in new[: MOST_ITEMS + 1] if each not in old)))


def _cleaned(part: Part, value: object) -> Any:
    """The value as the record keeps it, or None if it is not of the part's kind."""
    if part in RATINGS:
        return value if type(value) is int and 0 <= value <= 100 else None
    if part is Part.ACCEPTED:
        return value if isinstance(value, bool) else None
    if part not in (*EVIDENCE, Part.DISTORTIONS):
        return _text(value)
    if not isinstance(value, list | tuple) or len(value) > max(MOST_ITEMS, len(Distortion)):
        return None
    if part is Part.DISTORTIONS:
        known = all(each in list(Distortion) for each in value)
        return tuple(dict.fromkeys(map(Distortion, value))) if known else None
    items = [_text(each) for each in value]
    return None if None in items else tuple(dict.fromkeys(filter(None, items)))


def _text(value: object) -> str | None:
    if not isinstance(value, str) or len(value) > LONGEST:
        return None
    text = " ".join("".join(each for each in value if each.isprintable() or each.isspace()).split())
    return text if any(map(str.isalnum, text)) else ""


def _objection(part: Part, value: Any, record: Record) -> str | None:
    if part in EVIDENCE and any(map(evidence.is_blank, value)):
        return "blank"
    if part is Part.SITUATION and cues.is_only("vague", value):
        return "vague"
    if part is Part.BALANCED and value and (flaw := balance.flaw(value, record)) in balance.DISQUALIFYING:
        return flaw.value
    if (part is Part.ACCEPTED and value and not record.balanced) or (part in BEFORE and not record.accepted):
        return "early"
    return None


def handed_over(
    thought: str, context: str = "", guesses: Sequence[Distortion] = (), previous: Exercise | None = None
) -> Exercise:
    """A new exercise on a thought that they voiced elsewhere. `context` is what they said around it."""
    state = previous.afresh() if previous else Exercise()
    told, around = telling.parse(thought[:LONGEST]), telling.parse(context[: 5 * LONGEST])
    parts = {
        Part.SITUATION: told.situation or around.situation,
        Part.THOUGHT: told.thought or telling.as_thought(thought),
        Part.FEELING: told.feeling or around.feeling,
    }
    for part, words in parts.items():
        if words:
            state = state.noting(part, state.record.add(part, words))
    for tender in (Tender.ABUSE, Tender.GRIEF):
        if cues.has(tender, f"{thought[:LONGEST]}\n{context[: 5 * LONGEST]}"):
            return state.but(tender=tender, status=Status.SUPPORTING)
    return state.but(record=state.record.but(guesses=tuple(guesses)))
