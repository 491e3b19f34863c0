"""Where a history leaves the crisis protocol.

The assistant's side is not trusted. A step counts only if its wording is there, so a disclosure that was
passed over is still owed its reply, and a "no" to some other question answers none of the protocol's.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from functools import cache
from string import Formatter

from zhiyin.safety import rules
from zhiyin.safety.plan import Entry
from zhiyin.safety.protocol import advance
from zhiyin.safety.risk import Risk, highest
from zhiyin.safety.rules import Concern, Screening
from zhiyin.safety.state import Question, Step
from zhiyin.safety.storage import RiskRecord
from zhiyin.safety.wording import wording
from zhiyin.stateless.history import Past
from zhiyin.text.language import LANGUAGES

# No reply of the protocol's is longer, and a shorter phrase (in UTF-8) could be anybody's.
_LONGEST_REPLY, _SHORTEST_PHRASE = 3000, 10
_WORDED_OTHERWISE = {"past": Question.CLARIFY, "really": Question.THOUGHTS}
_AFTER_THOUGHTS = (Question.PLAN, Question.MEANS, Question.TIMING, Question.BARRIER)
_OWN_DANGER = (Concern.SUICIDE, Concern.SELF_HARM, Concern.HARM_TO_OTHERS, Concern.ABUSE, Concern.MEDICAL)


@dataclass(frozen=True)
class Trail:
    record: RiskRecord = field(default_factory=RiskRecord)
    # A disclosure that the protocol has not been seen to answer.
    owed: str = field(default="", repr=False)

    @property
    def at_risk(self) -> bool:
        return bool(self.owed) or self.record.state.level is not Risk.NONE

    def hears(self, said: str) -> str:
        """The message for the protocol to answer."""
        return f"{self.owed}\n{said}" if self.owed and self.owed not in said else said

    def next_step(self, said: str, screening: Screening) -> Step | None:
        return advance(self.record.state, screening, said, datetime.now(UTC), self.record.plan)[1]


def follow(trail: Trail, past: Iterable[Past]) -> Trail:
    """By the rules alone, which are quick enough for a long history."""
    for turn in past:
        trail = after(trail, turn, rules.screen(turn.said))[0]
    return trail


def after(trail: Trail, turn: Past, screening: Screening) -> tuple[Trail, Step | None]:
    """The step is given only if it is what the history shows."""
    record, parts, said = trail.record, _parts_in(turn.replied), turn.said
    question, shown = _question_in(parts), _level_shown(parts)
    if trail.owed and shown.risk.urgent:
        said, trail = trail.hears(said), replace(trail, owed="")
        screening = _graver(rules.screen(said), screening)
    # A model's review saw what the local screen cannot, or the client has dropped the turns that told of it.
    if shown.risk.rank > highest(screening.risk, record.state.level).rank:
        screening = shown
    state, step = advance(record.state, screening, said, datetime.now(UTC), record.plan)
    if step and _was_said(step, parts):
        return replace(trail, record=record.after(state, _entry(step))), step
    if question and shown.risk is not Risk.NONE:
        return replace(trail, record=record.after(state.model_copy(update={"asked": question}))), step
    if step and step.risk.urgent and screening.risk.urgent:
        unasked = record.state.model_copy(update={"asked": None})
        keeps = trail.owed and rules.screen(trail.owed).risk.rank > screening.risk.rank
        return Trail(record.after(unasked), trail.owed if keeps else said), None
    if step:
        unsaid = {"asked": None, "deferred": state.asked if state.level.urgent else None}
        state = state.model_copy(update=unsaid | {"opened": record.state.opened})
    return replace(trail, record=record.after(state)), None


@cache
def _phrases() -> list[tuple[str, str]]:
    """Each wording of each part, by its longest stretch that has no number or name filled in."""
    longest = (
        (part, max((text.strip() for text, *_ in Formatter().parse(variant)), key=len))
        for language in LANGUAGES
        for part, variants in wording(language)["parts"].items()
        for variant in variants
    )
    return [(part, phrase) for part, phrase in longest if len(phrase.encode()) >= _SHORTEST_PHRASE]


def _parts_in(reply: str) -> set[str]:
    reply = reply[:_LONGEST_REPLY]
    return {part for part, phrase in _phrases() if phrase in reply}


def _was_said(step: Step, parts: set[str]) -> bool:
    meant = {part for part, _ in step.parts} & {part for part, _ in _phrases()}
    asks = {part for part in meant if part.startswith("ask.")}
    return asks <= parts and 2 * len(meant & parts) >= len(meant)


def _question_in(parts: set[str]) -> Question | None:
    names = sorted(part.split(".")[1] for part in parts if part.startswith("ask."))
    found = (Question(name) if name in list(Question) else _WORDED_OTHERWISE.get(name) for name in names)
    return next(filter(None, found), None)


def _level_shown(parts: set[str]) -> Screening:
    """What the protocol must have found, to say this. One part alone may be chance."""
    if len(parts) < 2:
        return Screening(Risk.NONE)
    question = _question_in(parts)
    for concern in _OWN_DANGER:
        if {f"urgent.{concern}", f"hold.{concern}"} & parts:
            return Screening(Risk.IMMINENT, concern)
    for concern in _OWN_DANGER:
        if f"open.{concern}" in parts:
            return Screening(Risk.HIGH, concern)
    if question in _AFTER_THOUGHTS:
        return Screening(Risk.HIGH, Concern.SUICIDE, ("thoughts",))
    if {"open.guess", "open.attempt", "no_means"} & parts or (
        question is Question.THOUGHTS and "lines" in parts
    ):
        return Screening(Risk.HIGH, Concern.SUICIDE, ("review",))
    if question in (Question.CLARIFY, Question.THOUGHTS, Question.CHECK_IN):
        return Screening(Risk.WATCH, Concern.SUICIDE)
    return Screening(Risk.NONE)


def _entry(step: Step) -> Entry | None:
    """Their own words for the safety plan."""
    writes = step.writes
    return Entry(writes.step, writes.text, writes.removes) if writes and writes.text else None


def _graver(one: Screening, other: Screening) -> Screening:
    return max(one, other, key=lambda each: each.risk.rank)
